//! What a module is made of.

/// Each has a macro of its own, and a way to start a `Builder`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Sheet,
    Map,
    World,
    Font,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Sheet, Self::Map, Self::World, Self::Font];

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word() == word)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Sheet => "sheet",
            Self::Map => "map",
            Self::World => "world",
            Self::Font => "font",
        }
    }
}
