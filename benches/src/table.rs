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

/// Room for the name of any row.
const NAME_WIDTH: usize = 22;

/// Prints each row as it comes. The last columns are ratios, which get a geometric mean and a least.
pub struct Table {
    widths: Vec<usize>,
    /// For each column of ratios, those so far.
    ratios: Vec<Vec<f64>>,
}

impl Table {
    pub fn new(title: &str, times: &[impl AsRef<str>], ratios: &[impl AsRef<str>]) -> Self {
        let titles = times.iter().map(AsRef::as_ref).chain(ratios.iter().map(AsRef::as_ref));
        let widths = titles.clone().map(|title| title.chars().count().max(6)).collect();
        let table = Self { widths, ratios: vec![Vec::new(); ratios.len()] };
        println!();
        table.print(title, titles.map(String::from));
        let rules = table.widths.iter().map(|width| "-".repeat(width - 1) + ":");
        table.print(&"-".repeat(NAME_WIDTH), rules);
        table
    }

    pub fn row(&mut self, name: &str, times: &[f64], ratios: &[f64]) {
        let times = times.iter().map(|&time| figure(time));
        self.print(name, times.chain(ratios.iter().map(|&ratio| figure(ratio) + "x")));
        self.ratios.iter_mut().zip(ratios).for_each(|(column, &ratio)| column.push(ratio));
    }

    pub fn finish(self) {
        self.summary("geometric mean", |ratios| {
            let sum: f64 = ratios.iter().map(|ratio| ratio.ln()).sum();
            (sum / ratios.len() as f64).exp()
        });
        self.summary("least", |ratios| ratios.iter().copied().fold(f64::INFINITY, f64::min));
    }

    fn summary(&self, name: &str, of: impl Fn(&[f64]) -> f64) {
        let blanks = std::iter::repeat_n(String::new(), self.widths.len() - self.ratios.len());
        self.print(name, blanks.chain(self.ratios.iter().map(|column| figure(of(column)) + "x")));
    }

    fn print(&self, name: &str, cells: impl Iterator<Item = String>) {
        let padded = cells.zip(&self.widths).map(|(cell, &width)| format!(" {cell:>width$} |"));
        println!("| {name:NAME_WIDTH$} |{}", padded.collect::<String>());
    }
}

/// Three significant figures, or all those before the point.
fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 3.0) as usize)
}
