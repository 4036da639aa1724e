//! The `max_bytes` option.

use std::cmp::Reverse;

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Caller, Diagnostic, Report};
use sheet_model::encoding::Encoding;
use sheet_model::kind::Kind;
use sheet_model::options::{Opt, StoreOptions};
use sheet_model::pages::Embedded;
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::{Quoted, count, list, thousands};

use super::sheet::{Pixels, Size};

/// What the budget and `sheet size` leave out.
pub const NOT_COUNTED: &str =
    "not counted: the tables of rects, names, clips and slices, which are linked only if used";

/// All that `max_bytes` counts, in bytes. A part that was not made counts as 0.
#[derive(Clone, Copy, Debug)]
pub struct Counted {
    pub images: Size,
    /// The tables of a map or a font.
    pub index: u64,
    pub embedded: u64,
}

impl Counted {
    pub fn of(pixels: Option<&Pixels>, embedded: Option<&[Embedded]>, index_bytes: u64) -> Self {
        Self {
            images: pixels.map(Pixels::size).unwrap_or_default(),
            index: index_bytes,
            embedded: embedded.unwrap_or_default().iter().map(Embedded::size).sum(),
        }
    }

    pub fn total(&self) -> u64 {
        self.images.total() + self.index + self.embedded
    }
}

pub fn check_budget(
    kind: Kind,
    atlas: &Atlas,
    pixels: Option<&Pixels>,
    counted: Counted,
    options: &StoreOptions,
    report: &Report,
) {
    let Some(budget) = options.max_bytes else { return };
    let total = counted.total();
    if total <= budget {
        return;
    }
    // No separators, so that the total can be pasted into the option.
    let mut diagnostic = Diagnostic::new(format!(
        "this {} takes {total} bytes, which is {} over `max_bytes` of {budget}",
        kind.word(),
        total - budget
    ));
    if let Some(pixels) = pixels.filter(|_| counted.images.bundled == 0) {
        let size = counted.images;
        diagnostic = diagnostic
            .note(format!("the largest sprites: {}", largest_sprites(atlas, pixels)))
            .note(format!(
                "the pixels take {}, and their tables {}",
                thousands(size.pixels),
                thousands(size.palette + size.table)
            ));
    }
    if counted.embedded > 0 {
        let bytes = count(counted.embedded, "byte");
        diagnostic = diagnostic.note(format!("the embedded pages take {bytes}"));
    }
    if counted.index > 0 {
        let kind = kind.word();
        diagnostic =
            diagnostic.note(format!("the {kind}'s tables take {}", count(counted.index, "byte")));
    }
    if counted.images.bundled > 0 {
        let bytes = count(counted.images.bundled, "byte");
        diagnostic =
            diagnostic.note(format!("the bundle takes {bytes} more, which are not linked"));
    }
    diagnostic = diagnostic.note(NOT_COUNTED);
    report.error(diagnostic.help(way_out(kind, pixels, report.caller())).blame(Opt::MaxBytes));
}

/// Lists the five sprites that take the most bytes of their own.
fn largest_sprites(atlas: &Atlas, pixels: &Pixels) -> String {
    let mut sizes = Vec::new();
    for ((bytes, is_shared), sprite) in pixels.sprite_sizes().zip(&atlas.sprites) {
        if !is_shared {
            sizes.push((sprite, bytes));
        }
    }
    sort_by_key(&mut sizes, |(_, bytes)| Reverse(*bytes));
    sizes.truncate(5);
    let mut named = Vec::new();
    for (sprite, bytes) in sizes {
        named.push(format!("{} ({})", Quoted(&sprite.name), thousands(bytes)));
    }
    list(named)
}

fn way_out(kind: Kind, pixels: Option<&Pixels>, caller: Caller) -> String {
    let Some(pixels) = pixels else {
        return "make the images smaller, or raise the budget".into();
    };
    let less = match kind {
        Kind::Sheet => "`only`",
        Kind::Map | Kind::World => "fewer different tiles",
        Kind::Font => "`chars`",
    };
    if pixels.size().bundled > 0 {
        return format!("only tables are linked, so try {less}, or raise the budget");
    }
    // A console can't take another encoding.
    if [Encoding::Smallest, Encoding::Packed, Encoding::Tiles].contains(&pixels.plan.encoding) {
        return format!("try fewer bits a pixel, or {less}; `sheet size` lists every sprite");
    }
    let smallest = Opt::Encoding.spell(caller, "smallest");
    format!("try {smallest}, fewer bits a pixel, or {less}; `sheet size` compares them")
}
