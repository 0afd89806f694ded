//! The sheet in which the table is set up.

use super::options;
use super::table::Table;
use crate::games::dealer::preset::{Layout, Preset};
use crate::games::dealer::setup::{ASIDE, DECKS, EACH, SEATS, Setup, seat_name};
use crate::ui::prelude::*;
use crate::ui::sheet;

pub fn open(table: Table) {
    sheet::open(Text::new("Set up the table", "牌桌设置"), move || {
        let (old, is_checked) =
            table.round.with(|round| (round.setup().clone(), RwSignal::new(round.is_checked)));
        let (preset, layout) = (RwSignal::new(old.preset()), RwSignal::new(old.layout()));
        let names = StoredValue::new(Vec::from_iter(
            (0..*SEATS.end()).map(|seat| RwSignal::new(old.names().get(seat).cloned().unwrap_or_default())),
        ));
        let setup = memo(move || {
            let names = names.read_value().iter().map(|name| name.read().trim().to_owned()).collect();
            let is_same_game = (preset.get(), layout.get()) == (old.preset(), old.layout());
            Setup::new(preset.get(), layout.get(), names, if is_same_game { old.first() } else { 0 })
        });
        let choose = move |index: usize| {
            preset.set(Preset::ALL[index]);
            layout.set(Preset::ALL[index].layout());
        };
        let number = move |label, range, field: fn(&mut Layout) -> &mut usize| {
            stepper(
                label,
                range,
                derived(move || *field(&mut layout.get())),
                Callback::new(move |value| *field(&mut layout.write()) = value),
            )
        };
        let flag = move |label, field: fn(&mut Layout) -> &mut bool| {
            switch(label, move || *field(&mut layout.get()), move || *field(&mut layout.write()) ^= true)
        };
        let numbers = renewed(move || {
            let seats = preset
                .get()
                .has_any_seats()
                .then(|| number(Text::new("Seats", "人数"), SEATS, |layout| &mut layout.seats));
            let custom = (preset.get() == Preset::Custom).then(|| {
                vec![
                    number(Text::new("Cards each", "每人张数"), EACH, |layout| &mut layout.each),
                    number(Text::new("Kitty", "底牌张数"), ASIDE, |layout| &mut layout.aside),
                    number(Text::new("Decks", "几副牌"), DECKS, |layout| &mut layout.decks),
                    flag(Text::new("Jokers", "带大小王"), |layout| &mut layout.has_jokers),
                    flag(Text::new("Draw from the stock", "可以从牌堆摸牌"), |layout| {
                        &mut layout.may_draw
                    }),
                ]
            });
            group("numbers", seats.into_iter().chain(custom.into_iter().flatten()).collect())
        });
        let seats = memo(move || (preset.get(), layout.get().seats));
        let name_fields = renewed(move || {
            let (preset, seats) = seats.get();
            group(
                "names",
                (0..seats)
                    .map(|seat| field(seat_name(preset, seat, ""), "text", names.read_value()[seat]))
                    .collect(),
            )
        });
        let story = derived(move || {
            let Layout { seats, each, aside, .. } = layout.get();
            Some(setup.get().map_or_else(Message::problem, |setup| {
                let deck = setup.deck().len();
                Message::info(text!(
                    "{deck} cards: {seats} × {each}, and a kitty of {aside}",
                    "{deck} 张牌：{seats} 人各 {each} 张，底牌 {aside} 张"
                ))
            }))
        });
        let begin =
            move || setup.get().into_iter().for_each(|setup| table.begin(setup, is_checked.get(), drop));
        let switches = vec![
            switch(
                Text::new("Show a seal and cut before each deal", "每局先亮封条、再切牌（可验证）"),
                move || is_checked.get(),
                move || *is_checked.write() ^= true,
            ),
            options::view(table.options),
        ];
        let begin = Action::new("", Text::new("Begin a new deal", "开始新的一局"), begin)
            .enabled(move || setup.read().is_ok());
        vec![
            choices(
                Text::new("Game", "玩法"),
                Preset::ALL.map(Preset::name).into(),
                derived(move || Some(preset.get() as usize)),
                choose,
            ),
            numbers,
            group("", switches),
            name_fields,
            paragraph(
                "note",
                Text::new(
                    "Names are sealed with a deal, so they too apply from the new deal.",
                    "名字会随牌局一起封存，所以也从新的一局开始生效。",
                ),
            ),
            group("sheet-footer", vec![status(story), begin.view("button primary")]),
        ]
        .into_any()
    });
}
