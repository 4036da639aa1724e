//! Rects on a page, and how a sprite is cut from one.

/// A rect on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rect {
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
}

impl Rect {
    pub fn of_size((w, h): (u32, u32)) -> Self {
        Self { x: 0, y: 0, w, h }
    }

    pub fn right(self) -> u32 {
        self.x + self.w
    }

    pub fn bottom(self) -> u32 {
        self.y + self.h
    }

    pub fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }
}

impl std::fmt::Display for Rect {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} x {} at ({}, {})", self.w, self.h, self.x, self.y)
    }
}

pub fn area((w, h): (u32, u32)) -> u64 {
    u64::from(w) * u64::from(h)
}

/// How the stored pixels were turned from upright. The runtime reads these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rotation {
    #[default]
    None = 0,
    Clockwise = 1,
    CounterClockwise = 2,
    Half = 3,
}

impl Rotation {
    pub fn clockwise_if(is_rotated: bool) -> Self {
        if is_rotated { Self::Clockwise } else { Self::None }
    }

    /// A stored size as it is upright, or the other way round.
    pub fn turn<T>(self, (w, h): (T, T)) -> (T, T) {
        if matches!(self, Self::Clockwise | Self::CounterClockwise) { (h, w) } else { (w, h) }
    }
}

/// All that decides which pixels a sprite has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cut {
    pub page: usize,
    pub rect: Rect,
    pub rotation: Rotation,
    pub flip: (bool, bool),
    /// Of the upright, trimmed pixels in the untrimmed box.
    pub offset: (i32, i32),
    /// Of the untrimmed box.
    pub size: (u32, u32),
}

impl Cut {
    pub fn trimmed_size(&self) -> (u32, u32) {
        self.rotation.turn((self.rect.w, self.rect.h))
    }
}

/// To the nearest whole number, halves up.
pub fn round(value: f64) -> f64 {
    (value + 0.5).floor()
}
