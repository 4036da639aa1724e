//! What every reader shares, whatever it reads: opening a file, parsing it once, and the terms in
//! which a format says whether the file is its own.

mod clues;
pub mod conflict;
mod opening;
mod parsed;

pub use self::clues::{Clues, Likeness, Rarity, Verdict};
pub use self::opening::{damage_in_transit, open, open_input};
pub use self::parsed::{Document, Nature};
