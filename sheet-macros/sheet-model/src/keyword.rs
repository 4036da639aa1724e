//! Enums whose values are written as words, in the macro and on the command line.

/// An option's value that has a fixed spelling.
pub trait Keyword: Copy + PartialEq + 'static {
    /// What these are called in a message.
    const KIND: &'static str;
    /// The name of the type, as a build script writes it.
    const TYPE: &'static str;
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

/// For an option that is on unless it is turned off.
impl Keyword for bool {
    const KIND: &'static str = "truth value";
    const TYPE: &'static str = "bool";
    const ALL: &'static [(Self, &'static str)] = &[(true, "true"), (false, "false")];
}

/// Gives a public enum an exhaustive twin.
///
/// Public enums are `#[non_exhaustive]`, so our other crates could only match one with a `_` arm,
/// which would give a new value a wrong meaning in silence. They match the twin.
pub trait HasTwin {
    type Twin;

    fn twin(self) -> Self::Twin;
}

/// Declares a public enum whose values are words, and after `twin`, its [twin](HasTwin).
#[macro_export]
macro_rules! keywords {
    (
        $(#[$doc:meta])* pub enum $name:ident: $kind:literal, twin $twin:ident {
            $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)*
        }
    ) => {
        $crate::keywords! {
            $(#[$doc])* pub enum $name: $kind { $($(#[$variant_doc])* $variant = $word,)* }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $twin {
            $($variant,)*
        }

        impl $crate::keyword::HasTwin for $name {
            type Twin = $twin;

            fn twin(self) -> $twin {
                match self {
                    $(Self::$variant => $twin::$variant,)*
                }
            }
        }
    };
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

        impl $crate::keyword::Keyword for $name {
            const KIND: &'static str = $kind;
            const TYPE: &'static str = stringify!($name);
            const ALL: &'static [(Self, &'static str)] = &[$((Self::$variant, $word)),*];
        }

        /// Writes it as the macro spells it.
        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad($crate::keyword::Keyword::word(*self))
            }
        }
    };
}
