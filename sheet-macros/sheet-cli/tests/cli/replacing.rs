//! No command destroys a file.

use crate::{Folder, gradient, png, xml};

/// `big` takes three pages of 8 x 8, and `small` one.
fn art() -> Folder {
    let mut folder = Folder::new().image("small/dot.png", (2, 2), gradient);
    for shade in 1..=3 {
        folder = folder.image(&format!("big/{shade}.png"), (8, 8), |_, _| [shade; 4]);
    }
    folder
}

/// Asserts that a call fails with these words, and changes no file at the top of the folder.
#[track_caller]
fn assert_refused(folder: &Folder, call: &str, words: &str) {
    let contents = || {
        let names = folder.names().into_iter();
        names.map(|name| (std::fs::read(folder.path(&name)).ok(), name)).collect::<Vec<_>>()
    };
    let before = contents();
    let run = folder.run(call);
    assert_eq!(run.status, 1, "{}", run.stderr);
    assert!(run.stderr.contains(words), "{}", run.stderr);
    assert!(contents() == before);
}

#[test]
fn pack_leaves_the_users_files_alone_unless_it_is_forced() {
    let own = [
        ("level.json", r#"{"tool": "my sheet packer", "image": "level.png"}"#.into()),
        ("level.png", png((2, 2), gradient)),
        ("level-1.json", b"{}".to_vec()),
        ("level-2.png", png((8, 8), gradient)),
    ];
    for (name, contents) in own {
        let folder = art().file(name, contents);
        let call = "pack big --out level.json --max-size 8";
        assert_refused(&folder, call, &format!("`{name}` exists, and is no page of this atlas"));
        folder.succeed(&format!("{call} --force"));
    }
}

#[test]
fn pack_leaves_another_packed_atlas_alone() {
    for (first, second) in [
        ("small --out a.xml", "big --out a.json"),
        ("small --out a-1.xml", "big --out a.xml --max-size 8"),
        ("big --out a.xml --max-size 8", "small --out a-1.xml"),
        ("big --out a.json --max-size 8", "small --out a-2.xml"),
    ] {
        let folder = art();
        folder.succeed(&format!("pack {first}"));
        assert_refused(&folder, &format!("pack {second}"), "is no page of this atlas");
    }
}

#[test]
fn pack_does_not_take_a_copy_or_a_new_image_for_its_own() {
    let folder = art();
    folder.succeed("pack small --out a.xml");
    let packed = folder.read("a.xml");
    let folder = folder.file("copy.xml", packed).image("a.png", (2, 2), |_, _| [9; 4]);
    assert_refused(&folder, "pack big --out copy.xml", "`copy.xml` exists");
    assert_refused(&folder, "pack big --out a.xml", "`a.png` exists");
}

#[test]
fn pack_neither_replaces_nor_removes_its_output_once_that_is_changed() {
    for (atlas, name) in [("a.xml", "a-1.png"), ("a.xml", "a-1.xml"), ("a.json", "a-1.json")] {
        let folder = art();
        let call = format!("pack big --out {atlas} --max-size 8");
        folder.succeed(&call);
        let packed = folder.read(name);
        let changed = match String::from_utf8(packed.clone()) {
            Ok(text) => text.replace(".png\" x", "b\" x").replace(".png\": {", "b\": {").into(),
            Err(_) => painted_over(&packed),
        };
        assert_ne!(changed, packed);
        let folder = folder.file(name, &changed);
        assert_refused(&folder, &call, &format!("`{name}` exists, and has been changed"));
        folder.succeed(&format!("pack small --out {atlas}"));
        assert_eq!(folder.read(name), changed);
        assert!(!folder.path("a-2.png").exists());
    }
}

#[test]
fn force_replaces_no_input() {
    assert_refused(&art(), "pack small --out small/dot.xml --force", "one of the inputs");
}

#[test]
fn packing_again_works_over_output_that_was_formatted_shared_or_half_removed() {
    let folder = art();
    folder.succeed("pack small --out a.json");
    folder.succeed("pack small --out a.xml");
    let formatted = String::from_utf8(folder.read("a.json")).unwrap().replace(": ", ":\r\n ");
    let folder = folder.file("a.json", formatted);
    assert_refused(&folder, "pack big --out a.json", "`a.xml` shares `a.png`");
    std::fs::remove_file(folder.path("a.xml")).unwrap();
    folder.succeed("pack big --out a.json");

    std::fs::remove_file(folder.path("a.json")).unwrap();
    folder.succeed("pack small --out a.json");
}

#[test]
fn packing_over_the_first_releases_output_removes_its_stale_pages() {
    let saved =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/consumer/assets/saved");
    for (stem, extension) in [("packed", "xml"), ("pixi", "json")] {
        let mut folder = art().file(&format!("{stem}-2.{extension}"), "the user's");
        for ending in [".png", "-1.png", &format!(".{extension}"), &format!("-1.{extension}")] {
            let name = format!("{stem}{ending}");
            folder = folder.file(&name, std::fs::read(saved.join(&name)).unwrap());
        }
        folder.succeed(&format!("pack small --out {stem}.{extension}"));
        let mut left = vec![
            format!("{stem}-2.{extension}"),
            format!("{stem}.{extension}"),
            format!("{stem}.png"),
        ];
        left.extend(["big".into(), "small".into()]);
        left.sort();
        assert_eq!(folder.names(), left);
    }
}

#[test]
fn text_never_replaces_an_image() {
    let folder = art()
        .file("bad.xml", "<TextureAtlas imagePath='page.png'>")
        .image("page.png", (4, 4), gradient)
        .image("page", (4, 4), gradient)
        .file("damaged.png", "version https://git-lfs.github.com/spec/v1");
    for image in ["page.png", "page", "damaged.png"] {
        assert_refused(&folder, &format!("preview bad.xml --out {image}"), "is an image");
        assert_refused(
            &folder,
            &format!("slice small/dot.png --cell 1 --out {image}"),
            "is an image",
        );
    }
}

fn two_sprites() -> Folder {
    let sprites = ["name='a' x='0' y='0' w='1' h='1'", "name='b' x='0' y='0' w='200' h='200'"];
    let noise =
        |x: u32, y: u32| ((x * 200 + y).wrapping_mul(0x9E37_79B1) | 0xFF << 24).to_le_bytes();
    Folder::new().file("in/x.xml", xml(&sprites)).image("in/page.png", (200, 200), noise)
}

/// A folder, a call whose output depends on its last flag, and a file that the call writes.
fn writers() -> [(Folder, &'static str, &'static str); 4] {
    let map = "<map orientation='orthogonal' width='1' height='1' tilewidth='9' tileheight='9'>
        <tileset firstgid='1' tilewidth='9' tileheight='9'><image source='page.png'/></tileset>
        <layer name='a' width='1' height='1'><data encoding='csv'>1</data></layer></map>";
    [
        ("extract in/x.xml --out . --pixels", "b.png"),
        ("render in/x.tmx --out a.png --pixels", "a.png"),
        ("preview in/x.xml --out a.html --pixels", "a.html"),
        ("diff in/x.xml in/x.xml --out a.html --pixels", "a.html"),
    ]
    .map(|(call, name)| (two_sprites().file("in/x.tmx", map), call, name))
}

/// A PNG with other pixels and the same text, as an image editor saves it.
fn painted_over(file: &[u8]) -> Vec<u8> {
    let reader = ::png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let text = &reader.info().uncompressed_latin1_text[0];
    let mut painted = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut painted, 1, 1);
    encoder.add_text_chunk(text.keyword.clone(), text.text.clone()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[7]).unwrap();
    painted
}

