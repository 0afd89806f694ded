//! The save of the deal on the table.

use super::Round;
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::sealing::record::Record;
use crate::games::dealer::table::event::Event;
use crate::language::joined;
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

/// Home reads this field alone, so that it need not load the code that deals and replays.
const IN_PLAY: &str = "in-play";

impl Round {
    pub fn is_saved_in_play(save: &Reader) -> bool {
        save.parse(IN_PLAY) == Ok(true)
    }

    /// Whether the table was saved by a release that did not say if it is in play.
    pub fn needs_upgrade(device: &Device) -> bool {
        device
            .get(Self::KEY)
            .is_some_and(|save| Reader::open(&save).is_ok_and(|save| save.raw(IN_PLAY).is_none()))
    }

    pub fn upgrade(device: &Device) {
        if Self::needs_upgrade(device)
            && let Some(round) = device.load::<Self>(Self::KEY)
        {
            device.store(Self::KEY, &round);
        }
    }
}

/// This save holds the unrevealed secret, and must not leave the device.
impl Saved for Round {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("deal", &self.record().link());
        save.field("checked", &self.is_checked);
        save.field("dealt", &self.is_dealt());
        save.field("events", &joined(&self.events, " "));
        save.field("seen", &self.is_seen);
        save.field("scanned", &joined(&self.scanned, " "));
        save.field("level", &self.level);
        save.field(IN_PLAY, &self.is_in_play());
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let Record { deal, board, .. } = save.with("deal", |link| Record::from_text(link).ok())?;
        let dealt = save.parse::<bool>("dealt")?.then(|| deal.dealt());
        // A save that does not say may be of cards on other phones.
        let is_seen = save.parse("seen").unwrap_or(dealt.is_some());
        let scanned = save.raw("scanned").unwrap_or_default().split(' ').filter_map(|seat| seat.parse().ok());
        let mut round = Self {
            deal,
            board,
            is_checked: save.parse("checked")?,
            dealt,
            events: Vec::new(),
            is_seen,
            scanned: scanned.collect(),
            level: save.with("level", Level::parse).unwrap_or(Level::TWO),
        };
        save.with("events", |words| {
            words
                .split_whitespace()
                .all(|word| Event::parse(word).is_some_and(|event| round.apply(event)))
                .then_some(())
        })?;
        Ok(round)
    }
}
