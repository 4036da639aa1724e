//! The chunks that hold tags and slices.

use sheet_model::atlas::Direction;

use crate::atlases::slices::Keyframe;
use crate::image::aseprite::{Fields, Reading};

pub struct Tag {
    pub name: String,
    /// The first frame and the last.
    pub from: u16,
    pub to: u16,
    pub direction: Direction,
    pub repeat: u16,
}

impl Tag {
    pub fn parse_all(mut fields: Fields<'_>) -> Reading<Vec<Self>> {
        let count = fields.word()?;
        let _reserved = fields.bytes(8)?;
        (0..count).map(|_| Self::parse(&mut fields)).collect()
    }

    fn parse(fields: &mut Fields<'_>) -> Reading<Self> {
        let from = fields.word()?;
        let to = fields.word()?;
        let direction = match fields.byte()? {
            1 => Direction::Reverse,
            2 => Direction::PingPong,
            3 => Direction::PingPongReverse,
            // Aseprite plays a direction that it doesn't know forwards.
            _ => Direction::Forward,
        };
        let repeat = fields.word()?;
        let _reserved = fields.bytes(6)?;
        let _color = fields.bytes(4)?;
        let name = fields.string()?;
        Ok(Self { name, from, to, direction, repeat })
    }
}

pub struct Slice {
    pub name: String,
    pub keys: Vec<Keyframe>,
}

impl Slice {
    const HAS_CENTER: u32 = 1;
    const HAS_PIVOT: u32 = 2;

    pub fn parse(mut fields: Fields<'_>) -> Reading<Self> {
        let count = fields.dword()?;
        let flags = fields.dword()?;
        let _reserved = fields.dword()?;
        let name = fields.string()?;
        let keys = (0..count).map(|_| Self::parse_key(&mut fields, flags));
        Ok(Self { name, keys: keys.collect::<Reading<_>>()? })
    }

    fn parse_key(fields: &mut Fields<'_>, flags: u32) -> Reading<Keyframe> {
        let frame = fields.dword()? as usize;
        let bounds = (point(fields)?, size(fields)?);
        let mut key = Keyframe { frame, bounds, center: None, pivot: None };
        if flags & Self::HAS_CENTER != 0 {
            let corner = point(fields)?;
            let (width, height) = size(fields)?;
            key.center = (width > 0 && height > 0).then_some((corner, (width, height)));
        }
        if flags & Self::HAS_PIVOT != 0 {
            let (x, y) = point(fields)?;
            // The lowest number marks a key with no pivot, in a slice whose other keys have one.
            key.pivot = (x != i32::MIN).then_some((x, y));
        }
        Ok(key)
    }
}

fn point(fields: &mut Fields<'_>) -> Reading<(i32, i32)> {
    Ok((fields.long()?, fields.long()?))
}

fn size(fields: &mut Fields<'_>) -> Reading<(u32, u32)> {
    Ok((fields.dword()?, fields.dword()?))
}
