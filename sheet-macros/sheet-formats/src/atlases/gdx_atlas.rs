//! libGDX and Spine, old and new. One grammar reads both.

use std::collections::HashMap;

use sheet_model::atlas::{Clip, Number, Page, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Rotation, round};
use sheet_model::source::Source;
use sheet_model::wording::{Quoted, nearest};

use super::reader::{Reader, too_many};
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Rarity, Verdict};
use crate::syntax::{Subject, check_number, parse_number};

/// The fields that are read. Any other is the user's own.
const KEYS: [&str; 11] = [
    "bounds", "xy", "size", "offsets", "offset", "orig", "rotate", "index", "split", "origin",
    "pma",
];

const EXTENSION: &str = "atlas";

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues = Clues {
    extensions: &[(EXTENSION, Rarity::Rare), ("pack", Rarity::Rare), ("txt", Rarity::Common)],
    when_unsure: |_| Some(Verdict::IfRareOrBesideImage),
    when_unrecognised: tell_from_defold,
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    let Some(text) = document.as_plain_text() else { return Likeness::No };
    let has = |keys: &[&str]| {
        text.lines().filter_map(|line| line.split_once(':')).any(|(key, value)| {
            keys.iter().any(|known| key.trim().eq_ignore_ascii_case(known))
                && value.trim_start().starts_with(|c: char| c.is_ascii_alphanumeric() || c == '-')
        })
    };
    let starts_with_image = || {
        text.trim_start().lines().next().is_some_and(|first| {
            first.trim() != sheet_model::names::without_image_extension(first.trim())
        })
    };
    let has_name = || text.lines().any(|line| !line.trim().is_empty() && !line.contains(':'));
    match (has(&["xy", "bounds"]) && has_name(), starts_with_image()) {
        (true, true) => Likeness::Surely,
        (true, false)
            if document.source.path.extension().is_some_and(|extension| extension == "atlas") =>
        {
            Likeness::Surely
        }
        (true, false) if has_position_in_numbers(text) => Likeness::Perhaps,
        (true, false) => Likeness::No,
        (false, is_page) => Likeness::sure_if(is_page && has(&["size", "format", "filter"])),
    }
}

/// Defold has this extension too, so text that is not recognised may be its atlas, or a damaged one
/// of libGDX's.
fn tell_from_defold(extension: &str, text: &str) -> Option<Verdict> {
    const DEFOLD_STARTS: [&str; 4] = ["images {", "animations {", "margin:", "extrude_borders:"];
    if extension != EXTENSION {
        return None;
    }
    for line in text.lines() {
        if DEFOLD_STARTS.iter().any(|start| line.starts_with(start)) {
            return Some(Verdict::No);
        }
    }
    let has_field = text.contains("filter:") || text.contains("rotate:") || text.contains("orig:");
    Some(if has_field || starts_with_image(text) { Verdict::Yes } else { Verdict::IfBesideImage })
}

fn starts_with_image(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    is_image_name(first_line.trim())
}

fn is_image_name(name: &str) -> bool {
    sheet_model::names::without_image_extension(name) != name
}

/// Code and settings may have a `bounds:` too, but with a type or an object after it.
fn has_position_in_numbers(text: &str) -> bool {
    text.lines().filter_map(|line| line.split_once(':')).any(|(key, value)| {
        let is_position =
            ["xy", "bounds"].iter().any(|known| key.trim().eq_ignore_ascii_case(known));
        let mut values = value.split(',').map(parse_number);
        is_position && values.next().flatten().is_some() && values.next().flatten().is_some()
    })
}

/// A name, and the fields after it.
struct Block<'a> {
    name: &'a str,
    is_page: bool,
    fields: [Option<&'a str>; KEYS.len()],
    source: &'a Source,
    report: &'a Report,
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let (source, report) = (document.source, reader.report);
    let mut indexed = Vec::new();
    let (mut block, mut is_after_blank): (Option<Block<'_>>, _) = (None, true);
    for line in source.text.lines().map(str::trim) {
        match line.split_once(':').filter(|_| !is_windows_path(line)) {
            _ if line.is_empty() => is_after_blank = true,
            Some((key, value)) => {
                is_after_blank &= block.is_none();
                block.iter_mut().for_each(|block| block.set(key.trim_end(), value.trim()));
            }
            None => {
                let next = Block {
                    name: line,
                    is_page: is_after_blank,
                    fields: Default::default(),
                    source,
                    report,
                };
                block.replace(next).map_or(Ok(()), |block| block.add_to(reader, &mut indexed))?;
                is_after_blank = false;
            }
        }
        reader.check_error_limit()?;
    }
    block.map_or(Ok(()), |block| block.add_to(reader, &mut indexed))?;
    add_clips(indexed, reader)
}

fn is_windows_path(line: &str) -> bool {
    matches!(line.as_bytes(), [drive, b':', b'\\' | b'/', ..] if drive.is_ascii_alphabetic())
}

/// A region's name and index, and its sprite.
type Region<'a> = (&'a str, Option<u32>, usize);

