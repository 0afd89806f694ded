//! The three networks of a player, and what each of them answers.

use std::sync::LazyLock;

use super::inputs::{self, Inputs};
use super::network::{Network, Row, Sums, WIDE, chance};
use crate::cards::landlord::Rank;
use crate::games::landlord::rules::{Play, Position, Role, View};

/// For each rank, the guesser speaks of one to four cards.
pub const GUESSES: usize = 4 * Rank::COUNT;
/// What a point of the stake counts for, beside a win that counts 1 and a loss that counts −1.
/// So a sure bomb is worth giving up two points of the chance to win, and no more.
const WEIGHT_OF_POINTS: f32 = 0.04;
/// Rare deals of many bombs would drown what is learned from the rest.
const HIGHEST_STAKE: f32 = 6.0;

#[derive(Clone)]
pub struct Mind {
    /// Scores one play, from one seat's view.
    pub policy: Network<1>,
    /// Sees all three hands, and gives a [`Prospect`].
    pub critic: Network<2>,
    /// Tells, from one seat's view, how the unseen cards are likely to lie.
    pub guesser: Network<GUESSES>,
}

/// How a deal is expected to end for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    pub chance: f32,
    /// The points won or lost, with the stake as it stands counted as 1.
    pub points: f32,
}

impl Prospect {
    /// For the landlord, in a deal that is over.
    pub fn certain(has_won: bool) -> Self {
        Self { chance: f32::from(u8::from(has_won)), points: if has_won { 1.0 } else { -1.0 } }
    }

    /// The critic's second output is what doublings will add to the points.
    pub fn of_critic(&Row([odds, bonus]): &Row<2>) -> Self {
        Self { chance: chance(odds), points: 2.0 * chance(odds) - 1.0 + bonus }
    }

    /// As seen from before so many doublings.
    pub fn doubled(self, doublings: u8) -> Self {
        let points = self.points * f32::from(1_u16 << doublings);
        Self { points: points.clamp(-HIGHEST_STAKE, HIGHEST_STAKE), ..self }
    }

    /// The landlord's prospect, as this role has it.
    pub fn for_role(self, role: Role) -> Self {
        if role.is_landlord() { self } else { Self { chance: 1.0 - self.chance, points: -self.points } }
    }

    /// So far on the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |own: f32, other: f32| own + (other - own) * share;
        Self { chance: mix(self.chance, other.chance), points: mix(self.points, other.points) }
    }

    /// What a player maximises: the win above all, and the points between like chances.
    pub fn worth(self) -> f32 {
        2.0 * self.chance - 1.0 + WEIGHT_OF_POINTS * self.points
    }
}

/// The policy at one turn. What all plays share is summed once.
pub struct Turn<'a> {
    policy: &'a Network<1>,
    view: &'a View,
    pub shared: Inputs,
    begun: Row<WIDE>,
}

impl Turn<'_> {
    pub fn inputs(&self, play: Play) -> Inputs {
        inputs::of_play(self.view, self.view.unseen(), play, self.shared.next)
    }

    pub fn sums(&self, inputs: &Inputs) -> Sums<1> {
        self.policy.go_on(&self.begun, inputs, self.view.role)
    }

    /// On the scale of [`Prospect::worth`]. The differences between plays mean more than the figure itself.
    pub fn score(&self, play: Play) -> f32 {
        self.sums(&self.inputs(play)).outputs.0[0]
    }
}

impl Mind {
    /// The player that comes with the app.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Mind> = LazyLock::new(|| {
            Mind::read(include_bytes!("weights.bin")).expect("a test reads these very weights")
        });
        &TRAINED
    }

    /// `None` if the bytes are not those of a player with these inputs.
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        let mind = Self {
            policy: Network::read(&mut bytes, inputs::OF_POLICY)?,
            critic: Network::read(&mut bytes, inputs::OF_CRITIC)?,
            guesser: Network::read(&mut bytes, inputs::OF_GUESSER)?,
        };
        bytes.is_empty().then_some(mind)
    }

    pub fn turn<'a>(&'a self, view: &'a View) -> Turn<'a> {
        let shared = inputs::of_view(view);
        Turn { policy: &self.policy, view, begun: self.policy.begin(&shared), shared }
    }

    /// The legal plays with their scores, the best first.
    pub fn ranked(&self, view: &View) -> Vec<(Play, f32)> {
        let turn = self.turn(view);
        let mut ranked = Vec::from_iter(view.legal_plays().into_iter().map(|play| (play, turn.score(play))));
        ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        ranked
    }

    /// The play that the policy likes best, without any search.
    pub fn at_a_glance(&self, view: &View) -> Play {
        let plays = view.legal_plays();
        if let Some(play) = obvious(view, &plays) {
            return play;
        }
        let turn = self.turn(view);
        let scored = plays.into_iter().map(|play| (play, turn.score(play)));
        scored.max_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(Play::PASS, |(play, _)| play)
    }

    /// For the landlord.
    pub fn prospect(&self, position: &Position) -> Prospect {
        match position.table.winner() {
            Some(winner) => Prospect::certain(winner.is_landlord()),
            None => Prospect::of_critic(
                &self.critic.apply(&inputs::of_position(position), position.table.turn).outputs,
            ),
        }
    }
}

/// The only one of the legal plays, or one that goes out.
pub fn obvious(view: &View, plays: &[Play]) -> Option<Play> {
    plays.iter().copied().find(|play| plays.len() == 1 || play.cards == view.hand)
}
