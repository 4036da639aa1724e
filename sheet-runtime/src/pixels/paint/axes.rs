//! How an image is stretched along one axis.
//!
//! An axis is a function from an edge between stored pixels, where 0 is the edge before the first,
//! to an edge on the screen.

/// `len` stored pixels become `scale` pixels each, from `start` on the screen.
pub(super) fn scaled(start: i64, len: u16, scale: u16, is_flipped: bool) -> impl Fn(usize) -> i64 {
    let scale = i64::from(scale);
    let first = if is_flipped { start + i64::from(len) * scale } else { start };
    let step = if is_flipped { -scale } else { scale };
    move |edge| first + edge as i64 * step
}

/// A border or the middle of a nine-slice: its length in the image, and on the screen.
#[derive(Clone, Copy)]
struct Part {
    source: u64,
    dest: u64,
}

/// An untrimmed box of `size`, whose stored pixels begin at `offset`, becomes `len` pixels from
/// `start` on the screen. Its `near` and `far` borders keep their size if there is room.
///
/// Each pixel of the screen takes the stored pixel that its own first edge falls in.
pub(super) fn nine_slice(
    offset: u16,
    size: u16,
    (near, far): (u16, u16),
    start: i32,
    len: u32,
) -> impl Fn(usize) -> i64 {
    // The middle keeps a pixel, or there would be nothing to stretch.
    let near = near.min(size.saturating_sub(1));
    let far = far.min(size.saturating_sub(near + 1));
    let parts = share_out(size.into(), near.into(), far.into(), len.into());
    move |edge| {
        let mut source_left = edge as u64 + u64::from(offset);
        let mut on_screen = 0;
        for Part { source, dest } in parts {
            if source_left < source {
                on_screen += (source_left * dest).div_ceil(source);
                break;
            }
            source_left -= source;
            on_screen += dest;
        }
        i64::from(start) + on_screen as i64
    }
}

/// Divides `len` pixels of the screen among the near border, the middle and the far border.
#[inline]
fn share_out(size: u64, near: u64, far: u64, len: u64) -> [Part; 3] {
    let (dest_near, dest_far) = if len >= near + far {
        (near, far)
    } else {
        // The borders shrink in proportion, and leave nothing for the middle.
        let dest_near = (len * near).checked_div(near + far).unwrap_or(0);
        (dest_near, len - dest_near)
    };
    [
        Part { source: near, dest: dest_near },
        Part { source: size - near - far, dest: len - dest_near - dest_far },
        Part { source: far, dest: dest_far },
    ]
}
