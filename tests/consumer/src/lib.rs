//! A user's crate that names every public and generated item, and every option, by subject.
//!
//! A change that needs a line of it edited breaks users, and so needs a step in `CHANGELOG.md`.
//! The engine features are held in the same way by their examples.

#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, clippy::pedantic)]

#[cfg(test)]
extern crate std;

#[cfg(test)]
#[macro_use]
mod checks;

#[cfg(test)]
mod animation;
#[cfg(test)]
mod building;
#[cfg(test)]
mod drawing;
#[cfg(test)]
mod fonts;
#[cfg(test)]
mod maps;
#[cfg(test)]
mod pixels;
#[cfg(test)]
mod saved;
#[cfg(test)]
mod sheets;

use sheet_runtime::include_sheet;

include_sheet!("assets/atlas.xml");
include_sheet!(pub mod hero, "assets/hero.json", pixels = rgb565);
include_sheet!(pub mod tiles, "assets/door.tsx");
include_sheet!(pub mod doors, [near = "assets/door.tsx", far = "assets/door.tsx"]);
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
include_sheet!(pub mod unlinted, "assets/atlas.xml", deny(all), warn(all), allow(all));

include!(concat!(env!("OUT_DIR"), "/built.rs"));
include!(concat!(env!("OUT_DIR"), "/packed.rs"));
