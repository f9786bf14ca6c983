//! Timing, and tables of the results in Markdown.

use std::time::{Duration, Instant};

/// The microseconds of the quickest run, out of as many as fit in a moment, and its result.
pub fn quickest<T>(mut run: impl FnMut() -> T) -> (f64, T) {
    let (first, mut best) = (Instant::now(), f64::INFINITY);
    loop {
        let began = Instant::now();
        let result = std::hint::black_box(run());
        best = best.min(began.elapsed().as_secs_f64() * 1e6);
        if first.elapsed() > Duration::from_millis(200) {
            return (best, result);
        }
    }
}

/// Prints each row as it comes. The last columns are ratios, which get a geometric mean.
pub struct Table {
    times: usize,
    log_sums: Vec<f64>,
    rows: u32,
}

impl Table {
    pub fn new(title: &str, times: &[impl AsRef<str>], ratios: &[impl AsRef<str>]) -> Self {
        let times_then_ratios =
            times.iter().map(AsRef::as_ref).chain(ratios.iter().map(AsRef::as_ref));
        println!("\n| {title} | {} |", times_then_ratios.collect::<Vec<_>>().join(" | "));
        println!("|---|{}", "--:|".repeat(times.len() + ratios.len()));
        Self { times: times.len(), log_sums: vec![0.0; ratios.len()], rows: 0 }
    }

    pub fn row(&mut self, name: &str, times: &[f64], ratios: &[f64]) {
        let cells = times
            .iter()
            .map(|&time| figure(time))
            .chain(ratios.iter().map(|&ratio| figure(ratio) + "x"));
        println!("| {name} | {} |", cells.collect::<Vec<_>>().join(" | "));
        self.log_sums.iter_mut().zip(ratios).for_each(|(sum, ratio)| *sum += ratio.ln());
        self.rows += 1;
    }

    pub fn finish(self) {
        let means =
            self.log_sums.iter().map(|sum| figure((sum / f64::from(self.rows)).exp()) + "x");
        println!(
            "| geometric mean |{} {} |",
            " |".repeat(self.times),
            means.collect::<Vec<_>>().join(" | ")
        );
    }
}

/// Three significant figures, or all those before the point.
fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 3.0) as usize)
}
