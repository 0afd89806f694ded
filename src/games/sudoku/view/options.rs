//! The switches in More.

use crate::games::sudoku::options::Options;
use crate::ui::prelude::*;

pub fn view(options: RwSignal<Options>) -> AnyView {
    view! {
        <div>
            {setting(options, Text::new("Digit first, then cells", "先选数字，再点格子"), |options| &mut options.digit_first)}
            {setting(options, Text::new("Show rule conflicts", "标出违反规则的重复数字"), |options| &mut options.shows_conflicts)}
            {setting(options, Text::new("Show wrong digits at once", "立即标出与答案不符的数字"), |options| &mut options.shows_wrong)}
        </div>
    }
    .into_any()
}
