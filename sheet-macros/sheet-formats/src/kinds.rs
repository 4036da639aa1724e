//! Telling a map and a font from a sheet, by exact signatures.

use sheet_model::diagnostic::Diagnostic;
use sheet_model::kind::Kind;
use sheet_model::options::ReadOptions;

use crate::atlases::tiled::signatures;
use crate::document::Document;

/// How TrueType, OpenType and their collections and web forms start.
const OUTLINE_SIGNATURES: [&[u8]; 6] =
    [b"\0\x01\0\0", b"OTTO", b"true\0", b"ttcf", b"wOFF", b"wOF2"];
const BINARY_BMFONT_SIGNATURE: &[u8] = b"BMF\x03";

/// Whether a file that starts with these bytes is a font of outlines.
pub fn is_outline_font(start: &[u8]) -> bool {
    OUTLINE_SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

pub fn is_binary_bmfont(start: &[u8]) -> bool {
    start.starts_with(BINARY_BMFONT_SIGNATURE)
}

/// What a text file is. It may be damaged after its start.
pub fn of_document(document: &Document<'_>) -> Kind {
    if signatures::is_map(document) {
        Kind::Map
    } else if is_bmfont(document) {
        Kind::Font
    } else {
        Kind::Sheet
    }
}

/// The error for a font that was given where a sheet or a map is read.
pub fn misplaced_font(options: &ReadOptions) -> Diagnostic {
    Diagnostic::new(format!("this is a font, not a {}", options.kind.word()))
        .help(format!("read it by itself, with {}", options.caller.door(Kind::Font)))
}

fn is_bmfont(document: &Document<'_>) -> bool {
    if let Some(root) = document.xml_root() {
        return root.elements("common").any(|common| common.get("lineHeight").is_some());
    }
    document.source.text.split(['\n', '\r']).any(|line| {
        let mut words = line.split_whitespace();
        words.next() == Some("common") && words.any(|word| word.starts_with("lineHeight="))
    })
}
