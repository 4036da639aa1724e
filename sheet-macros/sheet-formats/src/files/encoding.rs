//! Bytes to text.

use sheet_model::source::Text;

/// Bytes that hold a zero, which no text does.
#[derive(Debug, PartialEq, Eq)]
pub struct NotText {
    /// What comes before the zero.
    pub before: String,
}

/// Goes by a byte-order mark, and else takes UTF-8. Every line then ends with `\n` alone.
///
/// What the file declares is of no account, since editors don't update declarations.
pub fn decode(bytes: &[u8]) -> Result<Text, NotText> {
    // The standard library comes optimised, and the macro's other dependencies don't.
    let (decoded, is_garbled) = match str::from_utf8(bytes) {
        Ok(text) => (text.into(), false),
        Err(_) => {
            let (decoded, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
            (decoded, is_garbled)
        }
    };
    let string = tidy(&decoded);
    match string.split_once('\0') {
        Some((before, _)) => Err(NotText { before: before.to_owned() }),
        None => Ok(Text { string, is_garbled }),
    }
}

/// Drops byte-order marks, which joined files have on later lines too, and DOS's end marker.
fn tidy(text: &str) -> String {
    let mut text =
        text.trim_start_matches('\u{FEFF}').trim_end_matches(['\u{1A}', '\0']).to_owned();
    if text.contains('\r') {
        // A doubled CR comes from writing CRLF through a stream that adds its own.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    // This is a mark's first byte. Unoptimised, only the search for one byte is quick.
    if text.as_bytes().contains(&0xEF) {
        text = text.replace("\n\u{FEFF}", "\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn utf_8_and_marked_utf_16_read_the_same() {
        let text = "café €\r\nnext\rlast";
        let marked = || [0xFEFF].into_iter().chain(text.encode_utf16());
        let savings: [Vec<u8>; 4] = [
            text.into(),
            format!("\u{FEFF}\u{FEFF}{text}\u{1A}").into(),
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in savings {
            let decoded = decode(&bytes).unwrap();
            assert_eq!(decoded.string, "café €\nnext\nlast", "{bytes:?}");
            assert!(!decoded.is_garbled);
        }
    }

    #[test]
    fn other_bytes_are_marked_and_never_guessed_at() {
        let decoded = decode(b"caf\xE9").unwrap();
        assert_eq!(decoded.string, "caf\u{FFFD}");
        assert!(decoded.is_garbled);
        assert_eq!(decode(b"a\0b\0").unwrap_err().before, "a");
    }
}
