//! Signs of life on a terminal. Work that ends within a second shows none.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

const QUIET_START: Duration = Duration::from_secs(1);
const BAR_STEPS: u64 = 10_000;
const REDRAW: Duration = Duration::from_millis(100);

/// Draws from a thread of its own, because the work may not report for a long time.
pub struct Indicator {
    shared: Arc<Mutex<State>>,
    /// Dropping this ends the thread.
    _alive: Sender<()>,
}

#[derive(Default)]
struct State {
    working_since: Option<Instant>,
    /// The first report and its time, so that setting up does not skew the estimate.
    first: Option<(f64, Instant)>,
    fraction: f64,
    drawn: Option<ProgressBar>,
}

impl Indicator {
    pub fn new(activity: &'static str) -> Self {
        let shared = Arc::new(Mutex::new(State::default()));
        let (alive, ended) = mpsc::channel();
        if io::stderr().is_terminal() {
            let shared = Arc::clone(&shared);
            // Without the thread, the work still gets done.
            let _ = thread::Builder::new().spawn(move || {
                while ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                    lock(&shared).draw(activity);
                }
            });
        }
        Self {
            shared,
            _alive: alive,
        }
    }

    /// Turns the spinner into a bar.
    pub fn advance(&self, fraction: f64) {
        let mut state = lock(&self.shared);
        state
            .first
            .get_or_insert_with(|| (fraction, Instant::now()));
        state.fraction = fraction;
    }

    /// Runs `work`, and leaves the line clear for whatever is printed next.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        lock(&self.shared).working_since = Some(Instant::now());
        let result = work();
        let mut state = lock(&self.shared);
        state.working_since = None;
        state.drawn.take().inspect(|bar| bar.finish_and_clear());
        result
    }
}

impl State {
    fn draw(&mut self, activity: &str) {
        let Some(elapsed) = self
            .working_since
            .map(|since| since.elapsed())
            .filter(|&e| e >= QUIET_START)
        else {
            return;
        };
        let so_far = format!("{activity}, {} so far", HumanDuration(elapsed));
        let (template, message) = match self.first {
            Some((first, since)) if self.fraction > first => {
                let left =
                    since.elapsed().as_secs_f64() * (1.0 - self.fraction) / (self.fraction - first);
                let left = HumanDuration(Duration::from_secs(left.ceil() as u64));
                (
                    "{wide_bar} {percent}% {msg}",
                    format!("{so_far}, about {left} left"),
                )
            }
            _ => ("{spinner} {msg}", so_far),
        };
        let bar = self
            .drawn
            .get_or_insert_with(|| ProgressBar::new(BAR_STEPS));
        bar.set_style(style(template));
        bar.set_message(message);
        bar.set_position((self.fraction * BAR_STEPS as f64) as u64);
        bar.tick();
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}

fn lock(shared: &Mutex<State>) -> MutexGuard<'_, State> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
