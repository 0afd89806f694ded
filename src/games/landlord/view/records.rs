//! The table of deals on the records page.

use crate::games::landlord::play::records::{InRole, Record};
use crate::games::landlord::player::Level;
use crate::games::landlord::text;
use crate::puzzle::results::Standing;
use crate::ui::prelude::*;

const HEADINGS: [Text; 5] = [
    Text::new("Deals", "对局"),
    Text::new("Won as landlord", "地主 胜/局"),
    Text::new("Won as farmer", "农民 胜/局"),
    Text::new("Points", "积分"),
    Text::new("Given up", "放弃"),
];

/// `None` before the first deal has ended.
pub fn deals_table(standings: &[Standing]) -> Option<AnyView> {
    let mut rows = Vec::new();
    for level in Level::ALL {
        for is_helped in [false, true] {
            let (record, name) = (Record::of(standings, level, is_helped), text::level(level));
            let name = if is_helped {
                text!("{name}, with help", "{name}（有提示）", name = name)
            } else {
                name
            };
            rows.extend((record != Record::default()).then(|| (name, cells(record))));
        }
    }
    (!rows.is_empty()).then(|| view! { <FigureTable headings=HEADINGS rows /> }.into_any())
}

fn cells(Record { as_landlord, as_farmer, points, given_up }: Record) -> Vec<Text> {
    let share = |InRole { won, played }| format!("{won}/{played}");
    [share(as_landlord), share(as_farmer), text::points(points), given_up.to_string()].map(Text::plain).into()
}
