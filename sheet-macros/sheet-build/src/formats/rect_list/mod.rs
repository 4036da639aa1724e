//! Lines of `x,y,w,h`, as typed or as a spreadsheet saves them, with or without names.

mod columns;
mod fields;

use self::columns::{Columns, Row};
use self::fields::{Field, SEPARATORS, Separator};
use super::{Document, Frames, Likeness, Reader};
use crate::diagnostic::{Diagnostic, Stop};
use crate::model::{Number, Page, Rotation, Sprite};
use crate::source::Source;
use crate::syntax::{Subject, check_number};

/// How many lines are looked at to recognise a list, and to find its separator.
const SAMPLE: usize = 40;

/// The lines that hold anything but separators, less a spreadsheet's `sep=;`.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_blank = |line: &str| {
        line.chars().all(|character| character.is_whitespace() || ",;|\"".contains(character))
    };
    text.lines()
        .filter(move |line| !is_blank(line) && !line.trim_start_matches('"').starts_with("sep="))
}

fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    // A spreadsheet's errors start as a comment does, and may stand in a row's first cell.
    const ERRORS: [&str; 7] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"];
    let is_error = ERRORS.iter().any(|error| line.starts_with(error));
    line.strip_prefix('#').filter(|_| !is_error).or_else(|| line.strip_prefix("//"))
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    // It is taken many times, so it must not wade through a huge file of comments.
    text.lines()
        .take(1000 * SAMPLE)
        .flat_map(lines)
        .filter(|line| comment(line).is_none())
        .take(SAMPLE)
}

fn has_header(text: &str) -> bool {
    sample(text).any(|line| {
        SEPARATORS
            .iter()
            .any(|separator| Columns::from_header(&separator.split(line), *separator).is_some())
    })
}

pub fn recognise(document: &Document<'_>) -> Likeness {
    let Some(text) = document.as_plain_text() else { return Likeness::No };
    let rows =
        sample(text).filter(|line| Columns::default().row(line, Separator::Comma).is_ok()).count();
    if has_header(text) || (rows > 0 && 2 * rows >= sample(text).count()) {
        Likeness::Surely
    } else if sample(text).any(|line| most_numbers(line).0 >= 3) {
        Likeness::Perhaps
    } else {
        Likeness::No
    }
}

/// The separator that finds the most numbers in a line, and how many.
fn most_numbers(line: &str) -> (usize, Separator) {
    let counts =
        SEPARATORS.iter().rev().map(|separator| (numbers(&separator.split(line)), *separator));
    counts.max_by_key(|(count, _)| *count).unwrap_or((0, Separator::Comma))
}

fn numbers(fields: &[Field<'_>]) -> usize {
    fields.iter().filter(|field| field.number.is_some()).count()
}

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let source = document.source;
    reader.add_page(Page::new(None, source.start()));
    let votes = |separator: &&Separator| {
        sample(&source.text).map(|line| numbers(&separator.split(line)).min(4)).sum::<usize>()
    };
    let separator = SEPARATORS.iter().rev().max_by_key(votes).copied().unwrap_or(Separator::Comma);

    let mut columns = Columns::default();
    // Anything before the first header or row may be a title.
    let mut has_begun = false;
    for line in lines(&source.text) {
        let span = source.span_of(line.trim());
        reader.make_room(0, span)?;
        let header = |line| {
            SEPARATORS
                .iter()
                .find_map(|separator| Columns::from_header(&separator.split(line), *separator))
        };
        if let Some(comment) = comment(line) {
            columns = Some(comment)
                .filter(|_| !has_begun)
                .and_then(header)
                .map_or(columns, Columns::order_only);
            continue;
        }
        match columns.row(line, separator) {
            Ok(row) => add_row(&row, line, source, reader)?,
            Err(fault) => {
                match header(line) {
                    Some(header) => columns = header,
                    None if !has_begun && is_title(line, separator) => continue,
                    None if !has_begun
                        && !line
                            .split(['_', ' ', ',', ';', '\t', '|'])
                            .any(|word| word.starts_with(|first: char| first.is_ascii_digit())) =>
                    {
                        let diagnostic =
                            Diagnostic::new("this header doesn't name all four columns of a rect")
                                .at(span);
                        reader.report.error(diagnostic.help(
                            "call them `x`, `y`, `width` and `height`; far edges are not read",
                        ));
                    }
                    None => {
                        let diagnostic = Diagnostic::new(fault.message)
                            .at(fault.part.map_or(span, |part| source.span_of(part)));
                        let help = "write `x,y,w,h` or `name,x,y,w,h`; a header names those columns, and a comment starts with `#`";
                        reader.report.error(diagnostic.help(help));
                    }
                }
            }
        }
        has_begun = true;
    }
    drop_total(&mut reader.atlas.sprites);
    Ok(())
}

/// A spreadsheet's last row may add up the others.
fn drop_total(sprites: &mut Vec<Sprite>) {
    let Some((last, rows @ [_, _, ..])) = sprites.split_last() else { return };
    let numbers = |sprite: &Sprite| {
        [sprite.cut.rect.x, sprite.cut.rect.y, sprite.cut.rect.w, sprite.cut.rect.h]
    };
    let sum = |column: usize| rows.iter().map(|row| u64::from(numbers(row)[column])).sum();
    let name = last.name.to_lowercase();
    if (name.contains("total") || name.starts_with("sum"))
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
    let is_assignment = line
        .split_once('=')
        .is_some_and(|(_, value)| value.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    let starts_as_row = separator != Separator::Space && filled >= 2 && fields[0].number.is_some();
    let has_letters = line.chars().filter(|character| character.is_alphabetic()).count() > 1;
    let starts_with_digit =
        |field: &&Field<'_>| field.text.starts_with(|first: char| first.is_ascii_digit());
    let has_units = fields.iter().filter(starts_with_digit).count() >= 4;
    let is_only_numbers =
        !has_letters && line.contains(|character: char| character.is_ascii_digit());
    !(is_header
        || is_assignment
        || starts_as_row
        || is_only_numbers
        || has_units
        || numbers(&fields) >= 2
        || most_numbers(line).0 >= 3)
}

fn add_row(
    row: &Row<'_>,
    line: &str,
    source: &Source,
    reader: &mut Reader<'_>,
) -> Result<(), Stop> {
    let frames = if row.name.is_some() { Frames::Named } else { Frames::Unnamed };
    let span = source.span_of(row.name.as_ref().map_or(line.trim(), |name| name.text));
    match reader.atlas.sprites.first() {
        None => reader.frames = frames,
        Some(first) if reader.frames != frames => {
            let diagnostic = Diagnostic::new("some rows have a name, and some have none").at(span);
            reader.report.error(
                diagnostic
                    .related("the first row is at", first.origin.name)
                    .help("name every row, or none"),
            );
        }
        Some(_) => {}
    }
    let name = row.name.as_ref().map_or(String::new(), Field::unquoted);
    let subject = if row.name.is_some() {
        Subject::Named("sprite", &name)
    } else {
        Subject::Plain("this row")
    };
    let [x, y, w, h] = std::array::from_fn(|index| {
        let (text, value) = row.numbers[index];
        check_number(
            Number { value, span: source.span_of(text) },
            false,
            ["x", "y", "w", "h"][index],
            subject,
            reader.report,
        )
    });
    let rect = x.zip(y).zip(w.zip(h)).map(|((x, y), (w, h))| [x, y, w, h]);
    reader.add_sprite(Sprite::from_numbers(name, span, 0, rect, Rotation::None)).map(drop)
}
