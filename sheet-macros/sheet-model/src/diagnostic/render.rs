//! A fault as rustc would print it.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::message::{Diagnostic, Severity};
use super::report::Report;
use crate::source::{Source, Span};
use crate::wording::{is_unprintable, printable};

/// The characters of a long line that are shown before, in and after the part that is marked.
const BEFORE: usize = 70;
const MARKED: usize = 60;
const AFTER: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Colored,
    /// Plain, without the leading "error: ", which the compiler adds.
    Embedded,
}

/// A place in a file. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug)]
pub struct Location {
    pub file: String,
    /// The line and column of the start and the end. An image has none.
    pub range: Option<[(usize, usize); 2]>,
}

impl std::fmt::Display for Location {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&printable(&self.file))?;
        self.range.map_or(Ok(()), |[(line, column), _]| write!(formatter, ":{line}:{column}"))
    }
}

impl Report {
    pub fn locate(&self, span: Span) -> Location {
        let source = self.source(span.source);
        let range = (!source.text.is_empty())
            .then(|| [span.start, span.end].map(|at| source.line_and_column(at as usize)));
        Location { file: source.name.clone(), range }
    }

    /// The part of the line that a message shows for `span`, and the span's place in that.
    pub fn excerpt(&self, span: Span) -> (String, std::ops::Range<usize>) {
        excerpt(&self.source(span.source), span)
    }

    /// Renders all that is shown, with a blank line after each.
    pub fn render_all(&self, style: Style) -> String {
        self.shown().iter().map(|diagnostic| self.render(diagnostic, style) + "\n\n").collect()
    }

    pub fn render(&self, diagnostic: &Diagnostic, style: Style) -> String {
        let (level, prefix) = match diagnostic.severity {
            Severity::Error => (Level::ERROR, "error: "),
            Severity::Warning => (Level::WARNING, "warning: "),
        };
        let title = match diagnostic.lint {
            Some(lint) => format!("{} [{lint}]", diagnostic.message),
            None => diagnostic.message.clone(),
        };
        let mut group = Group::with_title(level.primary_title(title));
        let mut notes = Vec::new();
        let mut start = None;
        if let Some(span) = diagnostic.span {
            let Location { file, range } = self.locate(span);
            start = range.map(|[start, _]| start);
            if let Some((line, _)) = start {
                let (excerpt, marked) = self.excerpt(span);
                let mark = AnnotationKind::Primary.span(marked).label(diagnostic.label.as_deref());
                group = group.element(
                    Snippet::source(excerpt)
                        .path(printable(&file))
                        .line_start(line)
                        .annotation(mark),
                );
            } else {
                group = group.element(Origin::path(printable(&file)));
                notes.extend(diagnostic.label.clone());
            }
        }
        notes
            .extend(diagnostic.related.map(|(lead, span)| format!("{lead} {}", self.locate(span))));
        notes.extend(diagnostic.notes.iter().cloned());
        group = group
            .elements(notes.into_iter().map(|note| Level::NOTE.message(note)))
            .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)));

        let renderer = if style == Style::Colored { Renderer::styled() } else { Renderer::plain() };
        let mut text = renderer.term_width(4 * (BEFORE + MARKED + AFTER)).render(&[group]);
        // The renderer counted the column in the excerpt, which may have lost its start.
        if let (Some((_, column)), Some((end, _))) = (start, text.match_indices('\n').nth(1)) {
            let digits = text[..end].trim_end_matches(|digit: char| digit.is_ascii_digit()).len();
            text.replace_range(digits..end, &column.to_string());
        } else {
            // Without a gutter, the lines would stand left of where rustc has them.
            text = text.replace('\n', "\n ");
        }
        match text.strip_prefix(prefix) {
            Some(rest) if style == Style::Embedded => rest.to_owned(),
            _ => text,
        }
    }
}

fn excerpt(source: &Source, span: Span) -> (String, std::ops::Range<usize>) {
    let line = source.line_around(span.start as usize);
    let (start, end) = (span.start as usize, (span.end as usize).min(line.end));
    let visible = |character| {
        if character != '\t' && is_unprintable(character) { '\u{FFFD}' } else { character }
    };
    let head = |text: &str, most: usize| match text.char_indices().nth(most) {
        Some((end, _)) => text[..end].chars().map(visible).collect::<String>() + "...",
        None => text.chars().map(visible).collect(),
    };

    let before = &source.text[line.start..start];
    let mut excerpt = match before.char_indices().nth_back(BEFORE) {
        Some((cut, _)) => format!("...{}", head(&before[cut..], usize::MAX)),
        None => head(before, usize::MAX),
    };
    let from = excerpt.len();
    excerpt += &head(&source.text[start..end], MARKED);
    let marked = from..excerpt.len();
    (excerpt + &head(&source.text[end..line.end], AFTER), marked)
}
