//! Whose turn it is, what lies before each seat, and who has gone out. The table suggests a turn and never enforces one.

use super::event::Event;
use super::preset::{Flow, Preset};
use super::round::Round;
use super::setup::Setup;
use crate::cards::face::Face;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turns {
    preset: Preset,
    /// `None` where only the players know: before the kitty is taken, and after a trick.
    pub next: Option<usize>,
    /// What each seat did last in this trick. A pass has no cards.
    latest: Vec<Option<Vec<Face>>>,
    /// The play to beat, or the lead of a trick.
    standing: Option<(usize, Vec<Face>)>,
    cards_left: Vec<usize>,
    /// In the order of going out.
    pub out: Vec<usize>,
    pub has_begun: bool,
    /// The seats that have passed since the standing play.
    passed: Vec<usize>,
    /// Whether some of Hold'em's board is still to be dealt.
    awaits_street: bool,
}

impl Turns {
    pub fn of(round: &Round) -> Self {
        let (setup, layout) = (round.setup(), round.setup().layout());
        let waits_for_lead =
            layout.aside > 0 && setup.preset() != Preset::Custom || setup.preset() == Preset::Bridge;
        let after_blinds = (blinds(setup)[1] + 1) % layout.seats;
        let first = if setup.preset() == Preset::Holdem { after_blinds } else { setup.first() };
        let mut turns = Self {
            preset: setup.preset(),
            next: (!waits_for_lead).then_some(first),
            latest: vec![None; layout.seats],
            standing: None,
            cards_left: vec![layout.each; layout.seats],
            out: Vec::new(),
            has_begun: false,
            passed: Vec::new(),
            awaits_street: round.allows(&Event::Street),
        };
        let mut receivers = Vec::new();
        for event in round.events() {
            match event {
                Event::Play(seat, cards) => turns.play(*seat, cards),
                Event::Pass(seat) => turns.pass(*seat),
                Event::HandOver { from, to, cards } => {
                    turns.hand_over(*from, *to, cards.len());
                    // Of two who pay tribute, the lead is theirs who pays the last deal's winner, who is dealt first.
                    let is_tribute =
                        setup.preset() == Preset::Guandan && !turns.has_begun && !receivers.contains(from);
                    if let Some(to) = to.filter(|_| is_tribute) {
                        if receivers.is_empty() || to == setup.first() {
                            turns.next = Some(*from);
                        }
                        receivers.push(to);
                    }
                }
                Event::Draw(seat) => turns.cards_left[*seat] += 1,
                Event::GiveAside(seat) => {
                    turns.cards_left[*seat] += layout.aside;
                    if !turns.has_begun {
                        turns.next = Some(*seat);
                    }
                }
                Event::Street => turns.begin_street(setup.first()),
                Event::TurnUpAside => {}
            }
        }
        turns.next = turns.next.filter(|_| !turns.is_over());
        turns
    }

    pub fn is_over(&self) -> bool {
        let is_out = |seat| self.out.contains(&seat);
        match self.preset.flow() {
            _ if self.preset == Preset::Guandan => self.out.iter().any(|&seat| is_out(partner(seat))),
            _ if self.preset.has_showdown() => self.is_showdown_over(),
            Flow::Tricks => self.out.len() == self.latest.len(),
            Flow::Climbing | Flow::Free => !self.out.is_empty(),
        }
    }

    /// All but one have folded, or all have shown or folded and the board is whole.
    fn is_showdown_over(&self) -> bool {
        let holding = self.latest.len() - self.out.len();
        if self.has_begun { holding == 0 && !self.awaits_street } else { holding <= 1 }
    }

    /// A seat that is not at this table holds none: the view of a larger one may ask once more before it goes.
    pub fn cards_held(&self, seat: usize) -> usize {
        self.cards_left.get(seat).copied().unwrap_or(0)
    }

    /// What the seat did last in this trick. A pass has no cards.
    pub fn latest_of(&self, seat: usize) -> Option<Vec<Face>> {
        self.latest.get(seat)?.clone()
    }

    /// Whether the seat's cards on the table no longer count, since another play has beaten them.
    pub fn is_beaten(&self, seat: usize) -> bool {
        let is_standing = self.standing.as_ref().is_some_and(|(player, _)| *player == seat);
        self.preset.flow() == Flow::Climbing && !is_standing
    }

    /// The plays of this trick after its lead, in their order.
    pub fn followers(&self) -> Vec<(usize, Vec<Face>)> {
        let is_trick = self.preset.flow() == Flow::Tricks;
        let Some((leader, _)) = self.standing.as_ref().filter(|_| is_trick) else { return Vec::new() };
        let seats = (1..self.latest.len()).map(|step| (leader + step) % self.latest.len());
        seats.filter_map(|seat| Some((seat, self.latest[seat].clone()?))).collect()
    }

