//! Which characters the options `chars` and `ranges` keep.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use sheet_model::diagnostic::{Diagnostic, Lint, Report, Stop};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::source::Span;
use sheet_model::wording::{count, list};

use super::draft::{code_point, is_line_break};

pub struct Selection {
    /// The font must have all of these.
    listed: BTreeSet<char>,
    /// It may have any part of these.
    ranges: Vec<RangeInclusive<char>>,
}

impl Selection {
    /// It is `None` where the options make no choice.
    pub fn of(options: &ReadOptions) -> Option<Self> {
        if options.chars.is_none() && options.ranges.is_none() {
            return None;
        }
        let mut listed = BTreeSet::new();
        for character in options.chars.as_deref().unwrap_or_default().chars() {
            if !is_line_break(character) {
                listed.insert(character);
            }
        }
        Some(Self { listed, ranges: options.character_ranges() })
    }

    #[cfg(feature = "truetype")]
    pub fn of_range(range: RangeInclusive<char>) -> Self {
        Self { listed: BTreeSet::new(), ranges: vec![range] }
    }

    pub fn keeps(&self, character: char) -> bool {
        let is_in_range = self.ranges.iter().any(|range| range.contains(&character));
        (is_in_range && !is_line_break(character)) || self.listed.contains(&character)
    }

    pub fn is_ascii(&self) -> bool {
        self.listed.iter().all(char::is_ascii)
            && self.ranges.iter().all(|range| range.end().is_ascii())
    }

    /// Reports the characters in `chars` that the font lacks, if there are any.
    pub fn check_none_lacking(
        &self,
        has: impl Fn(char) -> bool,
        span: Span,
        report: &Report,
    ) -> Result<(), Stop> {
        const SHOWN: usize = 12;
        let lacking: Vec<&char> = self.listed.iter().filter(|listed| !has(**listed)).collect();
        if lacking.is_empty() {
            return Ok(());
        }
        let describe = |character: &&char| format!("`{character}` ({})", code_point(**character));
        let mut names = list(lacking.iter().take(SHOWN).map(describe));
        if lacking.len() > SHOWN {
            names += &format!(" and {}", count(lacking.len() - SHOWN, "other"));
        }
        let pronoun = if lacking.len() == 1 { "it" } else { "them" };
        let diagnostic = Diagnostic::new(format!("this font has no glyph for {names}"))
            .at(span)
            .help(format!("take {pronoun} out of `chars`, or use a font that has {pronoun}"));
        Err(report.fatal(diagnostic.blame(Opt::Chars)))
    }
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
