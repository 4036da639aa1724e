//! Sprites that were packed as polygons, whose rects may hold parts of their neighbours.
//!
//! Whatever draws a rect would draw those too, so each such sprite is cut out along its hull and
//! put on a page of our own. The others stay where they are.

use std::collections::BTreeMap;
use std::rc::Rc;

use sheet_model::atlas::{Atlas, Hull, Sprite};
use sheet_model::diagnostic::{Diagnostic, Lint, Report, Stop};
use sheet_model::geometry::{Cut, Rect, Rotation, area};
use sheet_model::image_file::Content;
use sheet_model::limits;
use sheet_model::options::ReadOptions;
use sheet_model::picture::Picture;
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::thousands;

use super::made_pages;
use crate::files::Files;
use crate::image::{can_decode, decode_page};
use crate::syntax::{Entry, Node, parse_number};

/// Reads a sprite's mesh, which TexturePacker gives the same keys in JSON, XML and property lists.
pub fn read(entry: Entry<'_>, cut: &Cut) -> Option<Hull> {
    let on_page = entry.node.get("verticesUV");
    let node = on_page.or_else(|| entry.node.get("vertices"))?;
    let help = "export the atlas again";
    let is_in_range = |number: &f64| number.abs() <= limits::COORDINATE.into();
    let pairs = numbers(node).filter(|all| all.len() % 2 == 0 && all.iter().all(is_in_range));
    let Some(pairs) = pairs else { return entry.refuse(node, "pairs of coordinates", help) };
    let place = |&[x, y]: &[f64; 2]| match on_page {
        Some(_) => (x - f64::from(cut.rect.x), y - f64::from(cut.rect.y)),
        None => in_rect((x, y), cut),
    };
    let points: Vec<_> = pairs.as_chunks().0.iter().map(place).collect();
    if points.is_empty() {
        return None;
    }
    let Some(node) = entry.node.get("triangles") else { return Some(Hull::new(vec![points])) };
    let corner = |index: &f64| {
        points.get(*index as usize).copied().filter(|_| *index >= 0.0 && index.fract() == 0.0)
    };
    let triangles =
        numbers(node).filter(|all| !all.is_empty() && all.len() % 3 == 0).and_then(|all| {
            all.chunks(3).map(|corners| corners.iter().map(corner).collect()).collect()
        });
    triangles.map(Hull::new).or_else(|| entry.refuse(node, "threes of its vertices' numbers", help))
}

/// The numbers in lists of lists, or in a text with spaces.
fn numbers(node: Node<'_>) -> Option<Vec<f64>> {
    let mut numbers = Vec::new();
    for leaf in node.descendants().filter(|node| node.children().next().is_none()) {
        let text = leaf.text();
        for word in
            text.split([' ', ',', '\t', '\r', '\n', '[', ']']).filter(|word| !word.is_empty())
        {
            numbers.push(parse_number(word)?);
        }
    }
    Some(numbers)
}

/// A point of the upright, untrimmed sprite, measured from the corner of its rect.
fn in_rect((x, y): (f64, f64), cut: &Cut) -> (f64, f64) {
    let u = x - f64::from(cut.offset.0);
    let v = y - f64::from(cut.offset.1);
    // These formats turn a sprite no other way.
    if cut.rotation == Rotation::Clockwise { (f64::from(cut.rect.w) - v, u) } else { (u, v) }
}

/// Moves the sprites whose rects have visible pixels outside their hulls. The pages have their images.
pub fn separate(
    atlas: &mut Atlas,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let mut by_page = vec![Vec::new(); atlas.pages.len()];
    for (index, sprite) in atlas.sprites.iter().enumerate() {
        if sprite.hull.is_some() {
            by_page[sprite.cut.page].push(index);
        }
    }
    let mut work = 0;
    let mut moved = Vec::new();
    let mut pictures = Vec::new();
    for (page, members) in by_page.iter().enumerate().filter(|(_, members)| !members.is_empty()) {
        let Some(image) = decode(page, members, &mut work, atlas, files, options, report)? else {
            continue;
        };
        for &index in members {
            if let Some(picture) = cut_along_hull(&atlas.sprites[index], &image) {
                moved.push(index);
                pictures.push(picture);
            }
        }
    }
    let Some(&first) = moved.first() else { return Ok(()) };
    let span = atlas.sprites[first].origin.name;
    let cuts = made_pages::add(atlas, pictures, span).map_err(|_| {
        let diagnostic = Diagnostic::new("these polygons are too large to be packed into pages");
        report.fatal(diagnostic.at(span).help(EXPORT_AS_RECTS))
    })?;
    for (index, cut) in moved.into_iter().zip(cuts) {
        atlas.sprites[index].cut = cut;
    }
    Ok(())
}

