//! What is stored on this device, and the way to clear it by kind.

use crate::app::stored::{self, Kind};
use crate::language::grouped;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::{saves, sheet};
use crate::work::{Contents, Measure};

const STORAGE: Text = Text::new("Storage", "存储空间");
const CLEAR: Text = Text::new("Clear", "清除");

/// Its name, and what clearing it costs.
fn describe(kind: Kind) -> [Text; 2] {
    let for_good = Text::new(
        "They will be deleted for good, unless you have a backup.",
        "如果没有备份，删除后就找不回来了。",
    );
    match kind {
        Kind::UnfinishedGames => [Text::new("Unfinished games", "未完成的对局"), for_good],
        Kind::OtherGames => [
            Text::new("Won and untouched games", "已完成和未开始的对局"),
            Text::new("Their results stay in the records.", "它们的战绩仍会保留。"),
        ],
        Kind::Results => [Text::new("Records and streaks", "战绩和连续天数"), for_good],
        Kind::Deals => [
            Text::new("The table and its history", "牌桌和历史记录"),
            Text::new("The deal on the table can then never be revealed.", "牌桌上的这一局将无法再揭晓。")
                .and(&for_good),
        ],
        Kind::ScannedHands => [
            Text::new("Scanned hands and seals", "扫到的手牌和封条"),
            Text::new(
                "This phone can then no longer check those deals.",
                "之后这部手机就不能再验证那些牌局了。",
            ),
        ],
        Kind::SetAside => [Text::new("Saves set aside", "搁置的存档"), for_good],
        Kind::Settings => [
            Text::new("Settings, drafts and sheets", "设置、草稿和打印的题目"),
            Text::new("The settings go back to their defaults.", "各项设置会恢复默认。"),
        ],
    }
}

fn describe_cached(contents: Contents) -> [Text; 2] {
    match contents {
        Contents::Tables => [
            Text::new("The sliding solver’s tables", "华容道求解器的数据表"),
            Text::new("They are built again when they are needed.", "需要时会重新生成。"),
        ],
        Contents::Files => [
            Text::new("The imported Sudoku file", "导入的数独文件"),
            Text::new("Only the app’s copy is deleted.", "只删除应用里的副本。"),
        ],
    }
}

fn size(bytes: usize) -> String {
    match bytes {
        0..1_000_000 => format!("{} KB", bytes.div_ceil(1000)),
        _ => format!("{} MB", grouped(bytes.div_ceil(1_000_000))),
    }
}

/// `None` for a kind of which there is nothing.
fn line(
    [name, cost]: [Text; 2],
    bytes: usize,
    clear: impl Fn() + Clone + Send + Sync + 'static,
) -> Option<AnyView> {
    let question = text!("Clear: {name}", "清除{name}", name = name);
    let ask = Action::new("discard", question.clone(), move || {
        sheet::confirm(question.clone(), cost.clone(), CLEAR, clear.clone());
    });
    let parts =
        vec![paragraph("", name), paragraph("note", Text::plain(size(bytes))), ask.view("icon-button")];
    (bytes > 0).then(|| group("stored", parts))
}

fn open(changed: Callback<()>, clear_cached: Option<Contents>) {
    sheet::open(STORAGE, move || {
        let saved = Kind::ALL.into_iter().zip(stored::usage(&saves::device())).filter_map(|(kind, usage)| {
            line(describe(kind), usage.bytes, move || {
                kind.clear(&saves::device());
                changed.run(());
                open(changed, None);
            })
        });
        let sizes = answer_to(move || Some(Measure(clear_cached)));
        let cached = live(move || {
            let Some(sizes) = sizes.get() else {
                return sizes
                    .work
                    .waiting(Text::new("Measuring the solvers’ tables…", "正在统计求解器的数据表…"))
                    .view();
            };
            let lines = [Contents::Tables, Contents::Files].into_iter().filter_map(|contents| {
                line(describe_cached(contents), sizes[contents as usize], move || {
                    open(changed, Some(contents))
                })
            });
            lines.collect::<Vec<_>>().into_any()
        });
        let rule = Text::new(
            "Old won puzzles, scanned hands and the solver’s tables are dropped by themselves. Unfinished games and results never are.",
            "较早完成的题、扫到的手牌和求解器的数据表会自动清理；战绩和未完成的对局不会被自动清理。",
        );
        (paragraph("note", rule), group("", saved.chain([cached]).collect())).into_any()
    });
}

pub fn button(changed: Callback<()>) -> AnyView {
    Action::new("discard", STORAGE, move || open(changed, None)).view("button")
}
