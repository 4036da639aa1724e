//! What is said of a world that has faults.

use serde_json::json;

use super::{floor, game, map, world};

#[test]
fn every_level_has_its_say() {
    let refers = "<objectgroup name='things'><object id='1'><properties>\n\
                  <property name='key' type='object' value='2'/></properties></object></objectgroup>";
    let names =
        ["meadow.tmx", "cut.tmx", "gone.tmx", "cave.tmx", "ground.tsx", "pit.tmx", "key.tmx"];
    let folder = game()
        .file("cut.tmx", &floor("1,1,1,1")[..100])
        .file("cave.tmx", floor("1,9,0,0"))
        .file("pit.tmx", map(&[refers]))
        .file("key.tmx", map(&["<objectgroup name='things'><object id='2'/></objectgroup>"]))
        .file("game.world", world(&names.map(|name| (name, 0, 0))));
    assert_snapshot!(folder.transcript("check game.world"));
}

#[test]
fn a_fault_in_what_levels_share_is_reported_once() {
    let cut = game().file("ground.tsx", "<tileset name='ground'");
    let sizeless = game().file("ground.tsx", "<tileset><image source='page.png'/></tileset>");
    assert_snapshot!(cut.transcript("check .") + &sizeless.transcript("check game.world"));
}

#[test]
fn levels_that_do_not_go_together() {
    let project =
        |name: &str| json!({"propertyTypes": [{"name": name, "values": ["A"]}]}).to_string();
    let folder = game()
        .file("a/cave.tmx", map(&[]))
        .file("a/a.tiled-project", project("Mood"))
        .file("b/pit.tmx", map(&[]))
        .file("b/b.tiled-project", project("Size"))
        .file("twice.world", world(&[("cave.tmx", 0, 0), ("./cave.tmx", 16, 0)]))
        .file("stems.world", world(&[("cave.tmx", 0, 0), ("a/cave.tmx", 16, 0)]))
        .file("projects.world", world(&[("a/cave.tmx", 0, 0), ("b/pit.tmx", 16, 0)]));
    let calls = [
        "check twice.world",
        "check stems.world",
        "check projects.world",
        "check projects.world --project a/a.tiled-project",
    ];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
}

#[test]
fn worlds_that_lead_to_no_maps() {
    let patterns = ["(", "at_(.)", "(c)(a)ve"].map(|regexp| json!({"regexp": regexp}).to_string());
    let folder = game()
        .file("empty.world", world(&[]))
        .file("patterns.world", format!("{{\"patterns\": [\n{}]}}", patterns.join(",\n")))
        .file("blank.world", "")
        .file("art/notes.txt", "");
    let calls =
        ["check empty.world", "check blank.world", "check patterns.world", "dump art --as world"];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
}

#[test]
fn a_world_for_another_kind() {
    let calls = [
        "dump game.world --as map",
        "dump game.world --as sheet",
        "dump ground.tsx --as world",
        "dump page.png --as world",
        "dump game.world --cell 8",
    ];
    let folder = game();
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
}

#[test]
fn a_world_has_limits_of_its_own() {
    let crowded = map(&["<objectgroup name='things'/>"; 4_096]);
    let folder =
        (0..16).fold(game(), |folder, at| folder.file(&format!("a/{at:02}.tmx"), &crowded));
    let printed = folder.run("dump a --as world").stderr;
    assert!(printed.contains("too many layers: the limit is 65,535"), "{printed}");
    assert!(printed.contains("15.tmx:4097") && printed.contains("split the world"), "{printed}");

    let folder = game().file("game.world", world(&[("cave.tmx", 0, 0); 4_097]));
    let printed = folder.run("dump game.world").stderr;
    assert!(printed.contains("too many levels: the limit is 4,096"), "{printed}");
}
