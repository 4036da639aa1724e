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
    let run = folder.run("pack big --out a.json");
    assert!(run.status == 0 && run.stderr.contains("`a.xml` shares `a.png`"), "{}", run.stderr);

    for atlas in ["a.json", "a.xml"] {
        std::fs::remove_file(folder.path(atlas)).unwrap();
    }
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

#[test]
fn extract_replaces_only_pngs() {
    let folder = two_sprites().image("a.png", (3, 3), gradient).file("b.png", "notes");
    assert_refused(&folder, "extract in/x.xml --out .", "is no PNG");
    let folder = folder.image("b.png", (3, 3), gradient);
    folder.succeed("extract in/x.xml --out .");
    assert_eq!(folder.read("a.png"), png((1, 1), |_, _| [0, 0, 0, 255]));
}

#[cfg(unix)]
#[test]
fn extract_changes_nothing_when_a_write_fails() {
    let folder = two_sprites().image("a.png", (3, 3), gradient).image("b.png", (3, 3), gradient);
    // A limit on a file's size fails a write half way, as a full disk does.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" extract in/x.xml --out ."#;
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
