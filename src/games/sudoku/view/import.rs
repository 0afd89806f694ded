//! Importing a puzzle: pasted, typed or from a file, with a choice where there are many.

use leptos::html::Div;

use super::picture::GridPicture;
use crate::browser::{document, transfer};
use crate::games::sudoku::drafts::Bookmark;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::questions::{Collection, Import, Reopen};
use crate::language::{counted, grouped};
use crate::typed;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::sheets::Sheets;
use crate::ui::transfer::FileButton;

/// A longer paste is read, but would only slow the field down.
const LONGEST_PASTE_SHOWN: usize = 2000;

#[derive(Clone, Copy)]
pub struct Importer {
    sheets: Sheets,
    typed: RwSignal<String>,
    /// What was last submitted, or why it could not be.
    source: RwSignal<Option<Result<Vec<u8>, Text>>>,
    collection: Answer<Collection>,
    bookmark: RwSignal<Bookmark>,
    take: Callback<Grid>,
}

impl Importer {
    /// From now on, anything that is pasted onto the page is imported.
    pub fn new(take: Callback<Grid>) -> Self {
        let source = RwSignal::new(None::<Result<_, Text>>);
        let collection = answer_to(move || source.get()?.ok().map(Import));
        let (typed, bookmark) = (RwSignal::default(), saves::kept(Bookmark::KEY));
        let importer = Self { sheets: use_sheets(), typed, source, collection, bookmark, take };
        on_change(*collection, move || match &*collection.read() {
            Some(only) if only.len() == 1 && only.faults == 0 => importer.choose(only.get(0)),
            Some(found) => {
                if found.len() > 1 {
                    bookmark.set(Bookmark(0));
                }
                importer.show();
            }
            None => {}
        });
        effect(move || {
            if collection.work.has_failed() {
                importer.show();
            }
        });
        transfer::on_paste(move |text| importer.paste(text));
        importer
    }

    fn paste(self, text: String) {
        self.typed.set(if text.len() < LONGEST_PASTE_SHOWN { text.clone() } else { String::new() });
        if text.len() > typed::MAX_BYTES {
            self.source.set(Some(Err(typed::too_large())));
            self.show();
        } else {
            self.source.set(Some(Ok(text.into_bytes())));
        }
    }

    fn choose(self, puzzle: Option<Grid>) {
        self.sheets.close();
        if let Some(puzzle) = puzzle {
            self.take.run(puzzle);
        }
    }

    pub fn show(self) {
        if !self.sheets.is_open() {
            self.sheets.open(
                Text::new("Import a puzzle", "导入题目"),
                move || view! { <ImportForm importer=self /> },
            );
        }
    }

    fn fault(self) -> Option<Text> {
        if let Some(Err(fault)) = &*self.source.read() {
            return Some(fault.clone());
        }
        let collection = self.collection.read();
        let collection = collection.as_ref()?;
        let first = collection.first_fault.clone()?;
        Some(match collection.faults - 1 {
            0 => first,
            more => first.and(&text!("{more} more could not be read.", "另有 {more} 处无法读取。")),
        })
    }
}

#[component]
fn ImportForm(importer: Importer) -> impl IntoView {
    let Importer { typed, source, .. } = importer;
    // Until something else is read, the last file of several puzzles is on offer.
    let has_last_file = saves::device().get(Bookmark::KEY).is_some();
    let last_file = answer_to(move || (has_last_file && source.read().is_none()).then_some(Reopen));
    let chooser = move || {
        let (found, is_due) = match &*source.read() {
            Some(source) => (importer.collection, source.is_ok()),
            None => (last_file, has_last_file),
        };
        match found.read().as_ref() {
            None if is_due => {
                let message = found.work.waiting(Text::new("Reading…", "正在读取…"));
                view! { <MessageLine message /> }.into_any()
            }
            Some(all) if all.len() > 0 && all.len() + all.faults > 1 => {
                view! { <PuzzleChooser importer found count=all.len() /> }.into_any()
            }
            _ => ().into_any(),
        }
    };
    view! {
        <Entry
            label=Text::new(
                "Paste 81 cells, a grid or spreadsheet cells",
                "粘贴 81 格、整个盘面或表格内容",
            )
            example="530070000600195000…"
            submit_label=Text::new("Read", "读取")
            typed
            fault=move || importer.fault()
            on_submit=move || source.set(Some(Ok(typed.get_untracked().into_bytes())))
        />
        <FileButton
            label=Text::new("Open a file", "打开文件")
            on_read=move |bytes| source.set(Some(bytes))
        />
        <Caption text=Text::plain(".txt .sdk .ss .sdm .opensudoku .csv .json") />
        {remounted(chooser)}
    }
}

#[component]
fn PuzzleChooser(importer: Importer, found: Answer<Collection>, count: usize) -> impl IntoView {
    let chooser = NodeRef::<Div>::new();
    document::reveal_soon(chooser);
    let number = RwSignal::new(importer.bookmark.get().0.min(count - 1) + 1);
    on_change(number, move || importer.bookmark.set(Bookmark(number.get() - 1)));
    let puzzle = move || found.read().as_ref()?.get(number.get() - 1);
    let step = move |by| number.update(|number| *number = number.saturating_add_signed(by).clamp(1, count));
    let open_label = move || {
        let number = grouped(number.get());
        text!("Open puzzle {number}", "打开第 {number} 题")
    };
    view! {
        <div node_ref=chooser class="chooser">
            <h3>
                {t(
                    text!("Found {puzzles}", "找到 {puzzles}", puzzles = counted(count, "puzzle", "道题")),
                )}
            </h3>
            {move || puzzle().map(|puzzle| view! { <GridPicture grid=puzzle givens=puzzle /> })}
            <div class="slider">
                <IconButton
                    icon=Icon::Previous
                    label=Text::new("Previous", "上一题")
                    repeats=true
                    on_press=move || step(-1)
                />
                <Slider
                    label=Text::new("Puzzle", "题号")
                    least=1
                    most=count
                    value=number
                    on_change=move |chosen| number.set(chosen)
                />
                <IconButton
                    icon=Icon::Next
                    label=Text::new("Next", "下一题")
                    repeats=true
                    on_press=move || step(1)
                />
            </div>
            <Button
                kind=ButtonKind::Primary
                label=open_label
                on_press=move || importer.choose(untrack(puzzle))
            />
        </div>
    }
}
