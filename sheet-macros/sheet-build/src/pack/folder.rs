//! The images in a folder.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use sheet_formats::files::{Aliases, Files, cannot_read, walk};
use sheet_formats::image::whole::{Outline, outline_of};
use sheet_formats::image::{self, MissingFeature, content_of, nine_patch};
use sheet_model::arrange::Piece;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::area;
use sheet_model::image_file::Content;
use sheet_model::options::Options;
use sheet_model::paths::has_extension;
use sheet_model::picture::Picture;
use sheet_model::sorting::sort_by;
use sheet_model::wording::{Quoted, list, printable, thousands};
use sheet_model::{limits, names};

use super::contents::Label;
use super::described::Described;
use super::frames;

const ASEPRITE_EXTENSIONS: [&str; 2] = ["aseprite", "ase"];

pub struct Listing {
    /// In the order of their files' names, which keep their extensions.
    pub images: Vec<(Label, Piece)>,
    pub animations: Vec<Animation>,
    pub atlases: Vec<Member>,
    /// Every file in the folder.
    pub paths: Vec<PathBuf>,
    /// Its Aseprite files, as the user would write their paths.
    pub passed_over: Vec<PathBuf>,
}

/// An animated image, whose frames are among the images.
pub struct Animation {
    pub name: String,
    /// The position of its first frame.
    pub first: usize,
    pub outline: Outline,
}

/// An atlas in the folder, whose pages are not among the images.
pub struct Member {
    /// As the user would write it.
    pub path: PathBuf,
    /// What its sprites' names start with: its path in the folder, less the extension.
    pub name: String,
}

/// Reads the images in a folder, other than those that are the packer's own output.
pub fn read(
    written: &Path,
    is_output: &dyn Fn(&Path) -> bool,
    files: &mut Files,
    options: &Options,
    report: &Report,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Listing, Stop> {
    let path = options
        .read
        .resolve(written)
        .map_err(|error| report.fatal(cannot_read(written, &error, &options.read)))?;
    let folder = Folder { written, path, report };
    let mut paths = walk(&folder.path, Aliases::List, &|_| false).map_err(|(path, error)| {
        report.fatal(cannot_read(&folder.shown(&path), &error, &options.read))
    })?;
    paths.retain(|path| !is_output(path));
    let aseprite_files = paths.iter().filter(|path| has_extension(path, &ASEPRITE_EXTENSIONS));
    let passed_over: Vec<_> = aseprite_files.map(|path| folder.shown(path)).collect();

    let described = Described::among(&paths, options);
    let mut atlases = Vec::new();
    for path in &described.atlases {
        let name = folder.name_of(&path.with_extension(""))?;
        atlases.push(Member { path: folder.shown(path), name });
    }
    let found = folder.measure(&paths, &described, files)?;
    if found.is_empty() && atlases.is_empty() {
        return Err(folder.refuse_as_empty(&passed_over));
    }
    folder.check_totals(&found)?;
    let images = folder.decode_all(&found, files, progress)?;
    let animations = animations_among(found);
    Ok(Listing { images, animations, atlases, paths, passed_over })
}

fn animations_among(found: Vec<Loose<'_>>) -> Vec<Animation> {
    let mut animations = Vec::new();
    let mut first = 0;
    for image in found {
        let frames = image.frames();
        if let Some(outline) = image.outline {
            let name = names::without_image_extension(&image.name).to_owned();
            animations.push(Animation { name, first, outline });
        }
        first += frames;
    }
    animations
}

/// Names the Aseprite files that a folder did not give, if there are any.
pub fn note_of(passed_over: &[PathBuf]) -> Option<String> {
    let names = list(passed_over.iter().map(|path| format!("`{}`", path.display())));
    let note = match passed_over {
        [] => return None,
        [_] => format!("passed over {names}: to pack an Aseprite file, name it as a source"),
        _ => format!("passed over {names}: to pack Aseprite files, name them as sources"),
    };
    Some(printable(&note))
}

struct Folder<'a> {
    /// As the user wrote it.
    written: &'a Path,
    path: PathBuf,
    report: &'a Report,
}

/// An image that has been measured, but not yet decoded.
struct Loose<'a> {
    name: String,
    path: &'a Path,
    content: Content,
    /// `None` if it is still.
    outline: Option<Outline>,
}

impl Loose<'_> {
    fn frames(&self) -> usize {
        self.outline.as_ref().map_or(1, |outline| outline.delays_ms.len())
    }

    /// An animation's frames are numbered.
    fn frame_names(&self) -> Vec<String> {
        if self.outline.is_none() {
            return vec![self.name.clone()];
        }
        let stem = names::without_image_extension(&self.name);
        let extension = &self.name[stem.len()..];
        (0..self.frames()).map(|frame| format!("{stem}_{frame}{extension}")).collect()
    }
}

