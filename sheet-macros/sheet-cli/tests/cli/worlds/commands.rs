//! Each command, given a world.

use super::{GROUND, USES_GROUND, floor, game, layer, map, world};
use crate::inspect::dump;

#[test]
fn a_folder_checks_each_map_once() {
    let folder = game().file("spare.tmx", floor("1,1,1,1")).file("more/pit.tmx", map(&[]));
    let checked = |call| folder.run(call).stderr;
    assert_eq!(checked("check ."), "checked 2 maps, 1 world: 0 errors, 0 warnings\n");
    assert_eq!(checked("check . --as map"), "checked 4 maps: 0 errors, 0 warnings\n");
    assert_eq!(checked("check . --as world"), "checked 1 world: 0 errors, 0 warnings\n");
    assert_eq!(checked("check more --as world"), "checked 1 world: 0 errors, 0 warnings\n");
}

#[test]
fn a_diff_names_the_level_of_each_change() {
    let things = |x: u32| {
        format!("<objectgroup name='things'><object id='1' name='bat' x='{x}'/></objectgroup>")
    };
    let folder = game()
        .file("cave.tmx", map(&[USES_GROUND, &layer("floor", "1,2,0,0"), &things(0)]))
        .file("pit.tmx", map(&[USES_GROUND, &layer("lava", "1,0,0,0"), &layer("floor", "0,0,0,0")]))
        .file("game.world", world(&[("meadow.tmx", 0, 0), ("cave.tmx", 16, 0), ("pit.tmx", 99, 0)]))
        .file("new/ground.tsx", GROUND.replace("page", "../page"))
        .file("new/meadow.tmx", map(&[USES_GROUND, &layer("floor", "4,0,2,2"), &things(0)]))
        .file("new/cave.tmx", map(&[USES_GROUND, &layer("floor", "1,2,2,2"), &things(5)]))
        .file("new/peak.tmx", floor("1,1,1,1"))
        .file(
            "new/game.world",
            world(&[("meadow.tmx", 0, 0), ("cave.tmx", 0, 16), ("peak.tmx", 99, 0)]),
        );
    assert_snapshot!(
        folder.transcript("diff game.world new/game.world")
            + &folder.transcript("diff game.world game.world")
    );
}

#[test]
fn extract_and_size_have_each_tile_once() {
    let folder = game();
    folder.succeed("extract game.world --out tiles --by-ident");
    assert_eq!(folder.path("tiles").read_dir().unwrap().count(), 3);
    let table = folder.succeed("size game.world");
    assert_eq!(table.matches("ground/tile_1\n").count(), 1, "{table}");
    assert!(table.contains("the world's tables"), "{table}");
}

#[test]
fn init_writes_a_recipe_that_reads_the_same() {
    let folder = game().file("levels/pit.tmx", map(&[]));
    for (source, recipe) in
        [("game.world", "game.world.toml"), ("levels/ --as world", "levels.world.toml")]
    {
        let printed = folder.run(&format!("init {source}")).stderr;
        assert!(printed.contains(&format!("include_world!({recipe:?})")), "{printed}");
        assert_eq!(dump(&folder, recipe), dump(&folder, source));
    }
}

#[test]
fn a_level_is_renamed_and_aliased_as_a_sprite_is() {
    let recipe = "[world]\nsource = ['meadow.tmx', 'grotto.tmx']\n\
                  rename = { grotto = 'Cave' }\nalias = { cave = 'Cave' }";
    let folder = game()
        .file("grotto.tmx", floor("1,2,0,2"))
        .file("old.world.toml", "[world]\nsource = ['meadow.tmx', 'cave.tmx']")
        .file("new.world.toml", recipe);
    assert_eq!(
        folder.succeed("diff old.world.toml new.world.toml"),
        "renamed   level cave -> grotto\nedited    layer grotto/floor: 1 cell; (1, 1) none -> ground/tile_1\n"
    );

    let folder = folder.file("Cave_.tmx", floor("0,0,0,0"));
    let printed = folder.run("dump . --as world").stderr;
    assert!(printed.contains("levels `cave` and `Cave_` would both be `Cave`"), "{printed}");
}

#[test]
fn a_preview_has_every_level_and_opens_at_the_chosen_one() {
    let folder = game();
    let page = |arguments: &str| {
        folder.succeed(&format!("preview game.world {arguments}"));
        String::from_utf8(folder.read("game.preview.html")).unwrap()
    };
    let whole = page("");
    let chosen = page("--level cave");
    assert!(whole.contains(r#""first":null"#) && chosen.contains(r#""first":1"#));
    assert!(chosen.contains(r#""levels":["Meadow","Cave"]"#));
    let run = folder.run("preview game.world --level cav");
    assert!(run.status == 1 && run.stderr.contains("did you mean `cave`?"), "{}", run.stderr);
}
