//! How an image is stretched along one axis.
//!
//! An axis is a function from an edge between stored pixels, where 0 is the edge before the first,
//! to an edge on the screen.

use crate::borders::{Part, share_out};

/// `len` stored pixels become `scale` pixels each, from `start` on the screen.
pub(super) fn scaled(start: i64, len: u16, scale: u16, is_flipped: bool) -> impl Fn(usize) -> i64 {
    let scale = i64::from(scale);
    let first = if is_flipped { start + i64::from(len) * scale } else { start };
    let step = if is_flipped { -scale } else { scale };
    move |edge| first + edge as i64 * step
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
