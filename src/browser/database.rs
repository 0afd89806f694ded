//! The worker's cache, in IndexedDB. Any failure reads as an empty cache.

use std::cell::RefCell;
use std::collections::HashMap;
use std::task::Poll;

use js_sys::{Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    IdbDatabase, IdbFactory, IdbObjectStore, IdbOpenDbRequest, IdbRequest, IdbRequestReadyState,
    IdbTransactionMode,
};

use crate::work::Cache;

const NAME: &str = "puzzlebox:cache";
const STORE: &str = "tables";
/// Some browsers never answer, and building a table again takes less time than this.
const PATIENCE_MS: f64 = 1500.0;

/// The work goes on in slices anyway, so requests are polled rather than awaited.
pub struct Database {
    opening: Option<Pending>,
    reads: RefCell<HashMap<String, Pending>>,
}

struct Pending {
    request: IdbRequest,
    since: f64,
}

impl Pending {
    fn new(request: IdbRequest) -> Self {
        Self { request, since: Date::now() }
    }

    fn poll<T: JsCast>(&self) -> Poll<Option<T>> {
        let is_waiting = self.request.ready_state() == IdbRequestReadyState::Pending
            && Date::now() - self.since < PATIENCE_MS;
        if is_waiting {
            Poll::Pending
        } else {
            Poll::Ready(self.request.result().ok().and_then(|result| result.dyn_into().ok()))
        }
    }
}

impl Database {
    pub fn open(factory: Option<IdbFactory>) -> Self {
        let with_store = |request: IdbOpenDbRequest| {
            let upgrading = request.clone();
            let create = move || {
                _ = upgrading
                    .result()
                    .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE))
            };
            request.set_onupgradeneeded(Some(Closure::once_into_js(create).unchecked_ref()));
            Pending::new(request.into())
        };
        Self {
            opening: factory.and_then(|factory| factory.open(NAME).ok()).map(with_store),
            reads: RefCell::default(),
        }
    }

    fn store(&self, mode: IdbTransactionMode) -> Poll<Option<IdbObjectStore>> {
        let database = self.opening.as_ref().map_or(Poll::Ready(None), Pending::poll::<IdbDatabase>);
        database.map(|database| {
            database?.transaction_with_str_and_mode(STORE, mode).ok()?.object_store(STORE).ok()
        })
    }
}

impl Cache for Database {
    fn fetch(&self, name: &str) -> Poll<Option<Vec<u8>>> {
        let mut reads = self.reads.borrow_mut();
        let read = match reads.remove(name) {
            Some(read) => read,
            None => match std::task::ready!(self.store(IdbTransactionMode::Readonly))
                .and_then(|store| store.get(&name.into()).ok())
            {
                Some(request) => Pending::new(request),
                None => return Poll::Ready(None),
            },
        };
        let bytes = read.poll::<Uint8Array>().map(|bytes| Some(bytes?.to_vec()));
        if bytes.is_pending() {
            reads.insert(name.to_owned(), read);
        }
        bytes
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        if let Poll::Ready(Some(store)) = self.store(IdbTransactionMode::Readwrite) {
            let _ = store.put_with_key(&Uint8Array::from(bytes), &name.into());
        }
    }
}
