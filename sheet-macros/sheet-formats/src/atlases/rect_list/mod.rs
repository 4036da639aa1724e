//! Lines of `x,y,w,h`, as typed or as a spreadsheet saves them, with or without names.

mod columns;
mod fields;
mod unread;

use sheet_model::atlas::{Number, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::Rotation;
use sheet_model::source::Source;

use self::columns::{BadRow, Columns, Row, names_columns, titles};
use self::fields::{Field, SEPARATORS, Separator};
use self::unread::Unread;
use super::reader::{Frames, Reader};
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Rarity, Verdict};
use crate::syntax::{Subject, check_number};

/// How many lines are looked at to recognise a list, and to find its separator.
const SAMPLE: usize = 40;

/// What a last row that adds up the others is called.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "subtotal", "sum", "summe"];

/// Whether a line holds anything but separators, and is not a spreadsheet's `sep=;`.
fn has_content(line: &&str) -> bool {
    let is_blank =
        line.chars().all(|character| character.is_whitespace() || ",;|\"".contains(character));
    !is_blank && !line.trim_start_matches('"').starts_with("sep=")
}

fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    // A spreadsheet's errors start as a comment does, and may stand in a row's first cell.
    const ERRORS: [&str; 7] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    let is_error = ERRORS.iter().any(|error| line.starts_with(error));
    line.strip_prefix('#').filter(|_| !is_error).or_else(|| line.strip_prefix("//"))
}

/// The first lines that are no comments. It doesn't wade through a huge file to find them.
fn sample(text: &str) -> Vec<&str> {
    let mut sample = Vec::new();
    for line in text.lines().take(1000 * SAMPLE) {
        if has_content(&line) && comment(line).is_none() {
            sample.push(line);
        }
        if sample.len() == SAMPLE {
            break;
        }
    }
    sample
}

fn header(line: &str) -> Option<Columns> {
    SEPARATORS.iter().find_map(|separator| Columns::from_header(&separator.split(line), *separator))
}

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues = Clues {
    extensions: &[("txt", Rarity::Common), ("csv", Rarity::Common), ("tsv", Rarity::Common)],
    when_unsure: |_| Some(Verdict::IfRareOrBesideImage),
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    let Some(sample) = document.as_plain_text().map(sample) else { return Likeness::No };
    let is_row = |line: &str| Columns::default().row(line, Separator::Comma).is_ok();
    let rows = sample.iter().filter(|line| is_row(line)).count();
    // Prose and code may have a line that would do for a header or a row, but don't go on as a list.
    let go_on_as_list = |lines: &[&str]| {
        let fitting = lines.iter().filter(|line| has_three_numbers(line) || header(line).is_some());
        2 * fitting.count() >= lines.len()
    };
    let extension = document.source.path.extension().unwrap_or_default();
    let is_named_as_list =
        CLUES.extensions.iter().any(|(known, _)| extension.eq_ignore_ascii_case(known));
    let first_header = sample.iter().enumerate().find_map(|(at, line)| Some((at, header(line)?)));
    let has_table = first_header.is_some_and(|(at, columns)| {
        let rest = &sample[at + 1..];
        let has_row = rest.iter().any(|line| columns.row(line, Separator::Comma).is_ok());
        go_on_as_list(rest) && (has_row || (is_named_as_list && at == 0))
    });
    if has_table || (rows > 0 && 2 * rows >= sample.len()) {
        return Likeness::Surely;
    }
    match sample.iter().position(|line| has_three_numbers(line)) {
        Some(first) if go_on_as_list(&sample[first..]) && (rows > 0 || is_named_as_list) => {
            Likeness::Perhaps
        }
        _ => Likeness::No,
    }
}

/// Whether any separator finds three numbers in a line.
fn has_three_numbers(line: &str) -> bool {
    SEPARATORS.iter().any(|separator| numbers(&separator.split(line)) >= 3)
}

