//! What a world's classes and doors refuse.

use serde_json::{Value, json};

use super::{folder_with, map};
use crate::Folder;

/// A world whose level `a` has two things, of which the first has some properties.
fn world(members: Value, properties: &str) -> Folder {
    let types = json!([
        { "name": "Thing", "type": "class", "useAs": ["object", "property"], "members": members },
        { "name": "Mood", "type": "enum", "values": ["Calm", "Angry"] },
    ]);
    let first =
        format!("<object id='1' type='Thing'><properties>\n{properties}\n</properties></object>");
    let maps = json!([{ "fileName": "a.tmx", "x": 0, "y": 0 }, { "fileName": "cave.tmx", "x": 16, "y": 0 }]);
    folder_with(&map(&["<objectgroup>", &first, "<object id='2' type='Thing'/>", "</objectgroup>"]))
        .file("cave.tmx", map(&[]))
        .file("game.world", json!({ "maps": maps, "type": "world" }).to_string())
        .file("game.tiled-project", format!("{:#}", json!({ "propertyTypes": types })))
}

fn door(default: &str, path: &str) -> Folder {
    let members = json!([{ "name": "to", "type": "file", "value": default }]);
    world(members, &format!("<property name='to' type='file' value='{path}'/>"))
}

#[test]
fn a_door_to_no_level_is_pointed_at() {
    let transcripts = [door("", "cav.tmx"), door("elsewhere/gone.tmj", "cave.tmx")]
        .map(|folder| folder.transcript("check game.world"));
    assert_snapshot!(transcripts.concat());
}

#[test]
fn a_mistyped_extension_among_doors_is_a_door_to_no_level() {
    for path in ["cave", "cave.tmz"] {
        let transcript = door("cave.tmx", path).transcript("check game.world");
        assert!(transcript.contains(&format!("a door leads to `{path}`")), "{transcript}");
    }
}

#[test]
fn a_file_is_text_where_any_value_is_no_map_and_in_a_map_by_itself() {
    let code = |folder: Folder, input: &str| -> String {
        folder.succeed(&format!("expand {input}")).split_whitespace().collect()
    };
    assert!(code(door("", "cave.tmx"), "game.world").contains("pubto:core::option::Option<Level>"));
    assert!(code(door("a.wav", "gone.tmx"), "game.world").contains("pubto:&'staticstr"));
    assert!(code(door("", "talk.json"), "game.world").contains("pubto:&'staticstr"));
    assert!(
        code(door("", "gone.tmx"), "a.tmx").contains("pubto:core::option::Option<&'staticstr>")
    );
}

#[test]
fn a_value_must_suit_its_declaration() {
    let mood =
        json!([{ "name": "mood", "type": "string", "propertyType": "Mood", "value": "Calm" }]);
    let hp = json!([{ "name": "hp", "type": "int", "value": 3 }]);
    let transcripts = [
        world(mood, "<property name='mood' propertytype='Mood' value='Angy'/>"),
        world(hp, "<property name='hp' value='many'/>"),
    ]
    .map(|folder| folder.transcript("check game.world"));
    assert_snapshot!(transcripts.concat());
}

#[test]
fn a_class_that_holds_itself_is_refused_though_nothing_has_it() {
    let members =
        json!([{ "name": "inner", "type": "class", "propertyType": "Thing", "value": {} }]);
    let run = world(members, "").file("a.tmx", map(&[])).run("check game.world");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("class `Thing` holds itself"), "{}", run.stderr);
}
