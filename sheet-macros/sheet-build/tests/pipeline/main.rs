//! The pipeline, from files to the model and to pixels.

#[cfg(feature = "aseprite")]
mod aseprite;
mod aseprite_page;
mod frame_table;
mod images;
mod mutations;
#[cfg(feature = "pack")]
mod pack;
mod round_trip;
mod samples;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};
use sheet_build::__private::{Input, Options, Outcome, Pages, Sheet, Style, run};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn options(path: &Path) -> Options {
    let cell = path.to_string_lossy().ends_with("_names.txt").then_some((32, 32));
    Options {
        inputs: vec![Input { group: None, path: path.to_owned() }],
        cell,
        ..Options::default()
    }
}

fn accepted(options: &Options) -> Outcome {
    let outcome = run(options);
    assert_eq!(outcome.report.errors(), 0, "{}", outcome.report.render_all(Style::Plain));
    outcome
}

fn read(path: &Path) -> Sheet {
    accepted(&options(path)).sheet.unwrap()
}

/// Each sprite's RGBA, upright and untrimmed, with invisible pixels all zero.
fn sprite_pixels(options: &Options) -> Vec<Vec<[u8; 4]>> {
    let mut outcome = accepted(options);
    let atlas = outcome.sheet.unwrap().atlas;
    let pages = Pages::decode(&atlas, &mut outcome.files, &outcome.report);
    let pages = pages.unwrap_or_else(|_| panic!("{}", outcome.report.render_all(Style::Plain)));
    atlas
        .sprites
        .iter()
        .map(|sprite| visible(pages.cut_out(&sprite.cut).rgba.as_chunks().0))
        .collect()
}

fn visible(pixels: &[[u8; 4]]) -> Vec<[u8; 4]> {
    pixels.iter().map(|pixel| if pixel[3] == 0 { [0; 4] } else { *pixel }).collect()
}

fn write(folder: &tempfile::TempDir, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, contents).unwrap();
    path
}

fn png(
    width: u32,
    height: u32,
    samples: &[u8],
    set_up: impl FnOnce(&mut png::Encoder<'_, &mut Vec<u8>>),
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    set_up(&mut encoder);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}
