//! Comparing two versions of a layer, cell by cell.

use std::collections::{BTreeMap, BTreeSet};

use sheet_model::map::{Area, Cell, Cells, Content, IntGrid, Layer, Layout, LooseTile, Numbers};
use sheet_model::wording::list;

use super::facts::Fact;
use super::version::Version;

/// Past this many, cells are counted and marked, but not put in words.
const MOST_WORDED: usize = 200;

/// A row and a column, so that they sort as they are read.
type Place = (i64, i64);

#[derive(Default)]
pub struct ChangedCells {
    /// Each one's column and row.
    pub places: Vec<(i64, i64)>,
    /// What the first of them held, and hold.
    pub facts: Vec<Fact>,
}

/// All that a layer has in each cell: its tile, the loose tiles that start in it, and its number.
#[derive(Default)]
pub struct Grid<'a> {
    cells: Option<&'a Cells>,
    /// Each one's position counts from its cell's corner.
    loose: BTreeMap<Place, Vec<LooseTile>>,
    numbers: Option<&'a Numbers>,
    int_grid: Option<&'a IntGrid>,
}

impl<'a> Grid<'a> {
    pub fn of(layer: &'a Layer, layout: &Layout, version: &'a Version) -> Self {
        let Content::Tiles(cells) = &layer.content else { return Self::default() };
        let (width, height) = cells.cell_size.unwrap_or(layout.cell_size);
        let [width, height] = [width, height].map(|side| i32::try_from(side.max(1)).unwrap_or(1));
        let mut loose: BTreeMap<Place, Vec<LooseTile>> = BTreeMap::new();
        for tile @ &LooseTile { position: (x, y), .. } in &cells.loose {
            let place = (y.div_euclid(height).into(), x.div_euclid(width).into());
            let position = (x.rem_euclid(width), y.rem_euclid(height));
            loose.entry(place).or_default().push(LooseTile { position, ..*tile });
        }
        let mut declared = version.world().into_iter().flat_map(|it| &it.declarations.int_grids);
        let int_grid = declared.find(|grid| grid.name == layer.name);
        Self { cells: Some(cells), loose, numbers: layer.numbers.as_ref(), int_grid }
    }

    fn cell(&self, (row, column): Place) -> Cell {
        match (self.cells, i32::try_from(column), i32::try_from(row)) {
            (Some(cells), Ok(x), Ok(y)) if !cells.cells.is_empty() => cells.get(x, y),
            _ => Cell::EMPTY,
        }
    }

    fn loose(&self, place: Place) -> &[LooseTile] {
        self.loose.get(&place).map_or(&[], Vec::as_slice)
    }

    fn number(&self, (row, column): Place) -> u32 {
        let Some(Numbers { columns, values }) = self.numbers else { return 0 };
        let columns = i64::from(*columns);
        let at = usize::try_from(row * columns + column).ok();
        let at = at.filter(|_| (0..columns).contains(&column));
        at.and_then(|at| values.get(at)).copied().unwrap_or(0)
    }

    /// The cells that have anything. One may come several times.
    fn filled(&self) -> impl Iterator<Item = Place> {
        let place = |at: usize, columns: u32| {
            (at as i64 / i64::from(columns), at as i64 % i64::from(columns))
        };
        let tiles = self.cells.into_iter().flat_map(move |cells| {
            let Area { x, y, columns, .. } = cells.area;
            let filled = cells.cells.iter().enumerate().filter(|(_, cell)| **cell != Cell::EMPTY);
            let places = filled.map(move |(at, _)| place(at, columns));
            places.map(move |(row, column)| (row + i64::from(y), column + i64::from(x)))
        });
        let numbers = self.numbers.into_iter().flat_map(move |numbers| {
            let filled = numbers.values.iter().enumerate().filter(|(_, number)| **number != 0);
            filled.map(move |(at, _)| place(at, numbers.columns))
        });
        tiles.chain(numbers).chain(self.loose.keys().copied())
    }

    /// From the bottom up. `None` if it has nothing.
    fn worded(&self, place: Place, version: &Version) -> Option<String> {
        let mut parts = Vec::new();
        let number = self.number(place);
        if number != 0 {
            let mut values = self.int_grid.into_iter().flat_map(|grid| &grid.values);
            parts.push(match values.find(|it| it.number == number && !it.name.is_empty()) {
                Some(value) => format!("{} ({number})", value.name),
                None => number.to_string(),
            });
        }
        parts.extend(worded(self.cell(place), version));
        for tile in self.loose(place) {
            let mut part = worded(tile.cell, version).unwrap_or_default();
            if tile.position != (0, 0) {
                part += &format!(" shifted by {:?}", tile.position);
            }
            if tile.opacity != 1.0 {
                part += &format!(" at opacity {}", tile.opacity);
            }
            parts.push(part);
        }
        (!parts.is_empty()).then(|| parts.join(" + "))
    }
}

/// A cell's sprite, and how it is turned. `None` if it is empty.
pub fn worded(cell: Cell, version: &Version) -> Option<String> {
    let name = &version.atlas.sprites[cell.sprite()?].name;
    let flags =
        [(Cell::SWAP_AXES, "swap_axes"), (Cell::FLIP_X, "flip_x"), (Cell::FLIP_Y, "flip_y")];
    let turns = list(flags.iter().filter(|(flag, _)| cell.has(*flag)).map(|(_, word)| word));
    Some(if turns.is_empty() { name.clone() } else { format!("{name} ({turns})") })
}

/// `new_sprites` has each old sprite's position in the new version.
pub fn compare(
    (was, old): (&Grid<'_>, &Version),
    (is, new): (&Grid<'_>, &Version),
    new_sprites: &[Option<usize>],
) -> ChangedCells {
    let renumbered = |cell: Cell| match cell.sprite() {
        Some(sprite) => Some(Cell::new(new_sprites[sprite]?, cell.0)),
        None => Some(cell),
    };
    let differs = |&place: &Place| {
        let loose = was.loose(place).iter();
        let loose = loose.map(|tile| Some(LooseTile { cell: renumbered(tile.cell)?, ..*tile }));
        renumbered(was.cell(place)) != Some(is.cell(place))
            || was.number(place) != is.number(place)
            || !loose.eq(is.loose(place).iter().copied().map(Some))
    };
    let places: BTreeSet<Place> = was.filled().chain(is.filled()).filter(differs).collect();
    let facts = places.iter().take(MOST_WORDED).filter_map(|&place @ (row, column)| {
        Fact::between(format!("({column}, {row})"), [was.worded(place, old), is.worded(place, new)])
    });
    let facts = facts.collect();
    ChangedCells { places: places.into_iter().map(|(row, column)| (column, row)).collect(), facts }
}
