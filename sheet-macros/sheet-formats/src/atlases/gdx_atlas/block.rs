//! A name and the `key: value` lines after it, which describe a page or a sprite.

use sheet_model::atlas::{Number, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Rotation, round};
use sheet_model::limits;
use sheet_model::names::without_image_extension;
use sheet_model::source::Source;
use sheet_model::wording::{Quoted, count, nearest};

use crate::atlases::reader::{Reader, too_many};
use crate::syntax::{Subject, check_number, parse_number};

/// The fields that are read. Any other is the user's own.
const KEYS: [&str; 11] = [
    "bounds", "xy", "size", "offsets", "offset", "orig", "rotate", "index", "split", "origin",
    "pma",
];

/// A name, and the fields after it.
pub struct Block<'a> {
    name: &'a str,
    is_page: bool,
    fields: [Option<&'a str>; KEYS.len()],
    source: &'a Source,
    report: &'a Report,
}

/// A sprite, with the name and the index that the file gives it.
pub struct Region<'a> {
    pub name: &'a str,
    pub index: Option<u32>,
    pub sprite: usize,
}

impl<'a> Block<'a> {
    /// A name after a blank line is taken for a page's, until its fields show otherwise.
    pub fn new(
        name: &'a str,
        is_after_blank: bool,
        source: &'a Source,
        report: &'a Report,
    ) -> Self {
        Self { name, is_page: is_after_blank, fields: Default::default(), source, report }
    }

