//! Which field of a line is what.

use super::fields::{Field, SEPARATORS, Separator};
use crate::wording::{Quoted, count};

const COORDINATES: [&[&str]; 4] = [
    &["x", "left", "posx", "xpos"],
    &["y", "top", "posy", "ypos"],
    &["w", "width"],
    &["h", "height"],
];
/// From the best guess to the worst.
const NAMES: [&str; 10] =
    ["name", "spritename", "framename", "filename", "sprite", "file", "image", "label", "key", "n"];

pub struct Row<'a> {
    pub name: Option<Field<'a>>,
    /// x, y, w and h, each with its text.
    pub numbers: [(&'a str, f64); 4],
}

pub struct Fault<'a> {
    pub message: String,
    pub part: Option<&'a str>,
}

pub enum Columns {
    /// Four numbers, after or before a name. These are the places of x, y, w and h among them.
    Free([usize; 4]),
    Header {
        separator: Separator,
        coordinates: [usize; 4],
        name: Name,
        len: usize,
    },
}

#[derive(Clone, Copy)]
pub enum Name {
    None,
    Column(usize),
    /// A column with a title that we don't know holds names, unless it holds numbers.
    Perhaps(usize),
}

impl Default for Columns {
    fn default() -> Self {
        Self::Free([0, 1, 2, 3])
    }
}

impl Columns {
    pub fn from_header(fields: &[Field<'_>], separator: Separator) -> Option<Self> {
        if fields.len() < 4 || fields.iter().any(|field| field.text.len() > 100) {
            return None;
        }
        let titles: Vec<String> = fields.iter().map(|field| title(field.text)).collect();
        let find = |words: &[&str]| titles.iter().position(|title| words.contains(&title.as_str()));
        let [x, y, w, h] = COORDINATES.map(find);
        let coordinates = [x?, y?, w?, h?];
        let other = (0..titles.len())
            .find(|column| !coordinates.contains(column) && !titles[*column].is_empty());
        let name = NAMES
            .iter()
            .find_map(|word| find(&[word]))
            .map(Name::Column)
            .or(other.map(Name::Perhaps));
        let header = Self::Header {
            separator,
            coordinates,
            name: name.unwrap_or(Name::None),
            len: fields.len(),
        };
        // Between spaces, a name may take any number of fields.
        Some(if separator == Separator::Space && fields.len() <= 6 {
            header.order_only()
        } else {
            header
        })
    }

    pub fn order_only(self) -> Self {
        let Self::Header { coordinates, .. } = self else { return self };
        Self::Free(
            coordinates.map(|column| coordinates.iter().filter(|other| **other < column).count()),
        )
    }

    /// Reads a line. If no separator makes a row of it, the fault is that with the file's `usual` one.
    pub fn row<'a>(&self, line: &'a str, usual: Separator) -> Result<Row<'a>, Fault<'a>> {
        match *self {
            Self::Header { separator, coordinates, name, len } => {
                by_header(&separator.split(line), coordinates, name, len)
            }
            Self::Free(order) => {
                let with = |line: &'a str, separator| free(line, separator, order);
                // A `#` may be in a name, so it starts a comment only where the whole line is no row.
                let uncommented =
                    line.split_once('#').or(line.split_once("//")).map(|(before, _)| before);
                with(line, usual).or_else(|fault| {
                    let attempts = [line]
                        .into_iter()
                        .chain(uncommented)
                        .flat_map(|line| SEPARATORS.map(|separator| (line, separator)));
                    attempts
                        .into_iter()
                        .find_map(|(line, separator)| with(line, separator).ok())
                        .ok_or(fault)
                })
            }
        }
    }
}

/// "Width (px)" gives "width".
fn title(text: &str) -> String {
    let text = text.split(['(', '[']).next().unwrap_or(text).to_lowercase();
    let letters: String = text.chars().filter(|character| character.is_alphanumeric()).collect();
    letters
        .strip_suffix("px")
        .filter(|rest| !rest.is_empty())
        .map_or(letters.clone(), str::to_owned)
}

