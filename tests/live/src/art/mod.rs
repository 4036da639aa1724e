//! Each test's art, as it is built.

pub mod fonts;
pub mod large;
pub mod maps;
pub mod sheets;

use std::fs;
use std::path::PathBuf;

/// A folder's name in `OUT_DIR`, and what fills it.
pub type Listed = (&'static str, fn(&Folder));

pub const CASES: &[Listed] = &[
    ("bmfont", fonts::small),
    ("broken_font", fonts::small),
    ("font_memory", fonts::small),
    ("gone_glyph", fonts::small),
    ("grid", fonts::small),
    ("broken", sheets::hero),
    ("clips", sheets::hero),
    ("constants", sheets::hero),
    ("described", sheets::hero),
    ("formats", sheets::hero),
    ("gone", sheets::hero),
    ("map_changes", maps::map),
    ("map_constants", maps::map),
    ("map_edits", maps::map),
    ("map_engines", maps::map),
    ("map_facts", maps::map),
    ("map_memory", maps::map),
    ("map_new", maps::map),
    ("map_told", maps::map),
    ("large", large::both),
    ("new", sheets::hero),
    ("project", maps::project),
    ("recipe", sheets::hero),
    ("sheet_memory", sheets::hero),
    ("world", maps::world),
];

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn anew(path: PathBuf, write: fn(&Self)) -> Self {
        if path.exists() {
            fs::remove_dir_all(&path).unwrap();
        }
        fs::create_dir_all(&path).unwrap();
        let folder = Self(path);
        write(&folder);
        folder
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    /// Replaces a file whole, as most editors do.
    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let draft = self.0.with_extension("draft");
        fs::write(&draft, bytes).unwrap();
        fs::rename(draft, self.0.join(name)).unwrap();
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = String::from_utf8(self.read(name)).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        self.save(name, text.replace(old, new));
    }

    pub fn paint(
        &self,
        name: &str,
        (width, height): (u32, u32),
        color: impl Fn(u32, u32) -> [u8; 4],
    ) {
        let rgba = Vec::from_iter((0..width * height).flat_map(|at| color(at % width, at / width)));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&rgba).unwrap();
        self.save(name, bytes);
    }
}
