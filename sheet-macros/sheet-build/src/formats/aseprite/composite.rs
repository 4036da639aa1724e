//! A frame's pixels. `asefile` blends them as Aseprite does.
//!
//! Left to itself it refuses ordinary files (an ICC profile, a reversed ping-pong), ignores
//! z-indices, draws reference layers, and trusts every length. So for each frame it is handed a
//! file of its own, with only the cels that show, checked and in order.

use std::cell::Cell;
use std::collections::HashMap;
use std::panic;
use std::sync::Once;

use super::chunks::{
    CEL, Fields, File, LAYER, OLD_PALETTES, PALETTE, Reading, TILESET, Unreadable, damaged,
    unsupported,
};
use crate::image::Picture;
use crate::limits;
use crate::wording::Quoted;

struct Layer<'a> {
    chunk: Fields<'a>,
    is_shown: bool,
    tileset: Option<u32>,
}

struct Tileset<'a> {
    chunk: Fields<'a>,
    tile_pixels: u64,
    pixels: u64,
}

pub struct Compositor<'a> {
    file: &'a File<'a>,
    layers: Vec<Layer<'a>>,
    tilesets: HashMap<u32, Tileset<'a>>,
    /// By frame and layer, for linked cels.
    cels: HashMap<(u16, u16), Fields<'a>>,
    /// A frame's palette chunk lists only what has changed.
    palette: Vec<[u8; 4]>,
    /// What is left of the limit on pixels decoded.
    budget: u64,
}

impl<'a> Compositor<'a> {
    pub fn new(file: &'a File<'a>) -> Reading<Self> {
        // Layers are many to a frame, so they get more room than a module's pages.
        let mut compositor = Self {
            file,
            layers: layers(file)?,
            tilesets: HashMap::new(),
            cels: HashMap::new(),
            palette: Vec::new(),
            budget: 4 * limits::PIXELS,
        };
        for chunk in file.chunks(TILESET) {
            let mut fields = chunk;
            let (id, flags, tiles) = (fields.dword()?, fields.dword()?, u64::from(fields.dword()?));
            let tile_pixels = u64::from(fields.word()?) * u64::from(fields.word()?);
            fields = fields.skip(16)?;
            let name = fields.text()?;
            if flags & 2 == 0 {
                return Err(unsupported(format!(
                    "the tileset {} is in another file",
                    Quoted(&name)
                )));
            }
            let pixels = tiles * tile_pixels;
            inflate(
                fields.skip(if flags & 1 == 0 { 4 } else { 12 })?.0,
                pixels,
                file.bytes_per_pixel,
            )?;
            compositor.tilesets.insert(id, Tileset { chunk, tile_pixels, pixels });
        }
        for (frame, index) in file.frames.iter().zip(0..=u16::MAX) {
            for cel in frame.chunks(CEL) {
                compositor.cels.insert((index, { cel }.word()?), cel);
            }
        }
        Ok(compositor)
    }

    /// Frames must be asked for in order.
    pub fn frame(&mut self, index: usize) -> Reading<Picture> {
        let file = self.file;
        file.frames[index].chunks(PALETTE).try_for_each(|chunk| self.change_palette(chunk))?;
        let mut cels = Vec::new();
        for cel in file.frames[index].chunks(CEL) {
            let (layer, z_index) = ({ cel }.word()?, cel.skip(9)?.word()? as i16);
            if self
                .layers
                .get(usize::from(layer))
                .ok_or_else(|| damaged("a cel has no layer"))?
                .is_shown
            {
                cels.push(((i32::from(layer) + i32::from(z_index), z_index), layer, cel));
            }
        }
        cels.sort_by_key(|(order, ..)| *order);

        let (mut owned, mut tilesets) = (vec![self.palette_chunk()], Vec::new());
        for (&(_, layer, mut cel), place) in cels.iter().zip(0..=u16::MAX) {
            if cel.skip(7)?.word()? == 1 {
                cel = *self
                    .cels
                    .get(&(cel.skip(16)?.word()?, layer))
                    .ok_or_else(|| damaged("a linked cel has no original"))?;
            }
            let layer = &self.layers[usize::from(layer)];
            let tileset = layer.tileset.and_then(|id| self.tilesets.get(&id));
            let pixels = check_cel(cel, tileset, file.bytes_per_pixel)?;
            self.budget = self.budget.checked_sub(pixels).ok_or_else(too_large)?;
            tilesets.extend(tileset.map(|tileset| (TILESET, tileset.chunk.0)));
            let (mut layer_chunk, mut cel_chunk) = (layer.chunk.0.to_vec(), cel.0.to_vec());
            // Out of its group, and opaque if the header says that opacities mean nothing.
            layer_chunk[4..6].fill(0);
            layer_chunk[12] |= if file.flags & 1 == 0 { u8::MAX } else { 0 };
            cel_chunk[..2].copy_from_slice(&place.to_le_bytes());
            owned.extend([Some((LAYER, layer_chunk)), Some((CEL, cel_chunk))]);
        }
        let owned = owned.iter().flatten().map(|(kind, chunk)| (*kind, chunk.as_slice()));
        let bytes = file.with_one_frame(&tilesets.into_iter().chain(owned).collect::<Vec<_>>());
        let rgba = quietly(|| {
            asefile::AsepriteFile::read(bytes.as_slice())
                .map(|file| file.frame(0).image().into_raw())
        });
        Ok(Picture::new(
            file.size,
            rgba.ok_or_else(|| damaged(format!("frame {index} can't be drawn")))?
                .map_err(damaged)?,
        ))
    }

