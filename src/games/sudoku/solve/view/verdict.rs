//! What the solver makes of the puzzle that is being entered: on the board, and in words.

use super::editor::Editor;
use super::solver_menu::MendList;
use super::undecided;
use crate::games::sudoku::coach::lesson::Frame;
use crate::games::sudoku::coach::phrases;
use crate::games::sudoku::coach::walkthrough::Walkthrough;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::areas::{self, Area};
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::layout::{Layout, ShapeError};
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::view::scene::Scene;
use crate::games::sudoku::solve::sketch::Outline;
use crate::games::sudoku::solve::solver::Solutions;
use crate::language::counted;
use crate::ui::prelude::*;
use crate::ui::sheets::Sheets;

fn mends(editor: Editor) -> Marks {
    editor.analysis.read().as_ref().map(|analysis| analysis.mends).unwrap_or_default()
}

pub fn scene(editor: Editor) -> Scene {
    let puzzle = editor.puzzle.get();
    let layout = &puzzle.layout;
    let peers = editor.selector.chosen().and_then(|cell| match editor.outline.get() {
        Some(Outline::Cage) => layout.cage_of(cell).map(|cage| cage.cells),
        Some(Outline::Region) => layout.boxes().map(|unit| unit.cells).find(|cells| cells.contains(cell)),
        None => Some(layout.peers(cell)),
    });
    let grid = editor.started.read().grid();
    let scene = Scene { grid, conflicts: layout.clashes(&puzzle.givens), ..Scene::new(&puzzle) };
    let marking = |helpers: Cells| (!helpers.is_empty()).then(|| Frame { helpers, ..Frame::default() });
    let frame = match (layout.shape().check(), editor.solutions()) {
        (Err(ShapeError::WithoutRegion(_)), _) => None,
        _ if let Some(area) = area_at_fault(layout) => marking(area.caged(layout).cells),
        (Err(fault), _) => marking(fault.cells()),
        (_, Some(Solutions::One(solution))) if editor.shows_solution.get() => {
            return Scene { grid: solution, ..scene };
        }
        (_, Some(Solutions::Several(one, other))) if puzzle.looks_whole() => Some(differences(&one, &other)),
        _ => marking(mends(editor).cells()),
    };
    Scene { peers: peers.filter(|_| frame.is_none()).unwrap_or_default(), frame, ..scene }
}

/// Once every cage has a sum that it can make by itself.
fn area_at_fault(layout: &Layout) -> Option<Area> {
    let is_drawn = matches!(layout.shape().check(), Ok(()) | Err(ShapeError::Total { .. }));
    (is_drawn && !layout.cages().is_empty()).then(|| areas::unbalanced(layout))?
}

fn imbalance(area: Area, layout: &Layout) -> Text {
    let (caged, sum, name) = (area.caged(layout), area.sum(layout), phrases::units(&area.units(layout)));
    let made = caged.sum;
    match (area.cells - caged.cells).len() {
        0 => text!(
            "The cages in {name} make {made}, but must make {sum}.",
            "{name}的虚线框加起来是 {made}，应该是 {sum}。",
            name = name
        ),
        others => text!(
            "The marked cages make {made}. With {others} more, {name} cannot make {sum}.",
            "标出的虚线框共 {made}，再加 {others}，{name}凑不出 {sum}。",
            name = name,
            others = counted(others, "cell", "格")
        ),
    }
}

fn differences(one: &Grid, other: &Grid) -> Frame {
    let cells = one.differences(other);
    let digits = |grid: &Grid| {
        Marks::from_iter(grid.filled().map(|(cell, digit)| Candidate { cell, digit })).within(cells)
    };
    Frame { pattern: cells, holds: digits(one), contrasts: digits(other), ..Frame::default() }
}

pub fn message(editor: Editor, sheets: Sheets) -> Message {
    let verdict = verdict(editor, sheets);
    match editor.lost_draft().filter(|_| !verdict.has_offer()) {
        Some(draft) => verdict.offering(Text::new("Previous grid", "恢复之前的盘面"), move || {
            editor.replace(draft.clone())
        }),
        None => verdict,
    }
}

