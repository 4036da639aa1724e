//! Several maps as one world.

mod backgrounds;
mod commands;
mod messages;
mod places;
mod sharing;

use serde_json::{Value, json};

use crate::{Folder, gradient};

/// Four tiles of 8 x 8.
const GROUND: &str =
    "<tileset name='ground' tilewidth='8' tileheight='8'><image source='page.png'/></tileset>";
const USES_GROUND: &str = "<tileset firstgid='1' source='ground.tsx'/>";

/// A map of 2 x 2 cells, with a line for each of its parts.
fn map(parts: &[&str]) -> String {
    let start = "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>";
    format!("{start}\n{}\n</map>\n", parts.join("\n"))
}

fn layer(name: &str, csv: &str) -> String {
    format!("<layer name='{name}'><data encoding='csv'>{csv}</data></layer>")
}

/// A map with one layer of `ground.tsx`.
fn floor(csv: &str) -> String {
    map(&[USES_GROUND, &layer("floor", csv)])
}

/// A `.world` with a line for each map, which is at this x and y.
fn world(maps: &[(&str, i32, i32)]) -> String {
    let entry =
        |(name, x, y): &(&str, i32, i32)| json!({"fileName": name, "x": x, "y": y}).to_string();
    let entries: Vec<_> = maps.iter().map(entry).collect();
    format!("{{\"type\": \"world\", \"maps\": [\n{}\n]}}\n", entries.join(",\n"))
}

/// `game.world`, with `meadow.tmx` to the west of `cave.tmx`.
fn game() -> Folder {
    Folder::new()
        .image("page.png", (16, 16), gradient)
        .file("ground.tsx", GROUND)
        .file("meadow.tmx", floor("4,0,2,2"))
        .file("cave.tmx", floor("1,2,0,0"))
        .file("game.world", world(&[("meadow.tmx", 0, 0), ("cave.tmx", 16, 0)]))
}

/// What a JSON pointer, such as `/name`, finds in each item of a list.
fn column(list: &Value, pointer: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).unwrap().clone()).collect()
}