    /// What this seat has to beat or follow. Its own play is neither.
    pub fn facing(&self, seat: usize) -> Option<&(usize, Vec<Face>)> {
        self.standing.as_ref().filter(|(player, _)| *player != seat)
    }

    pub fn may_pass(&self, seat: usize) -> bool {
        match self.preset.flow() {
            Flow::Climbing => self.facing(seat).is_some(),
            Flow::Tricks => false,
            Flow::Free => self.latest.len() > 1,
        }
    }

    /// The seats that still hold cards, round the table from the one after `seat`.
    fn after(&self, seat: usize) -> impl Iterator<Item = usize> {
        let seats = self.latest.len();
        (1..=seats).map(move |step| (seat + step) % seats).filter(|&other| self.cards_left[other] > 0)
    }

    /// The betting starts again, from the first seat after the dealer that is still in.
    fn begin_street(&mut self, first: usize) {
        self.latest.iter_mut().for_each(|latest| drop(latest.take_if(|cards| cards.is_empty())));
        let next = self.after(first + self.latest.len() - 1).next();
        self.next = next;
    }

    fn hand_over(&mut self, from: usize, to: Option<usize>, count: usize) {
        self.give_up(from, count);
        // A seat that folds no longer stays in.
        if self.preset.has_showdown() && self.cards_left[from] == 0 {
            self.latest[from] = None;
        }
        if let Some(to) = to {
            self.cards_left[to] += count;
            self.out.retain(|&seat| seat != to);
        }
        if self.next == Some(from) && self.cards_left[from] == 0 {
            let next = self.after(from).next();
            self.next = next;
        }
    }

    fn give_up(&mut self, seat: usize, count: usize) {
        self.cards_left[seat] -= count;
        if self.cards_left[seat] == 0 && !self.out.contains(&seat) {
            self.out.push(seat);
        }
    }

    fn play(&mut self, seat: usize, cards: &[Face]) {
        let is_trick = self.preset.flow() == Flow::Tricks;
        let is_lead = self.standing.is_none() || is_trick && self.latest[seat].is_some();
        if is_lead {
            self.latest.fill(None);
        }
        if is_lead || !is_trick {
            self.standing = Some((seat, cards.to_vec()));
        }
        self.latest[seat] = Some(cards.to_vec());
        self.has_begun = true;
        self.passed.clear();
        self.give_up(seat, cards.len());
        let next = self.after(seat).find(|&other| !is_trick || self.latest[other].is_none());
        self.next = next;
        if next.is_none() {
            self.standing = None;
        }
    }

    fn pass(&mut self, seat: usize) {
        self.latest[seat] = Some(Vec::new());
        self.passed.push(seat);
        let mut next = self.after(seat).next();
        if let Some((player, _)) = self.standing
            && self.preset.flow() == Flow::Climbing
            && self.after(player).all(|other| other == player || self.passed.contains(&other))
        {
            self.standing = None;
            next = self.leader_after(player);
        }
        self.next = next;
    }

    /// In Guandan, the lead of one who has gone out falls to their partner (接风).
    fn leader_after(&self, winner: usize) -> Option<usize> {
        let heir = (self.preset == Preset::Guandan).then(|| partner(winner));
        [winner].into_iter().chain(heir).chain(self.after(winner)).find(|&seat| self.cards_left[seat] > 0)
    }
}

/// Hold'em's small and big blind. The first card goes to the small one, unless there are just two: then that deals.
pub fn blinds(setup: &Setup) -> [usize; 2] {
    let (first, second) = (setup.first(), (setup.first() + 1) % setup.layout().seats);
    if setup.layout().seats == 2 { [second, first] } else { [first, second] }
}

