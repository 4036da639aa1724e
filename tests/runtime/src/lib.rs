//! The runtime, as generated code and its users call it.

#![cfg(test)]

mod animation;
mod drawing;
mod fonts;
mod maps;
mod pixels;
mod saving;
mod sprites;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

sheet_runtime::include_sheet!("assets/tags.json");
sheet_runtime::include_sheet!(mod art, "$OUT_DIR/any.xml", pixels = rgb565, alpha = mask, allow(lost_sprite));
