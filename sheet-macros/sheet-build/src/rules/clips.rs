//! A recipe's `[clips]`.

use std::collections::HashSet;

use sheet_formats::atlases::too_many;
use sheet_formats::files::Files;
use sheet_formats::image::decode_pages;
use sheet_model::atlas::{Atlas, Clip, Step};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::pages::Pages;
use sheet_model::rules::{ClipRule, Frame, Frames, Pace, Written};
use sheet_model::sorting::sort_by_key;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, count, nearest, string_literal};

use super::extent::Extent;
use crate::patterns::{Names, near_name};

/// The recipe's clips come after the others, and replace those of the same names.
pub fn apply(
    rules: &[ClipRule],
    sources: &[Extent],
    atlas: &mut Atlas,
    files: &mut Files,
    report: &Report,
) {
    let Ok(names) = Names::of(&atlas.sprites).ready_for(&patterns(rules), report) else { return };
    let mut maker = Maker { atlas, names, sources, pages: None, files, report };
    let mut clips = Vec::new();
    let mut steps = 0;
    for rule in rules {
        let Ok(clip) = maker.clip(rule) else { continue };
        steps += clip.steps.len();
        if steps > limits::STEPS {
            report.error(too_many("steps in all clips", limits::STEPS, rule.name.span));
            return;
        }
        clips.push(clip);
    }
    let replaced: HashSet<&str> = clips.iter().map(|clip| clip.name.as_str()).collect();
    atlas.clips.retain(|clip| !replaced.contains(clip.name.as_str()));
    atlas.clips.extend(clips);
}

/// Every name and pattern that the rules list.
fn patterns(rules: &[ClipRule]) -> Vec<&str> {
    let mut patterns = Vec::new();
    for rule in rules {
        let Frames::Listed(frames) = &rule.frames else { continue };
        for frame in frames {
            if let Frame::Named(pattern) = &frame.value {
                patterns.push(pattern.as_str());
            }
        }
    }
    patterns
}

struct Maker<'a> {
    atlas: &'a Atlas,
    names: Names<'a>,
    sources: &'a [Extent],
    /// Decoded when a row is first asked for.
    pages: Option<Result<Pages, Stop>>,
    files: &'a mut Files,
    report: &'a Report,
}

impl<'a> Maker<'a> {
    fn fault(&self, span: Span, message: String, help: impl std::fmt::Display) -> Stop {
        self.report.fatal(Diagnostic::new(message).at(span).help(help))
    }

    fn clip(&mut self, rule: &ClipRule) -> Result<Clip, Stop> {
        let mut clip = match &rule.frames {
            Frames::Unchanged => self.existing(rule)?,
            Frames::Run { row, first, count } => {
                let sprites = self.run(rule, *row, *first, *count)?;
                self.new_clip(rule, &sprites)
            }
            Frames::Listed(frames) => self.new_clip(rule, &self.listed(rule, frames)?),
        };
        clip.direction = rule.direction.unwrap_or(clip.direction);
        clip.repeat = rule.repeat.unwrap_or(clip.repeat);
        if let Some(pace) = &rule.pace {
            self.set_pace(&mut clip, pace)?;
        }
        Ok(clip)
    }

    fn new_clip(&self, rule: &ClipRule, sprites: &[usize]) -> Clip {
        let mut steps = Vec::new();
        for &sprite in sprites {
            steps.push(Step { sprite, duration_ms: self.atlas.sprites[sprite].duration_ms });
        }
        let source = self.sources.iter().find(|source| source.sprites.contains(&sprites[0]));
        let fps = source.and_then(|source| source.fps);
        Clip { fps, ..Clip::new(rule.name.value.clone(), steps, rule.name.span) }
    }

    fn existing(&self, rule: &ClipRule) -> Result<Clip, Stop> {
        let prefix = rule.source.map_or("", |source| &self.sources[source].prefix);
        let name = format!("{prefix}{}", rule.name.value);
        if let Some(clip) = self.atlas.clips.iter().find(|clip| clip.name == name) {
            return Ok(Clip { is_declared: true, span: rule.name.span, ..clip.clone() });
        }
        let help = match nearest(&name, self.atlas.clips.iter().map(|clip| clip.name.as_str())) {
            Some(near) => format!("did you mean to change the clip {}?", Quoted(near)),
            None => "give it a `row`, a `first` and a `count`, or `frames`".into(),
        };
        Err(self.fault(rule.name.span, format!("clip {} has no frames", Quoted(&name)), help))
    }

    fn set_pace(&self, clip: &mut Clip, pace: &Written<Pace>) -> Result<(), Stop> {
        if let Pace::Uneven(durations) = &pace.value
            && durations.len() != clip.steps.len()
        {
            let message = format!(
                "clip {} has {} and {}",
                Quoted(&clip.name),
                count(clip.steps.len(), "frame"),
                count(durations.len(), "duration")
            );
            return Err(self.fault(pace.span, message, "give one for each, or one number for all"));
        }
        for (index, step) in clip.steps.iter_mut().enumerate() {
            step.duration_ms = match &pace.value {
                Pace::Fps(_) => None,
                Pace::Even(duration) => Some(*duration),
                Pace::Uneven(durations) => Some(durations[index]),
            };
        }
        if let Pace::Fps(fps) = pace.value {
            clip.fps = Some(fps);
        }
        Ok(())
    }

