//! Making a backup, and restoring one.

use super::aside::STORAGE_FULL;
use crate::backup::{Backup, Change};
use crate::browser::storage::{self, FullOrBlocked};
use crate::browser::{clock, transfer};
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

fn undo(changes: &[Change]) {
    for Change { key, before, .. } in changes.iter().rev() {
        before.as_ref().map_or_else(|| storage::remove(key), |before| _ = storage::set(key, before));
    }
}

/// All of them, or none.
fn apply(changes: &[Change]) -> Result<(), FullOrBlocked> {
    let failed = changes.iter().position(|change| storage::set(&change.key, &change.after).is_err());
    failed.inspect(|&failed| undo(&changes[..=failed])).map_or(Ok(()), |_| Err(FullOrBlocked))
}

pub fn view(changed: Callback<()>) -> AnyView {
    let keeper = Keeper { message: RwSignal::new(None), changed };
    transfer::on_paste(move |text| keeper.report(keeper.offer(&text)));
    let download = move || {
        transfer::download(&format!("puzzlebox-{}.txt", clock::today()), &everything());
        let doubt = Text::new(
            "If no file was saved, copy the backup as text.",
            "如果没有保存出文件，请改用“复制为文本”。",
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
        Action::new("copy", Text::new("Copy as text", "复制为文本"), copy).view("button"),
        file_button(Text::new("Restore a file", "从文件恢复"), Callback::new(open)),
        Action::new("keyboard", Text::new("Restore text", "从文本恢复"), move || keeper.ask_for_text())
            .view("button"),
    ];
    let why = Text::new(
        "Games, records and settings are kept in this browser only, which may clear them. A backup holds them all, but for the table’s unrevealed deal.",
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
        let replaced =
            backup.clone().changes(storage::get).iter().filter(|change| change.before.is_some()).count();
        let question = text!(
            "The backup is whole, and holds {saves}, of which {replaced} will replace what is here. Records are merged, and all else here stays.",
            "备份完好，共 {saves}，其中 {replaced} 份会替换本机的同名存档。战绩会合并，本机的其他内容保留。",
            saves = counted(backup.count(), "save", "份存档")
        );
        sheet::confirm(
            Text::new("Restore this backup?", "恢复这份备份？"),
            question,
            RESTORE,
            move || self.restore(backup.clone()),
        );
        Ok(())
    }

    fn restore(self, backup: Backup) {
        let changes = backup.changes(storage::get);
        let outcome = apply(&changes);
        let take_back = move || {
            undo(&changes);
            self.show(Message::info(Text::new("All is as it was before.", "已回到恢复之前的状态。")));
        };
        self.show(match outcome {
            Ok(()) => Message::good(Text::new("Restored.", "已恢复。"))
                .offering(Text::new("Undo", "撤销"), take_back),
            Err(FullOrBlocked) => Message::problem(STORAGE_FULL),
        });
    }

    fn show(self, outcome: Message) {
        self.message.set(Some(outcome));
        self.changed.run(());
    }
}
