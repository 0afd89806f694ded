//! The player's cards, and the buttons that play them.

use leptos::html;

use crate::browser::document;
use crate::browser::events::{self, Key};
use crate::cards::face::Face;
use crate::cards::landlord::{Rank, Ranks};
use crate::games::landlord::rules::{Bid, Play};
use crate::games::landlord::table::choosing::{self, Holding};
use crate::games::landlord::table::laid::{self, Laid};
use crate::games::landlord::text;
use crate::ui::cards::choosing::{CardsToChoose, Chosen};
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;
use crate::ui::sheets::Sheets;

#[derive(Clone, Copy)]
pub struct Hand {
    pub holding: Memo<Holding>,
    chosen: Chosen,
    /// Until other cards are chosen.
    refusal: RwSignal<Option<Text>>,
    on_play: Callback<Laid>,
    play_button: NodeRef<html::Button>,
    sheets: Sheets,
}

impl Hand {
    pub fn new(holding: Memo<Holding>, on_play: impl Fn(Laid) + Send + Sync + 'static) -> Self {
        let chosen = Chosen::new(memo(move || choosing::rows(&holding.read().faces)));
        let refusal = RwSignal::new(None);
        on_change(memo(move || (chosen.cards(), holding.get())), move || refusal.set(None));
        Self {
            holding,
            chosen,
            refusal,
            on_play: Callback::new(on_play),
            play_button: NodeRef::new(),
            sheets: use_sheets(),
        }
    }

    /// Chooses the cards of a play that is advised.
    pub fn choose(self, play: Play) {
        self.refusal.set(None);
        self.chosen.choose_only(&laid::faces_of(play.cards, &self.holding.read_untracked().faces));
    }

    pub fn chosen(self) -> Vec<Face> {
        self.chosen.cards()
    }

    pub fn refusal(self) -> Option<Message> {
        self.refusal.get().map(Message::problem)
    }

    pub fn has_chosen(self, play: Play) -> bool {
        Ranks::of_faces(&self.chosen.cards()) == play.cards
    }

    /// Why the chosen cards were refused, or else the `hint`, or else what the player can do.
    pub fn message(self, hint: Option<Message>) -> Option<Message> {
        let holding = self.holding.get();
        let cannot_beat = || {
            Message::info(Text::new("You have nothing that beats the table.", "没有能压过的牌，请点“不出”。"))
        };
        let named = || {
            let ways = choosing::ways_to_play(&self.chosen.cards(), holding.to_beat).ok()?;
            Some(Message::good(text::combination(ways.first()?.play().combination?)))
                .filter(|_| holding.is_in_turn)
        };
        self.refusal().or(hint).or_else(|| holding.must_pass().then(cannot_beat)).or_else(named)
    }

    fn refuse(self, reason: Text) {
        feedback::give(Cue::Refused);
        self.refusal.set(Some(reason));
    }

    /// The player has added to the cards that they have `touched`.
    fn complete(self, touched: &[Face], was_swipe: bool) {
        let Holding { faces, to_beat, .. } = self.holding.get_untracked();
        let meant = choosing::completed(&faces, touched, to_beat, was_swipe);
        self.chosen.suggest(meant.as_deref().unwrap_or(touched), touched);
        self.focus_play();
    }

    /// So that Enter plays what has been chosen.
    fn focus_play(self) {
        if let Some(button) = self.play_button.get_untracked() {
            document::focus(&button);
        }
    }

    fn pass(self) {
        if self.holding.read_untracked().may_pass() {
            self.chosen.choose_only(&[]);
            self.on_play.run(Laid::PASS);
        }
    }

    fn play(self) {
        let chosen = self.chosen.cards();
        if chosen.is_empty() {
            return self.refuse(Text::new("Choose your cards first.", "请先点选要出的牌。"));
        }
        match choosing::ways_to_play(&chosen, self.holding.read_untracked().to_beat) {
            Err(illegal) => self.refuse(illegal.into()),
            Ok(mut ways) if ways.len() == 1 => self.on_play.run(ways.remove(0)),
            Ok(ways) => self.ask_which(ways),
        }
    }

