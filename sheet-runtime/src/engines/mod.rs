//! Adapters for other crates, each behind the feature that names its version.

#[cfg(feature = "bevy-0_20")]
pub mod bevy_0_20;
#[cfg(feature = "embedded-graphics-0_8")]
pub mod embedded_graphics_0_8;
#[cfg(feature = "macroquad-0_4")]
pub mod macroquad_0_4;
#[cfg(feature = "sdl2-0_39")]
pub mod sdl2_0_39;

#[cfg(any(feature = "bevy-0_20", feature = "macroquad-0_4", feature = "sdl2-0_39"))]
mod blit;
mod options;
#[cfg(any(feature = "bevy-0_20", feature = "macroquad-0_4", feature = "sdl2-0_39"))]
mod texels;

pub use self::options::SpriteOptions;
