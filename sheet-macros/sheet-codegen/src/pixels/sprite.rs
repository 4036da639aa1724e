//! One sprite's picture to its bytes.

use sheet_model::encoding::Encoding;
use sheet_model::geometry::Rect;
use sheet_model::memory::Stored;
use sheet_model::picture::Picture;

use super::banks::Bank;
use super::encode::{self, Blob, Encoded, Layout, Transparency};
use super::lost::Loss;
use super::palette::Palette;
use super::plan::Plan;
use super::recolor::recolor;

pub struct EncodedSprite {
    pub encoded: Encoded,
    /// Of the stored pixels, in the untrimmed box.
    pub bounds: Rect,
    pub loss: Option<Loss>,
    /// Whether drawing it replaces every pixel of its untrimmed box.
    pub is_opaque: bool,
}

impl EncodedSprite {
    /// `original` gives the picture again, for a sprite of which nothing is drawn.
    pub fn of(
        picture: Picture,
        original: &dyn Fn() -> Picture,
        plan: &Plan,
        palette: Option<&Palette>,
        bank: &Bank,
        encoding: Encoding,
    ) -> Self {
        let mut picture = recolor(picture, plan);
        let drawn = picture.visible_bounds(1);
        let loss = match drawn {
            Some(_) => Loss::of_drawn(&picture, plan),
            None => Loss::of_undrawn(&original()),
        };
        // In tiles, a pixel of any colour may be given the index that is never drawn.
        let is_opaque = encoding != Encoding::Tiles && picture.is_opaque();
        let bounds = stored_bounds(&picture, drawn, encoding);
        if bounds != Rect::of_size(picture.size()) {
            picture = picture.crop(bounds);
        }
        Self {
            encoded: encode::encode(&picture, plan, palette, bank, encoding),
            bounds,
            loss,
            is_opaque,
        }
    }
}

/// The part of a picture that is stored, where `drawn` is around its visible pixels.
pub fn stored_bounds(picture: &Picture, drawn: Option<Rect>, encoding: Encoding) -> Rect {
    if encode::trims(encoding) { drawn.unwrap_or_default() } else { Rect::of_size(picture.size()) }
}

impl Stored for EncodedSprite {
    fn store(&self, bytes: &mut Vec<u8>) {
        let Self {
            encoded: Encoded { layout, blob },
            bounds: Rect { x, y, w, h },
            loss,
            is_opaque,
        } = self;
        let none = Transparency::Opaque;
        let (layout, transparency, bank) = match *layout {
            Layout::Dense(transparency) => (0, transparency, 0),
            Layout::Spans => (1, none, 0),
            Layout::Runs => (2, none, 0),
            Layout::Paletted => (3, none, 0),
            Layout::Packed(transparency) => (4, transparency, 0),
            Layout::Tiles { bank } => (5, none, bank),
            Layout::AlphaRuns => (6, none, 0),
        };
        let transparency = match transparency {
            Transparency::Opaque => [0, 0],
            Transparency::Keyed(key) => [1, key],
            Transparency::BitMask => [2, 0],
            Transparency::AlphaPlane => [3, 0],
            Transparency::OwnAlpha => [4, 0],
        };
        let loss = match *loss {
            None => [0, 0, 0],
            Some(Loss::TooFaint(alpha)) => [1, alpha, 0],
            Some(Loss::TooDark { threshold, lightest }) => [2, threshold, lightest],
            Some(Loss::Black) => [3, 0, 0],
        };
        bytes.extend_from_slice(&[layout, bank, u8::from(*is_opaque)]);
        bytes.extend_from_slice(&transparency);
        bytes.extend_from_slice(&loss);
        [*x, *y, *w, *h].store(bytes);
        blob.bytes.store(bytes);
        blob.texels.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let &[layout, bank, is_opaque, transparency, key, loss, level, lightest] =
            bytes.split_off(..8)?
        else {
            return None;
        };
        let transparency = match transparency {
            0 => Transparency::Opaque,
            1 => Transparency::Keyed(key),
            2 => Transparency::BitMask,
            3 => Transparency::AlphaPlane,
            _ => Transparency::OwnAlpha,
        };
        let layout = match layout {
            0 => Layout::Dense(transparency),
            1 => Layout::Spans,
            2 => Layout::Runs,
            3 => Layout::Paletted,
            4 => Layout::Packed(transparency),
            5 => Layout::Tiles { bank },
            _ => Layout::AlphaRuns,
        };
        let loss = match loss {
            0 => None,
            1 => Some(Loss::TooFaint(level)),
            2 => Some(Loss::TooDark { threshold: level, lightest }),
            _ => Some(Loss::Black),
        };
        let [x, y, w, h] = Stored::load(bytes)?;
        let blob = Blob { bytes: Stored::load(bytes)?, texels: Stored::load(bytes)? };
        Some(Self {
            encoded: Encoded { layout, blob },
            bounds: Rect { x, y, w, h },
            loss,
            is_opaque: is_opaque != 0,
        })
    }
}
