//! The pieces to their places and their pages' files, which is the dear part of packing.

use sheet_formats::image::to_png_with;
use sheet_formats::output::Writer;
use sheet_model::arrange::{Arranged, Misfit, Piece, Settings, arrange};
use sheet_model::geometry::{Cut, Rect, Rotation};
use sheet_model::memory::{Memory, Stored, try_remembered};

pub struct Painted {
    pub pages: Vec<PageFile>,
    /// One for each piece.
    pub cuts: Vec<Cut>,
}

pub struct PageFile {
    pub size: (u32, u32),
    /// With its seal.
    pub png: Vec<u8>,
}

impl Painted {
    /// The same pictures are not packed twice, whatever files and names they come from.
    pub fn of(
        mut pieces: Vec<Piece>,
        settings: Settings,
        memory: &dyn Memory,
    ) -> Result<Self, Misfit> {
        let mut form = format!("{settings:?}");
        for Piece { picture, is_rigid } in &mut pieces {
            // The pages are written as RGBA, so pictures that differ only in their indices are stored once.
            picture.indices = None;
            form += &format!("{:?}", (picture.size(), is_rigid));
        }
        let pixels = Vec::from_iter(pieces.iter().map(|piece| piece.picture.rgba.as_slice()));
        let pixels = memory.label("pieces", &pixels);
        try_remembered(memory, "packed pages", &[form.as_bytes(), &pixels], || {
            let Arranged { pages, cuts } = arrange(pieces, settings)?;
            let pages = pages.iter().map(|page| PageFile {
                size: page.size(),
                png: Writer::Pack.seal_png(&to_png_with(page, memory)),
            });
            Ok(Self { pages: pages.collect(), cuts })
        })
    }
}

impl Stored for Painted {
    fn store(&self, bytes: &mut Vec<u8>) {
        self.pages.store(bytes);
        self.cuts.len().store(bytes);
        // Arranging flips nothing, and turns only clockwise.
        for &Cut { page, rect, rotation, offset, size, flip: _ } in &self.cuts {
            [page as u32, (rotation == Rotation::Clockwise).into()].store(bytes);
            [rect.x, rect.y, rect.w, rect.h].store(bytes);
            [offset.0 as u32, offset.1 as u32, size.0, size.1].store(bytes);
        }
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let pages = Stored::load(bytes)?;
        let mut cuts = Vec::new();
        for _ in 0..usize::load(bytes)? {
            let [page, is_turned, x, y, w, h, left, top, width, height] = Stored::load(bytes)?;
            cuts.push(Cut {
                page: page as usize,
                rect: Rect { x, y, w, h },
                rotation: Rotation::clockwise_if(is_turned != 0),
                offset: (left as i32, top as i32),
                size: (width, height),
                flip: (false, false),
            });
        }
        Some(Self { pages, cuts })
    }
}

impl Stored for PageFile {
    fn store(&self, bytes: &mut Vec<u8>) {
        [self.size.0, self.size.1].store(bytes);
        self.png.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let [width, height] = Stored::load(bytes)?;
        Some(Self { size: (width, height), png: Stored::load(bytes)? })
    }
}
