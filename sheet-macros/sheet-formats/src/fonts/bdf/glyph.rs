//! One glyph of a BDF file, from its `STARTCHAR` to its `ENDCHAR`.

use sheet_model::diagnostic::Stop;
use sheet_model::wording::{count, thousands};

use super::header::Header;
use super::lines::{Line, Lines};
use crate::fonts::packing::{LONGEST_SIDE, Raster};

pub struct Glyph<'a> {
    pub name: &'a str,
    /// In the font's own character set. A glyph that has none is found only by its name.
    pub code: Option<u32>,
    pub advance: i32,
    bounds: Bounds,
    /// Hexadecimal digits, enough for the width.
    rows: Vec<&'a str>,
}

#[derive(Clone, Copy)]
struct Bounds {
    /// Its top left, from the pen on the baseline, with y down.
    corner: (i32, i32),
    size: (u32, u32),
}

impl<'a> Glyph<'a> {
    pub fn read(name: &'a str, lines: &mut Lines<'a>, header: &Header) -> Result<Self, Stop> {
        let mut code = None;
        let mut advance = header.advance;
        let mut bounds = None;
        let last = loop {
            let line = lines.peek()?;
            match line.keyword {
                "ENCODING" => code = Some(line.numbers::<1>("65")?[0]),
                "DWIDTH" => advance = Some(line.pixels::<1>("8 0")?[0]),
                "BBX" => bounds = Some(Bounds::read(line)?),
                "BITMAP" => break lines.take()?,
                // A blank glyph may leave out its bitmap.
                "ENDCHAR" => break line,
                "STARTCHAR" | "ENDFONT" => return Err(line.unexpected("`BITMAP`")),
                _ => {}
            }
            lines.take()?;
        };
        let lacks = |keyword| last.damaged(format!("this glyph has no `{keyword}`"));
        let code = code.ok_or_else(|| lacks("ENCODING"))?;
        let advance = advance.ok_or_else(|| lacks("DWIDTH"))?;
        let bounds = bounds.ok_or_else(|| lacks("BBX"))?;
        let rows = read_rows(lines, bounds.size, header.depth)?;
        Ok(Self { name, code: u32::try_from(code).ok(), advance, bounds, rows })
    }

    pub fn raster(&self, depth: u32) -> Raster {
        let Bounds { corner, size } = self.bounds;
        let full = (1 << depth) - 1;
        let mut coverage = Vec::new();
        for row in &self.rows {
            let digit = |at: u32| char::from(*row.as_bytes().get(at as usize)?).to_digit(16);
            for bit in (0..size.0).map(|x| x * depth) {
                let [high, low] = [0, 1].map(|half| digit(bit / 8 * 2 + half).unwrap_or(0));
                let level = ((high << 4 | low) >> (8 - depth - bit % 8)) & full;
                coverage.push((level * 255 / full) as u8);
            }
        }
        Raster { coverage, corner, size, advance: self.advance }
    }
}

impl Bounds {
    fn read(line: Line<'_>) -> Result<Self, Stop> {
        let [width, height, left, foot] = line.pixels("8 16 0 -4")?;
        let side = |length| u32::try_from(length).ok().filter(|side| *side <= LONGEST_SIDE);
        let size = side(width).zip(side(height)).ok_or_else(|| {
            line.damaged(format!("a glyph's sides must be from 0 to {}", thousands(LONGEST_SIDE)))
        })?;
        Ok(Self { corner: (left, -foot - height), size })
    }
}

/// Reads up to and with `ENDCHAR`.
fn read_rows<'a>(
    lines: &mut Lines<'a>,
    (width, height): (u32, u32),
    depth: u32,
) -> Result<Vec<&'a str>, Stop> {
    let digits = (width * depth).div_ceil(4) as usize;
    let mut rows = Vec::new();
    let end = loop {
        let line = lines.take()?;
        if line.keyword == "ENDCHAR" {
            break line;
        }
        if !line.text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(line.unexpected("a row of hexadecimal digits or `ENDCHAR`"));
        }
        if line.text.len() < digits {
            let message = format!("this row is too short for {}", count(width, "pixel"));
            return Err(line.fault(message, "add its missing digits, or correct the glyph's `BBX`"));
        }
        rows.push(line.text);
    };
    // Editors write an empty box with a row of zeros, or with no row.
    if width == 0 || height == 0 {
        return Ok(Vec::new());
    }
    if rows.len() != height as usize {
        let message =
            format!("this glyph has {}, but its `BBX` says {height}", count(rows.len(), "row"));
        return Err(end.fault(message, "correct the one that is wrong"));
    }
    Ok(rows)
}
