//! What the dealer asks the worker. Answers come in words, which keeps decimal formatting out of the page.

use std::cell::RefCell;

use qrcodegen::{QrCode, QrCodeEcc};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::lab::odds::{Luck, Odds};
use super::lab::riffles;
use super::lab::shuffles::{MOST_RIFFLES, Shuffle};
use super::lab::tally::{Bias, Tally};
use super::table::preset::Preset;
use super::text;
use crate::language::Text;
use crate::random;
use crate::work::{Question, Slices, at_once};

/// The side of a QR code for the text, and an SVG path of its dark modules. `None` if the text is too long.
#[derive(Serialize, Deserialize)]
pub struct Qr(pub String);

impl Question for Qr {
    type Answer = Option<(i32, String)>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || {
            let code = QrCode::encode_text(&self.0, QrCodeEcc::Low).ok()?;
            let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
            Some((
                code.size(),
                modules
                    .filter(|&(x, y)| code.get_module(x, y))
                    .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
                    .collect(),
            ))
        })
    }
}

/// Answered several times on the way.
#[derive(Serialize, Deserialize)]
pub struct Trial {
    pub shuffle: Shuffle,
    pub runs: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub runs: usize,
    pub bias: Bias,
    pub verdict: Text,
    pub details: Text,
    pub legend: Text,
    pub shades: Vec<i8>,
}

impl Question for Trial {
    type Answer = Report;

    fn answer(self) -> Slices<Report> {
        const RUNS_A_SLICE: usize = 50_000;
        // Nothing here is secret, and this generator is several times as fast as a cipher.
        let (mut tally, mut rng) = (Tally::new(), Xoshiro256PlusPlus::from_rng(&mut random::system()));
        Box::new(std::iter::from_fn(move || {
            (tally.runs < self.runs).then(|| {
                tally.add(self.shuffle, RUNS_A_SLICE.min(self.runs - tally.runs), &mut rng);
                Some(text::report(tally.runs, tally.finding()))
            })
        }))
    }
}

/// The distance from random after 1, 2, 3… riffles.
#[derive(Serialize, Deserialize)]
pub struct RiffleDistances;

impl Question for RiffleDistances {
    type Answer = Vec<String>;

    fn answer(self) -> Slices<Vec<String>> {
        at_once(|| (1..=MOST_RIFFLES).map(|count| format!("{:.3}", riffles::distance(count))).collect())
    }
}

/// For a named seat and for anybody: the chance of the run at once, and within the deals.
#[derive(Serialize, Deserialize)]
pub struct WasThatLuck {
    pub preset: Preset,
    pub luck: Luck,
    pub run: usize,
    pub deals: usize,
}

impl Question for WasThatLuck {
    type Answer = [[Text; 2]; 2];

    fn answer(self) -> Slices<Self::Answer> {
        thread_local! {
            static ODDS: RefCell<Option<((Preset, Luck), Odds)>> = const { RefCell::new(None) };
        }
        let Self { preset, luck, run, deals } = self;
        at_once(move || {
            ODDS.with_borrow_mut(|kept| {
                kept.take_if(|(subject, _)| *subject != (preset, luck));
                let (_, odds) = kept.get_or_insert_with(|| ((preset, luck), Odds::new(preset, luck)));
                [1, odds.seats()]
                    .map(|seats| [run, deals].map(|deals| text::chance(odds.of_run(seats, run, deals))))
            })
        })
    }
}
