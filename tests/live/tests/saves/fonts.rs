use std::fmt::Write;
use std::io::Cursor;

use live_tests::art::fonts::{ACUTE, BMFONT, paint_small};
use live_tests::{Case, assert_quiet, next_save};
use sheet_build::__private::{Subject, render};
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};
use sheet_runtime::encoding::{Alpha, Encoding};
use sheet_runtime::font::{DrawsOn, GlyphImages, LentFont, Pictures, TextOptions};
use sheet_runtime::format::Rgb565;
use sheet_runtime::{Canvas, Flip, Rect, include_font};

/// The font has no `z`, and at first no `é`.
const TEXT: &str = "AB BA\nzéAAB";
const PLAIN: TextOptions = TextOptions::new();
/// The art has neither colour.
const GROUND: u16 = 0x1234;
const INK: u16 = 0x4321;

#[derive(Clone, Debug, PartialEq)]
struct Shown {
    width: u32,
    pixels: Vec<u16>,
}

impl Shown {
    fn of_rgba(width: u32, rgba: &[u8]) -> Self {
        let pixel = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
            0 => GROUND,
            _ => Rgb565::rgb(red, green, blue),
        };
        Self { width, pixels: rgba.as_chunks().0.iter().map(pixel).collect() }
    }

    /// What `sheet render` draws.
    fn rendered(options: &Options) -> Self {
        let subject = Subject { text: Some(TEXT), ..Subject::default() };
        let picture = render(options, subject).picture.unwrap();
        Self::of_rgba(picture.width, &picture.rgba)
    }

    /// As a font of alphas has it.
    fn inked(&self) -> Self {
        let pixels = self.pixels.iter().map(|&pixel| if pixel == GROUND { GROUND } else { INK });
        Self { width: self.width, pixels: pixels.collect() }
    }

    /// `draw` is given where the text starts, on a canvas that just holds its lines and its glyphs.
    fn around<P: Pictures>(
        font: &LentFont<'_, P>,
        draw: impl FnOnce(&mut Canvas<'_, Rgb565>, i32, i32),
    ) -> Self {
        let (width, height) = font.measure(TEXT);
        let area = font.bounds(TEXT, 0, 0, PLAIN).union(Rect::new(0, 0, width, height));
        let mut pixels = vec![GROUND; (area.w * area.h) as usize];
        draw(&mut Canvas::new(&mut pixels, area.w), -area.x, -area.y);
        Self { width: area.w, pixels }
    }

    /// What each of a canvas's calls draws.
    #[track_caller]
    fn drawn<F: DrawsOn<Rgb565>, E: Encoding, A: Alpha>(
        font: &LentFont<'_, GlyphImages<F, E, A>>,
    ) -> Self {
        let shown = Self::around(font, |canvas, x, y| canvas.draw_text(font, TEXT, x, y, INK));
        let others = [
            Self::around(font, |canvas, x, y| canvas.draw_text_with(font, TEXT, x, y, INK, PLAIN)),
            Self::around(font, |canvas, x, y| {
                canvas.draw_fmt(font, format_args!("{TEXT}"), x, y, INK, PLAIN);
            }),
            Self::around(font, |canvas, x, y| {
                canvas.text_writer(font, x, y, INK).write_str(TEXT).unwrap();
            }),
        ];
        assert!(others.iter().all(|other| *other == shown));
        shown
    }

    /// What an engine draws, with the file `page` as its texture.
    fn copied(font: &LentFont<'_>, page: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(page)).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let page = Self::of_rgba(reader.next_frame(&mut rgba).unwrap().width, &rgba);
        Self::around(font, |canvas, x, y| {
            for glyph in font.glyphs(TEXT, x, y, PLAIN) {
                let (x, y) = glyph.position();
                let (source, dest) = (glyph.frame().rect(), glyph.frame().dest(x, y, Flip::None));
                for at in 0..(source.w * source.h) as i32 {
                    let (right, down) = (at % source.w as i32, at / source.w as i32);
                    let from = (source.y + down) * page.width as i32 + source.x + right;
                    let pixel = page.pixels[from as usize];
                    if pixel != GROUND {
                        canvas.fill_rect(Rect::new(dest.x + right, dest.y + down, 1, 1), pixel);
                    }
                }
            }
        })
    }
}

fn options(case: &Case, file: &str) -> Options {
    let mut options = Options::of(vec![Input { group: None, path: case.0.join(file) }]);
    options.read.kind = Kind::Font;
    options
}

