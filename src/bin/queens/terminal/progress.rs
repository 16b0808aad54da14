//! Signs of life on a terminal. Work that ends within a second shows none.

use std::fmt::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

const QUIET_START: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
/// So many that the bar of a count which takes days still moves, as the estimate needs it to.
const BAR_STEPS: u64 = 1 << 32;

/// Redraws by the clock, because the work may not report for a long time.
pub struct Indicator {
    activity: &'static str,
    /// It has no length while it is a spinner.
    bar: ProgressBar,
    is_working: Arc<AtomicBool>,
}

impl Indicator {
    pub fn new(activity: &'static str) -> Self {
        let indicator = Self {
            activity,
            bar: ProgressBar::no_length(),
            is_working: Arc::default(),
        };
        if !indicator.bar.is_hidden() {
            indicator.bar.set_style(indicator.spinner_style());
            keep_ticking(&indicator.bar, thread::Builder::new());
        }
        indicator
    }

    /// Turns the spinner into a bar. Call it from within [`during`](Self::during).
    pub fn advance(&self, fraction: f64) {
        let position = (fraction * BAR_STEPS as f64) as u64;
        self.bar.set_position(position);
        if position > 0 && self.bar.length().is_none() && self.bar.elapsed() >= QUIET_START {
            self.bar.set_length(BAR_STEPS);
            self.bar.set_style(self.bar_style());
        }
    }

    /// Runs `work`, and leaves the line clear for whatever is printed next.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        self.bar.reset_elapsed();
        self.is_working.store(true, Ordering::Release);
        let result = work();
        self.is_working.store(false, Ordering::Release);
        if self.bar.elapsed() >= QUIET_START {
            self.bar.set_style(self.spinner_style());
            self.bar.unset_length();
            self.bar.force_draw();
        }
        result
    }

    /// Draws nothing at all between pieces of work, or in the quiet start of one.
    fn spinner_style(&self) -> ProgressStyle {
        let (activity, is_working) = (self.activity, Arc::clone(&self.is_working));
        let frames = ProgressStyle::default_spinner();
        style("{status}", move |state, line| {
            let elapsed = state.elapsed();
            if is_working.load(Ordering::Acquire) && elapsed >= QUIET_START {
                let frame = frames.get_tick_str(elapsed.div_duration_f64(REDRAW) as u64);
                let _ = write!(line, "{frame} {}", so_far(activity, state));
            }
        })
    }

    fn bar_style(&self) -> ProgressStyle {
        let activity = self.activity;
        style("{wide_bar} {percent}% {status}", move |state, line| {
            let left = HumanDuration(state.eta().max(Duration::from_secs(1)));
            let _ = write!(line, "{}, about {left} left", so_far(activity, state));
        })
    }
}

/// Like `enable_steady_tick`, which panics if it cannot have a thread. The work can do without one.
fn keep_ticking(bar: &ProgressBar, ticker: thread::Builder) {
    let bar = bar.downgrade();
    let _ = ticker.spawn(move || {
        while bar.upgrade().map(|bar| bar.tick()).is_some() {
            thread::sleep(REDRAW);
        }
    });
}

fn so_far(activity: &str, state: &ProgressState) -> String {
    format!("{activity}, {} so far", HumanDuration(state.elapsed()))
}

fn style(
    template: &str,
    status: impl Fn(&ProgressState, &mut dyn Write) + Clone + Send + Sync + 'static,
) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .with_key("status", status)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_work_is_done_where_no_thread_can_be_had() {
        let impossible = || thread::Builder::new().stack_size(usize::MAX / 2);
        assert!(impossible().spawn(|| {}).is_err());
        let indicator = Indicator::new("Counting");
        keep_ticking(&indicator.bar, impossible());
        assert_eq!(indicator.during(|| 92), 92);
    }
}
