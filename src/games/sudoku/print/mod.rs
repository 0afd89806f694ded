//! Puzzles for paper. The link holds the puzzles themselves, so a printout's answers can be had again.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use super::grid::Grid;
use super::grid::kind::{Choice, GridKind};
use super::grid::setup::Setup;
use super::play::rules::Position;
use crate::language::{Text, joined};
use crate::link::{BadPart, Link};

pub const PATH: &str = "sudoku/print";
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
pub const PAGES: [usize; 4] = [1, 2, 5, 10];
pub const NOT_UNIQUE: Text =
    Text::new("This puzzle does not have exactly one solution.", "这道题无解或不止一个解。");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub puzzle: Setup,
    /// `None` until the worker has solved a puzzle that came in a link.
    pub solution: Option<Grid>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printout {
    pub choice: Choice,
    pub per_page: usize,
    pub pages: usize,
    /// A puzzle of the player's, which comes first.
    own: Option<Printed>,
    /// Made for the choice. Those beyond the number wanted stay, in case it grows again.
    made: Vec<Printed>,
}

impl Default for Printout {
    fn default() -> Self {
        Self { choice: Choice::default(), per_page: 4, pages: 1, own: None, made: Vec::new() }
    }
}

fn printed(puzzle: Setup) -> Option<Printed> {
    Position::new(puzzle.clone(), None).map(|_| Printed { solution: None, puzzle })
}

/// For a page of numbered puzzles. A rule that not all of them have says which do.
pub fn rules_of(puzzles: &[(usize, &Setup)]) -> Option<Text> {
    let ruled =
        Vec::from_iter(puzzles.iter().map(|&(number, puzzle)| (number, GridKind::rules_of(&puzzle.layout))));
    let worded = ruled.chunk_by(|one, other| one.1 == other.1).filter_map(|alike| {
        let ((first, rule), (last, _)) = (alike.first()?, alike.last()?);
        let numbers = if first == last { first.to_string() } else { format!("{first}–{last}") };
        let rule = rule.clone()?;
        let is_general = alike.len() == puzzles.len();
        Some(if is_general {
            rule
        } else {
            text!("No. {numbers}: {rule}", "第 {numbers} 题：{rule}", rule = rule)
        })
    });
    worded.reduce(|one, other| one.and(&other))
}

impl Printout {
    pub fn wanted(&self) -> usize {
        self.per_page * self.pages
    }

    /// Each with its level, which the player's own lacks.
    pub fn puzzles(&self) -> Vec<(Printed, Option<Choice>)> {
        // A link may name another kind than its puzzles are of.
        let level = |made: &Printed| {
            Some(self.choice).filter(|choice| choice.kind == GridKind::of(&made.puzzle.layout))
        };
        let made = self.made.iter().map(|made| (made.clone(), level(made)));
        self.own.clone().map(|own| (own, None)).into_iter().chain(made).take(self.wanted()).collect()
    }

    /// How many puzzles have yet to be made.
    pub fn missing(&self) -> usize {
        self.wanted() - self.puzzles().len()
    }

    pub fn add(&mut self, made: Printed) {
        if self.missing() > 0 {
            self.made.push(made);
        }
    }

    /// The first puzzle that lacks its solution, with its number.
    pub fn unsolved(&self) -> Option<(usize, Setup)> {
        let mut numbered = (1..=self.wanted()).zip(self.own.iter().chain(&self.made));
        numbered
            .find(|(_, printed)| printed.solution.is_none())
            .map(|(number, printed)| (number, printed.puzzle.clone()))
    }

    pub fn add_solution(&mut self, puzzle: &Setup, solution: Grid) {
        for printed in self.own.iter_mut().chain(&mut self.made).filter(|printed| printed.puzzle == *puzzle) {
            printed.solution = Some(solution);
        }
    }

    pub fn own(&self) -> Option<&Setup> {
        self.own.as_ref().map(|own| &own.puzzle)
    }

    pub fn choose(&mut self, choice: Choice) {
        if choice != self.choice {
            self.made.clear();
        }
        self.choice = choice;
    }

    /// Makes room for other puzzles.
    pub fn clear(&mut self) {
        (self.own, self.made) = (None, Vec::new());
    }

