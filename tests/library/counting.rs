use std::ops::ControlFlow;

use queens::{Counter, Error, count, count_unique};

use crate::oracle;

#[test]
fn counts_are_the_published_ones() {
    for n in 0..=13 {
        assert_eq!(count(n), Ok(oracle::ALL[n] as u128), "n = {n}");
        assert_eq!(count_unique(n), Ok(oracle::UNIQUE[n] as u128), "n = {n}");
    }
}

#[test]
#[ignore = "slow without --release"]
fn larger_counts_are_the_published_ones() {
    // OEIS A000170 and A002562.
    let published = [
        (14, 365_596, 45_752),
        (15, 2_279_184, 285_053),
        (16, 14_772_512, 1_846_955),
        (17, 95_815_104, 11_977_939),
        (18, 666_090_624, 83_263_591),
    ];
    for (n, all, unique) in published {
        assert_eq!((count(n), count_unique(n)), (Ok(all), Ok(unique)));
    }
}

#[test]
fn any_number_of_threads_gives_the_same_count() {
    for threads in [1, 3, usize::MAX] {
        assert_eq!(Counter::new(12).threads(threads).count(), Ok(14_200));
    }
}

#[test]
fn shards_are_numbered_from_one() {
    let three = std::num::NonZero::new(3).unwrap();
    let counts = [0, 1, 2, 3, 4].map(|shard| Counter::new(10).count_shard(shard, three).ok());
    assert_eq!(counts, [None, Some(300), Some(226), Some(198), None]);
}

#[test]
fn progress_rises_to_one() {
    let mut fractions = Vec::new();
    let counter = Counter::new(13).threads(1).on_progress(|progress| {
        fractions.push(progress.fraction());
        ControlFlow::Continue(())
    });
    assert_eq!(counter.count_unique(), Ok(9_233));
    assert!(fractions.is_sorted() && fractions[0] < 0.01);
    assert_eq!(fractions.last(), Some(&1.0));
}

#[test]
fn a_long_count_stops_at_the_first_break() {
    let mut calls = 0;
    let counter = Counter::new(20).threads(2).on_progress(|_| {
        calls += 1;
        ControlFlow::Break(())
    });
    assert_eq!(counter.count(), Err(Error::Stopped));
    assert_eq!(calls, 1);
}

#[test]
fn a_size_past_the_limit_is_refused() {
    for n in [queens::Limit::Counting.max() + 1, usize::MAX] {
        assert!(matches!(count(n), Err(Error::TooLarge { .. })));
        assert!(matches!(count_unique(n), Err(Error::TooLarge { .. })));
    }
}

/// Single pieces, from a separate program with depth-first halves and a join of its own.
#[test]
#[ignore = "slow without --release"]
fn pieces_of_the_largest_boards() {
    let pieces = [
        (21, 42_235, 176_484, 5_575_838),
        (22, 73_095, 176_870, 44_362_236),
        (23, 403_450, 676_270, 103_788_354),
        (24, 186_570, 677_294, 560_163_736),
        (25, 1_344_387, 2_600_612, 2_962_766),
    ];
    for (n, shard, shards, expected) in pieces {
        let shards = std::num::NonZero::new(shards).unwrap();
        assert_eq!(Counter::new(n).count_shard(shard, shards), Ok(expected));
    }
}
