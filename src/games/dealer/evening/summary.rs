//! A score sheet in words: its columns, rows and totals.

use super::guandan::{Finish, Standing, has_changed_sides, team_name};
use super::outcome::{Outcome, signed};
use super::players::{Player, Seating};
use super::{Evening, Line};
use crate::games::dealer::table::preset::Preset;
use crate::language::{Text, counted};

/// What one deal brought.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// One for each column.
    pub cells: Vec<Text>,
    pub note: Text,
}

pub fn team_total(Standing { levels, matches_won, .. }: &Standing, team: usize) -> Text {
    match matches_won[team] {
        0 => levels[team].name(),
        won => levels[team].name().dotted(&text!("{won} won", "已胜 {won} 盘")),
    }
}

fn labelled(names: Vec<Text>, cells: &[Text]) -> Text {
    let parts = names.into_iter().zip(cells);
    let parts =
        parts.map(|(name, cell)| text!("{name}: {cell}", "{name}：{cell}", name = name, cell = *cell));
    parts.reduce(|all, next| all.dotted(&next)).unwrap_or_default()
}

/// `None` for somebody who sat the deal out.
fn points_of(id: &str, line: &Line) -> Option<i64> {
    line.outcome.points(line.seating.0.len())?.get(line.seating.seat_of(id)?).copied()
}

impl Evening {
    fn has_teams(&self) -> bool {
        self.preset == Preset::Guandan
    }

    pub fn game_name(preset: Preset) -> Text {
        if preset == Preset::Custom { Text::new("Other game", "其他牌") } else { preset.name() }
    }

    /// The totals, with their names.
    pub fn result(&self) -> Text {
        labelled(self.columns(), &self.totals())
    }

    pub fn title(&self) -> Text {
        Self::game_name(self.preset).dotted(&self.date.name()).dotted(&counted(
            self.lines.len(),
            "deal",
            "局",
        ))
    }

    /// Those who sit now or have played, each with their place among the players.
    fn people(&self) -> impl Iterator<Item = (usize, &Player)> {
        let seatings = || self.lines.iter().map(|line| &line.seating).chain([self.players().seating()]);
        let all = self.players().all().iter().enumerate();
        all.filter(move |(_, player)| seatings().any(|seating| seating.seat_of(&player.id).is_some()))
    }

    /// The people, or Guandan's two teams as they sit now.
    pub fn columns(&self) -> Vec<Text> {
        if self.has_teams() {
            return [0, 1].map(|team| team_name(&self.setup(), team)).into();
        }
        self.people().map(|(place, _)| self.players().label(self.preset, place)).collect()
    }

    pub fn rows(&self) -> Vec<Row> {
        if self.has_teams() {
            return self.rows_of_teams();
        }
        let people = Vec::from_iter(self.people());
        let row = |line: &Line| {
            let cell =
                |(_, player): &(usize, &Player)| points_of(&player.id, line).map_or(Text::plain("–"), signed);
            let note = if let Outcome::Contract(contract) = &line.outcome {
                contract.note()
            } else {
                Text::default()
            };
            Row { cells: people.iter().map(cell).collect(), note }
        };
        self.lines.iter().map(row).collect()
    }

    fn rows_of_teams(&self) -> Vec<Row> {
        let (mut rows, mut seated) = (Vec::<Row>::new(), Seating::first(self.players().seats()));
        let mut standing = self.standing_for(Some(0), &seated);
        // The earlier rows go with their teams, so that they end up under the teams as they sit now.
        let mut move_to = |seating: &Seating, rows: &mut [Row], standing: Standing| {
            if has_changed_sides(&seated, seating) {
                rows.iter_mut().for_each(|row| row.cells.reverse());
            }
            standing.reseated(&std::mem::replace(&mut seated, seating.clone()), seating)
        };
        for line in self.lines.iter() {
            let Outcome::Finish(finish) = &line.outcome else { continue };
            standing = move_to(&line.seating, &mut rows, standing);
            rows.push(Row {
                cells: self.changes_of_level(&standing, finish),
                note: self.other_winners(line, finish),
            });
            standing = standing.after(finish, self.terms.house_rules);
        }
        move_to(self.players().seating(), &mut rows, standing);
        rows
    }

    /// Who won a deal, unless they are still a pair and so head its column.
    fn other_winners(&self, line: &Line, finish: &Finish) -> Text {
        let Some((team, _)) = finish.rise() else { return Text::default() };
        let seat_now = |seat: usize| self.players().seating().seat_of(line.seating.0.get(seat)?);
        match (seat_now(team), seat_now(team + 2)) {
            (Some(one), Some(other)) if one % 2 == other % 2 => Text::default(),
            _ => text!("Won by {team}", "{team} 赢", team = team_name(&self.setup_for(&line.seating), team)),
        }
    }

    fn changes_of_level(&self, before: &Standing, finish: &Finish) -> Vec<Text> {
        let after = before.clone().after(finish, self.terms.house_rules);
        let cell = |team: usize| {
            let (from, to) = (before.levels[team], after.levels[team]);
            match finish.rise() {
                _ if after.matches_won[team] > before.matches_won[team] => Text::new("Passed A", "过 A"),
                Some((winner, _))
                    if winner != team && (from == to || after.matches_won != before.matches_won) =>
                {
                    Text::plain(from)
                }
                _ => Text::plain(format!("{from} → {to}")),
            }
        };
        vec![cell(0), cell(1)]
    }

    /// What a line would bring each of its seats or teams. `None` while it is incomplete.
    pub fn preview(&self, line: &Line) -> Option<Text> {
        let (setup, seats) = (self.setup_for(&line.seating), line.seating.0.len());
        let (names, cells): (Vec<_>, Vec<_>) = match &line.outcome {
            Outcome::Finish(finish) => {
                let before = self.standing_for(self.lines.place_of(line), &line.seating);
                ([0, 1].map(|team| team_name(&setup, team)).into(), self.changes_of_level(&before, finish))
            }
            outcome => (0..seats)
                .map(|seat| setup.seat_name(seat))
                .zip(outcome.points(seats)?.into_iter().map(signed))
                .unzip(),
        };
        line.outcome.is_complete(seats).then(|| labelled(names, &cells))
    }

    pub fn totals(&self) -> Vec<Text> {
        if self.has_teams() {
            return [0, 1].map(|team| team_total(&self.standing(), team)).into();
        }
        self.people().map(|(_, player)| self.total_of(&player.id)).collect()
    }

    pub fn total_of(&self, id: &str) -> Text {
        signed(self.lines.iter().filter_map(|line| points_of(id, line)).sum())
    }

    /// To be shared: the totals, then each deal.
    pub fn text(&self) -> Text {
        let columns = self.columns();
        let deal = |(number, Row { cells, note }): (usize, Row)| {
            let line =
                text!("{number}. {cells}", "{number}. {cells}", cells = labelled(columns.clone(), &cells));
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
        let outcome = Outcome::parse("1,0,2", Preset::Guandan, 4).unwrap();
        let mut line = evening.lines[0].clone();
        line.outcome = outcome;
        evening.lines.put(line, 0);
        assert_eq!(
            (english(&evening.rows()[1].cells), english(&evening.totals())),
            ("2 → 4|3".into(), "Level 4|Level 3".into())
        );
    }
}
