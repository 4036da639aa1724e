//! Blending a vector of pixels at a time. The compiler doesn't find this from the plain loops.
//!
//! The loops are written once, on `Lanes`, and round exactly as `Color::over` does. Each returns
//! what it blended, and leaves the rest to its plain twin in `blend`.

mod bytes;
mod fields;
mod lanes;

pub(super) use self::bytes::blend_bytes;
pub(super) use self::fields::blend_fields;
