//! A sprite's new size, and where its pivot, borders and slices then are.

use sheet_model::atlas::{Page, PageImage, Slice, SliceKey, Sprite};
use sheet_model::geometry::{Rect, round};
use sheet_model::scaling::Filter;

/// What becomes of one sprite's untrimmed box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Resize {
    pub from: (u32, u32),
    pub to: (u32, u32),
    /// Its nine-slice's, before and after. They are 0 where it has none.
    pub borders: ([u32; 4], [u32; 4]),
    pub filter: Filter,
}

impl Resize {
    /// `None` for a sprite that stays on its page.
    pub fn of(sprite: &Sprite, page: &Page) -> Option<Self> {
        let from = sprite.cut.size;
        let exact = match page.image {
            PageImage::Drawing(drawing) if sprite.cut.rect == Rect::of_size(drawing.size()) => {
                drawing.exact_size
            }
            PageImage::Drawing(_) => (from.0.into(), from.1.into()),
            _ if page.scaling.is_asked_for() => (from.0.into(), from.1.into()),
            _ => return None,
        };
        let factor = page.scaling.factor(exact);
        let to = (length(exact.0, factor), length(exact.1, factor));
        let borders = sprite.nine_slice.unwrap_or_default();
        let borders = (borders, scale_borders(borders, from, to));
        Some(Self { from, to, borders, filter: page.scaling.filter_for(factor) })
    }

    /// Each side is rounded by itself, so the two may differ a little.
    fn factors(&self) -> (f64, f64) {
        (ratio(self.from.0, self.to.0), ratio(self.from.1, self.to.1))
    }

    /// Moves the pivot and the borders.
    pub fn move_marks(&self, sprite: &mut Sprite) {
        let (across, down) = self.factors();
        sprite.pivot = sprite.pivot.map(|(x, y)| (x * across, y * down));
        sprite.nine_slice = sprite.nine_slice.map(|_| self.borders.1);
    }

    fn move_key(&self, key: &mut SliceKey) {
        let (across, down) = self.factors();
        let place = |at: i32, factor: f64| round(f64::from(at) * factor) as i32;
        // Rounding edges, and not sizes, keeps slices that touch touching.
        let len = |start: i32, len: u32, factor: f64| {
            let end = round((f64::from(start) + f64::from(len)) * factor);
            ((end - f64::from(place(start, factor))) as u32).max(len.min(1))
        };
        let (x, y) = key.position;
        let size = (len(x, key.size.0, across), len(y, key.size.1, down));
        key.nine_slice = key.nine_slice.map(|borders| scale_borders(borders, key.size, size));
        key.pivot = key.pivot.map(|(x, y)| (place(x, across), place(y, down)));
        key.position = (place(x, across), place(y, down));
        key.size = size;
    }
}

/// `resizes` has an entry for each sprite. A key is split where its sprites are scaled differently.
pub fn move_slices(slices: &mut [Slice], resizes: &[Option<Resize>]) {
    let factors = |resize: &Option<Resize>| resize.as_ref().map(Resize::factors);
    for slice in slices {
        for key in std::mem::take(&mut slice.keys) {
            let mut start = key.sprites.start;
            for alike in resizes[key.sprites.clone()].chunk_by(|a, b| factors(a) == factors(b)) {
                let mut part = SliceKey { sprites: start..start + alike.len(), ..key.clone() };
                if let Some(resize) = &alike[0] {
                    resize.move_key(&mut part);
                }
                start += alike.len();
                slice.keys.push(part);
            }
        }
    }
}

fn ratio(from: u32, to: u32) -> f64 {
    if from == 0 { 1.0 } else { f64::from(to) / f64::from(from) }
}

/// What had a length keeps at least a pixel.
fn length(exact: f64, factor: f64) -> u32 {
    (round(exact * factor) as u32).max((exact > 0.0).into())
}

fn scale_borders(borders: [u32; 4], from: (u32, u32), to: (u32, u32)) -> [u32; 4] {
    let [left, top, right, bottom] = borders;
    let (left, right) = scale_pair((left, right), from.0, to.0);
    let (top, bottom) = scale_pair((top, bottom), from.1, to.1);
    [left, top, right, bottom]
}

/// The lengths of a border, the middle and the other border.
pub fn parts(len: u32, near: u32, far: u32) -> [u32; 3] {
    let near = near.min(len);
    let far = far.min(len - near);
    [near, len - near - far, far]
}

/// Two opposite borders. If there was a middle between them there still is, since it must stretch.
fn scale_pair((near, far): (u32, u32), from: u32, to: u32) -> (u32, u32) {
    let [near, _, far] = parts(from, near, far);
    let room = to.saturating_sub((near + far < from).into());
    let near_scaled = length(near.into(), ratio(from, to));
    let far_scaled = length(far.into(), ratio(from, to));
    let excess = near_scaled.saturating_add(far_scaled).saturating_sub(room);
    let near_cut = (excess / 2).min(near_scaled).max(excess.saturating_sub(far_scaled));
    let near_scaled = near_scaled - near_cut;
    if near + far == from {
        return (near_scaled, to - near_scaled);
    }
    (near_scaled, far_scaled.min(room - near_scaled))
}
