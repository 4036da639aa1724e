//! The images in a folder.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use sheet_formats::files::{Aliases, Files, cannot_read, walk};
use sheet_formats::image;
use sheet_formats::image::{content_of, nine_patch};
use sheet_model::arrange::Piece;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::area;
use sheet_model::image_file::Content;
use sheet_model::options::Options;
use sheet_model::picture::Picture;
use sheet_model::sorting::sort_by;
use sheet_model::wording::{Quoted, thousands};
use sheet_model::{limits, names};

/// Those that we can't decode are errors, so that no sprite goes missing unnoticed. Artists'
/// working files, such as `.psd` and `.aseprite`, are passed over.
const IMAGE_EXTENSIONS: [&str; 8] = ["png", "bmp", "jpg", "jpeg", "gif", "webp", "tga", "qoi"];

pub struct Inputs {
    /// In the order of their files' names.
    pub images: Vec<(Label, Piece)>,
    /// Every file in the folder.
    pub paths: Vec<PathBuf>,
}

/// What the atlas says of an image, apart from its place.
pub struct Label {
    /// It has `/` between its parts, and keeps its extension.
    pub name: String,
    pub nine_slice: Option<[u32; 4]>,
}

/// Reads the images in a folder, other than those that are the packer's own output.
pub fn read(
    written: &Path,
    is_output: &dyn Fn(&Path) -> bool,
    options: &Options,
    report: &Report,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Inputs, Stop> {
    let path = options
        .resolve(written)
        .map_err(|error| report.fatal(cannot_read(written, &error, options)))?;
    let folder = Folder { written, path, report };
    if folder.path.is_file() {
        let message = format!("`{}` is a file, not a folder", written.display());
        return Err(folder.refuse(message, "name the folder that holds the images"));
    }
    let mut paths = walk(&folder.path, Aliases::List, &|_| false).map_err(|(path, error)| {
        report.fatal(cannot_read(&folder.shown(&path), &error, options))
    })?;
    paths.retain(|path| !is_output(path));

    let mut files = Files::default();
    let found = folder.measure(&paths, &mut files)?;
    folder.check_totals(&found)?;
    let images = folder.decode_all(&found, &mut files, progress)?;
    Ok(Inputs { images, paths })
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
}

impl Folder<'_> {
    fn refuse(&self, message: String, help: &str) -> Stop {
        self.report.fatal(Diagnostic::new(message).help(help))
    }

    /// The path of a file in it, as the user would write that.
    fn shown(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.path) {
            Ok(rest) if rest != Path::new("") => self.written.join(rest),
            _ => self.written.to_owned(),
        }
    }

    /// The images among `paths`, sorted by name.
    fn measure<'a>(&self, paths: &'a [PathBuf], files: &mut Files) -> Result<Vec<Loose<'a>>, Stop> {
        let mut found = Vec::new();
        for path in paths.iter().filter(|path| has_image_extension(path)) {
            let Some(relative) = path.strip_prefix(&self.path).unwrap_or(path).to_str() else {
                let message =
                    format!("the name of `{}` is not Unicode", self.shown(path).display());
                return Err(self.refuse(message, "rename it"));
            };
            // Composed, so that a folder gives the same atlas on macOS as elsewhere.
            let name = names::composed(relative).replace(std::path::MAIN_SEPARATOR, "/");
            found.push(Loose { name, path, content: content_of(path, files) });
        }
        sort_by(&mut found, |a, b| a.name.cmp(&b.name));
        Ok(found)
    }

    fn check_totals(&self, found: &[Loose<'_>]) -> Result<(), Stop> {
        let folder = self.written.display();
        if found.is_empty() {
            return Err(self.refuse(
                format!("there are no images in `{folder}`"),
                "put PNG or BMP files in it",
            ));
        }
        let sizes = found.iter().filter_map(|image| image.content.size());
        if found.len() > limits::SPRITES
            || sizes.map(area).fold(0, u64::saturating_add) > limits::PIXELS
        {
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
        for (index, Loose { name, path, content }) in found.iter().enumerate() {
            progress(index, found.len());
            if let Some(first) = firsts.insert(names::without_image_extension(name), name) {
                let message =
                    format!("{} and {} would be sprites of one name", Quoted(first), Quoted(name));
                verdict = Err(self.refuse(message, "rename or remove one"));
            }
            match decode(path, content, files) {
                Ok(picture) => images.push(label(name, picture, &stems)),
                Err(reason) => {
                    let message =
                        format!("`{}` can't be packed: {reason}", self.shown(path).display());
                    verdict =
                        Err(self
                            .refuse(message, "export it as a PNG, or move it out of the folder"));
                }
            }
        }
        progress(found.len(), found.len());
        verdict.map(|()| images)
    }
}

pub fn has_image_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    IMAGE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// `stems` has the name of every image in the folder, less its extension.
fn label(name: &str, picture: Picture, stems: &HashSet<&str>) -> (Label, Piece) {
    let (stem, extension) = name.split_at(names::without_image_extension(name).len());
    let base = nine_patch::sprite_name(stem, &|other| stems.contains(other));
    let Some((base, (inside, insets))) = base.zip(base.and_then(|_| nine_patch::split(&picture)))
    else {
        return (Label { name: name.to_owned(), nine_slice: None }, picture.into());
    };
    let name = if stems.contains(base) { name.to_owned() } else { format!("{base}{extension}") };
    (Label { name, nine_slice: Some(insets) }, Piece { picture: inside, is_rigid: true })
}

fn decode(path: &Path, content: &Content, files: &mut Files) -> Result<Picture, String> {
    match *content {
        Content::Measured { size: (w, h), .. } if w.max(h) > limits::COORDINATE => {
            Err("a side is past the limit of 999,999".into())
        }
        Content::Measured { kind, size } => image::decode(
            kind,
            size,
            &files.read(path, limits::IMAGE_BYTES).map_err(|error| error.to_string())?,
        ),
        Content::Unmeasured { .. } => Err("only PNG and BMP are decoded".into()),
        Content::NoImage(ref reason) => Err(reason.clone()),
    }
}
