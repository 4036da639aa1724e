//! What is to be packed: the pictures, the frames that show them, and all else that is known.

use std::collections::{HashMap, HashSet};

use sheet_model::arrange::Piece;
use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::geometry::{Cut, area};
use sheet_model::names::without_image_extension;
use sheet_model::pages::Pages;
use sheet_model::picture::Picture;

/// What an atlas's file says of a frame, apart from its place.
pub struct Label {
    pub name: String,
    pub nine_slice: Option<[u32; 4]>,
    pub pivot: Option<(f64, f64)>,
    pub flip: (bool, bool),
}

impl Label {
    pub fn new(name: String) -> Self {
        Self { name, nine_slice: None, pivot: None, flip: (false, false) }
    }

    fn of(sprite: &Sprite, name: String) -> Self {
        Self { nine_slice: sprite.nine_slice, pivot: sprite.pivot, ..Self::new(name) }
    }
}

/// An entry of an atlas's file.
pub struct Frame {
    pub label: Label,
    pub piece: usize,
}

/// Which of the pieces, or of the frames, are one sprite's.
#[derive(Clone, Copy)]
pub struct Views {
    /// The sprite as it is seen, or for XML, which has flips, as it is stored.
    pub main: usize,
    /// PixiJS has no flips, so in JSON a flipped sprite's own pixels are a second frame.
    pub unflipped: Option<usize>,
}

/// The sprites of one or more sources.
#[derive(Default)]
pub struct Art {
    /// Its pages, and its sprites' places on them, are those of the sources.
    pub atlas: Atlas,
    pub pieces: Vec<Piece>,
    /// The pieces of each sprite.
    pub views: Vec<Views>,
}

impl Art {
    /// Cuts the sprites out of their pages.
    pub fn cut(atlas: Atlas, pages: &Pages, is_xml: bool) -> Self {
        let mut pieces = Vec::new();
        // Thousands of sprites may share one rect, which the limit on pixels counts once.
        let mut known = HashMap::new();
        let mut piece_of = |cut: Cut, is_rigid: bool| {
            *known.entry((cut, is_rigid)).or_insert_with(|| {
                // Engines take a size of 0 to mean the whole page.
                let is_empty = area(cut.size) == 0;
                let picture =
                    if is_empty { Picture::transparent((1, 1)) } else { pages.cut_out(&cut) };
                pieces.push(Piece { picture, is_rigid });
                pieces.len() - 1
            })
        };
        let mut views = Vec::new();
        for sprite in &atlas.sprites {
            // What draws a nine-slice or a tile map expects whole, upright rects.
            let is_rigid = sprite.nine_slice.is_some() || sprite.tile_id.is_some();
            let unflipped = Cut { flip: (false, false), ..sprite.cut };
            let stored = piece_of(unflipped, is_rigid);
            views.push(if is_xml || unflipped == sprite.cut {
                Views { main: stored, unflipped: None }
            } else {
                Views { main: piece_of(sprite.cut, is_rigid), unflipped: Some(stored) }
            });
        }
        Self { atlas, pieces, views }
    }

    pub fn pixels(&self) -> u64 {
        self.pieces.iter().map(|piece| area(piece.picture.size())).sum()
    }

    pub fn append(&mut self, other: Self) {
        let start = self.pieces.len();
        for Views { main, unflipped } in other.views {
            let unflipped = unflipped.map(|piece| start + piece);
            self.views.push(Views { main: start + main, unflipped });
        }
        self.pieces.extend(other.pieces);
        self.atlas.append(other.atlas);
    }
}

pub struct Contents {
    pub pieces: Vec<Piece>,
    pub frames: Vec<Frame>,
    /// A lone folder of still images has none, since its frames say all that there is to say.
    pub facts: Option<Facts>,
}

/// What the frames alone don't say.
pub struct Facts {
    pub atlas: Atlas,
    /// The frames of each sprite.
    pub views: Vec<Views>,
}

impl Contents {
    /// Each frame is named as its file is, with one of the `extensions`.
    pub fn of_folder(Art { atlas, pieces, .. }: Art, extensions: &[&str]) -> Self {
        let mut frames = Vec::new();
        for (piece, (sprite, extension)) in atlas.sprites.iter().zip(extensions).enumerate() {
            frames.push(Frame { label: Label::of(sprite, sprite.name.clone() + extension), piece });
        }
        Self { pieces, frames, facts: None }
    }

    pub fn for_xml(Art { atlas, pieces, mut views }: Art) -> Self {
        let mut frames = Vec::new();
        for (sprite, views) in atlas.sprites.iter().zip(&mut views) {
            // A reader takes one extension off each name.
            let mut name = sprite.name.clone();
            if without_image_extension(&name) != name {
                name += ".png";
            }
            let label = Label { flip: sprite.cut.flip, ..Label::of(sprite, name) };
            frames.push(Frame { label, piece: views.main });
            views.main = frames.len() - 1;
        }
        Self { pieces, frames, facts: Some(Facts { atlas, views }) }
    }

    pub fn for_json(Art { atlas, pieces, mut views }: Art) -> Self {
        let mut keys = Keys::of(&atlas.sprites);
        let mut frames = Vec::new();
        for (sprite, views) in atlas.sprites.iter().zip(&mut views) {
            let label = Label::of(sprite, keys.next(&sprite.name));
            frames.push(Frame { label, piece: views.main });
            views.main = frames.len() - 1;
            if let Some(piece) = views.unflipped {
                frames.push(Frame { label: Label::new(keys.next(&sprite.name)), piece });
                views.unflipped = Some(frames.len() - 1);
            }
        }
        Self { pieces, frames, facts: Some(Facts { atlas, views }) }
    }
}

/// Gives each frame a key of its own: its sprite's name, and after that `name#2` and so on.
struct Keys<'a> {
    names: HashSet<&'a str>,
    last_numbers: HashMap<&'a str, usize>,
}

impl<'a> Keys<'a> {
    fn of(sprites: &'a [Sprite]) -> Self {
        let names = sprites.iter().map(|sprite| sprite.name.as_str()).collect();
        Self { names, last_numbers: HashMap::new() }
    }

    fn next(&mut self, name: &'a str) -> String {
        let number = self.last_numbers.entry(name).or_default();
        loop {
            *number += 1;
            if *number == 1 {
                return name.to_owned();
            }
            let key = format!("{name}#{number}");
            if !self.names.contains(key.as_str()) {
                return key;
            }
        }
    }
}
