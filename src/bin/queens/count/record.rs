//! The line that a shard prints. Every release must read every version that was ever written.

use anyhow::{Context, Result, ensure};
use queens::{Counter, Limit};
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Version1 {
    version: u64,
    n: usize,
    shard: usize,
    shards: usize,
    split: String,
    /// A string, because many readers of JSON round large numbers.
    count: String,
}

#[derive(Deserialize)]
struct AnyVersion {
    version: u64,
}

/// The count that a shard is a part of. Only records of one job add up.
#[derive(Clone, PartialEq, Eq)]
pub struct Job {
    pub n: usize,
    pub shards: usize,
    pub split: String,
}

impl Job {
    /// No two queens share a column, so there are at most n! solutions.
    pub fn check_count(&self, count: u128) -> Result<()> {
        let n = self.n;
        let most = (1..=n as u128).try_fold(1, u128::checked_mul);
        ensure!(
            most.is_none_or(|most| count <= most),
            "{count} is more than the {n}! ways to give each row a column"
        );
        Ok(())
    }
}

pub struct Record {
    pub job: Job,
    /// From 1.
    pub shard: usize,
    pub count: u128,
}

impl Record {
    pub fn new(n: usize, shard: usize, shards: usize, count: u128) -> Self {
        let job = Job {
            n,
            shards,
            split: Counter::SPLIT.to_owned(),
        };
        Self { job, shard, count }
    }

    pub fn to_line(&self) -> Result<String> {
        let Job { n, shards, split } = self.job.clone();
        let (shard, count) = (self.shard, self.count.to_string());
        Ok(serde_json::to_string(&Version1 {
            version: VERSION,
            n,
            shard,
            shards,
            split,
            count,
        })? + "\n")
    }

    /// Why text that was meant as a record is none.
    pub fn damage(text: &str) -> Option<serde_json::Error> {
        let is_meant = text.starts_with('{') && text.contains("shards");
        serde_json::from_str::<Version1>(text)
            .err()
            .filter(|_| is_meant)
    }

    /// `None` if this JSON object is no record.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let Ok(AnyVersion { version }) = serde_json::from_str(text) else {
            return Ok(None);
        };
        ensure!(
            version == VERSION,
            "this record has version {version}, but this release reads only {VERSION}; use a newer queens"
        );
        let Version1 {
            n,
            shard,
            shards,
            split,
            count,
            ..
        } = serde_json::from_str(text).context("this record is damaged")?;
        ensure!(
            (1..=shards).contains(&shard),
            "this record is damaged: there is no shard {shard} of {shards}"
        );
        let count = count
            .parse()
            .ok()
            .with_context(|| format!("this record is damaged: {count:?} is not a count"))?;
        // How far another release's split goes is not known here.
        let largest = Limit::Counting.max();
        ensure!(
            split != Counter::SPLIT || n <= largest,
            "this record is damaged: it has n = {n}, but the split {split} ends at n = {largest}"
        );
        let job = Job { n, shards, split };
        job.check_count(count).context("this record is damaged")?;
        Ok(Some(Self { job, shard, count }))
    }
}
