//! The state of the photo page: the picture, the reader's work on it, and what came of that.

use std::cell::RefCell;

use super::PATH;
use crate::browser::pictures::{Image, PickedFile};
use crate::browser::worker::Failure;
use crate::browser::{host, reader};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::photo::error::PhotoError;
use crate::games::sudoku::photo::reading::Reading;
use crate::games::sudoku::photo::{Answer, Placement};
use crate::ui::prelude::*;
use crate::ui::router::Router;

/// In a link to a reading, it opens the corners instead.
pub const CORNERS: &str = "corners";

const NOT_LOADED: Text = Text::new(
    "The reader could not be downloaded. It needs a connection the first time.",
    "识别程序没有下载成功。第一次使用需要联网。",
);
const STOPPED: Text = Text::new("The reader stopped.", "识别程序意外中断。");

thread_local! {
    /// The last picture outlives the page, in memory alone, so that the player can come back and compare.
    static LAST: RefCell<Option<Last>> = const { RefCell::new(None) };
}

#[derive(Clone)]
struct Last {
    as_read: Reading,
    reading: Reading,
    source: Option<Decoded>,
    straightened: Option<Image>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Choose,
    Check,
    Corners,
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    None,
    Reading,
    Refused(PhotoError),
    Failed(Failure),
}

/// A picture that could be decoded.
#[derive(Clone)]
pub struct Decoded {
    file: PickedFile,
    pub whole: Image,
    /// Where its corners start.
    pub placement: Placement,
}

#[derive(Clone, Copy)]
pub struct Photo {
    router: Router,
    pub screen: RwSignal<Screen>,
    request: RwSignal<Option<(PickedFile, Option<Placement>)>>,
    work: RwSignal<Work>,
    /// The picture whose corners are being placed.
    pub to_outline: RwSignal<Option<Decoded>>,
    /// A reading stays until another is there, so that a bad picture costs no corrections.
    pub reading: RwSignal<Reading>,
    pub has_reading: RwSignal<bool>,
    /// Before any correction.
    pub as_read: StoredValue<Reading>,
    /// The reading's picture, whole and straightened. A reload loses both.
    pub source: RwSignal<Option<Decoded>>,
    pub straightened: RwSignal<Option<Image>>,
}

impl Photo {
    pub fn new(linked: Option<Reading>, wants_corners: bool) -> Self {
        let last =
            LAST.with_borrow(Clone::clone).filter(|last| linked.is_none_or(|linked| linked == last.reading));
        let reading = linked.or(last.as_ref().map(|last| last.reading));
        let as_read = last.as_ref().map(|last| last.as_read).or(reading);
        let (source, straightened) = last.map(|last| (last.source, last.straightened)).unwrap_or_default();
        let screen = match linked {
            None => Screen::Choose,
            Some(_) if wants_corners && source.is_some() => Screen::Corners,
            Some(_) => Screen::Check,
        };
        let blank = Reading { cells: Grid::EMPTY, own: Cells::NONE, doubtful: Cells::NONE };
        let photo = Self {
            router: use_router(),
            screen: RwSignal::new(screen),
            request: RwSignal::new(None),
            work: RwSignal::new(Work::None),
            to_outline: RwSignal::new(source.clone()),
            source: RwSignal::new(source),
            reading: RwSignal::new(reading.unwrap_or(blank)),
            has_reading: RwSignal::new(reading.is_some()),
            as_read: StoredValue::new(as_read.unwrap_or(blank)),
            straightened: RwSignal::new(straightened),
        };
        effect(move || {
            if let Some((file, placement)) = photo.request.get() {
                photo.work.set(Work::Reading);
                reader::ask(&file.clone(), &placement, move |outcome| photo.hear(file, outcome));
            }
        });
        on_change(photo.reading, move || {
            photo.router.rewrite(&photo.link());
            photo.keep();
        });
        photo
    }

    fn link(self) -> Link {
        self.reading.get_untracked().link(PATH)
    }

    fn keep(self) {
        LAST.set(self.has_reading.get_untracked().then(|| Last {
            as_read: self.as_read.get_value(),
            reading: self.reading.get_untracked(),
            source: self.source.get_untracked(),
            straightened: self.straightened.get_untracked(),
        }));
    }

    pub fn read(self, file: PickedFile) {
        self.screen.set(Screen::Choose);
        self.request.set(Some((file, None)));
    }

    pub fn read_within(self, placement: Placement) {
        self.request.set(self.to_outline.get_untracked().map(|decoded| (decoded.file, Some(placement))));
    }

    // Each screen has an address, so that Back leads to the one before.
    pub fn adjust_corners(self) {
        self.router.open(&self.link().with(CORNERS, 1));
    }

    pub fn choose_another(self) {
        self.keep();
        self.router.open(&Link::to(PATH));
    }

    pub fn return_to_reading(self) {
        self.keep();
        self.router.open(&self.link());
    }

    fn hear(self, file: PickedFile, outcome: Result<(Answer, Vec<Image>), Failure>) {
        let (answer, images) = match outcome {
            Ok(answer_and_images) => answer_and_images,
            Err(failure) => return self.work.set(Work::Failed(failure)),
        };
        let mut images = images.into_iter();
        let whole = images.next();
        let placed = |placement| whole.map(|whole| Decoded { file, whole, placement });
        match answer {
            Ok((reading, corners)) => {
                self.source.set(placed(Placement { corners, size: reading.cells.size() }));
                let earlier = std::mem::replace(&mut *self.as_read.write_value(), reading);
                self.reading.update(|corrected| *corrected = reading.with_corrections(&earlier, corrected));
                self.has_reading.set(true);
                self.straightened.set(images.next());
                self.work.set(Work::None);
                self.screen.set(Screen::Check);
            }
            Err(error) => {
                if matches!(error, PhotoError::NoGrid | PhotoError::PartOfGrid) {
                    self.to_outline.set(placed(Placement::GUESS));
                    self.screen.set(Screen::Corners);
                }
                self.work.set(Work::Refused(error));
            }
        }
    }

    pub fn is_reading(self) -> bool {
        self.work.get() == Work::Reading
    }

    /// What there is to say of the reader's work.
    pub fn news(self) -> Option<Message> {
        Some(match self.work.get() {
            Work::None => return None,
            Work::Reading => Message::info(Text::new("Reading the picture…", "正在识别…")),
            Work::Refused(PhotoError::NoGrid) => Message::problem(Text::new(
                "No grid was found. If there is one, drag the four circles onto its corners.",
                "没有找到数独。如果图里有，请把四个圆点拖到它的四个角上。",
            )),
            Work::Refused(error) => Message::problem(error),
            // A reload loses the picture, so it is offered only where nothing else may help.
            Work::Failed(Failure::NotLoaded) if !host::has_offline_copy() => {
                Message::problem(NOT_LOADED).offering(words::RELOAD, host::reload)
            }
            Work::Failed(failure) => {
                let cause = if failure == Failure::Died { STOPPED } else { NOT_LOADED };
                Message::problem(cause).offering(words::TRY_AGAIN, move || self.request.notify())
            }
        })
    }
}
