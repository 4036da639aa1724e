//! Rectangles to places on pages.

use std::cmp::Reverse;

use super::bin::Bin;
use super::settings::Settings;
use crate::geometry::area;
use crate::sorting::sort_by_key;

/// The widths that are tried, in hundredths of the side of a square of the same area.
const WIDTHS: [u64; 12] = [102, 108, 96, 115, 105, 99, 90, 125, 111, 82, 140, 70];

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub item: usize,
    pub x: u32,
    pub y: u32,
    pub is_turned: bool,
}

#[derive(Debug)]
pub struct Sheet {
    pub size: (u32, u32),
    pub places: Vec<Place>,
}

/// Turns an item, or doesn't.
type Turn = fn((u32, u32)) -> bool;

/// Lays out items that each fit a page. Those that are rigid are never turned.
pub fn lay_out(sizes: &[(u32, u32)], are_rigid: &[bool], settings: Settings) -> Vec<Sheet> {
    let turns: &[Turn] = if settings.may_rotate {
        &[|_| false, |(w, h)| h > w, |(w, h)| w > h]
    } else {
        &[|_| false]
    };
    let mut sheets = Vec::new();
    let mut left: Vec<usize> = (0..sizes.len()).collect();
    while !left.is_empty() {
        let attempts = widths(sizes, &left, settings)
            .into_iter()
            .flat_map(|width| turns.iter().map(move |turn| (width, *turn)));
        let attempts = attempts.map(|(width, turn)| {
            fill(sizes, &left, width, &|item| !are_rigid[item] && turn(sizes[item]), settings)
        });
        // As much as fits; then the least area, with a slight liking for a square.
        let best = attempts.min_by_key(|Sheet { size: size @ (w, h), places }| {
            let filled: u64 = places.iter().map(|place| area(sizes[place.item])).sum();
            (Reverse(filled), area(*size) + u64::from(w.abs_diff(*h)).pow(2) / 20)
        });
        let sheet = best.expect("a width is always tried");
        let mut is_placed = vec![false; sizes.len()];
        for place in &sheet.places {
            is_placed[place.item] = true;
        }
        left.retain(|item| !is_placed[*item]);
        sheets.push(sheet);
    }
    sheets
}

fn widths(sizes: &[(u32, u32)], items: &[usize], settings: Settings) -> Vec<u32> {
    let longest = settings.longest_side();
    let padding = settings.padding;
    let total: u64 =
        items.iter().map(|item| area((sizes[*item].0 + padding, sizes[*item].1 + padding))).sum();
    if total > area((longest + padding, longest + padding)) {
        return vec![longest];
    }
    let widest = items.iter().map(|item| sizes[*item].0).max().unwrap_or(1);
    // Each try costs more than in step with the items, and gains less.
    let tries = (24_000 / items.len()).clamp(1, WIDTHS.len());
    let near_square = WIDTHS[..tries].iter().map(|percent| (total.isqrt() * percent / 100) as u32);
    let mut widths: Vec<u32> = near_square
        .map(|width| settings.fit(width.max(widest)).min(longest))
        .chain([longest])
        .collect();
    sort_by_key(&mut widths, |width| *width);
    widths.dedup();
    widths
}

/// Tallest first, each as high up as it goes: the tightest of the packer's rules on real sheets.
fn fill(
    sizes: &[(u32, u32)],
    items: &[usize],
    width: u32,
    is_turned: &dyn Fn(usize) -> bool,
    settings: Settings,
) -> Sheet {
    let oriented = |item: usize| match sizes[item] {
        (w, h) if is_turned(item) => (item, h, w, true),
        (w, h) => (item, w, h, false),
    };
    let mut items: Vec<_> = items.iter().copied().map(oriented).collect();
    sort_by_key(&mut items, |&(item, w, h, _)| (Reverse((h, w)), item));
    // Each item carries the padding on its right and below, which may hang over the page's edge.
    let padded = |length: u32| length + settings.padding;
    let mut bin = Bin::new(padded(width), padded(settings.longest_side()));
    let mut places = Vec::new();
    let mut extent = (1, 1);
    for (item, w, h, is_turned) in items {
        if let Some((x, y)) = bin.insert(padded(w), padded(h)) {
            places.push(Place { item, x, y, is_turned });
            extent = (extent.0.max(x + w), extent.1.max(y + h));
        }
    }
    Sheet { size: (settings.fit(extent.0), settings.fit(extent.1)), places }
}