#[test]
fn each_edit_of_a_bmfont_shows_as_it_is_rendered_however_it_is_stored() {
    include_font!(mod alphas, "$OUT_DIR/bmfont/small.fnt", pixels = alpha4, live);
    include_font!(mod colors, "$OUT_DIR/bmfont/small.fnt", pixels = rgb565, embed, live);
    include_font!(mod indexed, "$OUT_DIR/bmfont/small.fnt", pixels = indexed4, palette = rgb565, encoding = smallest, live);
    include_font!(mod embedded, "$OUT_DIR/bmfont/small.fnt", embed, live);
    include_font!(mod described, "$OUT_DIR/bmfont/small.fnt", live);
    let case = Case::open("bmfont");
    let (mut alphas, mut colors) = (alphas::Live::new(), colors::Live::new());
    let (mut indexed, mut embedded) = (indexed::Live::new(), embedded::Live::new());
    let mut described = described::Live::new();
    let built = Shown::rendered(&options(&case, "small.fnt"));

    let replace = |old: &str, new: &str| case.replace("small.fnt", old, new);
    let edits: [&dyn Fn(); 7] = [
        &|| paint_small(&case, 2),
        &|| replace("xoffset=1 yoffset=0 xadvance=6", "xoffset=-2 yoffset=3 xadvance=8"),
        &|| replace("lineHeight=8 base=6", "lineHeight=11 base=9"),
        &|| replace("amount=-1", "amount=2\nkerning first=65 second=65 amount=-1"),
        &|| replace("char id=63", &format!("{ACUTE}char id=63")),
        &|| replace("id=65 x=0", "id=65 x=12"),
        // The tables then need numbers of two bytes, and wide records.
        &|| replace("xoffset=0 yoffset=1 xadvance=5", "xoffset=130 yoffset=1 xadvance=200"),
    ];
    let mut before = built.clone();
    for edit in edits {
        edit();
        let rendered = Shown::rendered(&options(&case, "small.fnt"));
        assert_ne!(rendered, before);

        next_save(|| alphas.poll()).unwrap();
        assert_eq!(Shown::drawn(alphas.font()), rendered.inked());
        next_save(|| colors.poll()).unwrap();
        assert_eq!(Shown::drawn(colors.font()), rendered);
        assert_eq!(Shown::copied(colors.texture_font(), colors.pages()[0].bytes()), rendered);
        next_save(|| indexed.poll()).unwrap();
        assert_eq!(Shown::drawn(indexed.font()), rendered);
        next_save(|| embedded.poll()).unwrap();
        assert_eq!(Shown::copied(embedded.font(), embedded.pages()[0].bytes()), rendered);
        next_save(|| described.poll()).unwrap();
        assert_eq!(Shown::copied(described.font(), &case.read("small.png")), rendered);
        before = rendered;
    }
    assert_eq!((alphas.font().baseline(), alphas.font().contains('é')), (9, true));
    assert_eq!(Shown::drawn(&colors::FONT), built);
}

#[test]
fn a_grids_glyphs_take_the_width_that_was_saved() {
    include_font!(mod grid, "$OUT_DIR/grid/small.png", cell = (4, 6), chars = "AB?é", proportional, pixels = rgb565, live);
    let case = Case::open("grid");
    let mut options = options(&case, "small.png");
    options.read.cell = Some((4, 6));
    options.read.chars = Some("AB?é".into());
    options.read.proportional = true;
    let mut art = grid::Live::new();

    paint_small(&case, 1);
    next_save(|| art.poll()).unwrap();
    assert_eq!(Shown::drawn(art.font()), Shown::rendered(&options));
    assert_eq!((grid::FONT.measure("AB"), art.font().measure("AB")), ((10, 6), (8, 6)));
}

#[test]
fn a_broken_save_leaves_the_last_good_font() {
    include_font!("$OUT_DIR/broken_font/small.fnt", pixels = rgb565, live);
    let case = Case::open("broken_font");
    let mut art = small::Live::new();
    paint_small(&case, 2);
    next_save(|| art.poll()).unwrap();
    let good = Shown::rendered(&options(&case, "small.fnt"));

    case.replace("small.fnt", "id=66 x=4", "id=66 x=400");
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(!error.needs_build() && error.to_string().contains("small.fnt:6:"), "{error}");
    assert_quiet(|| art.poll());
    assert_eq!(Shown::drawn(art.font()), good);

    case.save("small.fnt", BMFONT.replace("amount=-1", "amount=3"));
    next_save(|| art.poll()).unwrap();
    assert_eq!(art.font().measure("AB"), (14, 8));
}

#[test]
fn a_save_that_loses_a_character_is_told_and_no_text_is_lost() {
    include_font!("$OUT_DIR/gone_glyph/small.fnt", pixels = rgb565, live);
    let case = Case::open("gone_glyph");
    let mut art = small::Live::new();

    // Half a file is a good font with fewer characters.
    case.save("small.fnt", BMFONT.split_once("char id=66").unwrap().0);
    let error = next_save(|| art.poll()).unwrap_err();
    let message = "small.fnt needs a build: the font no longer has '?' (U+003F), 'B' (U+0042). \
                   Put back any that went by mistake";
    assert_eq!((error.needs_build(), error.to_string().as_str()), (true, message));
    assert_quiet(|| art.poll());
    assert_eq!(Shown::drawn(art.font()), Shown::drawn(&small::FONT));

    // One that the build never had may be on the screen too.
    case.save("small.fnt", BMFONT.to_owned() + ACUTE);
    next_save(|| art.poll()).unwrap();
    case.save("small.fnt", BMFONT);
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(error.to_string().contains("no longer has 'é' (U+00E9)"), "{error}");
    assert!(art.font().contains('é'));
}
