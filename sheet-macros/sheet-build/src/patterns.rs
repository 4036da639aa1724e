//! Finding sprites by a name, or by a pattern in which `*` is any text and `?` any character.

use std::collections::HashMap;

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::Report;
use sheet_model::names::without_image_extension;
use sheet_model::wording::{Quoted, nearest};
use wildmatch::WildMatch;

pub struct Names<'a> {
    sprites: &'a [Sprite],
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Names<'a> {
    pub fn of(sprites: &'a [Sprite]) -> Self {
        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, sprite) in sprites.iter().enumerate() {
            by_name.entry(&sprite.name).or_default().push(index);
        }
        Self { sprites, by_name }
    }

    /// The positions of the sprites that match, in order.
    pub fn matching(&self, pattern: &str) -> Vec<usize> {
        if !is_pattern(pattern) {
            return self.by_name.get(pattern).cloned().unwrap_or_default();
        }
        let pattern = WildMatch::new(pattern);
        let is_match = |sprite: &usize| pattern.matches(&self.sprites[*sprite].name);
        (0..self.sprites.len()).filter(is_match).collect()
    }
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
