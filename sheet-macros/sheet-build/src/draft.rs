//! The result of stages that go on after a fault, so that one run reports them all.

use sheet_model::diagnostic::{Report, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soundness {
    Whole,
    /// Some entries are blank or missing, so a name that matches nothing proves nothing.
    Flawed,
}

pub struct Draft<T> {
    pub value: T,
    pub soundness: Soundness,
}

impl<T> Draft<T> {
    /// Runs a first stage, whose result is flawed if it reports a fault.
    pub fn of(report: &Report, stage: impl FnOnce() -> Result<T, Stop>) -> Result<Self, Stop> {
        let (value, has_faults) = report.watch(stage);
        let soundness = if has_faults { Soundness::Flawed } else { Soundness::Whole };
        Ok(Self { value: value?, soundness })
    }

    /// Runs the next stage. What was flawed stays so.
    pub fn then<U>(
        self,
        report: &Report,
        stage: impl FnOnce(T, Soundness) -> Result<U, Stop>,
    ) -> Result<Draft<U>, Stop> {
        let next = Draft::of(report, || stage(self.value, self.soundness))?;
        Ok(match self.soundness {
            Soundness::Whole => next,
            Soundness::Flawed => Draft { soundness: Soundness::Flawed, ..next },
        })
    }
}
