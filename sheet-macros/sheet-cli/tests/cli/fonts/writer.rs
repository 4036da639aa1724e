//! Writes a tiny TrueType or OpenType font, whose glyphs are made of boxes.
//!
//! It has 1,000 units to the em, so at a size of 10, a pixel is 100 units.

/// Left, bottom, right and top.
type Shape = [i16; 4];

/// Each glyph's character, advance and boxes. Their ids count from 1.
const GLYPHS: [(char, i16, &[Shape]); 5] = [
    (' ', 200, &[]),
    ('L', 400, &[[0, 0, 100, 300], [0, 0, 300, 100]]),
    ('T', 400, &[[0, 200, 300, 300], [100, 0, 200, 300]]),
    ('j', 200, &[[-100, -100, 50, 100]]),
    ('😀', 300, &[[0, 0, 200, 200]]),
];
const COUNT: i16 = GLYPHS.len() as i16 + 1;
const L: i16 = 2;
const T: i16 = 3;
const J: i16 = 4;

pub type Table = (&'static [u8; 4], Vec<u8>);

fn words(values: &[i16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

pub fn truetype(extra: Vec<Table>) -> Vec<u8> {
    let mut glyf = Vec::new();
    let mut loca = vec![0, 0];
    for (_, _, shapes) in GLYPHS {
        glyf.extend(simple_glyph(shapes));
        loca.push(glyf.len() as i16 / 2);
    }
    let maxp = words(&[1, 0, COUNT, 8, 2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0]);
    let outlines = vec![(b"glyf", glyf), (b"loca", words(&loca)), (b"maxp", maxp)];
    file(b"\0\x01\0\0", [extra, shared_tables(), outlines].concat())
}

/// The same font with no outlines.
pub fn without_outlines(extra: Vec<Table>) -> Vec<u8> {
    let maxp = vec![(b"maxp", words(&[0, 0x5000, COUNT]))];
    file(b"\0\x01\0\0", [shared_tables(), maxp, extra].concat())
}

/// A bitmap for `L` alone, at a size of 12: a slash of 2 x 2, one pixel right of the pen.
pub fn bitmaps() -> Vec<Table> {
    let line = [vec![5, -2_i8 as u8], vec![0; 10]].concat();
    let size = [
        words(&[0, 56, 0, 24, 0, 1, 0, 0]),
        line.clone(),
        line,
        words(&[L, L]),
        vec![12, 12, 1, 1],
    ];
    let index = [words(&[L, L, 0, 8]), words(&[1, 1, 0, 4]), words(&[0, 0, 0, 7])];
    let locations = [words(&[2, 0, 0, 1]), size.concat(), index.concat()].concat();
    let glyph = vec![2, 2, 1, 2, 4, 0b0100_0000, 0b1000_0000];
    vec![(b"EBLC", locations), (b"EBDT", [words(&[2, 0]), glyph].concat())]
}

/// Gives `L`, `T` and `j` these codes, in place of the font's own map.
pub fn mac_roman_map(codes: [u8; 3]) -> Table {
    let mut ids = vec![0; 256];
    for (code, id) in codes.into_iter().zip([L, T, J]) {
        ids[usize::from(code)] = id as u8;
    }
    (b"cmap", [words(&[0, 1, 1, 0, 0, 12, 0, 262, 0]), ids].concat())
}

/// Makes `A` a glyph that has a coloured layer, and no outline of its own.
pub fn only_in_color() -> Vec<Table> {
    const BLANK: i16 = 1;
    let map = words(&[0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, 65, 0, 65, 0, BLANK]);
    vec![(b"cmap", map), (b"COLR", words(&[0, 1, 0, 14, 0, 20, 1, BLANK, 0, 1, L, 0]))]
}

/// Makes `L` stay, and `T` and `j` the icons U+E000 and U+E001.
pub fn icon_map() -> Table {
    let groups = [76, 76, L as u32, 0xE000, 0xE001, T as u32].map(u32::to_be_bytes).concat();
    (b"cmap", [words(&[0, 1, 3, 10, 0, 12, 12, 0, 0, 40, 0, 0, 0, 2]), groups].concat())
}

pub fn opentype() -> Vec<u8> {
    let outlines = vec![(b"CFF ", cff()), (b"maxp", words(&[0, 0x5000, COUNT]))];
    file(b"OTTO", [shared_tables(), outlines].concat())
}

/// Of two tables with one tag, the first is kept.
pub fn file(signature: &[u8; 4], mut tables: Vec<Table>) -> Vec<u8> {
    tables.sort_by_key(|(tag, _)| *tag);
    tables.dedup_by_key(|(tag, _)| *tag);
    let mut file = signature.to_vec();
    file.extend(words(&[tables.len() as i16, 0, 0, 0]));
    let mut offset = file.len() + 16 * tables.len();
    for (tag, table) in &tables {
        file.extend(*tag);
        // The checksum is left at 0.
        file.extend(words(&[0, 0, 0, offset as i16, 0, table.len() as i16]));
        offset += table.len();
    }
    for (_, table) in tables {
        file.extend(table);
    }
    file
}

fn shared_tables() -> Vec<Table> {
    let mut head = words(&[1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1000]);
    head.resize(54, 0);
    // The ascent, the descent and the gap between lines. The number of advances comes last.
    let mut hhea = words(&[1, 0, 300, -100, 100]);
    hhea.resize(34, 0);
    hhea.extend(words(&[COUNT]));

    let mut hmtx = words(&[500, 0]);
    let groups = GLYPHS.len() as i16;
    let mut cmap = words(&[0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * groups, 0, 0, 0, groups]);
    for (id, (character, advance, shapes)) in (1..).zip(GLYPHS) {
        hmtx.extend(words(&[advance, left_of(shapes)]));
        cmap.extend([character.into(), character.into(), id].map(u32::to_be_bytes).concat());
    }
    vec![(b"head", head), (b"hhea", hhea), (b"hmtx", hmtx), (b"cmap", cmap)]
}

fn left_of(shapes: &[Shape]) -> i16 {
    shapes.iter().map(|shape| shape[0]).min().unwrap_or(0)
}

/// Each corner of each box, as a step from the last.
fn steps(shapes: &[Shape]) -> Vec<(i16, i16)> {
    let mut steps = Vec::new();
    let mut last = (0, 0);
    for &[left, bottom, right, top] in shapes {
        for corner in [(left, bottom), (left, top), (right, top), (right, bottom)] {
            steps.push((corner.0 - last.0, corner.1 - last.1));
            last = corner;
        }
    }
    steps
}

fn simple_glyph(shapes: &[Shape]) -> Vec<u8> {
    const ON_CURVE: u8 = 1;
    if shapes.is_empty() {
        return Vec::new();
    }
    let contours = shapes.len() as i16;
    let mut glyph = words(&[contours, left_of(shapes), -100, 300, 300]);
    for contour in 0..contours {
        glyph.extend(words(&[4 * contour + 3]));
    }
    // It has no instructions.
    glyph.extend(words(&[0]));
    let (across, down): (Vec<_>, Vec<_>) = steps(shapes).into_iter().unzip();
    glyph.extend(vec![ON_CURVE; across.len()]);
    [glyph, words(&across), words(&down)].concat()
}

fn cff() -> Vec<u8> {
    const LINE: u8 = 5;
    const END: u8 = 14;
    const CHAR_STRINGS: u8 = 17;
    const PRIVATE: u8 = 18;
    const MOVE: u8 = 21;
    let number = |value: i16| [vec![28], words(&[value])].concat();
    let mut programs = vec![vec![END]];
    for (_, _, shapes) in GLYPHS {
        let mut program = Vec::new();
        for (index, (x, y)) in steps(shapes).into_iter().enumerate() {
            program.extend([number(x), number(y)].concat());
            program.push(if index % 4 == 0 { MOVE } else { LINE });
        }
        program.push(END);
        programs.push(program);
    }
    // The header, the name, the top dictionary, and no strings or subroutines.
    let start = |len| {
        let top = [number(len), vec![CHAR_STRINGS], number(0), number(len), vec![PRIVATE]].concat();
        [vec![1, 0, 4, 2], cff_index(&[b"B".to_vec()]), cff_index(&[top]), words(&[0, 0])].concat()
    };
    [start(start(0).len() as i16), cff_index(&programs)].concat()
}

fn cff_index(items: &[Vec<u8>]) -> Vec<u8> {
    let mut offsets = vec![1];
    for item in items {
        offsets.push(offsets[offsets.len() - 1] + item.len() as i16);
    }
    [words(&[items.len() as i16]), vec![2], words(&offsets), items.concat()].concat()
}

/// `LL` is 100, `LT` is -100, and `TL` is too little for a pixel.
pub fn kern() -> Table {
    (b"kern", words(&[0, 1, 0, 32, 1, 3, 0, 0, 0, L, L, 100, L, T, -100, T, L, -30]))
}

/// A table that starts with `fields`, then has an offset to each child.
fn parent(fields: &[i16], children: &[Vec<u8>]) -> Vec<u8> {
    let mut table = words(fields);
    let mut offset = table.len() + 2 * children.len();
    for child in children {
        table.extend(words(&[offset as i16]));
        offset += child.len();
    }
    [table, children.concat()].concat()
}

/// By classes, `L` or `T` before `T` or `j` is -200. A pair before that makes `TT` an exception,
/// and a second lookup adds 100 to `Tj`. A third belongs to another feature.
pub fn gpos() -> Table {
    const X_ADVANCE: i16 = 4;
    const PAIR_LOOKUP: i16 = 2;
    let pair = |first, second, amount| {
        let header = words(&[1, 12, X_ADVANCE, 0, 1, 18]);
        [header, words(&[1, 1, first]), words(&[1, second, amount])].concat()
    };
    let classes = [
        words(&[2, 20, X_ADVANCE, 0, 28, 32, 1, 2, 0, -200]),
        words(&[1, 2, L, T]),
        words(&[2, 0]),
        words(&[2, 1, T, J, 1]),
    ];
    let lookups = [
        parent(&[PAIR_LOOKUP, 0, 2], &[pair(T, T, 0), classes.concat()]),
        parent(&[PAIR_LOOKUP, 0, 1], &[pair(T, J, 100)]),
        parent(&[PAIR_LOOKUP, 0, 1], &[pair(L, L, 300)]),
    ];
    let scripts = [words(&[1]), b"latn".to_vec(), words(&[8, 4, 0, 0, -1, 2, 0, 1])];
    let features = [
        words(&[2]),
        [b"kern".to_vec(), words(&[14])].concat(),
        [b"ss01".to_vec(), words(&[22])].concat(),
        words(&[0, 2, 0, 1]),
        words(&[0, 1, 2]),
    ];
    (b"GPOS", parent(&[1, 0], &[scripts.concat(), features.concat(), parent(&[3], &lookups)]))
}

/// `tnum` makes `j` a `T`, through an extension. `ss01` makes `T` an `L`, and `liga` joins `LTj` to `😀`.
pub fn gsub() -> Table {
    const SINGLE: i16 = 1;
    const LIGATURE: i16 = 4;
    const EXTENSION: i16 = 7;
    let listed = words(&[1, SINGLE, 0, 8, 2, 8, 1, T, 1, 1, J]);
    let by_delta = words(&[1, 6, L - T, 1, 1, T]);
    let ligature = words(&[1, 8, 1, 14, 1, 1, L, 1, 4, COUNT - 1, 3, T, J]);
    let lookups = [
        parent(&[EXTENSION, 0, 1], &[listed]),
        parent(&[SINGLE, 0, 1], &[by_delta]),
        parent(&[LIGATURE, 0, 1], &[ligature]),
    ];
    let scripts = [words(&[1]), b"latn".to_vec(), words(&[8, 4, 0, 0, -1, 3, 0, 1, 2])];
    let features = [
        words(&[3]),
        [b"liga".to_vec(), words(&[20])].concat(),
        [b"ss01".to_vec(), words(&[26])].concat(),
        [b"tnum".to_vec(), words(&[32])].concat(),
        words(&[0, 1, 2, 0, 1, 1, 0, 1, 0]),
    ];
    (b"GSUB", parent(&[1, 0], &[scripts.concat(), features.concat(), parent(&[3], &lookups)]))
}

/// Names `T` `tee`, and `j` `hook`.
pub fn glyph_names() -> Table {
    const FIRST_OWN: i16 = 258;
    let mut header = words(&[2, 0]);
    header.resize(32, 0);
    let indices = words(&[COUNT, 0, 3, 47, FIRST_OWN, FIRST_OWN + 1, 0]);
    (b"post", [header, indices, b"\x03tee\x04hook".to_vec()].concat())
}

/// `wght` runs from 100 to 800, and is 400 by default. At 800, `j`'s width and advance and the
/// font's ascent are each 200 more.
pub fn weight_axis() -> Vec<Table> {
    const ONE: i16 = 0x4000;
    const HAS_PEAK_AND_POINTS: i16 = 0xA000_u16 as i16;
    let axis = [b"wght".to_vec(), words(&[100, 0, 400, 0, 800, 0, 0, 256])].concat();
    let fvar = [words(&[1, 0, 16, 2, 1, 20, 0, 8]), axis].concat();

    // For all points: eight words across, of which the last four are its metrics, and eight zeros down.
    let deltas = [vec![0, 0x47], words(&[0, 0, 200, 200, 0, 200, 0, 0]), vec![0x87, 0]].concat();
    let of_j = [words(&[1, 10, 19, HAS_PEAK_AND_POINTS, ONE]), deltas].concat();
    let end = of_j.len() as i16 / 2;
    let gvar = [words(&[1, 0, 1, 0, 0, 34, COUNT, 0, 0, 34, 0, 0, 0, 0, 0, end, end]), of_j];

    let store = words(&[1, 0, 12, 1, 0, 22, 1, 1, 0, ONE, ONE, 1, 1, 1, 0, 200]);
    let mvar = [words(&[1, 0, 0, 8, 1, 20]), b"hasc".to_vec(), words(&[0, 0]), store];
    vec![(b"fvar", fvar), (b"gvar", gvar.concat()), (b"MVAR", mvar.concat())]
}

pub fn collection(fonts: [Vec<u8>; 2]) -> Vec<u8> {
    let starts = [20, 20 + fonts[0].len() as i16];
    let mut file = [b"ttcf".to_vec(), words(&[1, 0, 0, 2, 0, starts[0], 0, starts[1]])].concat();
    for (mut font, start) in fonts.into_iter().zip(starts) {
        // A table's offset counts from the start of the whole file.
        for table in 0..usize::from(font[5]) {
            let at = 12 + 16 * table + 10;
            let offset = i16::from_be_bytes([font[at], font[at + 1]]) + start;
            font[at..at + 2].copy_from_slice(&offset.to_be_bytes());
        }
        file.extend(font);
    }
    file
}
