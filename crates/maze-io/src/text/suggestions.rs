//! Tries the suggestions of a refusal, so that each that is offered leads to a grid.

use super::Options;
use super::sheet::Sheet;
use super::sheet::line::Line;
use super::stages::Reading;
use crate::Error;

/// Past this many bytes, trying the suggestions would hold the refusal up.
const MOST_BYTES: u64 = 1 << 20;
/// So many more refusals may be settled on the way to a grid.
const MOST_STEPS: u32 = 3;

/// Drops each suggestion of a refusal that leads to no grid, even with those that would follow.
#[cold]
pub fn prune(error: Error, sheet: &Sheet, lines: &[Line<'_>], options: &Options) -> Error {
    if sheet.bytes > MOST_BYTES {
        return error;
    }
    error.with(|error| {
        error.suggestions.retain(|suggestion| {
            leads_to_grid(
                sheet,
                lines,
                &options.clone().with(suggestion.setting.clone()),
                MOST_STEPS,
            )
        });
    })
}

fn leads_to_grid(sheet: &Sheet, lines: &[Line<'_>], options: &Options, steps: u32) -> bool {
    match Reading::new(sheet, lines, options).run() {
        Ok(_) => true,
        Err(Error::Parse(error)) if steps > 0 => error.suggestions.into_iter().any(|suggestion| {
            leads_to_grid(sheet, lines, &options.clone().with(suggestion.setting), steps - 1)
        }),
        Err(_) => false,
    }
}
