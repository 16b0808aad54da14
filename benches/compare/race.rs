//! Times commands side by side, taking turns so that noise falls on all alike.

use std::env;
use std::process::{Command, Stdio};
use std::time::Instant;

/// GNU time, which reports a child's peak memory. Without it that column is left empty.
const TIME: &str = "/usr/bin/time";

pub struct Entrant {
    name: String,
    command: Vec<String>,
    /// A word that the output must hold, so that a wrong answer cannot win.
    expected: Option<String>,
}

impl Entrant {
    /// One of our jobs, in a process of its own as a peer would be.
    pub fn ours(job: &str, argument: impl ToString) -> Self {
        let this = env::current_exe().expect("the benchmark's own path");
        let (this, argument) = (this.display().to_string(), argument.to_string());
        Self {
            name: job.to_owned(),
            command: vec![this, "--job".to_owned(), job.to_owned(), argument],
            expected: None,
        }
    }

    /// The command in the environment variable, if set, with `{}` standing for the argument.
    pub fn peer(variable: &str, argument: impl ToString) -> Option<Self> {
        let fill = |word: &str| word.replace("{}", &argument.to_string());
        Some(Self {
            name: "peer".to_owned(),
            command: env::var(variable)
                .ok()?
                .split_whitespace()
                .map(fill)
                .collect(),
            expected: None,
        })
    }

    pub fn expecting(self, word: impl ToString) -> Self {
        let expected = Some(word.to_string());
        Self { expected, ..self }
    }

    /// Seconds by the clock, and peak MiB.
    fn run(&self, with_memory: bool) -> (f64, Option<f64>) {
        let prefix: &[&str] = if with_memory {
            &[TIME, "-f", "%M"]
        } else {
            &[]
        };
        let mut words = prefix
            .iter()
            .copied()
            .chain(self.command.iter().map(String::as_str));
        let mut command = Command::new(words.next().expect("a command"));
        let start = Instant::now();
        let output = command
            .args(words)
            .stdin(Stdio::null())
            .output()
            .expect(&self.name);
        let seconds = start.elapsed().as_secs_f64();
        let [out, err] = [&output.stdout, &output.stderr].map(|o| String::from_utf8_lossy(o));
        assert!(output.status.success(), "{} failed: {err}", self.name);
        if let Some(expected) = &self.expected {
            let right = out.split_whitespace().any(|word| word == expected);
            assert!(right, "{} printed {out:?}, not {expected}", self.name);
        }
        let kib = err.lines().last().and_then(|line| line.parse::<f64>().ok());
        (seconds, kib.filter(|_| with_memory).map(|kib| kib / 1024.0))
    }
}

/// Prints each entrant's median time, its ratio to the first entrant's, and its peak memory.
pub fn race(title: &str, rounds: usize, entrants: impl IntoIterator<Item = Entrant>) {
    let entrants: Vec<Entrant> = entrants.into_iter().collect();
    let probe = Command::new(TIME).args(["-f", "%M", "true"]).output();
    let with_memory = probe.is_ok_and(|output| output.status.success());
    let mut runs = vec![Vec::new(); entrants.len()];
    for _ in 0..rounds {
        for (entrant, runs) in entrants.iter().zip(&mut runs) {
            runs.push(entrant.run(with_memory));
        }
    }
    println!("{title} (median of {rounds})");
    let mut first = None;
    for (entrant, runs) in entrants.iter().zip(&mut runs) {
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (seconds, memory) = runs[rounds / 2];
        let ratio = seconds / *first.get_or_insert(seconds);
        let memory = memory.map_or(String::new(), |mib| format!("{mib:9.1} MiB"));
        println!(
            "  {:<18}{seconds:10.4} s{ratio:10.3}×{memory}",
            entrant.name
        );
    }
}
