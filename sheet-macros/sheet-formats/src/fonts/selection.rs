//! Which characters the options `chars`, `ranges` and `chars_from` keep.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use sheet_model::diagnostic::{Diagnostic, Lint, Report, Stop};
use sheet_model::font::{is_invisible, stand_in};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;
use sheet_model::wording::{count, list};

use super::draft::{code_point, is_line_break};
use super::shaping::{self, Origin, is_accent};
use crate::files::Files;
use crate::texts::{self, Uses};

/// What breaking a line or cutting it short may draw, though no text has it.
const DRAWN_BY_LAYOUT: [char; 4] = [' ', '-', '.', '…'];

#[derive(Default)]
pub struct Selection {
    /// The font must have all of these.
    listed: BTreeSet<char>,
    /// What the texts of `chars_from` use. It must have all that they surely show.
    used: Uses,
    /// It may have any part of these.
    ranges: Vec<RangeInclusive<char>>,
}

impl Selection {
    /// Reads the files of `chars_from`. It is `None` where the options make no choice.
    pub fn read(
        files: &mut Files,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<Option<Self>, Stop> {
        if !options.chooses_characters() {
            return Ok(None);
        }
        let mut selection = Self { ranges: options.character_ranges(), ..Self::default() };
        selection.list_only(options.chars.as_deref().unwrap_or_default().chars());
        if let Some(paths) = &options.chars_from {
            selection.used = texts::read(paths, files, options, report)?;
            selection.used.shown.retain(|&one, _| !is_line_break(one) && !is_invisible(one));
            selection.used.perhaps.extend(DRAWN_BY_LAYOUT);
        }
        Ok(Some(selection))
    }

    /// Takes these characters in place of those of `chars`.
    pub fn list_only(&mut self, characters: impl Iterator<Item = char>) {
        self.listed = characters.filter(|character| !is_line_break(*character)).collect();
    }

    pub fn keeps(&self, character: char) -> bool {
        self.listed.contains(&character)
            || self.used.shown.contains_key(&character)
            || (self.used.perhaps.contains(&character) && !shaping::is_needed(character))
            || self.ranges.iter().any(|range| range_keeps(range, character))
    }

    /// Whether all that was asked for is ASCII.
    pub fn is_ascii(&self) -> bool {
        self.listed.iter().chain(self.used.shown.keys()).all(char::is_ascii)
            && self.ranges.iter().all(|range| range.end().is_ascii())
    }

    /// Reports what would be drawn wrongly, and what is asked for but not `available`.
    ///
    /// Those are the characters of all the module's fonts together, and `span` is the first font.
    pub fn check_against(
        &self,
        available: impl IntoIterator<Item = char>,
        span: Span,
        report: &Report,
    ) -> Result<(), Stop> {
        let available: BTreeSet<char> = available.into_iter().collect();
        let errors = report.errors();
        self.lint_shaping(&available, report);
        // Another font would be no way out of that.
        if report.errors() == errors {
            let lacks = |character: char| !can_draw(character, &available);
            self.report_listed(&lacks, span, report);
            self.report_used(&lacks, report);
        }
        if report.errors() > errors { Err(Stop) } else { Ok(()) }
    }

    fn lint_shaping(&self, available: &BTreeSet<char>, report: &Report) {
        let used =
            self.used.shown.iter().map(|(character, place)| (*character, Origin::Text(*place)));
        let listed = self.listed.iter().map(|character| (*character, Origin::Chars));
        let ranged = available.iter().filter_map(|&character| {
            let entry = self.ranges.iter().position(|range| range_keeps(range, character))?;
            Some((character, Origin::Range(entry)))
        });
        let kept = used.chain(listed).chain(ranged);
        shaping::lint(kept.filter(|(character, _)| !is_invisible(*character)), report);
    }

    fn report_listed(&self, lacks: &dyn Fn(char) -> bool, span: Span, report: &Report) {
        const SHOWN: usize = 12;
        let lacking: Vec<char> = self.listed.iter().copied().filter(|one| lacks(*one)).collect();
        if lacking.is_empty() {
            return;
        }
        let mut names = list(lacking.iter().take(SHOWN).copied().map(describe));
        if lacking.len() > SHOWN {
            names += &format!(" and {}", count(lacking.len() - SHOWN, "other"));
        }
        let pronoun = if lacking.len() == 1 { "it" } else { "them" };
        let diagnostic = Diagnostic::new(format!("this font has no glyph for {names}"))
            .at(span)
            .help(format!("take {pronoun} out of `chars`, or use a font that has {pronoun}"));
        report.error(diagnostic.blame(Opt::Chars));
    }

    fn report_used(&self, lacks: &dyn Fn(char) -> bool, report: &Report) {
        for (&character, place) in &self.used.shown {
            if lacks(character) {
                let message = format!("no font has a glyph for {}", describe(character));
                let help = "add a font that has it to `fallback`, or change the text";
                report.error(place.mark(Diagnostic::new(message).help(help)));
            }
        }
    }
}

fn describe(character: char) -> String {
    format!("`{character}` ({})", code_point(character))
}

/// The blocks of Cyrillic and of kana have a few combining marks, which whoever names the block
/// doesn't want. So a range keeps those only if it starts or ends at one.
fn range_keeps(range: &RangeInclusive<char>, character: char) -> bool {
    range.contains(&character)
        && !is_line_break(character)
        && (!is_accent(character) || is_accent(*range.start()) || is_accent(*range.end()))
}

/// Whether text can be drawn with these glyphs. A space is made up for a font that has none.
fn can_draw(character: char, available: &BTreeSet<char>) -> bool {
    let has = |character| character == ' ' || available.contains(&character);
    has(character) || is_invisible(character) || stand_in(character).is_some_and(has)
}

/// Reports what looks like a range in `chars`, which is literal. If that is an error the work stops,
/// since any character that the font then lacks comes of the same mistake.
pub fn lint_range_in_chars(
    is_grid: bool,
    options: &ReadOptions,
    report: &Report,
) -> Result<(), Stop> {
    let chars: Vec<char> = options.chars.as_deref().unwrap_or_default().chars().collect();
    let errors = report.errors();
    for window in chars.windows(3) {
        let &[first, '-', last] = window else { continue };
        let classes: [fn(char) -> bool; 3] =
            [|digit| digit.is_ascii_digit(), char::is_lowercase, char::is_uppercase];
        if first >= last || !classes.iter().any(|is_in| is_in(first) && is_in(last)) {
            continue;
        }
        report.lint(Lint::RangeInChars, || {
            let range = format!("{first}-{last}");
            let help = if is_grid {
                "write out the character of each cell".to_owned()
            } else {
                let ranges = options.spell_range(&range);
                format!("write {ranges} in its place, or move the `-` to the end")
            };
            Diagnostic::new(format!("`{range}` in `chars` is three characters, and not a range"))
                .help(help)
                .blame(Opt::Chars)
        });
    }
    if report.errors() > errors { Err(Stop) } else { Ok(()) }
}
