//! Importing a puzzle: pasted, typed or from a file, with a choice where there are many.

use super::picture;
use crate::browser::{document, transfer};
use crate::games::sudoku::drafts::Bookmark;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::questions::{Collection, Import, Reopen};
use crate::language::{counted, grouped};
use crate::typed;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::{saves, sheet};

#[derive(Clone, Copy)]
pub struct Opener {
    typed: RwSignal<String>,
    /// What was last submitted, or why it could not be.
    source: RwSignal<Option<Result<Vec<u8>, Text>>>,
    collection: Answer<Collection>,
    bookmark: RwSignal<Bookmark>,
    take: Callback<Grid>,
}

impl Opener {
    /// From now on, anything that is pasted onto the page is imported.
    pub fn new(take: Callback<Grid>) -> Self {
        let source = RwSignal::new(None::<Result<_, Text>>);
        let collection = answer_to(move || source.get()?.ok().map(Import));
        let opener = Self {
            typed: RwSignal::default(),
            source,
            collection,
            bookmark: saves::kept(Bookmark::KEY),
            take,
        };
        on_change(*collection, move || match &*collection.read() {
            Some(only) if only.len() == 1 && only.faults == 0 => opener.choose(only.get(0)),
            Some(found) => {
                if found.len() > 1 {
                    opener.bookmark.set(Bookmark(0));
                }
                opener.show();
            }
            None => {}
        });
        effect(move || {
            if collection.work.has_failed() {
                opener.show();
            }
        });
        transfer::on_paste(move |text| {
            let is_too_large = text.len() > typed::MAX_BYTES;
            opener.typed.set(if text.len() < 2000 { text.clone() } else { String::new() });
            source.set(Some(if is_too_large { Err(typed::too_large()) } else { Ok(text.into_bytes()) }));
            if is_too_large {
                opener.show();
            }
        });
        opener
    }

    fn choose(self, puzzle: Option<Grid>) {
        sheet::close();
        puzzle.into_iter().for_each(|puzzle| self.take.run(puzzle));
    }

    pub fn show(self) {
        if !sheet::is_open() {
            sheet::open(Text::new("Import a puzzle", "导入题目"), move || self.view());
        }
    }

    fn view(self) -> AnyView {
        let entry = Entry {
            label: Text::new("Paste 81 cells, a grid or spreadsheet cells", "粘贴 81 格、整个盘面或表格内容"),
            example: "530070000600195000…",
            submit_label: Text::new("Read", "读取"),
            typed: self.typed,
            fault: derived(move || self.fault()),
            submit: Callback::new(move |()| {
                self.source.set(Some(Ok(self.typed.get_untracked().into_bytes())))
            }),
        };
        let file = file_button(
            Text::new("Open a file", "打开文件"),
            Callback::new(move |bytes| self.source.set(Some(bytes))),
        );
        // Until something else is read, the last file of several puzzles is on offer.
        let has_last_file = saves::device().get(Bookmark::KEY).is_some();
        let last_file = answer_to(move || (has_last_file && self.source.read().is_none()).then_some(Reopen));
        let chooser = renewed(move || {
            let (found, is_due) = match &*self.source.read() {
                Some(source) => (self.collection, source.is_ok()),
                None => (last_file, has_last_file),
            };
            match found.read().as_ref() {
                None if is_due => found.work.waiting(Text::new("Reading…", "正在读取…")).view(),
                Some(all) if all.len() > 0 && all.len() + all.faults > 1 => {
                    untrack(|| self.chooser(found, all.len()))
                }
                _ => ().into_any(),
            }
        });
        (
            entry.view(),
            file,
            paragraph("caption", Text::plain(".txt .sdk .ss .sdm .opensudoku .csv .json")),
            chooser,
        )
            .into_any()
    }

    fn fault(self) -> Option<Text> {
        if let Some(Err(fault)) = &*self.source.read() {
            return Some(fault.clone());
        }
        let collection = self.collection.read();
        let (first, more) = (collection.as_ref()?.first_fault.clone()?, collection.as_ref()?.faults - 1);
        Some(if more == 0 {
            first
        } else {
            first.and(&text!("{more} more could not be read.", "另有 {more} 处无法读取。"))
        })
    }

    fn chooser(self, found: Answer<Collection>, count: usize) -> AnyView {
        document::scroll_to_end(".sheet-body");
        let index = RwSignal::new(self.bookmark.get().0.min(count - 1));
        on_change(index, move || self.bookmark.set(Bookmark(index.get())));
        let puzzle = move || found.read().as_ref()?.get(index.get());
        let step = |icon, label, by| {
            let step = move || index.update(|index| *index = index.saturating_add_signed(by).min(count - 1));
            Action::new(icon, label, step).repeating().view("icon-button")
        };
        view! {
            <div class="chooser">
                <h3>{t(text!("Found {puzzles}", "找到 {puzzles}", puzzles = counted(count, "puzzle", "道题")))}</h3>
                {live(move || puzzle().map(|puzzle| picture::drawn(&puzzle, &puzzle)).into_any())}
                <div class="slider">
                    {step("previous", Text::new("Previous", "上一题"), -1)}
                    <input
                        type="range"
                        aria-label=t(Text::new("Puzzle", "题号"))
                        min="1"
                        max=count.to_string()
                        prop:value=move || (index.get() + 1).to_string()
                        on:input=move |event| index.set(event_target_value(&event).parse().unwrap_or(1_usize).saturating_sub(1))
                    />
                    {step("next", Text::new("Next", "下一题"), 1)}
                </div>
                {live(move || {
                    let number = grouped(index.get() + 1);
                    primary_button(text!("Open puzzle {number}", "打开第 {number} 题"), move || self.choose(untrack(puzzle)))
                })}
            </div>
        }
        .into_any()
    }
}
