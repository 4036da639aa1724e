//! A map's grid: its orientation, its cells' size, and how many there are.

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::limits;
use sheet_model::map::{Area, Orientation, RenderOrder};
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

pub struct Header {
    pub orientation: Orientation,
    pub cell_size: (u32, u32),
    /// What the map declares, which an infinite one doesn't keep to.
    pub area: Area,
    pub is_infinite: bool,
}

impl Header {
    pub fn read(map: Entry<'_>) -> Result<Self, Stop> {
        if let Some(node) = undrawn(map.node) {
            let message = format!("this map is {}, which can't be drawn", node.text());
            let help = "use an orthogonal or an isometric map, or read only its tiles, as a sheet";
            return Err(map.report.fatal(Diagnostic::new(message).at(node.span()).help(help)));
        }
        let order = values::choice(map, "renderorder", &RENDER_ORDERS);
        let orthogonal = Orientation::Orthogonal(order.unwrap_or(RenderOrder::RightDown));
        let orientations = [("orthogonal", orthogonal), ("isometric", Orientation::Isometric)];
        let orientation = values::choice(map, "orientation", &orientations).unwrap_or(orthogonal);
        let width = fields::tile_side(map, "tilewidth");
        let height = fields::tile_side(map, "tileheight");
        let columns = map.required_integer("width", limits::MAP_REACH);
        let rows = map.required_integer("height", limits::MAP_REACH);
        let header = Self {
            orientation,
            cell_size: width.zip(height).ok_or(Stop)?,
            area: Area { x: 0, y: 0, columns: columns.ok_or(Stop)?, rows: rows.ok_or(Stop)? },
            is_infinite: map.is_set("infinite"),
        };
        header.check_reach(header.area, map)?;
        Ok(header)
    }

    /// Stops at cells that lie so far out that sums of their pixels could overflow.
    pub fn check_reach(&self, area: Area, entry: Entry<'_>) -> Result<(), Stop> {
        let reach = |start: i32, cells: u32, side: u32| {
            let end = i64::from(start) + i64::from(cells);
            end.unsigned_abs().max(start.unsigned_abs().into()) * u64::from(side)
        };
        let across = reach(area.x, area.columns, self.cell_size.0);
        let down = reach(area.y, area.rows, self.cell_size.1);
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

/// The orientation of a Tiled map that is staggered, hexagonal or oblique.
pub fn undrawn_orientation(document: &Document<'_>) -> Option<String> {
    if !signatures::is_map(document) {
        return None;
    }
    let root = document.xml_root().or(document.json_root())?;
    Some(undrawn(root)?.text().into_owned())
}

fn undrawn(map: Node<'_>) -> Option<Node<'_>> {
    map.get("orientation")
        .filter(|node| matches!(node.raw(), "staggered" | "hexagonal" | "oblique"))
}
