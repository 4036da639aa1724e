//! The grid of a tile layer.

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub columns: u32,
    pub rows: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Cells {
    pub area: Area,
    /// Row by row. Its length is that of the area.
    pub cells: Vec<Cell>,
    /// The size of its cells in pixels, where that is not the level's. Its area then counts from the
    /// level's top left.
    pub cell_size: Option<(u32, u32)>,
    /// They are drawn after its cells, in this order.
    pub loose: Vec<LooseTile>,
}

/// A tile that a cell can't hold: one that lies on another, is off the grid, or is faded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LooseTile {
    /// Its top left, in pixels of the level, before the layer's offset.
    pub position: (i32, i32),
    /// It is not empty.
    pub cell: Cell,
    /// From 0 to 1, besides its layer's.
    pub opacity: f64,
}

/// A sprite and how it is turned, or nothing.
///
/// A map has millions, so it is one number: the sprite's plus 1, under the flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(pub u32);

impl Cell {
    pub const EMPTY: Self = Self(0);
    pub const FLIP_X: u32 = 0x8000_0000;
    pub const FLIP_Y: u32 = 0x4000_0000;
    /// It applies before the flips.
    pub const SWAP_AXES: u32 = 0x2000_0000;
    pub const FLAGS: u32 = Self::FLIP_X | Self::FLIP_Y | Self::SWAP_AXES;

    pub fn new(sprite: usize, flags: u32) -> Self {
        Self((sprite as u32 + 1) | (flags & Self::FLAGS))
    }

    pub fn sprite(self) -> Option<usize> {
        ((self.0 & !Self::FLAGS) as usize).checked_sub(1)
    }

    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

impl Cells {
    /// What is outside the area is empty.
    pub fn get(&self, x: i32, y: i32) -> Cell {
        let column = i64::from(x) - i64::from(self.area.x);
        let row = i64::from(y) - i64::from(self.area.y);
        let columns = i64::from(self.area.columns);
        if !(0..columns).contains(&column) || !(0..i64::from(self.area.rows)).contains(&row) {
            return Cell::EMPTY;
        }
        self.cells[(row * columns + column) as usize]
    }
}
