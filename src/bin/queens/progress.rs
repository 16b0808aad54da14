//! Signs of life on a terminal. Work that ends within a second shows none.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const QUIET_START: Duration = Duration::from_secs(1);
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
    drawn: Option<ProgressBar>,
}

impl Indicator {
    pub fn spinner(activity: &'static str) -> Self {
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
        let bar = self
            .drawn
            .get_or_insert_with(|| ProgressBar::new_spinner().with_style(style("{spinner} {msg}")));
        bar.set_message(format!("{activity}, {} so far", clock(elapsed.as_secs())));
        bar.tick();
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}

fn clock(seconds: u64) -> String {
    match seconds {
        0..60 => format!("{seconds} s"),
        60..3_600 => format!("{} min {} s", seconds / 60, seconds % 60),
        3_600..86_400 => format!("{} h {} min", seconds / 3_600, seconds / 60 % 60),
        _ => format!("{} d {} h", seconds / 86_400, seconds / 3_600 % 24),
    }
}

fn lock(shared: &Mutex<State>) -> MutexGuard<'_, State> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
