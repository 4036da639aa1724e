//! What a format's module fills, and the steps that all formats share.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::rc::Rc;

use sheet_model::atlas::{Atlas, Clip, Page, PageImage, Sprite, Step};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::format::Format;
use sheet_model::geometry::Rect;
use sheet_model::options::{Opt, Options};
use sheet_model::source::{Source, Span};
use sheet_model::wording::{Quoted, thousands};
use sheet_model::{limits, names};

use super::document::{Document, Nature, open};
use super::{detect, reader_of};
use crate::files::Files;
use crate::image::{Finder, Needs};

/// One input, as its file describes it.
pub struct Read {
    pub format: Format,
    pub source: Rc<Source>,
    pub atlas: Atlas,
    pub frames: Frames,
}

/// What tells one of a file's frames from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frames {
    /// An entry that is repeated counts once.
    Named,
    /// Names may repeat.
    Positional,
    /// Together they are one clip.
    Unnamed,
    /// Their numbers are no sign of a clip.
    Tiles,
}

pub struct Reader<'a> {
    pub options: &'a Options,
    pub report: &'a Report,
    pub files: &'a mut Files,
    pub atlas: Atlas,
    pub frames: Frames,
    finder: Finder,
    steps: usize,
}

impl<'a> Reader<'a> {
    /// Reads the module's input with this index, and finds its images.
    pub fn read(
        input: usize,
        files: &'a mut Files,
        options: &'a Options,
        report: &'a Report,
    ) -> Result<Read, Stop> {
        let name = &options.inputs[input].path;
        let path = options.resolve(name).map_err(|error| {
            let diagnostic = Diagnostic::new(format!("cannot read `{}`: {error}", name.display()));
            report.fatal(
                diagnostic
                    .help("add a build.rs that writes it")
                    .blame(sheet_model::diagnostic::Blame::Input(input)),
            )
        })?;
        let (source, nature) = open(&path, name, input, files, options, report)?;
        let document = Document::new(&source, nature, options.cell.is_some());
        let format = match options.format.or_else(|| Some(detect(&document)?.0)) {
            Some(format) => format,
            None => return Err(report.fatal(unrecognised(&document, options))),
        };

        let faults = report.faults();
        let (atlas, finder) = (Atlas::default(), Finder::default());
        let mut reader =
            Self { options, report, files, atlas, frames: Frames::Named, finder, steps: 0 };
        reader_of(format)(&document, &mut reader)?;
        if reader.atlas.sprites.is_empty() {
            if report.faults() == faults {
                let diagnostic = Diagnostic::new("this atlas has no sprites").at(source.start());
                report.error(
                    diagnostic
                        .note(format!("it was read as `{format}`"))
                        .help("export it again with its sprites"),
                );
            }
            return Err(Stop);
        }
        reader.find_images()?;
        Ok(Read { format, source: source.clone(), atlas: reader.atlas, frames: reader.frames })
    }

    pub fn add_page(&mut self, page: Page) -> usize {
        self.atlas.pages.push(page);
        self.atlas.pages.len() - 1
    }

    /// Finds a page's image now, for a format whose rects depend on its size.
    pub fn find_image(&mut self, page: &mut Page, is_only_page: bool) -> Result<(), Stop> {
        // Such a format cuts a larger image into more cells, so only a smaller one is amiss.
        let extent = page.declared_size.map_or((0, 0), |(size, _)| size);
        self.find_image_for(page, is_only_page, Needs { extent, size: None })
    }

    fn find_image_for(
        &mut self,
        page: &mut Page,
        is_only_page: bool,
        needs: Needs,
    ) -> Result<(), Stop> {
        if matches!(page.image, PageImage::None) {
            let found = self.finder.find(
                page,
                is_only_page,
                needs,
                self.files,
                self.options,
                self.report,
            )?;
            page.image = found.map_or(PageImage::None, PageImage::File);
        }
        Ok(())
    }

