//! Several sources, and recipes among them.

use serde_json::json;

use super::{HERO, art, column, dump, dump_of};

#[test]
fn each_source_has_options_of_its_own() {
    let dump = dump_of(
        "[sheet]\ncell = 8\ninfer_clips = false\n\
         [sources]\nhero = { path = 'hero.png', cell = [2, 3], fps = 5 }\nbig = 'page.png'\n\
         ui = { path = 'ui.xml', only = 'bat*' }\n\
         [clips]\nidle = { source = 'hero', row = 0 }\nflap = { source = 'ui', frames = [1, 'bat'] }\n\
         mixed = { frames = ['big/frame_0', 'ui/bat'] }",
    );
    assert_eq!(column(&dump["groups"], "name"), json!(["hero", "big", "ui"]));
    assert_eq!(column(&dump["groups"], "count"), json!([16, 1, 2]));
    assert_eq!(column(&dump["clips"], "frames"), json!([[0, 1], [18, 17], [16, 17]]));
    assert_eq!(column(&dump["clips"], "fps"), json!([5, null, null]));
}

#[test]
fn a_recipe_is_a_source_like_any_other() {
    let hero = "fps = 4\ninfer_clips = false\nrename = { frame_1 = 'Blink' }\nallow = ['empty_sprite']\n\
        [clips]\nidle = { row = 0 }\n[sprites.'*']\npivot = 'center'";
    let folder = art().file("art/hero.sheet.toml", format!("{HERO}{hero}")).file(
        "all.sheet.toml",
        "[sheet]\n[sources]\npage = 'art/page.png'\nhero = 'art/hero.sheet.toml'",
    );
    let by_flags = "--group page=art/page.png --group hero=art/hero.sheet.toml --cell 8 --deny all --allow bleed";
    for arguments in ["all.sheet.toml", by_flags] {
        let dump = dump(&folder, arguments);
        let idle = dump["clips"].as_array().unwrap().last().unwrap();
        assert_eq!(
            [&idle["name"], &idle["frames"], &idle["fps"]],
            [&json!("hero/idle"), &json!([1, 2]), &json!(4)]
        );
        assert_eq!(dump["sprites"][2]["ident"], "HeroBlink");
        assert_eq!(dump["sprites"][2]["pivot"], json!([1, 1.5]));
    }
}

#[test]
fn a_recipe_can_build_on_another() {
    let folder =
        art().file("art/base.sheet.toml", format!("{HERO}[clips]\nidle = {{ row = 0 }}")).file(
            "art/a.sheet.toml",
            "[sheet]\nsource = 'base.sheet.toml'\n[clips]\nidle = { ms = 7 }",
        );
    let clips = &dump(&folder, "art/a.sheet.toml")["clips"];
    assert_eq!([&clips[1]["frames"], &clips[1]["durations_ms"]], [&json!([0, 1]), &json!([7, 7])]);
}
