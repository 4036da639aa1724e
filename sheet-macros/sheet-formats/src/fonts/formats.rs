//! The table of font formats. A font is recognised without the feature `fonts`, so that one which is
//! given as a sheet or a map gets the right advice.

use sheet_model::options::Opt;
#[cfg(feature = "fonts")]
use sheet_model::{
    diagnostic::{Diagnostic, Report, Stop},
    options::ReadOptions,
};

#[cfg(feature = "fonts")]
use super::{draft::Draft, request::Request};
use crate::document::{Document, Likeness, Nature};
#[cfg(feature = "fonts")]
use crate::files::Files;

#[cfg(feature = "fonts")]
type Read =
    fn(&Document<'_>, &mut Files, &ReadOptions, &mut Request, &Report) -> Result<Draft, Stop>;

/// All that the rest of the pipeline may know of a format.
pub struct Record {
    /// What a message calls it.
    pub name: &'static str,
    /// Those that only this format has among the files of a game, in lower case.
    pub extensions: &'static [&'static str],
    pub signature: Signature,
    /// The options of fonts that have no effect on it.
    pub unused: &'static [Opt],
    #[cfg(feature = "fonts")]
    pub(super) read: Read,
}

pub enum Signature {
    /// A binary file starts in one of these ways. Its reader is given a document with no text.
    Start(&'static [&'static [u8]]),
    Document(fn(&Document<'_>) -> Likeness),
}

/// Every format. The first that a file is like wins.
pub const ALL: &[Record] = &[
    Record {
        name: "a TrueType or OpenType font",
        extensions: &[],
        signature: Signature::Start(&[b"\0\x01\0\0", b"OTTO", b"true\0", b"ttcf"]),
        unused: &[Opt::Cell, Opt::Image, Opt::ColorKey],
        #[cfg(feature = "truetype")]
        read: |document, files, options, request, report| {
            super::truetype::read(document.source, files, options, request, report)
        },
        #[cfg(all(feature = "fonts", not(feature = "truetype")))]
        read: |document, _, _, _, report| {
            let message = "reading a TrueType or OpenType font needs the feature `truetype`";
            let help = report.caller().enable("truetype");
            Err(report.fatal(Diagnostic::new(message).at(document.source.start()).help(help)))
        },
    },
    Record {
        name: "a WOFF font",
        extensions: &[],
        signature: Signature::Start(&[b"wOFF", b"wOF2"]),
        unused: &[],
        #[cfg(feature = "fonts")]
        read: |document, _, _, _, report| {
            let diagnostic = Diagnostic::new("this is a WOFF font, which is not read")
                .help("use the `.ttf` or `.otf` that it was made from, or convert it to one");
            Err(report.fatal(diagnostic.at(document.source.start())))
        },
    },
    Record {
        name: "a grid of glyphs",
        extensions: &[],
        signature: Signature::Document(|file| Likeness::perhaps_if(file.nature != Nature::Text)),
        unused: &[Opt::Size, Opt::Icons, Opt::Features, Opt::Axes, Opt::Face],
        #[cfg(feature = "fonts")]
        read: |document, files, options, request, report| {
            super::grid::read(document.source, files, options, request, report)
        },
    },
    Record {
        name: "a BDF font",
        extensions: &["bdf"],
        signature: Signature::Document(|document| Likeness::sure_if(is_bdf(document))),
        unused: &[
            Opt::Size,
            Opt::Cell,
            Opt::Image,
            Opt::ColorKey,
            Opt::Features,
            Opt::Axes,
            Opt::Face,
        ],
        #[cfg(feature = "fonts")]
        read: super::bdf::read,
    },
    Record {
        signature: Signature::Start(&[b"BMF\x03"]),
        #[cfg(feature = "fonts")]
        read: super::bmfont::read_binary,
        ..BMFONT
    },
    BMFONT,
];

/// Text that no format recognises is read as this too, whose reader says what it lacks.
pub(super) const BMFONT: Record = Record {
    name: "a BMFont",
    extensions: &["fnt"],
    signature: Signature::Document(|document| Likeness::sure_if(is_bmfont(document))),
    unused: &[Opt::Size, Opt::Cell, Opt::Icons, Opt::Features, Opt::Axes, Opt::Face],
    #[cfg(feature = "fonts")]
    read: super::bmfont::read,
};

/// The format of a binary file that starts with these bytes.
pub fn of_start(start: &[u8]) -> Option<&'static Record> {
    ALL.iter().find(|format| match format.signature {
        Signature::Start(ways) => ways.iter().any(|way| start.starts_with(way)),
        Signature::Document(_) => false,
    })
}

impl Record {
    pub fn likeness(&self, document: &Document<'_>) -> Likeness {
        match self.signature {
            Signature::Start(_) => Likeness::No,
            Signature::Document(recognise) => recognise(document),
        }
    }
}

fn is_bdf(document: &Document<'_>) -> bool {
    let mut keywords =
        document.source.text.lines().filter_map(|line| line.split_whitespace().next());
    keywords.find(|keyword| !keyword.starts_with("COMMENT")) == Some("STARTFONT")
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
