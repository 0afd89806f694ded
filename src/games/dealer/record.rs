//! What is published about a deal once its secret is revealed, and the history of deals.

use super::face::{self, Face};
use super::links::{self, LinkError, optional, required};
use super::preset::Preset;
use super::seal::{self, LONGEST_CUT, MOST_CUTS, Sealed, Short, from_hex, hex, short};
use super::setup::{SEATS, Setup};
use crate::cards::Suit;
use crate::language::{Text, joined};
use crate::link::Link;
use crate::saves::{Reader, SaveError, Saved, Writer};

pub const PATH: &str = "deal/verify";

/// A deal, with what its dealer says follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub deal: Sealed,
    pub seal: Short,
    pub code: Short,
    pub hands: Vec<Vec<Face>>,
}

impl Record {
    pub fn of(deal: &Sealed) -> Self {
        Self {
            seal: short(deal.seal()),
            code: short(deal.code()),
            hands: deal.dealt().hands,
            deal: deal.clone(),
        }
    }

    pub fn link(&self) -> Link {
        let Sealed { setup, number, previous, secret, cuts } = &self.deal;
        let mut link = links::start(PATH).with("n", number).with("table", setup.written());
        for (kind, texts) in [("name", setup.names()), ("cut", cuts)] {
            link = (1..)
                .zip(texts)
                .filter(|(_, text)| !text.is_empty())
                .fold(link, |link, (index, text)| link.with(&format!("{kind}{index}"), text));
        }
        let link = previous.iter().fold(link, |link, previous| link.with("previous", hex(previous)));
        link.with("hands", face::pack_all(&self.hands))
            .with("seal", hex(&self.seal))
            .with("code", hex(&self.code))
            .with("secret", hex(secret))
    }

    pub fn from_link(link: &Link) -> Result<Self, LinkError> {
        links::check(link)?;
        let numbered = |kind: &'static str| {
            (1..).map(move |index| link.get(&format!("{kind}{index}")).map(str::to_owned))
        };
        let names = numbered("name").take(*SEATS.end()).map(Option::unwrap_or_default).collect();
        let cuts: Vec<_> = numbered("cut").take(MOST_CUTS + 1).map_while(|cut| cut).collect();
        if cuts.len() > MOST_CUTS || cuts.iter().any(|cut| !(1..=LONGEST_CUT).contains(&cut.chars().count()))
        {
            return Err(LinkError::Damaged("cut"));
        }
        let deal = Sealed {
            setup: Setup::parse(link.get("table").ok_or(LinkError::Missing("table"))?, names)
                .map_err(LinkError::Setup)?,
            number: required(link, "n", |number| number.parse().ok())?,
            previous: optional(link, "previous", from_hex)?,
            secret: required(link, "secret", from_hex)?,
            cuts,
        };
        Ok(Self {
            deal,
            seal: required(link, "seal", from_hex)?,
            code: required(link, "code", from_hex)?,
            hands: required(link, "hands", face::unpack_all)?,
        })
    }

    /// Any text with a record's link in it. The last one counts, since a name or a cut could imitate one.
    pub fn from_text(text: &str) -> Result<Self, LinkError> {
        if text.len() > 2 * links::MOST_BYTES {
            return Err(LinkError::TooLong);
        }
        let start = text.rfind(&format!("#/{PATH}?")).ok_or(LinkError::NoRecord)?;
        let link = text[start..].split(|c: char| !c.is_ascii_graphic()).next().unwrap_or_default();
        Self::from_link(&Link::parse(link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())))
    }

    /// For people to read. It ends with the `address` of the record's link.
    pub fn text(&self, address: &str) -> Text {
        let (Sealed { setup, number, cuts, .. }, dealt) = (&self.deal, self.deal.dealt());
        let cards = |faces: &[Face]| Text::plain(joined(setup.preset().sorted(faces), " "));
        let mut lines = vec![(text!("Deal {number}", "第 {number} 局"), setup.preset().name())];
        lines.extend(dealt.hands.iter().enumerate().map(|(seat, hand)| (setup.seat_name(seat), cards(hand))));
        lines.extend((!dealt.aside.is_empty()).then(|| (Text::new("Kitty", "底牌"), cards(&dealt.aside))));
        lines.extend(cuts.iter().map(|cut| (Text::new("Cut", "切牌"), Text::plain(cut))));
        lines.extend([
            (Text::new("Seal", "封条"), Text::plain(seal::spaced(&self.seal))),
            (Text::new("Check", "验证"), Text::plain(address)),
        ]);
        lines.iter().fold(Text::default(), |all, (name, value)| {
            text!("{all}{name}: {value}\n", "{all}{name}：{value}\n", all = all, name = name, value = value)
        })
    }

    /// Portable Bridge Notation, for a bridge deal.
    pub fn pbn(&self) -> Option<String> {
        let holding = |hand: &[Face], suit: Suit| {
            let cards = Preset::Bridge
                .sorted(hand)
                .into_iter()
                .filter_map(Face::card)
                .filter(|card| card.suit == suit);
            cards.map(|card| card.rank_letter()).collect::<String>()
        };
        let hand = |hand: &Vec<Face>| joined(Suit::ALL.map(|suit| holding(hand, suit)), ".");
        (self.deal.setup.preset() == Preset::Bridge)
            .then(|| format!("[Deal \"N:{}\"]", joined(self.hands.iter().map(hand), " ")))
    }
}

/// A line of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Past {
    Revealed(Box<Record>),
    /// Sealed but never dealt. Its secret is gone.
    Abandoned(Short),
}

impl Saved for Past {
    fn write(&self, save: &mut Writer) {
        match self {
            Self::Revealed(record) => save.field("record", &record.link()),
            Self::Abandoned(seal) => save.field("abandoned", &hex(seal)),
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        match save.raw("abandoned") {
            Some(_) => save.with("abandoned", from_hex).map(Self::Abandoned),
            None => save
                .with("record", |link| Record::from_text(link).ok())
                .map(|record| Self::Revealed(record.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dealer::seal::tests::example;

    #[test]
    fn awkward_names_and_cuts_survive_a_link_a_chat_message_and_a_save() {
        let record = Record::of(&example());
        let text = record.text(&format!("https://example.org/{}", record.link()));
        for pasted in [
            text.en.to_string(),
            text.zh.to_string(),
            format!("看：{}。", record.link()),
            format!("({}).", record.link()),
        ] {
            assert_eq!(Record::from_text(&pasted).as_ref(), Ok(&record));
        }
        let past = Past::Revealed(record.into());
        assert_eq!(Past::from_save(&past.to_save()), Ok(past));
    }

    #[test]
    fn damage_is_named() {
        let link = Record::of(&example()).link();
        let written = link.to_string();
        assert_eq!(Record::from_text(&written[..written.len() - 1]), Err(LinkError::Damaged("secret")));
        assert_eq!(Record::from_link(&link.clone().without("seal")), Err(LinkError::Missing("seal")));
        assert_eq!(Record::from_link(&link.clone().with("v", 2)), Err(LinkError::Newer));
        assert_eq!(Record::from_link(&link.with("cut1", "x".repeat(60_000))), Err(LinkError::TooLong));
        assert_eq!(Record::from_text("hello"), Err(LinkError::NoRecord));
    }

    #[test]
    fn pbn_has_ranks_descending_and_voids_empty() {
        let deal = Sealed { setup: Setup::usual(Preset::Bridge), ..example() };
        let record =
            Record { hands: deal.setup.deck().chunks(13).map(Vec::from).collect(), ..Record::of(&deal) };
        assert_eq!(
            record.pbn().unwrap(),
            r#"[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]"#
        );
    }
}
