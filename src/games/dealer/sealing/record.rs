//! What is published about a deal once its secret is revealed, and the history of deals.

use super::links::{self, LinkError, optional, required};
use super::seal::{self, LONGEST_CUT, MOST_CUTS, Sealed, Short, from_hex, hex, short};
use crate::cards::face::{self, Face};
use crate::games::dealer::table::pbn::Board;
use crate::games::dealer::table::setup::Setup;
use crate::language::{Language, Text, isolated, joined};
use crate::link::Link;
use crate::saves::{Reader, SaveError, Saved, Writer};
use crate::typed;

pub const PATH: &str = "deal/verify";

/// A deal, with what its dealer says follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub deal: Sealed,
    pub seal: Short,
    pub code: Short,
    pub hands: Vec<Vec<Face>>,
    /// Only bridge has a use for it. It is not sealed, since no card depends on it.
    pub board: Board,
}

impl Record {
    pub fn of(deal: &Sealed) -> Self {
        Self {
            seal: short(deal.seal()),
            code: short(deal.code()),
            hands: deal.dealt().hands,
            board: Board::of_deal(deal.number),
            deal: deal.clone(),
        }
    }

    pub fn link(&self) -> Link {
        let Sealed { setup, number, previous, secret, cuts } = &self.deal;
        let mut link = setup.added_to(links::start(PATH).with("n", number));
        for (index, cut) in (1..).zip(cuts) {
            link = link.with(&format!("cut{index}"), cut);
        }
        if let Board { number, date: Some(date) } = self.board {
            link = link.with("board", number).with("date", date);
        }
        let link = previous.iter().fold(link, |link, previous| link.with("previous", hex(previous)));
        link.with("hands", face::pack_all(&self.hands))
            .with("seal", hex(&self.seal))
            .with("code", hex(&self.code))
            .with("secret", hex(secret))
    }

