//! The numbers and strings that a file is made of, and the ways in which reading can fail.

use std::fmt::Display;
use std::io::{self, Read};

use byteorder::{LE, ReadBytesExt};

use super::unreadable::Unreadable;

pub type Reading<T> = Result<T, Unreadable>;

pub fn damaged(what: impl Display) -> Unreadable {
    Unreadable {
        reason: format!("it is damaged ({what})"),
        help: "open it in Aseprite and save it again, or restore it from a copy".into(),
    }
}

pub fn unsupported(what: impl Display) -> Unreadable {
    Unreadable {
        reason: format!("{what}, which is not read"),
        help: "change that in Aseprite, or export a sheet with JSON data and include that".into(),
    }
}

pub fn too_large() -> Unreadable {
    Unreadable {
        reason: "it is past the limit on pixels".into(),
        help: "split it into smaller files".into(),
    }
}

/// Reading from memory can fail in one way only.
fn cut_short(_: io::Error) -> Unreadable {
    damaged("it is cut short")
}

/// Little-endian fields, read in turn. The methods have the names of the format's own types.
#[derive(Clone, Copy)]
pub struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn bytes(&mut self, len: usize) -> Reading<&'a [u8]> {
        self.0.split_off(..len).ok_or_else(|| damaged("it is cut short"))
    }

    pub fn array<const N: usize>(&mut self) -> Reading<[u8; N]> {
        let mut array = [0; N];
        self.0.read_exact(&mut array).map_err(cut_short)?;
        Ok(array)
    }

    pub fn byte(&mut self) -> Reading<u8> {
        self.0.read_u8().map_err(cut_short)
    }

    pub fn word(&mut self) -> Reading<u16> {
        self.0.read_u16::<LE>().map_err(cut_short)
    }

    pub fn short(&mut self) -> Reading<i16> {
        self.0.read_i16::<LE>().map_err(cut_short)
    }

    pub fn dword(&mut self) -> Reading<u32> {
        self.0.read_u32::<LE>().map_err(cut_short)
    }

    pub fn long(&mut self) -> Reading<i32> {
        self.0.read_i32::<LE>().map_err(cut_short)
    }

    /// A width and a height, of one word each.
    pub fn size(&mut self) -> Reading<(u32, u32)> {
        let width = self.word()?;
        let height = self.word()?;
        Ok((width.into(), height.into()))
    }

    pub fn string(&mut self) -> Reading<String> {
        let len = self.word()?;
        Ok(String::from_utf8_lossy(self.bytes(len.into())?).into_owned())
    }

    /// A frame or a chunk. Its length comes first, and counts its own four bytes.
    pub fn block(&mut self) -> Reading<Self> {
        let len = self.dword()?.checked_sub(4).ok_or_else(|| damaged("a length is wrong"))?;
        self.bytes(len as usize).map(Self)
    }

    pub fn rest(self) -> &'a [u8] {
        self.0
    }
}
