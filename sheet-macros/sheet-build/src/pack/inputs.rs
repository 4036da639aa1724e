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
    let refuse = |message: String, help: &str| report.fatal(Diagnostic::new(message).help(help));
    let folder = options
        .resolve(written)
        .map_err(|error| report.fatal(cannot_read(written, &error, options)))?;
    if folder.is_file() {
        return Err(refuse(
            format!("`{}` is a file, not a folder", written.display()),
            "name the folder that holds the images",
        ));
    }
    let shown = |path: &Path| {
        path.strip_prefix(&folder)
            .ok()
            .filter(|rest| *rest != Path::new(""))
            .map_or(written.to_owned(), |rest| written.join(rest))
    };
    let mut files = Files::default();
    let mut paths = walk(&folder, Aliases::List, &|_| false)
        .map_err(|(path, error)| report.fatal(cannot_read(&shown(&path), &error, options)))?;
    paths.retain(|path| !is_output(path));

    let mut found = Vec::new();
    for path in paths.iter().filter(|path| has_image_extension(path)) {
        let parts = path
            .strip_prefix(&folder)
            .unwrap_or(path)
            .iter()
            .map(|part| part.to_str())
            .collect::<Option<Vec<_>>>();
        let parts = parts.ok_or_else(|| {
            refuse(format!("the name of `{}` is not Unicode", shown(path).display()), "rename it")
        })?;
        // Composed, so that a folder gives the same atlas on macOS as elsewhere.
        found.push((
            names::composed(&parts.join("/")).into_owned(),
            path,
            content_of(path, &mut files),
        ));
    }
    sort_by(&mut found, |a, b| a.0.cmp(&b.0));

    let pixels = found
        .iter()
        .filter_map(|(.., content)| content.size())
        .map(area)
        .fold(0, u64::saturating_add);
    if found.is_empty() {
        return Err(refuse(
            format!("there are no images in `{}`", written.display()),
            "put PNG or BMP files in it",
        ));
    } else if found.len() > limits::SPRITES || pixels > limits::PIXELS {
        let most = format!(
            "{} images and {} pixels",
            thousands(limits::SPRITES),
            thousands(limits::PIXELS)
        );
        return Err(refuse(
            format!("`{}` is past the limit of {most}", written.display()),
            "split the folder",
        ));
    }
    let stems = found.iter().map(|(name, ..)| names::without_image_extension(name)).collect();
    let mut images = Vec::new();
    let mut firsts = HashMap::new();
    for (index, (name, path, content)) in found.iter().enumerate() {
        progress(index, found.len());
        if let Some(first) = firsts.insert(names::without_image_extension(name), name) {
            refuse(
                format!("{} and {} would be sprites of one name", Quoted(first), Quoted(name)),
                "rename or remove one",
            );
        }
        match decode(path, content, &mut files) {
            Ok(picture) => images.push(label(name, picture, &stems)),
            Err(reason) => {
                _ = refuse(
                    format!("`{}` can't be packed: {reason}", shown(path).display()),
                    "export it as a PNG, or move it out of the folder",
                )
            }
        }
    }
    progress(found.len(), found.len());
    if report.errors() == 0 { Ok(Inputs { images, paths }) } else { Err(Stop) }
}

pub fn has_image_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    IMAGE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// `stems` has the name of every image in the folder, less its extension.
fn label(name: &str, picture: Picture, stems: &HashSet<&str>) -> (Label, Piece) {
    let (stem, extension) = name.split_at(names::without_image_extension(name).len());
    // Beside `walk.8.png`, `walk.9.png` is a frame.
    let base = stem.strip_suffix(".9").filter(|base| !stems.contains(format!("{base}.8").as_str()));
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
