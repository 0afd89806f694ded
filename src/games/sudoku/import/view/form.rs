//! Importing a puzzle: pasted, typed or from a file, with a choice where there are many.

use leptos::html::Div;

use super::{IMPORT, Source};
use crate::browser::document;
use crate::browser::pictures::PickedFile;
use crate::games::sudoku::grid::view::picture::GridPicture;
use crate::games::sudoku::import::collection::{Collection, Import, Reopen, Started};
use crate::games::sudoku::photo;
use crate::games::sudoku::solve::drafts::Bookmark;
use crate::language::{counted, grouped};
use crate::typed;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;
use crate::ui::sheets::Sheets;
use crate::ui::transfer::{FilePicker, read_text};

/// A longer paste is read, but would only slow the field down.
const LONGEST_PASTE_SHOWN: usize = 2000;

/// In bytes. More than this takes long enough to need a word.
const LONGEST_QUICK_READ: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Importer {
    router: Router,
    sheets: Sheets,
    is_shown: StoredValue<bool>,
    typed: RwSignal<String>,
    /// What was last submitted, or why it could not be.
    source: RwSignal<Option<Result<String, Text>>>,
    collection: Answer<Collection>,
    bookmark: RwSignal<Bookmark>,
    /// Whether the bookmark is still that of the file before.
    is_new: StoredValue<bool>,
    take: Callback<Started>,
}

impl Importer {
    /// It shows its form in a sheet when there is need, unless the form is on the page.
    pub fn new(take: Callback<Started>) -> Self {
        let source = RwSignal::new(None::<Result<_, Text>>);
        let collection = answer_to(move || source.get()?.ok().map(Import));
        let importer = Self {
            router: use_router(),
            sheets: use_sheets(),
            is_shown: StoredValue::new(false),
            typed: RwSignal::default(),
            source,
            collection,
            bookmark: saves::kept(Bookmark::KEY),
            is_new: StoredValue::new(false),
            take,
        };
        on_change(source, move || importer.is_new.set_value(true));
        on_change(*collection, move || match &*collection.read() {
            Some(only) if only.len() == 1 && only.readable() == 1 => importer.choose(only.get(0).ok()),
            Some(found) => {
                if found.readable() > 1 {
                    importer.bookmark.set(Bookmark(0));
                    importer.is_new.set_value(false);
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
        importer
    }

    pub fn read(self, source: Source) {
        match source {
            Source::Ask => self.show(),
            Source::Pasted(text) => self.paste(text),
            Source::File(file) => self.open(
                file,
                Callback::new(move |text| match text {
                    Ok(text) => self.paste(text),
                    Err(fault) => {
                        self.source.set(Some(Err(fault)));
                        self.show();
                    }
                }),
            ),
        }
    }

    fn open(self, file: PickedFile, on_read: Callback<Result<String, Text>>) {
        if file.is_picture() { photo::view::open_with(self.router, file) } else { read_text(file, on_read) }
    }

    fn paste(self, text: String) {
        self.typed.set(if text.len() < LONGEST_PASTE_SHOWN { text.clone() } else { String::new() });
        if text.len() > LONGEST_QUICK_READ {
            self.show();
        }
        self.source.set(Some(if text.len() > typed::MAX_BYTES { Err(typed::too_large()) } else { Ok(text) }));
    }

    fn choose(self, puzzle: Option<Started>) {
        self.sheets.close();
        if let Some(puzzle) = puzzle {
            self.take.run(puzzle);
        }
    }

    fn show(self) {
        if !self.is_shown.get_value() {
            self.sheets.open(IMPORT, move || view! { <ImportForm importer=self /> });
        }
    }

    fn fault(self) -> Option<Text> {
        if let Some(Err(fault)) = &*self.source.read() {
            return Some(fault.clone());
        }
        let collection = self.collection.read();
        let collection = collection.as_ref()?;
        let place = collection.first_fault()?;
        let mut first = collection.get(place).err()?;
        if collection.readable() > 0 {
            let number = grouped(place + 1);
            first = text!("Puzzle {number} cannot be read.", "第 {number} 题无法读取。").and(&first);
        }
        Some(match collection.len() - collection.readable() - 1 {
            0 => first,
            more => first.and(&text!("{more} more could not be read.", "另有 {more} 处无法读取。")),
        })
    }

    fn reading(self) -> Text {
        match &*self.source.read() {
            Some(Ok(text)) if text.len() > LONGEST_QUICK_READ => {
                let tenths = text.len() / 100_000;
                let size = format!("{}.{}", tenths / 10, tenths % 10);
                text!("Reading {size} MB…", "正在读取 {size} MB…")
            }
            _ => Text::new("Reading…", "正在读取…"),
        }
    }
}

#[component]
pub fn ImportForm(importer: Importer) -> impl IntoView {
    let Importer { typed, source, is_shown, .. } = importer;
    is_shown.set_value(true);
    // The page may go before its sheet does.
    on_cleanup(move || _ = is_shown.try_set_value(false));
    let on_read = Callback::new(move |text| source.set(Some(text)));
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
                let message = found.work.waiting(importer.reading());
                view! { <MessageLine message /> }.into_any()
            }
            Some(all) if all.readable() > 0 && all.len() > 1 => {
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
            on_submit=move || source.set(Some(Ok(typed.get_untracked())))
        />
        <FilePicker
            icon=Icon::Open
            label=Text::new("Open a file", "打开文件")
            on_pick=move |file| importer.open(file, on_read)
        />
        <Caption text=Text::plain(".txt .sdk .sdx .ss .sdm .opensudoku .csv .json") />
        {remounted(chooser)}
    }
}

#[component]
fn PuzzleChooser(importer: Importer, found: Answer<Collection>, count: usize) -> impl IntoView {
    let chooser = NodeRef::<Div>::new();
    document::reveal_soon(chooser);
    let place = if importer.is_new.get_value() { 0 } else { importer.bookmark.get_untracked().0 };
    let number = RwSignal::new(place.min(count - 1) + 1);
    on_change(number, move || importer.bookmark.set(Bookmark(number.get() - 1)));
    let chosen = memo(move || Some(found.read().as_ref()?.get(number.get() - 1)));
    let puzzle = move || chosen.get()?.ok();
    let picture = move || {
        Some(match chosen.get()? {
            Ok(puzzle) => view! { <GridPicture grid=puzzle.grid() puzzle=puzzle.setup /> }.into_any(),
            Err(fault) => view! { <p class="unreadable">{t(fault)}</p> }.into_any(),
        })
    };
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
            {remounted(picture)}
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
                enabled=move || puzzle().is_some()
                on_press=move || importer.choose(untrack(puzzle))
            />
        </div>
    }
}
