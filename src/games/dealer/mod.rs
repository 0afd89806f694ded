//! The dealer: a fairly shuffled deck, and the cards taken from its top.

pub mod deal;

page_only! {
    pub mod view;
}
