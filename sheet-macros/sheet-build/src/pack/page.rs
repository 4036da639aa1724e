//! One page of a packed atlas, ready to be written in either format.

use sheet_model::geometry::Cut;

use super::contents::Label;

pub struct Page<'a> {
    /// The name of its image's file.
    pub image: String,
    pub size: (u32, u32),
    pub sprites: Vec<(&'a Label, &'a Cut)>,
    /// The names of the other pages' atlases, which only the first page has.
    pub related: Vec<String>,
}
