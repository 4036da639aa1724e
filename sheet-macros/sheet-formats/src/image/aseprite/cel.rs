//! Cels: what one layer shows in one frame.

use std::collections::HashMap;

use sheet_model::sorting::sort_by_key;

use super::fields::{Fields, Reading, damaged};
use super::tileset::TileMasks;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cel {
    pub header: CelHeader,
    /// An index into the file's contents.
    pub content: usize,
}

/// A linked cel has a header of its own, and shares only the content.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CelHeader {
    pub layer: usize,
    pub x: i16,
    pub y: i16,
    pub opacity: u8,
    pub z_index: i16,
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    RawImage {
        size: (u32, u32),
        bytes: &'a [u8],
    },
    Image {
        size: (u32, u32),
        compressed: &'a [u8],
    },
    Tilemap(Tilemap<'a>),
    /// It is an error only if it has to be drawn.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Tilemap<'a> {
    /// In tiles.
    pub size: (u32, u32),
    pub masks: TileMasks,
    pub compressed: &'a [u8],
}

pub struct CelChunk<'a> {
    header: CelHeader,
    body: Body<'a>,
}

enum Body<'a> {
    Own(Content<'a>),
    Link { frame: u16 },
}

impl<'a> CelChunk<'a> {
    const RAW_IMAGE: u16 = 0;
    const LINK: u16 = 1;
    const IMAGE: u16 = 2;
    const TILEMAP: u16 = 3;

    pub fn parse(mut fields: Fields<'a>) -> Reading<Self> {
        let layer = fields.word()?.into();
        let x = fields.short()?;
        let y = fields.short()?;
        let opacity = fields.byte()?;
        let kind = fields.word()?;
        let z_index = fields.short()?;
        let _reserved = fields.bytes(5)?;

        let body = match kind {
            Self::RAW_IMAGE => {
                let size = fields.size()?;
                Body::Own(Content::RawImage { size, bytes: fields.rest() })
            }
            Self::LINK => Body::Link { frame: fields.word()? },
            Self::IMAGE => {
                let size = fields.size()?;
                Body::Own(Content::Image { size, compressed: fields.rest() })
            }
            Self::TILEMAP => Body::Own(parse_tilemap(fields)?),
            _ => Body::Own(Content::Unknown),
        };
        Ok(Self { header: CelHeader { layer, x, y, opacity, z_index }, body })
    }
}

fn parse_tilemap(mut fields: Fields<'_>) -> Reading<Content<'_>> {
    let size = fields.size()?;
    let bits_per_tile = fields.word()?;
    let masks = TileMasks::parse(&mut fields)?;
    let _reserved = fields.bytes(10)?;

    // Aseprite itself reads no other width.
    if bits_per_tile != 32 {
        return Ok(Content::Unknown);
    }
    Ok(Content::Tilemap(Tilemap { size, masks, compressed: fields.rest() }))
}

/// Gathers a file's cels, and gives each link the content of its original.
#[derive(Default)]
pub struct Cels<'a> {
    contents: Vec<Content<'a>>,
    /// Each with its frame.
    originals: Vec<(u16, Cel)>,
    links: Vec<Link>,
}

pub struct Resolved<'a> {
    /// What the cels show.
    pub contents: Vec<Content<'a>>,
    /// Each frame's cels, from the lowest layer up.
    pub by_frame: Vec<Vec<Cel>>,
}

struct Link {
    frame: u16,
    header: CelHeader,
    original_frame: u16,
}

impl<'a> Cels<'a> {
    pub fn add(&mut self, frame: u16, CelChunk { header, body }: CelChunk<'a>) {
        match body {
            Body::Own(content) => {
                self.originals.push((frame, Cel { header, content: self.contents.len() }));
                self.contents.push(content);
            }
            Body::Link { frame: original_frame } => {
                self.links.push(Link { frame, header, original_frame });
            }
        }
    }

    /// Follows the links, and puts each cel in its frame.
    pub fn resolve(self, frames: usize, layers: usize) -> Reading<Resolved<'a>> {
        let mut by_frame = vec![Vec::new(); frames];
        let mut content_at = HashMap::new();
        for (frame, cel) in self.originals {
            content_at.insert((frame, cel.header.layer), cel.content);
            by_frame[usize::from(frame)].push(cel);
        }
        for Link { frame, header, original_frame } in self.links {
            let Some(&content) = content_at.get(&(original_frame, header.layer)) else {
                return Err(damaged("a linked cel has no original"));
            };
            content_at.insert((frame, header.layer), content);
            by_frame[usize::from(frame)].push(Cel { header, content });
        }
        for cels in &mut by_frame {
            sort_by_key(cels, |cel| cel.header.layer);
            if cels.last().is_some_and(|cel| cel.header.layer >= layers) {
                return Err(damaged("a cel has no layer"));
            }
        }
        Ok(Resolved { contents: self.contents, by_frame })
    }
}
