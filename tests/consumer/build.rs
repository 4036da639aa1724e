//! Every method of the build script API.

use std::path::PathBuf;

use sheet_build::{Alpha, Builder, Encoding, Error, Format, Lint, Packer, PixelFormat};

fn main() -> Result<(), Error> {
    let packer = Packer::new("assets/loose")
        .padding(2)
        .extrude(1)
        .rotate(true)
        .max_size(256)
        .power_of_two(true);
    let packed: PathBuf = packer.write("$OUT_DIR/packed.xml")?;
    let _: PathBuf = Builder::new(packed).generate()?;

    let names = "assets/fruit_names.txt";
    Builder::with_groups("built", [("first", names), ("second", names)])
        .module("built")
        .runtime_path("sheet_runtime")
        .format(Format::NamesList)
        .image("assets/fruit_spritesheet.png")
        .cell(14, 15)
        .margin(1)
        .spacing(1)
        .fps(12)
        .only(["*/apple", "second/p?ar"])
        .rename("first/apple", "Best")
        .embed()
        .pixels(PixelFormat::Indexed2)
        .encoding(Encoding::Smallest)
        .alpha(Alpha::Mask)
        .palette(PixelFormat::Mono)
        .threshold(90)
        .max_bytes(4096)
        .allow(Lint::Bleed)
        .warn(Lint::Overlap)
        .deny(Lint::EmptySprite)
        .deny_warnings()
        .generate()?;

    let recipe = Builder::new("assets/saved/everything.sheet.toml");
    recipe.module("cooked").infer_clips(false).generate()?;

    let forced = Packer::new("assets/loose").force(true).write("$OUT_DIR/forced.json")?;
    Builder::new(forced).deny_all().warn_all().allow_all().generate()?;

    Builder::new("assets/atlas.xml")
        .module("recolored")
        .premultiplied()
        .color_key("#ff00ff")
        .background("#ffffff")
        .invert()
        .alpha_threshold(96)
        .colors("assets/grays.hex")
        .dither(sheet_build::Dither::Ordered)
        .pixels(PixelFormat::Indexed2)
        .encoding(Encoding::Raw)
        .generate()?;
    let far = Builder::new("assets/atlas.xml").module("far").pixels(PixelFormat::Rgb565);
    far.link_section(".rodata.far").generate()?;
    Builder::new("assets/saved/quick.sheet.toml").external().band_bytes(128).generate()?;
    sheet_build::watch("assets/loose");
    Builder::with_images("listed", ["assets/loose/run_0.png", "assets/hero.png"])
        .embed()
        .generate()?;
    other_kinds()?;
    Ok(())
}

/// A map, fonts and Aseprite files, for `src/builders.rs`.
fn other_kinds() -> Result<(), Error> {
    Builder::map("assets/tiny/row.tmj").pixels(PixelFormat::Rgb565).generate()?;
    Builder::font("assets/tiny/boxes.ttf").size(10).generate()?;
    let grid = Builder::font("assets/tiny/bars.png").cell(4, 4).margin(1).spacing(1);
    grid.chars("im").proportional().generate()?;
    let resized = Builder::new("assets/tiny/gray.jpg").module("resized").fit(4, 6).scale(1.5);
    resized.filter(sheet_build::Filter::Nearest).pixels(PixelFormat::Gray8).generate()?;
    let knight = "assets/knight.aseprite";
    Builder::with_groups("hats", [("a", knight), ("b", knight)])
        .names(sheet_build::Names::Tags)
        .layers(["Hat"])
        .shared_slices()
        .alias("cap", "AIdle0")
        .serde()
        .derive("core::hash::Hash")
        .generate()?;
    Ok(())
}