impl Folder<'_> {
    fn refuse(&self, message: String, help: &str) -> Stop {
        self.report.fatal(Diagnostic::new(message).help(help))
    }

    fn refuse_image(&self, image: &Loose<'_>, reason: &str) -> Stop {
        let message = format!("`{}` can't be packed: {reason}", self.shown(image.path).display());
        if let Content::Measured { kind, .. } = image.content
            && let Some(missing) = MissingFeature::of(kind)
        {
            return self.refuse(message, &missing.help(self.report.caller()));
        }
        self.refuse(message, "export it as a PNG, or move it out of the folder")
    }

    /// The path of a file in it, as the user would write that.
    fn shown(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.path) {
            Ok(rest) if rest != Path::new("") => self.written.join(rest),
            _ => self.written.to_owned(),
        }
    }

    /// A file's path in the folder, with `/` between its parts.
    fn name_of(&self, path: &Path) -> Result<String, Stop> {
        let Some(relative) = path.strip_prefix(&self.path).unwrap_or(path).to_str() else {
            let message = format!("the name of `{}` is not Unicode", self.shown(path).display());
            return Err(self.refuse(message, "rename it"));
        };
        // Composed, so that a folder gives the same atlas on macOS as elsewhere.
        Ok(names::composed(relative).replace(std::path::MAIN_SEPARATOR, "/"))
    }

    /// The images among `paths` that are no atlas's pages, sorted by name.
    fn measure<'a>(
        &self,
        paths: &'a [PathBuf],
        described: &Described,
        files: &mut Files,
    ) -> Result<Vec<Loose<'a>>, Stop> {
        let mut found = Vec::new();
        // Those that we can't decode are errors, so that no sprite goes missing unnoticed. Artists'
        // working files, such as `.psd` and `.aseprite`, are passed over.
        for path in paths.iter().filter(|path| has_extension(path, &image::EXTENSIONS)) {
            if described.covers(path) {
                continue;
            }
            let name = self.name_of(path)?;
            let content = content_of(path, files);
            let outline = outline_of(path, &content, files);
            found.push(Loose { name, path, content, outline });
        }
        sort_by(&mut found, |a, b| a.name.cmp(&b.name));
        Ok(found)
    }

    fn refuse_as_empty(&self, passed_over: &[PathBuf]) -> Stop {
        let message = format!("there are no images in `{}`", self.written.display());
        let mut diagnostic = Diagnostic::new(message).help("put PNG, BMP, GIF or JPEG files in it");
        if let Some(note) = note_of(passed_over) {
            diagnostic = diagnostic.note(note);
        }
        self.report.fatal(diagnostic)
    }

    fn check_totals(&self, found: &[Loose<'_>]) -> Result<(), Stop> {
        let folder = self.written.display();
        let mut pictures = 0;
        let mut pixels = 0u64;
        for image in found {
            pictures += image.frames();
            let each = image.content.size().map_or(0, area);
            pixels = pixels.saturating_add(each.saturating_mul(image.frames() as u64));
        }
        if pictures > limits::SPRITES || pixels > limits::PIXELS {
            let most = format!(
                "{} images and {} pixels",
                thousands(limits::SPRITES),
                thousands(limits::PIXELS)
            );
            return Err(
                self.refuse(format!("`{folder}` is past the limit of {most}"), "split the folder")
            );
        }
        Ok(())
    }

    /// It goes on after an image that fails, so that one run reports them all.
    fn decode_all(
        &self,
        found: &[Loose<'_>],
        files: &mut Files,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Vec<(Label, Piece)>, Stop> {
        let stems = found.iter().map(|image| names::without_image_extension(&image.name)).collect();
        let mut images = Vec::new();
        let mut firsts = HashMap::new();
        let mut verdict = Ok(());
        for (index, image) in found.iter().enumerate() {
            progress(index, found.len());
            let frame_names = image.frame_names();
            for name in &frame_names {
                let stem = names::without_image_extension(name).to_owned();
                if let Some(first) = firsts.insert(stem, &image.name) {
                    let message = format!(
                        "{} and {} would be sprites of one name",
                        Quoted(first),
                        Quoted(&image.name)
                    );
                    verdict = Err(self.refuse(message, "rename or remove one"));
                    break;
                }
            }
            match frames::decode(image.path, &image.content, files) {
                Ok(pictures) => {
                    for (name, picture) in frame_names.iter().zip(pictures) {
                        images.push(label(name, picture, &stems));
                    }
                }
                Err(reason) => verdict = Err(self.refuse_image(image, &reason)),
            }
        }
        progress(found.len(), found.len());
        verdict.map(|()| images)
    }
}

/// `stems` has the name of every image in the folder, less its extension.
fn label(name: &str, picture: Picture, stems: &HashSet<&str>) -> (Label, Piece) {
    let (stem, extension) = name.split_at(names::without_image_extension(name).len());
    let base = nine_patch::sprite_name(stem, &mut |other| stems.contains(other));
    let Some((base, (inside, insets))) = base.zip(base.and_then(|_| nine_patch::split(&picture)))
    else {
        return (Label::new(name.to_owned()), picture.into());
    };
    let name = if stems.contains(base) { name.to_owned() } else { format!("{base}{extension}") };
    (
        Label { nine_slice: Some(insets), ..Label::new(name) },
        Piece { picture: picture.crop(inside), is_rigid: true },
    )
}
