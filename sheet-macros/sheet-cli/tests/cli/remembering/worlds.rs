//! The levels of a world.

use serde_json::{Value, json};
use sheet_build::{Lint, PixelFormat};
use sheet_model::diagnostic::Level;
use sheet_model::kind::Kind;
use sheet_model::options::Options;

use super::{Kept, options, replace};
use crate::{Folder, gradient};

fn world(folder: &Folder, names: &[&str]) -> Options {
    let mut options = options(folder, names);
    options.read.kind = Kind::World;
    options.store.pixels = Some(PixelFormat::Rgb565);
    options
}

fn with_tiles() -> Folder {
    Folder::new().image("page.png", (16, 16), |x, y| gradient(x * 16, y * 16))
}

/// 32 x 32 of them, which start with `1,2,`.
fn gids(level: usize) -> String {
    Vec::from_iter((0..1024).map(|at| (1 + (at + at / 32 * level) % 4).to_string())).join(",")
}

#[test]
fn one_tiled_level_is_parsed_again_alone() {
    let tileset =
        "<tileset name='t' tilewidth='8' tileheight='8'><image source='page.png'/></tileset>";
    let tmx = |level| {
        format!(
            "<map width='32' height='32' tilewidth='8' tileheight='8'>\n\
             <tileset firstgid='1' source='t.tsx'/>\n\
             <layer name='Ground'><data encoding='csv'>{}</data></layer></map>",
            gids(level)
        )
    };
    let tmj = format!(
        r#"{{"type":"map","width":32,"height":32,"tilewidth":8,"tileheight":8,
            "tilesets":[{{"firstgid":1,"source":"t.tsx"}}],
            "layers":[{{"type":"tilelayer","name":"Ground","data":[{}]}}]}}"#,
        gids(2)
    );
    let folder = with_tiles().file("t.tsx", tileset).file("a.tmx", tmx(0)).file("b.tmx", tmx(1));
    let folder = folder.file("c.tmj", tmj);
    let options = world(&folder, &["a.tmx", "b.tmx", "c.tmj"]);
    let kept = Kept::new();
    assert_eq!(
        kept.steps(&options),
        3 * 2 + 2,
        "each level's tree and cells, the image, the pixels"
    );
    assert_eq!(kept.steps(&options), 0);
    for (name, place) in [("b.tmx", "b.tmx:3:45"), ("c.tmj", "c.tmj:3:69")] {
        replace(&folder, name, "1,2,", "1,3,");
        assert_eq!(kept.steps(&options), 2);

        // No tileset has this tile, which is found after the cells are recalled.
        replace(&folder, name, "1,3,", "1,9,");
        assert_eq!(kept.build(&options).1, 2);
        let (messages, steps) = kept.build(&options);
        assert!(messages.contains(place), "{messages}");
        assert_eq!(steps, 0);

        replace(&folder, name, "1,9,", "1,x,");
        kept.build(&options);
        let (messages, _) = kept.build(&options);
        assert!(messages.contains(place), "{messages}");

        replace(&folder, name, "1,x,", "1,2,");
        assert_eq!(kept.steps(&options), 0);
    }
    kept.damage();
    assert_eq!(kept.steps(&options), 3 * 2 + 2);
}

/// A level whose tiles are flipped, stacked and faded.
fn ldtk_level(index: usize) -> Value {
    let tiles = (0..20).map(|at| {
        let (tile, opacity) = (at + at / 4 * index, if at == 3 { 0.3 } else { 1.0 });
        let (place, source) = ([at % 4 * 8, at / 4 % 4 * 8], [tile % 2 * 8, tile / 2 % 2 * 8]);
        json!({"px": place, "src": source, "f": at % 3, "a": opacity})
    });
    json!({
        "identifier": format!("L{index}"), "iid": index.to_string(), "pxWid": 32, "pxHei": 32,
        "worldX": index * 32, "worldY": 0,
        "layerInstances": [{
            "__identifier": "Ground", "__type": "Tiles", "__gridSize": 8, "__tilesetDefUid": 1,
            "gridTiles": Vec::from_iter(tiles),
        }],
    })
}

fn ldtk_project(levels: Vec<Value>) -> String {
    let tileset = json!({
        "identifier": "T", "uid": 1, "relPath": "page.png", "pxWid": 16, "pxHei": 16, "tileGridSize": 8,
    });
    let layer = json!({"identifier": "Ground", "uid": 2, "tilePivotX": 0.0});
    let definitions = json!({"tilesets": [tileset], "layers": [layer]});
    let project = json!({
        "jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 8, "defs": definitions,
        "levels": levels,
    });
    project.to_string()
}

#[test]
fn one_level_of_an_ldtk_project_has_its_tiles_read_again_alone() {
    let folder = with_tiles().file("a.ldtk", ldtk_project((0..3).map(ldtk_level).collect()));
    let options = world(&folder, &["a.ldtk"]);
    let kept = Kept::new();
    assert_eq!(kept.steps(&options), 3 + 2);
    assert_eq!(kept.steps(&options), 0);
    replace(&folder, "a.ldtk", r#""f":1"#, r#""f":3"#);
    assert_eq!(kept.steps(&options), 1);

    // The tiles' text is the same, but they now lie elsewhere.
    replace(&folder, "a.ldtk", r#""tilePivotX":0.0"#, r#""tilePivotX":0.5"#);
    assert_eq!(kept.steps(&options), 3);

    replace(&folder, "a.ldtk", r#""f":3"#, r#""f":7"#);
    for _ in 0..2 {
        assert!(kept.build(&options).0.contains("`f` of layer `Ground` is not a whole number"));
    }
}

#[test]
fn a_message_about_a_recalled_tile_points_to_where_it_now_is() {
    // Its first tile is outside the image, so it is blank.
    let project =
        ldtk_project(vec![ldtk_level(0)]).replacen(r#""src":[0,0]"#, r#""src":[80,0]"#, 1);
    let kept = Kept::new();
    for (lines, line) in [("", 1), ("\n\n", 3)] {
        let folder = with_tiles().file("a.ldtk", format!("{lines}{project}"));
        let mut options = world(&folder, &["a.ldtk"]);
        options.levels.set(Lint::EmptySprite, Level::Deny);
        let (messages, steps) = kept.build(&options);
        let column = project.find(r#"{"px""#).unwrap() + 1;
        assert!(messages.contains(&format!("a.ldtk:{line}:{column}")), "{messages}");
        assert_eq!(steps == 0, line == 3);
    }
}

#[test]
fn one_of_ldtks_level_files_is_parsed_again_alone() {
    let mut folder = with_tiles();
    let mut listed = Vec::new();
    for index in 0..3 {
        let (mut level, name) = (ldtk_level(index), format!("a/L{index}.ldtkl"));
        folder = folder.file(&name, level.to_string());
        level["layerInstances"] = Value::Null;
        level["externalRelPath"] = name.into();
        listed.push(level);
    }
    let folder = folder.file("a.ldtk", ldtk_project(listed));
    let options = world(&folder, &["a.ldtk"]);
    let kept = Kept::new();
    assert_eq!(kept.steps(&options), 3 * 2 + 2);
    replace(&folder, "a/L1.ldtkl", r#""f":1"#, r#""f":3"#);
    assert_eq!(kept.steps(&options), 2);
}
