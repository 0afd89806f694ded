//! A bare list: 81 digits or dots a line. Collections of many thousands come so,
//! and plain text, which reads them the same, takes longer over a line than the solver does.

use super::plain::with_rows_of_candidates_joined;
use super::{Found, Imported};
use crate::games::sudoku::grid::Grid;

/// A comment without digits holds no puzzle, whatever its form.
fn is_heading(line: &str) -> bool {
    line.strip_prefix('#')
        .is_some_and(|words| words.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' '))
}

/// `None` if any line is something else.
pub fn read(text: &str) -> Option<Vec<Imported>> {
    let mut puzzles = Vec::with_capacity(text.len() / 81);
    for line in text.lines().skip_while(|line| is_heading(line)) {
        puzzles.push(Ok(Found { is_listed: true, ..Grid::from_line(line)?.into() }));
    }
    (!puzzles.is_empty()).then(|| with_rows_of_candidates_joined(puzzles))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::import::read_any_format;
    use crate::random;

    #[test]
    fn a_list_reads_as_it_would_among_the_other_formats() {
        let mut rng = random::seeded(1);
        for round in 0..600 {
            let (blank, givens_in_ten) = (['.', '0'][round % 2], [2, 5, 9, 10][round / 2 % 4]);
            let mut text = String::from(["", "# A heading\n"][round / 8 % 2]);
            for _ in 0..1 + round % 11 {
                for place in 0..81 {
                    // Each digit in its own column is a row of candidates.
                    let digit = if round % 7 == 0 { place % 9 } else { random::below(&mut rng, 9) };
                    let is_given = random::below(&mut rng, 10) < givens_in_ten;
                    text.push(if is_given { char::from(b'1' + digit as u8) } else { blank });
                }
                text += ["\n", "\r\n"][round / 16 % 2];
            }
            assert_eq!(read(&text), Some(read_any_format(&text)), "{text}");
        }
    }
}
