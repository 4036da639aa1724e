//! serde's traits. They are written out, so that no user has to compile its derive macros.

pub mod names;
pub(crate) mod record;

use self::record::record;
use crate::geometry::rect::Rect;

record!(Rect as "Rect" { x, y, w, h, });
