//! The choice of a kernel for each piece that is drawn upright.

use crate::canvas::kernels::copy::Copier;
use crate::canvas::kernels::lookup::{self, FirstColors};
use crate::canvas::kernels::pairs::{self, Pairs};
use crate::canvas::kernels::place::{Place, Rows};
use crate::canvas::kernels::{HAS_VECTORS, bits, copy, fill, pages, pixels, stencil, vector};
use crate::format::index::{PixelIndex, narrow};
use crate::format::{Format, Pixel, Word};
use crate::image::block::{Block, Cover};
use crate::image::piece::{Content, Piece, Shading};
use crate::image::texels::Texels;
use crate::image::window::Area;

pub(super) struct Painter<'a, F: Format, const MIRRORED: bool> {
    buffer: &'a mut [Pixel<F>],
    place: Place,
    copier: Copier,
    colors: &'a FirstColors<F>,
    pairs: Option<&'a Pairs<Pixel<F>>>,
}

impl<F: Format, const MIRRORED: bool> Painter<'_, F, MIRRORED> {
    const WORDS: bool = Texels::<F>::ARE_WORDS;
    const BITS: bool = Texels::<F>::ARE_BITS;
    const CANVAS_BITS: usize = <F::Color as Format>::BITS;
    const VECTORS: bool = vector::IS_PRESENT && matches!(Self::CANVAS_BITS, 16 | 32);
    /// This kernel is worth its code only off a microcontroller.
    const LOOKS_UP: bool = HAS_VECTORS && F::INDEXED && Self::CANVAS_BITS >= 8;
    const STENCILS: bool =
        F::ALPHA_ONLY && F::BITS == 1 && !MIRRORED && !matches!(Self::CANVAS_BITS, 2 | 4);

    /// Gives `paint` a painter for some pieces. It has their palette's tables on the stack.
    #[inline(always)]
    pub(super) fn with<I: Iterator<Item: Piece<F>> + Clone>(
        (buffer, place, copier): (&mut [Pixel<F>], Place, Copier),
        pieces: I,
        paint: impl FnOnce(Painter<'_, F, MIRRORED>, I),
    ) {
        let colors = &first_colors(pieces.clone());
        let mut table;
        let mut pairs = None;
        if const { Self::VECTORS && F::INDEXED && F::BITS == 4 } {
            table = [Default::default(); 256];
            vector::pair_up::<_, MIRRORED>(&mut table, colors);
            pairs = Some(&table);
        }
        paint(Painter { buffer, place, copier, colors, pairs }, pieces);
    }

    #[inline(always)]
    fn start(&self, part: Area, y: usize) -> PixelIndex {
        self.place.start::<F::Color, MIRRORED>(part.x, y, part.width)
    }

    /// Paints the visible `part` of a piece.
    #[inline(always)]
    pub(super) fn paint<P: Piece<F>>(&mut self, piece: &P, part: Area) {
        let block = match piece.content() {
            Content::Block(block) => block,
            Content::Color(color, u8::MAX) => {
                let start = self.start(part, part.y);
                return fill::run::<F::Color>(self.buffer, start, part.width, color);
            }
            Content::Color(color, alpha) if Self::VECTORS => {
                let start = narrow(self.start(part, part.y));
                return pixels::lay_color::<F::Color>(
                    self.buffer,
                    start,
                    part.width,
                    (color, alpha),
                );
            }
            Content::Shaded(block, shading) if Self::VECTORS => {
                return self.in_vectors(piece, &block, part, Some(shading));
            }
            Content::Color(..) | Content::Shaded(..) | Content::Varied => {
                return self.each_pixel(piece, part);
            }
        };
        let Texels { words, bytes, ink, .. } = block.texels;
        let rows = Rows {
            to: narrow(self.start(part, part.y)),
            pitch: narrow(self.place.step()),
            from: narrow(block.index(part.x, part.y, block.stride)),
            stride: narrow(block.stride),
            width: part.width,
            height: part.height,
        };
        let byte_rows = (bytes, narrow(block.stride / 8));
        let place = self.place;
        match block.cover {
            Cover::Opaque if Self::WORDS => {
                self.copier.copy::<_, MIRRORED>(&rows, self.buffer, words)
            }
            Cover::Keyed(key) if Self::WORDS => {
                copy::keyed_rows::<_, MIRRORED>(&rows, self.buffer, words, Word::truncate(key));
            }
            Cover::Opaque if F::ALPHA_ONLY => {
                for y in part.rows() {
                    fill::run::<F::Color>(self.buffer, self.start(part, y), part.width, ink);
                }
            }
            Cover::Opaque if F::IN_PAGES => {
                pages::copy::<F::Color, MIRRORED>(self.buffer, place, part, byte_rows, None);
            }
            Cover::Mask(mask) if F::IN_PAGES => {
                pages::copy::<F::Color, MIRRORED>(
                    self.buffer,
                    place,
                    part,
                    byte_rows,
                    Some(mask.bytes),
                );
            }
            Cover::Opaque if Self::BITS => self.copy_bits(&block, part, None),
            Cover::Mask(mask) if Self::BITS && F::BITS == 1 => {
                self.copy_bits(&block, part, Some(mask.bytes))
            }
            Cover::Opaque if Self::LOOKS_UP => self.look_up(&block, part, None),
            Cover::Keyed(key) if Self::LOOKS_UP => self.look_up(&block, part, Some(key as u8)),
            Cover::Own if Self::STENCILS && !P::IS_RUN && !place.is_upside_down => {
                stencil::draw::<F::Color>(self.buffer, place, part, (bytes, block.stride), ink);
            }
            Cover::Mask(plane) => self.covered(piece, block, Cover::Mask(plane), part),
            Cover::Alphas(plane) => self.covered(piece, block, Cover::Alphas(plane), part),
            Cover::Own if Self::VECTORS && Texels::<F>::HOLD_ALPHA => {
                self.covered(piece, block, Cover::Own, part)
            }
            _ => self.each_pixel(piece, part),
        }
    }

    /// `cover` is the block's own, but of a kind that the caller names, so that the loop need not ask.
    #[inline(always)]
    fn covered<P: Piece<F>>(
        &mut self,
        piece: &P,
        block: Block<'_, F>,
        cover: Cover<'_>,
        part: Area,
    ) {
        self.in_vectors(piece, &Block { cover, ..block }, part, None);
    }

    /// Lays a piece whose content is `block`. What vectors can't do goes a pixel at a time.
    #[inline(always)]
    fn in_vectors<P: Piece<F>>(
        &mut self,
        piece: &P,
        block: &Block<'_, F>,
        part: Area,
        shading: Option<Shading<F::Color>>,
    ) {
        if !Self::VECTORS {
            return self.each_pixel(piece, part);
        }
        for y in part.rows() {
            let start = narrow(self.start(part, y));
            let row = match MIRRORED {
                true => self.buffer.get_mut(..start.wrapping_add(part.width)),
                false => self.buffer.get_mut(start..),
            };
            let Some(row) = row else { return };
            let (row, block) = ((row, part.width), (block, P::IS_RUN));
            let done = vector::lay_block::<F, MIRRORED>(row, block, (part.x, y), shading);
            if done < part.width {
                let rest = Area { x: part.x + done, y, width: part.width - done, height: 1 };
                Self::finish(Painter { buffer: &mut *self.buffer, ..*self }, *piece, rest);
            }
        }
    }

    /// It takes copies, so that the loop that seldom calls it can keep its own in registers.
    #[cold]
    #[inline(never)]
    fn finish(mut painter: Painter<'_, F, MIRRORED>, piece: impl Piece<F>, rest: Area) {
        painter.each_pixel(&piece, rest);
    }

    #[inline(always)]
    fn each_pixel(&mut self, piece: &impl Piece<F>, part: Area) {
        for y in part.rows() {
            let start = self.start(part, y);
            pixels::lay::<F::Color, MIRRORED>(self.buffer, start, part.width, |along| {
                piece.pixel(part.x + along, y)
            });
        }
    }

    #[inline(always)]
    fn copy_bits(&mut self, block: &Block<'_, F>, part: Area, mask: Option<&[u8]>) {
        for y in part.rows() {
            let (start, texels) = (self.start(part, y), block.bytes_at(part.x, y));
            bits::copy::<F::Color, MIRRORED>(self.buffer, start, texels, mask, part.width);
        }
    }

    #[inline(always)]
    fn look_up(&mut self, block: &Block<'_, F>, part: Area, key: Option<u8>) {
        let colors = if F::BITS < 8 { self.colors } else { block.texels.palette };
        for y in part.rows() {
            let start = narrow(self.start(part, y));
            let Some(row) = self.buffer.get_mut(start..) else { return };
            let Some(row) = row.get_mut(..part.width) else { continue };
            let (bytes, first) = block.bytes_at(part.x, y);
            match (self.pairs, key) {
                (Some(pairs), None) => pairs::row::<_, MIRRORED>(row, bytes, narrow(first), pairs),
                _ => lookup::row::<F, MIRRORED>(row, (bytes, first), colors, key),
            }
        }
    }
}

/// All of an image's blocks have one palette.
#[inline(always)]
fn first_colors<F: Format>(mut pieces: impl Iterator<Item: Piece<F>>) -> FirstColors<F> {
    if HAS_VECTORS
        && F::INDEXED
        && F::BITS < 8
        && let Some(piece) = pieces.next()
        && let Content::Block(block) = piece.content()
    {
        return lookup::first_colors::<F>(block.texels.palette);
    }
    Default::default()
}
