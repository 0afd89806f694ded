//! The sheet in which people with real cards say what they play, and who.

use super::editor::Scores;
use super::names::{NameFields, Names};
use crate::games::dealer::evening::Evening;
use crate::games::dealer::table::preset::{Layout, Preset};
use crate::games::dealer::table::setup::{SEATS, Setup};
use crate::ui::prelude::*;
use crate::ui::saves;

const GAMES: [Preset; 4] = [Preset::Doudizhu, Preset::Doudizhu4, Preset::Guandan, Preset::Custom];

#[component]
pub fn NewSheetForm(scores: Scores, names: Names) -> impl IntoView {
    let old = scores.evening.read().setup();
    let game = RwSignal::new(GAMES.iter().position(|&game| game == old.preset()).unwrap_or(GAMES.len() - 1));
    let (preset, wanted_seats) = (memo(move || GAMES[game.get()]), RwSignal::new(old.layout().seats));
    let seats =
        memo(
            move || {
                if preset.get().has_any_seats() { wanted_seats.get() } else { preset.get().layout().seats }
            },
        );
    let setup = memo(move || {
        // No cards are dealt for it, so one each fits any number of seats.
        let each = if preset.get() == Preset::Custom { 1 } else { preset.get().layout().each };
        Setup::new(
            preset.get(),
            Layout { seats: seats.get(), each, ..preset.get().layout() },
            names.typed(),
            0,
        )
    });
    let begin = move || {
        if let Ok(setup) = setup.get() {
            scores.store(Evening::new(&saves::device(), &setup));
        }
    };
    let note = move || match setup.get() {
        Err(error) => Message::problem(error),
        Ok(_) if preset.get() == Preset::Guandan => {
            Message::info(Text::new("Seats 1 and 3 are partners.", "1 号位和 3 号位是对家。"))
        }
        Ok(_) => Message::info(Text::new(
            "The present sheet is kept under Other evenings.",
            "现在的记分表会保留在“其他记分表”里。",
        )),
    };
    view! {
        <Picker label=Text::new("Game", "打什么") options=GAMES.map(Evening::game_name) chosen=game />
        <Show when=move || preset.get().has_any_seats()>
            <Stepper
                label=Text::new("Seats", "人数")
                range=SEATS
                value=seats
                on_change=move |seats| wanted_seats.set(seats)
            />
        </Show>
        <NameFields names preset=preset seats />
        <div class="sheet-footer">
            <Status message=move || Some(note()) />
            <MenuItem
                kind=ButtonKind::Primary
                label=Text::new("Begin a new sheet", "开一张新的记分表")
                enabled=move || setup.read().is_ok()
                on_press=begin
            />
        </div>
    }
}
