//! The formats of maps.

mod picture;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::map::Map;
use sheet_model::options::Options;

use crate::files::Files;

/// Reads the module's one input as a map, and finds its images.
pub fn read(files: &mut Files, options: &Options, report: &Report) -> Result<Map, Stop> {
    picture::read(files, options, report)
}