#[test]
fn a_command_replaces_its_own_file_until_that_is_changed() {
    for (folder, call, name) in writers() {
        folder.succeed(&format!("{call} rgb565"));
        let first = folder.read(name);
        folder.succeed(&format!("{call} gray4"));
        let second = folder.read(name);
        assert_ne!(first, second);

        let changed = match name.ends_with(".png") {
            true => painted_over(&second),
            false => [&second, b"<p>My notes</p>".as_slice()].concat(),
        };
        let folder = folder.file(name, changed);
        let words = format!("{name}` exists, and has been changed");
        assert_refused(&folder, &format!("{call} rgb565"), &words);
        folder.succeed(&format!("{call} rgb565 --force"));
        assert_eq!(folder.read(name), first);
    }
}

#[test]
fn a_command_replaces_the_users_file_only_when_forced_or_in_out_dir() {
    for (folder, call, name) in writers() {
        let own = if name.ends_with(".png") { png((3, 3), gradient) } else { b"<p>Hi".to_vec() };
        let call = format!("{call} rgb565");
        let folder = folder.file(name, &own);
        assert_refused(&folder, &call, "did not write it");
        folder.succeed(&format!("{call} --force"));
        let written = folder.read(name);
        assert_ne!(written, own);

        let folder = folder.file(name, &own);
        let mut command = folder.command();
        command.env("OUT_DIR", folder.path("")).args(call.split(' ')).output().unwrap();
        assert_eq!(folder.read(name), written);
    }
}

