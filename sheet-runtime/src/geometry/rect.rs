//! Rectangles, for the sheet and for the screen.

/// A rectangle of pixels, with its origin at the top left and y running down.
///
/// It has the layout of `SDL_Rect`. The right and bottom edges lie just outside it.
///
/// ```
/// use sheet_runtime::Rect;
///
/// const SCREEN: Rect = Rect::new(0, 0, 320, 240);
/// const SEEN: Option<Rect> = SCREEN.intersection(Rect::new(-8, 230, 16, 16));
/// assert_eq!(SEEN, Some(Rect::new(0, 230, 8, 10)));
/// ```
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub w: u32,
    /// The height.
    pub h: u32,
}

impl Rect {
    /// A rectangle with no pixels, at the origin.
    pub const EMPTY: Self = Self::new(0, 0, 0, 0);

    /// Makes a rectangle from its top-left corner and its size.
    #[must_use]
    pub const fn new(x: i32, y: i32, w: u32, h: u32) -> Self {
        Self { x, y, w, h }
    }

    /// Returns `x + w`, in a type that always holds it.
    #[must_use]
    pub const fn right(self) -> i64 {
        self.x as i64 + self.w as i64
    }

    /// Returns `y + h`, in a type that always holds it.
    #[must_use]
    pub const fn bottom(self) -> i64 {
        self.y as i64 + self.h as i64
    }

    /// Tells whether it has no pixels.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }

    /// Tells whether the pixel at (`x`, `y`) is inside.
    #[must_use]
    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.contains_rect(Self::new(x, y, 1, 1))
    }

    /// Tells whether every pixel of `other` is inside. That holds for any empty `other`.
    #[must_use]
    pub const fn contains_rect(self, other: Self) -> bool {
        other.is_empty()
            || (self.x <= other.x
                && self.y <= other.y
                && other.right() <= self.right()
                && other.bottom() <= self.bottom())
    }

    /// Tells whether the two share a pixel.
    #[must_use]
    pub const fn intersects(self, other: Self) -> bool {
        self.intersection(other).is_some()
    }

    /// Returns the pixels that the two share, if there are any.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self::from_edges(
            max(self.x as i64, other.x as i64),
            max(self.y as i64, other.y as i64),
            min(self.right(), other.right()),
            min(self.bottom(), other.bottom()),
        );
        if shared.is_empty() { None } else { Some(shared) }
    }

    /// Returns the smallest rectangle that holds the pixels of both.
    ///
    /// An empty rectangle adds nothing. A size past `u32::MAX` stops there.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        if other.is_empty() {
            return self;
        }
        if self.is_empty() {
            return other;
        }
        Self::from_edges(
            min(self.x as i64, other.x as i64),
            min(self.y as i64, other.y as i64),
            max(self.right(), other.right()),
            max(self.bottom(), other.bottom()),
        )
    }

    /// Moves it by (`dx`, `dy`), stopping at the ends of `i32`.
    #[must_use]
    pub const fn translate(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy), self.w, self.h)
    }

    /// The part of these edges that a `Rect` can hold.
    pub(crate) const fn from_edges(left: i64, top: i64, right: i64, bottom: i64) -> Self {
        let (x, y) = (saturate(left), saturate(top));
        Self::new(x, y, distance(x, right), distance(y, bottom))
    }
}

/// The borders of a nine-slice: how far in from each side the stretched middle begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Insets {
    /// The width of the left border.
    pub left: u32,
    /// The height of the top border.
    pub top: u32,
    /// The width of the right border.
    pub right: u32,
    /// The height of the bottom border.
    pub bottom: u32,
}

impl Insets {
    /// Makes insets from the four borders.
    #[must_use]
    pub const fn new(left: u32, top: u32, right: u32, bottom: u32) -> Self {
        Self { left, top, right, bottom }
    }
}

/// The nearest value that an `i32` can hold.
pub(crate) const fn saturate(value: i64) -> i32 {
    max(min(value, i32::MAX as i64), i32::MIN as i64) as i32
}

/// `to - from`, kept within what a `u32` can hold.
const fn distance(from: i32, to: i64) -> u32 {
    max(min(to.saturating_sub(from as i64), u32::MAX as i64), 0) as u32
}

// `Ord::min` and `Ord::max` are not `const`.
const fn min(a: i64, b: i64) -> i64 {
    if a < b { a } else { b }
}

const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}
