//! JSON laid out with one item to a line, so that two versions of a file compare well.

use std::io::{self, Write};

use serde_core::ser::{Error, Serialize, Serializer};
use serde_json::Value;
use serde_json::ser::Formatter;
use serde_json::value::RawValue;
use sheet_model::wording::is_unprintable;

pub enum Lines {
    /// All on one line.
    One(Value),
    /// Each member starts a line.
    Object(Vec<(String, Lines)>),
    /// Each item has a line.
    Array(Vec<Value>),
}

impl Lines {
    pub fn to_text(&self) -> String {
        let json = serde_json::to_string_pretty(self).expect("every key is text");
        // JSON allows more in a string than an editor or a terminal would show as it is.
        let mut text = String::with_capacity(json.len() + 1);
        for character in json.chars() {
            if character != '\n' && is_unprintable(character) {
                text += &format!("\\u{:04X}", u32::from(character));
            } else {
                text.push(character);
            }
        }
        text + "\n"
    }
}

impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::One(value) => Line(value).serialize(serializer),
            Self::Object(members) => {
                serializer.collect_map(members.iter().map(|(key, value)| (key, value)))
            }
            Self::Array(items) => serializer.collect_seq(items.iter().map(Line)),
        }
    }
}

/// A value that stays on one line, whatever the layout around it.
struct Line<'a>(&'a Value);

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut line = Vec::new();
        let mut spaced = serde_json::Serializer::with_formatter(&mut line, Spaced);
        self.0.serialize(&mut spaced).map_err(Error::custom)?;
        let raw: &RawValue = serde_json::from_slice(&line).map_err(Error::custom)?;
        raw.serialize(serializer)
    }
}

/// Puts a space after each comma and colon.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        if is_first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.begin_array_value(out, is_first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    /// A whole number has no point, as exporters write it.
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        write!(out, "{number}")
    }
}
