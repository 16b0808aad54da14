//! Tells new, repeated and conflicting records apart.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

use crate::count::record::{Job, Record};

/// Each value is kept with the place where it was first seen.
#[derive(Default)]
pub struct Ledger {
    job: Option<(Job, String)>,
    counts: BTreeMap<usize, (u128, String)>,
}

impl Ledger {
    pub fn add(&mut self, record: Record, place: &str) -> Result<()> {
        let Record { job, shard, count } = record;
        let (first_job, first_place) = self
            .job
            .get_or_insert_with(|| (job.clone(), place.to_owned()));
        let describe =
            |Job { n, shards, split }: &Job| format!("n = {n} in {shards} shards, split {split}");
        ensure!(
            job == *first_job,
            "{place} is for {}, but {first_place} is for {}; merge one count at a time",
            describe(&job),
            describe(first_job),
        );
        let (first_count, first_place) = self
            .counts
            .entry(shard)
            .or_insert_with(|| (count, place.to_owned()));
        ensure!(
            count == *first_count,
            "{place} has {count} for shard {shard}, but {first_place} has {first_count}; \
             remove both, and run that shard again"
        );
        Ok(())
    }

    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref().map(|(job, _)| job)
    }

    pub fn len(&self) -> usize {
        self.counts.len()
    }

    /// `None` while shards are missing.
    pub fn total(&self) -> Result<Option<u128>> {
        let Some(job) = self.job().filter(|job| self.len() == job.shards) else {
            return Ok(None);
        };
        let add = |sum: u128, (count, place): &(u128, String)| {
            sum.checked_add(*count)
                .with_context(|| format!("{place}: the counts are too large to be real"))
        };
        let total = self.counts.values().try_fold(0, add)?;
        let wrong =
            "the total cannot be true, so a record is wrong and the shards must be run again";
        job.check_count(total).context(wrong)?;
        ensure!(
            job.n < 2 || total.is_multiple_of(2),
            "{wrong}: {total} is odd, but each solution has a mirror image"
        );
        Ok(Some(total))
    }

    pub fn missing(&self) -> Vec<RangeInclusive<usize>> {
        let last = self.job().map_or(0, |job| job.shards);
        let after = [0].into_iter().chain(self.counts.keys().copied());
        let up_to = self.counts.keys().map(|shard| shard - 1).chain([last]);
        after
            .zip(up_to)
            .filter(|(after, up_to)| after < up_to)
            .map(|(after, up_to)| after + 1..=up_to)
            .collect()
    }
}
