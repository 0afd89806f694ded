//! Rules that other programs have and the app lacks. A puzzle with one is refused, since it is another puzzle without it.

use crate::games::sudoku::import::one_line::Read;
use crate::games::sudoku::import::{Fault, Found};
use crate::games::sudoku::solve::solver;
use crate::language::Text;

/// Its name in English and in Chinese.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule(&'static str, &'static str);

pub const ONE_DIAGONAL: Rule = Rule("a single diagonal", "单条对角线");
pub const SUMLESS_CAGE: Rule = Rule("a cage without a sum", "没有和的虚线框");
pub const OVERLAPPING_CAGES: Rule = Rule("cages that overlap", "互相重叠的虚线框");
pub const REPEATS_IN_CAGES: Rule = Rule("cages in which digits may repeat", "数字可以重复的虚线框");
pub const EXTRA_REGIONS: Rule = Rule("extra regions", "额外区域");
pub const NUMBERED_REGIONS: Rule =
    Rule("regions that its link names only by a number", "链接里只写了编号的锯齿形状");
pub const GIVEN_MARKS: Rule = Rule("given pencil marks", "给定的候选数");
pub const DRAWINGS: Rule = Rule("lines or signs with rules of their own", "带有特殊规则的线条或记号");
pub const OTHER: Rule = Rule("a rule of its own", "特殊规则");

/// Each with how the words for it begin. These are known in a setter's sentences too.
const UNMISTAKABLE: [(&str, Rule); 15] = [
    ("thermo", Rule("thermometers", "温度计")),
    ("arrow", Rule("arrows", "箭头")),
    ("antiknight knight", Rule("the knight’s-move rule", "无马规则")),
    ("antiking king", Rule("the king’s-move rule", "无缘规则")),
    ("nonconsecutive consecutive", Rule("a rule on consecutive digits", "连续数规则")),
    ("sandwich", Rule("sandwich sums", "三明治和")),
    ("littlekiller", Rule("little killer sums", "小杀手斜线和")),
    ("palindrome", Rule("palindromes", "回文线")),
    ("renban", Rule("renban lines", "连号线")),
    ("whisper", Rule("whisper lines", "耳语线")),
    ("kropki", Rule("Kropki dots", "黑白点")),
    ("disjoint", Rule("disjoint groups", "同位规则")),
    ("fog", Rule("fog", "迷雾")),
    ("windoku extraregion", EXTRA_REGIONS),
    ("kenken kendoku str8ts", Rule("the rules of another kind of puzzle", "另一种谜题的规则")),
];

/// Known only as the names of a program's fields, since sentences use these words for other things.
const FIELDS: [(&str, Rule); 9] = [
    ("difference ratio", Rule("Kropki dots", "黑白点")),
    ("xv", Rule("X and V sums", "XV 和")),
    ("odd even", Rule("odd and even cells", "奇偶格")),
    ("minimum maximum", Rule("minimum and maximum cells", "最大最小格")),
    ("quadruple", Rule("quadruples", "四格提示")),
    ("between", Rule("between lines", "区间线")),
    ("clone", Rule("clones", "克隆区域")),
    ("regionsum", Rule("region sum lines", "等和线")),
    ("line rectangle circle text cage overlay underlay", DRAWINGS),
];

fn named(word: &str, known: &[(&str, Rule)]) -> Option<Rule> {
    let word = word.to_lowercase();
    known
        .iter()
        .find(|(starts, _)| starts.split(' ').any(|start| word.starts_with(start)))
        .map(|&(_, rule)| rule)
}

pub fn of_field(name: &str) -> Rule {
    named(name, &UNMISTAKABLE).or_else(|| named(name, &FIELDS)).unwrap_or(OTHER)
}

/// Some rules have no field, and stand only in the setter's words.
pub fn none_in(sentences: &str) -> Result<(), Fault> {
    let mut words = sentences.split(|c: char| !c.is_ascii_alphanumeric());
    words.find_map(|word| named(word, &UNMISTAKABLE)).map_or(Ok(()), |rule| Err(rule.into()))
}

/// No list of words is complete. But a setter's puzzle has one solution, so if what was read has not, the words or
/// the shading that came with it hold a rule.
pub fn none_hidden_in(found: Found) -> Read {
    /// About a second. A puzzle that takes longer is hard enough without another rule.
    const MOST_SLICES: usize = 300;
    let verdict = solver::decide(&found.setup()).take(MOST_SLICES).find_map(|progress| progress.solutions);
    if verdict.is_some_and(|solutions| solutions.count() != 1) { Err(OTHER.into()) } else { Ok(found) }
}

impl From<Rule> for Fault {
    fn from(rule: Rule) -> Self {
        Self::Rule(rule)
    }
}

impl From<Rule> for Text {
    fn from(Rule(en, zh): Rule) -> Self {
        Self::new(en, zh)
    }
}
