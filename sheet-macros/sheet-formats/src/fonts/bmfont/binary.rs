//! A binary BMFont, written out as the text that has the same records.

use std::fmt::Write;

use sheet_model::source::Text;

use super::charset::windows_name;

/// The bytes of one record.
const CHAR_LEN: usize = 20;
const KERNING_LEN: usize = 10;
/// BMFont numbers a byte's bits from the highest, and some other exporters from the lowest.
const UNICODE_BITS: u8 = 0x40 | 0x02;
const PACKED_BITS: u8 = 0x01 | 0x80;

/// The error says how the file is damaged.
pub fn as_text(file: &[u8]) -> Result<Text, &'static str> {
    let mut text = String::new();
    let mut blocks = Fields(file);
    let _signature: [u8; 4] = blocks.take()?;
    while !blocks.0.is_empty() {
        let kind = blocks.u8()?;
        let len = blocks.u32()?;
        let block = blocks.bytes(len as usize)?;
        match kind {
            1 => info(Fields(block), &mut text)?,
            2 => common(Fields(block), &mut text)?,
            3 => pages(block, &mut text)?,
            4 => block.chunks(CHAR_LEN).try_for_each(|record| char(Fields(record), &mut text))?,
            5 => block.chunks(KERNING_LEN).try_for_each(|pair| kerning(Fields(pair), &mut text))?,
            _ => return Err("it has a block of no known kind"),
        }
    }
    Ok(Text { is_garbled: text.contains(char::REPLACEMENT_CHARACTER), string: text })
}

type Written = Result<(), &'static str>;

fn info(mut fields: Fields<'_>, text: &mut String) -> Written {
    let _size = fields.i16()?;
    let unicode = u8::from(fields.u8()? & UNICODE_BITS != 0);
    let charset = windows_name(fields.u8()?).unwrap_or_default();
    _ = writeln!(text, "info unicode={unicode} charset=\"{charset}\"");
    Ok(())
}

fn common(mut fields: Fields<'_>, text: &mut String) -> Written {
    text.push_str("common");
    for key in ["lineHeight", "base", "scaleW", "scaleH", "pages"] {
        _ = write!(text, " {key}={}", fields.u16()?);
    }
    _ = writeln!(text, " packed={}", u8::from(fields.u8()? & PACKED_BITS != 0));
    Ok(())
}

/// A zero ends each name.
fn pages(block: &[u8], text: &mut String) -> Written {
    for (id, name) in String::from_utf8_lossy(block).split_terminator('\0').enumerate() {
        // Either would let the name be taken for more fields.
        if name.contains(|character: char| character == '"' || character.is_control()) {
            return Err("a page's name is no file's");
        }
        _ = writeln!(text, "page id={id} file=\"{name}\"");
    }
    Ok(())
}

fn char(mut fields: Fields<'_>, text: &mut String) -> Written {
    _ = write!(text, "char id={}", fields.u32()?);
    for key in ["x", "y", "width", "height", "xoffset", "yoffset", "xadvance"] {
        _ = write!(text, " {key}={}", fields.i16()?);
    }
    let [page, _channels] = fields.take()?;
    _ = writeln!(text, " page={page}");
    Ok(())
}

fn kerning(mut fields: Fields<'_>, text: &mut String) -> Written {
    let first = fields.u32()?;
    let second = fields.u32()?;
    _ = writeln!(text, "kerning first={first} second={second} amount={}", fields.i16()?);
    Ok(())
}

/// The bytes that are still to be read. Numbers are little-endian.
struct Fields<'a>(&'a [u8]);

const CUT_SHORT: &str = "it is cut short";

impl<'a> Fields<'a> {
    fn bytes(&mut self, len: usize) -> Result<&'a [u8], &'static str> {
        self.0.split_off(..len).ok_or(CUT_SHORT)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], &'static str> {
        self.bytes(N)?.try_into().map_err(|_| CUT_SHORT)
    }

    fn u8(&mut self) -> Result<u8, &'static str> {
        self.take().map(u8::from_le_bytes)
    }

    fn u16(&mut self) -> Result<u16, &'static str> {
        self.take().map(u16::from_le_bytes)
    }

    fn i16(&mut self) -> Result<i16, &'static str> {
        self.take().map(i16::from_le_bytes)
    }

    fn u32(&mut self) -> Result<u32, &'static str> {
        self.take().map(u32::from_le_bytes)
    }
}
