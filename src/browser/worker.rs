//! The page's end of the workers. Each is loaded at the first question that is for it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::{document, events, host, message_handler, to_message};
use crate::work::{FromWorker, JobId, Program, Question, ToWorker, decode, encode};

/// Why a question will get no answer. The next question tries anew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The worker never started. If a newer release has replaced its files, it never will.
    NotLoaded,
    Died,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The worker died, and a new one has begun the question again. That is done once.
    Restarted,
    GaveUp(Failure),
}

type Listener = Rc<dyn Fn(Result<&[u8], Trouble>)>;

struct Asked {
    id: JobId,
    listener: Listener,
    /// The message that began it, until that has been sent for a second time.
    retry: Option<JsValue>,
}

#[derive(Default)]
struct Connection {
    worker: Option<Worker>,
    is_ready: bool,
    unsent: Vec<JsValue>,
    asked: Vec<Asked>,
    last_id: JobId,
}

thread_local! {
    /// One for each [`Program`].
    static CONNECTIONS: RefCell<[Connection; 2]> = RefCell::default();
}

fn with_connection<T>(program: Program, act: impl FnOnce(&mut Connection) -> T) -> T {
    CONNECTIONS.with_borrow_mut(|connections| act(&mut connections[program as usize]))
}

/// A question that is being worked on. Dropping it cancels the work, and no answer arrives afterwards.
#[must_use]
pub struct Job(Program, JobId);

pub fn ask<Q: Question>(question: Q, hear: impl Fn(Result<Q::Answer, Trouble>) + 'static) -> Job {
    start(
        Q::PROGRAM,
        Q::NUMBER,
        encode(&question),
        Rc::new(move |bytes| {
            hear(bytes.and_then(|bytes| decode(bytes).ok_or(Trouble::GaveUp(Failure::Died))))
        }),
    )
}

fn start(program: Program, number: u8, question: Vec<u8>, listener: Listener) -> Job {
    let (id, has_worker) = with_connection(program, |connection| {
        connection.last_id += 1;
        let id = connection.last_id;
        let message = to_message(&ToWorker::Start(id, number, question));
        (id, connection.begin(program, Asked { id, listener, retry: Some(message.clone()) }, message))
    });
    if !has_worker {
        recover(program);
    }
    Job(program, id)
}

impl Drop for Job {
    fn drop(&mut self) {
        let Self(program, id) = *self;
        if forget(program, id).is_some() {
            with_connection(program, |connection| connection.send(to_message(&ToWorker::Cancel(id))));
        }
    }
}

impl Connection {
    /// Returns whether there is a worker.
    fn begin(&mut self, program: Program, asked: Asked, message: JsValue) -> bool {
        self.asked.push(asked);
        self.worker = self.worker.take().or_else(|| spawn(program));
        self.send(message);
        self.worker.is_some()
    }

    fn send(&mut self, message: JsValue) {
        self.unsent.push(message);
        self.flush();
    }

    fn tell_visibility(&mut self) {
        if self.is_ready {
            self.send(to_message(&ToWorker::Pause(document::is_hidden())));
        }
    }

    fn flush(&mut self) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            self.unsent.drain(..).for_each(|message| drop(worker.post_message(&message)));
        }
    }
}

fn spawn(program: Program) -> Option<Worker> {
    let name = match program {
        Program::Solvers => "worker",
        Program::Landlord => {
            host::keep_offline("landlord");
            "landlord"
        }
    };
    let worker = Worker::new(&format!("{}{name}-start.js", host::folder())).ok()?;
    worker.set_onmessage(Some(&message_handler(move |bytes| match decode(&bytes) {
        Some(message) => receive(program, message),
        None => recover(program),
    })));
    let on_error = Closure::<dyn FnMut()>::new(move || recover(program));
    worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
    let loading = Some(worker.clone());
    let give_up = move || {
        if with_connection(program, |connection| connection.worker == loading && !connection.is_ready) {
            recover(program);
        }
    };
    set_timeout(give_up, Duration::from_millis(host::LONGEST_DOWNLOAD_MS));
    Some(worker)
}

/// Call it once.
pub fn pause_while_hidden() {
    events::on_window("visibilitychange", || {
        CONNECTIONS
            .with_borrow_mut(|connections| connections.iter_mut().for_each(Connection::tell_visibility))
    });
}

// Listeners are called and dropped outside the borrow, since they may ask or cancel in turn.
fn receive(program: Program, message: FromWorker) {
    match message {
        FromWorker::Ready => with_connection(program, |connection| {
            connection.is_ready = true;
            connection.tell_visibility();
        }),
        FromWorker::Answer(id, bytes) => {
            let listener = with_connection(program, |connection| {
                connection.asked.iter().find(|asked| asked.id == id).map(|asked| asked.listener.clone())
            });
            if let Some(listener) = listener {
                listener(Ok(&bytes));
            }
        }
        FromWorker::Done(id) => drop(forget(program, id)),
    }
}

fn forget(program: Program, id: JobId) -> Option<Asked> {
    with_connection(program, |connection| {
        let index = connection.asked.iter().position(|asked| asked.id == id)?;
        Some(connection.asked.swap_remove(index))
    })
}

fn recover(program: Program) {
    let dead = with_connection(program, |connection| {
        std::mem::replace(connection, Connection { last_id: connection.last_id, ..Connection::default() })
    });
    if let Some(worker) = dead.worker {
        // Each message that was on its way may fail too, and must not be taken for the next worker's failure.
        worker.set_onerror(None);
        worker.set_onmessage(None);
        worker.terminate();
    }
    let failure = if dead.is_ready { Failure::Died } else { Failure::NotLoaded };
    // All are begun before any listener hears, so that one may cancel another.
    let mut troubles = Vec::new();
    for Asked { id, listener, retry } in dead.asked {
        let again = Asked { id, listener: listener.clone(), retry: None };
        let is_restarted = retry.filter(|_| dead.is_ready).is_some_and(|message| {
            with_connection(program, |connection| connection.begin(program, again, message))
        });
        troubles.push((listener, if is_restarted { Trouble::Restarted } else { Trouble::GaveUp(failure) }));
    }
    for (listener, trouble) in troubles {
        listener(Err(trouble));
    }
}
