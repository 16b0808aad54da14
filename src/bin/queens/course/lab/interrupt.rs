//! Ctrl-C or a hang-up during marking. The work stops first, so that no process and no folder is left behind.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Runs `work`, which must give up once [`has_come`] is true. The signal then ends the program.
pub fn put_off_during<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    let signals = Vec::from_iter([SIGINT, SIGTERM].into_iter().chain(hang_up()));
    for &signal in &signals {
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    let result = work();
    for signal in signals {
        flag::register_conditional_default(signal, Arc::new(true.into()))?;
    }
    if has_come() {
        low_level::emulate_default_handler(SIGNAL.load(Ordering::Relaxed) as i32)?;
    }
    Ok(result)
}

pub fn has_come() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// The signal of a hang-up, unless it is ignored, as under `nohup`. Safe Rust cannot ask whether it
/// is. But a child ignores what its parent does, so a shell that survives its own hang-up tells.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let mut shell = std::process::Command::new("/bin/sh");
    let survivor = shell.args(["-c", "kill -HUP $$"]).output();
    let is_ignored = survivor.is_ok_and(|output| output.status.success());
    (!is_ignored).then_some(signal_hook::consts::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
