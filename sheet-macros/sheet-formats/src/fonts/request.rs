//! What is asked of a module's fonts, which answer in turn.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::font::Icon;
use sheet_model::options::ReadOptions;
use sheet_model::source::Span;

use super::icons::Icons;
use super::look::Look;
use super::selection::Selection;
#[cfg(feature = "truetype")]
use super::truetype::Offers;
use crate::files::Files;

pub const PRINTABLE_ASCII: RangeInclusive<char> = ' '..='~';
pub const EVERY_CHARACTER: RangeInclusive<char> = char::MIN..=char::MAX;

pub struct Request {
    pub look: Look,
    /// It is `None` where the options make no choice.
    pub selection: Option<Selection>,
    #[cfg(feature = "truetype")]
    pub offers: Offers,
    icons: Icons,
    /// All that the fonts so far have.
    available: BTreeSet<char>,
    /// What they give, which no later font may.
    taken: BTreeSet<char>,
}

impl Request {
    pub fn new(
        files: &mut Files,
        options: &ReadOptions,
        look: Look,
        report: &Report,
    ) -> Result<Self, Stop> {
        let selection = Selection::read(files, options, report)?;
        Ok(Self {
            look,
            // To name icons is to choose too.
            selection: selection.or_else(|| options.icons.is_some().then(Selection::default)),
            #[cfg(feature = "truetype")]
            offers: Offers::default(),
            icons: Icons::of(options),
            available: BTreeSet::new(),
            taken: BTreeSet::new(),
        })
    }

    /// `by_default` is what a kind of font keeps where the options make no choice.
    pub fn keeps(&self, character: char, by_default: &RangeInclusive<char>) -> bool {
        match &self.selection {
            Some(selection) => selection.keeps(character),
            None => by_default.contains(&character),
        }
    }

    #[cfg(feature = "truetype")]
    pub fn lacks_icons(&self) -> bool {
        self.icons.are_lacking()
    }

    /// Takes the next font's glyphs by character and by name, and returns those that it is to give.
    pub fn choose<G: Copy + Ord>(
        &mut self,
        characters: &BTreeMap<char, G>,
        names: BTreeMap<String, G>,
        by_default: &RangeInclusive<char>,
    ) -> BTreeMap<char, G> {
        let mut chosen = self.icons.find(names, characters, &self.taken);
        for (&character, &glyph) in characters {
            if self.keeps(character, by_default) && !self.taken.contains(&character) {
                chosen.insert(character, glyph);
            }
        }
        self.available.extend(characters.keys());
        self.taken.extend(chosen.keys());
        chosen
    }

    /// Reports what no font had. `span` is the first font.
    #[cfg_attr(not(feature = "truetype"), expect(unused_variables))]
    pub fn finish(
        self,
        span: Span,
        options: &ReadOptions,
        report: &Report,
    ) -> Result<Vec<Icon>, Stop> {
        #[cfg(feature = "truetype")]
        self.offers.check(span, options, report)?;
        if let Some(selection) = &self.selection {
            selection.check_against(self.available, span, report)?;
        }
        self.icons.finish(span, report)
    }
}
