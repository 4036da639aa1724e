//! Dear steps, remembered by the content of their inputs, so that an edit repeats only what it touches.
//!
//! A step must depend on nothing but the inputs that it names. It may report nothing unless it fails,
//! since what it reports is not remembered.

mod pictures;
mod stored;

use std::convert::Infallible;

pub use self::pictures::for_each_picture;
pub use self::stored::Stored;

/// Where results outlast a build.
pub trait Memory {
    /// If not, preparing a step's inputs is wasted work.
    fn is_on(&self) -> bool;

    /// What stands for a step with these inputs.
    fn label(&self, step: &str, inputs: &[&[u8]]) -> Label;

    /// Exactly what was kept under a label, or nothing.
    fn recall(&self, label: Label) -> Option<Vec<u8>>;

    fn keep(&self, label: Label, bytes: &[u8]);
}

pub type Label = [u8; 16];

/// For work that is done once.
pub struct NoMemory;

impl Memory for NoMemory {
    fn is_on(&self) -> bool {
        false
    }

    fn label(&self, _: &str, _: &[&[u8]]) -> Label {
        Label::default()
    }

    fn recall(&self, _: Label) -> Option<Vec<u8>> {
        None
    }

    fn keep(&self, _: Label, _: &[u8]) {}
}

/// What `work` gave for these inputs before, or else what it gives now. A failure is not kept.
pub fn try_remembered<T: Stored, E>(
    memory: &dyn Memory,
    step: &str,
    inputs: &[&[u8]],
    work: impl FnOnce() -> Result<T, E>,
) -> Result<T, E> {
    if !memory.is_on() {
        return work();
    }
    let label = memory.label(step, inputs);
    if let Some(result) = memory.recall(label).and_then(|bytes| T::load(&mut bytes.as_slice())) {
        return Ok(result);
    }
    let result = work()?;
    memory.keep(label, &result.to_bytes());
    Ok(result)
}

/// Like [`try_remembered`], for work that can't fail.
pub fn remembered<T: Stored>(
    memory: &dyn Memory,
    step: &str,
    inputs: &[&[u8]],
    work: impl FnOnce() -> T,
) -> T {
    let Ok(result) = try_remembered(memory, step, inputs, || Ok::<T, Infallible>(work()));
    result
}
