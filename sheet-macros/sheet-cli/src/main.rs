//! The `sheet` command.

mod commands;
mod exclude;
mod flags;
mod kinds;
mod output;
mod pages;
mod survey;
mod values;
mod writing;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands::{
    bundle, check, diff, dump, expand, extract, init, pack, preview, render, size, slice,
};

/// Checks, inspects and packs sprite atlases, as `include_sheet!` reads them.
///
/// Diagnostics go to standard error. The exit status is 0, 1 for a bad atlas, or 2 for a wrong call.
#[derive(Parser)]
#[command(name = "sheet", version, max_term_width = 100)]
struct Call {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Report the faults of atlases, maps, worlds and fonts, or of all those in a folder
    #[command(after_help = "Example: sheet check assets --deny warnings")]
    Check(check::Arguments),
    /// Print what was read from an atlas, a map, a world or a font, as JSON
    #[command(after_help = "Example: sheet dump assets/atlas.xml")]
    Dump(dump::Arguments),
    /// Say which sprites and clips differ between two versions of an atlas
    #[command(after_help = "Example: sheet diff --rev main assets/atlas.xml --out changes.html")]
    Diff(diff::Arguments),
    /// Print the Rust that an atlas, a map, a world or a font becomes
    #[command(after_help = "Example: sheet expand assets/atlas.xml --fps 12")]
    Expand(expand::Arguments),
    /// Write a recipe to start from, with a clip for each row of a grid
    #[command(after_help = "Example: sheet init assets/hero.png --cell 32x48")]
    Init(init::Arguments),
    /// Write a FrameTable for an image that is a grid of frames
    #[command(after_help = "Example: sheet slice run.png --cell 32x48 --out run.toml")]
    Slice(slice::Arguments),
    /// Write each sprite as a PNG, upright and untrimmed
    #[command(after_help = "Example: sheet extract assets/atlas.xml --out sprites")]
    Extract(extract::Arguments),
    /// Print the bytes that each sprite takes under each encoding
    #[command(after_help = "Example: sheet size assets/atlas.xml --pixels indexed4")]
    Size(size::Arguments),
    /// Write the pixels of a module that has `external`, for a flash chip or a card
    #[command(after_help = "Example: sheet bundle assets/photos.sheet.toml --out photos.bin")]
    Bundle(bundle::Arguments),
    /// Write one HTML page that shows an atlas, its clips and its faults
    #[command(after_help = "Example: sheet preview assets/atlas.xml --pixels rgb565")]
    Preview(preview::Arguments),
    /// Draw a map, or text in a font, to a PNG
    #[command(after_help = "Example: sheet render assets/small.fnt --text Hello --out hello.png")]
    #[command(mut_arg("file", |file| file.help("A map, a font, or a recipe of either")))]
    Render(render::Arguments),
    /// Pack folders, images, Aseprite files, atlases and recipes into one atlas
    #[command(
        after_help = "Example: sheet pack icons hero.aseprite --out assets/atlas.json --padding 2"
    )]
    Pack(pack::Arguments),
}

fn main() -> ExitCode {
    writing::clean_up_when_interrupted();
    let result = match Call::parse().command {
        Command::Check(arguments) => check::run(arguments),
        Command::Dump(arguments) => dump::run(arguments),
        Command::Diff(arguments) => diff::run(arguments),
        Command::Expand(arguments) => expand::run(arguments),
        Command::Init(arguments) => init::run(arguments),
        Command::Slice(arguments) => slice::run(arguments),
        Command::Extract(arguments) => extract::run(arguments),
        Command::Size(arguments) => size::run(arguments),
        Command::Bundle(arguments) => bundle::run(arguments),
        Command::Preview(arguments) => preview::run(arguments),
        Command::Render(arguments) => render::run(arguments),
        Command::Pack(arguments) => pack::run(arguments),
    };
    result.map_or_else(|failure| ExitCode::from(failure as u8), |()| ExitCode::SUCCESS)
}
