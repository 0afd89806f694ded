//! The commitment to a deal, and the order that follows from it. `docs/sealed-deals.md` fixes every byte.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::cards::face::Face;
use crate::games::dealer::table::setup::{Dealt, Setup};
use crate::language::joined;
use crate::random;

pub const MOST_CUTS: usize = 20;
/// In characters.
pub const LONGEST_CUT: usize = 100;

pub type Hash = [u8; 32];
/// The first 128 bits of a hash, as people and links carry it.
pub type Short = [u8; 16];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sealed {
    pub setup: Setup,
    pub number: u32,
    pub previous: Option<Hash>,
    pub secret: Hash,
    pub cuts: Vec<String>,
}

/// Each field has its length before it, so no two lists of fields run together alike.
fn hash(fields: &[&[u8]], texts: &[String]) -> Hash {
    let mut hasher = Sha256::new();
    for field in fields.iter().copied().chain(texts.iter().map(String::as_bytes)) {
        hasher.update((field.len() as u32).to_be_bytes());
        hasher.update(field);
    }
    hasher.finalize().into()
}

impl Sealed {
    pub fn new(setup: Setup, number: u32, previous: Option<Hash>, rng: &mut impl Rng) -> Self {
        let mut secret = [0; 32];
        rng.fill_bytes(&mut secret);
        Self { setup, number, previous, secret, cuts: Vec::new() }
    }

    pub fn seal(&self) -> Hash {
        let (setup, number, previous) = (
            self.setup.written(),
            self.number.to_string(),
            self.previous.as_ref().map_or(&[][..], |seal| seal),
        );
        hash(
            &[b"puzzlebox seal 1", &self.secret, setup.as_bytes(), number.as_bytes(), previous],
            self.setup.names(),
        )
    }

    pub fn code(&self) -> Hash {
        hash(&[b"puzzlebox code 1", &self.seal()], &self.cuts)
    }

    /// For each place but the last, the place that it is swapped with.
    pub fn swaps(&self) -> Vec<usize> {
        let mut stream = ChaCha20Rng::from_seed(hash(&[b"puzzlebox key 1", &self.secret], &self.cuts));
        random::swaps(&mut stream, self.setup.deck().len()).collect()
    }

    pub fn order(&self) -> Vec<Face> {
        after_swaps(self.setup.deck(), &self.swaps())
    }

    pub fn dealt(&self) -> Dealt {
        self.setup.deal(&self.order())
    }
}

pub fn after_swaps(mut deck: Vec<Face>, swaps: &[usize]) -> Vec<Face> {
    swaps.iter().enumerate().for_each(|(place, &other)| deck.swap(place, other));
    deck
}

pub fn short(hash: Hash) -> Short {
    std::array::from_fn(|index| hash[index])
}

pub fn hex(bytes: &[u8]) -> String {
    joined(bytes.iter().map(|byte| format!("{byte:02x}")), "")
}

/// In groups of four digits, to be read aloud or noted.
pub fn spaced(bytes: &[u8]) -> String {
    joined(bytes.chunks(2).map(hex), " ")
}

/// Spaces and hyphens are passed over.
pub fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    let digits: Vec<u32> = text
        .chars()
        .filter(|&c| !c.is_whitespace() && c != '-')
        .map(|digit| digit.to_digit(16))
        .collect::<Option<_>>()?;
    (digits.len() == 2 * N)
        .then(|| std::array::from_fn(|index| (digits[2 * index] * 16 + digits[2 * index + 1]) as u8))
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::dealer::table::preset::Preset;

    pub fn example() -> Sealed {
        let setup = Setup::new(
            Preset::Doudizhu,
            Preset::Doudizhu.layout(),
            vec!["甲".into(), "<b>&=+,%\n🃏".into()],
            2,
        )
        .unwrap();
        Sealed {
            cuts: vec!["7".into(), "a b#?".into()],
            ..Sealed::new(setup, 2, Some([9; 32]), &mut random::seeded(1))
        }
    }

    #[test]
    fn cuts_change_the_code_and_the_order_but_not_the_seal() {
        let with = |cuts: &[&str]| Sealed { cuts: cuts.iter().map(|&cut| cut.into()).collect(), ..example() };
        let deals = [with(&[]), with(&["ab"]), with(&["a", "b"]), with(&["b", "a"])];
        for (index, one) in deals.iter().enumerate() {
            assert!(deals[..index].iter().all(|other| one.seal() == other.seal()
                && one.code() != other.code()
                && one.order() != other.order()));
        }
    }

    #[test]
    fn the_seal_covers_secret_setup_names_number_and_previous_seal() {
        let deal = example();
        let unnamed = Setup::usual(Preset::Doudizhu).rotated().rotated();
        let changed = [
            Sealed { secret: [0; 32], ..example() },
            Sealed { setup: deal.setup.rotated(), ..example() },
            Sealed { setup: unnamed, ..example() },
            Sealed { number: 3, ..example() },
            Sealed { previous: None, ..example() },
        ];
        assert!(changed.iter().all(|other| other.seal() != deal.seal()));
    }
}
