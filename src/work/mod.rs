//! Work that the page hands to the worker, and the messages between the two.

mod cache;
mod queue;

pub use cache::{Cache, Contents, Measure, NoCache, Sizes, cache, install_cache, surplus};
pub use queue::Queue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A computation cut into short slices, between which the worker can hear a cancellation or turn
/// to other work. Each item is one slice, with the answer that it produced, if any.
pub type Slices<Answer> = Box<dyn Iterator<Item = Option<Answer>>>;

/// Which worker answers a question.
#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Solvers,
    /// It has the networks of Dou Dizhu, which no other game should download.
    Landlord,
}

/// Implemented by the list of all questions, `app/requests.rs`.
pub trait Listed {
    const PROGRAM: Program;
    const NUMBER: u8;
}

/// Something that the page can ask the worker.
pub trait Question: Listed + Serialize + DeserializeOwned {
    type Answer: Serialize + DeserializeOwned + 'static;

    fn answer(self) -> Slices<Self::Answer>;
}

/// Begins the answer to the question with this number. `None` if it cannot be read.
pub type Start = fn(u8, &[u8]) -> Option<Slices<Vec<u8>>>;

/// Begins the answer to an encoded question, and encodes that too.
pub fn start<Q: Question>(question: &[u8]) -> Option<Slices<Vec<u8>>> {
    Some(Box::new(decode::<Q>(question)?.answer().map(|slice| slice.as_ref().map(encode))))
}

/// For work that is short enough to be one slice.
pub fn at_once<Answer: 'static>(work: impl FnOnce() -> Answer + 'static) -> Slices<Answer> {
    Box::new(std::iter::once_with(|| Some(work())))
}

/// For work of many parts, a slice each, whose one answer is made of them all.
pub fn then_answer<Part: 'static, Answer>(
    mut parts: impl Iterator<Item = Part> + 'static,
    answer: impl FnOnce(Vec<Part>) -> Answer + 'static,
) -> Slices<Answer> {
    let (mut so_far, mut answer) = (Vec::new(), Some(answer));
    Box::new(std::iter::from_fn(move || {
        answer.as_ref()?;
        let Some(part) = parts.next() else { return Some(Some(answer.take()?(std::mem::take(&mut so_far)))) };
        so_far.push(part);
        Some(None)
    }))
}

/// For an endless search, which is ended after so many answers.
pub fn until_answers<Answer>(
    mut count: usize,
    mut slices: impl Iterator<Item = Option<Answer>> + 'static,
) -> Slices<Answer> {
    Box::new(std::iter::from_fn(move || {
        let slice = (count > 0).then(|| slices.next())??;
        count -= usize::from(slice.is_some());
        Some(slice)
    }))
}

pub type JobId = u32;

#[derive(Serialize, Deserialize)]
pub enum ToWorker {
    /// With the question's number, and the encoded question.
    Start(JobId, u8, #[serde(with = "serde_bytes")] Vec<u8>),
    Cancel(JobId),
    /// Nobody waits for the answers of a hidden tab, and its work would drain the battery.
    Pause(bool),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum FromWorker {
    /// The worker is listening. Messages that reach it earlier are lost.
    Ready,
    /// An encoded [`Question::Answer`]. A job may give several.
    Answer(JobId, #[serde(with = "serde_bytes")] Vec<u8>),
    Done(JobId),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Plain data always encodes, and the other end would refuse an empty message.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
