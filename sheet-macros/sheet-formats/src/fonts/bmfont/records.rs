//! The records of a BMFont, as numbers.

use std::collections::BTreeMap;

use sheet_model::atlas::{Origin, Page};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::round;
use sheet_model::limits;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, thousands};

use super::charset::Charset;
use crate::fonts::draft::{Key, is_line_break};
use crate::syntax::{Entry, Kind, Node, Subject, parse_number};

/// Of records that have one id or one pair, the last counts, as it does in engines.
pub struct Records {
    pub common: Common,
    pub charset: Charset,
    pub pages: BTreeMap<u32, Page>,
    pub chars: BTreeMap<Key, Char>,
    pub kerning: BTreeMap<(char, char), i32>,
    /// The first glyph that was left out because its character is not known.
    pub first_unmapped: Option<Span>,
    /// The record which says that the pages hold distances, and not coverage.
    pub distance_field: Option<Span>,
}

pub struct Common {
    pub line_height: u32,
    pub base: i32,
    pub page_size: Option<((u32, u32), Span)>,
    pub span: Span,
}

pub struct Char {
    pub page: u32,
    /// Padding may take it a little past the page's edge.
    pub corner: (i32, i32),
    pub size: (u32, u32),
    pub offset: (i32, i32),
    pub advance: i32,
    pub origin: Origin,
}

impl Records {
    pub fn read(root: Node<'_>, common: Node<'_>, report: &Report) -> Result<Self, Stop> {
        let entry = |node, subject| Entry::new(node, Subject::Plain(subject), report);
        let mut records = Self {
            common: Common::read(entry(common, "the `common` record")),
            charset: Charset::of(root.descendants().find(|node| node.is_element("info"))),
            pages: BTreeMap::new(),
            chars: BTreeMap::new(),
            kerning: BTreeMap::new(),
            first_unmapped: None,
            distance_field: None,
        };
        for node in root.descendants() {
            if node.is_element("char") {
                records.add_char(entry(node, "a `char` record"));
            } else if node.is_element("kerning") {
                records.add_kerning(entry(node, "a `kerning` record"));
            } else if node.is_element("page") {
                records.add_page(entry(node, "a `page` record"));
            } else if node.is_element("distanceField") {
                records.distance_field = Some(node.span());
            } else if is_damaged_record(node) {
                let diagnostic = Diagnostic::new("this looks like a record, but has no known name")
                    .help("name it `char` or `kerning`, or export the font again");
                report.error(diagnostic.at(node.span()));
            }
            if report.faults() > limits::FAULTS {
                return Err(Stop);
            }
        }
        Ok(records)
    }

    fn add_page(&mut self, entry: Entry<'_>) {
        let id = entry.integer("id", limits::SPRITES as u32 - 1).unwrap_or(0);
        let page = match entry.text("file") {
            Some((file, span)) => Page::new(Some(file.into_owned()), span),
            None => Page::new(None, entry.node.span()),
        };
        if let Some(first) = self.pages.get(&id)
            && first.named != page.named
        {
            let diagnostic = Diagnostic::new(format!("two pages have the id {id}"))
                .at(page.span)
                .related("the first is at", first.span)
                .help("export the font again");
            entry.report.error(diagnostic);
        }
        self.pages.insert(id, page);
    }

    fn add_char(&mut self, entry: Entry<'_>) {
        let Some(id_node) = entry.require(&["id"]) else { return };
        let name = id_node.text();
        let entry = entry.named("glyph", &name);
        let id = read_id(entry, id_node);
        let record = Char::read(entry, id_node.span());
        let Some((id, record)) = id.zip(record) else { return };
        match id {
            Id::Fallback => {
                self.chars.insert(Key::Fallback, record);
            }
            Id::Code(code) if !self.charset.maps(code) => {
                self.first_unmapped.get_or_insert(id_node.span());
            }
            Id::Code(code) => {
                if let Some(character) = self.charset.character(code)
                    && !is_line_break(character)
                {
                    self.chars.insert(Key::Character(character), record);
                }
            }
        }
    }

    fn add_kerning(&mut self, entry: Entry<'_>) {
        // A number that is no character names no glyph, so its pair is never met.
        let character = |key| {
            let number = as_number(entry, entry.require(&[key])?)?;
            self.charset.character(u32::try_from(number as i64).ok()?)
        };
        let first = character("first");
        let second = character("second");
        let amount = required_metric(entry, "amount");
        if let (Some(first), Some(second), Some(amount)) = (first, second, amount) {
            self.kerning.insert((first, second), amount);
        }
    }
}

