//! Each sprite's frame and pixels, from the last save that had it.

use alloc::sync::Arc;
use alloc::vec::Vec;

use sheet_codegen::columns::frame_columns;

use super::built::Built;
use super::pixels::SavedPixels;
use super::update::{Update, count_of};
use crate::format::Format;
use crate::geometry::rect::Rect;
use crate::image::value::Image;
use crate::sheet::frame::Frame;
use crate::tables::frames::Frames;

/// By live index: those of `Sprite::ALL`, and then those that are new.
#[derive(Default)]
pub(crate) struct Sprites(pub(super) Vec<Sprite>);

#[derive(Clone)]
pub(super) struct Sprite {
    pub(super) frame: Frame,
    /// The save doesn't have it, so its frame is on the pages from before.
    pub(super) is_gone: bool,
    /// A save's pixels, and its position there. It is `None` for those that were built.
    pixels: Option<(Arc<SavedPixels>, usize)>,
}

impl Sprites {
    pub(super) fn of(update: &Update<'_>, built: &Built, previous: Option<&Self>) -> Self {
        let mut sprites = Vec::new();
        for index in 0..count_of(built.sprites) {
            let kept = previous.and_then(|sprites| sprites.0.get(index)).cloned();
            sprites.extend(match kept {
                Some(sprite) => Some(Sprite { is_gone: true, ..sprite }),
                None => {
                    (built.frame)(index).map(|frame| Sprite { frame, is_gone: true, pixels: None })
                }
            });
        }

        let saved = Vec::from_iter(&update.module.framed().sprites);
        let [(_, kinds), (_, trims), (_, pivots), (_, insets)] = &frame_columns(&saved);
        let frames = Frames { kinds, trims, pivots, insets };
        let pixels = update.module.pixels.as_ref().map(|pixels| Arc::new(SavedPixels::of(pixels)));
        for (position, (sprite, index)) in saved.iter().zip(&update.numbering).enumerate() {
            let rect = sprite.cut.rect;
            let sprite = Sprite {
                frame: frames
                    .get(position, Rect::new(rect.x as i32, rect.y as i32, rect.w, rect.h)),
                is_gone: false,
                pixels: pixels.clone().map(|pixels| (pixels, position)),
            };
            match sprites.get_mut(*index) {
                Some(known) => *known = sprite,
                None => sprites.push(sprite),
            }
        }
        Self(sprites)
    }

    pub(crate) fn frame(&self, index: usize) -> Option<Frame> {
        Some(self.0.get(index)?.frame)
    }

    /// It is `None` for a sprite that still has the pixels that were built.
    pub(crate) fn image<F: Format, E, A>(&self, index: usize) -> Option<Image<'_, F, E, A>> {
        let (pixels, position) = self.0.get(index)?.pixels.as_ref()?;
        pixels.image(*position)
    }
}
