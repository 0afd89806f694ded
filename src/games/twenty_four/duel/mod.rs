//! Two players at one device race for each hand. Times are on the match's own clock, which stops while it is hidden.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use super::hand::Hand;
use super::hand::limits::Limits;
use super::learn::notebook::Notebook;
use super::play::rules::{Move, Position};
use crate::language::{Text, joined};
use crate::puzzle::{Attempt, OpenGame, Origin, Playable, Playthrough, Progress, Puzzle};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

pub const ORIGIN: Origin = Origin::series("duel");
pub const POINTS_TO_WIN: u8 = 5;
pub const SECONDS_TO_BUILD: [u8; 3] = [6, 10, 20];
pub const HANDICAP_SECONDS: [u8; 3] = [3, 6, 12];
/// Whoever asks for the next hand must not see it first.
const COUNTDOWN_MS: u64 = 2000;
/// A touch screen is read every 8 to 16 ms, and reports the fingers of one reading in an order of its own.
const SAME_MOMENT_MS: u64 = 25;

/// The first sits at the bottom, or on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn name(self) -> Text {
        let number = self.number();
        text!("Player {number}", "玩家 {number}")
    }

    fn parse(word: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.number().to_string() == word)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub seconds_to_build: u8,
    /// For each player, how many seconds late their buzzer wakes.
    pub delays: [u8; 2],
}

impl Terms {
    pub const USUAL: Self = Self { seconds_to_build: SECONDS_TO_BUILD[1], delays: [0; 2] };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The cards are face down.
    Countdown,
    /// With a player who would rather skip the hand.
    Open(Option<Player>),
    Buzzed(Player),
    /// To this player, after the other's miss.
    PassedOver(Player),
    /// With the player who took the point.
    Over(Option<Player>),
}

impl Phase {
    pub fn builder(self) -> Option<Player> {
        if let Self::Buzzed(player) | Self::PassedOver(player) = self { Some(player) } else { None }
    }

    fn written(self) -> String {
        let (name, player) = match self {
            Self::Countdown => ("countdown", None),
            Self::Open(player) => ("open", player),
            Self::Buzzed(player) => ("buzzed", Some(player)),
            Self::PassedOver(player) => ("passed", Some(player)),
            Self::Over(player) => ("over", player),
        };
        format!("{name} {}", player.map_or(0, Player::number))
    }

