//! The target that draws each pixel of the image as one pixel of the surface.

use core::ops::Range;

use crate::canvas::kernels::copy::Copier;
use crate::canvas::kernels::lookup::{self, FirstColors};
use crate::canvas::kernels::place::{Place, Rows};
use crate::canvas::kernels::{HAS_VECTORS, bits, blend, copy, fill, pages, pixels, stencil};
use crate::canvas::surface::Surface;
use crate::format::index::{PixelIndex, narrow};
use crate::format::{Format, Pixel, Word};
use crate::image::block::{Block, Cover};
use crate::image::piece::{Content, Piece, Target};
use crate::image::shape::Shape;
use crate::image::texels::Texels;
use crate::image::window::{Area, Window, shown};

/// With `MIRRORED`, left and right change places.
pub(crate) struct Upright<'a, F: Format, const MIRRORED: bool> {
    buffer: &'a mut [Pixel<F>],
    place: Place,
    copier: Copier,
    window: Window,
    /// Whether the window has every column.
    is_uncut: bool,
}

impl<'a, F: Format, const MIRRORED: bool> Upright<'a, F, MIRRORED> {
    /// For stored pixels whose rect is at (`left`, `top`), and of which `rows` are [`shown`].
    /// Returns `None` if no column is.
    #[inline(always)]
    pub(crate) fn new(
        surface: &'a mut Surface<'_, F::Color>,
        shape: &Shape,
        (left, top): (i32, i32),
        (rows, is_upside_down): (Range<usize>, bool),
        copier: Copier,
    ) -> Option<Self> {
        let columns = shown(left, shape.width, surface.visible.columns(), MIRRORED)?;
        let mut place = Place { is_upside_down, ..surface.place(left, top) };
        if MIRRORED {
            place.column = place.column.wrapping_add(PixelIndex::from(shape.width) - 1);
        }
        if is_upside_down {
            place.row = place.row.wrapping_add(PixelIndex::from(shape.height) - 1);
        }
        let is_uncut = columns.end - columns.start == shape.width.into();
        Some(Self {
            buffer: surface.buffer,
            place,
            copier,
            window: Window { columns, rows },
            is_uncut,
        })
    }
}

impl<F: Format, const MIRRORED: bool> Target<F> for Upright<'_, F, MIRRORED> {
    #[inline(always)]
    fn window(&self) -> &Window {
        &self.window
    }

    #[inline(always)]
    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone) {
        // On a microcontroller, a second loop is worth its code only for a plain copy.
        if const { P::IS_RUN && (HAS_VECTORS || (P::IS_OPAQUE && Texels::<F>::ARE_WORDS && !MIRRORED)) }
            && self.is_uncut
        {
            return put_uncut::<F, P, MIRRORED>(self.buffer, self.place, pieces);
        }
        let colors = &first_colors(pieces.clone());
        let Self { buffer, place, copier, .. } = self;
        let mut painter = Painter::<F, MIRRORED> { buffer, place, copier, colors };
        for piece in pieces {
            if let Some(part) = piece.part_in(&self.window) {
                painter.paint(&piece, part);
            }
        }
    }
}

/// Puts runs that need no clipping. It is kept out of line, so that its loop has all the registers.
#[inline(never)]
fn put_uncut<F: Format, P: Piece<F>, const MIRRORED: bool>(
    buffer: &mut [Pixel<F>],
    place: Place,
    runs: impl Iterator<Item = P> + Clone,
) {
    let colors = &first_colors(runs.clone());
    let mut painter = Painter::<F, MIRRORED> { buffer, place, copier: Copier::InLine, colors };
    runs.fold(
        (),
        #[inline(always)]
        |(), run| painter.paint(&run, run.area()),
    );
}

/// All of an image's blocks have one palette.
#[inline(always)]
fn first_colors<F: Format>(mut pieces: impl Iterator<Item: Piece<F>>) -> FirstColors<F> {
    if F::INDEXED
        && let Some(piece) = pieces.next()
        && let Content::Block(block) = piece.content()
    {
        return lookup::first_colors::<F>(block.texels.palette);
    }
    Default::default()
}

/// Chooses the kernel for each piece.
struct Painter<'a, F: Format, const MIRRORED: bool> {
    buffer: &'a mut [Pixel<F>],
    place: Place,
    copier: Copier,
    colors: &'a FirstColors<F>,
}

impl<F: Format, const MIRRORED: bool> Painter<'_, F, MIRRORED> {
    const WORDS: bool = Texels::<F>::ARE_WORDS;
    const BITS: bool = Texels::<F>::ARE_BITS;
    const CANVAS_BITS: usize = <F::Color as Format>::BITS;
    /// These two kernels are worth their code only off a microcontroller.
    const BLENDS_APART: bool = HAS_VECTORS && Self::WORDS && F::BITS == 16;
    const LOOKS_UP: bool = HAS_VECTORS && F::INDEXED && Self::CANVAS_BITS >= 8;
    const STENCILS: bool =
        F::ALPHA_ONLY && F::BITS == 1 && !MIRRORED && !matches!(Self::CANVAS_BITS, 2 | 4);

    #[inline(always)]
    fn start(&self, part: Area, y: usize) -> PixelIndex {
        self.place.start::<F::Color, MIRRORED>(part.x, y, part.width)
    }

    /// Paints the visible `part` of a piece.
    #[inline(always)]
    fn paint<P: Piece<F>>(&mut self, piece: &P, part: Area) {
        let block = match piece.content() {
            Content::Block(block) => block,
            Content::Color(color, u8::MAX) => {
                let start = self.start(part, part.y);
                return fill::run::<F::Color>(self.buffer, start, part.width, color);
            }
            Content::Color(..) | Content::Varied => return self.each_pixel(piece, part),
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
            Cover::Own if Self::WORDS => {
                blend::own::<F::Color, MIRRORED>(&rows, self.buffer, words);
            }
            Cover::Alphas(alphas) if Self::BLENDS_APART => {
                blend::apart::<F::Color, MIRRORED>(&rows, self.buffer, words, alphas.bytes);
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
            // In an arm of its own, the loop need not ask for each pixel what its cover is.
            Cover::Mask(_) => self.each_pixel(piece, part),
            Cover::Alphas(_) => self.each_pixel(piece, part),
            _ => self.each_pixel(piece, part),
        }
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
            lookup::row::<F, MIRRORED>(row, block.bytes_at(part.x, y), colors, key);
        }
    }
}
