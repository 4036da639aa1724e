//! One value of a recipe, and the error for when it is not what its key takes.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::rules::Written;
use sheet_model::sorting::sort_by_key;
use sheet_model::source::{Source, Span};
use sheet_model::wording::{Quoted, suggest, thousands};
use toml::de::DeValue;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    /// An item of an array has the array's.
    pub key: &'a str,
    pub key_span: Span,
    pub span: Span,
    pub toml: &'a DeValue<'a>,
    /// How its key's value is written, for the help of an error.
    pub example: &'a str,
    pub source: &'a Source,
    pub report: &'a Report,
}

impl<'a> Value<'a> {
    pub fn like(self, example: &'a str) -> Self {
        Self { example, ..self }
    }

    pub fn written<T>(self, value: T) -> Written<T> {
        Written { value, span: self.span }
    }

    pub fn fault(self, message: impl Display, help: impl Display) -> Stop {
        self.report.fatal(Diagnostic::new(message).at(self.span).help(help))
    }

    pub fn fault_of_key(self, message: impl Display, help: impl Display) -> Stop {
        self.report.fatal(Diagnostic::new(message).at(self.key_span).help(help))
    }

    /// `place` is such as "a clip".
    pub fn unknown_key(self, place: &str, known: &[&str]) -> Stop {
        let message = format!("unknown key {} in {place}", Quoted(self.key));
        self.fault_of_key(message, suggest(self.key, known.iter().copied()))
    }

    /// `wanted` is such as "a whole number".
    pub fn misused(self, wanted: &str) -> Stop {
        let message = format!("{} takes {wanted}", Quoted(self.key));
        self.fault(message, format!("give it a value such as `{}`", self.example))
    }

    pub fn text(self) -> Result<&'a str, Stop> {
        let text = self.toml.as_str().ok_or_else(|| self.misused("text, in quotes"))?;
        self.report.check_text(text, self.span)?;
        Ok(text)
    }

    pub fn truth(self) -> Result<bool, Stop> {
        self.toml.as_bool().ok_or_else(|| self.misused("`true` or `false`"))
    }

    pub fn integer(self) -> Result<i128, Stop> {
        let integer = self.toml.as_integer().ok_or_else(|| self.misused("a whole number"))?;
        // One that is too long for this is out of every range.
        Ok(i128::from_str_radix(integer.as_str(), integer.radix()).unwrap_or(i128::MAX))
    }

    pub fn within(self, range: RangeInclusive<u32>) -> Result<u32, Stop> {
        let number = u32::try_from(self.integer()?).ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.misused(&format!("a number from {} to {}", range.start(), thousands(*range.end())))
        })
    }

    /// A path, which the recipe writes from its own folder, as the recipe's reader would write it.
    pub fn path(self) -> Result<PathBuf, Stop> {
        let text = self.text()?.replace('\\', "/");
        if text.starts_with('/') || text.get(1..3) == Some(":/") {
            let message = format!("{} is an absolute path", Quoted(&text));
            return Err(self.fault(message, "write the path from the recipe's folder"));
        }
        if text.is_empty() {
            return Err(self.misused("a file's path"));
        }
        if text.starts_with("$OUT_DIR/") {
            return Ok(text.into());
        }
        Ok(Path::new(&self.source.name).with_file_name(text))
    }

    pub fn is_array(self) -> bool {
        self.toml.is_array()
    }

    /// The items of an array. Any other value stands for an array of itself.
    pub fn items(self) -> Vec<Self> {
        let Some(array) = self.toml.as_array() else { return vec![self] };
        let mut items = Vec::new();
        for item in array.iter() {
            items.push(Self { span: self.source.span(item.span()), toml: item.get_ref(), ..self });
        }
        items
    }

    /// The entries of a table, in the order of the file.
    pub fn entries(self) -> Result<Vec<Self>, Stop> {
        let table = self.toml.as_table().ok_or_else(|| self.misused("a table"))?;
        let mut entries = Vec::new();
        for (key, value) in table {
            self.report.check_text(key.get_ref(), self.source.span(key.span()))?;
            entries.push(Self {
                key: key.get_ref(),
                key_span: self.source.span(key.span()),
                span: self.source.span(value.span()),
                toml: value.get_ref(),
                ..self
            });
        }
        sort_by_key(&mut entries, |entry| entry.key_span.start);
        Ok(entries)
    }
}
