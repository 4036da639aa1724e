//! The arithmetic of blending. Each function lays `over` on `under`, and rounds to the nearest.

/// `(over * alpha + under * (255 - alpha)) / 255`, to the nearest, with no division.
#[inline(always)]
pub(super) fn mix(under: u32, over: u32, alpha: u8) -> u32 {
    let sum = over * u32::from(alpha) + under * u32::from(!alpha) + 128;
    (sum + (sum >> 8)) >> 8
}

/// [`mix`] on four bytes, two at a time.
#[inline(always)]
pub(super) fn mix_bytes(under: u32, over: u32, alpha: u8) -> u32 {
    // With every other byte cleared, each product has 16 bits to itself.
    const EVEN: u32 = 0x00FF_00FF;
    let pair = |under: u32, over: u32| {
        let sum =
            (over & EVEN) * u32::from(alpha) + (under & EVEN) * u32::from(!alpha) + 0x0080_0080;
        (sum + (sum >> 8 & EVEN)) >> 8 & EVEN
    };
    pair(under, over) | pair(under >> 8, over >> 8) << 8
}

/// [`mix`] on fields of 5, `MIDDLE` and 5 bits.
#[inline(always)]
pub(super) fn mix_fields<const MIDDLE: u32>(under: u16, over: u16, alpha: u8) -> u16 {
    if cfg!(all(target_pointer_width = "64", not(sheet_no_vectors))) {
        return mix_fields_at_once::<MIDDLE>(under, over, alpha);
    }
    let field = |shift: u32, bits: u32| {
        let pick = |pixel: u16| u32::from(pixel) >> shift & ((1 << bits) - 1);
        mix(pick(under), pick(over), alpha) << shift
    };
    (field(0, 5) | field(5, MIDDLE) | field(5 + MIDDLE, 5)) as u16
}

/// The same with one sum, in which each field has 16 bits to itself.
#[inline(always)]
fn mix_fields_at_once<const MIDDLE: u32>(under: u16, over: u16, alpha: u8) -> u16 {
    // A product with this has a pixel three times. Each copy keeps one field, where that lies.
    const THRICE: u64 = 1 | 1 << 16 | 1 << 32;
    let lowest_bits: u64 = 1 | 1 << (16 + 5) | 1 << (32 + 5 + MIDDLE);
    let fields: u64 = 0x1F | ((1 << MIDDLE) - 1) << (16 + 5) | 0x1F << (32 + 5 + MIDDLE);
    let spread = |pixel: u16| (u64::from(pixel) * THRICE) & fields;
    let sum =
        spread(over) * u64::from(alpha) + spread(under) * u64::from(!alpha) + 128 * lowest_bits;
    let mixed = (sum + (sum >> 8 & fields)) >> 8 & fields;
    (mixed.wrapping_mul(THRICE) >> 32) as u16
}

/// Blends bytes of red, green, blue and alpha, where `under` is itself translucent.
#[inline(always)]
pub(super) fn mix_translucent(under: [u8; 4], over: [u8; 4], alpha: u8) -> [u8; 4] {
    let [under_red, under_green, under_blue, under_alpha] = under;
    let [red, green, blue, _] = over;
    let over_weight = u32::from(alpha) * 255;
    let under_weight = u32::from(under_alpha) * u32::from(!alpha);
    let total = over_weight + under_weight;
    let channel = |under: u8, over: u8| {
        let sum = u32::from(under) * under_weight + u32::from(over) * over_weight + total / 2;
        sum.checked_div(total).unwrap_or(0) as u8
    };
    [
        channel(under_red, red),
        channel(under_green, green),
        channel(under_blue, blue),
        mix(under_alpha.into(), 255, alpha) as u8,
    ]
}
