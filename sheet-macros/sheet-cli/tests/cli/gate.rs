//! `sheet check DIR` passes over what is not ours, and over nothing that is.

use crate::{Folder, gradient, xml};

const GEM: &str = "name='gem' x='0' y='0' w='1' h='1'";

/// Files of other tools, which share an extension or a look with an atlas.
const BYSTANDERS: [(&str, &[u8]); 12] = [
    ("a.json", b"{\ncom.example.Color: {\n  ink: { r: 0, g: 0, b: 0, a: 1 }\n}\n}\n"),
    ("a.json", b"{\"com.example.Font\": {\"small\": {\"file\": small.fnt}}}"),
    ("a.json", b"{\"frames\": [{\"at\": 1}, {\"at\": 2}]}"),
    ("a.atlas", b"images {\n  image: \"/art/a.png\"\n}\nmargin: 0\nextrude_borders: 2\n"),
    (
        "a.tsx",
        b"import React from 'react';\nconst { x, y, width, height } = props;\nf(0, 1, 2, 3, 4);\n",
    ),
    ("a.tsx", b"interface Box {\n  bounds: Rect;\n}\nconst a = <SubTexture x={1} />;\n"),
    ("a.xml", b"<font><char id='34' letter=\"\"\"/></font>"),
    ("a.txt", b"Notes\nEach sprite has an x, y, width, height, and a name.\nAsk Sam for more.\n"),
    ("a.txt", b"Drawn in 2019 2020 2021\nFree to use\nNo warranty\nEnjoy\n"),
    ("a.obj", b"v 0.0 1.0 2.0\nv 1.0 1.0 2.0\nv 2.0 1.0 2.0\n"),
    ("a.yaml", b"# A collider\nshape:\n  bounds: auto\n"),
    ("b.pack", b"PACK\0\0\0\x02\0\0\0\x01\x95\x0A\x78\x9C"),
];

#[test]
fn a_bystander_is_passed_over_in_a_folder_and_gets_one_message_alone() {
    for (name, contents) in BYSTANDERS {
        let folder = Folder::new().file(name, contents).image("a.png", (1, 1), gradient);
        let run = folder.run("check .");
        assert!(run.status == 0 && run.stderr.contains("nothing was checked"), "{}", run.stderr);

        let stderr = folder.run(&format!("check {name}")).stderr;
        assert!(stderr.contains(": 1 error,") && !stderr.contains("cell"), "{stderr}");
        assert!(!stderr.contains("x,y,w,h"), "{stderr}");
    }
}

#[test]
fn a_damaged_atlas_still_fails() {
    let damaged: [(&str, &[u8]); 14] = [
        ("a.json", b"{\"fra"),
        ("a.json", b"{\"meta\": {\"app\": \"x\"}, "),
        ("a.json", b"\"frames\": {\"a\": {\"frame\": {}}}}"),
        ("a.json", b"\x93\xFF\x07\xC3\xA9"),
        ("a.xml", b"<?xml version='1.0'?>\n<Textu"),
        ("a.plist", b"<plist><dict>"),
        ("a.plist", b"bplist00\xD2\x01\x02Vframes"),
        ("a.txt", b"0,0,1"),
        ("a.csv", b"name,x,y,w,h\n"),
        ("b.atlas", b"b.png\n"),
        ("b.atlas", b"caf\xC3\xA9.png\ncaf\xE9\nbounds: 0,0,1,1\n"),
        ("b.tsx", b"<?xml version='1.0'?>\n<tiles"),
        ("b.tsx", b"tileset name='b'>\n</tileset>"),
        ("b.tsx", b"version https://git-lfs.github.com/spec/v1\n"),
    ];
    for (name, contents) in damaged {
        let folder = Folder::new().file(name, contents).image("a.png", (1, 1), gradient);
        assert_eq!(folder.run("check .").status, 1, "{}", String::from_utf8_lossy(contents));
    }
}

