//! Projects and files of object types: finding them, and what they give to a map.

use serde_json::{Value, json};

use super::{assert_has, folder_with, layer, map};
use crate::Folder;
use crate::inspect::dump;

const ENEMY: &str = "<objectgroup><object id='1' type='Enemy'/></objectgroup>";

fn member(name: &str, kind: &str, value: Value) -> Value {
    json!({ "name": name, "type": kind, "value": value })
}

fn custom(name: &str, kind: &str, type_name: &str, value: Value) -> Value {
    json!({ "name": name, "type": kind, "propertyType": type_name, "value": value })
}

fn class(name: &str, uses: &[&str], members: &[Value]) -> Value {
    json!({ "name": name, "type": "class", "useAs": uses, "members": members })
}

fn project(types: &[Value]) -> String {
    json!({ "folders": ["."], "propertyTypes": types }).to_string()
}

/// A project in which an enemy has `hp`.
fn enemies(hp: i32, folder: &str) -> String {
    let enemy = class("Enemy", &["object"], &[member("hp", "int", json!(hp))]);
    json!({ "folders": [folder], "propertyTypes": [enemy] }).to_string()
}

fn first_object(folder: &Folder, arguments: &str) -> Value {
    dump(folder, arguments)["layers"][0]["objects"][0]["properties"].clone()
}

/// What a map expands to, with no spaces.
fn code(folder: &Folder, map: &str) -> String {
    folder.succeed(&format!("expand {map}")).split_whitespace().collect()
}

#[test]
fn a_class_gives_defaults_to_the_kinds_that_it_is_for() {
    let level = map(&[
        "<tileset firstgid='1' class='All' tilewidth='8' tileheight='8'><image source='page.png'/>\
         <tile id='0' type='All'><objectgroup><object type='All'/></objectgroup></tile></tileset>",
        &format!(
            "<group class='All'>{}</group>",
            layer("1,0,0,0").replace("name=", "class='All' name=")
        ),
        "<objectgroup><object type='All'/></objectgroup>",
    ])
    .replace("<map ", "<map class='All' ");
    let places = [
        ("/map", "map"),
        ("/layers/0", "layer"),
        ("/layer_groups/0", "layer"),
        ("/tilesets/0", "tileset"),
        ("/tiles/0", "tile"),
        ("/tiles/0/shapes/0", "object"),
        ("/layers/1/objects/0", "object"),
    ];
    for used in ["map", "layer", "tileset", "tile", "object", "property", "wangset"] {
        let types = [class("All", &[used], &[member("on", "bool", json!(true))])];
        let dump = dump(&folder_with(&level).file("a.tiled-project", project(&types)), "a.tmx");
        for (place, kind) in places {
            let expected = if kind == used { json!({ "on": true }) } else { json!({}) };
            assert_eq!(dump.pointer(place).unwrap()["properties"], expected, "{used} at {place}");
        }
    }
}

#[test]
fn a_class_is_weaker_than_a_tile_a_template_and_the_object() {
    let set = |names: &str, value: &str| {
        let each = names.chars().map(|name| format!("<property name='{name}' value='{value}'/>"));
        format!("<properties>{}</properties>", each.collect::<String>())
    };
    let tileset = format!(
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='page.png'/>\
         <tile id='0' type='Enemy'>{}</tile></tileset>",
        set("bcd", "tile")
    );
    let object = format!(
        "<objectgroup><object gid='1' template='a.tx'>{}</object></objectgroup>",
        set("d", "own")
    );
    let members = ["a", "b", "c", "d"].map(|name| member(name, "string", json!("class")));
    let of_tiles = class("Enemy", &["tile"], &[member("e", "int", json!(1))]);
    let folder = folder_with(&map(&[&tileset, &object]))
        .file("a.tx", format!("<template><object>{}</object></template>", set("cd", "template")))
        .file("a.tiled-project", project(&[of_tiles, class("Enemy", &["object"], &members)]));
    let expected = json!({ "a": "class", "b": "tile", "c": "template", "d": "own" });
    assert_eq!(first_object(&folder, "a.tmx"), expected);
}

#[test]
fn members_take_their_types_and_defaults_at_any_depth() {
    let types = [
        json!({ "name": "Side", "values": ["left", "right"] }),
        json!({ "name": "Mask", "values": ["a", "b", "c"], "valuesAsFlags": true, "storageType": "int" }),
        class(
            "Bulb",
            &["property"],
            &[
                member("glow", "color", json!("#ff0000")),
                member("watts", "float", json!(40)),
                member("sound", "file", json!("sounds/hum.wav")),
            ],
        ),
        class(
            "Lamp",
            &["property"],
            &[
                custom("bulb", "class", "Bulb", json!({ "watts": 60 })),
                custom("spare", "class", "Bulb", json!({ "glow": "#0000ff", "sound": "pop.wav" })),
                custom("side", "string", "Side", json!("left")),
                custom("mask", "int", "Mask", json!(0)),
                member("switch", "object", json!(0)),
                member("spares", "list", json!([])),
            ],
        ),
    ];
    let lamp = json!({
        "bulb": { "glow": "#80102030", "sound": "buzz.wav" }, "side": 1, "mask": "a,c", "switch": 1,
        "spares": [{ "type": "class", "propertytype": "Bulb", "value": { "watts": 5 } }],
    });
    let lamp = json!({ "name": "lamp", "type": "class", "propertytype": "Lamp", "value": lamp });
    let level = json!({
        "type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{ "type": "objectgroup", "objects": [{ "id": 1, "properties": [lamp] }] }],
    });
    let folder = Folder::new()
        .file("maps/a.tmj", level.to_string())
        .file("a.tiled-project", project(&types));
    let expected = json!({
        "bulb": { "glow": [16, 32, 48, 128], "watts": 40.0, "sound": "buzz.wav" },
        "spare": { "glow": [0, 0, 255, 255], "watts": 40.0, "sound": "../pop.wav" },
        "spares": [{ "glow": [255, 0, 0, 255], "watts": 5.0, "sound": "../sounds/hum.wav" }],
        "side": "right", "mask": 5, "switch": 1,
    });
    assert_eq!(first_object(&folder, "maps/a.tmj")["lamp"], expected);
    assert!(code(&folder, "maps/a.tmj").contains("switch:core::option::Option<Object>"));
}