/// Exporters add records of their own, which are passed over. A glyph must not be lost that way.
fn is_damaged_record(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::Element => node.get("xadvance").is_some() || node.get("amount").is_some(),
        Kind::Stray => node.raw().contains("xadvance=") || node.raw().contains("amount="),
        Kind::Object | Kind::Array | Kind::Scalar | Kind::Null => false,
    }
}

impl Common {
    /// What can't be read is reported, and is 0.
    fn read(entry: Entry<'_>) -> Self {
        if entry.is_set("packed") {
            let message = "this font has a glyph in each colour channel, which is not read";
            let diagnostic = Diagnostic::new(message)
                .at(entry.node.get("packed").unwrap_or(entry.node).span())
                .help("export it again without \"Pack chars in multiple channels\"");
            entry.report.error(diagnostic);
        }
        let line_height = required_length(entry, "lineHeight").unwrap_or(0);
        let page_size = entry.size("scaleW", "scaleH");
        Self {
            line_height,
            base: optional_metric(entry, "base").unwrap_or(line_height as i32),
            page_size: page_size.map(|((w, h), span)| ((w as u32, h as u32), span)),
            span: entry.node.span(),
        }
    }
}

impl Char {
    fn read(entry: Entry<'_>, id: Span) -> Option<Self> {
        let x = required_metric(entry, "x");
        let y = required_metric(entry, "y");
        let width = required_length(entry, "width");
        let height = required_length(entry, "height");
        let across = optional_metric(entry, "xoffset").unwrap_or(0);
        let down = optional_metric(entry, "yoffset").unwrap_or(0);
        let advance = required_metric(entry, "xadvance");
        let page = entry.integer("page", limits::SPRITES as u32 - 1).unwrap_or(0);
        Some(Self {
            page,
            corner: (x?, y?),
            size: (width?, height?),
            offset: (across, down),
            advance: advance?,
            origin: Origin {
                x: entry.node.get("x")?.span(),
                y: entry.node.get("y")?.span(),
                ..Origin::at(id)
            },
        })
    }
}

enum Id {
    Code(u32),
    Fallback,
}

fn read_id(entry: Entry<'_>, node: Node<'_>) -> Option<Id> {
    let whole = parse_number(&node.text()).filter(|number| number.fract() == 0.0);
    match whole.map(|number| number as i64) {
        // Some exporters print -1 as an unsigned number.
        Some(-1 | 0xFFFF_FFFF) => Some(Id::Fallback),
        Some(code @ 0..=0x10_FFFF) => Some(Id::Code(code as u32)),
        Some(_) | None => entry.refuse(
            node,
            "a code point",
            "write the character's number in decimal, or -1 for the fallback glyph",
        ),
    }
}

fn as_number(entry: Entry<'_>, node: Node<'_>) -> Option<f64> {
    let help = "write digits, with a point and not a comma before any fraction";
    parse_number(&node.text()).or_else(|| entry.refuse(node, "a number", help))
}

/// A number of pixels. Exporters of scaled fonts write fractions, which are rounded.
fn as_metric(entry: Entry<'_>, node: Node<'_>) -> Option<i32> {
    let value = as_number(entry, node)?;
    if value.abs() > limits::FONT_METRIC.into() {
        let message = format!(
            "{} of {} is past the limit of {}",
            Quoted(&node.key()),
            entry.subject,
            thousands(limits::FONT_METRIC)
        );
        let help = "check the number: it counts pixels";
        entry.report.error(Diagnostic::new(message).at(node.span()).help(help));
        return None;
    }
    Some(round(value) as i32)
}

fn optional_metric(entry: Entry<'_>, key: &str) -> Option<i32> {
    as_metric(entry, entry.find(key)?)
}

fn required_metric(entry: Entry<'_>, key: &str) -> Option<i32> {
    as_metric(entry, entry.require(&[key])?)
}

fn required_length(entry: Entry<'_>, key: &str) -> Option<u32> {
    let node = entry.require(&[key])?;
    let length = u32::try_from(as_metric(entry, node)?).ok();
    length.or_else(|| entry.refuse(node, "0 or more", "check the number: it counts pixels"))
}