    fn find_images(&mut self) -> Result<(), Stop> {
        let mut pages = std::mem::take(&mut self.atlas.pages);
        let distinct: HashSet<_> =
            pages.iter().map(|page| (page.span.source, page.named.clone())).collect();
        let sources: HashSet<_> = distinct.iter().map(|(source, _)| source).collect();
        if self.options.image.is_some() && distinct.len() > 1 {
            let diagnostic = Diagnostic::new(format!(
                "`image` names one image, but this atlas has {}",
                distinct.len()
            ));
            let help = "leave `image` out, and put the images where the atlas says, or beside it";
            return Err(self
                .report
                .fatal(diagnostic.at(pages[1].span).help(help).blame(Opt::Image)));
        }
        // The stem is only tried where a file has one image, so each file has one extent.
        let mut extents = HashMap::new();
        for Sprite { cut, .. } in &self.atlas.sprites {
            if let Some(page) = pages.get(cut.page).filter(|_| !cut.rect.is_empty()) {
                let (right, bottom) = extents.entry(page.span.source).or_insert((0, 0));
                *right = cut.rect.right().max(*right);
                *bottom = cut.rect.bottom().max(*bottom);
            }
        }
        for page in &mut pages {
            let needs = Needs {
                extent: extents.get(&page.span.source).copied().unwrap_or_default(),
                size: page.declared_size.map(|(size, _)| size),
            };
            self.find_image_for(page, distinct.len() == sources.len(), needs)?;
        }
        self.atlas.pages = pages;
        Ok(())
    }

    /// Stops at a file that has too many sprites, or too many faults to be worth reading on.
    pub fn make_room(&self, sprites: u64, span: Span) -> Result<(), Stop> {
        if self.report.faults() > limits::FAULTS {
            return Err(Stop);
        } else if self.atlas.sprites.len() as u64 + sprites > limits::SPRITES as u64 {
            return Err(self.report.fatal(too_many("sprites", limits::SPRITES, span)));
        }
        Ok(())
    }

    /// Adds a sprite, less any image extension in its name, and returns its index.
    pub fn add_sprite(&mut self, mut sprite: Sprite) -> Result<usize, Stop> {
        self.make_room(1, sprite.origin.name)?;
        sprite.name.truncate(names::without_image_extension(&sprite.name).len());
        if sprite.name.is_empty() && self.frames != Frames::Named {
            sprite.name = format!("frame_{}", self.atlas.sprites.len());
        }
        self.atlas.sprites.push(sprite);
        Ok(self.atlas.sprites.len() - 1)
    }

    /// Adds a cell of a grid, whose corner is worked out and so may be past the limit.
    pub fn add_cell(
        &mut self,
        name: String,
        grid: &Grid,
        (column, row): (u32, u32),
        span: Span,
    ) -> Result<usize, Stop> {
        let edge = |cells: u32, size: u32| {
            u64::from(grid.margin) + u64::from(cells) * u64::from(size + grid.spacing)
        };
        let (x, y) = (edge(column, grid.cell.0), edge(row, grid.cell.1));
        if x.max(y) > limits::COORDINATE.into() {
            let diagnostic = Diagnostic::new(format!(
                "the cell in column {column} of row {row} is past the limit of 999,999"
            ));
            return Err(self.report.fatal(
                diagnostic.at(span).help("check the size of a cell, and the number in a row"),
            ));
        }
        self.add_sprite(Sprite::new(
            name,
            0,
            Rect { x: x as u32, y: y as u32, w: grid.cell.0, h: grid.cell.1 },
            span,
        ))
    }

    /// Adds a clip. One with no steps has nothing to lose, and is left out.
    pub fn add_clip(&mut self, clip: Clip) -> Result<(), Stop> {
        self.steps += clip.steps.len();
        self.make_room(0, clip.span)?;
        if self.atlas.clips.len() == limits::SPRITES {
            return Err(self.report.fatal(too_many("clips", limits::SPRITES, clip.span)));
        } else if self.steps > limits::STEPS {
            return Err(self.report.fatal(too_many(
                "steps in all clips",
                limits::STEPS,
                clip.span,
            )));
        }
        self.atlas.clips.extend(Some(clip).filter(|clip| !clip.steps.is_empty()));
        Ok(())
    }

    /// Adds one of Aseprite's tags, which runs from one frame to another, both included.
    pub fn add_tag(&mut self, mut clip: Clip, from: usize, to: usize) -> Result<(), Stop> {
        match self.atlas.sprites.get(from..=to).filter(|_| from <= to) {
            Some(sprites) => {
                let step = |(sprite, frame): (usize, &Sprite)| Step {
                    sprite,
                    duration_ms: frame.duration_ms,
                };
                clip.steps = (from..).zip(sprites).map(step).collect();
            }
            None => {
                let last = self.atlas.sprites.len().saturating_sub(1);
                self.report.error(missing_frames(&clip, from, to, last));
            }
        }
        self.add_clip(clip)
    }

