use std::collections::BTreeSet;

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

/// Short lists, lists that share a bucket, and lists past the solver's limit.
fn lists() -> impl Strategy<Value = Vec<usize>> {
    let ending = prop::collection::vec(0..3usize, 0..3);
    (prop::sample::select(vec![0, 7, 20]), ending)
        .prop_map(|(shared, end)| [vec![1; shared], end].concat())
}

proptest! {
    #![proptest_config(seeded(128))]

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
