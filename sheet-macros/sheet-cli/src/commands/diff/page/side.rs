//! As much of one version as the page shows: the levels, sprites and glyphs that its cards need.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};
use sheet_model::font::Face;
use sheet_model::geometry::area;
use sheet_model::map::{Content, World};
use sheet_model::wording::printable;

use crate::commands::diff::clips;
use crate::commands::diff::version::Version;
use crate::commands::dump;
use crate::pages::{self, images};

/// Once a version shows so many pixels, its other sprites are blank.
const MOST_PIXELS: u64 = 1 << 25;

pub struct Side<'a> {
    pub version: &'a Version,
    levels: BTreeSet<usize>,
    characters: BTreeSet<char>,
    /// Each one that is shown, and whether there is room for its pixels.
    sprites: HashMap<usize, bool>,
    pixels: u64,
    /// Whether there was no room for some sprite's pixels.
    pub is_full: bool,
}

impl<'a> Side<'a> {
    pub fn of(version: &'a Version) -> Self {
        let (levels, characters, sprites) = Default::default();
        Self { version, levels, characters, sprites, pixels: 0, is_full: false }
    }

    pub fn show_sprite(&mut self, sprite: usize) {
        self.sprites.entry(sprite).or_insert_with(|| {
            let pixels = self.pixels + area(self.version.atlas.sprites[sprite].cut.size);
            let fits = pixels <= MOST_PIXELS;
            if fits {
                self.pixels = pixels;
            }
            self.is_full |= !fits;
            fits
        });
    }

    pub fn show_clip(&mut self, clip: usize) {
        for step in &self.version.atlas.clips[clip].steps {
            self.show_sprite(step.sprite);
        }
    }

    pub fn show_level(&mut self, level: usize) {
        let Some(world) = self.version.world() else { return };
        self.levels.insert(level);
        let mut sprites = BTreeSet::new();
        for layer in &world.levels[level].layout.layers {
            match &layer.content {
                Content::Tiles(cells) => {
                    sprites.extend(cells.cells.iter().filter_map(|cell| cell.sprite()));
                    sprites.extend(cells.loose.iter().filter_map(|tile| tile.cell.sprite()));
                }
                Content::Image { sprite, .. } => sprites.extend(*sprite),
                Content::Objects(objects) => {
                    sprites.extend(objects.iter().filter_map(|object| object.tile()?.sprite()));
                }
            }
        }
        for sprite in sprites {
            self.show_sprite(sprite);
            if let Some(clip) = world.tiles[sprite].animation {
                self.show_clip(clip);
            }
        }
    }

    pub fn show_text(&mut self, text: &str) {
        let Some(face) = self.version.face() else { return };
        // A space and a hyphen stand in for characters that a font lacks.
        for character in text.chars().chain([' ', '-']) {
            let at = face.glyphs.binary_search_by_key(&character, |(own, _)| *own);
            let glyph = at.map_or(face.fallback, |at| Some(face.glyphs[at].1));
            self.characters.insert(character);
            if let Some(sprite) = glyph.and_then(|glyph| glyph.sprite) {
                self.show_sprite(sprite);
            }
        }
    }

    pub fn into_data(self) -> Value {
        let version = self.version;
        let mut data = self.art();
        data["title"] = json!(printable(&version.title));
        data["font"] = json!(version.face().map(|face| self.font(face)));
        data["world"] = json!(version.world().map(|world| self.world(world)));
        data
    }

    /// A sprite that is not shown is null, so that the others keep their numbers.
    fn art(&self) -> Value {
        let Version { atlas, variants, .. } = self.version;
        let mut sprites = vec![Value::Null; atlas.sprites.len()];
        for &at in self.sprites.keys() {
            sprites[at] = dump::sheet::sprite((&atlas.sprites[at], &variants.sprites[at]));
        }
        let mut clips = Vec::new();
        for named @ (clip, _) in atlas.clips.iter().zip(&variants.clips) {
            let mut data = dump::sheet::clip(named);
            data["durations_ms"] = json!(clips::durations(clip, self.version));
            clips.push(data);
        }
        let slices = atlas.slices.iter().zip(&variants.slices).map(dump::sheet::slice);
        json!({
            "images": [],
            "screen": self.strips(),
            "sprites": sprites,
            "clips": clips,
            "slices": slices.collect::<Value>(),
        })
    }

    fn strips(&self) -> Value {
        let all = &self.version.atlas.sprites;
        if self.version.lacks_pictures() {
            return Value::Null;
        }
        let drawn = Vec::from_iter((0..all.len()).filter(|at| self.sprites.get(at) == Some(&true)));
        let sprites = Vec::from_iter(drawn.iter().map(|at| all[*at].clone()));
        let mut strips = images::in_strips(&sprites, |cut| {
            self.version.picture_of(cut).expect("it has pictures, since it has sprites")
        });
        let mut places = vec![Value::Null; all.len()];
        for (position, at) in drawn.into_iter().enumerate() {
            places[at] = strips["places"][position].take();
        }
        strips["places"] = places.into();
        strips
    }

    fn font(&self, face: &Face) -> Value {
        let has = |character: char| self.characters.contains(&character);
        let glyphs = face.glyphs.iter().filter(|(character, _)| has(*character));
        let kerning = face.kerning.iter().filter(|pair| has(pair.first) && has(pair.second));
        pages::font::of(&Face {
            glyphs: glyphs.copied().collect(),
            kerning: kerning.copied().collect(),
            icons: Vec::new(),
            ..*face
        })
    }

    /// Every level has its place, and those that are shown have their layers too.
    fn world(&self, world: &World) -> Value {
        let mut levels = Vec::new();
        for (at, level) in world.levels.iter().enumerate() {
            let map = self.levels.contains(&at).then(|| pages::map::level(world, &level.layout));
            levels.push(json!({
                "name": printable(&level.name),
                "world": printable(&level.place.world),
                "depth": level.place.depth,
                "corner": level.place.corner,
                "size": level.layout.size_in_pixels(),
                "map": map,
            }));
        }
        json!({"levels": levels, "tiles": world.tiles.iter().map(dump::map::tile).collect::<Value>()})
    }
}
