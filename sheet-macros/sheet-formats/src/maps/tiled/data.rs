//! The gids of a layer or a chunk, in each of Tiled's encodings.
//!
//! A map has millions of cells and the macro runs unoptimised, so the loops here call nothing.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::map::Area;
use sheet_model::memory::{Memory, try_remembered};
use sheet_model::source::Span;
use sheet_model::wording::{count, thousands};

use super::values;
use crate::atlases::tiled::fields;
use crate::inflate::inflate;
use crate::maps::numbers::parse_numbers;
use crate::syntax::{Entry, Kind, Node};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Fewer cells, such as a chunk has, are read sooner than they are recalled.
const LEAST_REMEMBERED: usize = 1024;

const SAVE_AGAIN: &str = "save the map again in Tiled";

#[derive(Clone, Copy, Debug)]
pub enum Encoding {
    /// `<tile>` elements in XML, and an array in JSON.
    Nodes,
    Csv,
    Base64(Compression),
}

#[derive(Clone, Copy, Debug)]
pub enum Compression {
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Encoding {
    /// `holder` is `<data>` in XML, and the layer in JSON. A fault is reported, and gives `None`.
    pub fn of(holder: Entry<'_>) -> Option<Self> {
        let csv = if fields::is_xml(holder.node) { Self::Csv } else { Self::Nodes };
        let (encoding, has_errors) = holder.report.watch(|| {
            let base64 = Self::Base64(Compression::of(holder));
            values::choice(holder, "encoding", &[("csv", csv), ("base64", base64)])
        });
        (!has_errors).then_some(encoding.unwrap_or(Self::Nodes))
    }
}

impl Compression {
    fn of(holder: Entry<'_>) -> Self {
        let choices = [("zlib", Self::Zlib), ("gzip", Self::Gzip), ("zstd", Self::Zstd)];
        values::choice(holder, "compression", &choices).unwrap_or(Self::None)
    }
}

/// The cells of a whole layer, or of one chunk, as they are written.
pub struct Data<'a> {
    /// Its subject is the layer.
    pub entry: Entry<'a>,
    pub encoding: Encoding,
    /// It has been held to the limit on cells, which so limits what is inflated too.
    pub area: Area,
}

impl<'a> Data<'a> {
    /// One gid for each cell of the area. A fault is reported, and gives `None`.
    pub fn gids(&self, memory: &dyn Memory) -> Option<Vec<u32>> {
        if self.len() < LEAST_REMEMBERED {
            return self.read();
        }
        let Entry { node, report, .. } = self.entry;
        let form = format!("{:?}", (node.kind(), self.encoding, self.len()));
        let read = || match report.watch(|| self.read()) {
            (Some(gids), false) => Ok(gids),
            _ => Err(()),
        };
        try_remembered(memory, "gids", &[form.as_bytes(), node.raw().as_bytes()], read).ok()
    }

    fn read(&self) -> Option<Vec<u32>> {
        let gids = match self.encoding {
            Encoding::Nodes => self.read_nodes()?,
            Encoding::Csv => self.read_csv()?,
            Encoding::Base64(compression) => self.read_base64(compression)?,
        };
        if gids.len() != self.len() {
            return self.wrong_length(&count(gids.len(), "cell"));
        }
        Some(gids)
    }

    /// What a message calls the cell with this index.
    pub fn title_of(&self, index: usize) -> String {
        let columns = self.area.columns.max(1) as usize;
        let x = i64::from(self.area.x) + (index % columns) as i64;
        let y = i64::from(self.area.y) + (index / columns) as i64;
        format!("cell ({x}, {y}) of {}", self.entry.subject)
    }