    pub fn from_link(link: &Link) -> Result<Self, LinkError> {
        links::check(link)?;
        let cut = |index| link.get(&format!("cut{index}")).map(str::to_owned);
        let cuts: Vec<_> = (1..=MOST_CUTS + 1).map_while(cut).collect();
        if cuts.len() > MOST_CUTS || cuts.iter().any(|cut| !(1..=LONGEST_CUT).contains(&cut.chars().count()))
        {
            return Err(LinkError::Damaged("cut"));
        }
        let deal = Sealed {
            setup: Setup::from_link(link)?,
            number: required(link, "n", |number| number.parse().ok())?,
            previous: optional(link, "previous", from_hex)?,
            secret: required(link, "secret", from_hex)?,
            cuts,
        };
        let board = match optional(link, "date", |date| date.parse().ok())? {
            Some(date) => {
                Board { number: required(link, "board", |number| number.parse().ok())?, date: Some(date) }
            }
            None => Board::of_deal(deal.number),
        };
        Ok(Self {
            deal,
            board,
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

    /// [`Self::from_text`], for text that a person may go by. If it lists cards, it must say what its link does.
    pub fn from_pasted(text: &str) -> Result<Self, LinkError> {
        let record = Self::from_text(text)?;
        let start_of_link = format!("#/{PATH}?");
        let without_link = |word| str::split(word, &start_of_link).next().unwrap_or_default();
        let words = joined(text.split_whitespace().map(without_link), " ");
        let says_the_same = |language| {
            let own = record.summary().get(language).to_owned();
            letters_of(&words).contains(&letters_of(&own))
                && card_codes_in(&words) == card_codes_in(&own)
                && labels_in(&words) == labels_in(&own)
        };
        // A single code may be a word, such as "AS".
        let is_only_a_link = card_codes_in(&words) < 2 && labels_in(&words) == 0;
        if is_only_a_link || [Language::English, Language::Chinese].into_iter().any(says_the_same) {
            Ok(record)
        } else {
            Err(LinkError::TextDiffers)
        }
    }

    fn summary(&self) -> Text {
        let (Sealed { setup, number, cuts, .. }, dealt) = (&self.deal, self.deal.dealt());
        let cards = |faces: &[Face]| Text::plain(joined(setup.preset().sorted(faces), " "));
        let mut lines = vec![(text!("Deal {number}", "第 {number} 局"), setup.preset().name())];
        lines.extend(dealt.hands.iter().enumerate().map(|(seat, hand)| (setup.seat_name(seat), cards(hand))));
        lines.extend((!dealt.aside.is_empty()).then(|| (Text::new("Kitty", "底牌"), cards(&dealt.aside))));
        lines.extend(cuts.iter().map(|cut| (Text::new("Cut", "切牌"), Text::plain(isolated(cut)))));
        lines.push((Text::new("Seal", "封条"), Text::plain(seal::spaced(&self.seal))));
        lines.iter().fold(Text::default(), |all, (name, value)| {
            text!("{all}{name}: {value}\n", "{all}{name}：{value}\n", all = all, name = name, value = value)
        })
    }

    /// For people to read. It ends with the `address` of the record's link.
    pub fn text(&self, address: &str) -> Text {
        text!("{summary}Check: {address}\n", "{summary}验证：{address}\n", summary = self.summary())
    }
}

/// Mail and chat apps change spaces and punctuation, and put marks before quoted lines.
fn letters_of(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// How often the words with which a summary begins its lines stand in a text, each with its colon.
fn labels_in(text: &str) -> usize {
    let text = typed::normalize(text).to_lowercase().replace(" :", ":");
    let is_a_word = |at: usize| !text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    let count = |label| text.match_indices(&format!("{label}:")).filter(|&(at, _)| is_a_word(at)).count();
    ["cut", "seal", "kitty", "deal code", "牌局码", "切牌", "封条", "底牌"].into_iter().map(count).sum()
}

/// Cards are counted however they are written (`AS KH`, `as kh`, `A♠ 10♥`, `ASKH`), so that no other spelling
/// escapes the comparison. A lone code in small letters is taken for a word.
fn card_codes_in(text: &str) -> usize {
    let codes = Vec::from_iter(Face::all().map(|face| face.to_string()));
    let mut plain = text.replace("10", "T").replace('\u{fe0f}', "");
    for (symbols, letter) in [(['♠', '♤'], "S"), (['♥', '♡'], "H"), (['♦', '♢'], "D"), (['♣', '♧'], "C")]
    {
        plain = plain.replace(symbols, letter);
    }
    let words =
        Vec::from_iter(plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()));
    let is_code = |pair: &[u8]| codes.iter().any(|code| code.as_bytes().eq_ignore_ascii_case(pair));
    let is_cards = |word: &str| word.as_bytes().chunks(2).all(is_code);
    let runs = words.split(|word| !is_cards(word)).map(<[&str]>::concat);
    runs.filter(|run| run.len() > 2 || codes.contains(run)).map(|run| run.len() / 2).sum()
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
    use crate::games::dealer::sealing::seal::tests::example;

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
    fn a_pasted_text_must_say_what_its_link_does() {
        let record = Record::of(&example());
        let text = record.text(&format!("https://example.org/{}", record.link()));
        let quoted = format!("Look:\r\n> {}", text.en.replace('\n', "\r\n> "));
        for honest in
            [text.en.to_string(), text.zh.to_string(), quoted, format!("AS I said: {}", record.link())]
        {
            assert_eq!(Record::from_pasted(&honest).as_ref(), Ok(&record));
        }
        let [one, other] = [0, 1].map(|seat| format!(" {}", record.hands[seat][0]));
        for altered in [
            text.en.replacen(&one, &other, 1),
            text.zh.replacen("甲", "乙", 1),
            text.en.replacen("Cut: 7", "Cut: 8", 1),
            format!("{}Cut: Bob 99", text.en),
            format!("{}Deal code: 1234", text.en),
            text.zh.replacen("验证：", "切牌：小明 99\n验证：", 1),
            format!("Cut: Bob 99 {}", record.link()),
            format!("{}Seat 3: RJ BJ 2S", text.en),
            format!("Seat 1: as kh {}", record.link()),
            format!("Seat 1: A♠ 10♥️ {}", record.link()),
            format!("Seat 1: ASKH {}", record.link()),
        ] {
            assert_eq!(Record::from_pasted(&altered), Err(LinkError::TextDiffers), "{altered}");
        }
    }
}
