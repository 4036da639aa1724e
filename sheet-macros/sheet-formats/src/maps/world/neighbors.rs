//! Which levels touch.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{Level, Neighbor, Side};
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::thousands;

/// A level's picture along one axis, in pixels.
#[derive(Clone, Copy)]
struct Extent {
    start: i64,
    end: i64,
}

/// Where one extent is, seen from another that it touches.
enum Contact {
    Before,
    Overlapping,
    After,
}

impl Extent {
    fn contact(self, other: Self) -> Option<Contact> {
        if other.start > self.end || other.end < self.start {
            None
        } else if other.start == self.end {
            Some(Contact::After)
        } else if other.end == self.start {
            Some(Contact::Before)
        } else {
            Some(Contact::Overlapping)
        }
    }
}

/// Gives each level those that share an edge, a corner or some pixels with it, in their order.
pub fn find(levels: &mut [Level], report: &Report) -> Result<(), Stop> {
    let rects: Vec<[Extent; 2]> = levels.iter().map(rect_of).collect();
    // Along the world's longer side, the fewest levels lie abreast.
    let axis = usize::from(length(&rects, 1) > length(&rects, 0));
    let mut order: Vec<usize> = (0..rects.len()).collect();
    sort_by_key(&mut order, |level| rects[*level][axis].start);

    let mut total = 0;
    for (position, &one) in order.iter().enumerate() {
        let is_in_reach = |other: &&usize| rects[**other][axis].start <= rects[one][axis].end;
        for &other in order[position + 1..].iter().take_while(is_in_reach) {
            for (from, to) in [(one, other), (other, one)] {
                if let Some(side) = side_of(rects[from], rects[to]) {
                    levels[from].neighbors.push(Neighbor { level: to, side });
                    total += 1;
                }
            }
        }
        if total > limits::NEIGHBORS {
            let limit = thousands(limits::NEIGHBORS);
            let message = format!("the levels have too many neighbours: the limit is {limit}");
            let help = "move them apart in the world, or read their folder, which gives no places";
            return Err(
                report.fatal(Diagnostic::new(message).at(levels[one].layout.span).help(help))
            );
        }
    }
    for level in levels {
        sort_by_key(&mut level.neighbors, |neighbor| neighbor.level);
    }
    Ok(())
}

fn rect_of(level: &Level) -> [Extent; 2] {
    let (x, y) = level.place.corner;
    let (width, height) = level.layout.size_in_pixels();
    let extent =
        |start: i32, length: i64| Extent { start: start.into(), end: i64::from(start) + length };
    [extent(x, width), extent(y, height)]
}

fn length(rects: &[[Extent; 2]], axis: usize) -> i64 {
    let start = rects.iter().map(|rect| rect[axis].start).min().unwrap_or(0);
    rects.iter().map(|rect| rect[axis].end - start).max().unwrap_or(0)
}

fn side_of(from: [Extent; 2], to: [Extent; 2]) -> Option<Side> {
    Some(match (from[0].contact(to[0])?, from[1].contact(to[1])?) {
        (Contact::Before, Contact::Before) => Side::NorthWest,
        (Contact::Overlapping, Contact::Before) => Side::North,
        (Contact::After, Contact::Before) => Side::NorthEast,
        (Contact::Before, Contact::Overlapping) => Side::West,
        (Contact::Overlapping, Contact::Overlapping) => Side::Overlapping,
        (Contact::After, Contact::Overlapping) => Side::East,
        (Contact::Before, Contact::After) => Side::SouthWest,
        (Contact::Overlapping, Contact::After) => Side::South,
        (Contact::After, Contact::After) => Side::SouthEast,
    })
}