    /// Where each cell is written, as far as that can be shown.
    pub fn spans(&self) -> Box<dyn Iterator<Item = Span> + 'a> {
        let node = self.entry.node;
        match self.encoding {
            Encoding::Nodes => Box::new(cell_nodes(node).map(Node::span)),
            Encoding::Csv => Box::new(csv_words(node.raw()).map(move |word| node.span_of(word))),
            Encoding::Base64(_) => Box::new(std::iter::repeat(node.span())),
        }
    }

    fn len(&self) -> usize {
        self.area.columns as usize * self.area.rows as usize
    }

    fn read_nodes(&self) -> Option<Vec<u32>> {
        let node = self.entry.node;
        if !fields::is_xml(node) {
            let raw = self.entry.as_list(node)?.raw();
            if let Some(gids) = parse_numbers(&raw[1..raw.len() - 1]) {
                return Some(gids);
            }
        }
        let mut gids = Vec::new();
        for cell in cell_nodes(node) {
            // An empty cell is `<tile/>`.
            let number = if fields::is_xml(cell) { cell.get("gid") } else { Some(cell) };
            let Some(gid) = number.map_or(Some(0), |number| parse_gid(number.raw())) else {
                return self.not_a_gid(gids.len(), cell.span());
            };
            gids.push(gid);
        }
        Some(gids)
    }

    fn read_csv(&self) -> Option<Vec<u32>> {
        let node = self.entry.node;
        let text = node.text();
        if let Some(gids) = parse_numbers(&text) {
            return Some(gids);
        }
        let mut gids = Vec::new();
        for word in csv_words(&text) {
            let Some(gid) = parse_gid(word) else {
                let span = self.spans().nth(gids.len()).unwrap_or(node.span());
                return self.not_a_gid(gids.len(), span);
            };
            gids.push(gid);
        }
        Some(gids)
    }

    fn read_base64(&self, compression: Compression) -> Option<Vec<u32>> {
        let text = self.entry.as_text(self.entry.node)?;
        let Ok(packed) = BASE64.decode(without_spaces(&text)) else {
            return self.damaged("it is not valid base64");
        };
        let wanted = self.len() * 4;
        let bytes = match compression {
            Compression::None => packed,
            Compression::Zlib => self.inflate(&mut ZlibDecoder::new(&packed[..]), wanted)?,
            Compression::Gzip => self.inflate(&mut GzDecoder::new(&packed[..]), wanted)?,
            Compression::Zstd => self.unpack_zstd(&packed, wanted)?,
        };
        if bytes.len() % 4 != 0 {
            return self.wrong_length(&format!("{}, at 4 to a cell", count(bytes.len(), "byte")));
        }
        Some(little_endian(&bytes))
    }

    fn inflate(&self, stream: &mut dyn Read, wanted: usize) -> Option<Vec<u8>> {
        let Ok(bytes) = inflate(stream, wanted) else {
            return self.damaged("it can't be inflated");
        };
        if bytes.len() > wanted {
            return self.wrong_length("more");
        }
        Some(bytes)
    }

    /// The crate's `Read` would first fill the window that the data asks for, however few its cells.
    fn unpack_zstd(&self, mut packed: &[u8], wanted: usize) -> Option<Vec<u8>> {
        let mut decoder = FrameDecoder::new();
        let enough = BlockDecodingStrategy::UptoBytes(wanted + 1);
        match decoder.init(&mut packed).and_then(|()| decoder.decode_blocks(&mut packed, enough)) {
            Ok(true) => decoder.collect(),
            Ok(false) => self.wrong_length("more"),
            Err(_) => self.damaged("it is not valid zstd"),
        }
    }

    fn damaged<T>(&self, reason: &str) -> Option<T> {
        let message = format!("the data of {} is damaged: {reason}", self.entry.subject);
        self.refuse(Diagnostic::new(message).at(self.entry.node.span()).help(SAVE_AGAIN))
    }

    fn wrong_length<T>(&self, found: &str) -> Option<T> {
        let Area { x, y, columns, rows } = self.area;
        let from = if (x, y) == (0, 0) { String::new() } else { format!(" from ({x}, {y})") };
        let wanted = format!("{columns} x {rows} cells{from} are {}", thousands(self.len()));
        let message = format!("the data of {} has the wrong length", self.entry.subject);
        let diagnostic = Diagnostic::new(message)
            .at(self.entry.node.span())
            .label(format!("{wanted}, but this has {found}"))
            .help(format!("check its `width` and `height`, or {SAVE_AGAIN}"));
        self.refuse(diagnostic)
    }

    fn not_a_gid<T>(&self, index: usize, span: Span) -> Option<T> {
        let diagnostic = Diagnostic::new(format!("{} is not a gid", self.title_of(index)));
        self.refuse(diagnostic.at(span).help("write a whole number, which is 0 for no tile"))
    }

    fn refuse<T>(&self, diagnostic: Diagnostic) -> Option<T> {
        self.entry.report.error(diagnostic);
        None
    }
}

fn cell_nodes(data: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    data.children().filter(move |node| data.kind() != Kind::Element || node.is_element("tile"))
}

fn csv_words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', '\t', '\n', '\r']).filter(|word| !word.is_empty())
}

/// Reads a gid in any spelling of a number, such as `7.0`.
fn parse_gid(text: &str) -> Option<u32> {
    let value = crate::syntax::parse_number(text)?;
    (f64::from(value as u32) == value).then_some(value as u32)
}

fn without_spaces(text: &str) -> Vec<u8> {
    let mut bytes = text.trim().as_bytes().to_vec();
    let slots = bytes.as_mut_slice();
    let len = slots.len();
    let mut kept = 0;
    let mut at = 0;
    while at < len {
        if slots[at] > b' ' {
            slots[kept] = slots[at];
            kept += 1;
        }
        at += 1;
    }
    bytes.truncate(kept);
    bytes
}

fn little_endian(bytes: &[u8]) -> Vec<u32> {
    let len = bytes.len() / 4;
    let mut gids = vec![0; len];
    let slots = gids.as_mut_slice();
    let mut rest = bytes;
    let mut index = 0;
    while let [a, b, c, d, after @ ..] = rest {
        slots[index] = *a as u32 | (*b as u32) << 8 | (*c as u32) << 16 | (*d as u32) << 24;
        rest = after;
        index += 1;
    }
    gids
}
