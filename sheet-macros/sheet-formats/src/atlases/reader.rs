//! What a format's module fills, within the limits.

use sheet_model::atlas::{Atlas, Clip, Page, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::options::ReadOptions;
use sheet_model::source::Span;
use sheet_model::wording::thousands;
use sheet_model::{limits, names};

use crate::files::Files;
use crate::image::{Finder, Needs};

/// What tells one of a file's frames from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frames {
    /// Their names do, so an entry that is repeated counts once.
    Named,
    /// Their positions do, so names may repeat.
    Positional,
    /// They have no names, and together they are one clip.
    Unnamed,
    /// Their ids do, and those numbers are no sign of a clip.
    Tiles,
    /// The packer has listed them, and every clip that there is.
    Packed,
}

pub struct Reader<'a> {
    pub options: &'a ReadOptions,
    pub report: &'a Report,
    pub files: &'a mut Files,
    pub atlas: Atlas,
    pub frames: Frames,
    finder: &'a mut Finder,
    /// The steps of all the clips so far.
    steps: usize,
}

impl<'a> Reader<'a> {
    pub fn new(
        finder: &'a mut Finder,
        files: &'a mut Files,
        options: &'a ReadOptions,
        report: &'a Report,
    ) -> Self {
        Self {
            options,
            report,
            files,
            atlas: Atlas::default(),
            frames: Frames::Named,
            finder,
            steps: 0,
        }
    }

    /// Adds a page, and returns its index.
    pub fn add_page(&mut self, page: Page) -> usize {
        self.atlas.pages.push(page);
        self.atlas.pages.len() - 1
    }

    /// Finds a page's image now, for a format whose rects depend on its size.
    pub fn find_image(&mut self, page: &mut Page, is_only_page: bool) -> Result<(), Stop> {
        // Such a format cuts a larger image into more cells, so only a smaller one is amiss.
        let extent = page.declared_size.map_or((0, 0), |(size, _)| size);
        let needs = Needs { extent, size: None };
        self.finder.attach(page, is_only_page, needs, self.files, self.options, self.report)
    }

    /// Stops at a file that has too many errors to be worth reading on.
    pub fn check_error_limit(&self) -> Result<(), Stop> {
        if self.report.faults() > limits::FAULTS { Err(Stop) } else { Ok(()) }
    }

    /// Stops if this many more sprites would be too many, or if there are too many errors.
    pub fn check_room_for(&self, sprites: u64, span: Span) -> Result<(), Stop> {
        self.check_error_limit()?;
        if self.atlas.sprites.len() as u64 + sprites > limits::SPRITES as u64 {
            return Err(self.report.fatal(too_many("sprites", limits::SPRITES, span)));
        }
        Ok(())
    }

    /// Adds a sprite, less any image extension in its name, and returns its index.
    pub fn add_sprite(&mut self, mut sprite: Sprite) -> Result<usize, Stop> {
        self.check_room_for(1, sprite.origin.name)?;
        sprite.name.truncate(names::without_image_extension(&sprite.name).len());
        if sprite.name.is_empty() && self.frames != Frames::Named {
            sprite.name = format!("frame_{}", self.atlas.sprites.len());
        }
        self.atlas.sprites.push(sprite);
        Ok(self.atlas.sprites.len() - 1)
    }

    /// Adds a clip. One with no steps has nothing to lose, and is left out.
    pub fn add_clip(&mut self, clip: Clip) -> Result<(), Stop> {
        self.steps += clip.steps.len();
        self.check_error_limit()?;
        if self.atlas.clips.len() == limits::SPRITES {
            return Err(self.report.fatal(too_many("clips", limits::SPRITES, clip.span)));
        }
        if self.steps > limits::STEPS {
            return Err(self.report.fatal(too_many_steps(clip.span)));
        }
        if !clip.steps.is_empty() {
            self.atlas.clips.push(clip);
        }
        Ok(())
    }
}

pub fn too_many(what: &str, limit: usize, span: Span) -> Diagnostic {
    Diagnostic::new(format!("there are too many {what}: the limit is {}", thousands(limit)))
        .at(span)
        .help("split the atlas into several modules")
}

pub fn too_many_steps(span: Span) -> Diagnostic {
    too_many("steps in all clips", limits::STEPS, span)
}
