//! An image with a glyph in each cell of a grid.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use sheet_model::atlas::{Atlas, Origin, Page};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::Rect;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::picture::Picture;
use sheet_model::source::{Source, Span};
use sheet_model::wording::{count, thousands};
use sheet_model::{limits, names};

use super::coverage::{Backdrop, Shades};
use super::draft::{Draft, DraftGlyph, Key};
use super::ink::take_color_key;
use super::part::plain_cut;
use super::request::{EVERY_CHARACTER, Request};
use super::unused::refuse_unused;
use crate::atlases::{Grid, formats};
use crate::files::Files;
use crate::image::{Finder, attach_images, decode_pages};

/// Between the ink of one proportional glyph and the next one's.
const GAP: u32 = 1;
/// On an opaque page, less coverage than this may be a JPEG's noise, and makes no glyph wider.
const LEAST_COVERAGE: u8 = 32;

pub fn read(
    source: &Source,
    files: &mut Files,
    options: &ReadOptions,
    request: &mut Request,
    report: &Report,
) -> Result<Draft, Stop> {
    let look = request.look;
    let span = source.start();
    if options.chars.is_some() && options.fallback.is_none() {
        refuse_unused(&[Opt::Ranges], "a grid whose cells `chars` names", span, options, report);
    }
    let Some(grid) = Grid::of_options(options) else {
        let example = Opt::Cell.spell(options.caller, "8");
        let diagnostic = Diagnostic::new("a grid of glyphs needs a `cell` size")
            .help(format!("give the size of one glyph's cell, as in {example}"));
        return Err(report.fatal(diagnostic.at(span)));
    };
    let (page, picture) = open_page(source, files, options, report)?;
    let cells = Cells::of(&grid, picture.size(), span, report)?;

    let named = match &options.chars {
        Some(chars) => cells.named_by(&with_accents_joined(chars), span, report)?,
        None => {
            let ink = Ink::of(&picture, &Backdrop::Within(cells.rects.clone()));
            cells.named_as_ascii(&ink).ok_or_else(|| report.fatal(needs_chars(span, options)))?
        }
    };
    // Bold glyphs may have more ink than ground, but a space has none.
    let backdrop = Backdrop::Within(named.get(&' ').map_or(cells.rects, |space| vec![*space]));
    let ink = Ink::of(&picture, &backdrop);

    grid.lint_uneven(picture.size(), span, report, |(width, height)| {
        let all = ink.picture.visible_bounds(1);
        all.is_some_and(|all| all.right() > width || all.bottom() > height)
    });

    let draws_ground = look.has_background || (ink.is_opaque && !look.stores_only_shape());
    let mut glyphs = if options.proportional {
        proportional_glyphs(&named, &ink, draws_ground, span)
    } else {
        fixed_glyphs(&named, &ink, draws_ground, span)
    };
    if let Some(selection) = request.selection.as_mut().filter(|_| options.chars.is_some()) {
        selection.list_only(named.keys().copied());
    }
    let characters = named.keys().map(|&character| (character, ())).collect();
    let chosen = request.choose(&characters, BTreeMap::new(), &EVERY_CHARACTER);
    glyphs.retain(|key, _| key.character().is_some_and(|one| chosen.contains_key(&one)));
    // Few grids spend a cell on the space, and text needs one.
    let advance = if options.proportional { space_width(&named, &ink) } else { cells.size.0 };
    glyphs.entry(Key::Character(' ')).or_insert(glyph(None, advance, span));

    Ok(Draft {
        line_height: cells.size.1,
        base: baseline(&named, &ink).unwrap_or(cells.size.1) as i32,
        pages: vec![(page, backdrop)],
        glyphs,
        kerning: BTreeMap::new(),
        span,
    })
}