fn number<'a>(field: &Field<'a>) -> Result<(&'a str, f64), Fault<'a>> {
    field.number.map(|value| (field.text, value)).ok_or_else(|| Fault {
        message: match field.text {
            "" => "a number is missing from this row".into(),
            text if text.split([',', '.']).all(|part| part.parse::<u32>().is_ok()) => {
                format!(
                    "{} could be thousands or a fraction, so write it with no separator",
                    Quoted(text)
                )
            }
            text => format!("{} is not a number", Quoted(text)),
        },
        part: Some(field.text),
    })
}

fn by_header<'a>(
    fields: &[Field<'a>],
    coordinates: [usize; 4],
    name: Name,
    len: usize,
) -> Result<Row<'a>, Fault<'a>> {
    if fields.len() > len || coordinates.iter().any(|column| *column >= fields.len()) {
        return Err(Fault {
            message: format!(
                "this row has {}, but the header has {len}",
                count(fields.len(), "field")
            ),
            part: None,
        });
    }
    let [x, y, w, h] = coordinates.map(|column| number(&fields[column]));
    let name = match name {
        Name::None => None,
        Name::Column(column) => fields.get(column),
        Name::Perhaps(column) => fields.get(column).filter(|field| field.number.is_none()),
    };
    Ok(Row { name: name.copied().filter(|name| !name.text.is_empty()), numbers: [x?, y?, w?, h?] })
}

fn free(line: &str, separator: Separator, order: [usize; 4]) -> Result<Row<'_>, Fault<'_>> {
    let assignment = line
        .rsplit_once('=')
        .or(line.rsplit_once(": ").filter(|(_, rest)| separator.split(rest).len() == 4))
        .filter(|(_, rest)| !rest.trim_start().starts_with([',', ';', '|']));
    let assignment = assignment.filter(|(_, rest)| {
        separator.split(rest).first().is_some_and(|first| first.number.is_some())
    });
    let (mut name, rest) =
        assignment.map_or((None, line), |(name, rest)| (Some(Field::new(name, false)), rest));
    let mut fields = separator.split(rest);
    // A spreadsheet's table need not start in its first column.
    while fields.len() > 4 && fields[0].text.is_empty() {
        fields.remove(0);
    }
    let is_word = |field: &Field<'_>| field.number.is_none() && !field.text.is_empty();
    if name.is_none() && fields.len() > 4 {
        let words = fields.len() - 4;
        if words == 1 && is_word(&fields[0]) {
            name = Some(fields.remove(0));
        } else if words == 1 && is_word(&fields[4]) && !fields[4].text.starts_with('#') {
            name = fields.pop();
        } else if separator == Separator::Space
            && is_word(&fields[0])
            && is_word(&fields[words - 1])
        {
            let end = fields[words].text.as_ptr().addr() - line.as_ptr().addr();
            name = Some(Field::new(&line[..end], false));
            fields.drain(..words);
        }
    }
    // A name and three numbers is a row that is short, and not one that starts with a bad number.
    if fields.len() == 4
        && name.is_none()
        && fields[0].text.len() > 1
        && fields[0].text.starts_with(char::is_alphabetic)
        && is_word(&fields[0])
    {
        fields.remove(0);
    }
    let Ok(fields) = <[Field<'_>; 4]>::try_from(fields.as_slice()) else {
        let numbers = fields.iter().filter(|field| field.number.is_some()).count();
        let message = match numbers {
            4 => format!(
                "this row has {}, but a rect has 4 and a name",
                count(fields.len(), "field")
            ),
            _ => format!("this row has {}, but a rect has 4", count(numbers, "number")),
        };
        return Err(Fault { message, part: None });
    };
    let [x, y, w, h] = order.map(|place| number(&fields[place]));
    Ok(Row { name: name.filter(|name| !name.text.is_empty()), numbers: [x?, y?, w?, h?] })
}
