//! The people of an evening, and who of them sits where. Points go by people, so seats and names can change.

use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::setup::{LONGEST_NAME, SEATS, seat_name};
use crate::language::{Text, joined};
use crate::link::Link;
use crate::saves::{Reader, Writer, fingerprint};

pub const MOST_PLAYERS: usize = 30;
const PLAYER: &str = "player";
const SEATED: &str = "seated";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// For those who were there from the start, the number of their first seat.
    pub id: String,
    /// May be empty.
    pub name: String,
}

/// The id of the player in each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating(pub Vec<String>);

impl Seating {
    pub fn first(seats: usize) -> Self {
        Self((0..seats).map(|seat| seat.to_string()).collect())
    }

    pub fn seat_of(&self, id: &str) -> Option<usize> {
        self.0.iter().position(|seated| seated == id)
    }

    pub fn written(&self) -> String {
        joined(&self.0, ",")
    }

    pub fn parse(text: &str) -> Option<Self> {
        let seating = Self(text.split(',').map(str::to_owned).collect());
        let differ = seating.0.iter().enumerate().all(|(seat, id)| seating.seat_of(id) == Some(seat));
        (differ && SEATS.contains(&seating.0.len())).then_some(seating)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    /// In the order in which they came. Nobody is ever removed.
    all: Vec<Player>,
    seating: Seating,
}

impl Players {
    pub fn new(names: &[String]) -> Self {
        let seating = Seating::first(names.len());
        let all = seating.0.iter().zip(names).map(|(id, name)| Player { id: id.clone(), name: name.clone() });
        Self { all: all.collect(), seating }
    }

