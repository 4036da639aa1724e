//! Which character an id stands for.

use sheet_model::diagnostic::Diagnostic;
use sheet_model::source::Span;

use crate::files::decode;
use crate::syntax::Node;

/// Windows' names for the character sets that agree with Unicode only in ASCII.
const LEGACY: [&str; 17] = [
    "ARABIC",
    "BALTIC",
    "CHINESEBIG5",
    "EASTEUROPE",
    "GB2312",
    "GREEK",
    "HANGEUL",
    "HANGUL",
    "HEBREW",
    "JOHAB",
    "MAC",
    "OEM",
    "RUSSIAN",
    "SHIFTJIS",
    "THAI",
    "TURKISH",
    "VIETNAMESE",
];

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
        LEGACY.into_iter().find(|known| *known == name).map_or(Self::Unicode, Self::Legacy)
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
            (Self::Windows1252, Ok(byte @ 0x80..0xA0)) => decode(&[byte]).ok()?.chars().next(),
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
