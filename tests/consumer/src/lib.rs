//! A program written against the released API, which must keep compiling and passing as it is.
//!
//! Add to it when the API grows. If a change needs a line of it edited or removed, that change
//! breaks users. The same goes for the files in `assets/saved`, which a release wrote.
//! The engine features are held in the same way by their examples.

#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, clippy::pedantic)]

#[cfg(test)]
extern crate std;

#[cfg(test)]
mod aseprite;
#[cfg(test)]
mod backgrounds;
#[cfg(test)]
mod build_api;
#[cfg(test)]
mod builders;
#[cfg(test)]
mod colors;
#[cfg(test)]
mod constants;
#[cfg(test)]
mod effects;
#[cfg(test)]
mod file_kinds;
#[cfg(test)]
mod fonts;
#[cfg(test)]
mod generated;
#[cfg(test)]
mod graphics;
#[cfg(test)]
mod later_traits;
#[cfg(test)]
mod map_items;
#[cfg(test)]
mod map_values;
#[cfg(test)]
mod packed_sources;
#[cfg(test)]
mod pages;
#[cfg(test)]
mod pixel_formats;
#[cfg(test)]
mod quads;
#[cfg(test)]
mod recipe_keys;
#[cfg(test)]
mod recipes;
#[cfg(test)]
mod runtime;
#[cfg(test)]
mod saving;
#[cfg(test)]
mod screens;
#[cfg(test)]
mod signatures;
#[cfg(test)]
mod traits;

use sheet_runtime::include_sheet;

include_sheet!("assets/atlas.xml");
include_sheet!(pub mod hero, "assets/hero.json", pixels = rgb565);
include_sheet!(pub mod tiles, "assets/door.tsx");
include_sheet!(pub mod maps, [near = "assets/door.tsx", far = "assets/door.tsx"]);
include_sheet!(
    /// Every option at once. `build.rs` makes the same module.
    pub mod expanded,
    [first = "assets/fruit_names.txt", second = "assets/fruit_names.txt"],
    format = names_list,
    image = "assets/fruit_spritesheet.png",
    cell = (14, 15),
    margin = 1,
    spacing = 1,
    fps = 12,
    only = ["*/apple", "second/p?ar"],
    rename("first/apple" = Best),
    embed,
    pixels = indexed2,
    encoding = smallest,
    alpha = mask,
    palette = mono,
    threshold = 90,
    max_bytes = 4096,
    allow(bleed),
    warn(overlap),
    deny(empty_sprite, warnings),
);
include_sheet!(pub mod fresh, "$OUT_DIR/packed.xml", pixels = rgba8888, encoding = raw, alpha = blend);
include_sheet!(pub mod saved_xml, "assets/saved/packed.xml", pixels = rgba8888, encoding = raw);
include_sheet!(pub mod saved_json, "assets/saved/pixi.json", pixels = rgba8888, encoding = raw);
include_sheet!(pub mod saved_table, "assets/saved/table.toml");
include_sheet!(pub mod unlinted, "assets/atlas.xml", deny(all), warn(all), allow(all));

include!(concat!(env!("OUT_DIR"), "/built.rs"));
include!(concat!(env!("OUT_DIR"), "/packed.rs"));