    fn parse(text: &str) -> Option<Self> {
        let (name, player) = text.split_once(' ')?;
        match (name, Player::parse(player)) {
            ("countdown", _) => Some(Self::Countdown),
            ("open", player) => Some(Self::Open(player)),
            ("buzzed", player) => player.map(Self::Buzzed),
            ("passed", player) => player.map(Self::PassedOver),
            ("over", player) => Some(Self::Over(player)),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Duel {
    pub terms: Terms,
    pub points: [u8; 2],
    pub hand: Playthrough<Position>,
    /// The next one is last. Should they run out, they come round again.
    waiting: Vec<Position>,
    pub phase: Phase,
    phase_began_ms: u64,
    /// Who gets the next tie at level points. They take turns.
    favoured: Player,
    /// While the other's touch could still have been as early: when the buzzer was touched, and when the hand was shown.
    contested: Option<Contest>,
    /// Whether the present hand's buzzes came at the same moment.
    pub was_tie: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Contest {
    touched_ms: u64,
    shown_ms: u64,
}

/// `None` if nothing was dealt.
pub fn begin(device: &Device, terms: Terms, dealt: Vec<Hand>, limits: Limits) -> Option<OpenGame<Duel>> {
    let mut waiting = Vec::from_iter(dealt.into_iter().map(|hand| Position::new(hand, limits)));
    let duel = Duel {
        terms,
        points: [0; 2],
        hand: Playthrough::new(waiting.pop()?),
        waiting,
        phase: Phase::Countdown,
        phase_began_ms: 0,
        favoured: Player::BOTH[(device.random() % 2) as usize],
        contested: None,
        was_tie: false,
    };
    let attempt = Attempt::new(device.new_id(), &ORIGIN.level(""), "", duel);
    Some(OpenGame::begin(device, Position::SLUG, ORIGIN, attempt))
}

/// `edit` gets the time. A hand that neither player made is missed; either may be the device's owner, so no other counts.
pub fn change<T>(open: &mut OpenGame<Duel>, edit: impl FnOnce(&mut Duel, u64) -> T) -> Option<T> {
    let device = open.device().clone();
    open.change(|Attempt { game, elapsed_ms, .. }| {
        game.keep_time(*elapsed_ms);
        let outcome = edit(game, *elapsed_ms);
        if game.phase == Phase::Over(None) {
            Notebook::note(&device, game.hand.start(), false);
        }
        outcome
    })
}

impl Duel {
    pub fn winner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.points[player as usize] >= POINTS_TO_WIN)
    }

    /// Of the countdown, or of the builder's turn. Whoever has the hand passed over has yet to solve it, and gets longer.
    pub fn ms_left(&self, now: u64) -> Option<u64> {
        let to_build = u64::from(self.terms.seconds_to_build) * 1000;
        let allowed = match self.phase {
            Phase::Countdown => COUNTDOWN_MS,
            Phase::Buzzed(_) => to_build,
            Phase::PassedOver(_) => 2 * to_build,
            Phase::Open(_) | Phase::Over(_) => return None,
        };
        Some(allowed.saturating_sub(now.saturating_sub(self.phase_began_ms)))
    }

    /// While the hand is open, how long until the player's buzzer wakes.
    pub fn ms_asleep(&self, player: Player, now: u64) -> u64 {
        self.delay_ms(player).saturating_sub(now.saturating_sub(self.phase_began_ms))
    }

    fn delay_ms(&self, player: Player) -> u64 {
        u64::from(self.terms.delays[player as usize]) * 1000
    }

    fn keep_time(&mut self, now: u64) {
        if self.ms_left(now) == Some(0) {
            if self.phase == Phase::Countdown { self.enter(Phase::Open(None), now) } else { self.miss(now) }
        }
    }

    fn enter(&mut self, phase: Phase, now: u64) {
        (self.phase, self.phase_began_ms, self.contested) = (phase, now, None);
    }

    /// Touches are judged by when they happened, not by the order in which they are heard.
    pub fn buzz(&mut self, player: Player, touched_ms: u64, now: u64) {
        let is_awake_since = |shown_ms: u64| touched_ms >= shown_ms.saturating_add(self.delay_ms(player));
        match (self.phase, self.contested) {
            (Phase::Open(_), _) if is_awake_since(self.phase_began_ms) => {
                let contest = Contest { touched_ms, shown_ms: self.phase_began_ms };
                self.enter(Phase::Buzzed(player), now);
                self.contested = Some(contest);
            }
            (Phase::Buzzed(first), Some(contest)) if first != player && is_awake_since(contest.shown_ms) => {
                self.contested = None;
                if touched_ms.abs_diff(contest.touched_ms) <= SAME_MOMENT_MS {
                    self.phase = Phase::Buzzed(self.break_tie());
                } else if touched_ms < contest.touched_ms {
                    self.phase = Phase::Buzzed(player);
                }
            }
            _ => {}
        }
    }

    /// For the player who is behind, or else by turns.
    fn break_tie(&mut self) -> Player {
        self.was_tie = true;
        let is_behind =
            |player: &Player| self.points[*player as usize] < self.points[player.other() as usize];
        Player::BOTH.into_iter().find(is_behind).unwrap_or_else(|| {
            self.favoured = self.favoured.other();
            self.favoured.other()
        })
    }

    /// Skipping takes both players. A second press takes the offer back.
    pub fn offer_to_skip(&mut self, player: Player, now: u64) {
        match self.phase {
            Phase::Open(None) => self.phase = Phase::Open(Some(player)),
            Phase::Open(Some(offerer)) if offerer == player => self.phase = Phase::Open(None),
            _ => self.skip(now),
        }
    }

    pub fn skip(&mut self, now: u64) {
        if let Phase::Open(_) = self.phase {
            self.enter(Phase::Over(None), now);
        }
    }

    /// Returns whether the move was made. A last card that is not the target is a miss.
    pub fn play(&mut self, step: Move, now: u64) -> Result<bool, Text> {
        let Some(builder) = self.phase.builder() else { return Ok(false) };
        self.hand.play(step)?;
        self.contested = None;
        if self.hand.is_won() {
            self.points[builder as usize] = self.points[builder as usize].saturating_add(1);
            self.enter(Phase::Over(Some(builder)), now);
        } else if self.hand.position().is_lost() {
            self.miss(now);
        }
        Ok(true)
    }

    pub fn undo(&mut self) {
        if self.phase.builder().is_some() {
            self.hand.undo();
        }
    }

    fn miss(&mut self, now: u64) {
        self.hand = Playthrough::new(self.hand.start().clone());
        match self.phase {
            Phase::Buzzed(player) => self.enter(Phase::PassedOver(player.other()), now),
            _ => self.enter(Phase::Over(None), now),
        }
    }

    pub fn next_hand(&mut self, now: u64) {
        if let Phase::Over(_) = self.phase {
            self.waiting.insert(0, self.hand.start().clone());
            if let Some(next) = self.waiting.pop() {
                self.hand = Playthrough::new(next);
            }
            self.was_tie = false;
            self.enter(Phase::Countdown, now);
        }
    }
}

impl Playable for Duel {
    fn progress(&self) -> Progress {
        if self.winner().is_some() { Progress::Finished } else { Progress::Unfinished }
    }

    fn move_count(&self) -> usize {
        self.points.iter().map(|&points| usize::from(points)).sum()
    }
}

impl Saved for Duel {
    fn write(&self, save: &mut Writer) {
        self.hand.write(save);
        save.field("waiting", &joined(self.waiting.iter().map(Position::write_setup), " "));
        save.field("seconds", &self.terms.seconds_to_build);
        save.field("delays", &joined(self.terms.delays, " "));
        save.field("points", &joined(self.points, " "));
        save.field("phase", &self.phase.written());
        save.field("since", &self.phase_began_ms);
        save.field("favoured", &self.favoured.number());
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let pair = |text: &str| {
            let (first, second) = text.split_once(' ')?;
            Some([first.parse().ok()?, second.parse().ok()?])
        };
        Ok(Self {
            terms: Terms { seconds_to_build: save.parse("seconds")?, delays: save.with("delays", pair)? },
            points: save.with("points", pair)?,
            hand: Playthrough::read(save)?,
            waiting: save.with("waiting", Position::read_setups)?,
            phase: save.with("phase", Phase::parse)?,
            phase_began_ms: save.parse("since")?,
            favoured: save.with("favoured", Player::parse)?,
            contested: None,
            was_tie: false,
        })
    }
}

#[cfg(test)]
mod tests {
    use Player::{First, Second};

    use super::*;
    use crate::games::twenty_four::solve::tests::hand;
    use crate::puzzle::PageEvent;
    use crate::saves::testing::Phone;

    fn begun(phone: &Phone, delays: [u8; 2]) -> OpenGame<Duel> {
        let hands = ["4 6", "3 8"].map(|cards| hand(cards, 24)).into();
        begin(&phone.tab(), Terms { delays, ..Terms::USUAL }, hands, Limits::NONE).unwrap()
    }

    /// A duel whose hand is shown at 2,000 ms.
    fn open_duel(delays: [u8; 2]) -> Duel {
        let mut duel = begun(&Phone::new(1), delays).attempt().game.clone();
        duel.keep_time(COUNTDOWN_MS);
        duel
    }

    fn wait(phone: &Phone, duel: &mut OpenGame<Duel>, seconds: u64) -> Phase {
        for _ in 0..seconds {
            phone.wait(1000);
            duel.notice(PageEvent::Tick);
            change(duel, |_, _| {});
        }
        duel.attempt().game.phase
    }

    fn play(duel: &mut OpenGame<Duel>, step: &str) -> Phase {
        change(duel, |duel, now| duel.play(Position::read_move(step).unwrap(), now).unwrap());
        duel.attempt().game.phase
    }

    fn buzz(duel: &mut OpenGame<Duel>, player: Player) {
        change(duel, |duel, now| duel.buzz(player, now, now));
    }

    #[test]
    fn a_miss_passes_the_hand_over_and_two_leave_it_to_the_notebook() {
        let phone = Phone::new(1);
        let mut duel = begun(&phone, [0; 2]);
        buzz(&mut duel, First);
        assert_eq!(
            (wait(&phone, &mut duel, 2), play(&mut duel, "a*b")),
            (Phase::Open(None), Phase::Open(None))
        );
        buzz(&mut duel, Second);
        assert_eq!(play(&mut duel, "a+b"), Phase::PassedOver(First));
        assert!(!duel.attempt().game.hand.is_started());
        assert_eq!(
            [19, 1].map(|seconds| wait(&phone, &mut duel, seconds)),
            [Phase::PassedOver(First), Phase::Over(None)]
        );
        assert_eq!((duel.attempt().game.points, Notebook::of(&phone.tab()).missed().len()), ([0, 0], 1));
    }

    #[test]
    fn the_first_to_five_wins_across_reloads() {
        let phone = Phone::new(1);
        let mut duel = begun(&phone, [0; 2]);
        for player in [First, Second, First, First, First, Second, First] {
            change(&mut duel, Duel::next_hand);
            wait(&phone, &mut duel, 2);
            buzz(&mut duel, player);
            wait(&phone, &mut duel, 4);
            phone.wait(60_000);
            duel = OpenGame::resume_current(&phone.tab(), Position::SLUG, &ORIGIN).unwrap();
            assert_eq!(duel.attempt().game.ms_left(duel.attempt().elapsed_ms), Some(6000));
            assert_eq!(play(&mut duel, "a*b"), Phase::Over(Some(player)));
        }
        let attempt = duel.attempt();
        assert_eq!(
            (attempt.game.points, attempt.game.winner(), attempt.is_finished()),
            ([5, 2], Some(First), true)
        );
    }

    #[test]
    fn the_stronger_players_buzzer_wakes_later() {
        let mut duel = open_duel([3, 0]);
        duel.buzz(First, 4999, 4999);
        assert_eq!((duel.phase, duel.ms_asleep(First, 4000)), (Phase::Open(None), 1000));
        duel.buzz(Second, 4990, 5010);
        duel.buzz(First, 4995, 5010);
        assert_eq!(duel.phase, Phase::Buzzed(Second));
    }

    #[test]
    fn the_order_in_which_touches_are_heard_decides_nothing() {
        let judged = |points, touches: [(Player, u64); 2]| {
            let mut duel = Duel { points, ..open_duel([0; 2]) };
            touches.into_iter().for_each(|(player, touched_ms)| duel.buzz(player, touched_ms, 3100));
            duel.phase.builder()
        };
        for (points, second_ms, builder) in
            [([0, 0], 3026, First), ([0, 0], 2974, Second), ([1, 0], 3020, Second), ([0, 1], 2980, First)]
        {
            assert_eq!(judged(points, [(First, 3000), (Second, second_ms)]), Some(builder));
            assert_eq!(judged(points, [(Second, second_ms), (First, 3000)]), Some(builder));
        }
        let mut level = open_duel([0; 2]);
        assert_eq!(level.break_tie().other(), level.break_tie());
    }

    #[test]
    fn skipping_takes_both_players() {
        let mut duel = open_duel([0; 2]);
        let phases =
            [First, First, Second, First].map(|player| (duel.offer_to_skip(player, 3000), duel.phase).1);
        assert_eq!(
            phases,
            [Phase::Open(Some(First)), Phase::Open(None), Phase::Open(Some(Second)), Phase::Over(None)]
        );
    }
}