    /// The source that a clip's rows and positions count in.
    fn source(&self, rule: &ClipRule) -> Result<&'a Extent, Stop> {
        match (rule.source, self.sources) {
            (Some(source), sources) => Ok(&sources[source]),
            (None, [only]) => Ok(only),
            (None, sources) => {
                let name = Quoted(&rule.name.value);
                let message = format!("clip {name} doesn't say which source its frames count in");
                let first = string_literal(sources[0].prefix.trim_end_matches('/'));
                Err(self.fault(
                    rule.name.span,
                    message,
                    format!("add one, as in `source = {first}`"),
                ))
            }
        }
    }

    fn listed(&self, rule: &ClipRule, frames: &[Written<Frame>]) -> Result<Vec<usize>, Stop> {
        let mut sprites = Vec::new();
        let mut verdict = Ok(());
        for frame in frames {
            let found = match &frame.value {
                Frame::Named(pattern) => self.named(rule, pattern, frame.span),
                Frame::Position(position) => {
                    let all = self.source(rule)?.sprites.clone();
                    let position = Written { value: *position, span: frame.span };
                    self.check_position(position, all.len(), "the source")
                        .map(|at| vec![all.start + at])
                }
            };
            match found {
                Ok(found) => sprites.extend(found),
                Err(Stop) => verdict = Err(Stop),
            }
            if sprites.len() > limits::STEPS {
                break;
            }
        }
        verdict.map(|()| sprites)
    }

    /// With a `source`, a name may leave that out. A pattern's matches go by their numbers.
    fn named(&self, rule: &ClipRule, pattern: &str, span: Span) -> Result<Vec<usize>, Stop> {
        let prefix = rule.source.map_or("", |source| &self.sources[source].prefix);
        let mut found = self.names.matching(&format!("{prefix}{pattern}"));
        if found.is_empty() {
            found = self.names.matching(pattern);
        }
        if found.is_empty() {
            let help = near_name(&format!("{prefix}{pattern}"), &self.atlas.sprites, self.report);
            return Err(self.fault(span, format!("{} matches no sprite", Quoted(pattern)), help));
        }
        sort_by_key(&mut found, |sprite| natural_order(&self.atlas.sprites[*sprite].name));
        Ok(found)
    }

    fn check_position(
        &self,
        position: Written<u32>,
        len: usize,
        whole: &str,
    ) -> Result<usize, Stop> {
        if (position.value as usize) < len {
            return Ok(position.value as usize);
        }
        let message = format!("there is no frame {}: {whole} has {len}", position.value);
        Err(self.fault(position.span, message, "count from 0, and check `cell`"))
    }

    fn run(
        &mut self,
        rule: &ClipRule,
        row: Option<Written<u32>>,
        first: Option<Written<u32>>,
        wanted: Option<Written<u32>>,
    ) -> Result<Vec<usize>, Stop> {
        let source = self.source(rule)?;
        let (mut sprites, whole) = match row {
            Some(row) => (self.row(source, row)?, format!("row {}", row.value)),
            None => (source.sprites.clone().collect(), "the source".into()),
        };
        let len = sprites.len();
        if let Some(first) = first {
            sprites.drain(..self.check_position(first, len, &whole)?);
        }
        if let Some(wanted) = wanted {
            if wanted.value as usize > sprites.len() {
                let message = format!(
                    "{} from frame {} run past the end: {whole} has {len}",
                    count(wanted.value, "frame"),
                    len - sprites.len()
                );
                return Err(self.fault(wanted.span, message, "lower `count`, or check `cell`"));
            }
            sprites.truncate(wanted.value as usize);
        } else if let Some(row) = row {
            self.drop_blank_end(&mut sprites)?;
            if sprites.is_empty() {
                let help =
                    "count rows from 0, and check `cell`; or give a `count` to keep blank frames";
                return Err(self.fault(row.span, format!("{whole} is blank"), help));
            }
        }
        Ok(sprites)
    }

    fn row(&self, source: &Extent, row: Written<u32>) -> Result<Vec<usize>, Stop> {
        let row_of = |sprite: usize| self.atlas.sprites[sprite].row;
        let sprites: Vec<usize> =
            source.sprites.clone().filter(|sprite| row_of(*sprite) == Some(row.value)).collect();
        if !sprites.is_empty() {
            return Ok(sprites);
        }
        Err(match source.sprites.clone().filter_map(row_of).max() {
            Some(last) => {
                let message = format!("there is no row {}: the last is row {last}", row.value);
                self.fault(row.span, message, "count from 0, and check `cell`")
            }
            None => {
                let help = "cut an image with `cell`; or use `first` and `count`, or `frames`";
                self.fault(row.span, "this source is no grid, so it has no rows".into(), help)
            }
        })
    }

    fn drop_blank_end(&mut self, sprites: &mut Vec<usize>) -> Result<(), Stop> {
        let Self { atlas, pages, files, report, .. } = self;
        let Ok(pages) = pages.get_or_insert_with(|| decode_pages(atlas, files, report)) else {
            return Err(Stop);
        };
        while let Some(&last) = sprites.last()
            && pages.cut_out(&atlas.sprites[last].cut).visible_bounds(1).is_none()
        {
            sprites.pop();
        }
        Ok(())
    }
}

/// Orders `run_2` before `run_10`, and otherwise names as they are spelt.
fn natural_order(name: &str) -> (&str, usize, &str) {
    let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
    let number = name[stem.len()..].trim_start_matches('0');
    (stem, number.len(), number)
}
