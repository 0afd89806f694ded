//! The evenings on a device, and which of them is tonight's. Only storing one as tonight's changes that.

use super::guandan::{HouseRules, Standing};
use super::players::Players;
use super::{Evening, Lines, Terms};
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::setup::Setup;
use crate::language::{Text, counted};
use crate::link::Link;
use crate::saves::joining::both;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing, Unfinished};
use crate::saves::{Device, Reader, SaveError, Saved, Writer, stamp_of};
use crate::sorting;

/// A sheet that is left for so long is last night's.
const LAPSES_MS: u64 = 12 * 60 * 60 * 1000;

/// The id of the sheet that the players chose last. A backup may bring other open sheets, and never this.
pub struct Tonight(String);

impl Tonight {
    const KEY: &str = "device:deal-evening";
}

/// When the save was last changed, or 0 if there is none.
pub fn changed_at(device: &Device, key: &str) -> u64 {
    stamp_of(&device.get(key).unwrap_or_default())
}

pub fn has_lapsed(device: &Device, key: &str) -> bool {
    device.clock().now() > changed_at(device, key).saturating_add(LAPSES_MS)
}

impl Evening {
    pub(super) fn key(&self) -> String {
        format!("{}{}", Self::PREFIX, self.id)
    }

    /// Whether it has been left for so long, while it was on show, that it is last night's.
    pub fn has_lapsed(&self, device: &Device) -> bool {
        !self.is_over && !self.lines.is_empty() && has_lapsed(device, &self.key())
    }

    /// One that cannot be read is left alone.
    fn at(device: &Device, key: &str) -> Option<Self> {
        let evening: Self = device.peek(key)?;
        Some(Self { is_over: evening.is_over || has_lapsed(device, key), ..evening })
    }

    pub fn with_id(device: &Device, id: &str) -> Option<Self> {
        Self::at(device, &format!("{}{id}", Self::PREFIX))
    }

    /// The latest first, by their last deals. Correcting one does not move it.
    pub fn all(device: &Device) -> Vec<Self> {
        let keys = device.keys(Self::PREFIX).into_iter().filter(|key| device.load::<Self>(key).is_some());
        let mut all = Vec::from_iter(keys.filter_map(|key| Self::at(device, &key)));
        sorting::by_key(&mut all, |evening| (evening.lines.last_entered(), evening.date, evening.id.clone()));
        all.reverse();
        all
    }

    /// The chosen sheet while it is open. On a device that has chosen none, the latest open one.
    pub fn tonight(device: &Device) -> Option<Self> {
        let chosen = match device.peek(Tonight::KEY) {
            Some(Tonight(id)) => Self::with_id(device, &id),
            None => Self::all(device).into_iter().find(|evening| !evening.is_over),
        };
        chosen.filter(|evening| !evening.is_over)
    }

    /// Tonight's if it is of this game, or else one from before the players turned to another.
    pub fn open_for(device: &Device, preset: Preset) -> Option<Self> {
        let open =
            || Self::all(device).into_iter().find(|evening| !evening.is_over && evening.preset == preset);
        Self::tonight(device).filter(|tonight| tonight.preset == preset).or_else(open)
    }

    /// Takes in what another tab has written on it, and stores it. One that ends without ever having had a line is
    /// not kept.
    pub fn store(mut self, device: &Device) -> Self {
        let stored = device.peek::<Self>(&self.key());
        self = stored.and_then(|stored| self.clone().joined(stored)).unwrap_or(self);
        if self.is_over && self.lines.is_empty() && !self.lines.has_deletions() {
            device.remove(&self.key());
        } else {
            device.store(&self.key(), &self);
        }
        self
    }

    /// Stores it as tonight's. The sheet that the same game had until now ends.
    pub fn take_up(self, device: &Device) -> Self {
        let mut stored = Self { is_over: false, ..self };
        device.together(|| {
            let replaced = Self::open_for(device, stored.preset);
            let never_used =
                Self::all(device).into_iter().filter(|other| other.is_over && other.lines.is_empty());
            for other in replaced.into_iter().chain(never_used).filter(|other| !other.is_same_sheet(&stored))
            {
                other.end(device);
            }
            device.store(Tonight::KEY, &Tonight(stored.id.clone()));
            stored = stored.clone().store(device);
        });
        stored
    }

    pub fn end(self, device: &Device) {
        Self { is_over: true, ..self }.store(device);
    }