#[test]
fn object_types_are_classes_and_replace_a_projects() {
    let xml = "<objecttypes><objecttype name='Enemy' color='#ff0000'>\
        <property name='hp' type='int' default='7'/><property name='cry' type='string'/>\
        </objecttype></objecttypes>";
    let json = json!([{ "name": "Enemy", "properties": [member("hp", "int", json!(7)), { "name": "cry", "type": "string" }] }]);
    let expected = json!({ "hp": 7, "cry": "" });
    for (name, types) in
        [("objecttypes.xml", xml.to_owned()), ("objecttypes.json", json.to_string())]
    {
        let level = || Folder::new().file("maps/a.tmx", map(&[ENEMY]));
        assert_eq!(first_object(&level().file(name, &types), "maps/a.tmx"), expected);

        let old = enemies(1, ".").replacen('{', r#"{"objectTypesFile": "old/types", "#, 1);
        let named = level().file("old/types", &types).file("a.tiled-project", old);
        assert_eq!(first_object(&named, "maps/a.tmx"), expected);

        // A project from after 1.9 has taken them in, and the file is stale.
        let stale = level().file(name, &types).file("a.tiled-project", enemies(1, "."));
        assert_eq!(first_object(&stale, "maps/a.tmx"), json!({ "hp": 1 }));
    }
}

#[test]
fn the_project_is_the_nearest_whose_folders_hold_the_map() {
    let hp = |folder: &Folder, flags: &str| {
        first_object(folder, &format!("a/b/c.tmx {flags}"))["hp"].clone()
    };
    let folder = Folder::new().file("a/b/c.tmx", map(&[ENEMY]));
    assert_eq!(hp(&folder, ""), Value::Null);
    let folder = folder.file("a/other.tiled-project", enemies(1, "elsewhere"));
    assert_eq!(hp(&folder, ""), 1);
    let folder = folder.file("top.tiled-project", enemies(2, "a"));
    assert_eq!(hp(&folder, ""), 2);
    let folder = folder.file("a/own.tiled-project", enemies(3, "./b/"));
    assert_eq!(hp(&folder, ""), 3);
    assert_eq!(hp(&folder, "--project top.tiled-project"), 2);
}

#[test]
fn a_tie_is_an_error_whose_help_works() {
    let folder = Folder::new()
        .file("maps/a.tmx", map(&[ENEMY]))
        .file("maps/plain.tmx", map(&[]))
        .file("one.tiled-project", enemies(1, "."))
        .file("two.tiled-project", enemies(2, "maps"));
    assert_snapshot!(folder.transcript("check maps/a.tmx"));
    assert_eq!(first_object(&folder, "maps/a.tmx --project one.tiled-project")["hp"], 1);
    folder.succeed("check maps/plain.tmx");
}

#[test]
fn two_classes_may_give_one_name_two_types() {
    let types = [
        class(
            "A",
            &["object"],
            &[member("speed", "int", json!(1)), member("key", "int", json!(2))],
        ),
        class(
            "B",
            &["object"],
            &[member("speed", "float", json!(0.5)), member("key", "string", json!("x"))],
        ),
    ];
    let level = map(&["<objectgroup><object type='A'/><object type='B'/></objectgroup>"]);
    let folder = folder_with(&level).file("a.tiled-project", project(&types));
    assert_has(&first_object(&folder, "a.tmx"), json!({ "speed": 1, "key": 2 }));
    let code = code(&folder, "a.tmx");
    assert!(code.contains("speed:core::option::Option<f32>"));
    assert!(code.contains("key:core::option::Option<PropertyValue>"));
}

#[test]
fn projects_that_cannot_be_used() {
    let enemy = |members: &[Value]| project(&[class("Enemy", &["object", "property"], members)]);
    let doubling = (0..40).map(|depth| {
        let name = if depth == 0 { "Enemy".to_owned() } else { format!("C{depth}") };
        let next = format!("C{}", depth + 1);
        let members = ["a", "b"].map(|name| custom(&name.repeat(9_000), "class", &next, json!({})));
        class(&name, &["object", "property"], &members)
    });
    let doubling = project(&doubling.collect::<Vec<_>>());
    let run =
        folder_with(&map(&[ENEMY])).file("a.tiled-project", doubling).transcript("check a.tmx");
    assert!(run.contains("too many bytes inherited from classes"), "{run}");

    let mut transcripts = String::new();
    for text in [
        "{ \"propertyTypes\": [".to_owned(),
        "[]".to_owned(),
        json!({ "objectTypesFile": "lost.xml" }).to_string(),
        project(&[class("Enemy", &["objects"], &[])]),
        enemy(&[member("hp", "int", json!("many"))]),
        enemy(&[custom("twin", "class", "Enemy", json!({}))]),
        project(&[
            class("Enemy", &["object"], &[custom("a", "class", "Eye", json!({ "hue": "red" }))]),
            class("Eye", &["property"], &[member("hue", "color", json!(""))]),
        ]),
    ] {
        let folder = folder_with(&map(&[ENEMY])).file("a.tiled-project", text);
        transcripts += &folder.transcript("check a.tmx");
    }
    assert_snapshot!(transcripts);
}
