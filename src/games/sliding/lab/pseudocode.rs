//! Each search in four lines, and which of them a step carried out last.

use super::{Algorithm, Event};
use crate::language::Text;

impl Algorithm {
    pub fn pseudocode(self) -> Vec<Text> {
        let start = match self {
            Self::Bidirectional => Text::new("open = [start], [goal]", "OPEN = [起点]、[目标]"),
            Self::IdaStar | Self::IterativeDeepening => {
                Text::new("for each limit: open = [start]", "上限逐轮提高：OPEN = [起点]")
            }
            _ => Text::new("open = [start]", "OPEN = [起点]"),
        };
        let take = match self {
            Self::Greedy => Text::new("repeat: take the board with the lowest h", "重复：取出 h 最小的局面"),
            Self::AStar => Text::new("repeat: take the board with the lowest f", "重复：取出 f 最小的局面"),
            Self::IdaStar => Text::new(
                "repeat: take the first; skip it if f > limit",
                "重复：取出第一个；f 超过上限就跳过",
            ),
            Self::IterativeDeepening => {
                Text::new("repeat: take the first; stop at the limit", "重复：取出第一个；到了上限不再深入")
            }
            _ => Text::new("repeat: take the first board of open", "重复：取出 OPEN 的第一个局面"),
        };
        let test = match self {
            Self::Bidirectional => Text::new("  if the two sides meet, stop", "  两边相遇就结束"),
            _ => Text::new("  if it is the goal, stop", "  如果它是目标，结束"),
        };
        let add = match self {
            Self::BreadthFirst | Self::Bidirectional => {
                Text::new("  add its new neighbours at the end", "  把新的相邻局面加到 OPEN 末尾")
            }
            Self::Greedy | Self::AStar => {
                Text::new("  add its new neighbours to open", "  把新的相邻局面加入 OPEN")
            }
            _ => Text::new("  add its neighbours at the front", "  把相邻局面加到 OPEN 最前"),
        };
        vec![start, take, test, add]
    }
}

impl Event {
    /// A place in [`Algorithm::pseudocode`].
    pub fn line(self) -> usize {
        match self {
            Self::Start => 0,
            Self::CutOff => 1,
            Self::Found { .. } => 2,
            Self::Expanded { .. } => 3,
        }
    }
}
