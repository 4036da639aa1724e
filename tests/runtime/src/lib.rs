//! The runtime, as generated code and its users call it.

#![cfg(test)]

mod actor;
mod allocation;
mod alpha_only;
mod backgrounds;
mod bookmarks;
mod canvas;
mod colors;
mod consoles;
mod effects;
mod font_drawing;
mod font_graphics;
mod font_layout;
mod font_reference;
mod font_sources;
mod frames;
mod game_loop;
mod geometry;
mod graphics;
mod graphics_colors;
mod indices;
mod map_drawing;
mod map_facts;
mod map_objects;
mod names;
mod pages;
mod playback;
mod player;
mod pool;
mod quads;
mod raw;
mod reference;
mod saving;
mod stretching;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

sheet_runtime::include_sheet!("assets/tags.json");
sheet_runtime::include_sheet!(mod art, "$OUT_DIR/any.xml", pixels = rgb565, alpha = mask, allow(lost_sprite));