    /// Reads another file of the same atlas, which `from` names at `span`.
    pub fn open_related(
        &mut self,
        from: &Source,
        named: &str,
        span: Span,
    ) -> Result<(Rc<Source>, Nature), Stop> {
        let folder = from.path.parent().unwrap_or(Path::new(""));
        let Some(path) = crate::image::find_named(folder, named, self.files) else {
            let diagnostic =
                Diagnostic::new(format!("the related atlas {} was not found", Quoted(named)));
            return Err(self
                .report
                .fatal(diagnostic.at(span).help("put it beside this one, or export them again")));
        };
        let name = Path::new(&from.name).with_file_name(path.strip_prefix(folder).unwrap_or(&path));
        open(&path, &name, from.input, self.files, self.options, self.report)
    }

    /// Calls `read` once for each file in `related`, other than `from` itself.
    pub fn each_related(
        &mut self,
        from: &Source,
        related: Vec<(String, Span)>,
        mut read: impl FnMut(&Document<'_>, &mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let identity =
            |source: &Source| source.path.canonicalize().unwrap_or_else(|_| source.path.clone());
        let (mut names, mut seen, mut bytes) =
            (HashSet::new(), HashSet::from([identity(from)]), from.text.len());
        for (named, span) in related.into_iter().filter(|(named, _)| names.insert(named.clone())) {
            let (source, nature) = self.open_related(from, &named, span)?;
            bytes += source.text.len();
            if bytes as u64 > 4 * limits::METADATA_BYTES {
                let diagnostic = Diagnostic::new(
                    "this atlas and those related to it are past the limit of 128 MiB",
                );
                return Err(self
                    .report
                    .fatal(diagnostic.at(span).help("split them into several modules")));
            } else if seen.insert(identity(&source)) {
                read(&Document::new(&source, nature, false), self)?;
            }
        }
        Ok(())
    }

    /// The grid that the options describe.
    pub fn grid(&self, what: &str, span: Span) -> Result<Grid, Stop> {
        let Some(cell) = self.options.cell else {
            let help = format!(
                "give the size of one sprite, as in {}",
                Opt::Cell.spell(self.options.caller, "16")
            );
            return Err(self.report.fatal(
                Diagnostic::new(format!("{what} needs a `cell` size")).at(span).help(help),
            ));
        };
        Ok(Grid {
            cell,
            margin: self.options.margin.unwrap_or(0),
            spacing: self.options.spacing.unwrap_or(0),
        })
    }
}

pub struct Grid {
    pub cell: (u32, u32),
    pub margin: u32,
    pub spacing: u32,
}

impl Grid {
    /// The whole cells across and down an image. As in Tiled, the margin counts once.
    pub fn cells_in(&self, (width, height): (u32, u32)) -> (u32, u32) {
        let fit = |length: u32, cell: u32| {
            length.saturating_add(self.spacing).saturating_sub(self.margin) / (cell + self.spacing)
        };
        (fit(width, self.cell.0), fit(height, self.cell.1))
    }
}

/// The error for one of Aseprite's tags that runs backwards, or past the `last` frame.
pub fn missing_frames(clip: &Clip, from: usize, to: usize, last: usize) -> Diagnostic {
    Diagnostic::new(format!("clip {} names frames that aren't there", Quoted(&clip.name)))
        .at(clip.span)
        .label(format!("it runs from {from} to {to}, but the last frame is {last}"))
        .help("export every frame: Aseprite keeps a tag's numbers when it leaves frames out")
}

pub fn too_many(what: &str, limit: usize, span: Span) -> Diagnostic {
    Diagnostic::new(format!("there are too many {what}: the limit is {}", thousands(limit)))
        .at(span)
        .help("split the atlas into several modules")
}

fn unrecognised(document: &Document<'_>, options: &Options) -> Diagnostic {
    if let Some(fault) = document.syntax_fault().filter(|_| document.may_be_broken_atlas()) {
        return fault.clone();
    }
    let (message, help) = if document.source.text.trim().is_empty() {
        ("this file is empty, so it has no sprites", "export it again".to_owned())
    } else if document.xml_root().is_some_and(|root| root.is("map")) {
        (
            "this is a Tiled map, not a tileset",
            "export its tileset as a `.tsx` file, and use that".to_owned(),
        )
    } else {
        let format = Opt::Format.spell(options.caller, "names_list");
        let help = format!(
            "export it as Starling XML or TexturePacker JSON; or if it is an atlas, name its format, as in {format}"
        );
        ("this is in no format that is known", help)
    };
    Diagnostic::new(message).at(document.source.start()).help(help)
}
