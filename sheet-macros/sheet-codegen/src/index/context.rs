//! What the tables of maps and fonts are both made from.

use sheet_model::diagnostic::Report;
use sheet_model::sheet::Sheet;

use crate::pixels::Pixels;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub sheet: &'a Sheet,
    /// `None` if they were not asked for, or could not be made.
    pub pixels: Option<&'a Pixels>,
    /// The pace of frames with no duration of their own.
    pub fps: u32,
    pub report: &'a Report,
}
