//! Fish: a digit whose places in so many parallel lines lie in as many crossing lines,
//! perhaps but for a fin in one box.

use super::prelude::*;

struct Fish {
    digit: Digit,
    bases: Vec<Unit>,
    covers: Vec<Unit>,
    fins: Cells,
}

pub fn plain(found: &mut Findings, size: usize) {
    search(found, size, size..=size);
}

/// A removal lies in a cover and in the fin's box, so the fin adds at most two crossing lines.
pub fn finned(found: &mut Findings, size: usize) {
    search(found, size, size + 1..=size + 2);
}

/// `spread` is the number of crossing lines that the bases' candidates may touch.
fn search(found: &mut Findings, size: usize, spread: std::ops::RangeInclusive<usize>) {
    let layout = &found.board.layout;
    let [rows, columns] =
        [UnitKind::Row, UnitKind::Column].map(|kind| Vec::from_iter(layout.units_of_kind(kind)));
    let cells = |all: &[Unit], numbers| lines(all, numbers).map(|line| line.cells).collect::<Cells>();
    let touched = |all: &[Unit], cells: Cells| -> Digits {
        layout.digits().iter().filter(|number| all[number.index()].cells.meets(cells)).collect()
    };
    for digit in layout.digits().iter() {
        let places = found.board.places(digit);
        for (base, cover) in [(&rows, &columns), (&columns, &rows)] {
            let is_narrow = |line: &Digit| (places & base[line.index()].cells).len() <= *spread.end();
            let narrow: Digits = touched(base, places).iter().filter(is_narrow).collect();
            for bases in narrow.subsets().filter(|bases| bases.len() == size) {
                let body = places & cells(base, bases);
                let crossing = touched(cover, body);
                if !spread.contains(&crossing.len()) {
                    continue;
                }
                for covers in crossing.subsets().filter(|covers| covers.len() == size) {
                    let fins = body - cells(cover, covers);
                    let targets = (places & cells(cover, covers) & layout.common_peers(fins)) - body;
                    if !targets.is_empty() {
                        let (bases, covers) = (lines(base, bases).collect(), lines(cover, covers).collect());
                        found.remove(Marks::of_digit(targets, digit), Fish { digit, bases, covers, fins });
                    }
                }
            }
        }
    }
}

/// The lines of a kind are numbered like digits, so a set of digits can choose among them.
fn lines(all: &[Unit], numbers: Digits) -> impl Iterator<Item = Unit> {
    numbers.iter().map(|number| all[number.index()])
}

fn cells_of(units: &[Unit]) -> Cells {
    units.iter().map(|unit| unit.cells).collect()
}

impl Pattern for Fish {
    fn pointer(&self) -> Frame {
        let digit = self.digit;
        let text = text!(
            "Where can {digit} go in {bases}?",
            "{bases}的 {digit} 能填在哪里？",
            bases = say::units(&self.bases)
        );
        Frame::saying(text, cells_of(&self.bases))
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Self { digit, fins, .. } = *self;
        let body = board.places(digit) & cells_of(&self.bases) & cells_of(&self.covers);
        let (bases, covers) = (say::units(&self.bases), say::units(&self.covers));
        let text = if fins.is_empty() {
            text!(
                "In {bases}, the digit {digit} fits only {covers}. Each of those gets its {digit} from one of these cells, and nowhere else.",
                "{bases}的 {digit} 都只能填在{covers}，正好每条各占一个，所以{covers}的其他格不能再填 {digit}。",
                bases = bases,
                covers = covers,
            )
        } else {
            let is_sashimi = self.bases.iter().any(|base| (base.cells & body).len() < 2);
            let kind =
                if is_sashimi { Text::new(" (a sashimi fish)", "（退化鱼）") } else { Text::default() };
            text!(
                "In {bases}, the digit {digit} fits only {covers}, or the fin at {fins}{kind}. If the fin holds {digit}, no cell that \
                 sees the whole fin does. If not, the fish takes every {digit} of {covers}. Either way, their other cells that see \
                 the fin lose it.",
                "{bases}的 {digit} 只能填在{covers}，或者鳍 {fins}{kind}。如果鳍是 {digit}，能看到全部鳍的格都不是；\
                 如果鳍不是，鱼身就占满{covers}的 {digit}。两种情况下，其中能看到鳍的其他格都不是 {digit}。",
                bases = bases,
                covers = covers,
                fins = say::cells(fins),
                kind = kind,
            )
        };
        let (holds, contrasts) = (Marks::of_digit(body, digit), Marks::of_digit(fins, digit));
        vec![Frame {
            pattern: body,
            helpers: fins,
            holds,
            contrasts,
            ..Frame::saying(text, cells_of(&self.bases))
        }]
    }

    fn premises(&self) -> Marks {
        Marks::of_digit(cells_of(&self.bases) - cells_of(&self.covers) - self.fins, self.digit)
    }
}
