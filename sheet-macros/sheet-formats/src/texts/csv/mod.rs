//! A spreadsheet with a row for each text: its cells, but for the header, the keys and the comments.

mod columns;
mod rows;

use sheet_model::diagnostic::Stop;

use self::columns::{Column, Header, is_like_key};
use self::rows::{Cell, Row, Table};
use super::uses::{Letter, Reader};
use super::{escapes, placeholders};

pub fn read(reader: &mut Reader<'_>) -> Result<(), Stop> {
    let tables = ['\t', ';', ','].map(|separator| Table::parse(separator, reader));
    let tables = tables.map(|table| (Header::of(&table.rows), table));
    let best = tables.iter().max_by_key(|(header, table)| (header.is_some(), table.evenness()));
    let Some((header, table)) = best else { return Ok(()) };
    if let Some(quote) = table.unclosed {
        let help = "end the cell with `\"`, and write a quote inside it as `\"\"`";
        return Err(reader.fault(quote, "this quote is never closed", help));
    }
    match header {
        Some(header) => read_under(header, &table.rows, reader),
        None => read_all(table, reader),
    }
    Ok(())
}

fn read_under(header: &Header, rows: &[Row], reader: &mut Reader<'_>) {
    for (cell, column) in rows[header.row].iter().zip(&header.columns) {
        // A menu of languages may show a heading such as `Français`.
        if *column == Column::Other {
            reader.perhaps_shown(cell.letters.iter().copied());
        }
    }
    for row in &rows[header.row + 1..] {
        // A separator that should have been in quotes moves text under the next heading.
        let is_shifted = row.len() > header.columns.len();
        for (index, cell) in row.iter().enumerate() {
            match header.columns.get(index) {
                Some(Column::Key) if index == 0 => {}
                Some(Column::Key | Column::Comment) if !is_shifted => {}
                _ => read_cell(cell, reader),
            }
        }
        if is_shifted {
            reader.perhaps_shown(row.iter().filter_map(|cell| cell.separator));
        }
    }
}

/// With no header, the separators may be text too, and the first column may be keys.
fn read_all(table: &Table<'_>, reader: &mut Reader<'_>) {
    let firsts = || table.rows.iter().map(|row| row[0].text());
    let has_keys = table.evenness() > 0
        && firsts().all(|first| is_like_key(&first))
        && firsts().any(|first| first.trim_end_matches('.').contains(['_', '.']));
    for row in &table.rows {
        for (index, cell) in row.iter().enumerate() {
            reader.perhaps_shown(cell.separator);
            if has_keys && index == 0 {
                reader.perhaps_shown(cell.letters.iter().copied());
            } else {
                read_cell(cell, reader);
            }
        }
    }
}

/// CSV has no escapes, but many programs undo `\n` and `\u00E9` in it.
fn read_cell(cell: &Cell, reader: &mut Reader<'_>) {
    let mut letters = Vec::new();
    let mut rest = cell.letters.as_slice();
    while let Some(&first) = rest.first() {
        let written = &reader.source.text[first.start..];
        let is_usual = ["\\n", "\\t", "\\u"].iter().any(|start| written.starts_with(start));
        let escape = is_usual.then(|| escapes::at_start(written)).flatten();
        let (character, length) = escape.unwrap_or((first.character, 1));
        let (taken, after) = rest.split_at(length.min(rest.len()));
        if escape.is_some() {
            reader.perhaps_shown(taken.iter().copied());
        }
        letters.push(Letter { character, end: taken[taken.len() - 1].end, ..first });
        rest = after;
    }
    placeholders::read_around(&letters, reader);
}
