//! A score sheet in words: its columns, rows and totals.

use super::Evening;
use super::guandan::{Standing, team_name};
use super::outcome::{Outcome, signed};
use crate::games::dealer::table::preset::Preset;
use crate::language::{Text, counted};

/// What one deal brought.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// One for each column.
    pub cells: Vec<Text>,
    pub note: Text,
}

impl Evening {
    fn has_teams(&self) -> bool {
        self.setup.preset() == Preset::Guandan
    }

    pub fn game_name(preset: Preset) -> Text {
        if preset == Preset::Custom { Text::new("Other game", "其他牌") } else { preset.name() }
    }

    /// The totals, with their names.
    pub fn result(&self) -> Text {
        self.labelled(&self.totals())
    }

    pub fn title(&self) -> Text {
        Self::game_name(self.setup.preset()).dotted(&self.date.name()).dotted(&counted(
            self.lines.len(),
            "deal",
            "局",
        ))
    }

    /// The seats, or Guandan's two teams.
    pub fn columns(&self) -> Vec<Text> {
        if self.has_teams() {
            return [0, 1].map(|team| team_name(&self.setup, team)).into();
        }
        (0..self.setup.layout().seats).map(|seat| self.setup.seat_name(seat)).collect()
    }

    pub fn rows(&self) -> Vec<Row> {
        let mut standing = Standing::START;
        self.lines.iter().map(|line| self.row(&line.outcome, &mut standing)).collect()
    }

    /// The row that an outcome would make at this place. `None` while it is incomplete.
    pub fn preview(&self, place: Option<usize>, outcome: &Outcome) -> Option<Text> {
        let is_complete = outcome.is_complete(self.setup.layout().seats);
        is_complete.then(|| self.labelled(&self.row(outcome, &mut self.standing(place)).cells))
    }

    fn row(&self, outcome: &Outcome, standing: &mut Standing) -> Row {
        let Outcome::Finish(finish) = outcome else {
            let points = outcome.points(self.setup.layout().seats).unwrap_or_default();
            let note =
                if let Outcome::Contract(contract) = outcome { contract.note() } else { Text::default() };
            return Row { cells: points.into_iter().map(signed).collect(), note };
        };
        let before = standing.clone();
        *standing = before.clone().after(finish);
        let cell = |team: usize| {
            let (from, to) = (before.levels[team], standing.levels[team]);
            match finish.rise() {
                Some((winner, _)) if winner != team => Text::plain(from),
                _ if standing.is_new_match() => Text::new("Passed A", "过 A"),
                _ => Text::plain(format!("{from} → {to}")),
            }
        };
        Row { cells: vec![cell(0), cell(1)], note: Text::default() }
    }

    pub fn totals(&self) -> Vec<Text> {
        if self.has_teams() {
            let Standing { levels, matches_won, .. } = self.standing(None);
            let total = |team: usize| match matches_won[team] {
                0 => levels[team].name(),
                won => levels[team].name().dotted(&text!("{won} won", "已胜 {won} 盘")),
            };
            return vec![total(0), total(1)];
        }
        let seats = self.setup.layout().seats;
        let points = Vec::from_iter(self.lines.iter().filter_map(|line| line.outcome.points(seats)));
        (0..seats).map(|seat| signed(points.iter().map(|points| points[seat]).sum())).collect()
    }

    /// For a seat's place at the table. `None` before the first line.
    pub fn total_of(&self, seat: usize) -> Option<Text> {
        let totals = self.totals();
        (!self.lines.is_empty()).then(|| totals[seat % totals.len()].clone())
    }

    fn labelled(&self, cells: &[Text]) -> Text {
        let parts = self.columns().into_iter().zip(cells);
        let parts =
            parts.map(|(name, cell)| text!("{name}: {cell}", "{name}：{cell}", name = name, cell = *cell));
        parts.reduce(|all, next| all.dotted(&next)).unwrap_or_default()
    }

    /// To be shared: the totals, then each deal.
    pub fn text(&self) -> Text {
        let deal = |(number, Row { cells, note }): (usize, Row)| {
            let line = text!("{number}. {cells}", "{number}. {cells}", cells = self.labelled(&cells));
            if note == Text::default() {
                line
            } else {
                text!("{line} ({note})", "{line}（{note}）", line = line, note = note)
            }
        };
        let lines = [self.result(), Text::default()].into_iter().chain((1..).zip(self.rows()).map(deal));
        lines.fold(self.title(), |all, line| text!("{all}\n{line}", "{all}\n{line}", all = all, line = line))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::evening::tests::evening;
    use crate::language::joined;
    use crate::saves::testing::Phone;

    fn english(cells: &[Text]) -> String {
        joined(cells.iter().map(|cell| &cell.en), "|")
    }

    #[test]
    fn totals_run_and_the_text_has_them_first() {
        let evening = evening(&Phone::new(1).tab(), Preset::Doudizhu, &["0,1,3,1,1,0", "1,0,2,0,0,0"]);
        let text = evening.text().en;
        assert_eq!(
            Vec::from_iter(text.lines().skip(1)),
            [
                "甲: +26 · B&b: −16 · C: −10",
                "",
                "1. 甲: +24 · B&b: −12 · C: −12 (Bid 3 · 1 bomb · Rocket)",
                "2. 甲: +2 · B&b: −4 · C: +2 (Bid 2)"
            ]
        );
    }

    #[test]
    fn a_corrected_line_changes_the_levels_after_it() {
        let mut evening = evening(&Phone::new(1).tab(), Preset::Guandan, &["0,2", "0,1,2"]);
        assert_eq!(english(&evening.totals()), "Level 7|Level 2");
        let outcome = Outcome::parse("1,0,2", &evening.setup).unwrap();
        let mut line = evening.lines[0].clone();
        line.outcome = outcome;
        evening.lines.put(line, 0);
        assert_eq!(
            (english(&evening.rows()[1].cells), english(&evening.totals())),
            ("2 → 4|3".into(), "Level 4|Level 3".into())
        );
    }
}
