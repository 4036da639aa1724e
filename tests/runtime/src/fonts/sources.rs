//! Fonts made of arithmetic. The build script writes them as BMFonts, and the tests' reference
//! reads them from here.

use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub seed: u32,
    pub size: (u32, u32),
    pub offset: (i32, i32),
    pub advance: i32,
}

pub struct Source {
    pub line_height: u32,
    pub base: i32,
    pub glyphs: BTreeMap<char, Glyph>,
    pub fallback: Option<Glyph>,
    pub kerning: BTreeMap<(char, char), i32>,
}

fn noise(seed: u32) -> u32 {
    let mixed = (seed ^ seed >> 15).wrapping_add(1).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 13).wrapping_mul(0x85EB_CA6B) >> 7
}

impl Glyph {
    fn random(seed: u32, widest: u32) -> Self {
        let pick = |salt: u32, count: u32| noise(seed * 8 + salt) % count;
        let size = (1 + pick(0, widest), 1 + pick(1, 14));
        let offset = (pick(2, 5) as i32 - 2, pick(3, 8) as i32 - 3);
        Self { seed, size, offset, advance: (size.0 + pick(4, 3)) as i32 }
    }

    fn space(advance: i32) -> Self {
        Self { seed: 0, size: (0, 0), offset: (0, 0), advance }
    }

    /// Glyphs take turns to be noise, opaque, hard-edged, and long runs inside a blank border.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        let random = noise(self.seed * 4099 + y * 64 + x);
        let (color, alpha) = match self.seed % 4 {
            0 => (random % 7, noise(random) as u8),
            1 => (random % 7, 255),
            2 => (random % 7, [0, 255][noise(random) as usize % 2]),
            _ => (y / 3 % 7, if x == 0 || y == 0 { 0 } else { 255 }),
        };
        let [red, green, blue, _] = noise(color).to_le_bytes();
        [red, green, blue, alpha]
    }
}

/// Glyphs that overhang on every side, characters of each length in UTF-8, and much kerning.
pub fn ragged() -> Source {
    let mut glyphs = BTreeMap::from([(' ', Glyph::space(3))]);
    for character in
        ('a'..='z').chain('0'..='9').chain("-.°éж中😀あっー「」。()–\u{AD}\u{202F}".chars())
    {
        glyphs.insert(character, Glyph::random(character.into(), 19));
    }
    glyphs.insert('\u{301}', Glyph { seed: 1, size: (2, 2), offset: (-3, -1), advance: 0 });
    let mut kerning = BTreeMap::new();
    for (&first, glyph) in &glyphs {
        for &second in glyphs.keys() {
            let random = noise(u32::from(first) * 31 + u32::from(second));
            if random.is_multiple_of(3) && glyph.advance > 2 {
                kerning.insert((first, second), [-2, -1, 1][random as usize / 3 % 3]);
            }
        }
    }
    Source { line_height: 12, base: 9, glyphs, fallback: Some(Glyph::random(2, 9)), kerning }
}

/// Numbers that no byte holds, a pen that goes backwards, and no fallback.
pub fn huge() -> Source {
    let glyphs = BTreeMap::from([
        (' ', Glyph::space(32_000)),
        ('a', Glyph { seed: 3, size: (300, 40), offset: (-200, -20), advance: 150 }),
        ('b', Glyph { seed: 4, size: (9, 260), offset: (1, -130), advance: -140 }),
        ('c', Glyph::random(6, 9)),
    ]);
    let kerning = BTreeMap::from([((' ', 'c'), -31_990), (('c', 'a'), 200)]);
    Source { line_height: 20, base: 15, glyphs, fallback: None, kerning }
}

/// Every glyph moves the pen by 1, so that a width counts characters.
pub fn even() -> Source {
    let others = "–…あいっーカャ「」。、日本語“”！\u{AD}".chars();
    let mut glyphs = BTreeMap::from([(' ', Glyph::space(1))]);
    for character in ('!'..='~').chain(others) {
        glyphs.insert(character, Glyph { seed: 1, size: (1, 1), offset: (0, 0), advance: 1 });
    }
    Source { line_height: 1, base: 1, glyphs, fallback: None, kerning: BTreeMap::new() }
}

/// Letters of one width that kern in classes, with no two of them neighbours in Unicode.
pub fn alike() -> Source {
    let mut glyphs = BTreeMap::from([(' ', Glyph::space(9))]);
    let mut kerning = BTreeMap::new();
    let letters = ('Ā'..='ž').step_by(2);
    for first in letters.clone() {
        glyphs.insert(first, Glyph { advance: 9, ..Glyph::random(first.into(), 9) });
        for second in letters.clone() {
            let amount = first as i32 % 3 - second as i32 % 5;
            if amount != 0 {
                kerning.insert((first, second), amount);
            }
        }
    }
    Source { line_height: 12, base: 9, glyphs, fallback: Some(Glyph::space(9)), kerning }
}

/// 7,000 ideographs: a thousand in a row, and the rest with gaps.
pub fn many() -> Source {
    let mut glyphs = BTreeMap::new();
    let mut code = 0x4E00;
    for count in 0..7000 {
        glyphs.insert(char::from_u32(code).unwrap(), Glyph::random(code, 12));
        code += if count < 1000 { 1 } else { 1 + noise(count) % 3 };
    }
    let last = *glyphs.keys().next_back().unwrap();
    let kerning = BTreeMap::from([(('一', last), -3), ((last, '一'), 2)]);
    Source { line_height: 14, base: 11, glyphs, fallback: None, kerning }
}
