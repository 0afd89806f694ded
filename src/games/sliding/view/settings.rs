//! The preferences for the sliding puzzle.

use crate::games::sliding::options::{Colouring, Options};
use crate::games::sliding::records;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn Settings() -> impl IntoView {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let was_speed = records::is_speed_mode(&saves::device());
    let preferences = use_preferences();
    let set_speed = move |is_on: bool| {
        options.write().wants_speed = Some(is_on);
        // It would show nothing without clocks.
        if is_on && !preferences.shows_times() {
            preferences.save(&|settings| settings.shows_times = true);
        }
    };
    view! {
        <Choices
            label=Text::new("Colour the tiles", "方块配色")
            options=[
                Text::new("Plain", "不分色"),
                Text::new("By row", "按行"),
                Text::new("By row and column", "按行和列"),
            ]
            chosen=move || Some(options.read().colouring as usize)
            on_choose=move |place: usize| options.write().colouring = Colouring::ALL[place]
        />
        <div>
            <Switch
                label=Text::new(
                    "Speed mode: hundredths, averages and stages",
                    "竞速模式：百分秒、平均成绩和分段",
                )
                is_on=move || options.read().wants_speed.unwrap_or(was_speed)
                on_change=set_speed
            />
            <div class="with-mouse">
                <Switch
                    label=Text::new(
                        "Move by hovering: the blank follows the mouse",
                        "悬停移动：空格跟着鼠标走",
                    )
                    is_on=move || options.read().moves_by_hover
                    on_change=move |is_on| options.write().moves_by_hover = is_on
                />
            </div>
            <Switch
                label=Text::new("Keys move the blank", "方向键移动空格")
                is_on=move || options.read().keys_move_blank
                on_change=move |is_on| options.write().keys_move_blank = is_on
            />
        </div>
        <div>
            <Switch
                label=Text::new("Lab: show the closed list too", "实验室：同时显示 CLOSED 表")
                is_on=move || options.read().shows_lists
                on_change=move |is_on| options.write().shows_lists = is_on
            />
            <Switch
                label=Text::new(
                    "Lab: large type, for a lecture",
                    "实验室：大字模式（课堂演示）",
                )
                is_on=move || options.read().has_large_type
                on_change=move |is_on| options.write().has_large_type = is_on
            />
        </div>
    }
}
