//! Tells words from cells.

use crate::text::legend::Legend;
use crate::text::sheet::line::has_byte;

pub fn is_prose(text: &str, legend: &Legend) -> bool {
    words(text, legend).next().is_some() || is_rule(text, legend)
}

/// Whether a line only underlines a title.
fn is_rule(text: &str, legend: &Legend) -> bool {
    let text = text.trim_ascii();
    let fills = |sign: char| text.chars().all(|char| char == sign) && !legend.lists(sign);
    text.len() >= 3 && ['=', '-', '~', '`'].into_iter().any(fills)
}

/// The runs of letters that are too varied to be taken for cells.
pub fn words<'a>(text: &'a str, legend: &Legend) -> impl Iterator<Item = &'a str> {
    let text = if may_have_word(text.as_bytes()) { text } else { "" };
    let runs = text.split(|char: char| !is_letter(char)).filter(|run| is_varied(run));
    runs.flat_map(|run| run.split(|char| legend.is_wall(char))).filter(|run| is_varied(run))
}

/// A quick test that rules most rows out.
fn may_have_word(text: &[u8]) -> bool {
    if !has_byte(text, |byte| byte >= b'A') {
        return false;
    }
    // Blocks and box drawing begin with 0xe2.
    let mut found = has_byte(text, |byte| byte >= 0xc3 && byte != 0xe2);
    let from = |skipped: usize| text.get(skipped..).unwrap_or_default();
    for ((a, b), c) in text.iter().zip(from(1)).zip(from(2)) {
        let are_letters =
            a.is_ascii_alphabetic() & b.is_ascii_alphabetic() & c.is_ascii_alphabetic();
        found |= are_letters & (a != c);
    }
    found
}

fn is_letter(char: char) -> bool {
    // Blocks and box drawing are common, and slow to look up.
    !matches!(char, '\u{2500}'..='\u{25ff}') && char.is_alphabetic()
}

fn is_varied(run: &str) -> bool {
    // So many different letters are a word, however long the run.
    const PLENTY: usize = 6;
    if run.len() < 3 {
        return false;
    }
    let mut kinds = [' '; PLENTY];
    let mut count = 0;
    for letter in run.chars() {
        if count < PLENTY && !kinds[..count].contains(&letter) {
            kinds[count] = letter;
            count += 1;
        }
    }
    // In some scripts, two characters make a word.
    let fewest = if run.is_ascii() { 3 } else { 2 };
    count == PLENTY || count >= fewest && 2 * count > run.chars().count()
}
