//! The play of the cards: what everybody can see, what one seat can, and all three hands.

use serde::{Deserialize, Serialize};

use super::bidding::Bid;
use super::plays::{self, Play};
use crate::cards::landlord::{Combination, Kickers, Rank, Ranks, Stake, is_spring};

pub const KITTY_SIZE: usize = 3;
/// Without the kitty.
pub const HAND_SIZE: usize = 17;

/// In the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Landlord,
    /// Plays after the landlord (地主下家).
    FirstFarmer,
    /// Plays before the landlord (地主上家).
    SecondFarmer,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Landlord, Self::FirstFarmer, Self::SecondFarmer];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % 3]
    }

    pub fn previous(self) -> Self {
        self.next().next()
    }

    pub fn is_landlord(self) -> bool {
        self == Self::Landlord
    }

    pub fn is_against(self, other: Self) -> bool {
        self.is_landlord() != other.is_landlord()
    }

    pub fn opponents(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |role| role.is_against(self))
    }
}

/// What one player has shown to the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    /// `None` without bidding, and for a seat that the bidding did not reach.
    pub bid: Option<Bid>,
    pub cards_left: u8,
    pub played: Ranks,
    /// Passes are not counted.
    pub plays: u8,
    /// The lowest single, pair and three of the other side that this player let pass.
    pub passed_on: [Option<Rank>; 3],
    pub last_lead: Option<Combination>,
}

/// What everybody can see, and remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub turn: Role,
    /// The play to beat, and who made it. `None` if the seat in turn leads.
    pub last: Option<(Role, Combination)>,
    pub kitty: Ranks,
    /// With the rocket.
    pub bombs: u8,
    shown: [Shown; 3],
}

impl Table {
    /// Before the landlord's first play. `bids` are by role.
    pub fn new(kitty: Ranks, bids: [Option<Bid>; 3]) -> Self {
        let mut shown = bids.map(|bid| Shown { bid, cards_left: HAND_SIZE as u8, ..Shown::default() });
        shown[0].cards_left += KITTY_SIZE as u8;
        Self { turn: Role::Landlord, last: None, kitty, bombs: 0, shown }
    }

    pub fn of(&self, role: Role) -> &Shown {
        &self.shown[role.index()]
    }

    pub fn to_beat(self) -> Option<Combination> {
        self.last.map(|(_, combination)| combination)
    }

    pub fn played(&self) -> Ranks {
        self.shown.iter().fold(Ranks::NONE, |all, shown| all + shown.played)
    }

    /// The cards of the kitty that the landlord must still hold.
    pub fn kitty_left(&self) -> Ranks {
        self.kitty.less(self.of(Role::Landlord).played)
    }

    /// Who has played their last card.
    pub fn winner(&self) -> Option<Role> {
        self.last.map(|(role, _)| role).filter(|&role| self.of(role).cards_left == 0)
    }

    /// As it stands. Without bidding, the bid is 1.
    pub fn stake(&self) -> Stake {
        let [landlord, first, second] = self.shown.map(|shown| usize::from(shown.plays));
        Stake {
            bid: self.of(Role::Landlord).bid.map_or(1, Bid::points),
            bombs: self.bombs.into(),
            is_spring: self
                .winner()
                .is_some_and(|winner| is_spring(winner.is_landlord(), landlord, first + second)),
        }
    }

    /// The play must be a legal one of the seat in turn.
    pub fn put(&mut self, play: Play) {
        let (role, shown) = (self.turn, &mut self.shown[self.turn.index()]);
        self.turn = role.next();
        let Some(combination) = play.combination else {
            if let Some((player, Combination::Run { width: width @ ..=3, length: 1, kickers, top })) =
                self.last
                && player.is_against(role)
                && kickers != Kickers::Pairs
            {
                let lowest = &mut shown.passed_on[usize::from(width) - 1];
                *lowest = Some(lowest.map_or(top, |lowest| lowest.min(top)));
            }
            self.last.take_if(|(player, _)| *player == role.next());
            return;
        };
        if self.last.is_none() {
            shown.last_lead = Some(combination);
        }
        shown.cards_left -= play.cards.len() as u8;
        shown.played += play.cards;
        shown.plays += 1;
        self.bombs += u8::from(combination.is_bomb());
        self.last = Some((role, combination));
    }
}

/// All that one seat may know while the cards are played. A computer player gets this, and so cannot see a hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub role: Role,
    pub hand: Ranks,
    pub table: Table,
}

impl View {
    /// The cards of the other two hands together.
    pub fn unseen(&self) -> Ranks {
        Ranks::DECK - self.hand - self.table.played()
    }

    /// Empty unless it is this seat's turn.
    pub fn legal_plays(&self) -> Vec<Play> {
        if self.table.turn != self.role || self.table.winner().is_some() {
            return Vec::new();
        }
        plays::legal_plays(self.hand, self.table.to_beat())
    }
}

/// A deal in play with all its hands, whether the real one or a player's guess at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// By role.
    pub hands: [Ranks; 3],
    pub table: Table,
}

impl Position {
    pub fn hand(&self, role: Role) -> Ranks {
        self.hands[role.index()]
    }

    pub fn view(&self, role: Role) -> View {
        View { role, hand: self.hand(role), table: self.table }
    }

    /// The view of the seat in turn.
    pub fn view_in_turn(&self) -> View {
        self.view(self.table.turn)
    }

    /// The play must be a legal one of the seat in turn.
    pub fn put(&mut self, play: Play) {
        self.hands[self.table.turn.index()] -= play.cards;
        self.table.put(play);
    }

    /// After the play, and after the passes of those who cannot beat it. So a seat has a choice, or the deal is over.
    pub fn at_next_choice(mut self, play: Play) -> Self {
        self.put(play);
        while self.table.winner().is_none()
            && self
                .table
                .to_beat()
                .is_some_and(|to_beat| !plays::can_beat(self.hand(self.table.turn), to_beat))
        {
            self.put(Play::PASS);
        }
        self
    }
}