impl<'a> Block<'a> {
    fn subject(&self) -> Subject<'a> {
        Subject::Named(if self.is_page { "page" } else { "sprite" }, self.name)
    }

    fn set(&mut self, key: &'a str, value: &'a str) {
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
        let parts = self.field(key)?.trim_end_matches(',').split(',').take(N + 1).map(str::trim);
        let numbers = parts.map(|part| {
            Some(Number { value: parse_number(part)?, span: self.source.span_of(part) })
        });
        let Some(numbers) = numbers
            .collect::<Option<Vec<_>>>()
            .and_then(|numbers| <[Number; N]>::try_from(numbers).ok())
        else {
            return self.refuse(
                key,
                &sheet_model::wording::count(N, "number"),
                "write numbers with commas between them",
            );
        };
        let check = |number: &Number| {
            check_number(*number, may_be_negative, key, self.subject(), self.report).is_some()
        };
        numbers.iter().all(check).then_some(numbers)
    }

    fn add_to(
        mut self,
        reader: &mut Reader<'_>,
        regions: &mut Vec<Region<'a>>,
    ) -> Result<(), Stop> {
        let span = self.source.span_of(self.name);
        let has_position = self.field("xy").or(self.field("bounds")).is_some();
        // Editors add and drop blank lines, so a position, or an image's name without one, decides.
        let names_image = sheet_model::names::without_image_extension(self.name) != self.name;
        let has_region_fields = ["orig", "offset", "offsets", "rotate", "index"]
            .iter()
            .any(|key| self.field(key).is_some());
        self.is_page = !has_position
            && !has_region_fields
            && (self.is_page || (names_image && self.fields.iter().any(Option::is_some)));
        if self.is_page {
            let mut page = Page::new(Some(self.name.to_owned()), span);
            let size = self.numbers("size", false).filter(|[w, h]| w.value > 0.0 && h.value > 0.0);
            page.declared_size =
                size.map(|[w, h]| ((round(w.value) as u32, round(h.value) as u32), w.span));
            page.is_premultiplied =
                self.field("pma").is_some_and(|pma| pma.eq_ignore_ascii_case("true"));
            if !names_image
                && !self.name.contains('.')
                && self.fields.iter().all(Option::is_none)
                && !reader.atlas.pages.is_empty()
            {
                return Err(self.report.fatal(self.no_position()));
            } else if reader.add_page(page) == sheet_model::limits::SPRITES {
                return Err(self.report.fatal(too_many(
                    "pages",
                    sheet_model::limits::SPRITES,
                    span,
                )));
            }
            return Ok(());
        }
        let Some(page) = reader.atlas.pages.len().checked_sub(1) else {
            let diagnostic = Diagnostic::new(format!("{} comes before any page", self.subject()));
            return Err(self
                .report
                .fatal(diagnostic.at(span).help("put the image's name on the first line")));
        };
        let index = self.index();
        let name = index.map_or(self.name.to_owned(), |index| {
            format!("{}_{index}", sheet_model::names::without_image_extension(self.name))
        });
        regions.push((self.name, index, reader.add_sprite(self.sprite(name, page))?));
        Ok(())
    }

    /// An index is no coordinate: a date at the end of a file's name becomes one.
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

/// Regions that share a name are a clip, in the order of their indices.
fn add_clips(regions: Vec<Region<'_>>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
    for &(name, index, sprite) in &regions {
        by_name.entry(name).or_default().push((index.map_or(u64::MAX, u64::from), sprite));
    }
    for (name, _, first) in regions {
        let Some(mut frames) = by_name.remove(name) else { continue };
        frames.sort_unstable();
        frames.dedup_by_key(|(index, _)| *index);
        if frames.len() > 1 {
            let steps =
                frames.into_iter().map(|(_, sprite)| Step { sprite, duration_ms: None }).collect();
            let name = sheet_model::names::without_image_extension(name).to_owned();
            // The packer only read the numbers off the files' names, as inferring does.
            reader.add_clip(Clip {
                is_declared: false,
                ..Clip::new(name, steps, reader.atlas.sprites[first].origin.name)
            })?;
        }
    }
    Ok(())
}
