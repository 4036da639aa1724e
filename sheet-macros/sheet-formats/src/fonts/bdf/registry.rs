//! Which character a glyph's code stands for.

use encoding_rs::{EUC_JP, EUC_KR, Encoding, GBK};

#[derive(Clone, Copy)]
pub enum Registry {
    Unicode,
    /// A part of ISO 8859. Its codes below 0xA0 are Unicode's, though the web's decoders put
    /// Windows' characters there.
    Iso8859(&'static Encoding),
    OneByte(&'static Encoding),
    /// A row and a cell, which are the bytes of an EUC encoding less their high bits.
    TwoBytes(&'static Encoding),
}

impl Registry {
    /// From X11's two names, such as `ISO8859` and `15`.
    pub fn named(registry: &str, encoding: &str) -> Option<Self> {
        let by_label = |label: String| Encoding::for_label(label.as_bytes());
        let registry = registry.to_ascii_uppercase();
        // A standard's year may follow its name.
        match registry.split('.').next()? {
            "" | "ISO10646" | "ISO10646-1" | "UNICODE" => Some(Self::Unicode),
            "ISO646" if encoding.eq_ignore_ascii_case("IRV") => Some(Self::Unicode),
            "ISO8859" if encoding == "1" => Some(Self::Unicode),
            "ISO8859" => by_label(format!("iso-8859-{encoding}")).map(Self::Iso8859),
            "KOI8" => by_label(format!("koi8-{encoding}")).map(Self::OneByte),
            "MICROSOFT" => {
                by_label(encoding.into()).filter(|set| set.is_single_byte()).map(Self::OneByte)
            }
            "JISX0208" => Some(Self::TwoBytes(EUC_JP)),
            "GB2312" => Some(Self::TwoBytes(GBK)),
            "KSC5601" => Some(Self::TwoBytes(EUC_KR)),
            _ => None,
        }
    }

    /// It is `None` for a code that the set leaves empty.
    pub fn character(self, code: u32) -> Option<char> {
        let decode = |set: &'static Encoding, bytes: &[u8]| {
            set.decode_without_bom_handling_and_without_replacement(bytes)?.chars().next()
        };
        match self {
            Self::Unicode => char::from_u32(code),
            Self::Iso8859(_) if code < 0xA0 => char::from_u32(code),
            Self::Iso8859(set) | Self::OneByte(set) => decode(set, &[u8::try_from(code).ok()?]),
            Self::TwoBytes(_) if code < 0x80 => char::from_u32(code),
            Self::TwoBytes(set) => decode(set, &(u16::try_from(code).ok()? | 0x8080).to_be_bytes()),
        }
    }
}
