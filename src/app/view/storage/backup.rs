//! Making a backup, and restoring one.

use super::STORAGE_FULL;
use crate::app::restore;
use crate::browser::transfer;
use crate::saves::FullOrBlocked;
use crate::saves::backup::Backup;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::sheets::Sheets;
use crate::ui::transfer::{Copyable, FileButton};

const BACKUP: Text = Text::new("Backup", "备份");
const RESTORE: Text = Text::new("Restore", "恢复");
const PURPOSE: Text = Text::new(
    "Games, records and settings are kept in this browser only, which may clear them. A backup holds everything of every player, except the deal in progress at the dealer’s table and a photo for the sliding puzzle.",
    "游戏进度、战绩和设置只保存在这个浏览器里，可能被它清除。备份包含所有玩家的全部内容，只有牌桌上还没揭晓的那一局和拼图用的照片除外。",
);

fn everything() -> String {
    restore::backup_of(&saves::device()).written()
}

#[component]
pub fn BackupPanel(on_change: Callback<()>) -> impl IntoView {
    let (sheets, message) = (use_sheets(), RwSignal::new(None));
    let restorer = Restorer { sheets, message, typed: RwSignal::default(), on_change };
    transfer::on_paste(move |text| restorer.report(restorer.offer(&text)));
    let download = move || {
        transfer::download(
            &format!("puzzlebox-{}.txt", saves::device().clock().today()),
            "text/plain",
            &everything(),
        );
        message.set(Some(Message::info(Text::new(
            "If no file was saved, show the backup as text and copy that.",
            "如果文件没能保存，请点“显示为文本”后复制。",
        ))));
    };
    let show_text = move || {
        let label = Text::new("Keep all of this text", "请完整保存这段文字");
        sheets.open(BACKUP, move || view! { <Copyable label=label.clone() text=everything() /> });
    };
    let read_file = move |file: Result<String, Text>| {
        restorer.report(file.and_then(|text| restorer.offer(&text)));
    };
    let ask_for_text = move || sheets.open(RESTORE, move || view! { <BackupEntry restorer /> });
    view! {
        <Panel title=BACKUP>
            <Note text=PURPOSE />
            <div class="menu">
                <Button
                    icon=Icon::Download
                    label=Text::new("Save a file", "保存为文件")
                    on_press=download
                />
                <Button
                    icon=Icon::Copy
                    label=Text::new("Show as text", "显示为文本")
                    on_press=show_text
                />
                <FileButton label=Text::new("Restore a file", "从文件恢复") on_read=read_file />
                <Button
                    icon=Icon::Keyboard
                    label=Text::new("Restore text", "从文本恢复")
                    on_press=ask_for_text
                />
            </div>
            <Status message />
        </Panel>
    }
}

#[component]
fn BackupEntry(restorer: Restorer) -> impl IntoView {
    let (typed, fault) = (restorer.typed, RwSignal::new(None::<Text>));
    view! {
        <Entry
            label=Text::new("Paste the backup", "粘贴备份文本")
            example="puzzlebox-backup …"
            submit_label=words::CHECK
            typed
            fault
            on_submit=move || fault.set(restorer.offer(&typed.get()).err())
        />
    }
}

#[derive(Clone, Copy)]
struct Restorer {
    sheets: Sheets,
    message: RwSignal<Option<Message>>,
    /// The pasted text outlives its sheet, so that closing that loses nothing.
    typed: RwSignal<String>,
    on_change: Callback<()>,
}

impl Restorer {
    fn report(self, outcome: Result<(), Text>) {
        if let Err(fault) = outcome {
            self.sheets.close();
            let fault = fault.and(&Text::new("Nothing was changed.", "没有做任何更改。"));
            self.message.set(Some(Message::problem(fault)));
        }
    }

    /// Checks the backup, and asks before it changes anything.
    fn offer(self, text: &str) -> Result<(), Text> {
        let backup = Backup::parse(text)?;
        let question = Confirmation {
            title: Text::new("Restore this backup?", "恢复这份备份？"),
            consequence: Text::new(
                "The backup is complete. Its games, results and deals will join those here. A game that was since won on either side stays won. Of two settings, the later stands.",
                "备份完好。其中的对局、战绩和牌局记录会与本机的合并；在任何一边已经完成的对局，都算已完成。设置以较新的为准。",
            ),
            accept: RESTORE,
        };
        self.message.set(None);
        self.sheets.confirm(question, move || self.restore(&backup));
        Ok(())
    }

    fn restore(self, backup: &Backup) {
        let outcome = restore::restore(&saves::device(), backup).map(|restored| {
            let take_back = move || {
                let undone = Message::info(Text::new("The restore was undone.", "已撤销恢复。"));
                self.show(restored.undo(&saves::device()).map(|()| undone));
            };
            // Focused, since the restored records may push it off the screen.
            Message::good(Text::new("Restored.", "已恢复。")).offering(words::UNDO, take_back).focused()
        });
        self.show(outcome);
    }

    fn show(self, outcome: Result<Message, FullOrBlocked>) {
        self.message.set(Some(outcome.unwrap_or(Message::problem(STORAGE_FULL))));
        self.on_change.run(());
    }
}
