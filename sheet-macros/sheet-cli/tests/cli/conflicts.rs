//! A merge conflict is named as one, in any format.

use crate::Folder;

#[test]
fn a_conflict_is_one_error_at_its_first_marker_and_fails_a_folder() {
    for (name, before, ours, after) in [
        (
            "a.xml",
            "<TextureAtlas>\n",
            "<SubTexture name='a' x='0' y='0' w='1' h='1'/>",
            "</TextureAtlas>",
        ),
        ("a.json", "{\"frames\": {\n", r#""a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}"#, "}}"),
        ("a.atlas", "a.png\n", "a\nbounds: 0,0,1,1", ""),
        ("a.toml", "[FrameTable]\n", "x = 0", ""),
        ("a.rects", "Title\n", "0,0,1,1", ""),
        ("a_names.txt", "axe\n", "key", ""),
    ] {
        let text = format!("{before}<<<<<<< HEAD\n{ours}\n=======\n{ours}\n>>>>>>> art\n{after}");
        let folder = Folder::new().file(name, text.replace('\n', "\r\n"));
        for path in [name, "."] {
            let cell = if name.contains("names") { "--cell 8" } else { "" };
            let stderr = folder.run(&format!("check {path} {cell}")).stderr;
            assert!(
                stderr.starts_with("error: this file has a merge conflict"),
                "{name}: {stderr}"
            );
            assert!(
                stderr.contains(&format!("{name}:2:1")) && stderr.contains("1 error"),
                "{stderr}"
            );
        }
    }
}

#[test]
fn a_marker_that_was_left_behind_is_found_but_an_underline_is_none() {
    let folder = Folder::new()
        .file("a_names.txt", "axe\n>>>>>>> art\n")
        .file("b.txt", "Sprites\n=======\n>>>>>>> Hero <<<<<<<\n0,0,1,1\n");
    assert!(folder.run("check a_names.txt --cell 8").stderr.contains("merge conflict"));
    folder.succeed("check b.txt");
}
