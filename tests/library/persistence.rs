use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use itertools::Itertools;
use proptest::prelude::*;
use queens::{Board, Error, Placement, PlacementSet, Solution, Solutions, place_queens};

use crate::oracle::seeded;

const fn is_send_and_sync<T: Send + Sync>() {}
const _: () = is_send_and_sync::<(Placement, PlacementSet, Solution, Solutions, Board, Error)>();

#[test]
fn a_million_nodes_drop_without_harm_to_a_shared_tail() {
    let tail = Placement::from_iter([1, 3]);
    let long = (0..1_000_000).fold(tail.clone(), |placed, column| placed.with_queen(column));
    assert_eq!(long.len(), 1_000_002);
    drop(long);
    assert_eq!(tail.columns(), [1, 3]);
}

#[test]
fn consuming_a_clone_leaves_the_set_whole() {
    let level = place_queens(9, 8);
    let consumed: PlacementSet = level.clone().into_unordered().collect();
    assert_eq!(level, place_queens(9, 8));
    assert_eq!(consumed, level);
    assert_ne!(level, place_queens(9, 7));
}

/// Short lists, and long ones that share their first rows.
fn lists() -> impl Strategy<Value = Vec<usize>> {
    let ending = prop::collection::vec(0..3usize, 0..3);
    (prop::sample::select(vec![0, 7, 20]), ending)
        .prop_map(|(shared, end)| [vec![1; shared], end].concat())
}

fn set_of<'a>(lists: impl IntoIterator<Item = &'a Vec<usize>>) -> PlacementSet {
    let list = |columns: &Vec<usize>| columns.iter().copied().collect();
    lists.into_iter().map(list).collect()
}

fn model_of(set: &PlacementSet) -> BTreeSet<Vec<usize>> {
    let model: BTreeSet<_> = set.iter_unordered().map(Placement::columns).collect();
    assert_eq!(model.len(), set.len());
    model
}

/// Large enough that some lists have equal hashes.
#[test]
fn a_large_family_keeps_every_member() {
    let lists = (0..8)
        .permutations(8)
        .map(|end| [vec![1; 6], end].concat())
        .collect_vec();
    let (all, even) = (set_of(&lists), set_of(lists.iter().step_by(2)));
    let odd = all.difference(&even);
    assert_eq!((all.len(), odd.len()), (40_320, 20_160));
    assert_eq!(odd, set_of(lists.iter().skip(1).step_by(2)));
    assert_eq!(odd.union(&even), all);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn set_operations_equal_those_of_a_btree_set(
        a in prop::collection::btree_set(lists(), 0..25),
        b in prop::collection::btree_set(lists(), 0..25),
    ) {
        let (x, y) = (set_of(&a), set_of(&b));
        prop_assert_eq!(model_of(&x.union(&y)), &a | &b);
        prop_assert_eq!(model_of(&x.intersection(&y)), &a & &b);
        prop_assert_eq!(model_of(&x.difference(&y)), &a - &b);
        prop_assert_eq!(x.is_subset(&y), a.is_subset(&b));
        prop_assert!(x.is_subset(&x) && x.is_subset(&x.union(&y)));
        let ending_in_1 = a.iter().filter(|list| list.last() == Some(&1)).cloned().collect();
        prop_assert_eq!(model_of(&x.filter(|p| p.head() == Some(1))), ending_in_1);
        let shortened = a.iter().map(|list| list[..list.len().saturating_sub(1)].to_vec()).collect();
        prop_assert_eq!(model_of(&x.map(|p| p.tail().unwrap_or_default())), shortened);
        let children = a.iter().cartesian_product(0..2).map(|(list, column)| [&list[..], &[column]].concat());
        prop_assert_eq!(model_of(&x.flat_map(|p| (0..2).map(|column| p.with_queen(column)))), children.collect());
        let parents = a.iter().filter_map(|list| Some(list.split_last()?.1.to_vec())).collect();
        prop_assert_eq!(model_of(&x.flat_map(Placement::tail)), parents);

        let state = RandomState::new();
        let rebuilt = x.intersection(&y).union(&x.difference(&y));
        prop_assert_eq!(&rebuilt, &x);
        prop_assert_eq!(state.hash_one(&rebuilt), state.hash_one(&x));
        prop_assert_eq!(state.hash_one(&x) == state.hash_one(&y), a == b);
        prop_assert_eq!((model_of(&x), model_of(&y)), (a, b));
    }

    #[test]
    fn every_version_of_a_set_keeps_its_members(edits in prop::collection::vec((any::<bool>(), lists()), 0..80)) {
        let mut versions = vec![(PlacementSet::new(), BTreeSet::new())];
        for (add, columns) in edits {
            let (set, mut model) = versions.last().unwrap().clone();
            let placed: Placement = columns.iter().copied().collect();
            prop_assert_eq!(set.contains(&placed), model.contains(&columns));
            let set = if add { set.with(placed) } else { set.without(&placed) };
            if add { model.insert(columns) } else { model.remove(&columns) };
            versions.push((set, model));
        }
        for (set, model) in versions {
            let model = model.into_iter().collect_vec();
            prop_assert_eq!(set.len(), model.len());
            prop_assert_eq!(&set.iter().map(Placement::columns).collect_vec(), &model);
            prop_assert_eq!(set.into_iter().map(|p| p.columns()).collect_vec(), model);
        }
    }
}