    fn subject(&self) -> Subject<'a> {
        Subject::Named(if self.is_page { "page" } else { "sprite" }, self.name)
    }

    pub fn set(&mut self, key: &'a str, value: &'a str) {
        let Some(slot) = KEYS.iter().position(|known| key.eq_ignore_ascii_case(known)) else {
            return;
        };
        if self.fields[slot].replace(value).is_some_and(|earlier| earlier != value) {
            let diagnostic =
                Diagnostic::new(format!("{} has two different `{key}`", self.subject()))
                    .at(self.source.span_of(key));
            self.report.error(diagnostic.help(
                "look for a sprite's name that is missing above this, or that has a `:` in it",
            ));
        }
    }

    fn field(&self, key: &str) -> Option<&'a str> {
        self.fields[KEYS.iter().position(|known| *known == key)?]
    }

    fn refuse<T>(&self, key: &str, wanted: &str, help: &str) -> Option<T> {
        let diagnostic = Diagnostic::new(format!("`{key}` of {} is not {wanted}", self.subject()));
        self.report.error(diagnostic.at(self.source.span_of(self.field(key)?)).help(help));
        None
    }

    fn numbers<const N: usize>(&self, key: &str, may_be_negative: bool) -> Option<[Number; N]> {
        let numbers = self.checked_numbers(key, N, may_be_negative)?;
        numbers.first_chunk().copied()
    }

    /// Reads exactly `len` numbers, and reports what is wrong with them.
    fn checked_numbers(&self, key: &str, len: usize, may_be_negative: bool) -> Option<Vec<Number>> {
        let refuse =
            || self.refuse(key, &count(len, "number"), "write numbers with commas between them");
        let mut numbers = Vec::new();
        for part in self.field(key)?.trim_end_matches(',').split(',').take(len + 1) {
            let part = part.trim();
            let Some(value) = parse_number(part) else { return refuse() };
            numbers.push(Number { value, span: self.source.span_of(part) });
        }
        if numbers.len() != len {
            return refuse();
        }
        for number in &numbers {
            check_number(*number, may_be_negative, key, self.subject(), self.report)?;
        }
        Some(numbers)
    }

    /// Adds it as a page or as a sprite, whichever its fields show it to be.
    pub fn add_to(
        mut self,
        reader: &mut Reader<'_>,
        regions: &mut Vec<Region<'a>>,
    ) -> Result<(), Stop> {
        // Editors add and drop blank lines, so a position, or an image's name without one, decides.
        let region_keys = ["xy", "bounds", "orig", "offset", "offsets", "rotate", "index"];
        if region_keys.iter().any(|key| self.field(key).is_some()) {
            self.is_page = false;
        } else if is_image_name(self.name) && self.has_fields() {
            self.is_page = true;
        }
        if self.is_page {
            return self.add_page(reader);
        }
        regions.push(self.add_sprite(reader)?);
        Ok(())
    }

    fn has_fields(&self) -> bool {
        self.fields.iter().any(Option::is_some)
    }

    fn add_page(&self, reader: &mut Reader<'_>) -> Result<(), Stop> {
        // After the first page, a bare word is a sprite that has lost its fields.
        let is_bare_word =
            !is_image_name(self.name) && !self.name.contains('.') && !self.has_fields();
        if is_bare_word && !reader.atlas.pages.is_empty() {
            return Err(self.report.fatal(self.no_position()));
        }
        let span = self.source.span_of(self.name);
        let mut page = Page::new(Some(self.name.to_owned()), span);
        if let Some([w, h]) = self.numbers("size", false)
            && w.value > 0.0
            && h.value > 0.0
        {
            page.declared_size = Some(((round(w.value) as u32, round(h.value) as u32), w.span));
        }
        page.is_premultiplied =
            self.field("pma").is_some_and(|pma| pma.eq_ignore_ascii_case("true"));
        if reader.add_page(page) == limits::SPRITES {
            return Err(self.report.fatal(too_many("pages", limits::SPRITES, span)));
        }
        Ok(())
    }

    fn add_sprite(&self, reader: &mut Reader<'_>) -> Result<Region<'a>, Stop> {
        let Some(page) = reader.atlas.pages.len().checked_sub(1) else {
            let diagnostic = Diagnostic::new(format!("{} comes before any page", self.subject()))
                .at(self.source.span_of(self.name))
                .help("put the image's name on the first line");
            return Err(self.report.fatal(diagnostic));
        };
        let index = self.index();
        let name = match index {
            Some(index) => format!("{}_{index}", without_image_extension(self.name)),
            None => self.name.to_owned(),
        };
        let sprite = reader.add_sprite(self.sprite(name, page))?;
        Ok(Region { name: self.name, index, sprite })
    }

    /// The limit on coordinates doesn't hold here: the packer makes an index of any number at the
    /// end of a file's name, even a date.
    fn index(&self) -> Option<u32> {
        match parse_number(self.field("index")?) {
            Some(..0.0) => None,
            Some(index) if index.fract() == 0.0 && index <= u32::MAX.into() => Some(index as u32),
            _ => self.refuse("index", "a whole number", "write the frame's number, or -1 for none"),
        }
    }

    fn no_position(&self) -> Diagnostic {
        let help = match nearest(self.name.split_whitespace().next().unwrap_or_default(), KEYS) {
            Some(key) => format!("if this line is the field `{key}`, it needs a `:`"),
            None => {
                "give it `bounds: x,y,w,h`, or export the atlas again: it may be cut short".into()
            }
        };
        let diagnostic = Diagnostic::new(format!(
            "sprite {} has neither `bounds` nor both `xy` and `size`",
            Quoted(self.name)
        ));
        diagnostic.at(self.source.span_of(self.name)).help(help)
    }

    fn rotation(&self) -> Option<Rotation> {
        let word = self.field("rotate")?.to_ascii_lowercase();
        // The angle is counter-clockwise.
        match (word.as_str(), parse_number(&word)) {
            ("false", _) | (_, Some(0.0)) => Some(Rotation::None),
            ("true", _) | (_, Some(90.0)) => Some(Rotation::CounterClockwise),
            (_, Some(180.0)) => Some(Rotation::Half),
            (_, Some(270.0)) => Some(Rotation::Clockwise),
            _ => {
                self.refuse("rotate", "a quarter turn", "write `true`, `false`, 0, 90, 180 or 270")
            }
        }
    }

    fn sprite(&self, name: String, page: usize) -> Sprite {
        let upright = match (self.field("bounds"), self.field("xy").and(self.field("size"))) {
            (Some(_), _) => self.numbers("bounds", false),
            (None, Some(_)) => self
                .numbers("xy", false)
                .zip(self.numbers("size", false))
                .map(|([x, y], [w, h])| [x, y, w, h]),
            (None, None) => {
                self.report.error(self.no_position());
                None
            }
        };
        let rotation = self.rotation().unwrap_or_default();
        let stored = upright.map(|[x, y, w, h]| {
            let (w, h) = rotation.turn((w, h));
            [x, y, w, h]
        });
        let mut sprite =
            Sprite::from_numbers(name, self.source.span_of(self.name), page, stored, rotation);

        let (offset, size) = match self.numbers("offsets", true) {
            Some([left, up, w, h]) => (Some([left, up]), Some([w, h])),
            None => (self.numbers("offset", true), self.numbers("orig", true)),
        };
        let size = size.filter(|size| {
            size.iter().all(|side| {
                check_number(*side, false, "orig", self.subject(), self.report).is_some()
            })
        });
        let (trimmed_w, trimmed_h) = (f64::from(sprite.cut.size.0), f64::from(sprite.cut.size.1));
        let size = size
            .filter(|[w, h]| w.value != 0.0 || h.value != 0.0)
            .map(|[w, h]| (w.value, h.value, w.span));
        let (width, height, span) = size.unwrap_or((trimmed_w, trimmed_h, sprite.origin.name));
        // The offset and the origin are measured up from the bottom.
        let [left, up] = offset.map_or([0.0; 2], |offset| offset.map(|number| number.value));
        sprite.trim((left, height - trimmed_h - up), (width, height), span);
        sprite.pivot = self.numbers("origin", true).map(|[x, y]| (x.value, height - y.value));
        let split =
            self.numbers("split", true).map(|split| split.map(|inset| round(inset.value) as u32));
        sprite.nine_slice = split.map(|[left, right, top, bottom]| [left, top, right, bottom]);
        sprite
    }
}

pub fn is_image_name(name: &str) -> bool {
    without_image_extension(name) != name
}
