//! The levels that a project lists: where each is, and which are its neighbours.

use std::collections::HashMap;

use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::map::{Neighbor, Place, Side};
use sheet_model::wording::shortened;

use super::keys;
use crate::atlases::too_many;
use crate::syntax::Entry;

const SIDES: [(&str, Side); 11] = [
    ("n", Side::North),
    ("ne", Side::NorthEast),
    ("e", Side::East),
    ("se", Side::SouthEast),
    ("s", Side::South),
    ("sw", Side::SouthWest),
    ("w", Side::West),
    ("nw", Side::NorthWest),
    ("o", Side::Overlapping),
    (">", Side::Above),
    ("<", Side::Below),
];

pub struct Listed<'a> {
    /// In the project. Its layers may be in a file of their own.
    pub entry: Entry<'a>,
    pub name: String,
    pub place: Place,
    pub neighbors: Vec<Neighbor>,
}

/// The levels of all the project's worlds, in its order.
pub fn list(project: Entry<'_>) -> Result<Vec<Listed<'_>>, Stop> {
    let mut levels = Vec::new();
    add_world(project, "", &mut levels)?;
    let worlds = keys::objects(project, "worlds");
    let has_several = worlds.len() > 1;
    for world in worlds {
        let name = if has_several { keys::text(world, "identifier") } else { String::new() };
        add_world(world, &name, &mut levels)?;
    }
    Ok(levels)
}

fn add_world<'a>(world: Entry<'a>, name: &str, all: &mut Vec<Listed<'a>>) -> Result<(), Stop> {
    let first = all.len();
    for entry in keys::objects(world, "levels") {
        if all.len() == limits::LEVELS {
            let diagnostic = too_many("levels", limits::LEVELS, entry.node.span());
            return Err(entry.report.fatal(diagnostic.help("split the world into several")));
        }
        let level_name = entry.name(&["identifier"]).0;
        let level = entry.named("level", &level_name);
        let place = Place {
            world: shortened(name).into_owned(),
            corner: (keys::whole(level, "worldX"), keys::whole(level, "worldY")),
            depth: keys::whole(level, "worldDepth"),
        };
        all.push(Listed { entry, name: level_name.into_owned(), place, neighbors: Vec::new() });
    }
    let levels = &mut all[first..];
    match keys::text(world, "worldLayout").as_str() {
        "LinearHorizontal" => line_up(levels, first, true),
        "LinearVertical" => line_up(levels, first, false),
        _ => add_neighbors(levels, first),
    }
    Ok(())
}

/// A linear layout has only an order, so its levels go end to end.
fn line_up(levels: &mut [Listed<'_>], first: usize, is_across: bool) {
    let (key, before, after) = if is_across {
        ("pxWid", Side::West, Side::East)
    } else {
        ("pxHei", Side::North, Side::South)
    };
    let count = levels.len();
    let mut start: i32 = 0;
    for (index, level) in levels.iter_mut().enumerate() {
        level.place.corner = if is_across { (start, 0) } else { (0, start) };
        start = start.saturating_add(keys::whole(level.entry, key));
        if index > 0 {
            level.neighbors.push(Neighbor { level: first + index - 1, side: before });
        }
        if index + 1 < count {
            level.neighbors.push(Neighbor { level: first + index + 1, side: after });
        }
    }
}

/// A neighbour that is gone, or on a side that a later LDtk has added, is left out.
fn add_neighbors(levels: &mut [Listed<'_>], first: usize) {
    let mut positions = HashMap::new();
    for (index, level) in levels.iter().enumerate() {
        // Before 1.0, levels had only the second.
        for key in ["iid", "uid"] {
            positions.extend(level.entry.find(key).map(|id| (id.raw(), first + index)));
        }
    }
    for level in levels {
        for neighbor in keys::objects(level.entry, "__neighbours") {
            let id = neighbor.find("levelIid").or_else(|| neighbor.find("levelUid"));
            let word = keys::text(neighbor, "dir");
            if let Some(&position) = id.and_then(|id| positions.get(id.raw()))
                && let Some(&(_, side)) = SIDES.iter().find(|(known, _)| *known == word)
            {
                level.neighbors.push(Neighbor { level: position, side });
            }
        }
    }
}
