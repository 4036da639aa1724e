//! `sheet extract` writes every sprite, and nothing outside its folder.

use std::path::Path;

use walkdir::WalkDir;

use crate::{Folder, gradient, png, xml};

/// The paths of the files below a folder, sorted.
fn files_in(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.unwrap();
        if !entry.file_type().is_dir() {
            let path = entry.path().strip_prefix(folder).unwrap();
            files.push(path.to_str().unwrap().replace('\\', "/"));
        }
    }
    files
}

pub fn with_names(names: &[&str]) -> Folder {
    let sprites: Vec<_> =
        names.iter().map(|name| format!("name='{name}' x='0' y='0' w='1' h='1'")).collect();
    Folder::new().file("a.xml", xml(&sprites.iter().map(String::as_str).collect::<Vec<_>>())).image(
        "page.png",
        (2, 2),
        gradient,
    )
}

#[test]
fn a_sprite_is_upright_and_untrimmed() {
    let sprite = "name='s' x='0' y='0' w='2' h='1' rotated='true' frameX='-1' frameY='0' frameWidth='2' frameHeight='2'";
    let folder = with_names(&[]).file("a.xml", xml(&[sprite]));
    folder.succeed("extract a.xml --out out --by-ident");
    let file = std::io::Cursor::new(folder.read("out/S.png"));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = [0; 16];
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!(reader.info().size(), (2, 2));
    assert_eq!(pixels.as_chunks().0, [[0; 4], gradient(1, 0), [0; 4], gradient(0, 0)]);
}

#[test]
fn a_name_that_is_no_safe_path_gives_way_to_its_variant() {
    let folder =
        with_names(&["ui/ok", "../up", "/root", "C:\\drive", "Gem", "gem", "nul", "ui/ok.png/x"]);
    folder.succeed("extract a.xml --out out");
    let files = ["CDrive", "Gem", "Gem_2", "Nul-2", "Root", "UiOkPngX", "Up", "ui/ok"]
        .map(|stem| format!("out/{stem}.png"));
    assert_eq!(
        files_in(folder.0.path()),
        [&["a.xml".into()], &files[..], &["page.png".into()]].concat()
    );
}

#[test]
fn a_long_windows_path_keeps_the_part_that_differs() {
    let short = "C:\\Users\\artist\\Documents\\Projects\\Game\\Assets\\Characters\\";
    let long = format!("C:\\{}", "folder\\".repeat(60));
    let names = [format!("{short}run"), format!("{long}run"), format!("{long}walk")];
    let folder = with_names(&names.each_ref().map(String::as_str));
    folder.succeed("extract a.xml --out out");
    let files = files_in(&folder.path("out"));
    assert_eq!(files[0], "CUsersArtistDocumentsProjectsGameAssetsCharactersRun.png");
    assert!(
        files[1].ends_with("FolderRun.png") && files[2].ends_with("FolderWalk.png"),
        "{files:?}"
    );
}

#[test]
fn the_page_is_never_overwritten() {
    let folder = with_names(&["page"]);
    assert_eq!(folder.run("extract a.xml --out .").status, 1);
    assert_eq!(std::fs::read(folder.path("page.png")).unwrap(), png((2, 2), gradient));
}

#[cfg(unix)]
#[test]
fn a_link_in_the_folder_is_not_followed() {
    let folder = with_names(&["ui/ok"]).file("out/keep", "").file("outside/keep", "");
    std::os::unix::fs::symlink(folder.path("outside"), folder.path("out/ui")).unwrap();
    assert_eq!(folder.run("extract a.xml --out out").status, 1);
    assert_eq!(files_in(&folder.path("outside")), ["keep"]);
}
