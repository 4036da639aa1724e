//! Patterns for the names of sprites, layers and files, in which `*` is any text and `?` any character.

use glob::{MatchOptions, Pattern};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::limits;
use sheet_model::wording::Quoted;

/// A name is no path, so brackets stand for themselves, and `*` goes on past a slash.
pub struct Wildcards(Pattern);

impl Wildcards {
    pub fn new(text: &str) -> Result<Self, Box<Diagnostic>> {
        let mut glob = String::new();
        for character in text.chars() {
            match character {
                // To `glob`, two together stand for folders.
                '*' if glob.ends_with('*') => {}
                '[' => glob.push_str("[[]"),
                _ => glob.push(character),
            }
        }
        check_stars(&glob, text)?;
        Ok(Self(Pattern::new(&glob).expect("only brackets and runs of stars can be malformed")))
    }

    pub fn matches(&self, name: &str) -> bool {
        self.0.matches(name)
    }
}

/// In a path, `*` and `?` stop at a slash, and `**` stands for any folders. Brackets stand for themselves.
pub struct PathPattern(Pattern);

impl PathPattern {
    pub fn new(text: &str) -> Result<Self, Box<Diagnostic>> {
        check_stars(text, text)?;
        Pattern::new(&text.replace('[', "[[]")).map(Self).map_err(|_| {
            let help = "write `*` for any part of a name, and `**/` for any folders";
            Diagnostic::new(format!("{} has `**` inside a name", Quoted(text))).help(help).into()
        })
    }

    pub fn matches(&self, path: &str) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        self.0.matches_with(path, options)
    }
}

/// Matching goes one call deeper for each.
fn check_stars(glob: &str, written: &str) -> Result<(), Box<Diagnostic>> {
    if glob.matches('*').count() > limits::PATTERN_STARS {
        let message = format!("{} has more than {} `*`s", Quoted(written), limits::PATTERN_STARS);
        return Err(Diagnostic::new(message).help("write a shorter pattern").into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use sheet_model::limits;

    use super::Wildcards;

    #[test]
    fn only_stars_and_question_marks_are_special() {
        for (pattern, name, is_match) in [
            ("*", "", true),
            ("ui*", "ui/.old/a", true),
            ("a***b", "a/xb", true),
            ("**/a", "a", false),
            ("caf?", "café", true),
            ("a?b", "a/b", true),
            ("a?", "a", false),
            ("A*", "ab", false),
            ("run[0]*", "run[0].png", true),
            ("run[0]*", "run0.png", false),
            ("[!a-*]]", "[!a-z]]", true),
            ("*[", "a[", true),
        ] {
            let wildcards = Wildcards::new(pattern).unwrap();
            assert_eq!(wildcards.matches(name), is_match, "{pattern} on {name}");
        }
    }

    #[test]
    fn the_deepest_pattern_matches_and_a_deeper_one_is_refused() {
        let deepest = Wildcards::new(&"*a".repeat(limits::PATTERN_STARS)).unwrap();
        assert!(deepest.matches(&"a".repeat(1_000)));
        assert!(!deepest.matches(&("a".repeat(1_000) + "b")));
        assert!(Wildcards::new(&"*a".repeat(limits::PATTERN_STARS + 1)).is_err());
    }
}
