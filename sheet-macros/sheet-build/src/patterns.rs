//! Finding sprites by a name, or by a pattern in which `*` is any text and `?` any character.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashMap;

use sheet_formats::wildcards::Wildcards;
use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::names::{composed, without_image_extension};
use sheet_model::wording::{Quoted, nearest, thousands};

/// The most bytes of a piece of a name.
const PIECE_LEN: usize = 4;
/// Making an index takes about as long as trying this many patterns on every name.
const FEW_PATTERNS: usize = 8;

/// For each piece of one length, the sprites whose names hold it, in order.
type Pieces = HashMap<u32, Vec<u32>>;

/// A name reads the same whether its accents are composed or not, so it matches either way.
pub struct Names<'a> {
    sprites: &'a [Sprite],
    /// Each sprite's name, composed.
    names: Vec<Cow<'a, str>>,
    by_name: HashMap<Cow<'a, str>, Vec<usize>>,
    /// By their length, less 1. Each is made when it is first needed, and only for many patterns.
    pieces: Option<[OnceCell<Pieces>; PIECE_LEN]>,
    all: Vec<u32>,
}

impl<'a> Names<'a> {
    pub fn of(sprites: &'a [Sprite]) -> Self {
        let names = Vec::from_iter(sprites.iter().map(|sprite| composed(&sprite.name)));
        let mut by_name: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, name) in names.iter().enumerate() {
            by_name.entry(name.clone()).or_default().push(index);
        }
        Self { sprites, names, by_name, pieces: None, all: (0..sprites.len() as u32).collect() }
    }

    /// Prepares to match these patterns, unless one is refused or they would take too long.
    pub fn ready_for(mut self, patterns: &[&str], report: &Report) -> Result<Self, Stop> {
        let patterns = Vec::from_iter(patterns.iter().filter(|pattern| is_pattern(pattern)));
        self.pieces = (patterns.len() > FEW_PATTERNS).then(Default::default);
        let mut work = 0;
        for pattern in patterns {
            Wildcards::new(pattern).map_err(|fault| report.fatal(*fault))?;
            for &sprite in self.candidates(&composed(pattern)) {
                work += self.names[sprite as usize].len() + 1;
            }
            if work > limits::PATTERN_WORK {
                return Err(report.fatal(too_much_work(pattern)));
            }
        }
        Ok(self)
    }

    /// The positions of the sprites that match, in order.
    pub fn matching(&self, written: &str) -> Vec<usize> {
        let pattern = composed(written);
        if !is_pattern(&pattern) {
            let mut found = self.by_name.get(&*pattern).cloned().unwrap_or_default();
            // Of two names that read the same, each can still be chosen.
            let is_exact = |sprite: &usize| self.sprites[*sprite].name == written;
            if found.iter().any(is_exact) {
                found.retain(is_exact);
            }
            return found;
        }
        let candidates = self.candidates(&pattern).iter().map(|sprite| *sprite as usize);
        // `ready_for` has reported a pattern that is refused.
        let Ok(pattern) = Wildcards::new(&pattern) else { return Vec::new() };
        candidates.filter(|sprite| pattern.matches(&self.names[*sprite])).collect()
    }

    /// The sprites that are worth trying: those that hold the rarest piece of the pattern's text.
    fn candidates(&self, pattern: &str) -> &[u32] {
        let mut fewest = self.all.as_slice();
        let Some(by_len) = &self.pieces else { return fewest };
        for text in pattern.split(['*', '?']).filter(|text| !text.is_empty()) {
            let len = text.len().min(PIECE_LEN);
            let pieces = by_len[len - 1].get_or_init(|| self.pieces_of(len));
            for piece in text.as_bytes().windows(len) {
                let holders = pieces.get(&number_of(piece)).map_or(&[][..], Vec::as_slice);
                if holders.len() < fewest.len() {
                    fewest = holders;
                }
            }
        }
        fewest
    }

    fn pieces_of(&self, len: usize) -> Pieces {
        let mut pieces = Pieces::new();
        for (name, sprite) in self.names.iter().zip(0..) {
            for piece in name.as_bytes().windows(len) {
                let holders = pieces.entry(number_of(piece)).or_default();
                if holders.last() != Some(&sprite) {
                    holders.push(sprite);
                }
            }
        }
        pieces
    }
}

fn number_of(piece: &[u8]) -> u32 {
    piece.iter().fold(0, |number, byte| number << 8 | u32::from(*byte))
}

fn too_much_work(pattern: &str) -> Diagnostic {
    Diagnostic::new(format!(
        "the patterns up to {} would be tried on too many names: the limit is {} bytes of them",
        Quoted(pattern),
        thousands(limits::PATTERN_WORK)
    ))
    .help("write fewer patterns, or give each more of the names that it is for")
}

fn is_pattern(text: &str) -> bool {
    text.contains(['*', '?'])
}

/// The help for a name that matches nothing.
pub fn near_name(name: &str, sprites: &[Sprite], report: &Report) -> String {
    let names = || sprites.iter().map(|sprite| sprite.name.as_str());
    let wanted = without_image_extension(name).trim_matches('*');
    // Each search compares every name, so the errors share a budget of comparisons.
    let is_spent = report.errors() * sprites.len() > 100_000;
    let near = if is_spent { None } else { nearest(wanted, names()) };
    match near {
        Some(near) => format!("did you mean {}?", Quoted(near)),
        None => format!(
            "write names as `name()` gives them, such as {}",
            Quoted(names().next().unwrap_or_default())
        ),
    }
}
