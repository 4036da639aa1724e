//! A recipe's `[sprites]`.

use sheet_model::atlas::{Atlas, Slice, Sprite};
use sheet_model::diagnostic::{Diagnostic, Lint, Report};
use sheet_model::rules::{Pivot, SpriteRule, Written};
use sheet_model::wording::{Quoted, nearest};

use crate::patterns::{Names, near_name};

pub fn apply(rules: &[SpriteRule], atlas: &mut Atlas, report: &Report) {
    // For each sprite, the last rule that gives it borders. Only those need fit.
    let mut borders = vec![None; atlas.sprites.len()];
    let mut pivots = vec![None; atlas.sprites.len()];
    let patterns = Vec::from_iter(rules.iter().map(|rule| rule.pattern.value.as_str()));
    let Ok(names) = Names::of(&atlas.sprites).ready_for(&patterns, report) else { return };
    for rule in rules {
        let Written { value: pattern, span } = &rule.pattern;
        let matching = names.matching(pattern);
        if matching.is_empty() {
            let diagnostic = Diagnostic::new(format!("{} matches no sprite", Quoted(pattern)));
            let help = if atlas.clips.iter().any(|clip| clip.name == *pattern) {
                "that is a clip: name its sprites, or write `\"*\"` for all".into()
            } else {
                near_name(pattern, &atlas.sprites, report)
            };
            report.error(diagnostic.at(*span).help(help));
            continue;
        }
        if let Some(pivot) = &rule.pivot {
            lint_fractions(pivot, report);
            find_pivots(pivot, &matching, atlas, &mut pivots, report);
        }
        for sprite in matching {
            borders[sprite] = rule.nine_slice.or(borders[sprite]);
        }
    }

    let mut refused = Vec::new();
    for ((sprite, pivot), borders) in atlas.sprites.iter_mut().zip(pivots).zip(borders) {
        sprite.pivot = pivot.or(sprite.pivot);
        let Some(borders) = borders else { continue };
        if let Some(misfit) = misfit(borders.value, sprite) {
            if !refused.contains(&borders.span) {
                refused.push(borders.span);
                report.error(misfit.at(borders.span));
            }
        } else {
            sprite.nine_slice = Some(borders.value);
        }
    }
}

/// Many engines give a pivot as fractions of the size.
fn lint_fractions(pivot: &Written<Pivot>, report: &Report) {
    let Pivot::Doubtful { word, .. } = pivot.value else { return };
    report.loss(Lint::Fractional, || {
        let help = match word {
            Some(word) => format!("write `\"{word}\"`"),
            None => "multiply them by the sprite's width and height".into(),
        };
        Diagnostic::new("a pivot is in pixels, and this looks like fractions of the size")
            .at(pivot.span)
            .help(help)
    });
}

fn find_pivots(
    pivot: &Written<Pivot>,
    matching: &[usize],
    atlas: &Atlas,
    pivots: &mut [Option<(f64, f64)>],
    report: &Report,
) {
    let slices: Vec<&Slice> = match &pivot.value {
        Pivot::Slice(name) => atlas.slices.iter().filter(|slice| is_named(slice, name)).collect(),
        Pivot::Anchor(..) | Pivot::Point(..) | Pivot::Doubtful { .. } => Vec::new(),
    };
    let mut is_used = false;
    for &sprite in matching {
        let (width, height) = atlas.sprites[sprite].cut.size;
        let found = match pivot.value {
            Pivot::Anchor(x, y) => Some((x * f64::from(width), y * f64::from(height))),
            Pivot::Point(x, y) | Pivot::Doubtful { point: (x, y), .. } => Some((x, y)),
            Pivot::Slice(_) => slices.iter().find_map(|slice| pivot_of(slice, sprite)),
        };
        is_used |= found.is_some();
        pivots[sprite] = found.or(pivots[sprite]);
    }
    if let (Pivot::Slice(name), false) = (&pivot.value, is_used) {
        let known = atlas.slices.iter().filter_map(|slice| slice.name.rsplit('/').next());
        let help = match nearest(name, known).filter(|near| near != name) {
            Some(near) => format!("did you mean {}?", Quoted(near)),
            None => "draw it on them in Aseprite, or give a point such as `[8, 15]`".into(),
        };
        let message = format!("none of these sprites has a slice {}", Quoted(name));
        report.error(Diagnostic::new(message).at(pivot.span).help(help));
    }
}

/// A name may leave out the slice's group.
fn is_named(slice: &Slice, name: &str) -> bool {
    slice.name.strip_suffix(name).is_some_and(|group| group.is_empty() || group.ends_with('/'))
}

/// The slice's own pivot in a sprite, or else its middle.
fn pivot_of(slice: &Slice, sprite: usize) -> Option<(f64, f64)> {
    let key = slice.keys.iter().find(|key| key.sprites.contains(&sprite))?;
    let middle = |start: i32, len: u32| f64::from(start) + f64::from(len) / 2.0;
    Some(match key.pivot {
        Some((x, y)) => (x.into(), y.into()),
        None => (middle(key.position.0, key.size.0), middle(key.position.1, key.size.1)),
    })
}

fn misfit([left, top, right, bottom]: [u32; 4], sprite: &Sprite) -> Option<Diagnostic> {
    let (width, height) = sprite.cut.size;
    let label = if left + right > width {
        format!("{left} + {right} is more than its width of {width}")
    } else if top + bottom > height {
        format!("{top} + {bottom} is more than its height of {height}")
    } else {
        return None;
    };
    let help = "give the left, top, right and bottom borders, each from its own edge";
    Some(sprite.diagnostic("is too small for these borders").label(label).help(help))
}
