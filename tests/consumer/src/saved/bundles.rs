//! Bundles as `sheet bundle` wrote them. A chip that has one must go on working.

use sheet_runtime::external::{External, Module, Picture};
use sheet_runtime::format::Rgb565;
use sheet_runtime::{include_font, include_sheet, Canvas};

include_sheet!(mod linked, "assets/saved/packed.xml", pixels = rgb565);
include_sheet!("assets/saved/tight.sheet.toml");
include!(concat!(env!("OUT_DIR"), "/quick.rs"));

fn picture(draw: impl FnOnce(&mut Canvas<'_, Rgb565>)) -> [u16; 32 * 32] {
    let mut buffer = [0x1234; 32 * 32];
    draw(&mut Canvas::new(&mut buffer, 32));
    assert_ne!(buffer, [0x1234; 32 * 32]);
    buffer
}

fn assert_opens<M: Module<Format: sheet_runtime::format::Format<Color = Rgb565>>>(
    bundle: &[u8],
    pictures: impl Iterator<Item = Picture<M>>,
) {
    let mut buffer = [0; 512];
    let mut art = External::<M, _>::open(bundle, &mut buffer).unwrap();
    art.verify().unwrap();
    for (stored, sprite) in pictures.zip(linked::Sprite::ALL) {
        let read = picture(|canvas| art.draw(canvas, stored, 0, 0).unwrap());
        assert_eq!(read, picture(|canvas| canvas.draw(sprite, 0, 0)));
    }
}

#[test]
fn the_sheets_of_version_1_open() {
    let quick = quick::Sprite::ALL.iter().map(|sprite| sprite.picture());
    assert_opens(include_bytes!("../../assets/saved/quick-1.bin"), quick);
    let tight = tight::Sprite::ALL.iter().map(|sprite| sprite.picture());
    assert_opens(include_bytes!("../../assets/saved/tight-1.bin"), tight);
}

#[test]
fn a_font_of_version_1_opens() {
    include_font!(mod linked, "assets/saved/letters.font.toml", pixels = alpha4);
    include_font!("assets/saved/letters.font.toml", pixels = alpha4, encoding = smallest, external);
    let mut buffer = [0; 512];
    let bundle: &[u8] = include_bytes!("../../assets/saved/letters-1.bin");
    let mut art = letters::External::open(bundle, &mut buffer).unwrap();
    let read = picture(|canvas| art.draw_text(canvas, &letters::FONT, "AB", 1, 2, 0xFFE0).unwrap());
    assert_eq!(read, picture(|canvas| canvas.draw_text(&linked::FONT, "AB", 1, 2, 0xFFE0)));
}

/// When an encoder changes, have the command write a new file, and compare with that.
#[test]
fn a_builder_writes_the_commands_bytes() {
    let built = include_bytes!(concat!(env!("OUT_DIR"), "/quick.bin"));
    assert_eq!(built, include_bytes!("../../assets/saved/quick-1.bin"));
    assert_eq!(built.len(), quick::BUNDLE_LEN as usize);
}
