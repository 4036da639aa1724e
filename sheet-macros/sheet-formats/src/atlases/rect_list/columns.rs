//! Which field of a line is what.

use sheet_model::wording::{Quoted, count};

use super::fields::{Field, SEPARATORS, Separator};
use super::unread::is_unread;

const COORDINATES: [&[&str]; 4] = [
    &["x", "left", "posx", "xpos"],
    &["y", "top", "posy", "ypos"],
    &["w", "width"],
    &["h", "height"],
];
/// From the best guess to the worst.
const NAMES: [&str; 10] =
    ["name", "spritename", "framename", "filename", "sprite", "file", "image", "label", "key", "n"];
/// What headers call an edge or a size, whether we read such a column or not.
const MEASURES: [&str; 16] = [
    "x", "y", "w", "h", "u", "v", "l", "t", "r", "b", "left", "top", "right", "bottom", "width",
    "height",
];
/// What may stand before or after a measure, as in `xmin` and `src_x`.
const QUALIFIERS: [&str; 10] =
    ["min", "max", "start", "end", "pos", "src", "center", "centre", "s", "c"];

pub struct Row<'a> {
    pub name: Option<Field<'a>>,
    /// x, y, w and h, each with its text.
    pub numbers: [(&'a str, f64); 4],
}

/// Why a line is no row.
pub struct BadRow<'a> {
    pub message: String,
    /// The text to point at, if not the line.
    pub part: Option<&'a str>,
}

#[derive(Clone, Copy)]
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
        let titles = titles(fields, separator);
        let find = |words: &[&str]| titles.iter().position(|title| words.contains(&title.as_str()));
        let [x, y, w, h] = COORDINATES.map(find);
        let coordinates = [x?, y?, w?, h?];
        let other = (0..titles.len())
            .filter(|column| !coordinates.contains(column))
            .find(|column| !titles[*column].is_empty() && !is_unread(&titles[*column]));
        let name = NAMES
            .iter()
            .find_map(|word| find(&[word]))
            .map(Name::Column)
            .or(other.map(Name::Perhaps));
        let name = name.unwrap_or(Name::None);
        Some(Self::Header { separator, coordinates, name, len: titles.len() })
    }

    /// Keeps only the order of x, y, w and h.
    pub fn order_only(self) -> Self {
        let Self::Header { coordinates, .. } = self else { return self };
        Self::Free(
            coordinates.map(|column| coordinates.iter().filter(|other| **other < column).count()),
        )
    }

    /// Reads a line. If no separator makes a row of it, the error is the one that the file's
    /// `usual` separator gives.
    pub fn row<'a>(&self, line: &'a str, usual: Separator) -> Result<Row<'a>, BadRow<'a>> {
        match *self {
            Self::Header { separator, coordinates, name, len } => {
                let with = |separator: Separator| {
                    by_header(&separator.split(line), coordinates, name, len)
                };
                if separator != Separator::Space || len > 6 {
                    return with(separator).or_else(|error| with(usual).map_err(|_| error));
                }
                // Between spaces a name may take any number of fields, or be set off by `=` or `:`.
                let is_assignment = line.contains('=') || line.contains(": ");
                if !is_assignment
                    && usual.split(line).len() == len
                    && let Ok(row) = with(usual)
                {
                    return Ok(row);
                }
                self.order_only().row(line, usual)
            }
            Self::Free(order) => free_with_any_separator(line, usual, order),
        }
    }
}

fn free_with_any_separator(
    line: &str,
    usual: Separator,
    order: [usize; 4],
) -> Result<Row<'_>, BadRow<'_>> {
    let with_usual = free(line, usual, order);
    if with_usual.is_ok() {
        return with_usual;
    }
    let with_any =
        |line| SEPARATORS.iter().find_map(|separator| free(line, *separator, order).ok());
    if let Some(row) = with_any(line) {
        return Ok(row);
    }
    // A `#` may be in a name, so it starts a comment only where the line is no row with it.
    if let Some((before, _comment)) = line.split_once('#').or(line.split_once("//"))
        && let Some(row) = with_any(before)
    {
        return Ok(row);
    }
    with_usual
}