fn numbers(fields: &[Field<'_>]) -> usize {
    fields.iter().filter(|field| field.number.is_some()).count()
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let source = document.source;
    reader.add_page(Page::new(None, source.start()));
    let separator = usual_separator(&source.text);

    let mut columns = Columns::default();
    let mut unread: Vec<Unread> = Vec::new();
    // Anything before the first header or row may be a title.
    let mut has_begun = false;
    for line in source.text.lines().filter(has_content) {
        let span = source.span_of(line.trim());
        reader.check_error_limit()?;
        if let Some(comment) = comment(line) {
            // A comment above the rows may give the order of their numbers.
            if !has_begun && let Some(header) = header(comment) {
                columns = header.order_only();
            }
            continue;
        }
        match columns.row(line, separator) {
            Ok(row) => {
                if let Columns::Header { separator: own, .. } = columns
                    && !unread.is_empty()
                {
                    let fields = own.split(line);
                    let rect = row.numbers.map(|(_, value)| value);
                    // A column is reported once.
                    unread.retain_mut(|column| {
                        column.check(&fields, row.name, rect, source, reader.report)
                    });
                }
                add_row(&row, line, source, reader)?;
            }
            Err(BadRow { message, part }) => {
                if let Some(header) = header(line) {
                    columns = header;
                    if let Columns::Header { separator, .. } = header {
                        unread = Unread::among(titles(&separator.split(line), separator));
                    }
                } else if !has_begun && is_title(line, separator) {
                    continue;
                } else if !has_begun && is_all_words(line) {
                    reader.report.error(unknown_header().at(span));
                } else {
                    let span = part.map_or(span, |part| source.span_of(part));
                    reader.report.error(bad_row(message).at(span));
                }
            }
        }
        has_begun = true;
    }
    drop_total(&mut reader.atlas.sprites);
    Ok(())
}

/// The separator that finds the most numbers in the first lines. Of two that tie, the earlier wins.
fn usual_separator(text: &str) -> Separator {
    let sample = sample(text);
    let mut best = SEPARATORS[0];
    let mut most = 0;
    for separator in SEPARATORS {
        let mut found = 0;
        for line in &sample {
            found += numbers(&separator.split(line)).min(4);
        }
        if found > most {
            best = separator;
            most = found;
        }
    }
    best
}

fn is_all_words(line: &str) -> bool {
    !line.split(['_', ' ', ',', ';', '\t', '|']).any(starts_with_digit)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit())
}

fn unknown_header() -> Diagnostic {
    Diagnostic::new("this header doesn't name all four columns of a rect")
        .help("call them `x`, `y`, `width` and `height`; far edges are not read")
}

fn bad_row(message: String) -> Diagnostic {
    let help = "write `x,y,w,h` or `name,x,y,w,h`; a header names those columns, and a comment \
                starts with `#`";
    Diagnostic::new(message).help(help)
}

/// A spreadsheet's last row may add up the others.
fn drop_total(sprites: &mut Vec<Sprite>) {
    let Some((last, rows @ [_, _, ..])) = sprites.split_last() else { return };
    let numbers = |sprite: &Sprite| {
        [sprite.cut.rect.x, sprite.cut.rect.y, sprite.cut.rect.w, sprite.cut.rect.h]
    };
    let sum = |column: usize| rows.iter().map(|row| u64::from(numbers(row)[column])).sum();
    let name = last.name.trim_end_matches([':', ' ']);
    if TOTALS.iter().any(|total| name.eq_ignore_ascii_case(total))
        && numbers(last).map(u64::from) == [0, 1, 2, 3].map(sum)
    {
        sprites.pop();
    }
}

/// A mistyped row is no title, and nor is a header that we don't understand.
fn is_title(line: &str, separator: Separator) -> bool {
    let fields = separator.split(line);
    let filled = fields.iter().filter(|field| !field.text.is_empty()).count();
    let has_word = |word: &str| fields.iter().any(|field| field.text.eq_ignore_ascii_case(word));
    let is_header =
        if separator == Separator::Space { has_word("x") && has_word("y") } else { filled >= 4 };
    let is_assignment =
        line.split_once('=').is_some_and(|(_, value)| starts_with_digit(value.trim_start()));
    let starts_as_row = separator != Separator::Space && filled >= 2 && fields[0].number.is_some();
    let has_letters = line.chars().filter(|character| character.is_alphabetic()).count() > 1;
    let has_units = fields.iter().filter(|field| starts_with_digit(field.text)).count() >= 4;
    let is_only_numbers =
        !has_letters && line.contains(|character: char| character.is_ascii_digit());
    !(is_header
        || names_columns(line)
        || is_assignment
        || starts_as_row
        || is_only_numbers
        || has_units
        || numbers(&fields) >= 2
        || has_three_numbers(line))
}

fn add_row(
    row: &Row<'_>,
    line: &str,
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let frames = if row.name.is_some() { Frames::Named } else { Frames::Unnamed };
    let span = source.span_of(row.name.as_ref().map_or(line.trim(), |name| name.text));
    if let Some(first) = reader.atlas.sprites.first() {
        if reader.frames != frames {
            let diagnostic = Diagnostic::new("some rows have a name, and some have none")
                .at(span)
                .related("the first row is at", first.origin.name)
                .help("name every row, or none");
            reader.report.error(diagnostic);
        }
    } else {
        reader.frames = frames;
    }
    let name = row.name.as_ref().map_or(String::new(), Field::unquoted);
    let subject = if row.name.is_some() {
        Subject::Named("sprite", &name)
    } else {
        Subject::Plain("this row")
    };
    let check = |(text, value), field| {
        let number = Number { value, span: source.span_of(text) };
        check_number(number, false, field, subject, reader.report)
    };
    let [x, y, w, h] = row.numbers;
    let rect = match [check(x, "x"), check(y, "y"), check(w, "w"), check(h, "h")] {
        [Some(x), Some(y), Some(w), Some(h)] => Some([x, y, w, h]),
        _ => None,
    };
    reader.add_sprite(Sprite::from_numbers(name, span, 0, rect, Rotation::None))?;
    Ok(())
}
