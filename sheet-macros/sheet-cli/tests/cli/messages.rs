//! The text of each message. After a change, look over `INSTA_UPDATE=always`'s new snapshots.

use crate::{Folder, gradient, png, xml};

const GEM: &str = "name='gem' x='0' y='0' w='8' h='8'";
const TABLE: &str = "[FrameTable]\nx = 0\ny = 0\nw = 4\nh = 4\ncolumns = 2\n";

/// Checks each file, beside a `page.png` of 16 x 16 whose last rows are faint and then clear.
fn check(cases: &[(&str, &dyn AsRef<[u8]>)]) -> String {
    let transcript = |(arguments, contents): &(&str, &dyn AsRef<[u8]>)| {
        let alpha = |y| [255, 255, 60, 0][y as usize / 4];
        let folder = Folder::new()
            .image("page.png", (16, 16), |x, y| [x as u8 * 8, y as u8 * 8, 0, alpha(y)]);
        folder
            .file(arguments.split(' ').next().unwrap(), contents)
            .transcript(&format!("check {arguments}"))
    };
    cases.iter().map(transcript).collect()
}

#[test]
fn lints() {
    assert_snapshot!(check(&[
        (
            "a.xml",
            &xml(&["name='ship' x='12' y='0' w='8' h='8'", "name='gem' x='0' y='9' w='8' h='8'"])
        ),
        (
            "a.xml",
            &xml(&[GEM, GEM, "name='gem' x='8' y='0' w='8' h='8'", &format!("{GEM} pivotX='1'")])
        ),
        (
            "a.xml",
            &xml(&["name='run_a' x='0' y='0' w='1' h='1'", "name='run-a' x='0' y='0' w='1' h='1'"])
        ),
        ("a.xml", &xml(&[GEM]).replace("'page.png'", "'lost.png'")),
        (
            "a.xml --deny warnings",
            &xml(&[GEM]).replace("'page.png'", "'page.png' width='32' height='16'")
        ),
        ("a.xml", &xml(&[&format!("{GEM} frameX='-4' frameWidth='10' frameHeight='8'")])),
        ("a.xml", &xml(&["name='gem' x='0.5' y='0' w='8' h='8'"])),
        ("a.xml --warn overlap", &xml(&[GEM, "name='orb' x='4' y='4' w='8' h='8'"])),
        ("a.xml --warn bleed", &xml(&[GEM, "name='orb' x='8' y='0' w='8' h='8'"])),
        ("a.xml --warn empty_sprite", &xml(&["name='air' x='0' y='12' w='4' h='4'"])),
        ("a.xml --pixels rgb565", &xml(&["name='fog' x='0' y='8' w='4' h='4'"])),
        ("a.xml --pixels mono", &xml(&[GEM])),
        ("page_names.txt --cell 4", &"axe\n\nkey\n"),
        ("a.toml", &format!("{TABLE}count = 1\nspacng = 1\nframe_durations = [0.1, 0.2]\n")),
    ]));
}

