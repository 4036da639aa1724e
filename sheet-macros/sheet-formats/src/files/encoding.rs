//! Bytes to text, however an editor or an exporter saved them.

/// Why bytes are not text.
#[derive(Debug, PartialEq, Eq)]
pub struct Undecodable {
    /// What could be read before the fault.
    pub before: String,
    pub reason: String,
}

/// Decodes UTF-8, UTF-16, UTF-32 or Windows-1252, and ends every line with `\n` alone.
///
/// The bytes decide, and not what the file declares, since editors don't update declarations.
pub fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    let decoded = match *bytes {
        [0xFF, 0xFE, 0, 0, ..] | [1..=0x7F, 0, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=0x7F, ..] => utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        _ if is_often_zero(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if is_often_zero(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes),
    };
    let text =
        tidy(&decoded.map_err(|fault| Undecodable { before: tidy(&fault.before), ..fault })?);
    match text.find('\0') {
        Some(at) => Err(undecodable(&text[..at], "it holds a zero byte")),
        None => Ok(text),
    }
}

fn undecodable(before: &str, reason: impl Into<String>) -> Undecodable {
    Undecodable { before: before.into(), reason: reason.into() }
}

/// Drops byte-order marks, which joined files have on later lines too, and DOS's end marker.
fn tidy(text: &str) -> String {
    let mut text =
        text.trim_start_matches('\u{FEFF}').trim_end_matches(['\u{1A}', '\0']).to_owned();
    if text.contains('\r') {
        // A doubled CR comes from writing CRLF through a stream that adds its own.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    if !text.is_ascii() {
        text = text.replace("\n\u{FEFF}", "\n");
    }
    text
}

/// UTF-16 with no mark: the high byte of each ASCII character is zero, and the low one never is.
fn is_often_zero(bytes: &[u8], parity: usize) -> bool {
    let (pairs, _) = bytes[..bytes.len().min(512)].as_chunks::<2>();
    pairs.iter().filter(|pair| pair[parity] == 0 && pair[1 - parity] != 0).count() * 8 > pairs.len()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Undecodable> {
    let (units, rest) = bytes.as_chunks();
    collect(char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok), rest, "UTF-16")
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Result<String, Undecodable> {
    let (units, rest) = bytes.as_chunks();
    collect(units.iter().copied().map(unit).map(char::from_u32), rest, "UTF-32")
}

fn collect(
    characters: impl Iterator<Item = Option<char>>,
    rest: &[u8],
    name: &str,
) -> Result<String, Undecodable> {
    let mut text = String::new();
    for character in characters {
        text.push(character.ok_or_else(|| undecodable(&text, format!("its {name} is damaged")))?);
    }
    // A tool that knows only bytes may have added a final newline.
    if rest.iter().all(u8::is_ascii_whitespace) {
        Ok(text)
    } else {
        Err(undecodable(&text, format!("its {name} is cut short")))
    }
}

fn eight_bit(bytes: &[u8]) -> Result<String, Undecodable> {
    let valid = match std::str::from_utf8(bytes) {
        Ok(text) => return Ok(text.to_owned()),
        Err(error) => String::from_utf8_lossy(&bytes[..error.valid_up_to()]),
    };
    if let Some(declared) = declared_encoding(&valid) {
        return Err(undecodable(&valid, format!("it is saved as {declared}, which is not read")));
    }
    // Windows-1252 hardly ever spells valid UTF-8 by chance.
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        return Err(undecodable(&valid, "it mixes UTF-8 with another encoding"));
    }
    const FROM_0X80: [char; 32] = [
        '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8D}', 'Ž',
        '\u{8F}', '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9D}',
        'ž', 'Ÿ',
    ];
    let character = |&byte: &u8| match byte {
        0x80..0xA0 => FROM_0X80[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    Ok(bytes.iter().map(character).collect())
}

/// The encoding in an XML declaration, unless Windows-1252 or Unicode covers it.
fn declared_encoding(text: &str) -> Option<&str> {
    let declaration = text.split_once("<?xml")?.1.split_once("?>")?.0;
    let name = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    let plain = name.to_ascii_lowercase().replace(['-', '_'], "");
    let is_covered = plain.starts_with("utf")
        || ["iso88591", "latin1", "windows1252", "cp1252", "usascii", "ascii"].contains(&&*plain);
    (!is_covered).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_saving_of_a_text_reads_the_same() {
        let text = "café €\r\nnext\rlast";
        let units = || text.encode_utf16();
        let savings: [Vec<u8>; 7] = [
            format!("\u{FEFF}\u{FEFF}{text}\u{1A}").into(),
            [0xFEFF].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect(),
            [0xFEFF].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
            units().flat_map(u16::to_le_bytes).collect(),
            units().flat_map(u16::to_be_bytes).collect(),
            text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            b"caf\xE9 \x80\r\nnext\rlast".into(),
        ];
        for bytes in savings {
            assert_eq!(decode(&bytes).as_deref(), Ok("café €\nnext\nlast"), "{bytes:?}");
        }
    }

    #[test]
    fn what_would_be_a_guess_is_refused() {
        let reason = |bytes: &[u8]| decode(bytes).unwrap_err().reason;
        assert_eq!(reason(b"caf\xC3\xA9 caf\xE9"), "it mixes UTF-8 with another encoding");
        assert_eq!(
            reason(b"<?xml encoding='GBK'?>\xD3\xC2"),
            "it is saved as GBK, which is not read"
        );
        assert_eq!(reason(b"\xFF\xFEa\0b"), "its UTF-16 is cut short");
    }
}
