//! A fixed list of hands, with hints and without a limit of time: of the course, missed before, or from a friend.

use super::challenge::{Challenge, Score};
use super::{Ending, InSeries, Series};
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::learn::course::{self, Stage};
use crate::games::twenty_four::play::rules::Position;
use crate::language::Text;
use crate::link::Link;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::{Attempt, OpenGame, Origin, Playable, Progress, Puzzle, SavedGame, library};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

pub const ORIGIN: Origin = Origin::series("round");

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Course(&'static Stage),
    Missed,
    /// With the friend's score.
    Challenge(Score),
}

impl Purpose {
    pub fn name(&self) -> Text {
        match self {
            Self::Course(stage) => stage.idea.name(),
            Self::Missed => crate::games::twenty_four::text::MISSED_HANDS,
            Self::Challenge(_) => Text::new("Challenge", "好友挑战"),
        }
    }

    fn written(&self) -> String {
        match self {
            Self::Course(stage) => format!("course:{}", stage.slug),
            Self::Missed => "missed:".to_owned(),
            Self::Challenge(score) => format!("challenge:{}", score.written()),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':')? {
            ("course", slug) => Stage::from_slug(slug).map(Self::Course),
            ("missed", _) => Some(Self::Missed),
            ("challenge", score) => Score::parse(score).map(Self::Challenge),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Round {
    pub purpose: Purpose,
    pub series: Series,
}

impl Round {
    pub fn stars(&self) -> usize {
        let score = Score::of(&self.series);
        let unaided = score.count(Ending::Unaided);
        course::stars(unaided, unaided + score.count(Ending::Hinted))
    }
}

/// Any round that is under way stays among the unfinished games. `None` without hands.
pub fn begin(device: &Device, purpose: Purpose, hands: Vec<Hand>, limits: Limits) -> Option<OpenGame<Round>> {
    let round = Round { purpose, series: Series::of(hands, limits)? };
    let attempt = Attempt::new(device.new_id(), &ORIGIN.level(""), "", round);
    Some(OpenGame::begin(device, Position::SLUG, ORIGIN, attempt))
}

/// A round of the course that was left half-way.
pub struct UnderWay {
    pub stage: &'static Stage,
    pub hands_done: usize,
    pub link: Link,
}

/// The latest first.
pub fn under_way(device: &Device) -> Vec<UnderWay> {
    let mut rounds = library::saved_games(device, &ORIGIN.key(Position::SLUG, ""));
    rounds.retain(SavedGame::is_unfinished);
    library::sort_latest_first(&mut rounds);
    let with_stage = |saved: SavedGame| {
        let round = device.peek::<Attempt<Round>>(&saved.key)?.game;
        let Purpose::Course(stage) = round.purpose else { return None };
        Some(UnderWay { stage, hands_done: round.series.done.len(), link: saved.link() })
    };
    rounds.into_iter().filter_map(with_stage).collect()
}

/// The link to the round in which this challenge was taken up, if that is still kept. A reply leads its sender back there too.
pub fn taken_up(device: &Device, challenge: &Challenge) -> Option<Link> {
    let is_it = |Attempt { game, .. }: Attempt<Round>| {
        let first = challenge.answers.as_ref().unwrap_or(&challenge.score);
        game.purpose == Purpose::Challenge(first.clone())
            && game.series.hands() == challenge.hands
            && (challenge.answers.is_none() || Score::of(&game.series) == challenge.score)
    };
    let rounds = library::saved_games(device, &ORIGIN.key(Position::SLUG, ""));
    rounds.iter().find(|saved| device.peek(&saved.key).is_some_and(is_it)).map(SavedGame::link)
}

impl InSeries for Round {
    fn series(&self) -> &Series {
        &self.series
    }

    fn series_mut(&mut self) -> &mut Series {
        &mut self.series
    }

    fn settle(Attempt { game: round, help, .. }: &mut Attempt<Self>, _: &[Ending], device: &Device) {
        // A look at the present hand in the solver is a hint for that hand alone.
        round.series.is_hinted |= std::mem::take(&mut help.has_looked);
        let hand = &round.series.hand;
        round.series.is_hinted |= !hand.is_started() && hand.start().was_solution_shown(device);
        if let (Purpose::Course(stage), true) = (&round.purpose, round.series.has_run_out) {
            CourseProgress::change(device, course::KEY, |progress| progress.reach(stage.slug, round.stars()));
        }
    }
}

impl Playable for Round {
    fn progress(&self) -> Progress {
        match &self.series {
            Series { has_run_out: true, .. } => Progress::Finished,
            Series { done, hand, .. } if done.is_empty() && !hand.is_started() => Progress::Untouched,
            _ => Progress::Unfinished,
        }
    }

    fn move_count(&self) -> usize {
        self.series.done.len()
    }

    fn score(&self) -> Option<u32> {
        Some(Score::of(&self.series).count(Ending::Unaided) as u32)
    }
}

impl Saved for Round {
    fn write(&self, save: &mut Writer) {
        save.field("purpose", &self.purpose.written());
        self.series.write(save);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { purpose: save.with("purpose", Purpose::parse)?, series: Series::read(save)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty_four::learn::course::STAGES;
    use crate::games::twenty_four::learn::notebook::Notebook;
    use crate::games::twenty_four::series::change;
    use crate::games::twenty_four::solve::tests::hand;
    use crate::puzzle::{Playthrough, look};
    use crate::saves::testing::Phone;

    /// Ten hands, each won by adding its two cards.
    fn hands() -> Vec<Hand> {
        (1..=10).map(|card| hand(&format!("{card} {}", 24 - card), 24)).collect()
    }

    fn play(phone: &Phone, endings: &str) -> Attempt<Round> {
        for letter in endings.chars() {
            // As after a reload.
            let mut round = OpenGame::<Round>::resume_current(&phone.tab(), Position::SLUG, &ORIGIN).unwrap();
            phone.wait(1500);
            change(&mut round, |series| {
                series.is_hinted |= letter == 'h';
                if letter == 's' {
                    series.skip()
                } else {
                    series.play(Position::read_move("a+b").unwrap()).unwrap()
                }
            });
        }
        OpenGame::resume_current(&phone.tab(), Position::SLUG, &ORIGIN).unwrap().attempt().clone()
    }

    #[test]
    fn a_round_ends_with_stars_and_its_missed_hands_and_a_worse_one_takes_none_away() {
        let phone = Phone::new(1);
        let stars = || phone.tab().load::<CourseProgress>(course::KEY).unwrap_or_default().done("sums");
        begin(&phone.tab(), Purpose::Course(&STAGES[0]), hands(), Limits::WHOLE);
        assert_eq!((play(&phone, "whwwswwww").is_finished(), stars()), (false, 0));
        let round = play(&phone, "w");
        assert_eq!((round.is_finished(), stars()), (true, 2));
        assert_eq!(round.game.series.missed(), [hand("2 22", 24), hand("5 19", 24)]);
        assert_eq!(Notebook::of(&phone.tab()).to_practise(10).unwrap().0, round.game.series.missed());

        begin(&phone.tab(), Purpose::Course(&STAGES[0]), hands(), Limits::WHOLE);
        assert_eq!((play(&phone, "swsswsssss").game.stars(), stars()), (0, 2));
        assert_eq!(Notebook::of(&phone.tab()).missed().len(), 8);
    }

    #[test]
    fn a_friend_plays_the_same_hands_and_the_link_leads_back_into_them() {
        let (sender, friend) = (Phone::new(1), Phone::new(2));
        begin(&sender.tab(), Purpose::Missed, hands(), Limits::NONE);
        let link = Challenge::of(&play(&sender, "wwwwwwwwws").game.series).unwrap().link();
        let challenge = Challenge::from_link(&link).unwrap();
        assert_eq!((challenge.score.written().as_str(), &challenge.hands), ("wwwwwwwwws-15", &hands()));
        assert_eq!(taken_up(&friend.tab(), &challenge), None);
        begin(&friend.tab(), Purpose::Challenge(challenge.score.clone()), hands(), challenge.limits);
        play(&friend, "www");
        begin(&friend.tab(), Purpose::Missed, hands(), Limits::NONE);
        let key = library::key_in(&taken_up(&friend.tab(), &challenge).unwrap(), Position::SLUG);
        OpenGame::<Round>::resume_series(&friend.tab(), Position::SLUG, &ORIGIN, key).unwrap();
        assert!(Score::of(&play(&friend, "wwwwwww").game.series).against(&challenge.score).is_gt());
    }

    #[test]
    fn a_round_stays_under_way_when_another_is_begun() {
        let phone = Phone::new(1);
        for (stage, endings) in course::STAGES.iter().zip(["wwwwww", "wwwwwwwwww", "ww", ""]) {
            begin(&phone.tab(), Purpose::Course(stage), hands(), Limits::NONE);
            play(&phone, endings);
        }
        let rounds = under_way(&phone.tab());
        let rounds = Vec::from_iter(rounds.iter().map(|round| (round.stage.number(), round.hands_done)));
        assert_eq!(rounds, [(3, 2), (1, 6)]);
    }

    #[test]
    fn a_look_in_the_solver_is_a_hint_for_one_hand() {
        let phone = Phone::new(1);
        begin(&phone.tab(), Purpose::Missed, hands(), Limits::NONE);
        look::count(&phone.tab(), &|game: &Playthrough<Position>| game.start().hand().cards() == [1, 23]);
        assert_eq!(play(&phone, "ww").game.series.endings(), [Ending::Hinted, Ending::Unaided]);
    }
}
