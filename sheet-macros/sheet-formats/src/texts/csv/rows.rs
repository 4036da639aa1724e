//! A spreadsheet's text, to rows of cells.

use std::collections::BTreeMap;

use crate::texts::uses::{Letter, Reader};

/// It is not empty, and nor is its last cell.
pub type Row = Vec<Cell>;

#[derive(Default)]
pub struct Cell {
    /// Without any quotes around them.
    pub letters: Vec<Letter>,
    /// The one that ends it, unless its line does.
    pub separator: Option<Letter>,
}

impl Cell {
    /// Without the spaces around it.
    pub fn text(&self) -> String {
        String::from_iter(self.letters.iter().map(|letter| letter.character)).trim().to_owned()
    }

    pub fn is_blank(&self) -> bool {
        self.letters.iter().all(|letter| letter.character.is_ascii_whitespace())
    }
}

pub struct Table<'a> {
    pub rows: Vec<Row>,
    /// The quote that opens a cell which the file ends in.
    pub unclosed: Option<&'a str>,
}

impl<'a> Table<'a> {
    pub fn parse(separator: char, reader: &Reader<'a>) -> Self {
        let text = reader.source.text.as_str();
        // Excel takes a first line such as `sep=;` as no row.
        let hint = text.split_once('\n').filter(|(first, _)| first.starts_with("sep="));
        let mut letters = reader.letters(hint.map_or(text, |(_, rest)| rest)).peekable();
        let mut table = Self { rows: Vec::new(), unclosed: None };
        let (mut row, mut cell) = (Row::new(), Cell::default());
        let mut is_at_start = true;
        let mut open_quote: Option<Letter> = None;
        while let Some(letter) = letters.next() {
            match (open_quote, letter.character) {
                (Some(_), '"') if letters.next_if(|next| next.character == '"').is_some() => {
                    cell.letters.push(letter);
                }
                (Some(_), '"') => {
                    open_quote = None;
                    // Quotes around only the start of a cell are a part of its text.
                    let after = text[letter.end..].trim_start_matches(' ');
                    if !after.is_empty() && !after.starts_with([separator, '\n']) {
                        cell.letters.push(letter);
                    }
                }
                (None, '"') if is_at_start => {
                    open_quote = Some(letter);
                    is_at_start = false;
                }
                (None, end) if end == separator || end == '\n' => {
                    cell.separator = (end == separator).then_some(letter);
                    row.push(std::mem::take(&mut cell));
                    if end == '\n' {
                        table.add(std::mem::take(&mut row));
                    }
                    is_at_start = true;
                }
                (_, character) => {
                    is_at_start &= character == ' ';
                    cell.letters.push(letter);
                }
            }
        }
        row.push(cell);
        table.add(row);
        table.unclosed = open_quote.map(|quote| &text[quote.start..quote.end]);
        table
    }

    fn add(&mut self, mut row: Row) {
        if let Some(last) = row.iter().rposition(|cell| !cell.is_blank()) {
            row.truncate(last + 1);
            self.rows.push(row);
        }
    }

    /// The most rows that have one number of cells, above 1. The right separator gives the most.
    pub fn evenness(&self) -> usize {
        let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
        for row in self.rows.iter().filter(|row| row.len() > 1) {
            *counts.entry(row.len()).or_default() += 1;
        }
        counts.into_values().max().unwrap_or(0)
    }
}
