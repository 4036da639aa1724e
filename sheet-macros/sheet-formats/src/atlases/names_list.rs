//! A name on each line, for the cells of a grid. `-` starts a row, and `_` skips a cell.

use sheet_model::atlas::Page;
use sheet_model::diagnostic::{Diagnostic, Lint, Stop};
use sheet_model::wording::Quoted;

use super::cells::Grid;
use super::reader::Reader;
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Rarity, Verdict};
use crate::image::OtherStems;

/// What the stem of such a list usually ends with.
const SUFFIX: &str = "_names";

pub const RECORD: Record = Record { image_stems, ..Record::new(recognise, read, CLUES) };

const CLUES: Clues = Clues {
    extensions: &[("txt", Rarity::Common)],
    when_unsure: |_| Some(Verdict::IfCellIsGiven),
    ..Clues::NONE
};

/// Any text would do, so only a cell size can say that it is meant.
fn recognise(document: &Document<'_>) -> Likeness {
    if document.as_plain_text().is_none() {
        return Likeness::No;
    }
    let has_suffix = document.source.stem().to_lowercase().ends_with(SUFFIX);
    match (has_suffix, document.has_cell) {
        (true, true) => Likeness::Surely,
        (true, false) | (false, true) => Likeness::Perhaps,
        (false, false) => Likeness::No,
    }
}

/// The image of `x_names.txt` is `x_spritesheet.png`, or else `x.png`.
fn image_stems(stem: &str) -> Option<OtherStems> {
    let title = stem.strip_suffix(SUFFIX)?;
    Some(OtherStems { namesake: format!("{title}_spritesheet"), last_resort: title.to_owned() })
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let source = document.source;
    let grid = Grid::required(reader, "a names list", source.start())?;
    let mut page = Page::new(None, source.start());
    reader.find_image(&mut page, true)?;
    // A module that picks some names leaves art out on purpose.
    if reader.options.only.is_none() {
        grid.lint_page(&page, reader);
    }
    reader.add_page(page);
    let (mut column, mut row) = (0, 0);
    // The first blank line since the last name of this row.
    let mut blank = None;
    for line in source.text.lines() {
        match line.trim() {
            "" => blank = blank.or(Some(line)),
            "-" => {
                (column, row) = (0, row + 1);
                blank = None;
            }
            "_" => column += 1,
            name => {
                if let Some(blank) = blank.take() {
                    reader.report.lint(Lint::BlankLine, || {
                        Diagnostic::new(format!(
                            "a blank line comes before {}, in the same row",
                            Quoted(name)
                        ))
                        .at(source.span_of(blank))
                        .label("this takes no cell, though some readers give it one")
                        .help("remove it, put `_` there to skip a cell")
                    });
                }
                grid.add_cell(reader, name.to_owned(), (column, row), source.span_of(name))?;
                column += 1;
            }
        }
    }
    Ok(())
}
