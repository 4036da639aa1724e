//! The room that is left on a page, as all of its largest free rectangles, which may overlap.
//!
//! This is the MaxRects algorithm. `binpack2d` has it too, but compares every pair of rectangles
//! at each step in a debug build, which is how the macro and build scripts run.

#[derive(Clone, Copy)]
struct Room {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
}

pub struct Bin {
    /// None lies inside another.
    rooms: Vec<Room>,
}

impl Bin {
    pub fn new(width: u32, height: u32) -> Self {
        Self { rooms: vec![Room { left: 0, top: 0, right: width, bottom: height }] }
    }

    /// Takes the highest place that fits, and of those the leftmost. Returns its top left.
    pub fn insert(&mut self, width: u32, height: u32) -> Option<(u32, u32)> {
        let (left, top) = self.find(width, height)?;
        self.take(Room { left, top, right: left + width, bottom: top + height });
        Some((left, top))
    }

    fn find(&self, width: u32, height: u32) -> Option<(u32, u32)> {
        let (mut left, mut top) = (u32::MAX, u32::MAX);
        let mut rest = self.rooms.as_slice();
        while let [room, after @ ..] = rest {
            let is_better = room.top < top || (room.top == top && room.left < left);
            if is_better && room.right - room.left >= width && room.bottom - room.top >= height {
                (left, top) = (room.left, room.top);
            }
            rest = after;
        }
        (top != u32::MAX).then_some((left, top))
    }

    fn take(&mut self, used: Room) {
        let mut remains = Vec::new();
        // What remains of a room lies against `used`, so only a room that does too can hold it.
        let mut touching = Vec::new();
        let rooms = self.rooms.as_mut_slice();
        let mut len = rooms.len();
        let mut at = 0;
        while at < len {
            let room = rooms[at];
            let is_apart = room.bottom < used.top
                || room.top > used.bottom
                || room.right < used.left
                || room.left > used.right;
            if is_apart {
                at += 1;
            } else if room.overlaps(used) {
                room.split(used, &mut remains);
                len -= 1;
                rooms[at] = rooms[len];
            } else {
                touching.push(room);
                at += 1;
            }
        }
        self.rooms.truncate(len);

        // Of two that are equal, the one that is taken last stays.
        while let Some(room) = remains.pop() {
            if !room.is_inside_any(&remains) && !room.is_inside_any(&touching) {
                touching.push(room);
                self.rooms.push(room);
            }
        }
    }
}

impl Room {
    fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Adds what is left of it on each side of `used`.
    fn split(self, used: Self, remains: &mut Vec<Self>) {
        if self.left < used.left {
            remains.push(Self { right: used.left, ..self });
        }
        if self.top < used.top {
            remains.push(Self { bottom: used.top, ..self });
        }
        if used.right < self.right {
            remains.push(Self { left: used.right, ..self });
        }
        if used.bottom < self.bottom {
            remains.push(Self { top: used.bottom, ..self });
        }
    }

    fn is_inside_any(self, mut others: &[Self]) -> bool {
        while let [other, rest @ ..] = others {
            let is_across = other.left <= self.left && self.right <= other.right;
            if is_across && other.top <= self.top && self.bottom <= other.bottom {
                return true;
            }
            others = rest;
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Bin;

    const SIDE: u32 = 24;

    proptest! {
        #[test]
        fn each_item_takes_the_first_free_place_in_reading_order(
            sizes in prop::collection::vec((1..9u32, 1..9u32), 1..40),
        ) {
            let mut bin = Bin::new(SIDE, SIDE);
            let mut taken = Vec::new();
            for (w, h) in sizes {
                let is_free = |&(x, y): &(u32, u32)| {
                    taken.iter().all(|&(left, top, right, bottom)| {
                        x >= right || y >= bottom || x + w <= left || y + h <= top
                    })
                };
                let mut places = (0..=SIDE - h).flat_map(|y| (0..=SIDE - w).map(move |x| (x, y)));
                let first = places.find(is_free);
                prop_assert_eq!(bin.insert(w, h), first);
                taken.extend(first.map(|(x, y)| (x, y, x + w, y + h)));
            }
        }
    }
}
