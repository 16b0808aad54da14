//! The line that a shard prints. Every release must read every version that was ever written.

use anyhow::{Context, Result, ensure};
use queens::internal::SPLIT;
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
            split: SPLIT.to_owned(),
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

    /// `None` if the text is no record, or only a part of one, as when a crash tore it.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let is_object = text.starts_with('{');
        let Some(AnyVersion { version }) = serde_json::from_str(text).ok().filter(|_| is_object)
        else {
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
        Ok(Some(Self {
            job: Job { n, shards, split },
            shard,
            count,
        }))
    }
}
