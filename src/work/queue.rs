//! The worker's jobs, which take turns a slice at a time.

use std::collections::VecDeque;

use super::{FromWorker, JobId, Slices, Start, ToWorker};

pub struct Queue {
    start: Start,
    jobs: VecDeque<(JobId, Slices<Vec<u8>>)>,
    is_paused: bool,
}

impl Queue {
    pub fn new(start: Start) -> Self {
        Self { start, jobs: VecDeque::new(), is_paused: false }
    }

    /// `None` for a question that cannot be read.
    pub fn receive(&mut self, message: ToWorker) -> Option<()> {
        match message {
            // The newest question is the one that the player is waiting for.
            ToWorker::Start(id, number, question) => {
                self.jobs.push_front((id, (self.start)(number, &question)?))
            }
            ToWorker::Cancel(id) => self.jobs.retain(|(other, _)| *other != id),
            ToWorker::Pause(is_paused) => self.is_paused = is_paused,
        }
        Some(())
    }

    pub fn has_work(&self) -> bool {
        !self.is_paused && !self.jobs.is_empty()
    }

    /// Runs one slice of the job whose turn it is, and returns what the page should hear.
    pub fn run_slice(&mut self) -> Option<FromWorker> {
        if self.is_paused {
            return None;
        }
        let (id, mut slices) = self.jobs.pop_front()?;
        let Some(answer) = slices.next() else { return Some(FromWorker::Done(id)) };
        self.jobs.push_back((id, slices));
        answer.map(|bytes| FromWorker::Answer(id, bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_job_lets_others_finish_and_can_be_cancelled() {
        let mut queue = Queue::new(|_, _| None);
        queue.jobs.push_back((1, Box::new(std::iter::repeat(None))));
        queue.jobs.push_back((2, crate::work::at_once(|| vec![42])));
        let heard: Vec<_> = (0..10).filter_map(|_| queue.run_slice()).collect();
        assert_eq!(heard, [FromWorker::Answer(2, vec![42]), FromWorker::Done(2)]);
        assert!(queue.has_work());
        queue.receive(ToWorker::Cancel(1));
        assert!(!queue.has_work());
    }

    #[test]
    fn a_paused_job_goes_on_where_it_stood() {
        let mut queue = Queue::new(|_, _| None);
        queue.jobs.push_back((1, Box::new((0..).map(|count| Some(vec![count])))));
        queue.run_slice();
        queue.receive(ToWorker::Pause(true));
        assert_eq!((queue.has_work(), queue.run_slice()), (false, None));
        queue.receive(ToWorker::Pause(false));
        assert_eq!(queue.run_slice(), Some(FromWorker::Answer(1, vec![1])));
    }
}
