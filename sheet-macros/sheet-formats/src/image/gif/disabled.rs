//! What stands in for the decoder when the feature `gif` is off.

use sheet_model::picture::Picture;

use crate::image::feature::MissingFeature;

pub fn count_frames(_: &[u8], _: (u32, u32)) -> Result<usize, String> {
    Err(MissingFeature::GIF.reason())
}

pub fn first_frame(_: &[u8], _: (u32, u32)) -> Result<Picture, String> {
    Err(MissingFeature::GIF.reason())
}

pub fn frames(_: &[u8], _: (u32, u32)) -> Result<Vec<Picture>, String> {
    Err(MissingFeature::GIF.reason())
}
