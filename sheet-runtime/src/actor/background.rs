//! The buffer in which an actor saves what it covers: having none, and having too little.

use core::fmt;

/// The buffer type of an [`Actor`](crate::Actor) that saves no background.
#[derive(Clone, Copy, Debug)]
pub enum NoBackground {}

impl<T> AsMut<[T]> for NoBackground {
    fn as_mut(&mut self) -> &mut [T] {
        match *self {}
    }
}

/// An [`Actor`](crate::Actor)'s background buffer can't hold what it would cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BufferTooSmall {
    /// The length that it would need.
    pub needed: usize,
    /// The length that it has.
    pub len: usize,
}

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "the background buffer has a length of {}, but needs {}",
            self.len, self.needed
        )
    }
}

impl core::error::Error for BufferTooSmall {}
