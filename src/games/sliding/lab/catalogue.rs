//! The algorithms and heuristics, with their names in links and on screen.

use serde::{Deserialize, Serialize};

use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    BreadthFirst,
    DepthFirst,
    Bidirectional,
    Greedy,
    AStar,
    IdaStar,
    IterativeDeepening,
}

impl Algorithm {
    /// The slowest comes last, so that a comparison shows the others at once.
    pub const ALL: [Self; 7] = [
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::Bidirectional,
        Self::Greedy,
        Self::AStar,
        Self::IdaStar,
        Self::IterativeDeepening,
    ];

    pub fn slug(self) -> &'static str {
        ["bfs", "dfs", "bidirectional", "greedy", "astar", "idastar", "iddfs"][self as usize]
    }

    /// Also takes the English name, however it is spaced.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|algorithm| is_called(slug, algorithm.slug(), &algorithm.name()))
    }

    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar | Self::IdaStar)
    }

    /// Whether it starts again and again with a rising limit, instead of keeping a closed list.
    pub fn is_iterative(self) -> bool {
        matches!(self, Self::IdaStar | Self::IterativeDeepening)
    }

    pub fn name(self) -> Text {
        match self {
            Self::BreadthFirst => Text::new("Breadth-first", "广度优先"),
            Self::DepthFirst => Text::new("Depth-first", "深度优先"),
            Self::Bidirectional => Text::new("Bidirectional", "双向广度优先"),
            Self::Greedy => Text::new("Greedy", "贪婪最佳优先"),
            Self::AStar => Text::new("A*", "A*"),
            Self::IdaStar => Text::new("IDA*", "IDA*"),
            Self::IterativeDeepening => Text::new("Iterative deepening", "迭代加深"),
        }
    }

    /// Which board it takes next, and what it does with repeated ones.
    pub fn rule(self) -> Text {
        match self {
            Self::BreadthFirst => Text::new(
                "Takes the oldest open board. A board that was met before is dropped.",
                "每次取最早进入 OPEN 表的局面；遇到过的局面不再加入。",
            ),
            Self::DepthFirst => Text::new(
                "Puts new boards at the front of the open list, with no limit on depth. A board that was met before is dropped.",
                "新局面放在 OPEN 表最前面，不限深度；遇到过的局面不再加入。",
            ),
            Self::Bidirectional => Text::new(
                "Breadth-first from the start and from the goal, a layer each in turn, until one side generates a board that the other has. g' counts from the goal.",
                "从起点和目标同时广度优先，轮流各扩展一层，直到一方生成了另一方已有的局面。g' 从目标算起。",
            ),
            Self::Greedy => Text::new(
                "Takes the lowest h; in a tie, the oldest. A board that was met before is dropped.",
                "每次取 h 最小的局面，相同时取最早加入的；遇到过的局面不再加入。",
            ),
            Self::AStar => Text::new(
                "Takes the lowest f = g + h; in a tie, the lowest h, then the oldest. A shorter way to an open board replaces the longer.",
                "每次取 f = g + h 最小的局面；相同时取 h 较小的，再相同取最早加入的。若找到通往 OPEN 表中局面的更短路径，则替换原来的。",
            ),
            Self::IdaStar => Text::new(
                "Depth-first, cutting off boards whose f is over the limit. Each round raises the limit to the lowest f that was cut off. Only the move straight back is left out.",
                "深度优先，f 超过阈值就剪枝；每一轮把阈值提高到被剪掉的最小 f。只排除立即走回头的那一步。",
            ),
            Self::IterativeDeepening => Text::new(
                "Depth-first down to a limit, which rises by one each round. Only the move straight back is left out.",
                "有界深度优先，每一轮深度上限加一。只排除立即走回头的那一步。",
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heuristic {
    Misplaced,
    Manhattan,
    LinearConflict,
}

impl Heuristic {
    pub const ALL: [Self; 3] = [Self::Misplaced, Self::Manhattan, Self::LinearConflict];

    pub fn slug(self) -> &'static str {
        ["misplaced", "manhattan", "linear-conflict"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|heuristic| is_called(slug, heuristic.slug(), &heuristic.name()))
    }

    pub fn name(self) -> Text {
        match self {
            Self::Misplaced => Text::new("Misplaced tiles", "错位数"),
            Self::Manhattan => Text::new("Manhattan", "曼哈顿距离"),
            Self::LinearConflict => Text::new("Linear conflict", "线性冲突"),
        }
    }

    pub fn rule(self) -> Text {
        match self {
            Self::Misplaced => Text::new(
                "h counts the tiles that are out of place, not the blank.",
                "h 是不在目标位置的方块数，不计空格。",
            ),
            Self::Manhattan => Text::new(
                "h adds up each tile’s rows and columns from its place, not the blank’s.",
                "h 是各方块与目标位置相差的行数、列数之和，不计空格。",
            ),
            Self::LinearConflict => Text::new(
                "h is the Manhattan distance, plus 2 for each tile that must leave its own row or column to let others pass.",
                "h 是曼哈顿距离，再为每个必须离开本行或本列给别的方块让路的方块加 2。",
            ),
        }
    }
}

fn is_called(typed: &str, slug: &str, name: &Text) -> bool {
    let plain = |name: &str| name.to_ascii_lowercase().replace('*', "star").replace(['-', '_', ' '], "");
    [slug, &name.en].into_iter().any(|known| plain(known) == plain(typed))
}
