//! The worker's cache, in IndexedDB. Any failure reads as an empty cache.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;

use js_sys::futures::spawn_local;
use js_sys::{Array, Date, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbFactory, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::work::{Cache, Contents, Sizes, Slices, surplus, until_answers};

const NAME: &str = "puzzlebox:cache";
const STORE: &str = "tables";
/// Some browsers never answer, and building a table again takes less time than this.
const READ_PATIENCE_MS: f64 = 1500.0;
const MEASURE_PATIENCE_MS: f64 = 10_000.0;

#[derive(Clone)]
pub struct Database(Rc<State>);

struct State {
    /// Settles when the request to open has.
    opening: Option<(Promise, IdbRequest)>,
    reads: RefCell<HashMap<String, Task<Vec<u8>>>>,
    /// The only way to learn a size is to read the entry, so they are remembered.
    sizes: RefCell<HashMap<String, usize>>,
    /// The latest last.
    used: RefCell<Vec<String>>,
}

/// The worker's jobs go on in slices, so they poll for what is awaited here.
struct Task<T> {
    outcome: Rc<RefCell<Poll<Option<T>>>>,
    deadline: f64,
}

impl<T: 'static> Task<T> {
    fn start(patience_ms: f64, work: impl Future<Output = Option<T>> + 'static) -> Self {
        let outcome = Rc::new(RefCell::new(Poll::Pending));
        let task = Self { outcome: outcome.clone(), deadline: Date::now() + patience_ms };
        spawn_local(async move { _ = outcome.replace(Poll::Ready(work.await)) });
        task
    }

    fn poll(&self) -> Poll<Option<T>> {
        match self.outcome.replace(Poll::Pending) {
            Poll::Pending if Date::now() > self.deadline => Poll::Ready(None),
            outcome => outcome,
        }
    }
}

fn settled(request: &IdbRequest) -> Promise {
    Promise::new(&mut |settle, _| {
        request.set_onsuccess(Some(&settle));
        request.set_onerror(Some(&settle));
    })
}

async fn result_of<T: JsCast>(request: Result<IdbRequest, JsValue>) -> Option<T> {
    let request = request.ok()?;
    settled(&request).await.ok()?;
    request.result().ok()?.dyn_into().ok()
}

impl Database {
    pub fn open(factory: Option<IdbFactory>) -> Self {
        let opening = factory.and_then(|factory| factory.open(NAME).ok()).map(|request| {
            let upgrading = request.clone();
            let create = move || {
                if let Ok(database) = upgrading.result() {
                    let _ = database.unchecked_into::<IdbDatabase>().create_object_store(STORE);
                }
            };
            request.set_onupgradeneeded(Some(Closure::once_into_js(create).unchecked_ref()));
            (settled(&request), request.into())
        });
        Self(Rc::new(State {
            opening,
            reads: RefCell::default(),
            sizes: RefCell::default(),
            used: RefCell::default(),
        }))
    }

    async fn store(&self, mode: IdbTransactionMode) -> Option<IdbObjectStore> {
        let (opened, request) = self.0.opening.as_ref()?;
        opened.clone().await.ok()?;
        let database: IdbDatabase = request.result().ok()?.dyn_into().ok()?;
        database.transaction_with_str_and_mode(STORE, mode).ok()?.object_store(STORE).ok()
    }

    async fn read(&self, name: &str) -> Option<Uint8Array> {
        let bytes: Uint8Array =
            result_of(self.store(IdbTransactionMode::Readonly).await?.get(&name.into())).await?;
        self.0.sizes.borrow_mut().insert(name.to_owned(), bytes.length() as usize);
        Some(bytes)
    }

    fn note_used(&self, name: &str) {
        let mut used = self.0.used.borrow_mut();
        used.retain(|other| other != name);
        used.push(name.to_owned());
    }

    /// Each entry's name and size.
    async fn entries(&self) -> Option<Vec<(String, usize)>> {
        let names: Array = result_of(self.store(IdbTransactionMode::Readonly).await?.get_all_keys()).await?;
        let mut entries = Vec::new();
        for name in names.iter().filter_map(|name| name.as_string()) {
            let known = self.0.sizes.borrow().get(&name).copied();
            let size = match known {
                Some(size) => size,
                None => self.read(&name).await.map_or(0, |bytes| bytes.length() as usize),
            };
            entries.push((name, size));
        }
        Some(entries)
    }

    /// Deletes what is too much, and what is to be cleared. Returns the size of the rest.
    async fn trim(self, clear: Option<Contents>) -> Option<Sizes> {
        let entries = self.entries().await?;
        let surplus = surplus(&entries, &self.0.used.borrow());
        let (store, mut sizes) = (self.store(IdbTransactionMode::Readwrite).await?, Sizes::default());
        for (name, size) in entries {
            let contents = Contents::of(&name);
            if Some(contents) == clear || surplus.contains(&name) {
                store.delete(&name.into()).ok()?;
            } else {
                sizes[contents as usize] += size;
            }
        }
        Some(sizes)
    }
}

impl Cache for Database {
    fn fetch(&self, name: &str) -> Poll<Option<Vec<u8>>> {
        self.note_used(name);
        let mut reads = self.0.reads.borrow_mut();
        let read = reads.entry(name.to_owned()).or_insert_with(|| {
            let (database, name) = (self.clone(), name.to_owned());
            Task::start(READ_PATIENCE_MS, async move { Some(database.read(&name).await?.to_vec()) })
        });
        let bytes = read.poll();
        if bytes.is_ready() {
            reads.remove(name);
        }
        bytes
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        self.note_used(name);
        self.0.reads.borrow_mut().remove(name);
        self.0.sizes.borrow_mut().insert(name.to_owned(), bytes.len());
        let (database, name, bytes) = (self.clone(), JsValue::from(name), Uint8Array::from(bytes));
        spawn_local(async move {
            if let Some(store) = database.store(IdbTransactionMode::Readwrite).await {
                let _ = store.put_with_key(&bytes, &name);
                database.trim(None).await;
            }
        });
    }

    fn measure(&self, clear: Option<Contents>) -> Slices<Sizes> {
        let task = Task::start(MEASURE_PATIENCE_MS, self.clone().trim(clear));
        let poll = move || match task.poll() {
            Poll::Ready(sizes) => Some(sizes.unwrap_or_default()),
            Poll::Pending => None,
        };
        until_answers(1, std::iter::repeat_with(poll))
    }
}
