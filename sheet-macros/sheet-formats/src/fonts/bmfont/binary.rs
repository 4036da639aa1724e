//! A binary BMFont, written out as the text that has the same records.

use std::fmt::Write;
use std::io;

use byteorder::{LE, ReadBytesExt};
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
    blocks(file, &mut text).map_err(|Damage(how)| how)?;
    Ok(Text { is_garbled: text.contains(char::REPLACEMENT_CHARACTER), string: text })
}

struct Damage(&'static str);

const CUT_SHORT: Damage = Damage("it is cut short");

/// Reading from memory can fail in one way only.
impl From<io::Error> for Damage {
    fn from(_: io::Error) -> Self {
        CUT_SHORT
    }
}

type Written = Result<(), Damage>;

fn blocks(mut file: &[u8], text: &mut String) -> Written {
    let _signature = file.read_u32::<LE>()?;
    while !file.is_empty() {
        let kind = file.read_u8()?;
        let len = file.read_u32::<LE>()? as usize;
        let block = file.split_off(..len).ok_or(CUT_SHORT)?;
        match kind {
            1 => info(block, text)?,
            2 => common(block, text)?,
            3 => pages(block, text)?,
            4 => block.chunks(CHAR_LEN).try_for_each(|record| char(record, text))?,
            5 => block.chunks(KERNING_LEN).try_for_each(|pair| kerning(pair, text))?,
            _ => return Err(Damage("it has a block of no known kind")),
        }
    }
    Ok(())
}

fn info(mut fields: &[u8], text: &mut String) -> Written {
    let _size = fields.read_i16::<LE>()?;
    let unicode = u8::from(fields.read_u8()? & UNICODE_BITS != 0);
    let charset = windows_name(fields.read_u8()?).unwrap_or_default();
    _ = writeln!(text, "info unicode={unicode} charset=\"{charset}\"");
    Ok(())
}

fn common(mut fields: &[u8], text: &mut String) -> Written {
    text.push_str("common");
    for key in ["lineHeight", "base", "scaleW", "scaleH", "pages"] {
        _ = write!(text, " {key}={}", fields.read_u16::<LE>()?);
    }
    _ = writeln!(text, " packed={}", u8::from(fields.read_u8()? & PACKED_BITS != 0));
    Ok(())
}

/// A zero ends each name.
fn pages(block: &[u8], text: &mut String) -> Written {
    for (id, name) in String::from_utf8_lossy(block).split_terminator('\0').enumerate() {
        // Either would let the name be taken for more fields.
        if name.contains(|character: char| character == '"' || character.is_control()) {
            return Err(Damage("a page's name is no file's"));
        }
        _ = writeln!(text, "page id={id} file=\"{name}\"");
    }
    Ok(())
}

fn char(mut fields: &[u8], text: &mut String) -> Written {
    _ = write!(text, "char id={}", fields.read_u32::<LE>()?);
    for key in ["x", "y", "width", "height", "xoffset", "yoffset", "xadvance"] {
        _ = write!(text, " {key}={}", fields.read_i16::<LE>()?);
    }
    let page = fields.read_u8()?;
    let _channels = fields.read_u8()?;
    _ = writeln!(text, " page={page}");
    Ok(())
}

fn kerning(mut fields: &[u8], text: &mut String) -> Written {
    let first = fields.read_u32::<LE>()?;
    let second = fields.read_u32::<LE>()?;
    _ = writeln!(text, "kerning first={first} second={second} amount={}", fields.read_i16::<LE>()?);
    Ok(())
}
