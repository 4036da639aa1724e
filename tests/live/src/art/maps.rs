//! A map of 4 x 2 cells, a world of two such maps, and an LDtk project.

use super::Folder;

const TILESET: &str = r#"<tileset name="land" tilewidth="4" tileheight="4" tilecount="8" columns="8">
 <image source="land.png" width="32" height="4"/>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="4"><animation><frame tileid="4" duration="100"/><frame tileid="5" duration="100"/></animation></tile>
</tileset>"#;

const TREES: &str = r#"<tileset name="trees" tilewidth="4" tileheight="8" tilecount="2" columns="2">
 <image source="trees.png" width="8" height="8"/>
</tileset>"#;

pub const GROUND: &str = r#"<layer id="1" name="Ground" width="4" height="2"><data encoding="csv">2,2,3,3,2,5,2,2</data></layer>"#;
pub const DECOR: &str = r#"<layer id="2" name="Decor" width="4" height="2"><data encoding="csv">0,4,0,0,0,0,0,10</data></layer>"#;
pub const THINGS: &str = r#"<objectgroup id="3" name="Things">
 <object id="1" name="gem" gid="7" x="0" y="8" width="4" height="4"><properties><property name="worth" type="int" value="5"/></properties></object>
 <object id="2" name="door" x="8" y="0" width="4" height="4"/>
</objectgroup>"#;

pub fn level(layers: &[&str]) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="2" tilewidth="4" tileheight="4">
<tileset firstgid="1" source="land.tsx"/><tileset firstgid="9" source="trees.tsx"/>
{}
</map>"#,
        layers.join("\n")
    )
}

/// No two pixels are alike, so that a wrong tile or a wrong turn shows.
pub fn paint_land(folder: &Folder, blue: u8) {
    folder.paint("land.png", (32, 4), |x, y| [x as u8 * 8, y as u8 * 60, blue, 255]);
}

pub fn map(folder: &Folder) {
    paint_land(folder, 40);
    folder.paint("trees.png", (8, 8), |x, y| [250, x as u8 * 30, y as u8 * 30, 255]);
    folder.save("land.tsx", TILESET);
    folder.save("trees.tsx", TREES);
    folder.save("yard.tmx", level(&[GROUND, DECOR, THINGS]));
}

pub fn world(folder: &Folder) {
    map(folder);
    folder.save("cellar.tmx", level(&[GROUND]));
    folder.save("home.world", listing(&["cellar", "yard"]));
}

/// Each level has a place that goes by its name's length, far from the others.
pub fn listing(levels: &[&str]) -> String {
    let maps =
        Vec::from_iter(levels.iter().map(|name| {
            format!(r#"{{"fileName": "{name}.tmx", "x": {}, "y": 0}}"#, name.len() * 100)
        }));
    format!(r#"{{"type": "world", "maps": [{}]}}"#, maps.join(","))
}

pub fn project(folder: &Folder) {
    paint_land(folder, 40);
    folder.save(
        "den.ldtk",
        r#"{"jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 4,
"defs": {
 "layers": [
  {"__type": "Entities", "identifier": "Actors", "uid": 1, "gridSize": 4},
  {"__type": "IntGrid", "identifier": "Walls", "uid": 2, "gridSize": 4,
   "intGridValues": [{"value": 1, "identifier": "rock"}, {"value": 7, "identifier": "ice"}]},
  {"__type": "Tiles", "identifier": "Floor", "uid": 3, "gridSize": 4, "tilesetDefUid": 6}],
 "entities": [{"identifier": "Bat", "uid": 4, "width": 4, "height": 4,
  "fieldDefs": [{"identifier": "hp", "__type": "Int"}]}],
 "tilesets": [{"identifier": "Land", "uid": 6, "relPath": "land.png", "pxWid": 32, "pxHei": 4,
  "tileGridSize": 4, "spacing": 0, "padding": 0}],
 "enums": [], "levelFields": []},
"levels": [{"identifier": "Cave", "iid": "cave", "worldX": 0, "worldY": 0, "pxWid": 8, "pxHei": 4,
 "fieldInstances": [], "layerInstances": [
  {"__identifier": "Actors", "__type": "Entities", "__gridSize": 4, "entityInstances": [
   {"__identifier": "Bat", "iid": "bat", "px": [4, 0], "__pivot": [0, 0],
    "fieldInstances": [{"__identifier": "hp", "__value": 3}]}]},
  {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 4, "intGridCsv": [1, 0]},
  {"__identifier": "Floor", "__type": "Tiles", "__cWid": 2, "__cHei": 1, "__gridSize": 4, "__tilesetDefUid": 6,
   "gridTiles": [{"px": [0, 0], "src": [4, 0], "f": 0}, {"px": [4, 0], "src": [8, 0], "f": 0}]}]}]}"#,
    );
}
