//! How far a long batch has got.

use std::io::Write;
use std::time::{Duration, Instant};

use console::Term;

/// A run that ends sooner shows no progress.
const DELAY: Duration = Duration::from_millis(500);
/// The time between two reports of progress.
const REFRESH: Duration = Duration::from_millis(100);

/// A line on standard error that counts the queries. It is a courtesy, so its errors are ignored.
pub struct Progress {
    terminal: Term,
    done: usize,
    total: usize,
    next_report: Instant,
    is_shown: bool,
}

impl Progress {
    pub fn on_terminal(total: usize) -> Option<Self> {
        let terminal = Term::stderr();
        let next_report = Instant::now() + DELAY;
        terminal.is_term().then_some(Self {
            terminal,
            done: 0,
            total,
            next_report,
            is_shown: false,
        })
    }

    pub fn count_one(&mut self) {
        self.done += 1;
        let now = Instant::now();
        if now >= self.next_report {
            let _ = write!(self.terminal, "\r{} of {} queries", self.done, self.total);
            self.next_report = now + REFRESH;
            self.is_shown = true;
        }
    }

    pub fn hide(&mut self) {
        if std::mem::take(&mut self.is_shown) {
            let _ = self.terminal.clear_line();
        }
    }
}
