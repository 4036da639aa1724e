//! The types and the `const`-ness of the functions of `Builder` and `Packer`.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

use std::path::PathBuf;
use std::string::String;
use std::vec::Vec;

use sheet_build::{Builder, Colors, Dither, Format, Lint, Names, Packer};

signatures! {
    impl Builder;
    fn map(path: PathBuf) -> This;
    fn world(path: PathBuf) -> This;
    fn with_images(module: String, images: Vec<PathBuf>) -> This;
    fn with_levels(module: String, maps: Vec<PathBuf>) -> This;
    fn font(path: PathBuf) -> This;
    fn names(this: This, names: Names) -> This;
    fn layers(this: This, patterns: Vec<String>) -> This;
    fn shared_slices(this: This) -> This;
    fn infer_clips(this: This, infer: bool) -> This;
    fn alias(this: This, old_name: String, variant: String) -> This;
    fn serde(this: This) -> This;
    fn defmt(this: This) -> This;
    fn derive(this: This, path: String) -> This;
    fn chars(this: This, characters: String) -> This;
    fn ranges(this: This, ranges: Vec<String>) -> This;
    fn project(this: This, path: PathBuf) -> This;
    fn size(this: This, pixels: u32) -> This;
    fn proportional(this: This) -> This;
    fn premultiplied(this: This) -> This;
    fn color_key(this: This, color: String) -> This;
    fn background(this: This, color: String) -> This;
    fn invert(this: This) -> This;
    fn colors(this: This, colors: Colors) -> This;
    fn dither(this: This, dither: Dither) -> This;
    fn alpha_threshold(this: This, alpha: u8) -> This;
    fn link_section(this: This, name: String) -> This;
    fn allow_all(this: This) -> This;
    fn warn_all(this: This) -> This;
    fn deny_all(this: This) -> This;
}

signatures! {
    impl Packer;
    fn with_sources(sources: Vec<PathBuf>) -> This;
    fn with_groups(groups: Vec<(String, PathBuf)>) -> This;
    fn format(this: This, format: Format) -> This;
    fn image(this: This, path: PathBuf) -> This;
    fn cell(this: This, width: u32, height: u32) -> This;
    fn margin(this: This, margin: u32) -> This;
    fn spacing(this: This, spacing: u32) -> This;
    fn allow(this: This, lint: Lint) -> This;
    fn warn(this: This, lint: Lint) -> This;
    fn deny(this: This, lint: Lint) -> This;
    fn force(this: This, is_forced: bool) -> This;
}

/// The methods that take a `String`, a `Vec` or a `PathBuf` above take literals too.
fn literals(builder: Builder) -> Builder {
    let builder = builder.derive("bevy::prelude::Component").alias("walk", "Run").layers(["Body"]);
    let builder = builder.fallback(["kana.bdf"]).icons(["wifi"]).features(["tnum"]);
    let builder = builder.axes([("wght", 600.0)]).face(1);
    let builder = builder.chars_from(["text/de.ftl"]);
    builder.ranges(["a-z"]).project("game.tiled-project")
}

const _: fn(PathBuf) = sheet_build::watch;
