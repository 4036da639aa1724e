//! A spreadsheet's header, and what that says of each column.
//!
//! A row of texts that was taken for a header would cost glyphs, so it takes clear signs.

use super::rows::{Cell, Row};

/// In lower case, and with only their letters.
const KEYS: [&str; 7] =
    ["key", "keys", "identifier", "stringid", "textid", "messageid", "resourceid"];
const COMMENTS: [&str; 11] = [
    "comment",
    "context",
    "description",
    "note",
    "remark",
    "maxlength",
    "developercomment",
    "developernote",
    "sharedcomment",
    "translatorcomment",
    "translatornote",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Key,
    Comment,
    /// Its heading is a tag, such as `de` or `pt-BR`.
    Language,
    Other,
}

pub struct Header {
    /// Any rows before it are a title.
    pub row: usize,
    pub columns: Vec<Column>,
}

impl Header {
    /// The first row of several cells, if it starts by naming the keys, or has English among tags.
    pub fn of(rows: &[Row]) -> Option<Self> {
        let is_title = |row: &Row| {
            row.iter().filter(|cell| !cell.is_blank()).count() < 2 || row[0].text().starts_with('#')
        };
        let row = rows.iter().position(|row| !is_title(row))?;
        let headings: Vec<String> =
            rows[row].iter().map(|cell| cell.text().to_lowercase()).collect();
        let first = headings.iter().position(|heading| !heading.is_empty())?;
        let mut columns = Vec::new();
        for (index, heading) in headings.iter().enumerate() {
            let cells = || rows[row + 1..].iter().filter_map(|row| row.get(index)).map(Cell::text);
            let is_key = match heading.as_str() {
                // It is also the tag of Indonesian.
                "id" if index == first => cells().all(|cell| is_like_key(&cell)),
                "id" => {
                    cells().all(|cell| cell.parse::<u64>().is_ok())
                        || (cells().all(|cell| is_like_key(&cell))
                            && cells().any(|cell| cell.contains('_')))
                }
                "" | "name" | "label" if index == 0 => cells().all(|cell| is_like_key(&cell)),
                _ => false,
            };
            columns.push(if is_key { Column::Key } else { Column::named(heading) });
        }
        let is_known = |index: usize| columns[index] != Column::Other || headings[index].is_empty();
        let has_only_tags = columns.contains(&Column::Language) && (1..columns.len()).all(is_known);
        let has_english = headings.iter().any(|heading| language(heading) == Some("en"));
        let names_keys =
            columns[first] == Column::Key && !["name", "label"].contains(&&*headings[first]);
        let is_header = names_keys || (has_only_tags && (has_english || headings[0].is_empty()));
        is_header.then_some(Self { row, columns })
    }
}

impl Column {
    fn named(heading: &str) -> Self {
        let word: String = heading.chars().filter(|one| one.is_alphabetic()).collect();
        if KEYS.contains(&word.as_str()) {
            Self::Key
        } else if COMMENTS.contains(&word.trim_end_matches('s')) {
            Self::Comment
        } else if language(heading).is_some() {
            Self::Language
        } else {
            Self::Other
        }
    }
}

/// The first part of a tag such as `pt-br`, or of one after a name, as in `german(de)`.
fn language(heading: &str) -> Option<&str> {
    let in_brackets = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let mut parts = in_brackets.map_or(heading, |(_, tag)| tag).split(['-', '_']);
    let first = parts.next()?;
    let is_tag = first.len() == 2
        && first.bytes().all(|byte| byte.is_ascii_lowercase())
        && parts
            .all(|part| part.len() <= 4 && part.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    is_tag.then_some(first)
}

pub fn is_like_key(cell: &str) -> bool {
    cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-/:".contains(&byte))
}
