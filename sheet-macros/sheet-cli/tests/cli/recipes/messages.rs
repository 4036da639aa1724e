//! Each kind of mistake in a recipe.

use super::{HERO, UI, art};

/// What each recipe in turn is refused with.
fn check(recipes: &[&str]) -> String {
    let mut text = String::new();
    for recipe in recipes {
        let run = art().file("art/a.sheet.toml", recipe).run("dump art/a.sheet.toml");
        assert_eq!(run.status, 1, "{recipe}");
        text += &run.stderr.replace(std::path::MAIN_SEPARATOR, "/");
    }
    text
}

#[test]
fn tables() {
    assert_snapshot!(check(&[
        "",
        "[sheet\nsource = 'ui.xml'",
        "source = 'ui.xml'\nfps = 3",
        "[sheet]\nsource = 'ui.xml'\n[clip]",
        "[sheet]\n[map]",
        "[map]\nsource = 'a.tmx'\n[clips]",
        "[sheet]",
        "[sheet]\nsource = 'ui.xml'\n[sources]\na = 'ui.xml'",
        &format!("[sheet]\n#{}", " ".repeat(1 << 20)),
    ]));
}

#[test]
fn the_wrong_kind() {
    let folder = art().file("art/a.sheet.toml", UI);
    assert_snapshot!(folder.transcript("dump art/a.sheet.toml --as font"));
}

#[test]
fn options_that_are_badly_written() {
    let options = "pixel = 'mono'\nencoding = 'smalest'\nfps = '12'\nthreshold = 256\ncell = [1, 2, 3]\n\
        embed = 1\ndeny = ['overlaps']\nrename = ['a']\nonly = [1]\nimage = '/etc/a.png'";
    assert_snapshot!(check(&[&format!("{UI}{options}"), "[sheet]\nsorce = 'ui.xml'"]));
}

#[test]
fn options_that_do_not_suit() {
    assert_snapshot!(check(&[
        &format!("{UI}encoding = 'raw'\nfps = 0"),
        &format!("{UI}size = 12"),
        &format!("{UI}cell = 4"),
        &format!("{UI}only = ['bat', 'buton_a']"),
        &format!("{UI}rename = {{ bta = 'Bat' }}"),
        &format!("{UI}embed = true\nmax_bytes = 1"),
        "[sheet]\nsource = 'hero.png'\ncell = 16",
        &format!("{HERO}only = 'frame_2'\ndeny = ['empty_sprite']"),
    ]));
}

#[test]
fn sources() {
    assert_snapshot!(check(&[
        "[sheet]\nsource = 'heor.png'",
        "[sheet]\nsource = 'art/ui.xml'",
        "[sheet]\n[sources]\na = { cell = 2 }\nb = { pth = 'ui.xml' }\nc = { path = 'ui.xml', pixels = 'mono' }\nd = 1",
        "[sheet]\n[sources]\na = 'ui.xml'\nb = { path = 'gone.png', cell = 2 }\nc = { path = 'ui.xml', cell = 2 }",
        "[sheet]\n[sources]\na = 'a.sheet.toml'\nb = 'a.sheet.toml'",
    ]));
}

#[test]
fn clips_that_are_badly_written() {
    let clips = "[clips]\na = 1\nb = { rows = 0 }\nc = { row = 0, frames = [1] }\n\
        d = { row = 0, fps = 5, ms = 5 }\ne = { row = -1, ms = [0], direction = 'ping_pong', repeat = true }\n\
        f = { frames = [] }\ng = { frames = [1.5] }\nh = { row = 0, source = 'hero' }\ninfer_clips = false";
    assert_snapshot!(check(&[&format!("{HERO}{clips}")]));
}

#[test]
fn clips_that_do_not_suit_the_art() {
    let of_grid = "[clips]\na = { row = 4 }\nb = { row = 2 }\nc = { first = 16 }\n\
        d = { row = 1, first = 2, count = 3 }\ne = { row = 1, ms = [5, 5] }\nf = { fps = 5 }\nheros = { fps = 5 }";
    let of_atlas = "[clips]\na = { row = 0 }\nb = { frames = ['bat_fli', 6] }";
    let of_several = "[sheet]\n[sources]\nui = 'ui.xml'\npage = 'page.png'\n[clips]\n";
    assert_snapshot!(check(&[
        &format!("{HERO}{of_grid}"),
        &format!("{UI}{of_atlas}"),
        &format!("{of_several}a = {{ first = 0 }}"),
        &format!("{of_several}a = {{ first = 0, source = 'pag' }}"),
    ]));
}

#[test]
fn sprites() {
    let written = "[sprites]\na = { pivot = 'bottom_centre' }\nb = { pivot = [1] }\nc = { pivot = [nan, 0] }\n\
        d = { nine_slice = [1, 2] }\ne = { border = 1 }";
    let unsuitable = "[sprites]\nbuton_a = { pivot = 'center' }\n'button_*' = { nine_slice = [4, 1, 5, 1] }\n\
        bat = { pivot = { slice = 'feet' } }";
    assert_snapshot!(check(&[&format!("{UI}{written}"), &format!("{UI}{unsuitable}")]));
}

#[test]
fn numbers_that_were_probably_meant_otherwise() {
    let head = "[sheet]\nsource = 'hero.png'\ndeny = ['warnings']\n";
    assert_snapshot!(check(&[
        &format!("{head}cell = [3, 2]"),
        &format!("{head}cell = 5"),
        &format!("{head}cell = '2x3'"),
        &format!(
            "{head}cell = 4\n[sprites]\n'*' = {{ pivot = [0.5, 1.0] }}\nhero = {{ pivot = 'center' }}"
        ),
    ]));
}

#[test]
fn too_many_sources() {
    let recipe = |sources: usize| {
        let lines: Vec<_> = (0..sources).map(|source| format!("s{source} = 'page.png'")).collect();
        format!("[sheet]\n[sources]\n{}", lines.join("\n"))
    };
    art().file("art/a.sheet.toml", recipe(4_096)).succeed("check art/a.sheet.toml");
    assert_snapshot!(check(&[&recipe(4_097)]));
}

#[test]
fn too_many_steps() {
    // Each of the 1,024 clips has all 1,024 cells, which comes to the limit exactly.
    let mut recipe =
        String::from("[sheet]\nsource = 'a.png'\ncell = 1\ninfer_clips = false\n[clips]\n");
    for clip in 0..1_024 {
        recipe += &format!("c{clip} = {{ first = 0 }}\n");
    }
    let folder = art().image("a.png", (32, 32), crate::gradient).file("a.sheet.toml", &recipe);
    folder.succeed("check a.sheet.toml");
    let folder = folder.file("a.sheet.toml", recipe + "one_more = { frames = [0] }\n");
    assert_snapshot!(folder.transcript("check a.sheet.toml"));
}