fn verdict(editor: Editor, sheets: Sheets) -> Message {
    if let Some(failure) = editor.analysis.work.failure() {
        return failure;
    }
    let puzzle = editor.puzzle.get();
    match puzzle.layout.shape().check() {
        _ if puzzle.is_blank() => return Message::info(instruction(editor.outline.get())),
        Err(ShapeError::MissingSum(cage))
            if editor.outline.get().is_some()
                && editor.selector.chosen().is_some_and(|cell| cage.cells.contains(cell)) =>
        {
            return Message::info(Text::new("Now type this cage’s sum.", "请输入这个虚线框的和。"));
        }
        Err(lack @ (ShapeError::MissingSum(_) | ShapeError::WithoutRegion(_))) => {
            return Message::info(lack.into());
        }
        _ if let Some(area) = area_at_fault(&puzzle.layout) => {
            return Message::problem(imbalance(area, &puzzle.layout));
        }
        Err(fault) => return Message::problem(fault),
        Ok(()) => {}
    }
    let (mends, clashes) = (mends(editor), puzzle.layout.clashes(&puzzle.givens));
    let no_solution = match editor.solutions() {
        _ if !clashes.is_empty() => {
            Text::new("No solution: the marked givens clash.", "无解：标出的已知数互相冲突。")
        }
        None => {
            return undecided::progress(editor.analysis).unwrap_or_else(|| Message::info(Text::default()));
        }
        Some(Solutions::None) if mends.is_empty() && !puzzle.layout.is_plain() => Text::new(
            "No solution. Check the outlines, and any sums and givens.",
            "无解。请检查框线、和值与已知数。",
        ),
        Some(Solutions::None) if mends.is_empty() => Text::new(
            "No solution, although no givens clash. Check for a slip.",
            "无解。已知数没有直接冲突，请检查是否录错。",
        ),
        Some(Solutions::None) => Text::new(
            "No solution. Changing one marked given would mend it.",
            "无解。改动一个标出的已知数就能有唯一解。",
        ),
        Some(solutions) => return with_solutions(editor, solutions),
    };
    if mends.is_empty() {
        return Message::problem(no_solution);
    }
    Message::problem(no_solution).offering(Text::new("Mend it", "修正"), move || {
        sheets.open(
            Text::new("Which given is wrong?", "哪个已知数录错了？"),
            move || view! { <MendList editor mends /> },
        );
    })
}

fn instruction(outline: Option<Outline>) -> Text {
    match outline {
        None => Text::new("Enter the givens in order, or import a puzzle.", "依次录入已知数，或导入题目。"),
        Some(Outline::Cage) => Text::new(
            "Drag over a cage’s cells, then type its sum.",
            "拖过一个虚线框的所有格，再输入它的和。",
        ),
        Some(Outline::Region) => Text::new(
            "Drag over a region’s cells. A drag from inside a region extends it.",
            "拖过一个宫的所有格。从已有的宫里拖出去可以扩大它。",
        ),
    }
}

fn with_solutions(editor: Editor, solutions: Solutions) -> Message {
    let puzzle = editor.puzzle.read();
    let has_moves = !editor.sketch.read().puzzle().moves.is_empty();
    match solutions {
        Solutions::One(_) if !editor.is_playable() => Message::good(Text::new(
            "This grid is full and right, so there is nothing to play.",
            "盘面已经填满，而且全对，没有可做的了。",
        )),
        Solutions::One(_) if has_moves => {
            let kept = Text::new(
                "One solution. The digits and marks that came with it are kept.",
                "有唯一解。随题导入的数字和笔记已保留。",
            );
            Message::good(kept).offering(Text::new("Play on", "接着做"), move || editor.play())
        }
        Solutions::One(_) => {
            let when_done = || Message::good(one_solution(&editor.path.found.read(), &puzzle.givens));
            editor.path.progress().unwrap_or_else(when_done)
        }
        Solutions::Several(one, other) if puzzle.looks_whole() => Message::problem(text!(
            "Several solutions. Two of them differ in the {cells} marked.",
            "不止一个解。其中两个解在标出的 {cells}里不同。",
            cells = counted(one.differences(&other).len(), "cell", "格"),
        )),
        _ if editor.outline.get().is_some() && !puzzle.layout.cages().is_empty() => {
            Message::info(instruction(editor.outline.get()))
        }
        _ if puzzle.layout.is_classic() => Message::info(Text::new(
            "Several solutions: a puzzle needs at least 17 givens.",
            "不止一个解：一道题至少需要 17 个已知数。",
        )),
        _ if editor.outline.get().is_some() => Message::info(Text::new(
            "The regions are complete. Turn Draw off, and enter the givens.",
            "宫已画完。请关闭“画宫”，再录入已知数。",
        )),
        _ => Message::info(Text::new("Not enough yet for one solution.", "条件还不够，没有唯一解。")),
    }
}

fn one_solution(found: &Walkthrough, givens: &Grid) -> Text {
    match (found.rating(givens), found.hardest()) {
        (None, _) if found.has_ended => Text::new(
            "One solution, but the coach cannot explain all the way to it.",
            "有唯一解，但难度超出教练的能力，无法讲解到最后。",
        ),
        (Some(rating), Some(hardest)) => text!(
            "One solution. {level}, rated {rating}: {technique}.",
            "有唯一解。{level}，难度 {rating}：{technique}。",
            level = rating.level().name(),
            technique = hardest.technique.name(),
        ),
        _ => Text::new("One solution.", "有唯一解。"),
    }
}
