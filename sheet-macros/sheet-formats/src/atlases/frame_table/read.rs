//! TOML with a `[FrameTable]`: one clip, on a grid.

use sheet_model::atlas::{Naming, Number, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Lint, Report, Stop};
use sheet_model::geometry::{Rotation, round};
use sheet_model::limits;
use sheet_model::source::{Source, Span};
use sheet_model::wording::{Quoted, count, nearest, suggest};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::table::{FrameTable, Order};
use crate::atlases::{Document, Frames, Likeness, Reader, too_many};
use crate::syntax::{Subject, check_number};

const TABLE: &str = "FrameTable";
const KEYS: [&str; 12] = [
    "x",
    "y",
    "w",
    "h",
    "spacing",
    "columns",
    "rows",
    "first",
    "count",
    "order",
    "m_OriginAsset",
    "frame_durations",
];

pub fn recognise(document: &Document<'_>) -> Likeness {
    let opens_table = |line: &str| {
        let rest = line.trim_start_matches([' ', '\t', '[', '"', '\'']).strip_prefix(TABLE);
        rest.is_some_and(|rest| {
            rest.trim_start_matches([' ', '\t', '"', '\'']).starts_with([']', '.', '='])
                || line.trim() == "[FrameTable"
        })
    };
    let Some(text) = document.as_plain_text() else { return Likeness::No };
    if text.contains(TABLE) && text.lines().any(opens_table) {
        Likeness::Surely
    } else if document.source.path.extension().is_some_and(|extension| extension == "toml") {
        Likeness::Perhaps
    } else {
        Likeness::No
    }
}

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let (table, spans) = parse(document.source, reader.report)?;
    let page = Page::new(Some(table.origin_asset.clone()), spans.origin_asset);
    reader.add_page(Page { naming: Naming::Virtual, ..page });
    reader.frames = Frames::Unnamed;
    for frame in 0..table.count {
        let [x, y, w, h] = table.cell(frame);
        let rect = [(x, spans.x), (y, spans.y), (w, spans.w), (h, spans.h)]
            .map(|(value, span)| Number { value, span });
        let mut sprite =
            Sprite::from_numbers(String::new(), spans.count, 0, Some(rect), Rotation::None);
        // A frame's place comes from several keys, so point at the one that has the fraction.
        let keys = [
            (table.w, spans.w),
            (table.h, spans.h),
            (table.x, spans.x),
            (table.y, spans.y),
            (table.spacing, spans.spacing),
        ];
        sprite.origin.fraction = sprite
            .origin
            .fraction
            .and(keys.iter().find(|(value, _)| value.fract() != 0.0).map(|(_, span)| *span));
        let seconds = table.frame_durations.get(frame as usize).filter(|seconds| **seconds > 0.0);
        sprite.duration_ms = seconds.map(|seconds| (round(seconds * 1000.0) as u32).max(1));
        reader.add_sprite(sprite)?;
    }
    Ok(())
}

pub struct Spans {
    x: Span,
    y: Span,
    w: Span,
    h: Span,
    spacing: Span,
    count: Span,
    origin_asset: Span,
}

/// Reads a table whose frames all exist and are within the limits.
pub fn parse(source: &Source, report: &Report) -> Result<(FrameTable, Spans), Stop> {
    // The TOML parser takes about a hundred bytes for each of these.
    if source.text.bytes().filter(|byte| b",=.[{\n".contains(byte)).count() > limits::STEPS {
        return Err(report.fatal(too_many(
            "lines and values for a FrameTable",
            limits::STEPS,
            source.start(),
        )));
    }
    let root = DeTable::parse(&source.text).map_err(|error| {
        let diagnostic = Diagnostic::new(format!("this is not valid TOML: {}", error.message()));
        let span = error.span().map_or(source.start(), |range| source.span(range));
        report.fatal(
            diagnostic.at(span).help("write each key once, as `key = value`, with text in quotes"),
        )
    })?;
    let Some((header, table)) = root.get_ref().iter().find_map(|(key, value)| {
        Some((key, value.get_ref().as_table().filter(|_| key.get_ref() == TABLE)?))
    }) else {
        let diagnostic = Diagnostic::new("this file has no `[FrameTable]`").at(source.start());
        return Err(report.fatal(diagnostic.help("put the line `[FrameTable]` above its keys")));
    };
    let keys = Keys { table, header: source.span(header.span()), source, report };
    if root.get_ref().values().any(|value| depth(value.get_ref()) >= limits::NESTING) {
        let diagnostic =
            Diagnostic::new(format!("this file is nested more than {} deep", limits::NESTING));
        return Err(report.fatal(
            diagnostic.at(source.start()).help("remove what is not part of the FrameTable"),
        ));
    }
    keys.read()
}

