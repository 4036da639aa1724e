//! The packer's sources, read and joined under their names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use sheet_formats::files::Files;
use sheet_formats::recipe;
use sheet_model::atlas::{Atlas, Clip, Group, Step};
use sheet_model::diagnostic::{Caller, Diagnostic, Report, Stop};
use sheet_model::families::families;
use sheet_model::format::Format;
use sheet_model::geometry::area;
use sheet_model::options::{Input, Options};
use sheet_model::wording::{Quoted, thousands};
use sheet_model::{limits, names};

use super::contents::{Art, Contents};
use super::file;
use super::place::Place;
use crate::folder::{self, Images, Listing, Search};
use crate::{call, join, totals};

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
        for (index, input) in options.read.inputs.iter().enumerate() {
            let part = if self.search(input).is_some() {
                let mut listing = self.list(index)?;
                listing.stem.clone_from(&stems[index]);
                let Images { atlas, entries } =
                    Images::read(&listing, self.files, options, self.report)?;
                self.check_pixels(atlas.sprites.iter().map(|sprite| area(sprite.cut.size)).sum())?;
                let art = super::folder::decode(atlas, self.files, self.report, self.progress)?;
                let is_alone = options.read.inputs.len() == 1 && input.group.is_none();
                let is_still = art.atlas.clips.iter().all(|clip| !clip.is_declared);
                if is_alone && is_still && listing.atlases.is_empty() {
                    let names = entries.iter().map(|entry| &listing.images[*entry].name);
                    let extensions =
                        names.map(|name| &name[names::without_image_extension(name).len()..]);
                    return Ok(Contents::of_folder(art, &Vec::from_iter(extensions)));
                }
                self.add_atlases(art, &listing)?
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

    fn search(&mut self, input: &Input) -> Option<Search> {
        Search::of(&input.path, &self.options.read, self.files)
    }

    fn check_options(&mut self) -> Result<(), Stop> {
        let options = self.options;
        let inputs = &options.read.inputs;
        if inputs.is_empty() {
            return Err(self.refuse("there is nothing to pack", "name a folder or a file"));
        }
        if self.options.read.image.is_some() && inputs.len() > 1 {
            let help = "write a recipe for the atlas that needs it, and pack that";
            return Err(self.refuse("`image` is for one source, but there are several", help));
        }
        if inputs.iter().all(|input| self.search(input).is_some()) {
            folder::check_options(self.options, "a folder", self.report)?;
        }
        Ok(())
    }

    /// The name of each source, which must be its own.
    fn stems(&mut self) -> Result<Vec<String>, Stop> {
        let mut stems = Vec::new();
        let mut firsts = HashMap::new();
        let options = self.options;
        for input @ Input { group, path } in &options.read.inputs {
            let stem = group.clone().unwrap_or_else(|| self.stem(input));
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

    fn stem(&mut self, input: &Input) -> String {
        match self.search(input) {
            Some(search) => search.stem(self.files),
            None => names::composed(&recipe::stem(&input.path)).into_owned(),
        }
    }

    fn list(&mut self, input: usize) -> Result<Listing, Stop> {
        let inputs = input..input + 1;
        let mut listing =
            Listing::of(inputs, self.is_output, self.files, self.options, self.report)?;
        self.listed.append(&mut listing.paths);
        self.passed_over.append(&mut listing.passed_over);
        Ok(listing)
    }

    /// Puts a folder's atlases after its images.
    fn add_atlases(&mut self, mut art: Art, listing: &Listing) -> Result<Part, Stop> {
        for entry in &listing.atlases {
            let options = folder::options_for(&entry.written, self.options);
            let (sheet, pages) = file::read(&options, self.files, self.report)?;
            let mut member = Art::cut(sheet.atlas, &pages, self.place.is_xml());
            let span = member.atlas.sprites[0].origin.name;
            folder::adopt(&mut member.atlas, &entry.name, span);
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
