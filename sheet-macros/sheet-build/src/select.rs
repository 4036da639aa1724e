//! Which sprites a module keeps: the `only` option.

use sheet_model::atlas::{Atlas, Fate, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::format::Format;
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::wording::Quoted;

use crate::draft::Soundness;
use crate::join::{Joined, keep_distinct_pages};
use crate::patterns::{Names, near_name};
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
        options: &ReadOptions,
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
    options: &ReadOptions,
    report: &Report,
) -> Result<Selected, Stop> {
    let Joined { formats, mut atlas } = joined;
    if soundness == Soundness::Whole {
        keep_only(&mut atlas, options, report);
    }
    Selected::all(formats, atlas, options, report)
}

pub fn keep_only(atlas: &mut Atlas, options: &ReadOptions, report: &Report) {
    let Some(patterns) = &options.only else { return };
    let Ok(fates) = fates(&atlas.sprites, patterns, report) else { return };
    check_clips_are_whole(atlas, &fates, report);
    atlas.thin_out(fates);
}

fn fates(sprites: &[Sprite], patterns: &[String], report: &Report) -> Result<Vec<Fate>, Stop> {
    let names = Names::of(sprites)
        .ready_for(&Vec::from_iter(patterns.iter().map(String::as_str)), report)?;
    let mut fates = vec![Fate::Drop; sprites.len()];
    for (index, pattern) in patterns.iter().enumerate() {
        let matching = names.matching(pattern);
        if matching.is_empty() {
            let message = format!("{} in `only` matches no sprite", Quoted(pattern));
            let help = near_name(pattern, sprites, report);
            report.error(Diagnostic::new(message).help(help).blame(Opt::Only.entry(index)));
        }
        for sprite in matching {
            fates[sprite] = Fate::Keep;
        }
    }
    Ok(fates)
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
