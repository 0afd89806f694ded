//! The best time and the averages for one size and goal.

use crate::games::sliding::records::{self, Time};
use crate::puzzle::results::Standing;
use crate::ui::prelude::*;

pub fn view(standing: &Standing) -> AnyView {
    let time =
        |label, time: Option<Time>| figure(label, time.map_or("–".into(), |time| time.to_string()).into());
    let times = vec![
        time(Text::new("Best", "最快"), records::best(standing)),
        time(Text::new("Average of 5", "5 次平均"), records::average_of(standing, 5)),
        time(Text::new("Average of 12", "12 次平均"), records::average_of(standing, 12)),
    ];
    group("figures records", times)
}
