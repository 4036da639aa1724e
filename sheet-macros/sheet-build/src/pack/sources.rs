//! The packer's sources, read and joined under their names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use sheet_formats::atlases::Frames;
use sheet_formats::files::Files;
use sheet_formats::recipe;
use sheet_model::atlas::{Atlas, Clip, Group, Sprite, Step};
use sheet_model::diagnostic::{Caller, Diagnostic, Report, Stop};
use sheet_model::families::families;
use sheet_model::format::Format;
use sheet_model::geometry::Rect;
use sheet_model::options::{Input, Options};
use sheet_model::source::{Source, Span};
use sheet_model::wording::{Quoted, thousands};
use sheet_model::{limits, names};

use super::contents::{Art, Contents, Views};
use super::folder::{self, Animation, Listing, Member};
use super::place::Place;
use super::{described, file};
use crate::{call, clips, join, totals};

/// Reads the sources, and remembers what it met on the way.
pub struct Sources<'a> {
    pub options: &'a Options,
    pub place: &'a Place,
    pub is_output: &'a dyn Fn(&Path) -> bool,
    pub files: &'a mut Files,
    pub report: &'a mut Report,
    pub progress: &'a mut dyn FnMut(usize, usize),
    /// Every file in the folders, whether or not it was opened.
    pub listed: Vec<PathBuf>,
    /// The Aseprite files among those, as the user would write their paths.
    pub passed_over: Vec<PathBuf>,
}

/// One source, before it gets its name.
struct Part {
    art: Art,
    /// It is an image that is one sprite, whose name is its stem already.
    is_loose: bool,
}

