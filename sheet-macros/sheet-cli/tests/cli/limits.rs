//! What is past a limit is refused, with a message of modest size.

use crate::{Folder, gradient};

#[track_caller]
fn assert_refused(folder: Folder, arguments: &str, words: &str) {
    let run = folder.run(&format!("check {arguments}"));
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains(words) && run.stderr.len() < 16_000, "{:.2000}", run.stderr);
}

#[test]
fn sprites_are_counted_before_they_are_made() {
    let table = |count| {
        format!("[FrameTable]\nx = 0\ny = 0\nw = 1\nh = 1\ncolumns = 256\ncount = {count}\n")
    };
    Folder::new().file("a.toml", table(65_535u32)).succeed("check a.toml");
    assert_refused(Folder::new().file("a.toml", table(65_536)), "a.toml", "65,535");
    assert_refused(Folder::new().image("a.png", (256, 256), gradient), "a.png --cell 1", "65,535");
    let tiles =
        "<tileset tilewidth='1' tileheight='1'><image width='999999' height='999999'/></tileset>";
    assert_refused(Folder::new().file("a.tsx", tiles), "a.tsx", "65,535");
}

#[test]
fn steps_are_counted_over_all_clips() {
    let frames = [r#"{"frame":{"x":0,"y":0,"w":1,"h":1}}"#; 1024].join(",");
    let tags = [r#"{"name":"t","from":0,"to":1023}"#; 1025].join(",");
    let json = format!(r#"{{"frames":[{frames}],"meta":{{"frameTags":[{tags}]}}}}"#);
    assert_refused(Folder::new().file("a.json", json), "a.json", "1,048,576");
}

#[test]
fn size_nesting_and_pixels_have_limits() {
    assert_refused(Folder::new().file("a.xml", vec![b' '; (32 << 20) + 1]), "a.xml", "32 MiB");
    assert_refused(
        Folder::new().file("a.json", r#"{"frames":"#.to_owned() + &"[".repeat(100_000)),
        "a.json",
        "64 deep",
    );
    assert_refused(
        Folder::new().file("a.xml", "<TextureAtlas>".repeat(100_000)),
        "a.xml",
        "64 deep",
    );
    let huge = Folder::new().image("a.png", (1, 1), gradient).file("a.txt", "0,0,20000,20000");
    assert_refused(huge, "a.txt --pixels mono --allow out_of_bounds", "268,435,456");
}

#[test]
#[ignore = "slow: `.ci/run tests` runs it"]
fn a_minified_file_with_sixty_thousand_faults_gets_twenty_and_a_count() {
    let sprites: String = (0..60_000)
        .map(|index| format!("<SubTexture name='s{index}' x='-1' y='0' w='1' h='1'/>"))
        .collect();
    let folder = || Folder::new().file("a.xml", format!("<TextureAtlas>{sprites}</TextureAtlas>"));
    assert_refused(folder(), "a.xml", "59,980 more errors");
    let column = sprites.match_indices("-1").nth(19).unwrap().0 + "<TextureAtlas>".len() + 1;
    assert_refused(folder(), "a.xml", &format!("--> a.xml:1:{column}\n"));
}

#[test]
#[ignore = "slow: `.ci/run tests` runs it"]
fn sprites_are_counted_as_each_source_is_read() {
    let sources: String = (0..4000).map(|index| format!("s{index} = 'a.png'\n")).collect();
    let folder = Folder::new()
        .image("a.png", (256, 255), gradient)
        .file("a.sheet.toml", format!("[sheet]\ncell = 1\n[sources]\n{sources}"));
    assert_refused(folder, "a.sheet.toml", "sprites in all the sources: the limit is 1,048,576");
}

/// Which of the sprites with these names get a pivot from these patterns.
fn matched(names: &[&str], patterns: &[&str]) -> Vec<usize> {
    let list: String = names.iter().map(|name| format!("{name} = 0 0 2 2\n")).collect();
    let rules: String =
        patterns.iter().map(|pattern| format!("'{pattern}' = {{ pivot = 'center' }}\n")).collect();
    let recipe = format!("[sheet]\nsource = 'a.txt'\n[sprites]\n{rules}");
    let dump = Folder::new().file("a.txt", list).file("a.toml", recipe).succeed("dump a.toml");
    let dump: serde_json::Value = serde_json::from_str(&dump).unwrap();
    (0..names.len()).filter(|at| !dump["sprites"][at]["pivot"].is_null()).collect()
}

#[test]
fn many_patterns_match_what_each_does_alone() {
    let names =
        ["cafe\u{301}_1", "thé", "run_12", "run_120", "aaaaa", "aaaa", "x", "hero_idle", "idle"];
    let patterns: [(&str, &[usize]); 10] = [
        ("café*", &[0]),
        ("caf?_1", &[0]),
        ("the\u{301}", &[1]),
        ("*e\u{301}*", &[0, 1]),
        ("*_12", &[2]),
        ("r*1?", &[2]),
        ("aaaaa*", &[4]),
        ("?", &[6]),
        ("*o_i*e", &[7]),
        ("*_*", &[0, 2, 3, 7]),
    ];
    let for_x = Vec::from_iter((1..12).map(|stars| format!("{}x", "*".repeat(stars))));
    for (pattern, expected) in patterns {
        assert_eq!(matched(&names, &[pattern]), expected, "{pattern}");
        let many = Vec::from_iter(for_x.iter().map(String::as_str).chain([pattern]));
        let with_x = std::collections::BTreeSet::from_iter(expected.iter().copied().chain([6]));
        assert_eq!(matched(&names, &many), Vec::from_iter(with_x), "{pattern}");
    }
}

#[test]
fn patterns_that_must_be_tried_on_every_name_have_a_limit() {
    let rules: String =
        (1..200).map(|len| format!("'{}' = {{ pivot = 'center' }}\n", "*".repeat(len))).collect();
    let folder = Folder::new()
        .image("a.png", (256, 255), gradient)
        .file("a.sheet.toml", format!("[sheet]\nsource = 'a.png'\ncell = 1\n[sprites]\n{rules}"));
    assert_refused(folder, "a.sheet.toml", "the limit is 67,108,864 bytes");
}
