//! `sheet init`.

use serde_json::json;

use super::{art, column, dump};

#[test]
fn a_grid_gets_a_clip_for_each_row_that_is_not_blank() {
    let folder = art();
    let transcript = folder.transcript("init art/hero.png --cell 2x3");
    assert_snapshot!(transcript + &String::from_utf8(folder.read("art/hero.sheet.toml")).unwrap());
    let clips = &dump(&folder, "art/hero.sheet.toml")["clips"];
    assert_eq!(column(clips, "name"), json!(["row_0", "row_1", "row_3"]));
}

#[test]
fn the_recipe_means_what_the_flags_did() {
    let folder = art().file("art/game.hex", "000000\nffffff\n");
    let calls = [
        "art/ui.xml --image art/page.png --only b* --only run_9 --rename bat=A --rename run_9=B --fps 012 \
         --pixels indexed2 --colors art/game.hex --dither floyd-steinberg --invert --allow bleed,overlap \
         --infer-clips false",
        "art/page.png --as map --cell 4 --pixels gray8 --colors #000,#fff",
        "art/hero.png --cell 2x3 --chars \"\\ --proportional",
    ];
    for (number, call) in calls.iter().enumerate() {
        folder.succeed(&format!("init {call} --out {number}.toml"));
        let by_recipe = folder.succeed(&format!("expand {number}.toml --module a"));
        let by_flags = folder.succeed(&format!("expand {call} --module a"));
        // The first line names the file.
        assert!(by_recipe.lines().skip(1).eq(by_flags.lines().skip(1)), "{call}");
    }
}

#[test]
fn nothing_is_replaced() {
    let folder = art().file("art/ui.sheet.toml", "# mine");
    let calls = [
        "init art/ui.xml",
        "init art/ui.sheet.toml",
        "init art/ui.xml --out a.png",
        "init art/page.png",
    ];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
    assert_eq!(folder.read("art/ui.sheet.toml"), b"# mine");
}
