//! The lints, and their levels.

use crate::keyword::Keyword;
use crate::keywords;

macro_rules! lints {
    ($($(#[$doc:meta])* $variant:ident = $word:literal, $default:ident;)*) => {
        keywords! {
            /// A fault that can be allowed, warned of or denied.
            pub enum Lint: "lint" {
                $($(#[$doc])* $variant = $word,)*
            }
        }

        fn default_level(lint: Lint) -> Level {
            match lint {
                $(Lint::$variant => Level::$default,)*
            }
        }
    };
}

// The level is that of `Report::lint`. What `Report::loss` reports is denied by default.
lints! {
    /// A rect leaves its image. Denied by default.
    OutOfBounds = "out_of_bounds", Deny;
    /// Two different sprites have one name. Denied by default.
    DuplicateName = "duplicate_name", Deny;
    /// Two names want one variant.
    NameCollision = "name_collision", Warn;
    /// The atlas names an image, and none is found.
    MissingImage = "missing_image", Warn;
    /// The file found is no image.
    UnreadableImage = "unreadable_image", Warn;
    /// The atlas names one image, and another has the atlas's stem. Denied by default.
    AmbiguousImage = "ambiguous_image", Deny;
    /// The declared size is not the image's. Denied by default where the image was scaled.
    SizeMismatch = "size_mismatch", Warn;
    /// The trimmed pixels don't fit their untrimmed box. Denied by default where visible ones would go.
    TrimOverflow = "trim_overflow", Warn;
    /// A rect's edge is not whole, or a pivot is given as fractions, which is denied by default.
    Fractional = "fractional", Warn;
    /// A blank line in a names list has a name after it in the same row.
    BlankLine = "blank_line", Warn;
    /// A FrameTable has an unknown key, or more durations than frames. A near miss is denied by default.
    UnknownKey = "unknown_key", Warn;
    /// Converting its pixels leaves a visible sprite blank, or every sprite a plain box. Denied by default.
    LostSprite = "lost_sprite", Deny;
    /// Two rects partly overlap. Allowed by default.
    Overlap = "overlap", Allow;
    /// A sprite's visible pixels touch a neighbour's. Allowed by default.
    Bleed = "bleed", Allow;
    /// A sprite has no visible pixel. Allowed by default.
    EmptySprite = "empty_sprite", Allow;
    /// A sprite is all black, so it lights no pixel of a one-bit screen. Denied by default only
    /// where no sprite lights a pixel of `mono_pages`.
    UnlitSprite = "unlit_sprite", Allow;
    /// An image is no whole number of cells. Denied by default where art is cut off.
    UnevenGrid = "uneven_grid", Warn;
    /// An atlas that is packed as XML loses something of its sources. Denied by default.
    XmlLoss = "xml_loss", Deny;
    /// A map's layer has a blend mode that would be drawn as the normal one. Denied by default.
    BlendMode = "blend_mode", Deny;
    /// A font's `chars` has what looks like a range, such as `a-z`. Denied by default.
    RangeInChars = "range_in_chars", Deny;
    /// A font keeps a character that needs shaping or runs from right to left. Denied by default.
    NeedsShaping = "needs_shaping", Deny;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Allow,
    Warn,
    Deny,
}

/// The levels that the user has set.
#[derive(Clone, Debug, Default)]
pub struct Levels {
    /// In the order written: the last wins.
    lints: Vec<(Lint, Level)>,
    /// The level of every lint that is not in `lints`.
    all: Option<Level>,
    /// What becomes of every lint that would warn.
    warnings: Option<Level>,
}

impl Levels {
    pub fn set(&mut self, lint: Lint, level: Level) {
        self.lints.push((lint, level));
    }

    pub fn set_all(&mut self, level: Level) {
        self.all = Some(level);
    }

    pub fn set_warnings(&mut self, level: Level) {
        self.warnings = Some(level);
    }

    /// Sets a lint, `all` or `warnings`, by name. The error is the help to show.
    pub fn set_by_name(&mut self, name: &str, level: Level) -> Result<(), String> {
        match Lint::from_word(name) {
            Ok(lint) => self.set(lint, level),
            Err(_) if name == "all" => self.set_all(level),
            Err(_) if name == "warnings" => self.set_warnings(level),
            Err(_) => {
                return Err(crate::wording::suggest(
                    name,
                    Lint::ALL.iter().map(|(_, word)| *word).chain(["all", "warnings"]),
                ));
            }
        }
        Ok(())
    }

    /// The names that give these levels, when each is [set](Self::set_by_name) to `level`.
    pub fn names_at(&self, level: Level) -> Vec<&'static str> {
        let mut names = Vec::new();
        for (lint, name) in Lint::ALL {
            names.extend((self.named(*lint) == Some(level)).then_some(*name));
        }
        names.extend((self.all == Some(level)).then_some("all"));
        names.extend((self.warnings == Some(level)).then_some("warnings"));
        names
    }

    /// Adds the levels of another, which yield to these.
    pub fn add_beneath(&mut self, other: &Self) {
        self.lints.splice(..0, other.lints.iter().copied());
        self.all = self.all.or(other.all);
        self.warnings = self.warnings.or(other.warnings);
    }

    /// Whether the user gave this level to anything.
    pub fn has(&self, level: Level) -> bool {
        self.lints.iter().any(|(_, set)| *set == level)
            || [self.all, self.warnings].contains(&Some(level))
    }

    /// The level that the user gave this lint by its own name.
    pub fn named(&self, lint: Lint) -> Option<Level> {
        self.lints.iter().rfind(|(set, _)| *set == lint).map(|(_, level)| *level)
    }

    pub fn get(&self, lint: Lint) -> Level {
        self.over(default_level(lint), lint)
    }

    /// The level of a finding that means wrong or lost pixels, frames or timing.
    pub fn of_loss(&self, lint: Lint) -> Level {
        self.over(Level::Deny, lint)
    }

    fn over(&self, default: Level, lint: Lint) -> Level {
        let unnamed = match self.all {
            // Asking for more warnings must not let an error through.
            Some(Level::Warn) if default == Level::Deny => Level::Deny,
            all => all.unwrap_or(default),
        };
        match self.named(lint).unwrap_or(unnamed) {
            Level::Warn => self.warnings.unwrap_or(Level::Warn),
            level => level,
        }
    }
}
