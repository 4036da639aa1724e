//! The command, as a user runs it.

macro_rules! assert_snapshot {
    ($text:expr) => {
        insta::with_settings!({omit_expression => true}, { insta::assert_snapshot!($text) })
    };
}

mod aseprite;
mod aseprite_json;
mod bare_images;
mod bundles;
mod colors;
mod commands;
mod conflicts;
mod decoding;
mod defaults;
mod diff;
mod extract;
mod finding_images;
mod folders;
mod fonts;
mod gate;
mod gif;
mod inspect;
mod jpeg;
mod json_keys;
mod ldtk;
mod limits;
mod messages;
mod mutations;
mod nine_patch;
mod packing;
mod picture_maps;
mod readers;
mod recipes;
#[cfg(unix)]
mod remembering;
mod repacking;
mod replacing;
mod round_trip;
mod samples;
mod scaling;
mod svg;
mod tiled;
mod worlds;

use std::path::PathBuf;
use std::process::Command;

use proptest::test_runner::{Config, RngSeed};

/// A folder to run the command in.
struct Folder(tempfile::TempDir);

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn image(self, name: &str, size: (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        self.file(name, png(size, pixel))
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// The names at the top of the folder, sorted.
    fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sheet"));
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE").env_remove("OUT_DIR");
        command
    }

    fn run(&self, arguments: &str) -> Run {
        let output = self.command().args(arguments.split_whitespace()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    fn succeed(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!(run.status, 0, "{}", run.stderr);
        run.stdout
    }

    /// As a terminal would show it.
    fn transcript(&self, arguments: &str) -> String {
        let Run { status, stdout, stderr } = self.run(arguments);
        format!("$ sheet {arguments}\n{stdout}{stderr}[{status}]\n\n")
            .replace(std::path::MAIN_SEPARATOR, "/")
    }
}

/// Makes a property test try the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn png((width, height): (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<_> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// Each pixel's red and green are its position.
fn gradient(x: u32, y: u32) -> [u8; 4] {
    [x as u8, y as u8, 0, 255]
}

/// Starling XML for `page.png`, with a line of attributes for each sprite.
fn xml(sprites: &[&str]) -> String {
    let lines: String =
        sprites.iter().map(|sprite| format!("  <SubTexture {sprite}/>\n")).collect();
    format!("<TextureAtlas imagePath='page.png'>\n{lines}</TextureAtlas>\n")
}