const EXPORT_AS_RECTS: &str = "export the atlas with an algorithm that packs rects";

/// A page's pixels, if they can be had. `work` counts the pixels and the edges of hulls so far.
fn decode(
    page: usize,
    members: &[usize],
    work: &mut u64,
    atlas: &Atlas,
    files: &mut Files,
    options: &ReadOptions,
    report: &Report,
) -> Result<Option<Rc<Picture>>, Stop> {
    let sprites = &atlas.sprites;
    let mut page = atlas.pages[page].clone();
    let size = match page.found().map(|found| &found.content) {
        // The lints of pages report these.
        None | Some(Content::NoImage(_)) => return Ok(None),
        Some(&Content::Measured { size, .. }) if can_decode(&page) => size,
        Some(Content::Measured { .. } | Content::Unmeasured { .. }) => {
            if let Some(sprite) = first_to_overlap(members.iter().map(|&index| &sprites[index])) {
                report.loss(Lint::Overlap, || {
                    sprite
                        .diagnostic("is a polygon whose rect holds part of another")
                        .note(format!("{} can't be decoded to part them", page.title()))
                        .help(format!("export the page as a PNG, or {EXPORT_AS_RECTS}"))
                });
            }
            return Ok(None);
        }
    };
    *work += area(size);
    for sprite in members.iter().map(|&index| &sprites[index]) {
        let Rect { w, h, .. } = sprite.cut.rect;
        let filling = sprite.hull.as_ref().map_or(0, |hull| hull.cost((w, h)));
        *work += area((w, h)).max(area(sprite.cut.size)).max(filling / 8);
        if *work > limits::PIXELS {
            let limit = thousands(limits::PIXELS);
            let diagnostic = sprite.diagnostic(format!("takes the polygons past {limit} pixels"));
            return Err(report.fatal(diagnostic.help(EXPORT_AS_RECTS)));
        }
    }
    // The option will describe the made page too, so its alpha must not be divided out twice.
    page.is_premultiplied &= !options.premultiplied;
    decode_page(&page, files, report).map(Some)
}

/// The sprite, upright and untrimmed. `None` if nothing visible lies outside its hull.
fn cut_along_hull(sprite: &Sprite, page: &Picture) -> Option<Picture> {
    let rect = sprite.cut.rect;
    // The lints report a rect that is out of bounds, as long as it stays where it is.
    if rect.right() > page.width || rect.bottom() > page.height {
        return None;
    }
    let mut stored = page.crop(rect);
    let is_inside = sprite.hull.as_ref()?.coverage(stored.size());
    let mut has_strays = false;
    stored.change_visible(1, |at, pixel| {
        has_strays |= !is_inside[at];
        if is_inside[at] { pixel } else { [0; 4] }
    });
    has_strays.then(|| stored.cut_out(&Cut { rect: Rect::of_size(stored.size()), ..sprite.cut }))
}

/// A sprite whose rect overlaps another that is not the same, found in a sweep from left to right.
fn first_to_overlap<'a>(sprites: impl Iterator<Item = &'a Sprite>) -> Option<&'a Sprite> {
    let mut sprites: Vec<_> = sprites.filter(|sprite| !sprite.cut.rect.is_empty()).collect();
    sort_by_key(&mut sprites, |sprite| sprite.cut.rect);
    sprites.dedup_by_key(|sprite| sprite.cut.rect);
    // The rects that the sweep has met, by their tops. No two share a row.
    let mut met: BTreeMap<u32, Rect> = BTreeMap::new();
    for sprite in sprites {
        let rect = sprite.cut.rect;
        while let Some((_, &other)) = met.range(..rect.bottom()).next_back()
            && other.bottom() > rect.y
        {
            if other.right() > rect.x {
                return Some(sprite);
            }
            met.remove(&other.y);
        }
        met.insert(rect.y, rect);
    }
    None
}
