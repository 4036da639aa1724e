//! Enums whose values are written as words, in the macro and on the command line.

/// An option's value that has a fixed spelling.
pub trait Keyword: Copy + PartialEq + 'static {
    /// What these are called in a message.
    const KIND: &'static str;
    /// Every value, with its spelling in the macro.
    const ALL: &'static [(Self, &'static str)];

    /// Returns its spelling in the macro.
    fn word(self) -> &'static str {
        Self::ALL.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    /// Reads a word, in which `-` may stand for `_`. The error is the help to show.
    fn from_word(word: &str) -> Result<Self, String> {
        let word = word.replace('-', "_");
        let words = || Self::ALL.iter().map(|(_, word)| *word);
        match Self::ALL.iter().find(|(_, known)| *known == word) {
            Some((value, _)) => Ok(*value),
            None => Err(crate::wording::suggest(&word, words())),
        }
    }
}

macro_rules! keywords {
    (
        $(#[$doc:meta])* pub enum $name:ident: $kind:literal {
            $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[deny(missing_docs)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $crate::keywords::Keyword for $name {
            const KIND: &'static str = $kind;
            const ALL: &'static [(Self, &'static str)] = &[$((Self::$variant, $word)),*];
        }

        /// Writes it as the macro spells it.
        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad($crate::keywords::Keyword::word(*self))
            }
        }
    };
}
pub(crate) use keywords;