fn open_page(
    source: &Source,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<(Page, Rc<Picture>), Stop> {
    let file_name = source.path.file_name().map(|name| name.to_string_lossy().into_owned());
    let mut page = Page::new(file_name, source.start());
    take_color_key(&mut page, options);
    let mut atlas = Atlas { pages: vec![page], ..Atlas::default() };
    attach_images(&mut atlas, &mut Finder::new(formats::image_stems), files, options, report)?;
    let mut pages = decode_pages(&atlas, files, report)?;
    Ok((atlas.pages.remove(0), pages.pictures.remove(0)))
}

/// The cells of an image, in reading order.
struct Cells {
    size: (u32, u32),
    columns: usize,
    rects: Vec<Rect>,
}

impl Cells {
    fn of(grid: &Grid, image: (u32, u32), span: Span, report: &Report) -> Result<Self, Stop> {
        let refuse = |message: String| {
            let diagnostic = Diagnostic::new(message).at(span).help("check `cell` and `margin`");
            Err(report.fatal(diagnostic.blame(Opt::Cell)))
        };
        let (w, h) = grid.cell;
        let (columns, rows) = grid.cells_in(image);
        if columns == 0 || rows == 0 {
            return refuse(format!(
                "no cell of {w} x {h} fits this image of {} x {}",
                image.0, image.1
            ));
        }
        if w.max(h) > limits::FONT_METRIC {
            return refuse(format!(
                "a glyph's cell is past the limit of {}",
                thousands(limits::FONT_METRIC)
            ));
        }
        if u64::from(columns) * u64::from(rows) > limits::SPRITES as u64 {
            return refuse(format!(
                "this grid has too many cells: the limit is {}",
                thousands(limits::SPRITES)
            ));
        }

        let mut rects = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                let x = grid.margin + column * (w + grid.spacing);
                let y = grid.margin + row * (h + grid.spacing);
                rects.push(Rect { x, y, w, h });
            }
        }
        Ok(Self { size: grid.cell, columns: columns as usize, rects })
    }

    /// Each line of `chars` starts a row. A character that is repeated keeps its first cell, so
    /// that any character can stand for the cells that are of no use.
    fn named_by(&self, chars: &str, span: Span, report: &Report) -> Result<Named, Stop> {
        let mut named = Named::new();
        let mut next = 0_usize;
        for line in chars.lines() {
            next = next.next_multiple_of(self.columns);
            for character in line.chars() {
                if let Some(rect) = self.rects.get(next) {
                    named.entry(character).or_insert(*rect);
                }
                next += 1;
            }
        }
        if next <= self.rects.len() {
            return Ok(named);
        }
        let message = format!(
            "`chars` names {}, but this image has {}, in rows of {}",
            count(next, "cell"),
            thousands(self.rects.len()),
            thousands(self.columns),
        );
        let help = "check `cell`, `margin` and `spacing`, or take characters out of `chars`";
        Err(report.fatal(Diagnostic::new(message).at(span).help(help).blame(Opt::Chars)))
    }

    /// A grid of ASCII starts at the space or at code 0. The space's blank cell tells which.
    fn named_as_ascii(&self, ink: &Ink) -> Option<Named> {
        for space in [0, 32] {
            let Some(cells) = self.rects.get(space..space + 95) else { continue };
            let is_drawn =
                |character: u8| ink.bounds(cells[usize::from(character - b' ')]).is_some();
            if !is_drawn(b' ') && is_drawn(b'!') && is_drawn(b'@') {
                let mut named = Named::new();
                for (character, cell) in (' '..='~').zip(cells) {
                    named.insert(character, *cell);
                }
                return Some(named);
            }
        }
        None
    }
}

/// Each character's cell.
type Named = BTreeMap<char, Rect>;

/// Some editors save `é` as `e` and an accent, which would move every later name by a cell. Other
/// text is left alone, since composing also swaps some signs, such as the ohm's, for letters.
fn with_accents_joined(chars: &str) -> Cow<'_, str> {
    let composed = names::composed(chars);
    if composed.chars().count() < chars.chars().count() { composed } else { chars.into() }
}

fn needs_chars(span: Span, options: &ReadOptions) -> Diagnostic {
    let example = Opt::Chars.spell(options.caller, "\"ABC\"");
    Diagnostic::new("this grid is not laid out as ASCII, so its cells need names")
        .at(span)
        .help(format!("list their characters in order, as in {example}"))
}

/// The image, visible only where it has ink.
struct Ink {
    picture: Picture,
    /// Whether the image itself is.
    is_opaque: bool,
}

impl Ink {
    fn of(page: &Picture, backdrop: &Backdrop) -> Self {
        let mut picture = Picture::new(page.size(), page.rgba.clone());
        let shades = Shades::of(page, backdrop);
        if let Some(shades) = shades {
            picture.recolor(|pixel| [0, 0, 0, u8::from(shades.coverage(pixel) >= LEAST_COVERAGE)]);
        }
        Self { picture, is_opaque: shades.is_some() }
    }

    /// From the cell's corner.
    fn bounds(&self, cell: Rect) -> Option<Rect> {
        self.picture.crop(cell).visible_bounds(1)
    }
}

fn glyph(rect: Option<Rect>, advance: u32, span: Span) -> DraftGlyph {
    DraftGlyph {
        cut: rect.map(|rect| plain_cut(0, rect)),
        offset: (0, 0),
        advance: advance as i32,
        origin: Origin::at(span),
    }
}

fn fixed_glyphs(
    named: &Named,
    ink: &Ink,
    draws_ground: bool,
    span: Span,
) -> BTreeMap<Key, DraftGlyph> {
    let mut glyphs = BTreeMap::new();
    for (&character, &cell) in named {
        let is_drawn = draws_ground || ink.bounds(cell).is_some();
        glyphs.insert(Key::Character(character), glyph(is_drawn.then_some(cell), cell.w, span));
    }
    glyphs
}

fn proportional_glyphs(
    named: &Named,
    ink: &Ink,
    draws_ground: bool,
    span: Span,
) -> BTreeMap<Key, DraftGlyph> {
    let space = space_width(named, ink);
    let mut glyphs = BTreeMap::new();
    for (&character, &cell) in named {
        let (left, width, advance) = match ink.bounds(cell) {
            Some(bounds) => (bounds.x, bounds.w, bounds.w + GAP),
            None => (0, 0, space),
        };
        // A ground that is drawn goes on under the gap, as far as the cell has it.
        let w = if draws_ground { advance.min(cell.w - left) } else { width };
        let rect = (w > 0).then_some(Rect { x: cell.x + left, w, ..cell });
        glyphs.insert(Key::Character(character), glyph(rect, advance, span));
    }
    glyphs
}

/// Half of the widest proportional glyph's advance.
fn space_width(named: &Named, ink: &Ink) -> u32 {
    let mut widest = 0;
    for &cell in named.values() {
        widest = widest.max(ink.bounds(cell).map_or(0, |bounds| bounds.w));
    }
    (widest + GAP).div_ceil(2)
}

/// The foot of a glyph that stands on the baseline in any typeface.
fn baseline(named: &Named, ink: &Ink) -> Option<u32> {
    let bounds = "HAx10".chars().find_map(|character| ink.bounds(*named.get(&character)?))?;
    Some(bounds.bottom())
}
