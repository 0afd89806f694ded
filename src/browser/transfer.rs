//! Text and files on their way in and out: the clipboard, share sheet, files and printer.

use std::time::Duration;

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::{document, set_timeout, window};
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, Event, FileReader, HtmlElement, HtmlInputElement, ShareData, Url,
};

use super::events;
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
    data.set_url(address);
    let shared = window().navigator().share_with_data(&data);
    let is_failure = |error: JsValue| error.unchecked_into::<js_sys::Error>().name() != "AbortError";
    spawn_local(async move {
        if shared.await.is_err_and(is_failure) {
            otherwise();
        }
    });
}

/// A browser without downloads ignores this, and gives no sign of that.
pub fn download(name: &str, text: &str) -> Option<()> {
    let kind = BlobPropertyBag::new();
    kind.set_type("text/plain");
    let file = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind).ok()?;
    let (address, anchor) =
        (Url::create_object_url_with_blob(&file).ok()?, document().create_element("a").ok()?);
    anchor.set_attribute("href", &address).and(anchor.set_attribute("download", name)).ok()?;
    anchor.unchecked_ref::<HtmlElement>().click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), Duration::from_secs(60));
    Some(())
}

/// Takes whatever is pasted onto the page, except short text that goes into a field:
/// a field would freeze the browser with a long one.
pub fn on_paste(take: impl Fn(String) + 'static) {
    const LONGEST_IN_FIELD: usize = 20_000;
    events::listen(
        "paste",
        Box::new(move |event| {
            let pasted = event
                .dyn_ref::<ClipboardEvent>()
                .and_then(|event| event.clipboard_data()?.get_data("text").ok());
            if let Some(text) = pasted
                .filter(|text| text.len() > LONGEST_IN_FIELD || !events::is_on(&event, "input, textarea"))
            {
                event.prevent_default();
                take(text);
            }
        }),
    );
}

pub enum FileError {
    TooLarge,
    Unreadable,
}

/// Reads the file that was chosen in the input from which the event comes, as UTF-8 or UTF-16.
pub fn read_chosen_file(change: &Event, take: impl FnOnce(Result<String, FileError>) + 'static) {
    let Some(input) = change.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) else {
        return;
    };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that choosing the same file again is a change too.
    input.set_value("");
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
