//! Bridge deals in the export format of Portable Bridge Notation 2.1.

use super::preset::Preset;
use crate::cards::Suit;
use crate::cards::face::Face;
use crate::date::Date;
use crate::games::dealer::sealing::record::Record;
use crate::language::{Text, joined};

const COMPASS: [&str; 4] = ["N", "E", "S", "W"];
const UNKNOWN: &str = "?";
/// Names may be Chinese, which the standard's own Latin-1 cannot hold.
const HEADER: &str = "% PBN 2.1\r\n% EXPORT\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n";

/// A deal's place in an evening of bridge, which fixes its dealer and vulnerability. Its record carries it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub number: u32,
    pub date: Option<Date>,
}

impl Board {
    /// For a deal that was given none: its own number.
    pub fn of_deal(number: u32) -> Self {
        Self { number, date: None }
    }

    pub fn name(self) -> Text {
        let number = self.number;
        text!("Board {number}", "第 {number} 副")
    }

    /// Counted from 0, in the sixteen boards after which duplicate bridge repeats itself.
    fn place(self) -> usize {
        (self.number % 16 + 15) as usize % 16
    }

    pub fn dealer(self) -> usize {
        self.place() % 4
    }

    /// As PBN writes it, and in words.
    pub fn vulnerable(self) -> (&'static str, Text) {
        match (self.place() + self.place() / 4) % 4 {
            0 => ("None", Text::new("Nobody vulnerable", "双方无局")),
            1 => ("NS", Text::new("North–South vulnerable", "南北有局")),
            2 => ("EW", Text::new("East–West vulnerable", "东西有局")),
            _ => ("All", Text::new("Both vulnerable", "双方有局")),
        }
    }
}

/// Records of other games are left out.
pub fn file(records: &[Record]) -> String {
    let games = records.iter().filter(|record| record.deal.setup.preset() == Preset::Bridge).map(game);
    format!("{HEADER}{}", joined(games, "\r\n"))
}

/// The fifteen tags that the export format requires, in its order.
fn game(record: &Record) -> String {
    let (board, hands) = (record.board, record.deal.dealt().hands);
    let name = |seat: usize| match record.deal.setup.names()[seat].as_str() {
        "" => UNKNOWN.to_owned(),
        name => name.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " "),
    };
    let dealer = COMPASS[board.dealer()];
    let from_dealer = (0..4).map(|step| hand(&hands[(board.dealer() + step) % 4]));
    let tags = [
        ("Event", UNKNOWN),
        ("Site", UNKNOWN),
        ("Date", &board.date.map_or("????.??.??".to_owned(), |date| date.to_string().replace('-', "."))),
        ("Board", &board.number.to_string()),
        ("West", &name(3)),
        ("North", &name(0)),
        ("East", &name(1)),
        ("South", &name(2)),
        ("Dealer", dealer),
        ("Vulnerable", board.vulnerable().0),
        ("Deal", &format!("{dealer}:{}", joined(from_dealer, " "))),
        ("Scoring", UNKNOWN),
        ("Declarer", UNKNOWN),
        ("Contract", UNKNOWN),
        ("Result", UNKNOWN),
    ];
    joined(tags.map(|(tag, value)| format!("[{tag} \"{value}\"]\r\n")), "")
}

fn hand(faces: &[Face]) -> String {
    let cards = Vec::from_iter(Preset::Bridge.sorted(faces).into_iter().filter_map(Face::card));
    let ranks = |suit| {
        String::from_iter(cards.iter().filter(|card| card.suit == suit).map(|card| card.rank_letter()))
    };
    joined(Suit::ALL.map(ranks), ".")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::sealing::seal::Sealed;
    use crate::games::dealer::sealing::seal::tests::example;
    use crate::games::dealer::table::setup::Setup;

    #[test]
    fn boards_follow_the_cycle_of_duplicate_bridge() {
        let boards = (1..=17).map(|number| {
            format!("{}/{}", COMPASS[Board::of_deal(number).dealer()], Board::of_deal(number).vulnerable().0)
        });
        assert_eq!(
            joined(boards, " "),
            "N/None E/NS S/EW W/All N/NS E/EW S/All W/None N/EW E/All S/None W/NS N/All E/None S/NS W/EW N/None"
        );
    }

    #[test]
    fn a_file_has_the_required_tags_and_starts_each_deal_at_its_dealer() {
        let setup = Setup::new(Preset::Bridge, Preset::Bridge.layout(), vec!["a\"b\\\n".into()], 0).unwrap();
        let records = [2, 3].map(|number| Record::of(&Sealed { setup: setup.clone(), number, ..example() }));
        let file = file(&records);
        let tags = file.split("\r\n").map(|line| line.split(' ').next().unwrap().trim_start_matches('['));
        assert_eq!(
            joined(tags.skip(3).take(17), " "),
            "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result  Event"
        );
        assert!(file.contains(r#"[North "a\"b\\ "]"#));
        assert!(file.contains(&format!("[Deal \"S:{} ", hand(&records[1].hands[2]))));
        assert_eq!(hand(&setup.deck()[13..26]), ".AKQJT98765432..");
    }
}
