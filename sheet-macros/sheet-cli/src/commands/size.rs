//! `sheet size`.

use clap::Args;
use sheet_build::__private as pipeline;
use sheet_build::{Encoding, PixelFormat};
use sheet_codegen::module::Parts;
use sheet_codegen::pixels::{Counted, NOT_COUNTED, Pixels};
use sheet_model::diagnostic::{Levels, Report};
use sheet_model::kind::Kind;
use sheet_model::memory::NoMemory;
use sheet_model::options::Options;
use sheet_model::wording::{printable, shortened};

use crate::flags;
use crate::output::{self, Result};

#[derive(Args)]
#[command(mut_arg("pixels", |flag| flag.help("Decode the pixels to this format [default: a recipe's, or rgb565]")))]
pub struct Arguments {
    #[command(flatten)]
    module: flags::Module,
}

pub fn run(Arguments { module }: Arguments) -> Result {
    let outcome = pipeline::run(&module.options_with_pixels(PixelFormat::Rgb565)?);
    let options = &outcome.options;
    // An atlas that is over its budget is the one whose sizes are wanted most.
    let mut table = String::new();
    if let Some((module, Some(pages))) = &outcome.product.into_parts()
        && let Some(chosen) = module.pixels.made()
    {
        let atlas = &module.sheet.atlas;
        // What these runs would report has been reported.
        let repeated = Report::new(Levels::default(), options.read.caller);
        let mut columns = Vec::new();
        for encoding in compared(chosen.plan.encoding) {
            let mut plan = chosen.plan;
            plan.encoding = encoding;
            // Tiles can have more colours than any other encoding of their format.
            if let Ok(pixels) = Pixels::make(atlas, pages, plan, &NoMemory, &repeated) {
                columns.push(pixels);
            }
        }
        table = self::table(module, &columns, options);
    }
    output::print(&table)?;
    output::conclude(&outcome.report)
}

/// The encodings that suit any screen, and the chosen one if it is for a console.
fn compared(chosen: Encoding) -> Vec<Encoding> {
    let mut encodings = vec![Encoding::Fastest, Encoding::Smallest, Encoding::Raw];
    if !encodings.contains(&chosen) {
        encodings.push(chosen);
    }
    encodings
}

/// Each of the `columns` has the module's pixels in one encoding.
fn table(module: &Parts, columns: &[Pixels], options: &Options) -> String {
    let row = |cells: Vec<String>, name: &str| {
        cells.iter().map(|cell| format!("{cell:>10}")).collect::<String>() + "  " + name + "\n"
    };
    let counted = module.counted();
    let sum = |part: fn(Counted) -> u64, name: &str| {
        let cell = |pixels: &Pixels| part(Counted { images: pixels.size(), ..counted }).to_string();
        row(columns.iter().map(cell).collect(), name)
    };
    let heading = format!("bytes as {}", options.store.pixels.unwrap_or(PixelFormat::Rgb565));
    let mut text =
        row(columns.iter().map(|pixels| pixels.plan.encoding.to_string()).collect(), &heading);

    let mut sizes: Vec<_> = columns.iter().map(Pixels::sprite_sizes).collect();
    for sprite in &module.sheet.atlas.sprites {
        let sizes: Vec<_> = sizes.iter_mut().filter_map(Iterator::next).collect();
        let cells = sizes
            .iter()
            .map(|(bytes, is_shared)| if *is_shared { "shared".into() } else { bytes.to_string() });
        text += &row(cells.collect(), &printable(&shortened(&sprite.name)));
    }
    text += "\n";
    // A font has no such tables, and its glyphs' records are among its own.
    let has_sprites = options.read.kind != Kind::Font;
    if has_sprites {
        text += &format!("{NOT_COUNTED}\n");
    }
    let is_bundled = counted.images.bundled > 0;
    if is_bundled {
        text += &sum(|counted| counted.images.bundled, "the bundle, which is not linked");
    } else {
        text += &sum(|counted| counted.images.pixels, "all the pixels");
    }
    if columns[0].palette.is_some() {
        text += &sum(|counted| counted.images.palette, "the palette");
    }
    if has_sprites {
        text += &sum(|counted| counted.images.table, "the table, on a 32-bit target");
    }
    if options.read.kind != Kind::Sheet {
        text +=
            &sum(|counted| counted.index, &format!("the {}'s tables", options.read.kind.word()));
    }
    if module.embedded.made().is_some() {
        text += &sum(|counted| counted.embedded, "the embedded pages");
    }
    text + &sum(|counted| counted.total(), if is_bundled { "total linked" } else { "total" })
}
