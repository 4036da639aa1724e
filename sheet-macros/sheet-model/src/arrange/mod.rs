//! Pictures to pages: trimmed, stored once, and painted in their places.

mod bin;
mod layout;
mod settings;

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use self::layout::{Place, lay_out};
pub use self::settings::{LONGEST_SIDE, Settings};
use crate::geometry::{Cut, Rect, Rotation, area};
use crate::limits;
use crate::picture::{Indices, Picture};
use crate::sorting::sort_by_key;

/// A picture to be packed.
#[derive(PartialEq, Eq)]
pub struct Piece {
    pub picture: Picture,
    /// It is neither trimmed nor turned, as engines need of a nine-slice.
    pub is_rigid: bool,
}

/// Unoptimised, the standard hasher takes longer over the pixels than all the rest of arranging.
impl Hash for Piece {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        const ODD: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
        let (mut blocks, rest) = self.picture.rgba.as_chunks();
        let mut mixed = 0u128;
        while let [block, after @ ..] = blocks {
            mixed = (mixed ^ mixed >> 61 ^ u128::from_le_bytes(*block)).wrapping_mul(ODD);
            blocks = after;
        }
        let indices = self.picture.indices.as_ref().map(|indices| &indices.pixels);
        (mixed, rest, self.picture.size(), indices).hash(hasher);
    }
}

impl From<Picture> for Piece {
    fn from(picture: Picture) -> Self {
        Self { picture, is_rigid: false }
    }
}

pub struct Arranged {
    pub pages: Vec<Picture>,
    /// One for each picture.
    pub cuts: Vec<Cut>,
}

#[derive(Debug)]
pub enum Misfit {
    TooLarge { image: usize, size: (u32, u32) },
    TooManyPixels,
}

/// The pages keep the pictures' indices, if all of them have the same palette.
pub fn arrange(pieces: Vec<impl Into<Piece>>, settings: Settings) -> Result<Arranged, Misfit> {
    let pieces: Vec<Piece> = pieces.into_iter().map(Into::into).collect();
    let palette = shared_palette(&pieces);
    let border = 2 * settings.extrude;
    // Each different piece and its number, and for each image, that number and its trim.
    let mut distinct = HashMap::new();
    let mut cuts = Vec::new();
    for (image, Piece { picture, is_rigid }) in pieces.into_iter().enumerate() {
        let bounds = if is_rigid {
            Rect::of_size(picture.size())
        } else {
            // A blank image keeps one pixel, since engines take a size of 0 to mean the whole page.
            picture.visible_bounds(1).unwrap_or(Rect::of_size((1, 1)))
        };
        if bounds.w.max(bounds.h) + border > settings.longest_side() {
            return Err(Misfit::TooLarge { image, size: (bounds.w + border, bounds.h + border) });
        }
        let mut trimmed = picture.crop(bounds);
        trimmed.indices.take_if(|_| palette.is_none());
        trimmed.recolor(|pixel| if pixel[3] == 0 { [0; 4] } else { pixel });
        if settings.bleeds {
            bleed(&mut trimmed);
        }
        let next = distinct.len();
        let cut = Cut {
            offset: (bounds.x as i32, bounds.y as i32),
            size: picture.size(),
            ..Cut::default()
        };
        cuts.push((*distinct.entry(Piece { picture: trimmed, is_rigid }).or_insert(next), cut));
    }
    let mut distinct: Vec<_> = distinct.into_iter().collect();
    sort_by_key(&mut distinct, |(_, item)| *item);

    let sizes: Vec<_> = distinct
        .iter()
        .map(|(Piece { picture, .. }, _)| (picture.width + border, picture.height + border))
        .collect();
    let are_rigid: Vec<bool> = distinct.iter().map(|(piece, _)| piece.is_rigid).collect();
    let sheets = lay_out(&sizes, &are_rigid, settings);
    if sheets.iter().map(|sheet| area(sheet.size)).sum::<u64>() > limits::PIXELS {
        return Err(Misfit::TooManyPixels);
    }
    let mut stored = vec![Cut::default(); distinct.len()];
    let paint_page = |(page, sheet): (usize, layout::Sheet)| {
        let mut picture = Picture::transparent(sheet.size);
        picture.indices = palette.clone().map(|palette| {
            let invisible = palette.iter().position(|color| color[3] == 0).unwrap_or(0);
            Indices { palette, pixels: vec![invisible as u8; area(sheet.size) as usize] }
        });
        for place in sheet.places {
            let rect =
                paint(&mut picture, &distinct[place.item].0.picture, place, settings.extrude);
            stored[place.item] = Cut {
                page,
                rect,
                rotation: Rotation::clockwise_if(place.is_turned),
                ..Cut::default()
            };
        }
        picture
    };
    let pages = sheets.into_iter().enumerate().map(paint_page).collect();
    Ok(Arranged {
        pages,
        cuts: cuts
            .into_iter()
            .map(|(item, Cut { offset, size, .. })| Cut { offset, size, ..stored[item] })
            .collect(),
    })
}

