//! The only code that calls the browser's APIs.

mod database;
pub mod pictures;
pub mod reader_side;
pub mod worker_side;

#[cfg(feature = "page")]
pub mod clock;
#[cfg(feature = "page")]
pub mod document;
#[cfg(feature = "page")]
pub mod events;
#[cfg(feature = "page")]
pub mod host;
#[cfg(feature = "page")]
pub mod location;
#[cfg(feature = "page")]
pub mod reader;
#[cfg(feature = "page")]
pub mod screen;
#[cfg(feature = "page")]
pub mod sound;
#[cfg(feature = "page")]
pub mod speech;
#[cfg(feature = "page")]
pub mod storage;
#[cfg(feature = "page")]
pub mod taps;
#[cfg(feature = "page")]
pub mod transfer;
#[cfg(feature = "page")]
pub mod worker;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

/// A handler for `onmessage` that lives as long as the page or worker does.
fn message_handler(mut handle: impl FnMut(Vec<u8>) + 'static) -> js_sys::Function {
    let handler = move |event: MessageEvent| handle(Uint8Array::new(&event.data()).to_vec());
    Closure::<dyn FnMut(MessageEvent)>::new(handler).into_js_value().unchecked_into()
}

fn to_message(message: &impl serde::Serialize) -> JsValue {
    Uint8Array::from(crate::work::encode(message).as_slice()).into()
}
