//! Every technique, with its rating, names and a short description.

use serde::{Deserialize, Serialize};

use super::prelude::{Layout, Rating, Text};
use crate::games::sudoku::grid::kind::Variant;

macro_rules! techniques {
    ($($technique:ident $rating:literal $slug:literal $en:literal $zh:literal $about_en:literal $about_zh:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $($technique,)*
        }

        impl Technique {
            /// From the easiest.
            pub const ALL: [Self; [$($rating),*].len()] = [$(Self::$technique),*];

            /// The lowest rating that a step of this technique can have.
            pub fn rating(self) -> Rating {
                Rating([$($rating),*][self as usize])
            }

            /// The technique's name in links and on the command line.
            pub fn slug(self) -> &'static str {
                const SLUGS: &[&str] = &[$($slug),*];
                SLUGS[self as usize]
            }

            pub fn name(self) -> Text {
                const NAMES: &[(&str, &str)] = &[$(($en, $zh)),*];
                Text::new(NAMES[self as usize].0, NAMES[self as usize].1)
            }

            pub fn description(self) -> Text {
                match self {
                    $(Self::$technique => Text::new($about_en, $about_zh),)*
                }
            }
        }
    };
}

techniques! {
    LastCell 10 "last-cell" "Last cell" "唯一空格"
        "A row, column or box has one empty cell. It takes the one digit that is missing."
        "某行、列或宫只剩一个空格，填上缺的那个数字。"
    LastCellOfCage 11 "cage-last-cell" "Last cell of a cage" "框内唯一空格"
        "A cage has one empty cell. Take its other digits from its sum."
        "虚线框里只剩一个空格，用它的和减去框里的其他数字。"
    HiddenSingleInBox 12 "hidden-single-box" "Hidden single in a box" "宫排除"
        "Pick a digit, and cross out the rows and columns that already hold it. In some box, one cell is left for it."
        "选一个数字，划掉已经有它的行和列。某一宫里只剩一格可以填它。"
    HiddenSingleInLine 15 "hidden-single-line" "Hidden single in a line" "行列排除"
        "Pick a row or column, and a digit that it lacks. Cross out each empty cell where the digit would come twice. One is left."
        "在某行或某列里，除了一格，其余空格都不能填某个数字，它就只能填在这一格。"
    DirectPointing 17 "direct-pointing" "Direct pointing" "宫区块排除"
        "In one box a digit must lie on one line. That blocks the line, and leaves the digit a single place in another box."
        "某数字在一宫里只能落在同一行（列）上，于是挡住了这一行（列），使另一宫只剩一格可以填它。"
    DirectClaiming 19 "direct-claiming" "Direct claiming" "行列区块排除"
        "In one line a digit must lie in one box. That blocks the box, and leaves the digit a single place in a parallel line."
        "某数字在一行（列）里只能落在同一宫，于是挡住了这一宫，使平行的另一行（列）只剩一格可以填它。"
    DirectHiddenPair 20 "direct-hidden-pair" "Direct hidden pair" "数对占位"
        "Two digits take up the same two cells of a row, column or box. That leaves a third digit a single place there."
        "两个数字占住了同一行、列或宫里的两格，使另一个数字在其中只剩一格可填。"
    NakedSingle 23 "naked-single" "Naked single" "唯余"
        "A cell’s row, column and box already hold every digit but one. The cell takes that one."
        "某一格所在的行、列、宫里，别的数字都已经有了，它只能填剩下的那个。"
    RuleOf45 23 "rule-of-45" "Rule of 45" "45 法则"
        "A row, column or box adds up to 45, or to 21 in a 6×6. Its cages leave one cell over, or stick out by one: work out that cell."
        "每行、列、宫的和都是 45（六宫是 21）。其中的虚线框正好少一格或多伸出一格，就能算出这一格。"
    CageCombinations 23 "cage-combinations" "Cage combinations" "数字组合"
        "List the sets of different digits that make a cage’s sum. Remove a digit that is in none of them."
        "列出能凑成虚线框之和的各组数字，哪一组都用不到的数字可以删去。"
    DirectHiddenTriple 25 "direct-hidden-triple" "Direct hidden triple" "三数组占位"
        "Three digits take up the same three cells of a unit. That leaves a fourth digit a single place there."
        "三个数字占住了同一行、列或宫里的三格，使另一个数字在其中只剩一格可填。"
    HiddenSingleInCage 25 "cage-single" "Hidden single in a cage" "框内排除"
        "Every combination of a cage has a certain digit, and only one of its cells can take it."
        "虚线框的每种组合里都有某个数字，而框里只有一格能填它。"
    CageFit 25 "cage-fit" "Fitting a cage" "组合配位"
        "With a certain digit in one cell of a cage, the other cells cannot make up the rest. Remove it."
        "框里的一格填了某个数字，其余格就凑不出剩下的和，可以删去它。"
    Pointing 26 "pointing" "Pointing" "宫区块"
        "All of a digit’s candidates in a box lie on one line. Remove it from the rest of that line."
        "某数字在一宫里的候选格都在同一行（列）上，可以从这一行（列）的其他格删去它。"
    Claiming 28 "claiming" "Claiming" "行列区块"
        "All of a digit’s candidates in a line lie in one box. Remove it from the rest of that box."
        "某数字在一行（列）里的候选格都在同一宫，可以从这一宫的其他格删去它。"
    DiagonalPointing 28 "diagonal-pointing" "Pointing along a diagonal" "对角线区块"
        "A digit’s candidates in a box all lie on a diagonal, or the other way round. Remove it from the rest of the other unit."
        "某数字在一宫里的候选格都在对角线上，可以从对角线的其他格删去它；反过来也成立。"
    CageMustHold 28 "cage-must-hold" "A digit that a cage must hold" "必含数"
        "If every combination of a cage has a 5, and its 5s lie in one row or box, the rest of that has no 5. And if a row or box has its 5s only in the cage, combinations without 5 go."
        "虚线框的每种组合都有某个数字，能看到它所有位置的格就不能填它；或者某数字在一行、列、宫里只能落在框内，不含它的组合就不成立。"
    NakedPair 30 "naked-pair" "Naked pair" "显性数对"
        "Two cells of a unit have the same two candidates and no others. Remove both from the rest of the unit."
        "同一行、列或宫里有两格只含相同的两个候选数，可以从其余格删去这两个数。"
    InniesAndOuties 31 "innies-outies" "Innies and outies" "内外差"
        "The rule of 45 gives the sum of two to four cells. Remove the candidates that cannot be part of that sum."
        "用 45 法则算出两到四格的和，再删去凑不出这个和的候选数。"
    CommonPeer 31 "common-peer" "Seeing every place" "共同作用格"
        "A cell sees every place that a unit has left for a digit, by way of different units or a cage. Remove the digit from it."
        "某一格通过不同的行、列、宫、对角线或虚线框，看到了某数字在一个区域里的所有位置，它就不能填这个数字。"
    XWing 32 "x-wing" "X-Wing" "X-Wing（二链列）"
        "In two rows, a digit fits only the same two columns. Remove it from the rest of those columns. Rows and columns may swap."
        "某数字在两行里都只能落在相同的两列，可以从这两列的其他格删去它。行列互换也成立。"
    HiddenPair 34 "hidden-pair" "Hidden pair" "隐性数对"
        "Two digits fit only the same two cells of a unit. Remove all other candidates from those cells."
        "同一行、列或宫里有两个数字只能填在相同的两格，可以删去这两格的其他候选数。"
    NakedTriple 36 "naked-triple" "Naked triple" "显性三数组"
        "Three cells of a unit have only three candidates between them. Remove those from the rest of the unit."
        "同一行、列或宫里有三格合起来只含三个候选数，可以从其余格删去这三个数。"
    Leftovers 36 "leftovers" "Law of leftovers" "割补法"
        "A few regions nearly fill some rows or columns. What sticks out holds the same digits as the gaps that they leave. A digit that one group cannot hold goes from the other."
        "几个宫差不多正好盖住几行（列）。伸到外面的格，和没盖住的格数字相同；一组里不可能有的数字，另一组也可以删去。"
    Swordfish 38 "swordfish" "Swordfish" "剑鱼（三链列）"
        "In three rows, a digit fits only the same three columns. Remove it from the rest of those columns. Rows and columns may swap."
        "某数字在三行里都只能落在相同的三列，可以从这三列的其他格删去它。行列互换也成立。"
    HiddenTriple 40 "hidden-triple" "Hidden triple" "隐性三数组"
        "Three digits fit only the same three cells of a unit. Remove all other candidates from those cells."
        "同一行、列或宫里有三个数字只能填在相同的三格，可以删去这三格的其他候选数。"
    Skyscraper 40 "skyscraper" "Skyscraper" "摩天楼"
        "A digit has two places in each of two parallel lines, and one end of each lines up. One of the other two ends holds it."
        "某数字在两条平行线上各只有两格，且各有一端对齐。另外两端必有一个是它，同时看到这两端的格可以删去它。"
    TwoStringKite 41 "two-string-kite" "Two-string kite" "双线风筝"
        "A digit has two places in a row and two in a column, and one end of each shares a box. One of the other two ends holds it."
        "某数字在一行和一列里各只有两格，且各有一端同宫。另外两端必有一个是它，同时看到这两端的格可以删去它。"
    XyWing 42 "xy-wing" "XY-Wing" "XY-Wing"
        "A cell with candidates XY sees one with XZ and one with YZ. One of those two is Z, so a cell that sees both is not."
        "候选数为 XY 的格同时看到 XZ 和 YZ 两格。这两格必有一个是 Z，同时看到它们的格不能是 Z。"
    FinnedXWing 43 "finned-x-wing" "Finned X-Wing" "带鳍 X-Wing"
        "An X-Wing but for extra candidates in one box, the fin. Its removals still hold in cells that see the whole fin."
        "差一点就是 X-Wing，只是在某一宫多出了候选格（鳍）。能看到全部鳍的格，仍然可以照常删数。"
    EmptyRectangle 43 "empty-rectangle" "Empty rectangle" "空矩形"
        "In a box, a digit lies on one row and one column. With a line that has two places for it, that rules it out of one cell."
        "某数字在一宫里只落在一行一列组成的十字上，再配合一条只有两格可填它的行或列，可以删去一格的这个数。"
    XyzWing 44 "xyz-wing" "XYZ-Wing" "XYZ-Wing"
        "A cell with candidates XYZ sees one with XZ and one with YZ. One of the three is Z, so a cell that sees all three is not."
        "候选数为 XYZ 的格同时看到 XZ 和 YZ 两格。三格中必有一个是 Z，同时看到这三格的格不能是 Z。"
    WWing 44 "w-wing" "W-Wing" "W-Wing"
        "Two cells have candidates XY, and a unit’s only two places for X see one each. One of the two cells is Y, so a cell that sees both is not."
        "两格的候选数都是 XY，而某行、列或宫里仅有的两个 X 分别看到它们。这两格必有一个是 Y，同时看到它们的格不能是 Y。"
    UniqueRectangle 45 "unique-rectangle" "Unique rectangle" "唯一矩形"
        "Four cells in two rows, columns and boxes cannot all hold the same two digits, or there would be two solutions. Remove what would force that."
        "跨两行、两列、两宫的四格不能只填相同的两个数字，否则题目会有两个解。会导致这种情况的候选数都可以删去。"
    FinnedSwordfish 49 "finned-swordfish" "Finned Swordfish" "带鳍剑鱼"
        "A Swordfish but for extra candidates in one box, the fin. Its removals still hold in cells that see the whole fin."
        "差一点就是剑鱼，只是在某一宫多出了候选格（鳍）。能看到全部鳍的格，仍然可以照常删数。"
    NakedQuad 50 "naked-quad" "Naked quad" "显性四数组"
        "Four cells of a unit have only four candidates between them. Remove those from the rest of the unit."
        "同一行、列或宫里有四格合起来只含四个候选数，可以从其余格删去这四个数。"
    Jellyfish 52 "jellyfish" "Jellyfish" "水母（四链列）"
        "In four rows, a digit fits only the same four columns. Remove it from the rest of those columns. Rows and columns may swap."
        "某数字在四行里都只能落在相同的四列，可以从这四列的其他格删去它。行列互换也成立。"
    HiddenQuad 54 "hidden-quad" "Hidden quad" "隐性四数组"
        "Four digits fit only the same four cells of a unit. Remove all other candidates from those cells."
        "同一行、列或宫里有四个数字只能填在相同的四格，可以删去这四格的其他候选数。"
    FinnedJellyfish 55 "finned-jellyfish" "Finned Jellyfish" "带鳍水母"
        "A Jellyfish but for extra candidates in one box, the fin. Its removals still hold in cells that see the whole fin."
        "差一点就是水母，只是在某一宫多出了候选格（鳍）。能看到全部鳍的格，仍然可以照常删数。"
    BugPlusOne 56 "bug-plus-one" "BUG+1" "BUG+1（全双值格）"
        "Every cell has two candidates, but for one with three. It takes the digit that appears three times in its row."
        "除了一格有三个候选数，其余空格都只有两个。这一格要填在它所在行里出现三次的那个数。"
    XChain 65 "x-chain" "X-Chain" "同数链（X 链）"
        "Follow one digit: not here, so there, so not there, so… One end of the chain holds it, so a cell that sees both ends does not."
        "沿同一个数字强弱交替地推：这里不是，那里就是……链的两端必有一个是它，同时看到两端的格可以删去它。"
    XyChain 65 "xy-chain" "XY-Chain" "双值格链（XY 链）"
        "Cells with two candidates each force the next. If both ends offer the same digit, a cell that sees both ends cannot hold it."
        "只有两个候选数的格一个推出下一个。如果两端是同一个数字，同时看到两端的格可以删去它。"
    AlternatingChain 65 "aic" "Alternating chain" "交替推理链（AIC）"
        "Suppose a candidate false, and follow what is then true and false in turn. One end is true; remove what conflicts with both."
        "假设一个候选数不成立，强弱交替地往下推。链的两端必有一个成立，与两端都冲突的候选数可以删去。"
    AlsXz 75 "als-xz" "ALS-XZ" "待定数组（ALS-XZ）"
        "Two groups of cells each have one candidate too many. Only one can hold X, so one of them holds Z. A cell that sees every Z of both is not Z."
        "两组格子的候选数都比格数多一个。X 只能出现在其中一组，所以必有一组含有 Z，能看到两组所有 Z 的格不能是 Z。"
    DigitContradiction 75 "digit-contradiction" "Contradiction on one digit" "同数矛盾链"
        "Suppose a digit in a cell, and follow that digit alone. If that leads to a contradiction, remove it."
        "假设某格填某个数字，只沿这个数字往下推。如果推出矛盾，就删去它。"
    CellForcingChain 80 "cell-forcing-chain" "Cell forcing chain" "单元格强制链"
        "Try each candidate of one cell. Whatever follows in every case is true."
        "逐一假设某一格的每个候选数，每种情况都能推出的结论一定成立。"
    UnitForcingChain 80 "unit-forcing-chain" "Unit forcing chain" "区域强制链"
        "Try each place for a digit in one unit. Whatever follows in every case is true."
        "逐一假设某数字在一行、列或宫里的每个位置，每种情况都能推出的结论一定成立。"
    DynamicForcingChain 85 "dynamic-forcing-chain" "Dynamic forcing chain" "动态强制链"
        "A forcing chain in which several earlier inferences together lead to the next: to a contradiction, or the same result in every case."
        "把前面推出的几个结论合起来继续往下推，直到出现矛盾，或每种情况都得到同一个结论。"
    ForcingChainWithPatterns 90 "forcing-chain-with-patterns" "Forcing chain with patterns" "动态强制链（含技巧）"
        "A dynamic forcing chain that also uses pointing, claiming, pairs and X-Wings on its way."
        "在动态强制链的推理过程中，还用到区块、数对和 X-Wing。"
    NestedChain 95 "nested-chain" "Nested chain" "嵌套链"
        "A dynamic forcing chain in which some steps are proved by plain chains of their own."
        "动态强制链里的某些步骤，本身要用一条普通的链来证明。"
    NestedCases 100 "nested-cases" "Nested cell and unit chains" "嵌套强制链"
        "A dynamic forcing chain in which some steps are proved by trying every case of a cell or unit."
        "动态强制链里的某些步骤，本身要用单元格或区域强制链来证明。"
    NestedDynamicChain 105 "nested-dynamic-chain" "Nested dynamic chain" "嵌套动态链"
        "A dynamic forcing chain in which some steps are proved by dynamic forcing chains of their own."
        "动态强制链里的某些步骤，本身要用另一条动态强制链来证明。"
    DeeplyNestedChain 110 "deeply-nested-chain" "Deeply nested chain" "多层嵌套链"
        "A nested chain whose inner chains are nested too."
        "嵌套链里面的链，本身又是嵌套链。"
}

