//! Text and files on their way in and out: the clipboard, the file picker and the printer.

use js_sys::Uint8Array;
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlInputElement};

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

/// Reads the file that was chosen in the input from which the event comes.
pub fn read_chosen_file(change: &Event, take: impl FnOnce(Result<Vec<u8>, FileError>) + 'static) {
    let Some(input) = change.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) else {
        return;
    };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // So that choosing the same file again is a change too.
    input.set_value("");
    if file.size() > typed::MAX_BYTES as f64 {
        return take(Err(FileError::TooLarge));
    }
    spawn_local(async move {
        take(
            file.array_buffer()
                .await
                .map(|buffer| Uint8Array::new(&buffer).to_vec())
                .map_err(|_| FileError::Unreadable),
        );
    });
}

pub fn print() {
    let _ = window().print();
}
