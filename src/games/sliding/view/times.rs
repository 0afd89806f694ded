//! The best time and the averages for one size and goal.

use crate::games::sliding::records::{self, Time};
use crate::puzzle::results::Standing;
use crate::ui::prelude::*;

#[component]
pub fn Times(standing: Standing) -> impl IntoView {
    let written = |time: Option<Time>| time.map_or("–".to_owned(), |time| time.to_string());
    view! {
        <div class="figures records">
            <Figure label=Text::new("Best", "最快") value=written(records::best(&standing)) />
            <Figure
                label=Text::new("Average of 5", "5 次平均")
                value=written(records::average_of(&standing, 5))
            />
            <Figure
                label=Text::new("Average of 12", "12 次平均")
                value=written(records::average_of(&standing, 12))
            />
        </div>
    }
}