#[test]
fn one_commands_file_is_not_anothers() {
    let [(folder, extract, _), (_, render, _), ..] = writers();
    folder.succeed(&format!("{extract} rgb565"));
    assert_refused(&folder, &format!("{render} rgb565"), "`sheet render` did not write it");
    let onto_input = "render in/x.tmx --out in/page.png --force";
    assert_refused(&folder, onto_input, "one of the inputs");
}

#[test]
fn a_page_is_still_ours_with_other_line_endings() {
    let folder = two_sprites();
    folder.succeed("preview in/x.xml");
    let page = String::from_utf8(folder.read("x.preview.html")).unwrap().replace('\n', "\r\n");
    folder.file("x.preview.html", page).succeed("preview in/x.xml --pixels gray4");
}

#[test]
fn init_replaces_a_recipe_only_when_forced() {
    let folder = art().file("a.toml", "# Mine");
    assert_refused(&folder, "init small/dot.png --out a.toml", "--force");
    folder.succeed("init small/dot.png --out a.toml --force");
    folder.succeed("check a.toml");
}

#[test]
fn slice_adds_its_table_to_other_toml_only_when_forced() {
    let folder = art().file("a.toml", "[Sound]\nstep = 1\n");
    let call = "slice small/dot.png --cell 1 --out a.toml";
    assert_refused(&folder, call, "has no FrameTable");
    folder.succeed(&format!("{call} --force"));
    folder.succeed(&format!("{call} --count 3"));
    let text = String::from_utf8(folder.read("a.toml")).unwrap();
    assert!(text.starts_with("[Sound]\nstep = 1\n\n[FrameTable]\n"), "{text}");
    assert!(text.contains("\ncount = 3\n"), "{text}");
}

#[test]
fn a_refused_extract_makes_no_folder() {
    let sprites = ["name='ui/a' x='0' y='0' w='1' h='1'", "name='b' x='0' y='0' w='2' h='2'"];
    let folder = two_sprites().file("in/x.xml", xml(&sprites)).image("b.png", (3, 3), gradient);
    assert_refused(&folder, "extract in/x.xml --out .", "b.png` exists");
}

#[cfg(unix)]
#[test]
fn an_interrupted_command_writes_all_its_files_or_none() {
    let folder = Folder::new().image("a.png", (100, 50), gradient).file("out/keep", "");
    let mut command = folder.command();
    command.args("extract a.png --cell 1 --out out".split(' ')).stderr(std::process::Stdio::null());
    let mut child = command.spawn().unwrap();
    let names = || Vec::from_iter(folder.path("out").read_dir().unwrap().flatten());
    while names().len() == 1 {
        assert!(child.try_wait().unwrap().is_none_or(|status| status.success()));
    }
    let interrupt = format!("kill -INT {}", child.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).output().unwrap();
    child.wait().unwrap();
    let left = names();
    assert!(left.iter().all(|entry| !entry.file_name().to_string_lossy().ends_with(".tmp")));
    assert!([1, 5001].contains(&left.len()), "{}", left.len());
}

#[cfg(unix)]
#[test]
fn extract_changes_nothing_when_a_write_fails() {
    let folder = two_sprites().image("a.png", (3, 3), gradient).image("b.png", (3, 3), gradient);
    // A limit on a file's size fails a write half way, as a full disk does.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" extract in/x.xml --out . --force"#;
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", script, env!("CARGO_BIN_EXE_sheet")]).current_dir(&folder.0).output();
    assert_eq!(output.unwrap().status.code(), Some(1));
    assert_eq!(folder.names(), ["a.png", "b.png", "in"]);
    assert_eq!(
        [folder.read("a.png"), folder.read("b.png")],
        [(); 2].map(|()| png((3, 3), gradient))
    );
}
