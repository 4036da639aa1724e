//! The translators' files, which give both the texts and the glyphs of the font.

sheet_runtime::include_font!(
    pub mod body,
    "assets/fonts/latin.bdf",
    fallback = ["assets/fonts/japanese.bdf"],
    chars_from = ["text/en.ftl", "text/de.po", "text/ja.json"],
    chars = "0123456789°%",
    pixels = alpha1,
);

pub const ENGLISH: Texts = Texts::read(include_str!("../text/en.ftl"), "= ", "\n");
pub const GERMAN: Texts = Texts::read(include_str!("../text/de.po"), "msgstr \"", "\"");
pub const JAPANESE: Texts = Texts::read(include_str!("../text/ja.json"), ": \"", "\"");

#[derive(PartialEq)]
pub struct Texts {
    pub room: &'static str,
    pub heating: &'static str,
    pub cooling: &'static str,
    pub humidity: &'static str,
    pub target: &'static str,
    pub open_window: &'static str,
}

impl Texts {
    /// Takes each text from between the `open` and the `close` that follow its key.
    ///
    /// This stands in for a library of translations. It knows no escapes, plurals or arguments, and
    /// a key must not occur earlier in the file.
    const fn read(file: &'static str, open: &str, close: &str) -> Self {
        Self {
            room: text(file, "room", open, close),
            heating: text(file, "heating", open, close),
            cooling: text(file, "cooling", open, close),
            humidity: text(file, "humidity", open, close),
            target: text(file, "target", open, close),
            open_window: text(file, "open-window", open, close),
        }
    }
}

const fn text<'a>(file: &'a str, key: &str, open: &str, close: &str) -> &'a str {
    let (_, entry) = split_once(file, key);
    let (_, rest) = split_once(entry, open);
    split_once(rest, close).0
}

/// `str::split_once` is not `const`. With no `mark` in the text, this fails the build.
const fn split_once<'a>(text: &'a str, mark: &str) -> (&'a str, &'a str) {
    let (mut start, mut matched) = (0, 0);
    while matched < mark.len() {
        assert!(start + mark.len() <= text.len(), "a translation lacks one of the texts");
        if text.as_bytes()[start + matched] == mark.as_bytes()[matched] {
            matched += 1;
        } else {
            (start, matched) = (start + 1, 0);
        }
    }
    (text.split_at(start).0, text.split_at(start + matched).1)
}
