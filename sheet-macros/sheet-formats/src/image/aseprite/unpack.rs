//! Compressed pixels, unpacked once however many frames show them.

use std::collections::HashMap;
use std::rc::Rc;

use flate2::bufread::ZlibDecoder;
use sheet_model::limits;

use super::fields::{Reading, damaged, too_large};
use crate::inflate::inflate;

/// In one cel or tileset.
const MOST_PIXELS: u64 = limits::PIXELS / 4;

/// What is left of a limit on pixels.
pub struct Budget(u64);

impl Default for Budget {
    /// Layers are many to a frame, so they get more room than a module's pages.
    fn default() -> Self {
        Self(4 * limits::PIXELS)
    }
}

impl Budget {
    pub fn spend(&mut self, pixels: u64) -> Reading<()> {
        self.0 = self.0.checked_sub(pixels).ok_or_else(too_large)?;
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Content(usize),
    Tileset(u32),
}

/// A zlib stream, and what it claims to hold.
pub struct Packed<'a> {
    pub compressed: &'a [u8],
    pub pixels: u64,
    pub bytes_per_pixel: usize,
}

#[derive(Default)]
pub struct Unpacker {
    kept: HashMap<Key, Rc<Vec<u8>>>,
}

impl Unpacker {
    pub fn get(
        &mut self,
        key: Key,
        packed: Packed<'_>,
        memory: &mut Budget,
    ) -> Reading<Rc<Vec<u8>>> {
        if let Some(bytes) = self.kept.get(&key) {
            return Ok(bytes.clone());
        }
        if packed.pixels > MOST_PIXELS {
            return Err(too_large());
        }
        memory.spend(packed.pixels)?;

        let len = packed.pixels as usize * packed.bytes_per_pixel;
        let bytes = match inflate(&mut ZlibDecoder::new(packed.compressed), len) {
            Ok(bytes) if bytes.len() == len => Rc::new(bytes),
            _ => return Err(damaged("its pixels can't be unpacked")),
        };
        self.kept.insert(key, bytes.clone());
        Ok(bytes)
    }

    /// Frees what no later frame shows.
    pub fn forget(&mut self, key: Key) {
        self.kept.remove(&key);
    }
}