#[test]
fn exclude_matches_names_folders_and_paths() {
    let folder =
        Folder::new().file("art/ui/old/bad.xml", "<TextureAtlas>").file("art/good.txt", "0,0,1,1");
    for glob in [
        "bad.xml",
        "*.xml",
        "old",
        "old/",
        "ui/old",
        "./art/ui",
        "ui/**",
        "**/bad.*",
        "art/*/old/*",
    ] {
        for paths in ["art", ".", "art/good.txt art/ui/old/bad.xml"] {
            let stderr = folder.run(&format!("check {paths} --exclude {glob}")).stderr;
            assert_eq!(stderr, "checked 1 atlas: 0 errors, 0 warnings\n", "{glob} in {paths}");
        }
    }
    let absolute = folder.path("art/ui").canonicalize().unwrap();
    folder.succeed(&format!("check art --exclude {}", absolute.display()));
    for glob in ["bad", "ui/*.xml", "ld"] {
        assert_eq!(folder.run(&format!("check art --exclude {glob}")).status, 1, "{glob}");
    }
}

#[cfg(unix)]
#[test]
fn folders_that_link_to_each_other_are_checked_once_each() {
    let mut folder = Folder::new();
    for index in 0..14 {
        folder = folder.file(&format!("{index}/a.txt"), "0,0,1,1");
        for other in 0..14 {
            std::os::unix::fs::symlink(
                format!("../{other}"),
                folder.path(&format!("{index}/to{other}")),
            )
            .unwrap();
        }
    }
    assert!(folder.run("check .").stderr.contains("checked 14 atlases"));
    assert!(folder.run("check 0").stderr.contains("checked 14 atlases"));
}

#[cfg(unix)]
#[test]
fn pack_names_a_linked_folders_images_by_each_path() {
    let folder = Folder::new().image("in/hero/run.png", (1, 1), gradient);
    std::os::unix::fs::symlink("hero", folder.path("in/twin")).unwrap();
    std::os::unix::fs::symlink("..", folder.path("in/hero/up")).unwrap();
    assert!(folder.run("pack in --out a.xml").stderr.contains("packed 2 sprites"));
    assert!(folder.succeed("dump a.xml").contains("twin/run"));
}

#[test]
fn all_names_every_lint_and_yields_to_a_named_one() {
    let sprites = [GEM, "name='orb' x='0' y='0' w='2' h='1'", "name='far' x='1' y='1' w='2' h='1'"];
    let folder = Folder::new()
        .file("a.xml", xml(&sprites))
        .image("page.png", (2, 2), |_, y| [9, 9, 9, 255 * y as u8]);
    for (flags, tally) in [
        ("", "1 error, 0 warnings"),
        ("--warn all", "1 error, 3 warnings"),
        ("--deny all", "4 errors, 0 warnings"),
        ("--allow all", "0 errors, 0 warnings"),
        ("--allow empty_sprite --deny all --warn out_of_bounds", "1 error, 1 warning"),
        ("--deny overlap --allow all", "1 error, 0 warnings"),
    ] {
        let stderr = folder.run(&format!("check a.xml {flags}")).stderr;
        assert!(stderr.ends_with(&format!("{tally}\n")), "{flags}: {stderr}");
    }
}

#[test]
fn all_does_not_refuse_an_image_that_is_not_decoded() {
    let header = b"qoif\0\0\0\x02\0\0\0\x02\x04\0\0\0\0\0\0\0\0\x01";
    let folder = Folder::new().file("a.xml", xml(&[GEM])).file("page.png", header);
    folder.succeed("check a.xml --deny all");
    assert_eq!(folder.run("check a.xml --deny bleed").status, 1);
}

#[test]
fn a_folder_has_its_maps_and_fonts_checked_and_an_oblique_map_noted() {
    let map = |orientation: &str| {
        format!(
            "<map orientation='{orientation}' width='1' height='1' tilewidth='8' tileheight='8'/>"
        )
    };
    let font = "common lineHeight=4 base=3\npage id=0 file=page.png\n\
        char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=3\n";
    let folder = Folder::new()
        .image("art/page.png", (4, 4), crate::gradient)
        .file("art/level.tmx", map("orthogonal"))
        .file("art/slope.tmx", map("oblique"))
        .file("art/lost.tmj", "")
        .file("art/small.txt", font)
        .file("art/title.ttf", b"\0\x01\0\0")
        .file("art/chapters.xml", "<map><topicref href='a.dita'/></map>");
    assert_snapshot!(folder.transcript("check art") + &folder.transcript("check art --as font"));
}
