//! Which sprites a module keeps: the `only` option.

use std::collections::HashMap;

use sheet_model::atlas::{Atlas, Fate, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::format::Format;
use sheet_model::names::without_image_extension;
use sheet_model::options::{Opt, Options};
use sheet_model::wording::{Quoted, nearest};
use wildmatch::WildMatch;

use crate::draft::Soundness;
use crate::join::{Joined, keep_distinct_pages};
use crate::totals;

/// What the module keeps, which is within the limits.
pub struct Selected {
    /// Of each input.
    pub formats: Vec<Format>,
    pub atlas: Atlas,
}

impl Selected {
    /// Keeps every sprite.
    pub fn all(
        formats: Vec<Format>,
        mut atlas: Atlas,
        options: &Options,
        report: &Report,
    ) -> Result<Self, Stop> {
        keep_distinct_pages(&mut atlas);
        totals::check(&atlas, options.fps(), report)?;
        Ok(Self { formats, atlas })
    }
}

pub fn select(
    joined: Joined,
    soundness: Soundness,
    options: &Options,
    report: &Report,
) -> Result<Selected, Stop> {
    let Joined { formats, mut atlas } = joined;
    if let Some(patterns) = &options.only
        && soundness == Soundness::Whole
    {
        let fates = fates(&atlas.sprites, patterns, report);
        check_clips_are_whole(&atlas, &fates, report);
        atlas.thin_out(fates);
    }
    Selected::all(formats, atlas, options, report)
}

fn fates(sprites: &[Sprite], patterns: &[String], report: &Report) -> Vec<Fate> {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, sprite) in sprites.iter().enumerate() {
        by_name.entry(&sprite.name).or_default().push(index);
    }
    let mut fates = vec![Fate::Drop; sprites.len()];
    for (index, pattern) in patterns.iter().enumerate() {
        let matching: Vec<usize> = if pattern.contains(['*', '?']) {
            let pattern = WildMatch::new(pattern);
            (0..sprites.len()).filter(|sprite| pattern.matches(&sprites[*sprite].name)).collect()
        } else {
            by_name.get(pattern.as_str()).cloned().unwrap_or_default()
        };
        if matching.is_empty() {
            let message = format!("{} in `only` matches no sprite", Quoted(pattern));
            let help = near_name(pattern, sprites, report);
            report.error(Diagnostic::new(message).help(help).blame(Opt::Only.entry(index)));
        }
        for sprite in matching {
            fates[sprite] = Fate::Keep;
        }
    }
    fates
}

fn check_clips_are_whole(atlas: &Atlas, fates: &[Fate], report: &Report) {
    for clip in atlas.clips.iter().filter(|clip| clip.is_declared) {
        let first_with = |fate| clip.steps.iter().find(|step| fates[step.sprite] == fate);
        if let (Some(_), Some(lost)) = (first_with(Fate::Keep), first_with(Fate::Drop)) {
            report.error(
                Diagnostic::new(format!("`only` keeps part of clip {}", Quoted(&clip.name)))
                    .at(clip.span)
                    .label(format!("this also needs {}", Quoted(&atlas.sprites[lost.sprite].name)))
                    .help("keep all of its frames, or none")
                    .blame(Opt::Only),
            );
        }
    }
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
