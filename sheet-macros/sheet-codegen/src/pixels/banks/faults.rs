//! The errors of sprites that the banks can't hold.

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::options::Opt;
use sheet_model::wording::{Quoted, count, list, thousands};

pub(super) fn too_many_for_a_bank(sprite: &Sprite, colors: usize, caller: Caller) -> Diagnostic {
    let way_out = if colors < 256 {
        format!("use {}, whose tiles share 255 colours, or ", Opt::Pixels.spell(caller, "indexed8"))
    } else {
        String::new()
    };
    let fewer = Opt::Colors.spell(caller, "15");
    let message = format!("has {}, but a bank holds 15 and transparent", count(colors, "colour"));
    sprite
        .diagnostic(message)
        .at(sprite.origin.name)
        .help(format!("{way_out}reduce the colours, as {fewer} does"))
        .blame(Opt::Pixels)
}

/// `left_over` are the sprites that no bank had room for, of which there is at least one.
pub(super) fn too_many_banks(left_over: &[&Sprite], colors: usize, caller: Caller) -> Diagnostic {
    let first = left_over[0];
    let mut names = Vec::new();
    for sprite in left_over.iter().take(6) {
        names.push(Quoted(&sprite.name).to_string());
    }
    if left_over.len() > names.len() {
        names.push(format!("{} more", thousands(left_over.len() - names.len())));
    }
    let way_out = if colors < 256 {
        format!("use {}", Opt::Pixels.spell(caller, "indexed8"))
    } else {
        "let the sprites share more colours".to_owned()
    };
    Diagnostic::new("the sprites need more than 16 banks of 15 colours")
        .at(first.origin.name)
        .label("no bank has room for this one's colours")
        .note(format!("there are {} in all; left over: {}", count(colors, "colour"), list(names)))
        .help(format!("{way_out}, or make a module for each scene with `only`"))
        .blame(Opt::Encoding)
}

/// For `indexed8`, whose one bank is the whole palette. `sprite` is one that found no room.
pub(super) fn too_many_for_the_palette(
    sprite: &Sprite,
    colors: usize,
    caller: Caller,
) -> Diagnostic {
    let fewer = Opt::Colors.spell(caller, "255");
    let colors = count(colors, "colour");
    Diagnostic::new(format!("the sprites have {colors}, but tiles hold 255 and transparent"))
        .at(sprite.origin.name)
        .label("there is no room for this one's colours")
        .help(format!("reduce them with {fewer}, or keep fewer sprites with `only`"))
        .blame(Opt::Pixels)
}

/// For a fixed palette. If that is one bank, only its index 0 can be at fault.
pub(super) fn in_no_bank(sprite: &Sprite, has_banks: bool, caller: Caller) -> Diagnostic {
    let diagnostic = if has_banks {
        let indexed8 = Opt::Pixels.spell(caller, "indexed8");
        sprite
            .diagnostic("has colours that no one bank of the palette holds")
            .note("a bank is 16 entries in a row, of which the first is transparent")
            .help(format!("put all of this sprite's colours in one bank, or use {indexed8}"))
    } else {
        sprite
            .diagnostic("is drawn with the palette's first entry, which is transparent in tiles")
            .help("put \"transparent\", or a colour that is not in the art, first in the palette")
    };
    diagnostic.at(sprite.origin.name).blame(Opt::Colors)
}
