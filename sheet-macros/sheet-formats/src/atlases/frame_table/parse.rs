//! TOML text to a [`FrameTable`] whose frames all exist.

use sheet_model::atlas::Number;
use sheet_model::diagnostic::{Diagnostic, Lint, Report, Stop};
use sheet_model::limits;
use sheet_model::source::{Source, Span};
use sheet_model::wording::{Quoted, count, nearest, suggest};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::table::{FrameTable, Order};
use crate::atlases::reader::too_many;
use crate::syntax::{Subject, check_number, parse_number};

pub const TABLE: &str = "FrameTable";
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

/// Where the keys' values are. A missing one is at the table's header.
pub struct Spans {
    pub x: Span,
    pub y: Span,
    pub w: Span,
    pub h: Span,
    pub spacing: Span,
    pub count: Span,
    pub origin_asset: Span,
}

/// Reads a table whose frames all exist and are within the limits.
pub fn parse(source: &Source, report: &Report) -> Result<(FrameTable, Spans), Stop> {
    // The TOML parser takes about a hundred bytes of memory for each of these characters.
    let values = source.text.bytes().filter(|byte| b",=.[{\n".contains(byte)).count();
    if values > limits::STEPS {
        let what = "lines and values for a FrameTable";
        return Err(report.fatal(too_many(what, limits::STEPS, source.start())));
    }
    let root = DeTable::parse(&source.text).map_err(|error| {
        let diagnostic = Diagnostic::new(format!("this is not valid TOML: {}", error.message()));
        let span = error.span().map_or(source.start(), |range| source.span(range));
        report.fatal(
            diagnostic.at(span).help("write each key once, as `key = value`, with text in quotes"),
        )
    })?;
    let Some((header, Some(table))) =
        root.get_ref().get_key_value(TABLE).map(|(key, value)| (key, value.get_ref().as_table()))
    else {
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
    let mut deepest = 0;
    if let Some(items) = value.as_array() {
        for item in items.iter() {
            deepest = deepest.max(depth(item.get_ref()));
        }
    } else if let Some(table) = value.as_table() {
        for item in table.values() {
            deepest = deepest.max(depth(item.get_ref()));
        }
    } else {
        return 0;
    }
    deepest + 1
}

struct Keys<'a> {
    table: &'a DeTable<'a>,
    header: Span,
    source: &'a Source,
    report: &'a Report,
}

