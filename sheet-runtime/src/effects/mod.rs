//! Opacity, tints, turns and rotation, applied as an image is drawn.
//!
//! They work on every format and encoding, with no copy in RAM and no floating point.
//!
//! | To | Call | The rect that it can change |
//! |---|---|---|
//! | fade, tint, turn or rotate, with any flip and scale | [`Canvas::draw_with_effects`] | [`Image::bounds_with_effects`] |
//! | rotate about the pivot, and link no other way | [`Canvas::draw_rotated`] | [`Image::rotated_bounds`] |
//! | write an effect of your own | [`Image::for_each_run`], [`Canvas::blend_pixel`] | |
//!
//! ```
//! use sheet_runtime::effects::{Effects, Orientation};
//! use sheet_runtime::{Canvas, DrawOptions};
//! sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565);
//!
//! const GHOST: Effects<atlas::Color> =
//!     Effects::new().with_opacity(128).with_orientation(Orientation::Clockwise);
//!
//! let mut buffer = [0u16; 64 * 64];
//! let mut canvas = Canvas::new(&mut buffer, 64);
//! canvas.draw_with_effects(atlas::Sprite::Ship, 24, 24, DrawOptions::new(), GHOST);
//! ```
//!
//! [`Canvas::draw_with_effects`]: crate::Canvas::draw_with_effects
//! [`Canvas::draw_rotated`]: crate::Canvas::draw_rotated
//! [`Canvas::blend_pixel`]: crate::Canvas::blend_pixel
//! [`Image::bounds_with_effects`]: crate::Image::bounds_with_effects
//! [`Image::rotated_bounds`]: crate::Image::rotated_bounds
//! [`Image::for_each_run`]: crate::Image::for_each_run

pub(crate) mod draw;
mod runs;
mod settings;

pub use self::runs::PixelRun;
pub use self::settings::Effects;
pub use crate::geometry::angle::Angle;
pub use crate::geometry::orientation::Orientation;
