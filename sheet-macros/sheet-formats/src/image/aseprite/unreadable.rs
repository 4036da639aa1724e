//! The error of reading a file, with or without the feature `aseprite`.

/// Why a file can't be read, and the way out.
pub struct Unreadable {
    pub reason: String,
    pub help: String,
}
