//! The flags of a gid on a hexagonal map, where two of them rotate its tile.

use sheet_model::diagnostic::Diagnostic;
use sheet_model::map::Cell;

use super::data::Data;
use super::tilesets::GID_BITS;

/// On any other map, this bit swaps the axes.
const BY_60: u32 = Cell::SWAP_AXES;
const BY_120: u32 = 0x1000_0000;

/// A rotation that moves pixels off their grid, in degrees.
pub struct Slant(u32);

impl Slant {
    /// `user` is the cell or the object that has the tile.
    pub fn explain(&self, user: &str) -> Diagnostic {
        Diagnostic::new(format!("{user} is rotated by {} degrees, which can't be drawn", self.0))
            .help("add the rotated picture to the tileset; flips and half turns can be drawn")
    }
}

/// The gid that shows the same on any other map.
pub fn plain_gid(gid: u32) -> Result<u32, Slant> {
    const HALF_TURN: u32 = BY_60 | BY_120;
    match gid & HALF_TURN {
        _ if gid & GID_BITS == 0 => Ok(0),
        BY_60 => Err(Slant(60)),
        BY_120 => Err(Slant(120)),
        HALF_TURN => Ok((gid & !HALF_TURN) ^ Cell::FLIP_X ^ Cell::FLIP_Y),
        _ => Ok(gid),
    }
}

/// Makes some data's gids plain, and reports the first that can't be.
pub fn make_plain(gids: &mut [u32], data: &Data<'_>) {
    for (index, gid) in gids.iter_mut().enumerate() {
        match plain_gid(*gid) {
            Ok(plain) => *gid = plain,
            Err(slant) => {
                let span = data.spans().nth(index).unwrap_or(data.entry.node.span());
                data.entry.report.error(slant.explain(&data.title_of(index)).at(span));
                return;
            }
        }
    }
}
