//! What a save has to tell.

#[cfg(feature = "live")]
use alloc::string::String;
use core::fmt::{self, Debug, Display};

/// Why a save, or a part of it, doesn't show. It prints as the build's errors do, in several lines.
#[derive(Clone, PartialEq, Eq)]
pub struct LiveError {
    #[cfg(feature = "live")]
    message: String,
    needs_build: bool,
}

impl LiveError {
    /// The art has an error.
    #[cfg(feature = "live")]
    pub(crate) const fn broken(message: String) -> Self {
        Self { message, needs_build: false }
    }

    /// `change` is a clause, such as "the sprite `Hat` is new".
    #[cfg(feature = "live")]
    pub(crate) fn unbuilt(change: &str) -> Self {
        Self { message: alloc::format!("needs a build: {change}"), needs_build: true }
    }

    /// Says which module needs the build. Any other message names its files already.
    #[cfg(feature = "live")]
    pub(crate) fn of(mut self, source: &str) -> Self {
        if self.needs_build {
            self.message = alloc::format!("{source} {}", self.message);
        }
        self
    }

    /// Tells whether the art is sound, and has something that only a new build can show.
    #[must_use]
    pub const fn needs_build(&self) -> bool {
        self.needs_build
    }
}

impl Display for LiveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "live")]
        let message = &self.message;
        // Without the feature, nothing makes one.
        #[cfg(not(feature = "live"))]
        let message = "";
        formatter.write_str(message)
    }
}

/// `?` in `main` prints this, so it is the message too.
impl Debug for LiveError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

impl core::error::Error for LiveError {}
