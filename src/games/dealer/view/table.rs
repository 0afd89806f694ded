//! The table: its seats, and the cards that all may see.

use super::{ceremony, faces, hand, history, options, phone, seat, set_up};
use crate::games::dealer::face::Face;
use crate::games::dealer::history as deals;
use crate::games::dealer::options::Options;
use crate::games::dealer::preset::{Preset, STREETS};
use crate::games::dealer::record::Past;
use crate::games::dealer::round::{Event, Round};
use crate::games::dealer::setup::Setup;
use crate::random;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::{saves, sheet};

#[derive(Clone, Copy)]
pub struct Table {
    pub round: RwSignal<Round>,
    pub options: RwSignal<Options>,
}

pub fn view(_: &Link) -> Result<AnyView, Text> {
    let round = saves::keep(Round::KEY, deals::present(&saves::device(), &mut random::system()));
    let table = Table { round, options: options::kept() };
    let phase = memo(move || round.with(|round| (round.seal_ticket(), round.is_dealt())));
    on_change(phase, sheet::close);
    Ok(renewed(
        move || if phase.get().1 { untrack(|| table.stage()) } else { untrack(|| ceremony::view(table)) },
    ))
}

impl Table {
    pub fn apply(self, event: Event) {
        self.round.write().apply(event);
    }

    /// Reveals or abandons this deal, and begins the next. It asks first in the middle of a game.
    pub fn begin(self, setup: Setup, is_checked: bool, then: fn(Past)) {
        let begin = move || {
            sheet::close();
            let (past, next) = deals::end(
                &saves::device(),
                &self.round.read(),
                setup.clone(),
                is_checked,
                &mut random::system(),
            );
            announce(deal_name(next.number()));
            self.round.set(next);
            then(past);
        };
        if !self.round.read().is_in_play() {
            return begin();
        }
        let question = if self.round.read().is_dealt() {
            Text::new(
                "Players may still hold cards, here or on their own phones. The next deal reveals them.",
                "大家手里（包括各自的手机上）可能还有牌。发下一局会揭晓这一局的全部手牌。",
            )
        } else {
            Text::new("Its seal and its cuts will be abandoned.", "这一局的封条和切牌都会作废。")
        };
        sheet::confirm(
            Text::new("End this deal?", "结束这一局？"),
            question,
            Text::new("End the deal", "结束这一局"),
            begin,
        );
    }

    pub fn next_deal(self, then: fn(Past)) {
        let (setup, is_checked) = self.round.with(|round| (round.setup().rotated(), round.is_checked));
        self.begin(setup, is_checked, then);
    }

    pub fn heading(self) -> Vec<AnyView> {
        let (setup, number) = self.round.with(|round| (round.setup().clone(), round.number()));
        vec![
            Action::new("", setup.preset().name(), move || set_up::open(self)).view("chip menu-chip"),
            paragraph("figure", deal_name(number)),
            Action::new("", Text::new("History", "记录"), move || history::open(self)).view("chip"),
        ]
    }

    fn stage(self) -> AnyView {
        let (round, setup) = (self.round, self.round.read().setup().clone());
        let seats = (0..setup.layout().seats).map(|seat| self.seat(&setup, seat)).collect();
        let cut =
            view! { <div class="cut" aria-hidden="true"><i class="stock"></i><i class="stock"></i></div> }
                .into_any();
        let felt = view! {
            <div class="felt table" prop:style=format!("--seats:{}", setup.layout().seats) tabindex="0" role="group" aria-label=t(Text::new("Table", "牌桌"))>
                {group("seats", seats)}
                {live(move || self.middle())}
                {cut}
            </div>
        };
        let buttons = vec![
            Action::new("undo", Text::new("Undo", "撤销"), move || round.write().undo())
                .enabled(move || round.read().can_undo())
                .view("button"),
            Action::new("shuffle", Text::new("Next deal", "下一局"), move || self.next_deal(drop))
                .view("button primary"),
        ];
        let tip = Text::new(
            "Tap your seat to see your cards here, or to get them on your own phone.",
            "点自己的座位看牌，或扫码把牌拿到自己的手机上。",
        );
        Stage {
            figures: self.heading(),
            board: felt.into_any(),
            controls: vec![paragraph("caption", tip), phone::way_back(), group("button-row", buttons)],
        }
        .view()
    }

    fn seat(self, setup: &Setup, seat: usize) -> AnyView {
        let turn = (seat + setup.layout().seats - setup.first()) % setup.layout().seats;
        let count = words(move || hand::cards(self.round.read().holding(seat).left().len()));
        let role = words(move || match self.round.read().aside_holder() {
            Some(holder) if holder == seat => Text::new("Took the kitty", "拿了底牌"),
            _ if turn == 0 => Text::new("Dealt first", "先发"),
            _ => Text::default(),
        });
        view! {
            <button type="button" class="seat" prop:style=format!("--turn:{turn}") on:click=move |_| seat::open(self, seat)>
                <span class="backs" aria-hidden="true"><i></i><i></i><i></i></span>
                <b>{t(setup.seat_name(seat))}</b>
                <span>{count}</span>
                <small>{role}</small>
            </button>
        }
        .into_any()
    }

    fn middle(self) -> AnyView {
        let round = self.round.read();
        let (layout, common) = (round.setup().layout(), round.common_cards());
        let offer = |label: Text, event: Event| {
            round
                .allows(&event)
                .then(|| Action::new("", label, move || self.apply(event.clone())).view("button"))
        };
        let pile = |label: Text, cards: &[Face]| {
            (!cards.is_empty()).then(|| group("", vec![paragraph("", label), faces::row(cards)]))
        };
        let streets: [Text; STREETS.len()] = [
            Text::new("Deal the flop", "发翻牌"),
            Text::new("Deal the turn", "发转牌"),
            Text::new("Deal the river", "发河牌"),
        ];
        let (aside, stock) = (layout.aside, round.stock_left());
        let is_holdem = round.setup().preset() == Preset::Holdem;
        let give = Action::new("", Text::new("Give the kitty to…", "底牌给…"), move || {
            seat::open_giving(self)
        });
        let buttons = [
            offer(text!("Turn up the kitty ({aside})", "翻开 {aside} 张底牌"), Event::TurnUpAside),
            round.allows(&Event::GiveAside(0)).then(|| give.view("button")),
            streets.get(round.streets()).and_then(|street| offer(street.clone(), Event::Street)),
        ];
        let parts = [
            pile(if is_holdem { Text::new("Board", "公共牌") } else { Text::new("Kitty", "底牌") }, &common),
            round.last_play().and_then(|(seat, cards)| {
                pile(text!("{name} played", "{name} 出了", name = round.setup().seat_name(seat)), cards)
            }),
            layout.may_draw.then(|| paragraph("", text!("Stock: {stock}", "牌堆剩 {stock} 张"))),
            Some(group("button-row", buttons.into_iter().flatten().collect())),
        ];
        group("middle", parts.into_iter().flatten().collect())
    }
}

pub fn deal_name(number: u32) -> Text {
    text!("Deal {number}", "第 {number} 局")
}
