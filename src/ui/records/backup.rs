//! Making a backup, and restoring one.

use super::aside::STORAGE_FULL;
use crate::app::restore;
use crate::browser::{document, transfer};
use crate::saves::FullOrBlocked;
use crate::saves::backup::Backup;
use crate::typed;
use crate::ui::prelude::*;
use crate::ui::{saves, sheet};

const RESTORE: Text = Text::new("Restore", "恢复");

#[derive(Clone, Copy)]
struct Keeper {
    message: RwSignal<Option<Message>>,
    changed: Callback<()>,
}

fn everything() -> String {
    restore::backup_of(&saves::device()).written()
}

pub fn view(changed: Callback<()>) -> AnyView {
    let keeper = Keeper { message: RwSignal::new(None), changed };
    transfer::on_paste(move |text| keeper.report(keeper.offer(&text)));
    let download = move || {
        transfer::download(&format!("puzzlebox-{}.txt", saves::device().clock().today()), &everything());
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
            Entry { label, example: "puzzlebox-backup …", submit_label, typed, fault: fault.into(), submit }
                .view()
        });
    }

    /// Checks the backup, and asks before it changes anything.
    fn offer(self, text: &str) -> Result<(), Text> {
        let backup = Backup::parse(text)?;
        let question = Text::new(
            "The backup is complete. Its games, results and deals will join those here, and nothing is taken away. Of two settings, the later stands.",
            "备份完好。其中的对局、战绩和牌局记录会与本机的合并，不会丢掉任何一边的内容。设置以较新的为准。",
        );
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
        let outcome = restore::restore(&saves::device(), backup).map(|restored| {
            let take_back = move || {
                let undone = Message::info(Text::new("The restore was undone.", "已撤销恢复。"));
                self.show(restored.undo(&saves::device()).map(|()| undone));
            };
            Message::good(Text::new("Restored.", "已恢复。")).offering(Text::new("Undo", "撤销"), take_back)
        });
        self.show(outcome);
    }

    fn show(self, outcome: Result<Message, FullOrBlocked>) {
        self.message.set(Some(outcome.unwrap_or(Message::problem(STORAGE_FULL))));
        self.changed.run(());
        // The restored records may have pushed it off the screen.
        document::focus_soon(".records-page .status .offer");
    }
}
