//! How much flash a module takes, and the `max_bytes` option.

use std::cmp::Reverse;
use std::collections::HashSet;

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::options::{Opt, Options};
use sheet_model::pages::Embedded;
use sheet_model::pixel_format::HasFacts;
use sheet_model::wording::{Quoted, count, list, thousands};

use super::Pixels;

/// A slice, on a 32-bit target.
const POINTER_BYTES: usize = 8;

/// What a program that can draw any of the sprites links, on a 32-bit target.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub pixels: u64,
    pub palette: u64,
    pub table: u64,
}

impl Size {
    pub fn total(&self) -> u64 {
        self.pixels + self.palette + self.table
    }
}

impl Pixels {
    pub fn size(&self) -> Size {
        let colors = self.palette.as_ref().map_or(0, |palette| palette.colors.len());
        let columns: usize = self.columns.iter().map(|(_, column)| column.len()).sum();
        Size {
            pixels: (0..self.blobs.len()).map(|blob| self.blob_size(blob)).sum(),
            palette: (colors * self.plan.color.bits().div_ceil(8)) as u64,
            table: (self.entries.len() * POINTER_BYTES + columns) as u64,
        }
    }

    /// Each sprite's bytes, and whether an earlier sprite has paid for them.
    pub fn sprite_sizes(&self) -> impl Iterator<Item = (u64, bool)> {
        let mut seen = HashSet::new();
        self.entries.iter().map(move |entry| (self.blob_size(entry.blob), !seen.insert(entry.blob)))
    }

    fn blob_size(&self, blob: usize) -> u64 {
        self.blobs[blob].bytes.len().next_multiple_of(4) as u64
    }
}

pub fn check_budget(
    atlas: &Atlas,
    pixels: Option<&Pixels>,
    embedded: Option<&[Embedded]>,
    options: &Options,
    report: &Report,
) {
    let Some(budget) = options.max_bytes else { return };
    let files: u64 = embedded.unwrap_or_default().iter().map(Embedded::size).sum();
    let total = files + pixels.map_or(0, |pixels| pixels.size().total());
    if total <= budget {
        return;
    }
    // No separators, so that the total can be pasted into the option.
    let mut diagnostic = Diagnostic::new(format!(
        "this sheet takes {total} bytes, which is {} over `max_bytes` of {budget}",
        total - budget
    ));
    if let Some(pixels) = pixels {
        let sizes =
            pixels.sprite_sizes().zip(&atlas.sprites).filter(|((_, is_shared), _)| !is_shared);
        let mut sizes: Vec<_> = sizes.map(|((bytes, _), sprite)| (bytes, sprite)).collect();
        sizes.sort_by_key(|(bytes, _)| Reverse(*bytes));
        let largest = sizes
            .iter()
            .take(5)
            .map(|(bytes, sprite)| format!("{} ({})", Quoted(&sprite.name), thousands(*bytes)));
        let size = pixels.size();
        diagnostic =
            diagnostic.note(format!("the largest sprites: {}", list(largest))).note(format!(
                "the pixels take {}, and their tables {}",
                thousands(size.pixels),
                thousands(size.palette + size.table)
            ));
    }
    if files > 0 {
        diagnostic = diagnostic.note(format!("the embedded pages take {}", count(files, "byte")));
    }
    let smallest = Opt::Encoding.spell(report.caller(), "smallest");
    let help = match pixels {
        Some(pixels) if pixels.plan.encoding != sheet_model::encoding::Encoding::Smallest => {
            format!("try {smallest}, fewer bits a pixel, or `only`; `sheet size` compares them")
        }
        Some(_) => "try fewer bits a pixel, or `only`; `sheet size` lists every sprite".into(),
        None => "make the images smaller, or raise the budget".into(),
    };
    report.error(diagnostic.help(help).blame(Opt::MaxBytes));
}
