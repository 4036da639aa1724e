//! How a nine-slice's borders and middle share a length, for a canvas and for engines alike.

/// A border or the middle of a nine-slice: its length in the image, and on the screen.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) source: u64,
    pub(crate) dest: u64,
}

/// Divides `len` pixels of the screen among the near border, the middle and the far border.
#[inline]
pub(crate) fn share_out(size: u32, (near, far): (u32, u32), len: u32) -> [Part; 3] {
    // The middle keeps a pixel, or there would be nothing to stretch.
    let near = near.min(size.saturating_sub(1));
    let far = far.min(size.saturating_sub(near + 1));
    let [size, near, far, len] = [size, near, far, len].map(u64::from);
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