fn depth(value: &DeValue<'_>) -> usize {
    match value {
        DeValue::Array(items) => {
            1 + items.iter().map(|item| depth(item.get_ref())).max().unwrap_or(0)
        }
        DeValue::Table(table) => {
            1 + table.values().map(|item| depth(item.get_ref())).max().unwrap_or(0)
        }
        _ => 0,
    }
}

struct Keys<'a> {
    table: &'a DeTable<'a>,
    header: Span,
    source: &'a Source,
    report: &'a Report,
}

impl Keys<'_> {
    fn read(&self) -> Result<(FrameTable, Spans), Stop> {
        let faults = self.report.faults();
        self.lint_unknown_keys();
        for key in ["x", "y", "w", "h", "columns", "count"]
            .into_iter()
            .filter(|key| !self.table.contains_key(*key))
        {
            let diagnostic =
                Diagnostic::new(format!("the FrameTable has no `{key}`")).at(self.header);
            self.report.error(
                diagnostic.help("`x`, `y`, `w`, `h`, `columns` and `count` are all required"),
            );
        }
        let table = FrameTable {
            x: self.length("x"),
            y: self.length("y"),
            w: self.length("w"),
            h: self.length("h"),
            spacing: self.length("spacing"),
            columns: self.whole("columns"),
            rows: self.whole("rows"),
            first: self.whole("first"),
            count: self.whole("count"),
            order: self.order(),
            origin_asset: self.text("m_OriginAsset").unwrap_or_default().to_owned(),
            frame_durations: self.durations(),
        };
        if self.report.faults() == faults {
            self.check_grid(&table);
        }
        if self.report.faults() > faults {
            return Err(Stop);
        }
        if table.frame_durations.len() > table.count as usize {
            self.report.lint(Lint::UnknownKey, || {
                Diagnostic::new(format!(
                    "there are {} for {}",
                    count(table.frame_durations.len(), "duration"),
                    count(table.count, "frame")
                ))
                .at(self.span("frame_durations"))
                .help("remove the extra ones, raise `count`")
            });
        }
        let [x, y, w, h, spacing, count, origin_asset] =
            ["x", "y", "w", "h", "spacing", "count", "m_OriginAsset"].map(|key| self.span(key));
        Ok((table, Spans { x, y, w, h, spacing, count, origin_asset }))
    }

    fn lint_unknown_keys(&self) {
        for key in self.table.keys().filter(|key| !KEYS.contains(&key.get_ref().as_ref())) {
            self.report.lint(Lint::UnknownKey, || {
                let help = nearest(key.get_ref(), KEYS)
                    .map_or("remove it".into(), |near| format!("spell it `{near}`"));
                Diagnostic::new(format!("a FrameTable has no key {}", Quoted(key.get_ref())))
                    .at(self.source.span(key.span()))
                    .help(help)
            });
        }
    }

    fn check_grid(&self, table: &FrameTable) {
        let refuse = |key: &str, message: String, help: &str| {
            self.report.error(Diagnostic::new(message).at(self.span(key)).help(help))
        };
        let (cells, end) = (
            u64::from(table.columns) * u64::from(table.rows),
            u64::from(table.first) + u64::from(table.count),
        );
        for (key, _) in
            [("w", table.w), ("h", table.h)].into_iter().filter(|(_, side)| *side == 0.0)
        {
            refuse(
                key,
                format!("`{key}` of the FrameTable is 0"),
                "give the size of one frame, in pixels",
            );
        }
        if table.count == 0 {
            refuse(
                "count",
                "`count` is not above 0, so there are no sprites".into(),
                "give the number of frames",
            );
        } else if table.count as usize > limits::SPRITES {
            self.report.error(too_many("sprites", limits::SPRITES, self.span("count")));
        } else if table.order == Order::Column && table.rows == 0 {
            refuse(
                "order",
                "column order needs `rows`, to know where a column ends".into(),
                "set `rows`, or use `order = \"row\"`",
            );
        } else if table.order == Order::Row && table.columns == 0 {
            refuse(
                "columns",
                "row order needs `columns` above 0, to know where a row ends".into(),
                "give the number of cells across",
            );
        } else if cells > 0 && end > cells {
            let diagnostic =
                Diagnostic::new("`count` runs past the end of the grid").at(self.span("count"));
            let label = format!(
                "this is cells {} to {}, but {} x {} cells end at {}",
                table.first,
                end - 1,
                table.columns,
                table.rows,
                cells - 1
            );
            self.report.error(
                diagnostic
                    .label(label)
                    .help("lower `first` or `count`, or raise `rows` or `columns`"),
            );
        } else if let Some(frame) = (0..table.count)
            .find(|frame| table.cell(*frame).iter().any(|value| *value > limits::COORDINATE.into()))
        {
            refuse(
                "count",
                format!("frame {frame} is past the limit of 999,999"),
                "check `first`, and the size of a cell",
            );
        }
    }

    fn span(&self, key: &str) -> Span {
        self.table.get(key).map_or(self.header, |value| self.source.span(value.span()))
    }

    fn refuse<T>(
        &self,
        key: &str,
        value: &Spanned<DeValue<'_>>,
        wanted: &str,
        help: &str,
    ) -> Option<T> {
        let diagnostic = Diagnostic::new(format!("`{key}` of the FrameTable is not {wanted}"));
        self.report.error(diagnostic.at(self.source.span(value.span())).help(help));
        None
    }

    /// The engine wants `32.0` here and `4` there. Either spelling does for us.
    fn as_number(&self, key: &str, value: &Spanned<DeValue<'_>>) -> Option<f64> {
        let number = match value.get_ref() {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(float) => crate::syntax::parse_number(float.as_str()),
            DeValue::String(text) => crate::syntax::parse_number(text),
            _ => None,
        };
        number
            .or_else(|| self.refuse(key, value, "a number", "write digits, such as `32` or `0.25`"))
    }

    fn length(&self, key: &str) -> f64 {
        let number = self.table.get(key).and_then(|value| {
            Some(Number { value: self.as_number(key, value)?, span: self.span(key) })
        });
        number
            .and_then(|number| {
                check_number(number, false, key, Subject::Plain("the FrameTable"), self.report)
            })
            .map_or(0.0, |number| number.value)
    }

    /// As in the engine, a negative one is 0.
    fn whole(&self, key: &str) -> u32 {
        let whole = self.table.get(key).and_then(|value| match self.as_number(key, value)? {
            number if number.fract() == 0.0 && number <= u32::MAX.into() => Some(number as u32),
            _ => self.refuse(
                key,
                value,
                "a whole number within the limit of 4,294,967,295",
                "it counts cells",
            ),
        });
        whole.unwrap_or(0)
    }

    fn text(&self, key: &str) -> Option<&str> {
        let value = self.table.get(key)?;
        value.get_ref().as_str().or_else(|| self.refuse(key, value, "text", "write it in quotes"))
    }

    fn order(&self) -> Order {
        match self.text("order") {
            None | Some("row") => Order::Row,
            Some("column") => Order::Column,
            Some(other) => {
                let diagnostic = Diagnostic::new(format!("{} is no `order`", Quoted(other)))
                    .at(self.span("order"));
                self.report.error(diagnostic.help(suggest(other, ["row", "column"].into_iter())));
                Order::Row
            }
        }
    }

    fn durations(&self) -> Vec<f64> {
        const KEY: &str = "frame_durations";
        let Some(value) = self.table.get(KEY) else { return Vec::new() };
        let items = value.get_ref().as_array().or_else(|| {
            self.refuse(KEY, value, "a list", "write seconds in brackets, as in `[0.1, 0.25]`")
        });
        let seconds = |item| match self.as_number(KEY, item)? {
            seconds if seconds * 1000.0 <= u32::MAX.into() => Some(seconds),
            _ => {
                self.refuse(KEY, item, "within the limit of 4,294,967,295 ms", "give it in seconds")
            }
        };
        items.into_iter().flat_map(|items| items.iter()).filter_map(seconds).collect()
    }
}
