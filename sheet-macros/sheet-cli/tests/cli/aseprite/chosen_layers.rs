//! The `layers` option.

use super::MULTIPLY;
use super::writer::{COMPOSITED_GROUPS, GROUP, Header, LAYER, Layer, REFERENCE, RGBA, cel};
use crate::aseprite_json::Export;
use crate::inspect::{BLUE, CLEAR, GREEN, RED, Rgba, WHITE, sprite_pixels};
use crate::{Folder, xml};

const HIDDEN: Layer = Layer { flags: 0, ..LAYER };

/// Each layer has a pixel of its own.
pub fn knight() -> Vec<u8> {
    Header { size: [4, 1], ..RGBA }.file(&[vec![
        LAYER.named("Body"),
        Layer { flags: 0, ..GROUP }.named("Head"),
        LAYER.at(1).named("Hat"),
        HIDDEN.at(1).named("Hat plume"),
        HIDDEN.named("Hat"),
        REFERENCE.named("Sketch"),
        cel(0, 0).pixel(&RED),
        cel(2, 1).pixel(&GREEN),
        cel(3, 2).pixel(&BLUE),
        cel(4, 3).pixel(&WHITE),
        cel(5, 0).pixel(&BLUE),
    ]])
}

#[track_caller]
fn drawn(file: &[u8], flags: &str) -> Vec<Rgba> {
    sprite_pixels(&Folder::new().file("a.ase", file), &format!("a.ase {flags}")).concat()
}

#[test]
fn names_patterns_groups_and_paths_choose_layers_on_the_whole_canvas() {
    for (flags, pixels) in [
        ("--layers Body", [RED, CLEAR, CLEAR, CLEAR]),
        ("--layers Hat", [CLEAR, GREEN, CLEAR, WHITE]),
        ("--layers Hat*", [CLEAR, GREEN, BLUE, WHITE]),
        ("--layers Head", [CLEAR, GREEN, CLEAR, CLEAR]),
        ("--layers Head/Hat --layers Body", [RED, GREEN, CLEAR, CLEAR]),
        ("--layers Head/*", [CLEAR, GREEN, BLUE, CLEAR]),
        ("--layers /Hat", [CLEAR, CLEAR, CLEAR, WHITE]),
        ("--layers *", [RED, GREEN, BLUE, WHITE]),
        ("--layers Head --cell 1", [CLEAR, GREEN, CLEAR, CLEAR]),
    ] {
        assert_eq!(drawn(&knight(), flags), pixels, "{flags}");
    }
}

#[test]
fn blend_modes_and_the_opacity_of_groups_still_apply() {
    let file = COMPOSITED_GROUPS.file(&[vec![
        Layer { flags: 0, opacity: 128, ..GROUP }.named("Ghost"),
        LAYER.at(1).named("Body"),
        Layer { blend_mode: MULTIPLY, ..HIDDEN }.at(1).named("Shade"),
        cel(1, 0).pixel(&RED),
        cel(2, 0).pixel(&[128, 128, 128, 255]),
    ]]);
    assert_eq!(drawn(&file, "--layers Body --layers Shade"), [[128, 0, 0, 128], CLEAR]);
}

#[test]
fn two_sources_over_one_file_have_layers_of_their_own() {
    let recipe = |hat: &str| {
        format!(
            "[sheet]\n[sources]\nbody = {{ path = 'a.ase', layers = ['Body'] }}\n\
             hat = {{ path = 'a.ase', layers = ['{hat}'], names = 'tags' }}"
        )
    };
    let folder = Folder::new()
        .file("a.ase", knight())
        .file("good.sheet.toml", recipe("Head"))
        .file("typo.sheet.toml", recipe("Haed"));
    let pixels = sprite_pixels(&folder, "good.sheet.toml");
    assert_eq!(pixels, [[RED, CLEAR, CLEAR, CLEAR], [CLEAR, GREEN, CLEAR, CLEAR]]);
    let messages = folder.run("check typo.sheet.toml").stderr;
    assert!(messages.contains("did you mean `Head`?"), "{messages}");
}

#[test]
fn mistakes_are_explained() {
    let folder = Export::new("a 0", &[])
        .folder()
        .file("a.ase", knight())
        .file("b.xml", xml(&["name='gem' x='0' y='0' w='1' h='1'"]));
    folder.succeed("check . --layers Cape");
    let messages = [
        "check a.ase --layers Bdoy --layers Cape --layers Sketch",
        "check hash.json --layers Body",
        "check b.xml --layers Body",
    ];
    insta::assert_snapshot!(messages.map(|command| folder.transcript(command)).join("\n"));
}
