//! The page's end of the worker, which is loaded at the first question.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::{message_handler, to_message};
use crate::games::requests::Request;
use crate::work::{FromWorker, JobId, Question, ToWorker, decode};

/// The worker could not be loaded, or died. The next question starts a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerFailed;

type Listener = Rc<dyn Fn(Result<&[u8], WorkerFailed>)>;

#[derive(Default)]
struct Connection {
    worker: Option<Worker>,
    is_ready: bool,
    unsent: Vec<JsValue>,
    listeners: Vec<(JobId, Listener)>,
    last_id: JobId,
}

thread_local! {
    static CONNECTION: RefCell<Connection> = RefCell::default();
}

/// A question that is being worked on. Dropping it cancels the work, and no answer arrives afterwards.
#[must_use]
pub struct Job(JobId);

pub fn ask<Q: Question>(question: Q, hear: impl Fn(Result<Q::Answer, WorkerFailed>) + 'static) -> Job {
    start(
        question.into(),
        Rc::new(move |bytes| hear(bytes.and_then(|bytes| decode(bytes).ok_or(WorkerFailed)))),
    )
}

fn start(request: Request, listener: Listener) -> Job {
    let (id, has_worker) = CONNECTION.with_borrow_mut(|connection| {
        connection.last_id += 1;
        connection.listeners.push((connection.last_id, listener));
        connection.worker = connection.worker.take().or_else(spawn);
        connection.send(&ToWorker::Start(connection.last_id, Box::new(request)));
        (connection.last_id, connection.worker.is_some())
    });
    if !has_worker {
        fail();
    }
    Job(id)
}

impl Drop for Job {
    fn drop(&mut self) {
        if forget(self.0).is_some() {
            CONNECTION.with_borrow_mut(|connection| connection.send(&ToWorker::Cancel(self.0)));
        }
    }
}

impl Connection {
    fn send(&mut self, message: &ToWorker) {
        self.unsent.push(to_message(message));
        self.flush();
    }

    fn flush(&mut self) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            self.unsent.drain(..).for_each(|message| drop(worker.post_message(&message)));
        }
    }
}

fn spawn() -> Option<Worker> {
    let worker = Worker::new("./worker-start.js").ok()?;
    worker.set_onmessage(Some(&message_handler(|bytes| decode(&bytes).map_or_else(fail, receive))));
    worker.set_onerror(Some(Closure::<dyn FnMut()>::new(fail).into_js_value().unchecked_ref()));
    Some(worker)
}

// Listeners are called and dropped outside the borrow, since they may ask or cancel in turn.
fn receive(message: FromWorker) {
    match message {
        FromWorker::Ready => CONNECTION.with_borrow_mut(|connection| {
            connection.is_ready = true;
            connection.flush();
        }),
        FromWorker::Answer(id, bytes) => {
            let listener = CONNECTION
                .with_borrow(|connection| connection.listeners.iter().find(|job| job.0 == id).cloned());
            listener.inspect(|(_, listener)| listener(Ok(&bytes)));
        }
        FromWorker::Done(id) => drop(forget(id)),
    }
}

fn forget(id: JobId) -> Option<Listener> {
    CONNECTION.with_borrow_mut(|connection| {
        let index = connection.listeners.iter().position(|job| job.0 == id)?;
        Some(connection.listeners.swap_remove(index).1)
    })
}

fn fail() {
    let failed = CONNECTION.with_borrow_mut(|connection| {
        std::mem::replace(connection, Connection { last_id: connection.last_id, ..Connection::default() })
    });
    failed.worker.inspect(Worker::terminate);
    failed.listeners.iter().for_each(|(_, listener)| listener(Err(WorkerFailed)));
}
