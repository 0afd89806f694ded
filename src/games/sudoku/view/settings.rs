//! The preferences for Sudoku.

use crate::games::sudoku::options::Options;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn Settings() -> impl IntoView {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let switch = move |label: Text, setting: fn(&mut Options) -> &mut bool| {
        view! {
            <Switch
                label
                is_on=move || *setting(&mut options.get())
                on_change=move |is_on| *setting(&mut options.write()) = is_on
            />
        }
    };
    let switches = [
        switch(Text::new("Digit first, then cells", "先选数字，再点格子"), |options| {
            &mut options.digit_first
        }),
        switch(Text::new("Show rule conflicts", "标出违反规则的重复数字"), |options| {
            &mut options.shows_conflicts
        }),
        switch(Text::new("Show wrong digits at once", "立即标出与答案不符的数字"), |options| {
            &mut options.shows_wrong
        }),
        switch(Text::new("Automatic candidates", "自动候选数"), |options| {
            &mut options.has_automatic_marks
        }),
        switch(Text::new("Corner and centre marks", "区分角注和中注"), |options| {
            &mut options.has_corner_marks
        }),
        switch(Text::new("Colours and links", "涂色和连线"), |options| &mut options.has_colours),
    ];
    let preferences = use_preferences();
    let clock =
        move || switch(Text::new("Show the clock", "显示用时"), |options| &mut options.shows_clock);
    view! { <div>{Vec::from(switches)} {move || preferences.settings().shows_times.then(clock)}</div> }
}
