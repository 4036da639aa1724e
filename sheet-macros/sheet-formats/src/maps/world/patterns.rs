//! The patterns of a `.world`, which place a map by two numbers in its file's name.

use regex_lite::{Regex, RegexBuilder};
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::limits;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, thousands};

use super::listing::pixels;
use crate::atlases::tiled::fields;
use crate::syntax::Entry;

/// The time that a match takes grows with this.
const COMPILED_BYTES: usize = 16 << 10;
const EXAMPLE: &str = r#"write one such as `"level_(\\d+)_(\\d+)\\.tmx"`"#;

pub struct Pattern {
    regex: Regex,
    multiplier: (i32, i32),
    offset: (i32, i32),
    pub span: Span,
}

/// Those that are faulty are reported, and left out.
pub fn read(world: Entry<'_>) -> Vec<Pattern> {
    let entries = fields::list(world, "pattern", "patterns");
    if let Some(extra) = entries.get(limits::WORLD_PATTERNS) {
        let message =
            format!("there are too many patterns: the limit is {}", limits::WORLD_PATTERNS);
        world.report.error(Diagnostic::new(message).at(extra.node.span()).help("list the maps"));
        return Vec::new();
    }
    entries.into_iter().filter_map(|entry| Pattern::read(entry.named("pattern", ""))).collect()
}

impl Pattern {
    fn read(entry: Entry<'_>) -> Option<Self> {
        let node = entry.require(&["regexp"])?;
        let span = node.span();
        let refuse = |message: String| {
            entry.report.error(Diagnostic::new(message).at(span).help(EXAMPLE));
            None
        };
        let regex = match RegexBuilder::new(&entry.as_text(node)?)
            .size_limit(COMPILED_BYTES)
            .build()
        {
            // The whole match counts as one.
            Ok(regex) if regex.captures_len() == 3 => regex,
            Ok(_) => return refuse("a pattern must capture two numbers, for x and for y".into()),
            Err(error) => return refuse(format!("this pattern can't be read: {error}")),
        };
        let pair =
            |keys: [&str; 2], usual| keys.map(|key| pixels(entry, key).unwrap_or(usual)).into();
        Some(Self {
            regex,
            multiplier: pair(["multiplierX", "multiplierY"], 1),
            offset: pair(["offsetX", "offsetY"], 0),
            span,
        })
    }

    pub fn matches(&self, name: &str) -> bool {
        self.regex.is_match(name)
    }

    /// Where it puts the origin of a map whose name it matches, in pixels.
    pub fn position_of(&self, name: &str, report: &Report) -> Option<(i32, i32)> {
        let captures = self.regex.captures(name)?;
        let along = |group, multiplier: i32, offset: i32| {
            let number: i32 = captures.get(group)?.as_str().parse().ok()?;
            let pixels = number.checked_mul(multiplier)?.checked_add(offset)?;
            (pixels.unsigned_abs() <= limits::MAP_REACH).then_some(pixels)
        };
        let position = along(1, self.multiplier.0, self.offset.0).zip(along(
            2,
            self.multiplier.1,
            self.offset.1,
        ));
        if position.is_none() {
            let reach = thousands(limits::MAP_REACH);
            let diagnostic =
                Diagnostic::new(format!("this pattern gives {} no place", Quoted(name)))
                    .at(self.span)
                    .label(format!(
                        "it must capture whole numbers, which lead at most {reach} pixels away"
                    ))
                    .help("rename the map, or change the pattern");
            report.error(diagnostic);
        }
        position
    }
}