impl Sources<'_> {
    pub fn read(&mut self) -> Result<Contents, Stop> {
        let options = self.options;
        self.check_options()?;
        let stems = self.stems()?;
        let mut parts = Vec::new();
        let mut pixels = 0;
        for (input, stem) in options.read.inputs.iter().zip(&stems) {
            let part = if self.is_folder(&input.path) {
                let listing = self.list(&input.path)?;
                let is_alone = options.read.inputs.len() == 1 && input.group.is_none();
                if is_alone && listing.animations.is_empty() && listing.atlases.is_empty() {
                    return Ok(Contents::of_folder(listing.images));
                }
                self.read_folder(listing, &input.path, stem)?
            } else {
                self.read_file(input)?
            };
            pixels += part.art.pixels();
            self.check_pixels(pixels)?;
            parts.push(part);
        }
        let art = self.join(parts, &stems);
        totals::check(&art.atlas, options.read.fps(), self.report)?;
        if self.report.errors() > 0 {
            return Err(Stop);
        }
        let contents =
            if self.place.is_xml() { Contents::for_xml(art) } else { Contents::for_json(art) };
        if contents.frames.len() > limits::SPRITES {
            return Err(self.past_limit(&format!("{} frames", thousands(limits::SPRITES))));
        }
        Ok(contents)
    }

    fn refuse(&self, message: &str, help: &str) -> Stop {
        self.report.fatal(Diagnostic::new(message).help(help))
    }

    fn past_limit(&self, limit: &str) -> Stop {
        self.refuse(
            &format!("the sources are past the limit of {limit}"),
            "pack them into several atlases",
        )
    }

    fn is_folder(&self, written: &Path) -> bool {
        self.options.read.resolve(written).is_ok_and(|path| path.is_dir())
    }

    fn check_options(&self) -> Result<(), Stop> {
        let inputs = &self.options.read.inputs;
        if inputs.is_empty() {
            return Err(self.refuse("there is nothing to pack", "name a folder or a file"));
        }
        if self.options.read.image.is_some() && inputs.len() > 1 {
            let help = "write a recipe for the atlas that needs it, and pack that";
            return Err(self.refuse("`image` is for one source, but there are several", help));
        }
        if inputs.iter().all(|input| self.is_folder(&input.path)) {
            for option in described::OF_FILES {
                if self.options.is_set(option) {
                    let message = format!("`{}` has no effect on a folder", option.row().name);
                    return Err(self.refuse(&message, "name the files as sources, or leave it out"));
                }
            }
        }
        Ok(())
    }

    /// The name of each source, which must be its own.
    fn stems(&self) -> Result<Vec<String>, Stop> {
        let mut stems = Vec::new();
        let mut firsts = HashMap::new();
        for Input { group, path } in &self.options.read.inputs {
            let stem = group.clone().unwrap_or_else(|| self.stem(path));
            if let Some(first) = firsts.insert(stem.clone(), path) {
                let both = format!("`{}` and `{}`", first.display(), path.display());
                let help = if self.options.read.caller == Caller::Command {
                    "give one another name, with `--group NAME=SOURCE`"
                } else {
                    "give each a name of its own, with `Packer::with_groups`"
                };
                return Err(
                    self.refuse(&format!("{both} would both be named {}", Quoted(&stem)), help)
                );
            }
            stems.push(stem);
        }
        Ok(stems)
    }

    fn stem(&self, written: &Path) -> String {
        if !self.is_folder(written) {
            return names::composed(&recipe::stem(written)).into_owned();
        }
        // `.` and `..` have no name of their own.
        let real = self
            .options
            .read
            .resolve(written)
            .and_then(|path| path.canonicalize())
            .unwrap_or_default();
        let name = written.file_name().or(real.file_name()).unwrap_or_default();
        names::composed(&name.to_string_lossy()).into_owned()
    }

    fn list(&mut self, written: &Path) -> Result<Listing, Stop> {
        let mut listing = folder::read(
            written,
            self.is_output,
            self.files,
            self.options,
            self.report,
            self.progress,
        )?;
        self.listed.append(&mut listing.paths);
        self.passed_over.append(&mut listing.passed_over);
        Ok(listing)
    }

    fn read_folder(&mut self, listing: Listing, written: &Path, stem: &str) -> Result<Part, Stop> {
        let span = self.span_of(written);
        let mut art = Art::default();
        for (label, piece) in listing.images {
            let name = names::without_image_extension(&label.name).to_owned();
            let sprite = Sprite::new(name, 0, Rect::of_size(piece.picture.size()), span);
            art.atlas.sprites.push(Sprite { nine_slice: label.nine_slice, ..sprite });
            art.views.push(Views { main: art.pieces.len(), unflipped: None });
            art.pieces.push(piece);
        }
        add_clips_of_folder(&mut art.atlas, listing.animations, stem, span);
        for Member { path, name } in listing.atlases {
            let options = described::options_for(&path, self.options);
            let (sheet, pages) = file::read(&options, self.files, self.report)?;
            let mut member = Art::cut(sheet.atlas, &pages, self.place.is_xml());
            join::make_group(&mut member.atlas, &name, span);
            // A folder is one source, so it is at most one group, and no tileset.
            member.atlas.groups.clear();
            for sprite in &mut member.atlas.sprites {
                sprite.tile_id = None;
            }
            art.append(member);
            self.check_pixels(art.pixels())?;
        }
        Ok(Part { art, is_loose: false })
    }

    fn check_pixels(&self, pixels: u64) -> Result<(), Stop> {
        if pixels > limits::PIXELS {
            return Err(self.past_limit(&format!("{} pixels", thousands(limits::PIXELS))));
        }
        Ok(())
    }

    /// A place for messages about a folder, which has no text to point into.
    fn span_of(&self, folder: &Path) -> Span {
        let name = folder.display().to_string();
        self.report
            .add_source(|id| Source::new(id, 0, name, folder.to_owned(), String::new()))
            .start()
    }

    fn read_file(&mut self, input: &Input) -> Result<Part, Stop> {
        let mut options = self.options.clone();
        options.read.inputs = vec![Input { group: None, path: input.path.clone() }];
        options.read.is_one_of_many = self.options.read.inputs.len() > 1;
        let (sheet, pages) = file::read(&options, self.files, self.report)?;
        let is_image = sheet.formats == [Format::Grid] && !call::is_recipe(0, &options.read);
        let is_whole = options.read.cell.is_none() && sheet.atlas.sprites.len() == 1;
        let is_loose = is_image && is_whole && input.group.is_none();
        Ok(Part { art: Art::cut(sheet.atlas, &pages, self.place.is_xml()), is_loose })
    }

    fn join(&self, parts: Vec<Part>, stems: &[String]) -> Art {
        let is_named = self.options.read.inputs.iter().any(|input| input.group.is_some());
        let has_groups = is_named || (parts.len() > 1 && parts.iter().any(|part| !part.is_loose));
        let mut joined = Art::default();
        let mut loose = Vec::new();
        for (Part { mut art, is_loose }, stem) in parts.into_iter().zip(stems) {
            let span = art.atlas.sprites[0].origin.name;
            if is_loose {
                loose.push(joined.atlas.sprites.len());
                art.atlas.clips.clear();
            }
            if has_groups && is_loose {
                art.atlas.groups.push(Group { name: stem.clone(), sprites: 0..1, span });
            } else if has_groups {
                join::make_group(&mut art.atlas, stem, span);
            }
            joined.append(art);
        }
        add_clips_of_loose_images(&mut joined.atlas, &loose, &self.place.stem);
        joined
    }
}

/// Each animation is a clip with its own timing, and numbered images among the rest make clips too.
fn add_clips_of_folder(atlas: &mut Atlas, animations: Vec<Animation>, stem: &str, span: Span) {
    let declared = animations.len();
    for Animation { name, first, outline } in animations {
        let mut steps = Vec::new();
        for (sprite, delay_ms) in (first..).zip(outline.delays_ms) {
            steps.push(Step { sprite, duration_ms: Some(delay_ms) });
        }
        let clip = Clip::new(name, steps, span);
        atlas.clips.push(Clip { repeat: outline.plays, is_declared: false, ..clip });
    }
    // Nothing is inferred beside a clip that is declared.
    clips::infer(atlas, Frames::Named, stem);
    for clip in &mut atlas.clips[..declared] {
        clip.is_declared = true;
    }
}

/// Numbered images make a clip, as they do in a folder.
fn add_clips_of_loose_images(atlas: &mut Atlas, loose: &[usize], file_stem: &str) {
    let names = loose.iter().map(|&sprite| (sprite, atlas.sprites[sprite].name.as_str()));
    for (name, members) in families(names, file_stem) {
        if members.len() > 1 {
            let span = atlas.sprites[members[0]].origin.name;
            let steps = members.into_iter().map(|sprite| Step { sprite, duration_ms: None });
            let clip = Clip::new(name.to_owned(), steps.collect(), span);
            atlas.clips.push(Clip { is_declared: false, ..clip });
        }
    }
}