/// Whether a line is meant as a header, with any separator, though it may name the wrong columns.
pub fn names_columns(line: &str) -> bool {
    let is_measure = |field: &&Field<'_>| {
        let title = title(field.text);
        let word = title.trim_end_matches(|character: char| character.is_ascii_digit());
        let is_qualified = |qualifier: &&str| {
            let rest = word.strip_prefix(qualifier).or(word.strip_suffix(qualifier));
            rest.is_some_and(|rest| ["x", "y", "w", "h"].contains(&rest))
        };
        MEASURES.contains(&word) || QUALIFIERS.iter().any(is_qualified)
    };
    SEPARATORS.iter().any(|separator| {
        let fields = separator.split(line);
        let measures = fields.iter().filter(is_measure).count();
        // A sentence may mention the edges too, but among many other words.
        fields.len() >= 4 && measures >= 3 && 2 * measures >= fields.len()
    })
}

/// The titles of a header's columns.
pub fn titles(fields: &[Field<'_>], separator: Separator) -> Vec<String> {
    let words = fields.iter().map(|field| title(field.text)).collect();
    if separator == Separator::Space { join_words(fields, words) } else { words }
}

/// Spaces also part the words of one title, as in `sprite name`, `pos x` and `width (px)`.
fn join_words(fields: &[Field<'_>], words: Vec<String>) -> Vec<String> {
    let mut titles: Vec<String> = Vec::new();
    for (field, word) in fields.iter().zip(words) {
        if field.text.starts_with(['(', '[']) || word == "pos" {
            continue;
        }
        match titles.last_mut() {
            Some(last) if word == "name" && NAMES.contains(&format!("{last}name").as_str()) => {
                last.push_str("name");
            }
            _ => titles.push(word),
        }
    }
    titles
}

/// A column's title in lower case, without its unit or punctuation: "Width (px)" gives "width".
fn title(text: &str) -> String {
    let text = text.split(['(', '[']).next().unwrap_or(text).to_lowercase();
    let letters: String = text.chars().filter(|character| character.is_alphanumeric()).collect();
    letters
        .strip_suffix("px")
        .filter(|rest| !rest.is_empty() && letters != "flipx")
        .map_or(letters.clone(), str::to_owned)
}

fn number<'a>(field: &Field<'a>) -> Result<(&'a str, f64), BadRow<'a>> {
    let text = field.text;
    if let Some(value) = field.number {
        return Ok((text, value));
    }
    let message = if text.is_empty() {
        "a number is missing from this row".into()
    } else if text.split([',', '.']).all(|part| part.parse::<u32>().is_ok()) {
        format!("{} could be thousands or a fraction, so write it with no separator", Quoted(text))
    } else {
        format!("{} is not a number", Quoted(text))
    };
    Err(BadRow { message, part: Some(text) })
}

fn by_header<'a>(
    fields: &[Field<'a>],
    coordinates: [usize; 4],
    name: Name,
    len: usize,
) -> Result<Row<'a>, BadRow<'a>> {
    if fields.len() > len || coordinates.iter().any(|column| *column >= fields.len()) {
        return Err(BadRow {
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

/// Parts `name = 0 0 16 16` or `name: 0,0,16,16` into its name and its numbers.
fn split_assignment(line: &str, separator: Separator) -> Option<(&str, &str)> {
    let (name, rest) = line
        .rsplit_once('=')
        .or_else(|| line.rsplit_once(": ").filter(|(_, rest)| separator.split(rest).len() == 4))?;
    // With a separator straight after it, the sign is the end of a name.
    if rest.trim_start().starts_with([',', ';', '|']) {
        return None;
    }
    let starts_with_number = separator.split(rest).first()?.number.is_some();
    starts_with_number.then_some((name, rest))
}

/// Reads a row that no header describes.
fn free(line: &str, separator: Separator, order: [usize; 4]) -> Result<Row<'_>, BadRow<'_>> {
    let assignment = split_assignment(line, separator);
    let mut name = assignment.map(|(name, _)| Field::new(name, false));
    let rest = assignment.map_or(line, |(_, rest)| rest);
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
        return Err(BadRow { message, part: None });
    };
    let [x, y, w, h] = order.map(|place| number(&fields[place]));
    Ok(Row { name: name.filter(|name| !name.text.is_empty()), numbers: [x?, y?, w?, h?] })
}
