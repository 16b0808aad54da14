//! Runs the pieces on threads, with progress and a way to stop.

use std::fmt;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::halves::Halves;
use super::join::Joiner;
use super::pieces::{Piece, SPLIT, pieces};
use super::symmetric::burnside_sum;
use crate::{Error, Limit};

/// A smaller board has too little work to share.
const SMALLEST_THREADED: usize = 12;
const MOST_THREADS: usize = 1_024;

/// A long count, with a choice of threads, progress reports and a way to stop.
///
/// ```
/// use std::ops::ControlFlow;
/// use queens::{Counter, Error};
///
/// assert_eq!(Counter::new(13).threads(2).count()?, 73_712);
///
/// let stopped = Counter::new(18)
///     .on_progress(|progress| {
///         if progress.fraction() < 0.01 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
///     })
///     .count();
/// assert_eq!(stopped, Err(Error::Stopped));
/// # Ok::<(), Error>(())
/// ```
#[must_use]
pub struct Counter<'a> {
    n: usize,
    threads: usize,
    on_progress: Box<dyn FnMut(Progress) -> ControlFlow<()> + Send + 'a>,
}

/// How far a [`Counter`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    done: usize,
    total: usize,
}

impl Progress {
    /// From 0 to 1. Work is done in short shuffled runs, so this grows in step with time.
    #[must_use]
    pub fn fraction(self) -> f64 {
        self.done as f64 / self.total as f64
    }
}

impl<'a> Counter<'a> {
    /// The name of the way that [`count_shard`](Self::count_shard) divides the work. Store it with
    /// each shard's count: a release that divides the work differently has another name here.
    ///
    /// ```
    /// assert_eq!(queens::Counter::SPLIT, "half-columns-1");
    /// ```
    pub const SPLIT: &'static str = SPLIT;

    /// A count for the n×n board, on every core.
    pub fn new(n: usize) -> Self {
        let on_progress = Box::new(|_| ControlFlow::Continue(()));
        Self {
            n,
            threads: 0,
            on_progress,
        }
    }

    /// Uses at most this many threads, the caller's included. 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Calls `report` on the caller's thread after each small piece of work, and at the end. That
    /// can be many thousand times a second, so keep it cheap. `Break` stops the count.
    ///
    /// `report` is `Send` so that the whole counter can be handed to another thread.
    pub fn on_progress(self, report: impl FnMut(Progress) -> ControlFlow<()> + Send + 'a) -> Self {
        let on_progress = Box::new(report);
        Self {
            on_progress,
            ..self
        }
    }

    /// Runs it, as [`count`](crate::count) does.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Counting`], or [`Error::Stopped`].
    pub fn count(mut self) -> Result<u128, Error> {
        self.run(0, 1)
    }

    /// Runs it, as [`count_unique`](crate::count_unique) does.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Counting`], or [`Error::Stopped`].
    pub fn count_unique(mut self) -> Result<u128, Error> {
        let all = self.run(0, 1)?;
        self.eightfold_unique(all).map(|sum| sum / 8)
    }

    /// Counts one of `shards` nearly equal parts, which add up to the [`count`](Self::count)
    /// whatever CPU and threads each is run on. They are numbered from 1.
    ///
    /// ```
    /// use std::num::NonZero;
    /// use queens::Counter;
    ///
    /// let shards = NonZero::new(3).unwrap();
    /// let counts = (1..=3).map(|shard| Counter::new(10).count_shard(shard, shards));
    /// assert_eq!(counts.sum::<Result<u128, _>>()?, 724);
    /// let fourth = Counter::new(10).count_shard(4, shards);
    /// assert!(matches!(fourth, Err(queens::Error::NoSuchShard { shard: 4, .. })));
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoSuchShard`], [`Error::TooLarge`] past [`Limit::Counting`], or [`Error::Stopped`].
    pub fn count_shard(mut self, shard: usize, shards: NonZero<usize>) -> Result<u128, Error> {
        let shards = shards.get();
        if !(1..=shards).contains(&shard) {
            return Err(Error::NoSuchShard { shard, shards });
        }
        self.run(shard - 1, shards)
    }

    /// [`count_unique`](Self::count_unique) for one who knows the `total` of all solutions, in a
    /// small part of the time. `None` if the board's symmetries rule that total out.
    ///
    /// ```
    /// use queens::Counter;
    ///
    /// assert_eq!(Counter::new(8).unique_from_total(92)?, Some(12));
    /// assert_eq!(Counter::new(8).unique_from_total(90)?, None);
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] past [`Limit::Counting`], or [`Error::Stopped`].
    pub fn unique_from_total(mut self, total: u128) -> Result<Option<u128>, Error> {
        Limit::Counting.check(self.n)?;
        let sum = self.eightfold_unique(total)?;
        Ok((sum % 8 == 0).then_some(sum / 8))
    }

    fn eightfold_unique(&mut self, all: u128) -> Result<u128, Error> {
        if self.n < 2 {
            return Ok(all.saturating_mul(8));
        }
        let mut check = || (self.on_progress)(Progress { done: 1, total: 1 });
        burnside_sum(self.n, all, &mut check)
            .continue_value()
            .ok_or(Error::Stopped)
    }

    fn run(&mut self, index: usize, shards: usize) -> Result<u128, Error> {
        let n = self.n;
        Limit::Counting.check(n)?;
        let queue = Queue {
            pieces: pieces(n, index, shards),
            next: 0.into(),
            done: 0.into(),
        };
        let halves = Halves::new(n);
        let helpers = self
            .thread_count()
            .min(queue.pieces.len())
            .saturating_sub(1);
        let total = thread::scope(|scope| {
            let help = || queue.work(Joiner::new(n, &halves), &mut |_| ControlFlow::Continue(()));
            // Where threads cannot be had, the caller's does all the work.
            let helpers: Vec<_> = (0..helpers)
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
                .collect();
            let own = queue.work(Joiner::new(n, &halves), &mut self.on_progress);
            let joined = helpers.into_iter().map(|helper| {
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            joined.chain([own]).sum::<Option<u128>>()
        });
        let total = total.ok_or(Error::Stopped)?;
        // The answer is in hand, so there is nothing left to stop.
        let _ = (self.on_progress)(Progress { done: 1, total: 1 });
        Ok(total)
    }

    fn thread_count(&self) -> usize {
        match self.threads {
            _ if self.n < SMALLEST_THREADED => 1,
            0 => thread::available_parallelism().map_or(1, NonZero::get),
            threads => threads.min(MOST_THREADS),
        }
    }
}

impl fmt::Debug for Counter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("n", &self.n)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

struct Queue {
    pieces: Vec<Piece>,
    next: AtomicUsize,
    done: AtomicUsize,
}

impl Queue {
    /// Counts pieces until none is left. `None` if `report` said stop.
    fn work(
        &self,
        mut joiner: Joiner<'_>,
        report: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<u128> {
        let _closing = CloseOnDrop(self);
        let mut sum = 0;
        while let Some(&piece) = self.pieces.get(self.next.fetch_add(1, Relaxed)) {
            sum += joiner.count(piece);
            let done = self.done.fetch_add(1, Relaxed) + 1;
            report(Progress {
                done,
                total: self.pieces.len(),
            })
            .continue_value()?;
        }
        Some(sum)
    }
}

/// When one thread stops, or its callback panics, the others must not work on for days.
struct CloseOnDrop<'a>(&'a Queue);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.next.store(self.0.pieces.len(), Relaxed);
    }
}
