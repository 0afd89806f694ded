//! The inner proofs that a reader has opened, each from a frame of the one before.

use crate::games::sudoku::coach::lesson::{Frame, Lesson};
use crate::games::sudoku::coach::techniques::InnerProof;
use crate::ui::answers::{Work, answer_to};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Detour {
    /// Each with the stage that the reader has reached, the innermost last. Stage 0 is the pointer.
    opened: RwSignal<Vec<(InnerProof, usize)>>,
    pub is_open: Memo<bool>,
    pub lesson: Memo<Option<Lesson>>,
    pub work: Work,
}

impl Detour {
    /// A detour lies over a hint or a walk through steps, which is at `outer_place` and there offers `outer_proof`.
    /// Back closes one proof after another, and then calls `close`. A reload opens them all again.
    pub fn over(
        outer_place: Memo<usize>,
        outer_proof: Memo<Option<InnerProof>>,
        close: Callback<()>,
    ) -> Self {
        let router = use_router();
        let opened: RwSignal<Vec<(InnerProof, usize)>> = RwSignal::new(Vec::new());
        let innermost = memo(move || opened.read().last().map(|(proof, _)| proof.clone()));
        let answer = answer_to(move || innermost.get());
        let is_open = memo(move || innermost.read().is_some());
        let lesson = memo(move || answer.get().flatten().filter(|_| is_open.get()));
        let detour = Self { opened, is_open, lesson, work: answer.work };

        // Each proof is known only once the worker has told the one around it.
        let to_reopen = RwSignal::new(Vec::from_iter(router.layers().into_iter().skip(1)));
        effect(move || {
            let (outer, inner) = (outer_proof.get(), lesson.get());
            let proof = match inner {
                Some(_) => untrack(|| detour.frame()).and_then(|frame| frame.inner).map(|proof| *proof),
                None => outer.filter(|_| !is_open.get_untracked()),
            };
            if let Some(proof) = proof.filter(|_| !to_reopen.read_untracked().is_empty()) {
                opened.write().push((proof, to_reopen.write().remove(0)));
            }
        });
        on_change(outer_place, move || {
            to_reopen.write().clear();
            detour.close_all();
        });
        let places = memo(move || {
            let stages = Vec::from_iter(opened.read().iter().map(|&(_, stage)| stage));
            [vec![outer_place.get()], stages, to_reopen.get()].concat()
        });
        router.keep_layers(places, move |layers_left| {
            to_reopen.write().clear();
            match layers_left.checked_sub(1) {
                Some(proofs_left) => opened.write().truncate(proofs_left),
                None => close.run(()),
            }
        });
        detour
    }

    pub fn stage(self) -> Option<usize> {
        self.opened.read().last().map(|&(_, stage)| stage)
    }

    /// `None`, or a stage after the last, goes back to the chain around it.
    pub fn set_stage(self, stage: Option<usize>) {
        let last = self.lesson.read_untracked().as_ref().map_or(0, |lesson| lesson.frames.len());
        let mut opened = self.opened.write();
        if let Some(((proof, _), stage)) = opened.pop().zip(stage).filter(|&(_, stage)| stage <= last) {
            opened.push((proof, stage));
        }
    }

    pub fn step_by(self, by: isize) {
        if self.lesson.read_untracked().is_some() {
            self.set_stage(untrack(|| self.stage()).map(|stage| stage.saturating_add_signed(by)));
        }
    }

    pub fn close_all(self) {
        self.opened.write().clear();
    }

    /// What the board shows instead of the outer chain.
    pub fn frame(self) -> Option<Frame> {
        let lesson = self.lesson.read();
        let Lesson { pointer, frames, .. } = lesson.as_ref()?;
        [pointer].into_iter().chain(frames).nth(self.stage()?).cloned()
    }
}

#[component]
pub fn OpenProof(detour: Detour, proof: InnerProof) -> impl IntoView {
    view! {
        <Button
            kind=ButtonKind::Chip
            icon=Icon::Steps
            label=Text::new("Open this proof", "展开证明")
            on_press=move || detour.opened.write().push((proof.clone(), 0))
        />
    }
}
