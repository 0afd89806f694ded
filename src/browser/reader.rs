//! The page's end of the worker that reads a picture. Each picture has a new one, so none stays in its memory.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use leptos::prelude::on_cleanup;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::pictures::{Image, PickedFile};
use super::worker::Failure;
use super::{clock, host, to_message};
use crate::work::decode;

/// With the download, on a slow connection.
const LONGEST_WAIT_MS: u64 = 60_000;

/// The work ends with the view that asked.
pub fn ask<Answer: DeserializeOwned>(
    file: &PickedFile,
    request: &impl Serialize,
    hear: impl FnOnce(Result<(Answer, Vec<Image>), Failure>) + 'static,
) {
    host::keep_offline("reader");
    let Ok(worker) = Worker::new(&format!("{}reader-start.js", host::folder())) else {
        return hear(Err(Failure::NotLoaded));
    };
    // What a failure would be at this moment.
    let failure = Rc::new(Cell::new(Failure::NotLoaded));
    let end = {
        let (worker, hear) = (worker.clone(), Cell::new(Some(hear)));
        Rc::new(move |outcome| {
            stop(&worker);
            if let Some(hear) = hear.take() {
                hear(outcome);
            }
        })
    };
    let receive = {
        let (worker, end, failure) = (worker.clone(), end.clone(), failure.clone());
        let question = Array::of2(&file.0, &to_message(request));
        move |event: MessageEvent| {
            let message: Array = event.data().unchecked_into();
            if message.length() == 0 {
                failure.set(Failure::Died);
                let _ = worker.post_message(&question);
                return;
            }
            let images = message.iter().skip(1).map(|image| Image(image.unchecked_into())).collect();
            end(decode(&Uint8Array::new(&message.get(0)).to_vec()).zip(Some(images)).ok_or(Failure::Died));
        }
    };
    let fail = move || end(Err(failure.get()));
    clock::after(LONGEST_WAIT_MS, fail.clone());
    worker.set_onmessage(Some(Closure::<dyn Fn(MessageEvent)>::new(receive).into_js_value().unchecked_ref()));
    worker.set_onerror(Some(Closure::<dyn Fn()>::new(fail).into_js_value().unchecked_ref()));
    on_cleanup(move || stop(&worker));
}

fn stop(worker: &Worker) {
    worker.set_onmessage(None);
    worker.set_onerror(None);
    worker.terminate();
}