    fn ask_which(self, ways: Vec<Laid>) {
        let way = move |laid: Laid| {
            let label = laid.play().combination.map(text::combination).unwrap_or_default();
            view! { <MenuItem label on_press=move || self.on_play.run(laid.clone()) /> }
        };
        let title = Text::new("Play these cards as…", "这些牌按哪种牌型出？");
        self.sheets.open(title, move || ways.iter().cloned().map(way).collect_view());
    }

    fn choose_one_more(self, rank: Rank) {
        let hand = laid::in_order(&self.holding.read_untracked().faces);
        self.complete(&choosing::with_one_more(&hand, &self.chosen.touched(), rank), false);
    }
}

#[component]
pub fn Cards(hand: Hand) -> impl IntoView {
    view! {
        <CardsToChoose
            chosen=hand.chosen
            class="fan"
            on_chosen=move |was_swipe| hand.complete(&hand.chosen.touched(), was_swipe)
        />
    }
}

/// The row under the hand, for a page on which a turn can be undone.
#[component]
pub fn TurnActions(
    hand: Hand,
    #[prop(into)] can_undo: Signal<bool>,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] on_hint: Callback<()>,
    #[prop(into)] on_more: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="actions">
            <ActionButton icon=Icon::Undo label=words::UNDO enabled=can_undo repeats=true on_press=on_undo />
            <PlayButtons hand on_hint />
            <ActionButton icon=Icon::More label=words::MORE on_press=on_more />
        </div>
    }
}

/// Pass, Hint and Play, with their keys.
#[component]
pub fn PlayButtons(hand: Hand, #[prop(into)] on_hint: Callback<()>) -> impl IntoView {
    let is_in_turn = memo(move || hand.holding.read().is_in_turn);
    events::on_key(move |key| {
        match key {
            Key::Character('p') => hand.pass(),
            Key::Character('h') if is_in_turn.get_untracked() => on_hint.run(()),
            Key::Character(letter) if let Some(rank) = rank_of_key(letter) => hand.choose_one_more(rank),
            Key::Escape | Key::Erase => hand.chosen.choose_only(&[]),
            _ => return false,
        }
        hand.focus_play();
        true
    });
    view! {
        <div class="turn-buttons" class:must-pass=move || hand.holding.read().must_pass()>
            <Button
                label=text::PASS
                enabled=move || hand.holding.read().may_pass()
                on_press=move || hand.pass()
            />
            <Button label=words::HINT enabled=is_in_turn repeats=true on_press=on_hint />
            <Button
                kind=ButtonKind::Primary
                label=Text::new("Play", "出牌")
                enabled=is_in_turn
                node_ref=hand.play_button
                on_press=move || hand.play()
            />
        </div>
    }
}

fn rank_of_key(letter: char) -> Option<Rank> {
    Rank::from_letter(if letter == '0' { 'T' } else { letter.to_ascii_uppercase() })
}

#[component]
pub fn BidButtons(
    #[prop(into)] allowed: Signal<Vec<Bid>>,
    #[prop(into)] on_bid: Callback<Bid>,
) -> impl IntoView {
    events::on_key(move |key| {
        let points = match key {
            Key::Character('p') => Some(0),
            Key::Character(digit) => digit.to_digit(10),
            _ => None,
        };
        let bid = allowed.get_untracked().into_iter().find(|bid| Some(bid.points() as u32) == points);
        bid.inspect(|&bid| on_bid.run(bid)).is_some()
    });
    let button = move |bid: Bid| {
        let kind = if bid == Bid::Pass { ButtonKind::Plain } else { ButtonKind::Primary };
        let enabled = move || allowed.read().contains(&bid);
        view! { <Button kind label=text::bid(bid) enabled on_press=move || on_bid.run(bid) /> }
    };
    view! { <div class="turn-buttons">{Bid::ALL.into_iter().map(button).collect_view()}</div> }
}
