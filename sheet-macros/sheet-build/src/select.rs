//! Which sprites and pages a module keeps, and joining several atlases into one.

use std::collections::{HashMap, HashSet};

use crate::diagnostic::{Blame, Diagnostic, Report};
use crate::model::{Atlas, Group, Page, PageImage, Sprite};
use crate::source::Span;
use crate::wording::{Quoted, nearest};

/// Counts once an entry that is repeated with the same name and data.
pub fn drop_repeats(atlas: &mut Atlas) {
    let mut names = HashSet::with_capacity(atlas.sprites.len());
    if atlas.sprites.iter().all(|sprite| names.insert(sprite.name.as_str())) {
        return;
    }
    let (mut firsts, mut same) = (HashMap::new(), HashMap::new());
    let stand_ins = atlas.sprites.iter().enumerate().map(|(index, sprite)| {
        let key = (&sprite.name, sprite.cut, sprite.pivot.map(|(x, y)| (x.to_bits(), y.to_bits())));
        let first = firsts.entry(key).or_insert((index, sprite.nine_slice));
        // libGDX lists `a.png` and `a.9.png` under one name. They are one sprite, with borders.
        first.1 = first.1.or(sprite.nine_slice);
        if sprite.nine_slice.is_none() || sprite.nine_slice == first.1 {
            first.0
        } else {
            *same.entry((key, sprite.nine_slice)).or_insert(index)
        }
    });
    let stand_ins: Vec<usize> = stand_ins.collect();
    for (index, &first) in stand_ins.iter().enumerate() {
        atlas.sprites[first].nine_slice =
            atlas.sprites[first].nine_slice.or(atlas.sprites[index].nine_slice);
    }
    atlas
        .clips
        .iter_mut()
        .flat_map(|clip| &mut clip.steps)
        .for_each(|step| step.sprite = stand_ins[step.sprite]);
    let is_first: Vec<bool> =
        stand_ins.iter().enumerate().map(|(index, first)| index == *first).collect();
    retain(atlas, &is_first);
}

/// Appends `part`, under a group's name if it has one.
pub fn append(atlas: &mut Atlas, mut part: Atlas, group: Option<&str>, span: Span) {
    let (first_sprite, first_page) = (atlas.sprites.len(), atlas.pages.len());
    if let Some(group) = group {
        let sprites = part.sprites.iter_mut().map(|sprite| &mut sprite.name);
        let names = sprites
            .chain(part.clips.iter_mut().map(|clip| &mut clip.name))
            .chain(part.slices.iter_mut().map(|slice| &mut slice.name));
        names.for_each(|name| *name = format!("{group}/{name}"));
        atlas.groups.push(Group {
            name: group.to_owned(),
            sprites: first_sprite..first_sprite + part.sprites.len(),
            span,
        });
    }
    part.sprites.iter_mut().for_each(|sprite| sprite.cut.page += first_page);
    part.clips
        .iter_mut()
        .flat_map(|clip| &mut clip.steps)
        .for_each(|step| step.sprite += first_sprite);
    for key in part.slices.iter_mut().flat_map(|slice| &mut slice.keys) {
        key.sprites = key.sprites.start + first_sprite..key.sprites.end + first_sprite;
    }
    atlas.pages.append(&mut part.pages);
    atlas.sprites.append(&mut part.sprites);
    atlas.clips.append(&mut part.clips);
    atlas.slices.append(&mut part.slices);
}

/// Applies the `only` option.
pub fn only(atlas: &mut Atlas, patterns: &[String], report: &Report) {
    let mut is_kept = vec![false; atlas.sprites.len()];
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, sprite) in atlas.sprites.iter().enumerate() {
        by_name.entry(&sprite.name).or_default().push(index);
    }
    for (index, pattern) in patterns.iter().enumerate() {
        let matching: Vec<usize> = if pattern.contains(['*', '?']) {
            let sprites = 0..atlas.sprites.len();
            sprites.filter(|sprite| matches(pattern, &atlas.sprites[*sprite].name)).collect()
        } else {
            by_name.get(pattern.as_str()).cloned().unwrap_or_default()
        };
        for &sprite in &matching {
            is_kept[sprite] = true;
        }
        if matching.is_empty() {
            let diagnostic =
                Diagnostic::new(format!("{} in `only` matches no sprite", Quoted(pattern)));
            report.error(
                diagnostic
                    .help(near_name(pattern, &atlas.sprites, report))
                    .blame(Blame::Option("only", index)),
            );
        }
    }
    for clip in atlas.clips.iter().filter(|clip| clip.is_declared) {
        let find = |kept| clip.steps.iter().find(|step| is_kept[step.sprite] == kept);
        if let (Some(_), Some(lost)) = (find(true), find(false)) {
            report.error(
                Diagnostic::new(format!("`only` keeps part of clip {}", Quoted(&clip.name)))
                    .at(clip.span)
                    .label(format!("this also needs {}", Quoted(&atlas.sprites[lost.sprite].name)))
                    .help("keep all of its frames, or none")
                    .option("only"),
            );
        }
    }
    retain(atlas, &is_kept);
}

