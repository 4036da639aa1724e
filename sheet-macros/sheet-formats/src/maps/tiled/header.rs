//! A map's grid: its orientation, its cells' size, and how many there are.

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::limits;
use sheet_model::map::{Area, Lines, Orientation, Outline, Parity, RenderOrder, Stagger};
use sheet_model::wording::thousands;

use super::values;
use crate::atlases::tiled::{fields, signatures};
use crate::document::Document;
use crate::syntax::{Entry, Node};

const RENDER_ORDERS: [(&str, RenderOrder); 4] = [
    ("right-down", RenderOrder::RightDown),
    ("right-up", RenderOrder::RightUp),
    ("left-down", RenderOrder::LeftDown),
    ("left-up", RenderOrder::LeftUp),
];

#[derive(Clone, Copy)]
enum Kind {
    Orthogonal,
    Isometric,
    Staggered,
    Hexagonal,
}

const KINDS: [(&str, Kind); 4] = [
    ("orthogonal", Kind::Orthogonal),
    ("isometric", Kind::Isometric),
    ("staggered", Kind::Staggered),
    ("hexagonal", Kind::Hexagonal),
];

pub struct Header {
    pub orientation: Orientation,
    /// On a staggered map it may be a pixel off what the file says.
    pub cell_size: (u32, u32),
    /// What the map declares, which an infinite one doesn't keep to.
    pub area: Area,
    pub is_infinite: bool,
}

impl Header {
    pub fn read(map: Entry<'_>) -> Result<Self, Stop> {
        if let Some(node) = undrawn(map.node) {
            let message = format!("this map is {}, which can't be drawn", node.text());
            let help = "give it another orientation, or read only its tiles, as a sheet";
            return Err(map.report.fatal(Diagnostic::new(message).at(node.span()).help(help)));
        }
        let orientation = orientation(map);
        let width = fields::tile_side(map, "tilewidth");
        let height = fields::tile_side(map, "tileheight");
        let columns = map.required_integer("width", limits::MAP_REACH);
        let rows = map.required_integer("height", limits::MAP_REACH);
        let header = Self {
            orientation,
            cell_size: cell_size(orientation, width.zip(height).ok_or(Stop)?, map)?,
            area: Area { x: 0, y: 0, columns: columns.ok_or(Stop)?, rows: rows.ok_or(Stop)? },
            is_infinite: map.is_set("infinite"),
        };
        header.check_reach(header.area, map)?;
        Ok(header)
    }

    pub fn is_hexagonal(&self) -> bool {
        matches!(
            self.orientation,
            Orientation::Staggered(Stagger { outline: Outline::Hexagon { .. }, .. })
        )
    }

    /// Stops at cells that lie so far out that sums of their pixels could overflow.
    pub fn check_reach(&self, area: Area, entry: Entry<'_>) -> Result<(), Stop> {
        let reach = |start: i32, cells: u32, side: u32| {
            let end = i64::from(start) + i64::from(cells);
            end.unsigned_abs().max(start.unsigned_abs().into()) * u64::from(side)
        };
        let steps = match self.orientation {
            Orientation::Staggered(stagger) => stagger.steps(self.cell_size),
            Orientation::Orthogonal(_) | Orientation::Isometric => self.cell_size,
        };
        let across = reach(area.x, area.columns, steps.0);
        let down = reach(area.y, area.rows, steps.1);
        if across.max(down) <= limits::MAP_REACH.into() {
            return Ok(());
        }
        let limit = thousands(limits::MAP_REACH);
        let message = format!("{} reaches past the limit of {limit} pixels", entry.subject);
        let diagnostic = Diagnostic::new(message)
            .at(entry.node.span())
            .label(format!("this reaches {} from the origin", thousands(across.max(down))))
            .help("check its size, or split the map into several");
        Err(entry.report.fatal(diagnostic))
    }
}

fn orientation(map: Entry<'_>) -> Orientation {
    let order = values::choice(map, "renderorder", &RENDER_ORDERS);
    let outline = match values::choice(map, "orientation", &KINDS).unwrap_or(Kind::Orthogonal) {
        Kind::Orthogonal => {
            return Orientation::Orthogonal(order.unwrap_or(RenderOrder::RightDown));
        }
        Kind::Isometric => return Orientation::Isometric,
        Kind::Staggered => Outline::Diamond,
        Kind::Hexagonal => {
            Outline::Hexagon { side: map.integer("hexsidelength", limits::COORDINATE).unwrap_or(0) }
        }
    };
    let lines = values::choice(map, "staggeraxis", &[("x", Lines::Columns), ("y", Lines::Rows)]);
    let parities = [("odd", Parity::Odd), ("even", Parity::Even)];
    let shifted = values::choice(map, "staggerindex", &parities).unwrap_or(Parity::Odd);
    Orientation::Staggered(Stagger { lines: lines.unwrap_or(Lines::Rows), shifted, outline })
}

fn cell_size(
    orientation: Orientation,
    (width, height): (u32, u32),
    map: Entry<'_>,
) -> Result<(u32, u32), Stop> {
    let Orientation::Staggered(stagger) = orientation else { return Ok((width, height)) };
    if width.min(height) < 2 {
        let diagnostic = Diagnostic::new(format!("cells of {width} x {height} can't be staggered"))
            .at(map.node.span())
            .help("give the map a tile size of at least 2 x 2");
        return Err(map.report.fatal(diagnostic));
    }
    Ok(stagger.cell_size((width, height)))
}

/// The smallest area that covers both. One with no cells counts for nothing.
pub fn union(one: Area, other: Area) -> Area {
    if other.columns == 0 || other.rows == 0 {
        return one;
    }
    if one.columns == 0 || one.rows == 0 {
        return other;
    }
    let x = one.x.min(other.x);
    let y = one.y.min(other.y);
    let right = (one.x + one.columns as i32).max(other.x + other.columns as i32);
    let bottom = (one.y + one.rows as i32).max(other.y + other.rows as i32);
    Area { x, y, columns: right.abs_diff(x), rows: bottom.abs_diff(y) }
}

/// The orientation of a Tiled map that is oblique.
pub fn undrawn_orientation(document: &Document<'_>) -> Option<String> {
    if !signatures::is_map(document) {
        return None;
    }
    let root = document.xml_root().or(document.json_root())?;
    Some(undrawn(root)?.text().into_owned())
}

fn undrawn(map: Node<'_>) -> Option<Node<'_>> {
    map.get("orientation").filter(|node| node.raw() == "oblique")
}