/// Partners sit opposite each other at a table of four.
pub fn partner(seat: usize) -> usize {
    (seat + 2) % 4
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::dealer::table::round::tests::round;

    /// `1+2` is two cards from seat 1, `1+` all its cards, and `1-` a pass.
    pub fn act(round: &mut Round, actions: &str) -> Turns {
        for action in actions.split(' ') {
            let seat = action[..1].parse().unwrap();
            let left = round.holding(seat).left();
            assert!(round.apply(match &action[1..] {
                "-" => Event::Pass(seat),
                "+" => Event::Play(seat, left),
                count => Event::Play(seat, left[left.len() - count.parse::<usize>().unwrap()..].to_vec()),
            }));
        }
        Turns::of(round)
    }

    #[test]
    fn the_landlord_leads_and_two_passes_give_the_lead_back() {
        let mut round = round(Preset::Doudizhu, false);
        assert_eq!(Turns::of(&round).next, None);
        round.apply(Event::GiveAside(2));
        assert_eq!((Turns::of(&round).next, Turns::of(&round).may_pass(2)), (Some(2), false));
        let turns = act(&mut round, "2+1 0- 1+1 2-");
        assert_eq!((turns.next, turns.facing(0).map(|play| play.0)), (Some(0), Some(1)));
        let turns = act(&mut round, "0-");
        assert_eq!((turns.next, &turns.standing, &turns.latest[0]), (Some(1), &None, &Some(Vec::new())));
        let turns = act(&mut round, "1+");
        assert_eq!((turns.is_over(), turns.next, turns.cards_left), (true, None, vec![17, 0, 19]));
        assert_eq!(turns.latest[0], None);
    }

    #[test]
    fn in_guandan_the_payer_of_tribute_leads_and_a_partner_inherits_the_lead() {
        let mut round = round(Preset::Guandan, false);
        for (from, to) in [(3, 0), (0, 3)] {
            let cards = round.holding(from).left()[..1].to_vec();
            assert!(round.apply(Event::HandOver { from, to: Some(to), cards }));
        }
        assert_eq!(Turns::of(&round).next, Some(3));
        assert_eq!(act(&mut round, "3+ 0- 1-").next, Some(2));
        assert_eq!(act(&mut round, "2-").next, Some(1));
        let turns = act(&mut round, "1+1 2+");
        assert_eq!((turns.next, turns.is_over()), (Some(0), false));
        let turns = act(&mut round, "0- 1+");
        assert_eq!((turns.is_over(), turns.out), (true, vec![3, 2, 1]));
    }

    #[test]
    fn of_two_who_pay_tribute_the_one_who_pays_the_winner_leads() {
        for payments in [[(1, 2), (3, 0)], [(3, 0), (1, 2)]] {
            let mut round = round(Preset::Guandan, false);
            for (from, to) in payments {
                let cards = round.holding(from).left()[..1].to_vec();
                round.apply(Event::HandOver { from, to: Some(to), cards });
            }
            assert_eq!(Turns::of(&round).next, Some(3));
        }
    }

    #[test]
    fn a_showdown_waits_for_every_hand_unless_all_but_one_fold() {
        let after_folds = |seats: std::ops::Range<usize>| {
            let mut round = round(Preset::Zhajinhua, false);
            for from in seats {
                round.apply(Event::HandOver { from, to: None, cards: round.holding(from).left() });
            }
            round
        };
        assert!(Turns::of(&after_folds(0..3)).is_over());
        let mut round = after_folds(0..2);
        assert_eq!(Turns::of(&round).next, Some(2));
        assert_eq!(act(&mut round, "2+").next, Some(3));
        assert!(act(&mut round, "3+").is_over());
    }

    #[test]
    fn a_fold_takes_back_the_word_to_stay_in() {
        let mut round = round(Preset::Zhajinhua, false);
        assert_eq!(act(&mut round, "0- 1- 2- 3-").latest_of(0), Some(Vec::new()));
        round.apply(Event::HandOver { from: 0, to: None, cards: round.holding(0).left() });
        assert_eq!(Turns::of(&round).latest_of(0), None);
    }

    #[test]
    fn holdem_starts_after_the_big_blind_and_each_street_from_the_small_one() {
        let mut round = round(Preset::Holdem, false);
        assert_eq!(Turns::of(&round).next, Some(2));
        act(&mut round, "2- 3-");
        round.apply(Event::Street);
        assert_eq!((Turns::of(&round).next, Turns::of(&round).latest_of(2)), (Some(0), None));
        round.apply(Event::HandOver { from: 0, to: None, cards: round.holding(0).left() });
        act(&mut round, "1- 2-");
        round.apply(Event::Street);
        assert_eq!(Turns::of(&round).next, Some(1));
    }

    #[test]
    fn hands_that_are_shown_early_wait_for_the_board() {
        let mut round = round(Preset::Holdem, false);
        let turns = act(&mut round, "0+ 1+ 2+ 3+ 4+ 5+");
        assert_eq!((turns.is_over(), turns.next), (false, None));
        while round.apply(Event::Street) {}
        assert!(Turns::of(&round).is_over());
    }

    #[test]
    fn a_trick_goes_round_once_and_keeps_its_lead_in_view() {
        let mut round = round(Preset::Bridge, false);
        let turns = act(&mut round, "2+1 3+1 0+1");
        assert_eq!(
            (turns.next, turns.facing(1).map(|play| play.0), turns.may_pass(1)),
            (Some(1), Some(2), false)
        );
        assert_eq!(Vec::from_iter(turns.followers().iter().map(|play| play.0)), [3, 0]);
        assert!(!turns.is_beaten(3));
        assert_eq!(act(&mut round, "1+1").next, None);
        assert_eq!(act(&mut round, "0+1").latest.iter().flatten().count(), 1);
    }
}