    pub fn link(&self) -> Link {
        let link = self.own().map_or(Link::to(PATH), |own| own.link(PATH));
        let made = self.made.iter().take(self.wanted() - usize::from(self.own.is_some()));
        // Chat apps take a full stop at the end of a link for punctuation.
        let puzzles = joined(made.map(|made| &made.puzzle), ",").replace('.', "0");
        let link = link.with("level", self.choice.slug()).with("puzzles", puzzles);
        link.with("per-page", self.per_page).with("pages", self.pages)
    }

    /// `None` for a link that holds neither a printout nor a puzzle.
    pub fn from_link(link: &Link) -> Result<Option<Self>, Text> {
        let own = Setup::from_link(link)?.map(|puzzle| printed(puzzle).ok_or(NOT_UNIQUE)).transpose()?;
        let Some(puzzles) = link.get("puzzles") else {
            return Ok(own.map(|own| Self { own: Some(own), per_page: 1, ..Self::default() }));
        };
        let one_of = |known: [usize; 4]| {
            move |number: &str| number.parse().ok().filter(|number| known.contains(number))
        };
        let (per_page, pages) =
            (link.read("per-page", one_of(PER_PAGE))?, link.read("pages", one_of(PAGES))?);
        let made = puzzles.split_terminator(',').take(per_page * pages);
        let made: Option<_> = made.map(|line| printed(Setup::parse(line).ok()?)).collect();
        let choice = link.read("level", Choice::from_slug)?;
        Ok(Some(Self { choice, per_page, pages, own, made: made.ok_or(BadPart("puzzles"))? }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::generate;
    use crate::random;

    fn puzzle(seed: u64) -> Printed {
        printed(Position::easy(&mut random::seeded(seed)).setup().clone()).unwrap()
    }

    #[test]
    fn a_link_holds_the_whole_sheet_and_a_change_of_layout_keeps_its_puzzles() {
        let mut printout = Printout::from_link(&puzzle(0).puzzle.link(PATH)).unwrap().unwrap();
        assert_eq!((printout.wanted(), printout.missing()), (1, 0));
        printout.per_page = 4;
        (1..9).for_each(|seed| printout.add(puzzle(seed)));
        assert_eq!(
            Printout::from_link(&Link::parse(&printout.link().to_string())),
            Ok(Some(printout.clone()))
        );
        printout.per_page = 6;
        assert_eq!((&printout.puzzles()[3], printout.missing()), (&(puzzle(3), Some(Choice::default())), 2));
    }

    #[test]
    fn a_link_holds_a_sheet_of_killers() {
        let mut printout =
            Printout { choice: Choice::from_slug("killer-6-easy").unwrap(), ..Printout::default() };
        let killers = generate::attempts(printout.choice, random::seeded(1)).flatten();
        killers.take(4).for_each(|killer| printout.add(printed(killer).unwrap()));
        assert_eq!(
            Printout::from_link(&Link::parse(&printout.link().to_string())),
            Ok(Some(printout.clone()))
        );
        for number in 1..=4 {
            let (first, puzzle) = printout.unsolved().unwrap();
            assert_eq!(first, number);
            printout.add_solution(&puzzle, puzzle.solution().unwrap());
        }
        assert_eq!(printout.unsolved(), None);
    }

    #[test]
    fn a_plain_puzzle_is_not_under_the_rule_of_its_neighbours() {
        let diagonal = Setup::parse(&format!("{}/1", "0".repeat(81))).unwrap();
        let rule = rules_of(&[(1, &puzzle(0).puzzle), (2, &diagonal), (3, &diagonal)]).unwrap();
        assert!(rule.en.starts_with("No. 2–3: Both diagonals"), "{rule:?}");
        assert!(rules_of(&[(1, &diagonal)]).unwrap().en.starts_with("Both diagonals"));
    }

    #[test]
    fn damage_is_named() {
        let link = Printout { made: vec![puzzle(1)], ..Printout::default() }.link();
        for (part, value) in [("puzzles", "0".repeat(81)), ("pages", "999".into()), ("level", "odd".into())] {
            assert_eq!(Printout::from_link(&link.clone().with(part, value)), Err(BadPart(part).into()));
        }
    }
}
