//! Text and files on their way in and out: the clipboard, share sheet, files and printer.

use std::rc::Rc;
use std::time::Duration;

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::{document, set_timeout, window};
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, DataTransfer, DragEvent, Event, File, FileReader, HtmlElement,
    HtmlInputElement, ShareData, Url,
};

use super::events;
use super::pictures::PickedFile;
use crate::typed;

/// Reports whether it worked. On plain http there is no clipboard.
pub fn copy(text: &str, report: impl FnOnce(bool) + 'static) {
    let clipboard = window().navigator().clipboard();
    let written = (!clipboard.is_undefined()).then(|| clipboard.write_text(text));
    spawn_local(async move {
        report(match written {
            Some(promise) => promise.await.is_ok(),
            None => false,
        });
    });
}

pub fn has_share_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Opens the system's share sheet. To close that without sharing is not a failure.
pub fn share(text: &str, address: &str, otherwise: impl FnOnce() + 'static) {
    if !has_share_sheet() {
        return otherwise();
    }
    let data = ShareData::new();
    data.set_text(text);
    // An empty address would stand for the present page.
    if !address.is_empty() {
        data.set_url(address);
    }
    let shared = window().navigator().share_with_data(&data);
    let is_failure = |error: JsValue| error.unchecked_into::<js_sys::Error>().name() != "AbortError";
    spawn_local(async move {
        if shared.await.is_err_and(is_failure) {
            otherwise();
        }
    });
}

/// A browser without downloads ignores this, and gives no sign of that.
pub fn download(name: &str, media_type: &str, text: &str) -> Option<()> {
    let kind = BlobPropertyBag::new();
    kind.set_type(media_type);
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind).ok()?;
    let (address, anchor) =
        (Url::create_object_url_with_blob(&file).ok()?, document().create_element("a").ok()?);
    anchor.set_attribute("href", &address).and(anchor.set_attribute("download", name)).ok()?;
    anchor.unchecked_ref::<HtmlElement>().click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), Duration::from_secs(60));
    Some(())
}

/// Takes whatever text is pasted onto the page, except short text that goes into a field:
/// a field would freeze the browser with a long one.
pub fn on_paste(take: impl Fn(String) + 'static) {
    const LONGEST_IN_FIELD: usize = 20_000;
    events::listen(
        "paste",
        Box::new(move |event| {
            let pasted = clipboard_of(&event)
                .filter(|clipboard| pasted_file(clipboard).is_none())
                .and_then(|clipboard| clipboard.get_data("text").ok());
            if let Some(text) = pasted
                .filter(|text| text.len() > LONGEST_IN_FIELD || !events::is_on(&event, "input, textarea"))
            {
                event.prevent_default();
                take(text);
            }
        }),
    );
}

fn clipboard_of(paste: &Event) -> Option<DataTransfer> {
    paste.dyn_ref::<ClipboardEvent>()?.clipboard_data()
}

/// A spreadsheet copies a picture of its cells beside their text, and a file manager a file's name beside the file.
fn pasted_file(clipboard: &DataTransfer) -> Option<File> {
    let text = clipboard.get_data("text").unwrap_or_default();
    clipboard.files()?.get(0).filter(|file| text.is_empty() || text.ends_with(&file.name()))
}

/// Takes a file that is pasted or dropped onto the page. The browser would open a dropped one in the app's place.
pub fn on_file(take: impl Fn(PickedFile) + 'static) {
    let take: Rc<dyn Fn(PickedFile)> = Rc::new(take);
    let listen = |name, file_of: fn(&Event) -> Option<File>| {
        let take = take.clone();
        let hear = move |event: Event| {
            if let Some(file) = file_of(&event) {
                event.prevent_default();
                take(PickedFile(file));
            }
        };
        events::listen(name, Box::new(hear));
    };
    listen("paste", |paste| pasted_file(&clipboard_of(paste)?));
    listen("drop", |drop| drop.dyn_ref::<DragEvent>()?.data_transfer()?.files()?.get(0));
    events::listen("dragover", Box::new(|drag| drag.prevent_default()));
}

pub enum FileError {
    TooLarge,
    Unreadable,
}

/// The file that was chosen in the input from which the event comes.
pub fn chosen_file(change: &Event) -> Option<PickedFile> {
    let input = change.target()?.dyn_into::<HtmlInputElement>().ok()?;
    let file = input.files()?.get(0)?;
    // So that choosing the same file again is a change too.
    input.set_value("");
    Some(PickedFile(file))
}

/// As UTF-8 or UTF-16.
pub fn read_text(PickedFile(file): PickedFile, take: impl FnOnce(Result<String, FileError>) + 'static) {
    if file.size() > typed::MAX_BYTES as f64 {
        return take(Err(FileError::TooLarge));
    }
    let Ok(reader) = FileReader::new() else { return take(Err(FileError::Unreadable)) };
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    if reader.read_as_text(&file).is_err() {
        return take(Err(FileError::Unreadable));
    }
    spawn_local(async move {
        let text = ended.await.and_then(|_| reader.result()).ok().and_then(|text| text.as_string());
        take(text.ok_or(FileError::Unreadable));
    });
}

/// WeChat and other web views ignore this. One that prints sends `beforeprint`.
pub fn print() {
    let _ = window().print();
}
