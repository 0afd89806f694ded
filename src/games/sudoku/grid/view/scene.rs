//! Everything that a board shows, and from that the look of each cell.

use crate::games::sudoku::coach::lesson::{Arrow, Frame};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::{Cells, Digits};
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::play::notes::COLOURS;
use crate::language::{Text, joined};

const COLOUR_CLASSES: [&str; COLOURS] = ["colour-1", "colour-2", "colour-3", "colour-4"];

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub layout: Layout,
    pub grid: Grid,
    pub givens: Cells,
    pub marks: Marks,
    /// With these, the other marks stand in the centre.
    pub corners: Option<Marks>,
    pub colours: [Cells; COLOURS],
    pub tints: Vec<(Candidate, usize)>,
    /// The player's own.
    pub links: Vec<Arrow>,
    /// Where a link that is being drawn begins.
    pub link_start: Option<Candidate>,
    /// Digits that break a rule.
    pub conflicts: Cells,
    /// Digits that differ from the solution.
    pub wrong: Cells,
    /// Cells that may have been misread from a picture.
    pub doubtful: Cells,
    pub peers: Cells,
    /// Highlighted wherever it stands or is marked.
    pub digit: Option<Digit>,
    /// What the coach draws.
    pub frame: Option<Frame>,
}

/// A cell is touched only when its look changes. It is plain data, since all 81 are compared at each tap.
#[derive(Clone, Copy, PartialEq)]
pub struct CellLook {
    cell: Cell,
    size: Size,
    /// Those that do not apply are empty.
    classes: [&'static str; 13],
    /// The digit on show, which may be one that the coach is about to place.
    digit: Option<Digit>,
    /// The class of each mark on show, which is empty for a plain one.
    marks: [Option<&'static str>; 9],
    corners: Option<Digits>,
    colour: Option<usize>,
    /// The cage's sum, and how many cells it has.
    cage: Option<(usize, usize)>,
    /// A jigsaw's, counted from 1.
    region: Option<usize>,
    is_doubtful: bool,
    said: Said,
}

/// What a screen reader hears. The coach says its own part.
#[derive(Clone, Copy, PartialEq)]
enum Said {
    Marks(Digits),
    Wrong(Digit),
    InConflict(Digit),
    Given(Digit),
    Entered(Digit),
}

impl Scene {
    pub fn new(Setup { layout, givens }: &Setup) -> Self {
        let [conflicts, wrong, doubtful, peers] = [Cells::NONE; 4];
        Self {
            layout: layout.clone(),
            grid: *givens,
            givens: givens.size().cells() - givens.blanks(),
            marks: Marks::default(),
            corners: None,
            colours: [Cells::NONE; COLOURS],
            tints: Vec::new(),
            links: Vec::new(),
            link_start: None,
            conflicts,
            wrong,
            doubtful,
            peers,
            digit: None,
            frame: None,
        }
    }

    pub fn look(&self, cell: Cell) -> CellLook {
        let no_frame = Frame::default();
        let frame = self.frame.as_ref().unwrap_or(&no_frame);
        let placed = frame.placed.filter(|placed| placed.cell == cell).map(|placed| placed.digit);
        let digit = self.grid[cell].or(placed);
        let colour = self.colours.iter().position(|cells| cells.contains(cell));
        let cage = self.layout.cage_of(cell);
        let mut regions = self.layout.shape().regions.iter().flatten();
        let classes = [
            ("cell", true),
            ("has-sum", cage.is_some_and(|cage| cage.cells.first() == Some(cell))),
            (COLOUR_CLASSES[colour.unwrap_or(0)], colour.is_some()),
            ("given", self.givens.contains(cell)),
            ("conflict", self.conflicts.contains(cell)),
            ("wrong", (self.wrong | frame.wrong).contains(cell)),
            ("doubtful", self.doubtful.contains(cell)),
            ("peer", self.peers.contains(cell)),
            ("area", frame.area.contains(cell)),
            ("pattern", frame.pattern.contains(cell)),
            ("helper", frame.helpers.contains(cell)),
            ("placed", placed.is_some()),
            ("same", digit.is_some() && digit == self.digit),
        ];
        let mut marks = [None; 9];
        for mark in Digits::ALL.iter().filter(|_| digit.is_none()) {
            let candidate = Candidate { cell, digit: mark };
            let own = match self.tints.iter().find(|&&(tinted, _)| tinted == candidate) {
                _ if self.link_start == Some(candidate) => "holds",
                Some(&(_, colour)) => COLOUR_CLASSES[colour],
                None if self.digit == Some(mark) => "same",
                None => "",
            };
            let roles = [
                ("removed", &frame.removed),
                ("holds", &frame.holds),
                ("contrasts", &frame.contrasts),
                (own, &self.marks),
            ];
            marks[mark.index()] =
                roles.iter().find(|(_, marks)| marks[mark].contains(cell)).map(|&(role, _)| role);
        }
        let said = match self.grid[cell] {
            None => Said::Marks(self.marks.at(cell)),
            Some(digit) if self.wrong.contains(cell) => Said::Wrong(digit),
            Some(digit) if self.conflicts.contains(cell) => Said::InConflict(digit),
            Some(digit) if self.givens.contains(cell) => Said::Given(digit),
            Some(digit) => Said::Entered(digit),
        };
        // A link needs its candidates in their own places, which corner marks do not leave free.
        let is_linked = self.links.iter().any(|link| link.from.cell == cell || link.to.cell == cell);
        CellLook {
            cell,
            size: self.layout.size(),
            classes: classes.map(|(class, applies)| if applies { class } else { "" }),
            digit,
            marks,
            corners: self
                .corners
                .map(|corners| corners.at(cell))
                .filter(|corners| digit.is_none() && !(is_linked && corners.is_empty())),
            colour,
            cage: cage.map(|cage| (cage.sum, cage.cells.len())),
            region: regions.position(|region| region.contains(cell)).map(|index| index + 1),
            is_doubtful: self.doubtful.contains(cell),
            said,
        }
    }
}

impl CellLook {
    pub fn class(&self) -> String {
        joined(self.classes.iter().filter(|class| !class.is_empty()), " ")
    }

    pub fn digit(&self) -> Option<Digit> {
        self.digit
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The marks on show, each with its class.
    pub fn marks(&self) -> impl Iterator<Item = (Digit, &'static str)> {
        Digit::all().zip(self.marks).filter_map(|(digit, class)| Some((digit, class?)))
    }

    pub fn corners(&self) -> Option<Digits> {
        self.corners
    }

    /// What only the eye would otherwise learn of the cell.
    fn details(&self) -> impl Iterator<Item = Text> {
        let corners =
            self.corners.filter(|corners| !corners.is_empty()).map(|corners| joined(corners.iter(), " "));
        let details = [
            corners.map(|corners| text!("corner marks {corners}", "角注 {corners}")),
            self.colour.map(|index| index + 1).map(|number| text!("colour {number}", "颜色 {number}")),
            self.cage.map(|(sum, count)| text!("cage of {sum} in {count}", "虚线框 {count} 格和为 {sum}")),
            self.region.map(|number| text!("region {number}", "第 {number} 宫")),
            self.is_doubtful.then_some(Text::new("doubtful", "待核对")),
        ];
        let tinted = self.marks().filter_map(|(digit, class)| {
            let number = class.strip_prefix("colour-")?;
            Some(text!("{digit} has colour {number}", "{digit} 涂了颜色 {number}"))
        });
        details.into_iter().flatten().chain(tinted)
    }

    pub fn label(&self) -> Text {
        let content = match self.said {
            Said::Marks(marks) if marks.is_empty() => Text::new("empty", "空"),
            Said::Marks(marks) => {
                text!("marks {marks}", "候选数 {marks}", marks = Text::plain(joined(marks.iter(), " ")))
            }
            Said::Wrong(digit) => text!("{digit}, wrong", "{digit}，填错了"),
            Said::InConflict(digit) => text!("{digit}, in conflict", "{digit}，有冲突"),
            Said::Given(digit) => text!("{digit}, given", "{digit}，已知数"),
            Said::Entered(digit) => Text::plain(digit),
        };
        let content = self
            .details()
            .fold(content, |said, more| text!("{said}; {more}", "{said}；{more}", said = said, more = more));
        let (row, column) = (self.cell.row() + 1, self.cell.column() + 1);
        text!(
            "Row {row}, column {column}: {content}",
            "第 {row} 行第 {column} 列：{content}",
            content = content
        )
    }
}
