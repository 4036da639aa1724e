//! The lints that look at the model. They know no format.
//!
//! Those on how a file is written, `blank_line` and `unknown_key`, come from its reader.

mod overlap;
mod pages;
mod pixels;
mod sprites;

pub use pages::{check_pages, missing_image, unreadable_image};
pub use pixels::{check_pixels, needs_pixels};
pub use sprites::check_sprites;

use crate::diagnostic::Diagnostic;
use crate::model::Sprite;

/// Starts a message that begins with the sprite's name, points at it, and marks its rect.
pub fn about(sprite: &Sprite, predicate: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("sprite {} {predicate}", crate::wording::Quoted(&sprite.name)))
        .at(sprite.origin.name)
        .mark(sprite.cut.page, sprite.cut.rect)
}
