//! SadMan's `.sdk` files, in which a `[Puzzle]` is followed by sections for the player's position.

use super::found::Square;
use super::{Found, Imported, plain};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::typed;

pub fn read(text: &str) -> Vec<Imported> {
    if !text.contains("[State]") && !text.contains("[PencilMarks]") {
        return Vec::new();
    }
    let text = typed::normalize(text);
    let (mut puzzles, mut lines) = (Vec::new(), (1..).zip(text.lines()).peekable());
    while let Some(&(_, first_line)) = lines.peek() {
        let name = section_name(first_line);
        lines.next_if(|_| name.is_some());
        let mut section = std::iter::from_fn(|| lines.next_if(|(_, line)| section_name(line).is_none()));
        match (name.unwrap_or_default(), puzzles.last_mut()) {
            ("State", Some(Ok(puzzle))) => {
                if let [Ok(state)] = &plain::read_lines(&mut section)[..] {
                    Found::continue_to(puzzle, state);
                }
            }
            ("PencilMarks", Some(Ok(puzzle))) => add_marks(puzzle, &mut section),
            ("State" | "PencilMarks" | "Colours" | "PencilMarkColours", _) => {}
            _ => puzzles.extend(plain::read_lines(&mut section)),
        }
        // On to the next section, past whatever was not read of this one.
        section.for_each(drop);
    }
    puzzles
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.trim_end().strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(char::is_alphabetic).then_some(name)
}

/// Nine rows of nine fields, with commas between them.
fn add_marks<'a>(puzzle: &mut Found, rows: impl Iterator<Item = (usize, &'a str)>) {
    let fields = rows.filter(|(_, row)| !row.trim().is_empty()).flat_map(|(_, row)| row.split(','));
    let fields = Vec::from_iter(fields.take(82));
    if fields.len() == 81 {
        for (cell, field) in Cell::all().zip(fields) {
            puzzle.add(cell, Square::Notes(field.chars().filter_map(Digit::from_char).collect()));
        }
    }
}