impl Technique {
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|technique| technique.slug() == slug)
    }

    /// The name that its variants share on the command line.
    pub fn family(self) -> &'static str {
        match self {
            Self::HiddenSingleInBox | Self::HiddenSingleInLine => "hidden-single",
            Self::FinnedXWing | Self::FinnedSwordfish | Self::FinnedJellyfish => "finned-fish",
            other => other.slug(),
        }
    }

    /// Wherever direct claiming places a digit, direct pointing or a hidden single places it too.
    /// Forcing chains with patterns, and nested ones, are needed by no puzzle that the generator has found.
    pub fn has_exercise(self) -> bool {
        self != Self::DirectClaiming && self < Self::ForcingChainWithPatterns
    }

    pub fn is_nested(self) -> bool {
        self >= Self::NestedChain
    }

    /// Whether it is sound under the layout's rules, and of use there.
    pub fn applies_to(self, layout: &Layout) -> bool {
        use Technique::*;
        let shape = layout.shape();
        match self {
            // A diagonal, a region or a sum may be all that keeps two digits from swapping.
            UniqueRectangle | BugPlusOne => layout.is_plain(),
            // They are for players without marks, and in a killer would rest on many earlier removals.
            DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple => shape.cages.is_empty(),
            CommonPeer => !layout.is_plain(),
            _ => match self.variant() {
                Variant::Plain => true,
                Variant::Diagonal => shape.has_diagonals,
                Variant::Jigsaw => shape.regions.is_some(),
                Variant::Killer => !shape.cages.is_empty(),
            },
        }
    }

    /// The variant in which it is at home.
    pub fn variant(self) -> Variant {
        use Technique::*;
        match self {
            LastCellOfCage | RuleOf45 | CageCombinations | HiddenSingleInCage | CageFit | CageMustHold
            | InniesAndOuties => Variant::Killer,
            DiagonalPointing | CommonPeer => Variant::Diagonal,
            Leftovers => Variant::Jigsaw,
            _ => Variant::Plain,
        }
    }

    /// For the first levels: the idea in a child's words, which comes before its name.
    pub fn idea(self) -> Option<Text> {
        Some(match self {
            Self::LastCell => Text::new("One gap left", "只剩一个空"),
            Self::LastCellOfCage => Text::new("What is missing from the sum?", "还差几？"),
            Self::HiddenSingleInBox | Self::HiddenSingleInLine => Text::new("Only one place", "只有一个位置"),
            Self::NakedSingle => Text::new("Only one digit fits", "只有一个数能填"),
            Self::DirectPointing | Self::DirectClaiming => Text::new("The way is blocked", "路被挡住了"),
            Self::DirectHiddenPair => Text::new("Two seats are taken", "两个位子被占了"),
            _ => return None,
        })
    }

    /// "One gap left (last cell)".
    pub fn title(self) -> Text {
        let Some(idea) = self.idea() else { return self.name() };
        let name = Text { en: self.name().en.to_ascii_lowercase().into(), ..self.name() };
        text!("{idea} ({name})", "{idea}（{name}）", idea = idea, name = name)
    }

    pub fn needs_marks(self) -> bool {
        self.rating() > Self::DirectHiddenTriple.rating()
            || matches!(self, Self::CageCombinations | Self::HiddenSingleInCage | Self::CageFit)
    }

    /// Whether its steps place a digit rather than remove candidates.
    pub fn places_a_digit(self) -> bool {
        !self.needs_marks() || matches!(self, Self::BugPlusOne | Self::HiddenSingleInCage)
    }
}
