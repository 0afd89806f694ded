//! What is stored on this device, and the way to clear it by kind.

use std::sync::Arc;

use crate::app::stored;
use crate::language::grouped;
use crate::profiles::{self, Profile};
use crate::saves::kept::Category;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::sheets::Sheets;
use crate::work::{Contents, Measure};

const STORAGE: Text = Text::new("Storage", "存储空间");
const RULE: Text = Text::new(
    "Old won puzzles, deals, scanned hands and the solver’s tables are dropped by themselves. Unfinished games, results and scores never are.",
    "较早完成的题、发牌记录、扫到的手牌和求解器的数据表会自动清理；战绩、记分和未完成的对局不会被自动清理。",
);

/// A category's name, and what clearing it costs.
fn describe(category: Category) -> [Text; 2] {
    let for_good = Text::new(
        "They will be deleted for good, unless you have a backup.",
        "如果没有备份，删除后就找不回来了。",
    );
    match category {
        Category::UnfinishedGames => [Text::new("Unfinished games", "未完成的对局"), for_good],
        Category::OtherGames => [
            Text::new("Won and untouched games", "已完成和未开始的对局"),
            Text::new("Their results stay in the records.", "它们的战绩仍会保留。"),
        ],
        Category::Results => {
            [Text::new("Records, courses and missed hands", "战绩、课程进度和错题"), for_good]
        }
        Category::Deals => [
            Text::new("The table and its history", "牌桌和历史记录"),
            Text::new("The deal on the table can then never be revealed.", "牌桌上的这一局将无法再揭晓。")
                .and(&for_good),
        ],
        Category::Scores => [Text::new("Score sheets", "记分表"), for_good],
        Category::ScannedHands => [
            Text::new("Scanned hands and seals", "扫到的手牌和封条"),
            Text::new(
                "This phone can then no longer check those deals.",
                "之后这部手机就不能再验证那些牌局了。",
            ),
        ],
        Category::SetAside => [Text::new("Saves set aside", "搁置的存档"), for_good],
        Category::Settings | Category::Notes => [
            Text::new("Settings, drafts and sheets", "设置、草稿和打印的题目"),
            Text::new(
                "The settings go back to their defaults, and a photo for the sliding puzzle is removed.",
                "各项设置会恢复默认，拼图用的照片也会删除。",
            ),
        ],
    }
}

fn describe_cached(contents: Contents) -> [Text; 2] {
    match contents {
        Contents::Tables => [
            Text::new("The sliding solver’s tables", "数字华容道求解数据表"),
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

/// Opens the sheet, after the worker has cleared what `to_clear` names.
fn open(sheets: Sheets, on_change: Callback<()>, to_clear: Option<Contents>) {
    sheets.open(STORAGE, move || view! { <StorageList on_change to_clear /> });
}

#[component]
pub fn StorageButton(on_change: Callback<()>) -> impl IntoView {
    let sheets = use_sheets();
    view! { <Button icon=Icon::Discard label=STORAGE on_press=move || open(sheets, on_change, None) /> }
}

#[component]
fn StorageList(on_change: Callback<()>, to_clear: Option<Contents>) -> impl IntoView {
    let sheets = use_sheets();
    let saved =
        Category::SHOWN.into_iter().zip(stored::usage(&saves::device())).map(move |(category, bytes)| {
            let clear = Arc::new(move || {
                stored::clear(&saves::device(), category);
                on_change.run(());
                open(sheets, on_change, None);
            });
            view! { <StoredKind description=describe(category) bytes clear /> }
        });
    let whose = (profiles::all(&saves::device()).len() > 1).then(|| {
        let name = Profile::of(&saves::device()).name();
        let text = text!(
            "Player: {name}. The dealer’s table and scores are everybody’s.",
            "当前玩家：{name}。发牌器的牌桌和记分是全家共用的。",
            name = name
        );
        view! { <Note text /> }
    });
    let measured = answer_to(move || Some(Measure(to_clear)));
    let cached = move || {
        let Some(sizes) = measured.get() else {
            let measuring = Text::new("Measuring the solvers’ tables…", "正在统计求解器的数据表…");
            return view! { <MessageLine message=measured.work.waiting(measuring) /> }.into_any();
        };
        let line = |contents: Contents| {
            let clear = Arc::new(move || open(sheets, on_change, Some(contents)));
            view! { <StoredKind description=describe_cached(contents) bytes=sizes[contents as usize] clear /> }
        };
        [Contents::Tables, Contents::Files].into_iter().map(line).collect_view().into_any()
    };
    view! {
        <Note text=RULE />
        {whose}
        <div>{saved.collect_view()} {cached}</div>
    }
}

/// Nothing, for a kind of which there is nothing.
#[component]
fn StoredKind(
    description: [Text; 2],
    bytes: usize,
    /// No `Callback`, since it runs after the question has replaced this sheet.
    clear: Arc<dyn Fn() + Send + Sync>,
) -> impl IntoView {
    let sheets = use_sheets();
    let [name, consequence] = description;
    let label = text!("Clear: {name}", "清除{name}", name = name);
    let question = Confirmation { title: label.clone(), consequence, accept: Text::new("Clear", "清除") };
    let ask = move || {
        let clear = clear.clone();
        sheets.confirm(question.clone(), move || clear());
    };
    (bytes > 0).then(|| {
        view! {
            <div class="stored">
                <p>{t(name)}</p>
                <Note text=Text::plain(size(bytes)) />
                <IconButton icon=Icon::Discard label on_press=ask />
            </div>
        }
    })
}