    pub fn all(&self) -> &[Player] {
        &self.all
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    pub fn seats(&self) -> usize {
        self.seating.0.len()
    }

    fn get(&self, id: &str) -> Option<&Player> {
        self.all.iter().find(|player| player.id == id)
    }

    pub fn knows(&self, seating: &Seating) -> bool {
        seating.0.iter().all(|id| self.get(id).is_some())
    }

    pub fn names_in(&self, seating: &Seating) -> Vec<String> {
        seating
            .0
            .iter()
            .map(|id| self.get(id).map(|player| player.name.clone()).unwrap_or_default())
            .collect()
    }

    /// Somebody without a name goes by their seat, or by their place among the players while they sit out.
    pub fn label(&self, preset: Preset, place: usize) -> Text {
        let Player { id, name } = &self.all[place];
        match self.seating.seat_of(id) {
            None if name.is_empty() => {
                text!("Player {number}", "玩家 {number}", number = Text::plain(place + 1))
            }
            seat => seat_name(preset, seat.unwrap_or(0), name),
        }
    }

    pub fn rename(&mut self, place: usize, name: &str) {
        if let Some(player) = self.all.get_mut(place) {
            player.name = name.trim().chars().take(LONGEST_NAME).collect();
        }
    }

    /// Returns their id. Two devices give a newcomer of one name the same, so that their sheets join as one person's.
    pub fn add(&mut self, name: &str) -> String {
        let ids = (0..).map(|attempt| fingerprint(&format!("{attempt} {name}")));
        let id = ids.into_iter().find(|id| self.get(id).is_none()).unwrap_or_default();
        self.all.push(Player { id: id.clone(), name: name.to_owned() });
        id
    }

    /// For a form, which adds people before they have names. Those after the first `known` get the ids of their names.
    pub fn with_ids_of_names(mut self, known: usize) -> Self {
        let (newcomers, seated) = (self.all.split_off(known.min(self.all.len())), self.seating.clone());
        for Player { id, name } in newcomers {
            let new_id = self.add(&name);
            if let Some(seat) = seated.seat_of(&id) {
                self.seating.0[seat] = new_id;
            }
        }
        self
    }

    /// Whether these names and the players' are of two different companies.
    pub fn are_strangers_to(&self, names: &[String]) -> bool {
        let has_names = self.all.iter().any(|player| !player.name.is_empty())
            && names.iter().any(|name| !name.is_empty());
        has_names && self.known_by(names).iter().all(Option::is_none)
    }

    /// Whoever had the seat takes the player's old one, or else sits out.
    pub fn put(&mut self, seat: usize, place: usize) {
        let Some(Player { id, .. }) = self.all.get(place).filter(|_| seat < self.seats()) else { return };
        match self.seating.seat_of(id) {
            Some(old) => self.seating.0.swap(seat, old),
            None => self.seating.0[seat] = id.clone(),
        }
    }

    /// For names as they are typed at the table. A known name is that person, wherever they sat. A new one is a
    /// newcomer, unless the seat's player had none yet.
    pub fn seat_by_names(&mut self, names: &[String]) {
        let mut seats = self.known_by(names);
        for (seat, name) in names.iter().enumerate() {
            if seats[seat].is_some() {
                continue;
            }
            let is_free =
                |player: &Player| player.name.is_empty() && !seats.contains(&Some(player.id.clone()));
            let in_seat = |player: &Player| self.seating.seat_of(&player.id) == Some(seat);
            let sits_out = |player: &Player| name.is_empty() && self.seating.seat_of(&player.id).is_none();
            let unnamed = self.all.iter().position(|player| is_free(player) && in_seat(player));
            seats[seat] = Some(
                match unnamed
                    .or_else(|| self.all.iter().position(|player| is_free(player) && sits_out(player)))
                {
                    Some(place) => {
                        self.all[place].name = name.clone();
                        self.all[place].id.clone()
                    }
                    None => self.add(name),
                },
            );
        }
        self.seating = Seating(seats.into_iter().flatten().collect());
    }

    /// Who held the hands of a deal that was sealed with these names. Seats or names may have changed since.
    pub fn who_played(&self, names: &[String]) -> Option<Seating> {
        if self.are_strangers_to(names) {
            return None;
        }
        let mut seats = self.known_by(names);
        for seat in 0..seats.len() {
            // A name that is no longer known has been changed. Its bearer is most likely still in that seat.
            let others = self.seating.0.get(seat).into_iter().chain(&self.seating.0);
            let mut others = others.chain(self.all.iter().map(|player| &player.id));
            if seats[seat].is_none() {
                seats[seat] = others.find(|&id| !seats.contains(&Some(id.clone()))).cloned();
            }
        }
        seats.into_iter().collect::<Option<_>>().map(Seating)
    }

    /// Of two with one name, each keeps their seat.
    fn known_by(&self, names: &[String]) -> Vec<Option<String>> {
        let stays = |(seat, name): (usize, &String)| {
            let player = self.get(self.seating.0.get(seat)?)?;
            (!name.is_empty() && player.name == *name).then(|| player.id.clone())
        };
        let mut seats = Vec::from_iter(names.iter().enumerate().map(stays));
        for (seat, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            if seats[seat].is_none() {
                let mut bearers = self
                    .all
                    .iter()
                    .filter(|player| player.name == *name)
                    .map(|player| Some(player.id.clone()));
                seats[seat] = bearers.find(|id| !seats.contains(id)).flatten();
            }
        }
        seats
    }

    /// With the people that only an earlier copy knows.
    pub fn joined(mut self, earlier: Self) -> Self {
        for player in earlier.all {
            if self.get(&player.id).is_none() {
                self.all.push(player);
            }
        }
        self
    }

    pub fn write(&self, save: &mut Writer) {
        for Player { id, name } in &self.all {
            save.field(PLAYER, &Link::default().with("id", id).with("name", name));
        }
        save.field(SEATED, &self.seating.written());
    }

    pub fn read(save: &Reader) -> Option<Self> {
        let player = |(_, text): (&str, &str)| {
            let link = Link::parse(text);
            let name = link.get("name").filter(|name| name.chars().count() <= LONGEST_NAME)?;
            let id = link
                .get("id")
                .filter(|id| !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric()))?;
            Some(Player { id: id.to_owned(), name: name.to_owned() })
        };
        let all = save.fields().filter(|&(field, _)| field == PLAYER).map(player).collect::<Option<_>>()?;
        Some(Self { all, seating: Seating::parse(save.raw(SEATED)?)? })
            .filter(|players| players.knows(&players.seating))
    }
}
