//! A FrameTable to the common model.

use sheet_model::atlas::{Naming, Number, Page, Sprite};
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::{Rotation, round};
use sheet_model::source::Span;

use super::parse::{Spans, TABLE, parse};
use super::table::FrameTable;
use crate::atlases::reader::{Frames, Reader};
use crate::atlases::record::Record;
use crate::document::{Clues, Document, Likeness, Rarity};

const EXTENSION: &str = "toml";

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues =
    Clues { extensions: &[(EXTENSION, Rarity::Common)], words: &["[FrameTable]"], ..Clues::NONE };

fn recognise(document: &Document<'_>) -> Likeness {
    let Some(text) = document.as_plain_text() else { return Likeness::No };
    if has_table(text) {
        Likeness::Surely
    } else if document.source.path.extension().is_some_and(|extension| extension == EXTENSION) {
        Likeness::Perhaps
    } else {
        Likeness::No
    }
}

pub fn has_table(text: &str) -> bool {
    text.contains(TABLE) && text.lines().any(opens_table)
}

/// Whether a line starts the table in any of TOML's ways, or is a header that has lost its `]`.
fn opens_table(line: &str) -> bool {
    let key = line.trim_start_matches([' ', '\t', '[', '"', '\'']);
    let Some(rest) = key.strip_prefix(TABLE) else { return false };
    rest.trim_start_matches([' ', '\t', '"', '\'']).starts_with([']', '.', '='])
        || line.trim() == "[FrameTable"
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let (table, spans) = parse(document.source, reader.report)?;
    let page = Page::new(Some(table.origin_asset.clone()), spans.origin_asset);
    reader.add_page(Page { naming: Naming::Virtual, ..page });
    reader.frames = Frames::Unnamed;
    for frame in 0..table.count {
        let [x, y, w, h] = table.cell(frame);
        let rect = [
            Number { value: x, span: spans.x },
            Number { value: y, span: spans.y },
            Number { value: w, span: spans.w },
            Number { value: h, span: spans.h },
        ];
        let mut sprite =
            Sprite::from_numbers(String::new(), spans.count, 0, Some(rect), Rotation::None);
        if sprite.origin.fraction.is_some() {
            sprite.origin.fraction = first_fraction(&table, &spans);
        }
        if let Some(&seconds) = table.frame_durations.get(frame as usize)
            && seconds > 0.0
        {
            sprite.duration_ms = Some((round(seconds * 1000.0) as u32).max(1));
        }
        reader.add_sprite(sprite)?;
    }
    Ok(())
}

/// A frame's place comes from several keys, so a message points at the one that has a fraction.
fn first_fraction(table: &FrameTable, spans: &Spans) -> Option<Span> {
    let keys = [
        (table.w, spans.w),
        (table.h, spans.h),
        (table.x, spans.x),
        (table.y, spans.y),
        (table.spacing, spans.spacing),
    ];
    let (_, span) = keys.iter().find(|(value, _)| value.fract() != 0.0)?;
    Some(*span)
}
