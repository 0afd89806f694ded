//! Making a backup, and restoring one.

use super::aside::STORAGE_FULL;
use crate::backup::{Backup, Change};
use crate::browser::storage::{self, FullOrBlocked};
use crate::browser::{clock, document, transfer};
use crate::language::counted;
use crate::typed;
use crate::ui::prelude::*;
use crate::ui::sheet;

const RESTORE: Text = Text::new("Restore", "恢复");

#[derive(Clone, Copy)]
struct Keeper {
    message: RwSignal<Option<Message>>,
    changed: Callback<()>,
}

fn everything() -> String {
    Backup::of(storage::keys().into_iter().filter_map(|key| Some((key.clone(), storage::get(&key)?))))
        .written()
}

fn apply(changes: &[Change]) -> Result<(), FullOrBlocked> {
    storage::change_all(&Vec::from_iter(changes.iter().map(|change| (&*change.key, Some(&*change.after)))))
}

/// What has been played on since, in another tab, stays.
fn undo(changes: &[Change]) -> Result<(), FullOrBlocked> {
    let untouched = changes.iter().filter(|change| storage::get(&change.key).as_ref() == Some(&change.after));
    storage::change_all(&Vec::from_iter(untouched.map(|change| (&*change.key, change.before.as_deref()))))
}

pub fn view(changed: Callback<()>) -> AnyView {
    let keeper = Keeper { message: RwSignal::new(None), changed };
    transfer::on_paste(move |text| keeper.report(keeper.offer(&text)));
    let download = move || {
        transfer::download(&format!("puzzlebox-{}.txt", clock::today()), &everything());
        let doubt = Text::new(
            "If no file was saved, show the backup as text and copy that.",
            "如果没有保存出文件，请改用“显示为文本”再复制。",
        );
        keeper.message.set(Some(Message::info(doubt)));
    };
    let copy = || {
        sheet::open(Text::new("Backup", "备份"), || {
            copyable(Text::new("Keep all of this text", "请完整保存这段文字"), everything())
        });
    };
    let open = move |file: Result<Vec<u8>, Text>| {
        keeper.report(file.and_then(|bytes| keeper.offer(&typed::decode(&bytes))))
    };
    let buttons = vec![
        Action::new("download", Text::new("Save a file", "保存为文件"), download).view("button"),
        Action::new("copy", Text::new("Show as text", "显示为文本"), copy).view("button"),
        file_button(Text::new("Restore a file", "从文件恢复"), Callback::new(open)),
        Action::new("keyboard", Text::new("Restore text", "从文本恢复"), move || keeper.ask_for_text())
            .view("button"),
    ];
    let why = Text::new(
        "Games, records and settings are kept in this browser only, which may clear them. A backup holds everything except the deal in progress at the dealer’s table.",
        "游戏进度、战绩和设置只保存在这个浏览器里，可能被它清除。备份包含全部内容，只有牌桌上还没揭晓的那一局除外。",
    );
    section(
        "panel",
        Text::new("Backup", "备份"),
        vec![paragraph("note", why), group("menu", buttons), status(keeper.message.into())],
    )
}

impl Keeper {
    fn report(self, outcome: Result<(), Text>) {
        if let Err(fault) = outcome {
            sheet::close();
            self.message.set(Some(Message::problem(
                fault.and(&Text::new("Nothing was changed.", "没有做任何更改。")),
            )));
        }
    }

    fn ask_for_text(self) {
        sheet::open(RESTORE, move || {
            let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
            let submit = Callback::new(move |()| _ = fault.try_set(self.offer(&typed.get()).err()));
            let label = Text::new("Paste the backup", "粘贴备份文本");
            let submit_label = Text::new("Check", "检查");
            Entry {
                label, example: "puzzlebox-backup 1 …", submit_label, typed, fault: fault.into(), submit
            }
            .view()
        });
    }

    /// Checks the backup, and asks before it changes anything.
    fn offer(self, text: &str) -> Result<(), Text> {
        let backup = Backup::parse(text)?;
        let mut question = Text::new(
            "The backup is complete. Its records will be merged with yours, and its games and settings will be used from now on.",
            "备份完好。恢复后，战绩会与本机的合并，对局和设置以备份为准。",
        );
        let replaced = backup.changes(storage::get).iter().filter(|change| change.replaces_a_game()).count();
        if replaced > 0 {
            let games = counted(replaced, "unfinished game", "局未完成的对局");
            question = question.and(&text!(
                "That replaces {games} here.",
                "本机有 {games}会被替换。",
                games = games
            ));
        }
        self.message.set(None);
        sheet::confirm(
            Text::new("Restore this backup?", "恢复这份备份？"),
            question,
            RESTORE,
            move || self.restore(&backup),
        );
        Ok(())
    }

    fn restore(self, backup: &Backup) {
        let changes = backup.changes(storage::get);
        let outcome = apply(&changes);
        let take_back = move || {
            self.show(undo(&changes), Message::info(Text::new("The restore was undone.", "已撤销恢复。")))
        };
        self.show(
            outcome,
            Message::good(Text::new("Restored.", "已恢复。")).offering(Text::new("Undo", "撤销"), take_back),
        );
    }

    fn show(self, outcome: Result<(), FullOrBlocked>, success: Message) {
        self.message.set(Some(outcome.map_or(Message::problem(STORAGE_FULL), |()| success)));
        self.changed.run(());
        // The restored records may have pushed it off the screen.
        document::focus_soon(".records-page .status .offer");
    }
}
