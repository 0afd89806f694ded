//! How far a hint has been opened. Every game's hints tell a little more at each press, and make the move last.

/// What the controller needs to know of a hint that is on show.
pub struct ShownHint<Move> {
    pub stages: usize,
    pub step: Option<Move>,
    /// Without spaces, for a hint that is still the same after other moves.
    pub name: Option<String>,
}

impl<Move> ShownHint<Move> {
    pub fn new(stages: usize, step: Option<Move>) -> Self {
        Self { stages, step, name: None }
    }
}

pub struct Hint<Move> {
    /// `None` while it is closed.
    stage: Option<usize>,
    /// How many stages it has; `None` until the solver has answered.
    stages: Option<usize>,
    step: Option<Move>,
}

impl<Move> Hint<Move> {
    pub const CLOSED: Self = Self { stage: None, stages: None, step: None };

    pub fn stage(&self) -> Option<usize> {
        self.stage
    }

    pub fn step(&self) -> Option<&Move> {
        self.step.as_ref()
    }

    /// After the last stage it closes, and gives its move.
    pub fn press(&mut self) -> Option<Move> {
        let next = self.stage.map_or(0, |stage| stage + 1);
        if self.stages == Some(next) {
            return std::mem::replace(self, Self::CLOSED).step;
        }
        self.stage = Some(next);
        None
    }

    /// `None` closes it.
    pub fn go_to(&mut self, stage: Option<usize>) {
        match stage {
            Some(_) => self.stage = stage,
            None => *self = Self::CLOSED,
        }
    }

    /// Returns whether it is still wanted. Presses made while waiting lead no further than the last stage.
    pub fn arrive(&mut self, stages: usize, step: Option<Move>) -> bool {
        if let Some(stage) = self.stage {
            *self = Self { stage: Some(stage.min(stages.saturating_sub(1))), stages: Some(stages), step };
        }
        self.stage.is_some()
    }
}