fn shared_palette(pieces: &[Piece]) -> Option<Rc<[[u8; 4]]>> {
    let palette = &pieces.first()?.picture.indices.as_ref()?.palette;
    let has_it = |piece: &Piece| {
        piece.picture.indices.as_ref().is_some_and(|indices| indices.palette == *palette)
    };
    pieces.iter().all(has_it).then(|| palette.clone())
}

/// Gives each invisible pixel the colour of a visible one that it touches, if only at a corner.
fn bleed(picture: &mut Picture) {
    const AROUND: [(isize, isize); 8] =
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
    let (width, height) = (picture.width as isize, picture.height as isize);
    let pixels = picture.rgba.as_chunks_mut::<4>().0;
    let mut at = 0;
    while at < pixels.len() {
        let mut tried = 0;
        while pixels[at][3] == 0 && tried < AROUND.len() {
            let x = at as isize % width + AROUND[tried].0;
            let y = at as isize / width + AROUND[tried].1;
            tried += 1;
            if x < 0 || y < 0 || x >= width || y >= height {
                continue;
            }
            let [red, green, blue, alpha] = pixels[(y * width + x) as usize];
            if alpha != 0 {
                pixels[at] = [red, green, blue, 0];
                break;
            }
        }
        at += 1;
    }
}

/// Paints an image with its extruded border, and returns its rect inside that border.
fn paint(page: &mut Picture, image: &Picture, place: Place, extrude: u32) -> Rect {
    // Undoing a turn one way is a turn the other way.
    let undo = if place.is_turned { Rotation::CounterClockwise } else { Rotation::None };
    let image = image.cut_out(&Cut {
        rect: Rect::of_size(image.size()),
        rotation: undo,
        size: undo.turn(image.size()),
        ..Cut::default()
    });
    let numbers = [place.x, place.y, image.width, image.height, extrude, page.width];
    let numbers = numbers.map(|number| number as usize);
    paint_plane::<4>(&mut page.rgba, &image.rgba, numbers);
    if let (Some(to), Some(from)) = (&mut page.indices, &image.indices) {
        paint_plane::<1>(&mut to.pixels, &from.pixels, numbers);
    }
    Rect { x: place.x + extrude, y: place.y + extrude, w: image.width, h: image.height }
}

/// Paints rows with `N` bytes a pixel.
fn paint_plane<const N: usize>(
    page: &mut [u8],
    image: &[u8],
    [x, y, width, height, border, page_width]: [usize; 6],
) {
    let from = image.as_chunks::<N>().0;
    let to = page.as_chunks_mut::<N>().0;
    for row in 0..height + 2 * border {
        let source = &from[row.saturating_sub(border).min(height - 1) * width..][..width];
        let row = &mut to[(y + row) * page_width + x..][..width + 2 * border];
        row[..border].fill(source[0]);
        row[border..border + width].copy_from_slice(source);
        row[border + width..].fill(source[width - 1]);
    }
}