    fn change_palette(&mut self, mut fields: Fields<'_>) -> Reading<()> {
        let (len, first, last) = (fields.dword()?.min(256), fields.dword()?, fields.dword()?);
        self.palette.resize(len as usize, [0; 4]);
        fields = fields.skip(8)?;
        for color in
            self.palette.iter_mut().take((last as usize).saturating_add(1)).skip(first as usize)
        {
            let has_name = fields.word()? & 1 != 0;
            *color = fields.dword()?.to_le_bytes();
            if has_name {
                fields.text()?;
            }
        }
        Ok(())
    }

    fn palette_chunk(&self) -> Option<(u16, Vec<u8>)> {
        let Some(last) = (self.palette.len() as u32).checked_sub(1) else {
            return OLD_PALETTES.iter().find_map(|kind| {
                Some((*kind, self.file.frames[0].chunks(*kind).next()?.0.to_vec()))
            });
        };
        let header = [last + 1, 0, last, 0, 0].into_iter().flat_map(u32::to_le_bytes);
        Some((
            PALETTE,
            header
                .chain(self.palette.iter().flat_map(|&[r, g, b, a]| [0, 0, r, g, b, a]))
                .collect(),
        ))
    }
}

fn layers<'a>(file: &File<'a>) -> Reading<Vec<Layer<'a>>> {
    // Whether each group above the current layer is shown.
    let mut groups = Vec::new();
    let layer = |chunk: Fields<'a>| {
        let mut fields = chunk;
        let (flags, kind, level, _, blend_mode, opacity) = (
            fields.word()?,
            fields.word()?,
            fields.word()?,
            fields.dword()?,
            fields.word()?,
            fields.byte()?,
        );
        fields = fields.skip(3)?;
        let name = fields.text()?;
        groups.truncate(level.into());
        let is_reference = flags & 64 != 0;
        let is_shown =
            flags & 1 != 0 && !is_reference && groups.last().is_none_or(|is_shown| *is_shown);
        if kind == 1 && is_shown && file.flags & 2 != 0 && (blend_mode, opacity) != (0, u8::MAX) {
            return Err(unsupported(format!(
                "the group {} has an opacity or a blend mode of its own",
                Quoted(&name)
            )));
        }
        groups.push(is_shown);
        Ok(Layer {
            chunk,
            is_shown: is_shown && kind != 1,
            tileset: (kind == 2).then(|| fields.dword()).transpose()?,
        })
    };
    file.chunks(LAYER).map(layer).collect()
}

/// Checks that a cel has the pixels that it claims, and returns how many drawing it will touch.
fn check_cel(
    cel: Fields<'_>,
    tileset: Option<&Tileset<'_>>,
    bytes_per_pixel: usize,
) -> Reading<u64> {
    let (kind, mut fields) = (cel.skip(7)?.word()?, cel.skip(16)?);
    let cells = u64::from(fields.word()?) * u64::from(fields.word()?);
    match (kind, tileset) {
        (0, _) => fields.bytes(cells as usize * bytes_per_pixel).map(|_| cells),
        (2, _) => inflate(fields.0, cells, bytes_per_pixel).map(|_| cells),
        (3, Some(tileset)) => {
            let id_mask = fields.skip(2)?.dword()?;
            let tiles = inflate(fields.skip(28)?.0, cells, 4)?;
            if tiles.as_chunks().0.iter().any(|tile| u32::from_le_bytes(*tile) & !id_mask != 0) {
                return Err(unsupported("a tilemap has a flipped tile"));
            }
            Ok((cells * tileset.tile_pixels).saturating_add(tileset.pixels))
        }
        _ => Err(damaged("a cel is of no known kind")),
    }
}

fn inflate(data: &[u8], items: u64, size: usize) -> Reading<Vec<u8>> {
    let len = Some(items).filter(|items| *items <= limits::PIXELS / 4).ok_or_else(too_large)?
        as usize
        * size;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(data, len + 1).ok();
    bytes.filter(|bytes| bytes.len() == len).ok_or_else(|| damaged("its pixels can't be unpacked"))
}

pub fn too_large() -> Unreadable {
    Unreadable {
        reason: "it is past the limit on pixels".into(),
        help: "split it into smaller files",
    }
}

/// Runs `work`, and gives `None` if it panics, with nothing printed.
fn quietly<T>(work: impl FnOnce() -> T + panic::UnwindSafe) -> Option<T> {
    thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_QUIET.get() {
                earlier(info);
            }
        }));
    });
    IS_QUIET.set(true);
    let result = panic::catch_unwind(work);
    IS_QUIET.set(false);
    result.ok()
}
