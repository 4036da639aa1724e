//! What a BDF file says before its first glyph.

use std::collections::BTreeMap;

use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::wording::Quoted;

use super::lines::{Line, Lines};
use super::registry::Registry;

/// The hyphens in a full X11 name, whose last two fields are its registry and its encoding.
const HYPHENS_OF_A_NAME: usize = 14;

pub struct Header {
    pub ascent: i32,
    pub line_height: u32,
    /// For a glyph that gives none.
    pub advance: Option<i32>,
    /// The bits of a pixel.
    pub depth: u32,
    pub registry: Registry,
    pub default_code: Option<u32>,
}

/// The header's lines and its properties, by keyword.
type Fields<'a> = BTreeMap<&'a str, Line<'a>>;

impl Header {
    /// Reads up to the first glyph.
    pub fn read(lines: &mut Lines<'_>) -> Result<Self, Stop> {
        let start = lines.take()?;
        let mut fields = Fields::new();
        while !matches!(lines.peek()?.keyword, "STARTCHAR" | "ENDFONT") {
            let line = lines.take()?;
            if matches!(line.keyword, "BITMAP" | "ENDCHAR") {
                return Err(line.damaged("this glyph has no `STARTCHAR`"));
            }
            fields.insert(line.keyword, line);
        }
        let (ascent, descent) = extent(&fields, start)?;
        let line_height = u32::try_from(ascent + descent).ok();
        let Some(line_height @ 1..=limits::FONT_METRIC) = line_height else {
            let line = fields.get("FONT_ASCENT").or(fields.get("FONTBOUNDINGBOX"));
            return Err(line.unwrap_or(&start).damaged("its lines have no sensible height"));
        };
        let advance = fields.get("DWIDTH").map(|line| line.pixels("8 0")).transpose()?;
        let default = fields.get("DEFAULT_CHAR").map(|line| line.numbers("63")).transpose()?;
        Ok(Self {
            ascent,
            line_height,
            advance: advance.map(|[across]| across),
            depth: depth(&fields)?,
            registry: registry(&fields)?,
            default_code: default.and_then(|[code]| u32::try_from(code).ok()),
        })
    }
}

/// The pixels of a line above and below its baseline.
fn extent(fields: &Fields<'_>, start: Line<'_>) -> Result<(i32, i32), Stop> {
    let of_box = || match fields.get("FONTBOUNDINGBOX") {
        Some(line) => line.pixels("8 16 0 -4").map(|[_, height, _, foot]| (height + foot, -foot)),
        None => Err(start.damaged("it has no `FONTBOUNDINGBOX`")),
    };
    let ascent = match fields.get("FONT_ASCENT") {
        Some(line) => line.pixels::<1>("12")?[0],
        None => of_box()?.0,
    };
    let descent = match fields.get("FONT_DESCENT") {
        // Fonts give it either sign.
        Some(line) => line.pixels::<1>("4")?[0].abs(),
        None => of_box()?.1,
    };
    Ok((ascent, descent))
}

/// A font with shades gives it as a property, or as a fourth number of its `SIZE`.
fn depth(fields: &Fields<'_>) -> Result<u32, Stop> {
    let of_size =
        fields.get("SIZE").and_then(|line| Some((line, line.value.split_whitespace().nth(3)?)));
    let of_property = fields.get("BITS_PER_PIXEL").map(|line| (line, line.value));
    let Some((line, bits)) = of_size.or(of_property) else { return Ok(1) };
    match bits.parse() {
        Ok(bits @ (1 | 2 | 4 | 8)) => Ok(bits),
        _ => Err(line.fault(
            format!("a pixel of {} bits is not read", Quoted(bits)),
            "export the font with 1, 2, 4 or 8",
        )),
    }
}

fn registry(fields: &Fields<'_>) -> Result<Registry, Stop> {
    let stated = fields.get("CHARSET_REGISTRY").filter(|line| !line.value.is_empty());
    let named =
        fields.get("FONT").filter(|line| line.value.matches('-').count() == HYPHENS_OF_A_NAME);
    let (line, registry, encoding) = match (stated, named) {
        (Some(line), _) => {
            (line, line.value, fields.get("CHARSET_ENCODING").map_or("", |line| line.value))
        }
        (None, Some(line)) => {
            let mut last = line.value.rsplit('-');
            let encoding = last.next().unwrap_or_default();
            (line, last.next().unwrap_or_default(), encoding)
        }
        (None, None) => return Ok(Registry::Unicode),
    };
    Registry::named(registry, encoding).ok_or_else(|| {
        let name = format!("{registry}-{encoding}");
        line.fault(
            format!("the character set {} can't be mapped to Unicode", Quoted(&name)),
            "export the font as Unicode, or to take its codes as they are, \
             give it the property `CHARSET_REGISTRY \"ISO10646\"`",
        )
    })
}