#[test]
fn images() {
    let whole = png((16, 16), gradient);
    let with_page = |bytes: &[u8], flags| {
        Folder::new()
            .file("a.xml", xml(&[GEM]))
            .file("page.png", bytes)
            .transcript(&format!("check a.xml {flags}"))
    };
    let mut huge = whole.clone();
    huge[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let rival = Folder::new().file("a.xml", xml(&[GEM])).file("page.png", &whole).image(
        "a.png",
        (8, 8),
        gradient,
    );
    assert_snapshot!(
        [
            with_page(b"", ""),
            with_page(b"version https://git-lfs.github.com/spec/v1\n", ""),
            with_page(b"not an image", "--embed"),
            with_page(&whole[..60], "--pixels rgb565"),
            with_page(&huge, "--pixels rgb565"),
            with_page(b"GIF89a\x10\0\x10\0\0\0\0", "--pixels rgb565"),
            with_page(&whole, "--pixels indexed4"),
            with_page(&whole, "--pixels rgb565 --embed --max-bytes 100"),
            with_page(&whole, "--image pag.png"),
            rival.transcript("check a.xml"),
            check(&[("a.txt --embed", &"0,0,1,1"), ("a.png", &whole), ("a.png --cell 17", &whole)]),
        ]
        .concat()
    );
}

#[test]
fn syntax() {
    assert_snapshot!(check(&[
        ("a.xml", &""),
        ("a.xml", &"<TextureAtlas/>"),
        ("a.xml", &"<html><body/></html>"),
        ("a.xml", &&xml(&[GEM])[..60]),
        ("a.xml", &xml(&[GEM]).replace("</TextureAtlas>", "")),
        ("a.xml", &xml(&[GEM]).replace("/>", ">")),
        ("a.xml", &xml(&[GEM]).repeat(2)),
        ("a.xml", &xml(&["name=gem"])),
        (
            "a.xml",
            &xml(&[GEM, GEM, GEM]).replacen("<SubTexture", "SubTexture", 1).replacen(
                "<SubTexture",
                "<SubTextur",
                1
            )
        ),
        ("a.json", &r#"{"frames": {"gem": {"frame": {"x": 0 "y": 0}}}}"#),
        ("a.json", &r#"{"frames": {"gem": {"frame": {"#),
        ("a.json", &r#"{"frames": {"C:\art": {}}}"#),
        ("a.toml", &"[FrameTable]\nx = \n"),
        ("a.toml", &"[package]\n"),
        ("a.json", &"```json\n{}\n```\n"),
        ("a.tmx", &"<map><tileset/></map>"),
        ("a.plist", &"bplist00"),
        ("a.plist", &"<plist><dict><key>frames</key></dict></plist>"),
        ("a.txt", &b"caf\xC3\xA9,0,0,1,1\ncaf\xE9,1,0,1,1\n"),
        ("a.txt", &"version https://git-lfs.github.com/spec/v1\n"),
        ("a.ase", &b"\0\0\0\0\xE0\xA5\x01\0"),
    ]));
}

#[test]
fn values() {
    let frame = r#"{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}"#;
    assert_snapshot!(check(&[
        (
            "a.xml",
            &xml(&[
                "name='a' x='1,5' y='-1' w='1000000' hieght='1'",
                "x='0' x='1' y='0' w='1' h='1' rotated='maybe'"
            ])
        ),
        (
            "a.json",
            &format!(r#"{{"frames": {{"a_1": {frame}, "b": 3}}, "animations": {{"a": ["a_2"]}}}}"#)
        ),
        (
            "a.json",
            &format!(
                r#"{{"frames": [{frame}], "meta": {{"frameTags": [{{"name": "run", "from": 0, "to": 1}}]}}}}"#
            )
        ),
        (
            "a.json",
            &format!(
                r#"{{"frames": {{"a": {frame}}}, "meta": {{"related_multi_packs": ["b.json"]}}}}"#
            )
        ),
        ("a.atlas", &"page.png\na\nbounds: 0,0,1\nrotate: 45\nb\nxy: 0,0\nxy: 1,1\n"),
        (
            "a.plist",
            &"<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{0,0}</string></dict></dict></dict></plist>"
        ),
        (
            "a.tsx",
            &"<tileset tilewidth='8' tileheight='8'><image source='page.png' trans='pink'/>\n<tile id='0'><animation><frame tileid='9'/></animation></tile></tileset>"
        ),
        ("a.tsx", &"<tileset tilewidth='8' tileheight='8'><image source='lost.png'/></tileset>"),
        ("a.txt", &"0,0,1,1\n0,0,1\n0,0,1,1,1\n0,O,1,1\ngem,0,0,1,1\n"),
        ("a.txt", &"#N/A,0,1,1\n0,0,1,1\n"),
        (
            "a.json",
            &r#"{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "pivot": {"x": null, "y": 1}}}}"#
        ),
        ("a.txt", &"ship 0px 0px 8px 8px\nrock 8 0 8 8\ngem 0 0 8\n"),
        ("a.csv", &"name,x1,y1,x2,y2\nrock,8,0,16,8\n"),
        ("a_names.txt", &"axe\n"),
        ("a.toml", &format!("{TABLE}order = 'colum'\nrows = 1.5\n")),
        ("a.toml", &format!("{TABLE}count = 2\norder = 'column'\n")),
        ("a.toml", &format!("{TABLE}count = 3\nrows = 1\n")),
        ("a.toml", &format!("{TABLE}count = 0\n")),
        ("a.toml", &format!("{TABLE}count = 2\nframe_durations = [4e6, 4e6]\n")),
    ]));
}

#[test]
fn options() {
    let clip = r#"{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}, "b": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}},
"animations": {"both": ["a", "b"]}}"#;
    assert_snapshot!(check(&[
        ("a.xml --only gen", &xml(&[GEM])),
        ("a.json --only a", &clip),
        ("a.json --rename c=C --rename a=lower --rename b=B --rename b=C", &clip),
        ("a.xml --cell 8", &xml(&[GEM])),
        ("a.xml a.xmll", &xml(&[GEM])),
        ("a.xml --fps 0 --margin 1 --encoding raw --threshold 9 --palette rgb565", &""),
        ("a.xml --allow overlaps", &""),
        ("a.xml --pixels rgb656", &""),
    ]));
}

#[test]
fn a_name_is_only_ever_text() {
    let name = "&#27;[2J&#10;cargo::warning=x `] ``` [a](b) */ &#8238;</script>";
    let folder =
        Folder::new().file("a.xml", xml(&[&format!("name='{name}' x='0' y='0' w='1.5' h='1'")]));
    for command in ["check", "check --message-format json", "dump", "expand", "preview"] {
        let text = folder.transcript(&format!("{command} a.xml"));
        assert!(!text.contains(['\u{1b}', '\u{202e}']) && !text.contains("\ncargo::"), "{text}");
    }
    let code = folder.succeed("expand a.xml");
    let comment = code.lines().find(|line| line.contains("/// ") && line.contains("[2J")).unwrap();
    assert_eq!(comment.matches('`').count(), 2, "{comment}");
    assert_eq!(
        std::fs::read_to_string(folder.path("a.preview.html"))
            .unwrap()
            .matches("</script>")
            .count(),
        2
    );
}