    /// With the lines and the people of an earlier copy too. `None` if they cannot stand on one sheet.
    fn joined(self, earlier: Self) -> Option<Self> {
        let lines = self.lines.clone().joined(earlier.lines).filter(|_| self.preset == earlier.preset)?;
        let (newer, older) = if earlier.arranged > self.arranged {
            (earlier.terms, self.terms)
        } else {
            (self.terms, earlier.terms)
        };
        let terms = Terms { players: newer.players.joined(older.players), ..newer };
        Some(Self { lines, terms, arranged: self.arranged.max(earlier.arranged), ..self })
    }
}

impl Saved for Evening {
    const VERSION: u32 = 3;

    fn write(&self, save: &mut Writer) {
        let Terms { players, house_rules, start } = &self.terms;
        save.field("id", &self.id);
        save.field("date", &self.date);
        save.field("game", &self.preset.slug());
        save.field("over", &self.is_over);
        save.field("arranged", &self.arranged);
        players.write(save);
        save.field("any-deal", &house_rules.passes_in_any_deal);
        save.field("three-tries", &house_rules.has_three_tries);
        if let Some(start) = start {
            save.field("start", &start.written());
        }
        self.lines.write(save);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let (preset, terms, arranged) = match save.raw("table") {
            Some(_) => terms_of_version_2(save)?,
            None => (save.with("game", Preset::from_slug)?, read_terms(save)?, save.parse("arranged")?),
        };
        let (players, seats) = (&terms.players, terms.players.seats());
        let lines = Lines::read(save, preset, seats)
            .filter(|lines| preset.can_seat(seats) && lines.iter().all(|line| players.knows(&line.seating)));
        Ok(Self {
            id: save.parse("id")?,
            date: save.parse("date")?,
            lines: lines.ok_or(SaveError::BadField("line"))?,
            is_over: save.parse("over")?,
            preset,
            terms,
            arranged,
        })
    }
}

fn read_terms(save: &Reader) -> Result<Terms, SaveError> {
    Ok(Terms {
        players: Players::read(save).ok_or(SaveError::BadField("player"))?,
        house_rules: HouseRules {
            passes_in_any_deal: save.parse("any-deal")?,
            has_three_tries: save.parse("three-tries")?,
        },
        start: save.raw("start").map(|_| save.with("start", Standing::parse)).transpose()?,
    })
}

/// Its sheets had a table's set-up, and let a team pass the ace in any deal. They keep that rule, and so their totals.
fn terms_of_version_2(save: &Reader) -> Result<(Preset, Terms, u64), SaveError> {
    let setup = save.with("table", |link| Setup::from_link(&Link::parse(link)).ok())?;
    let house_rules = HouseRules { passes_in_any_deal: true, has_three_tries: false };
    Ok((setup.preset(), Terms { players: Players::new(setup.names()), house_rules, start: None }, 0))
}

/// Tonight's leads to the page on which its last deal was scored, and any other to itself.
fn sheet_under_way(device: &Device, key: &str) -> Option<Unfinished> {
    let evening = Evening::at(device, key).filter(|evening| !evening.is_over)?;
    let is_chosen = device.peek(Tonight::KEY).is_some_and(|Tonight(id)| id == evening.id);
    let is_at_table = evening.lines.last()?.seal.is_some() && is_chosen;
    Some(Unfinished {
        key: key.to_owned(),
        link: if is_at_table { Link::to(Round::PATH) } else { evening.link() },
        stamp: Unfinished::BEFORE_ALL,
        note: Some(Text::new("Scores", "记分").dotted(&counted(evening.lines.len(), "deal", "局"))),
        cost_of_discarding: Text::new(
            "The evening ends. Its scores stay under Other evenings.",
            "本场结束，分数仍保留在“其他记分表”里。",
        ),
    })
}

impl Kept for Evening {
    const KEYS: Keys = Keys::Under(Self::PREFIX);
    const CATEGORY: Category = Category::Scores;
    const JOIN: Join = Join::Both(|later, earlier| both(later, earlier, Self::joined));
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::While(sheet_under_way);

    fn discard(device: &Device, key: &str) {
        if let Some(evening) = device.load::<Self>(key) {
            evening.end(device);
        }
    }
}

impl Saved for Tonight {
    fn write(&self, save: &mut Writer) {
        save.field("id", &self.0);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        save.parse("id").map(Self)
    }
}

impl Kept for Tonight {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Notes;
    const JOIN: Join = Join::StaysHere;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
