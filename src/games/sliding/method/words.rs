//! What the method says of each step: its aim, and the reason.

use super::Aim;
use super::order::Region;
use crate::games::sliding::board::Board;
use crate::language::Text;

impl Region {
    pub fn name(self) -> Text {
        match self {
            Self::Row(number) => text!("Row {number}", "第 {number} 行"),
            Self::Column(number) => text!("Column {number}", "第 {number} 列"),
            Self::LastSquare => Text::new("Final turn", "最后转一圈"),
        }
    }
}

impl Aim {
    pub(super) fn words(self, part: Region, goal: &Board) -> (Text, Text) {
        match self {
            Self::Home(tile) => (
                text!("Bring {tile} home.", "把 {tile} 归位。"),
                text!(
                    "Take the blank to the next place on its line, slide {tile} in, and repeat. Later tiles may move.",
                    "让空格绕到路线的下一格，把 {tile} 推进去，如此反复。后面的方块可以动。"
                ),
            ),
            Self::StraightIn(tile) => (
                text!("Slide {tile} straight in.", "把 {tile} 直接推进去。"),
                Text::new("The blank is in the right place already.", "空格正好在合适的位置。"),
            ),
            Self::Away { leader, follower, .. } => (
                text!("Take {follower} out of the way.", "先把 {follower} 挪开。"),
                text!(
                    "It would get stuck behind {leader}. They go in together afterwards.",
                    "否则它会被 {leader} 堵在死角里出不来。挪开后再让两块一起进去。"
                ),
            ),
            Self::Park { leader, follower } => (
                text!(
                    "Park {leader} where {follower} belongs.",
                    "先把 {leader} 停在 {follower} 该去的位置。"
                ),
                text!(
                    "{follower} cannot go in alone without moving {leader}, so they go in together.",
                    "不动 {leader} 的话，{follower} 单独进不去，所以两块要一起进。"
                ),
            ),
            Self::Behind { leader, follower, to } => {
                let (parked, shape) = (goal.place_of(follower), goal.shape());
                let side = match (part, shape.row_and_column(to) > shape.row_and_column(parked)) {
                    (Region::Column(_), true) => Text::new("right of", "右边"),
                    (Region::Column(_), false) => Text::new("left of", "左边"),
                    (_, true) => Text::new("below", "下方"),
                    (_, false) => Text::new("above", "上方"),
                };
                (
                    text!(
                        "Bring {follower} just {side} {leader}.",
                        "把 {follower} 移到 {leader} 的{side}。",
                        side = side
                    ),
                    text!(
                        "Keep {leader} still. The two will then slide in one after the other.",
                        "不要碰 {leader}。排好后两块就能一前一后转进去。"
                    ),
                )
            }
            Self::TurnIn { leader, follower } => (
                text!("Turn {leader} and {follower} in.", "把 {leader} 和 {follower} 一起转进去。"),
                text!(
                    "Take the blank to {leader}’s home. Slide {leader} in, and {follower} after it.",
                    "让空格绕到 {leader} 该去的位置，先推 {leader}，再推 {follower}。"
                ),
            ),
            Self::FinalTurn { is_clockwise } => (
                if is_clockwise {
                    Text::new("Turn the last three clockwise.", "把最后三块顺时针转。")
                } else {
                    Text::new("Turn the last three anticlockwise.", "把最后三块逆时针转。")
                },
                Text::new(
                    "They can only go round, and will all be home together.",
                    "它们只能绕圈，转几步就会一起归位。",
                ),
            ),
        }
    }
}