impl Keys<'_> {
    fn read(&self) -> Result<(FrameTable, Spans), Stop> {
        let (table, has_errors) = self.report.watch(|| self.values());
        if has_errors {
            return Err(Stop);
        }
        self.check_grid(&table)?;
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
        let spans = Spans {
            x: self.span("x"),
            y: self.span("y"),
            w: self.span("w"),
            h: self.span("h"),
            spacing: self.span("spacing"),
            count: self.span("count"),
            origin_asset: self.span("m_OriginAsset"),
        };
        Ok((table, spans))
    }

    /// Reads every key. One that is missing or wrong is reported, and is 0 or empty in the result.
    fn values(&self) -> FrameTable {
        self.lint_unknown_keys();
        for key in ["x", "y", "w", "h", "columns", "count"] {
            if !self.table.contains_key(key) {
                let diagnostic = Diagnostic::new(format!("the FrameTable has no `{key}`"))
                    .at(self.header)
                    .help("`x`, `y`, `w`, `h`, `columns` and `count` are all required");
                self.report.error(diagnostic);
            }
        }
        FrameTable {
            x: self.length("x"),
            y: self.length("y"),
            w: self.length("w"),
            h: self.length("h"),
            spacing: self.length("spacing"),
            columns: self.integer("columns"),
            rows: self.integer("rows"),
            first: self.integer("first"),
            count: self.integer("count"),
            order: self.order(),
            origin_asset: self.text("m_OriginAsset").unwrap_or_default().to_owned(),
            frame_durations: self.durations(),
        }
    }

    fn lint_unknown_keys(&self) {
        for key in self.table.keys().filter(|key| !KEYS.contains(&key.get_ref().as_ref())) {
            let unknown = |help: String| {
                Diagnostic::new(format!("a FrameTable has no key {}", Quoted(key.get_ref())))
                    .at(self.source.span(key.span()))
                    .help(help)
            };
            // A misspelt key would leave its value at the default.
            match nearest(key.get_ref(), KEYS).filter(|near| !self.table.contains_key(*near)) {
                Some(near) => {
                    self.report.loss(Lint::UnknownKey, || unknown(format!("spell it `{near}`")));
                }
                None => self.report.lint(Lint::UnknownKey, || unknown("remove it".into())),
            }
        }
    }

    fn check_grid(&self, table: &FrameTable) -> Result<(), Stop> {
        let mut result = Ok(());
        for (key, side) in [("w", table.w), ("h", table.h)] {
            if side == 0.0 {
                let message = format!("`{key}` of the FrameTable is 0");
                let help = "give the size of one frame, in pixels";
                result = Err(self.report.fatal(self.error_at(key, &message, help)));
            }
        }
        match self.missing_frames(table) {
            Some(diagnostic) => Err(self.report.fatal(diagnostic)),
            None => result,
        }
    }

    /// The first reason why some of the frames have no cell.
    fn missing_frames(&self, table: &FrameTable) -> Option<Diagnostic> {
        if table.count == 0 {
            let message = "`count` is not above 0, so there are no sprites";
            return Some(self.error_at("count", message, "give the number of frames"));
        }
        if table.count as usize > limits::SPRITES {
            return Some(too_many("sprites", limits::SPRITES, self.span("count")));
        }
        if table.order == Order::Column && table.rows == 0 {
            let message = "column order needs `rows`, to know where a column ends";
            return Some(self.error_at("order", message, "set `rows`, or use `order = \"row\"`"));
        }
        if table.order == Order::Row && table.columns == 0 {
            let message = "row order needs `columns` above 0, to know where a row ends";
            return Some(self.error_at("columns", message, "give the number of cells across"));
        }
        let FrameTable { columns, rows, first, count, .. } = *table;
        let cells = u64::from(columns) * u64::from(rows);
        let end = u64::from(first) + u64::from(count);
        if cells > 0 && end > cells {
            let message = "`count` runs past the end of the grid";
            let label = format!(
                "this is cells {first} to {}, but {columns} x {rows} cells end at {}",
                end - 1,
                cells - 1
            );
            let help = "lower `first` or `count`, or raise `rows` or `columns`";
            return Some(self.error_at("count", message, help).label(label));
        }
        for frame in 0..count {
            if table.cell(frame).iter().any(|value| *value > limits::COORDINATE.into()) {
                let message = format!("frame {frame} is past the limit of 999,999");
                let help = "check `first`, and the size of a cell";
                return Some(self.error_at("count", &message, help));
            }
        }
        None
    }

    fn error_at(&self, key: &str, message: &str, help: &str) -> Diagnostic {
        Diagnostic::new(message).at(self.span(key)).help(help)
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

    /// The engine wants a point in a length and none in a count. We take either spelling for both.
    fn as_number(&self, key: &str, value: &Spanned<DeValue<'_>>) -> Option<f64> {
        let number = match value.get_ref() {
            DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
                .ok()
                .map(|value| value as f64),
            DeValue::Float(float) => parse_number(float.as_str()),
            DeValue::String(text) => parse_number(text),
            _ => None,
        };
        number
            .or_else(|| self.refuse(key, value, "a number", "write digits, such as `32` or `0.25`"))
    }

    fn length(&self, key: &str) -> f64 {
        let Some(written) = self.table.get(key) else { return 0.0 };
        let Some(value) = self.as_number(key, written) else { return 0.0 };
        let number = Number { value, span: self.span(key) };
        let subject = Subject::Plain("the FrameTable");
        check_number(number, false, key, subject, self.report).map_or(0.0, |number| number.value)
    }

    /// As in the engine, a negative one is 0.
    fn integer(&self, key: &str) -> u32 {
        let Some(written) = self.table.get(key) else { return 0 };
        let Some(number) = self.as_number(key, written) else { return 0 };
        if number.fract() == 0.0 && number <= u32::MAX.into() {
            return number as u32;
        }
        let wanted = "a whole number within the limit of 4,294,967,295";
        self.refuse(key, written, wanted, "it counts cells").unwrap_or(0)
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
        let Some(items) = value.get_ref().as_array() else {
            let help = "write seconds in brackets, as in `[0.1, 0.25]`";
            return self.refuse(KEY, value, "a list", help).unwrap_or_default();
        };
        let mut durations = Vec::new();
        for item in items.iter() {
            let Some(seconds) = self.as_number(KEY, item) else { continue };
            if seconds * 1000.0 <= u32::MAX.into() {
                durations.push(seconds);
            } else {
                let wanted = "within the limit of 4,294,967,295 ms";
                self.refuse::<()>(KEY, item, wanted, "give it in seconds");
            }
        }
        durations
    }
}
