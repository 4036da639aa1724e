//! Which character an id stands for.

use encoding_rs::WINDOWS_1252;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::source::Span;

use crate::syntax::Node;

/// Windows' names and numbers for the character sets that agree with Unicode only in ASCII.
const LEGACY: [(&str, u8); 17] = [
    ("ARABIC", 178),
    ("BALTIC", 186),
    ("CHINESEBIG5", 136),
    ("EASTEUROPE", 238),
    ("GB2312", 134),
    ("GREEK", 161),
    ("HANGEUL", 129),
    ("HANGUL", 129),
    ("HEBREW", 177),
    ("JOHAB", 130),
    ("MAC", 77),
    ("OEM", 255),
    ("RUSSIAN", 204),
    ("SHIFTJIS", 128),
    ("THAI", 222),
    ("TURKISH", 162),
    ("VIETNAMESE", 163),
];

/// The name of the character set that has this number, as a binary file gives it.
pub fn windows_name(number: u8) -> Option<&'static str> {
    let mut sets = LEGACY.into_iter().chain([("ANSI", 0)]);
    sets.find(|(_, known)| *known == number).map(|(name, _)| name)
}

#[derive(Clone, Copy)]
pub enum Charset {
    Unicode,
    Windows1252,
    Legacy(&'static str),
}

impl Charset {
    /// Most exporters write `unicode=0` and mean nothing by it, so only a named set counts.
    pub fn of(info: Option<Node<'_>>) -> Self {
        let field = |key| info.and_then(|info| info.get(key)).map(|node| node.text());
        if field("unicode").is_some_and(|flag| flag == "1") {
            return Self::Unicode;
        }
        let name = field("charset").unwrap_or_default().to_ascii_uppercase();
        if name == "ANSI" {
            return Self::Windows1252;
        }
        let legacy = LEGACY.into_iter().find(|(known, _)| *known == name);
        legacy.map_or(Self::Unicode, |(name, _)| Self::Legacy(name))
    }

    /// Whether the character that has this id is known.
    pub fn maps(self, id: u32) -> bool {
        match self {
            Self::Unicode | Self::Windows1252 => true,
            Self::Legacy(_) => id < 0x80,
        }
    }

    /// It is `None` for half of a surrogate pair, which exporters in Java and JavaScript write.
    pub fn character(self, id: u32) -> Option<char> {
        match (self, u8::try_from(id)) {
            (Self::Windows1252, Ok(byte @ 0x80..0xA0)) => {
                WINDOWS_1252.decode(&[byte]).0.chars().next()
            }
            _ => char::from_u32(id).filter(|_| self.maps(id)),
        }
    }

    /// The error for an id that it doesn't map.
    pub fn refusal(self, span: Span) -> Diagnostic {
        let name = match self {
            Self::Unicode => "Unicode",
            Self::Windows1252 => "ANSI",
            Self::Legacy(name) => name,
        };
        Diagnostic::new(format!("this id is in the character set {name}, and not in Unicode"))
            .at(span)
            .help("export the font as Unicode, or keep only ASCII characters with `chars`")
    }
}