/// The help for a name that matches nothing.
pub fn near_name(name: &str, sprites: &[Sprite], report: &Report) -> String {
    let names = || sprites.iter().map(|sprite| sprite.name.as_str());
    let wanted = crate::names::without_image_extension(name).trim_matches('*');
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

/// `*` is any text, and `?` any character.
fn matches(pattern: &str, name: &str) -> bool {
    let (mut pattern, mut name) = (pattern.chars(), name.chars());
    let mut after_star = None;
    loop {
        match (pattern.next(), name.clone().next()) {
            (Some('*'), _) => after_star = Some((pattern.clone(), name.clone())),
            (None, None) => return true,
            (Some(wanted), Some(found)) if wanted == found || wanted == '?' => _ = name.next(),
            // Let the last star take one more character.
            _ => match &mut after_star {
                Some((rest, from)) if !from.as_str().is_empty() => {
                    from.next();
                    (pattern, name) = (rest.clone(), from.clone());
                }
                _ => return false,
            },
        }
    }
}

fn retain(atlas: &mut Atlas, is_kept: &[bool]) {
    // For each sprite, and for the end, how many are kept before it.
    let mut before = vec![0];
    is_kept
        .iter()
        .for_each(|is_kept| before.push(before[before.len() - 1] + usize::from(*is_kept)));
    let mut verdicts = is_kept.iter();
    atlas.sprites.retain(|_| verdicts.next() == Some(&true));
    atlas.clips.retain_mut(|clip| {
        let len = clip.steps.len();
        clip.steps.retain(|step| is_kept[step.sprite]);
        clip.steps.iter_mut().for_each(|step| step.sprite = before[step.sprite]);
        clip.steps.len() >= len.min(2)
    });
    for slice in &mut atlas.slices {
        slice
            .keys
            .iter_mut()
            .for_each(|key| key.sprites = before[key.sprites.start]..before[key.sprites.end]);
        slice.keys.retain(|key| !key.sprites.is_empty());
    }
    atlas
        .groups
        .iter_mut()
        .for_each(|group| group.sprites = before[group.sprites.start]..before[group.sprites.end]);
}

/// Leaves one page for each distinct image that a sprite is on.
pub fn distinct_pages(atlas: &mut Atlas) {
    let mut is_used = vec![false; atlas.pages.len()];
    atlas.sprites.iter().for_each(|sprite| is_used[sprite.cut.page] = true);
    let (mut places, mut pages) = (HashMap::new(), Vec::<Page>::new());
    let moved = std::mem::take(&mut atlas.pages).into_iter().enumerate().map(|(index, page)| {
        let image = match (&page.image, &page.named) {
            (PageImage::File(found), _) => (Some(found.path.clone()), None, None),
            (PageImage::None, Some(named)) => (None, Some((page.span.source, named.clone())), None),
            _ => (None, None, Some(index)),
        };
        is_used[index].then(|| {
            *places.entry((image, page.color_key, page.is_premultiplied)).or_insert_with(|| {
                pages.push(page);
                pages.len() - 1
            })
        })
    });
    let moved: Vec<_> = moved.collect();
    atlas
        .sprites
        .iter_mut()
        .for_each(|sprite| sprite.cut.page = moved[sprite.cut.page].unwrap_or_default());
    atlas.pages = pages;
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn patterns_match_whole_names() {
        assert!(
            matches("hero_*", "hero_run_1")
                && matches("*_1", "a_1_1")
                && matches("é?*", "éa")
                && matches("*", "")
        );
        assert!(!matches("hero", "hero_1") && !matches("*_1", "a_12") && !matches("a?", "a"));
    }
}
