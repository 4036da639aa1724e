//! Where a packed atlas goes, and which of the files that are there an earlier run of it wrote.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheet_formats::atlases::RELATED_ATLAS;
use sheet_formats::document::{self, Document};
use sheet_formats::files::Files;
use sheet_formats::syntax::Node;
use sheet_model::diagnostic::{Diagnostic, Levels, Report, Stop};
use sheet_model::limits;
use sheet_model::options::ReadOptions;

use super::signature::{PNG_SIGNATURE, SIGNATURE, XML_SIGNATURE};

const EXTENSIONS: [&str; 2] = ["xml", "json"];

/// The names of an atlas's files: `NAME.xml` and `NAME.png`, then `NAME-1.xml` and so on.
pub struct Place {
    pub folder: PathBuf,
    pub stem: String,
    extension: String,
}

impl Place {
    pub fn new(atlas: &Path, options: &ReadOptions, report: &Report) -> Result<Self, Stop> {
        let path = options
            .resolve(atlas)
            .map_err(|error| report.fatal(Diagnostic::cannot_write(atlas, &error)))?;
        let stem = path.file_stem().and_then(|stem| stem.to_str());
        let (Some(stem), Some(extension)) = (stem, atlas_extension(&path)) else {
            let message = format!("`{}` ends in neither `.xml` nor `.json`", atlas.display());
            let help = "name the atlas, and its image goes beside it";
            return Err(report.fatal(Diagnostic::new(message).help(help)));
        };
        let folder = path.parent().unwrap_or(&path).to_owned();
        Ok(Self { folder, stem: stem.into(), extension: extension.into() })
    }

    pub fn is_xml(&self) -> bool {
        self.extension.eq_ignore_ascii_case("xml")
    }

    pub fn atlas_name(&self, page: usize) -> String {
        format!("{}.{}", self.page_stem(page), self.extension)
    }

    pub fn image_name(&self, page: usize) -> String {
        format!("{}.png", self.page_stem(page))
    }

    fn page_stem(&self, page: usize) -> String {
        if page == 0 { self.stem.clone() } else { format!("{}-{page}", self.stem) }
    }

    /// The names of the files in the folder that an earlier run wrote for this same atlas.
    pub fn earlier_output(&self) -> HashSet<String> {
        let mut names = HashSet::new();
        let Some(first) = self.earlier_page(0).filter(|_| !self.is_page_of_another()) else {
            let image = self.image_name(0);
            if is_signed_png(&self.folder.join(&image)) && !self.is_named_by_an_atlas(&image) {
                names.insert(image);
            }
            return names;
        };
        let further = (1..).take_while(|page| first.related.contains(&self.atlas_name(*page)));
        for page in [0].into_iter().chain(further) {
            let header = self.earlier_page(page);
            let is_anothers = header.is_none() && self.folder.join(self.atlas_name(page)).exists();
            if !is_anothers && is_signed_png(&self.folder.join(self.image_name(page))) {
                names.insert(self.image_name(page));
            }
            if header.is_some() {
                names.insert(self.atlas_name(page));
            }
        }
        names
    }

    /// Whether a file among the inputs is really output: `earlier`, or a page that was left behind.
    pub fn is_output(&self, path: &Path, earlier: &HashSet<String>) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(rest) = name.strip_prefix(&self.stem) else { return false };
        let number = rest.strip_prefix('-').and_then(|rest| rest.strip_suffix(".png"));
        let is_named_as_page = rest == ".png" || number.is_some_and(is_number);
        let canonical = |folder: &Path| folder.join(".").canonicalize().ok();
        path.parent().and_then(canonical) == canonical(&self.folder)
            && (earlier.contains(&*name) || (is_named_as_page && is_signed_png(path)))
    }

    /// The name of an atlas in the other format that was packed onto this one's first image.
    pub fn twin(&self) -> Option<String> {
        let name = format!("{}.{}", self.stem, if self.is_xml() { "json" } else { "xml" });
        let header = Header::read(&self.folder.join(&name))?;
        (header.image == self.image_name(0)).then_some(name)
    }

    /// A copy of another packed atlas is signed too, but names that one's image.
    fn earlier_page(&self, page: usize) -> Option<Header> {
        Header::read(&self.folder.join(self.atlas_name(page)))
            .filter(|header| header.image == self.image_name(page))
    }

    /// Whether this is `NAME-1.xml`, and `NAME.xml` counts it among its pages.
    fn is_page_of_another(&self) -> bool {
        let Some((owner, _)) = self.stem.rsplit_once('-').filter(|(_, page)| is_number(page))
        else {
            return false;
        };
        Header::read(&self.folder.join(format!("{owner}.{}", self.extension)))
            .is_some_and(|header| header.related.contains(&self.atlas_name(0)))
    }

    fn is_named_by_an_atlas(&self, image: &str) -> bool {
        let entries = self.folder.join(".").read_dir().into_iter().flatten().flatten();
        let mut atlases =
            entries.map(|entry| entry.path()).filter(|path| atlas_extension(path).is_some());
        atlases.any(|path| match Header::read(&path) {
            Some(header) => header.image == image,
            None => {
                let bytes =
                    Files::default().read(&path, limits::METADATA_BYTES).unwrap_or_default();
                sheet_formats::files::decode(&bytes).is_ok_and(|text| text.contains(image))
            }
        })
    }
}

fn atlas_extension(path: &Path) -> Option<&str> {
    let extension = path.extension()?.to_str()?;
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)).then_some(extension)
}

fn is_number(text: &str) -> bool {
    text.parse::<usize>().is_ok()
}

fn is_signed_png(path: &Path) -> bool {
    let start = Files::default().read_start(path, 100).unwrap_or_default();
    start.windows(PNG_SIGNATURE.len()).any(|bytes| bytes == PNG_SIGNATURE)
}

/// What an atlas that we packed says of its files.
struct Header {
    image: String,
    related: HashSet<String>,
}

impl Header {
    /// `None` unless the file has our signature. It is parsed, since a formatter may have been at it.
    fn read(path: &Path) -> Option<Self> {
        let options = ReadOptions::default();
        let report = Report::new(Levels::default(), options.caller);
        let opened = document::open(path, path, 0, &mut Files::default(), &options, &report);
        let (source, nature) = opened.ok()?;
        let document = Document::new(&source, nature, false);
        let text = |node: Node<'_>| node.text().into_owned();

        if let Some(root) = document.xml_root().filter(|_| source.text.contains(XML_SIGNATURE)) {
            let related = root.elements(RELATED_ATLAS).filter_map(|link| link.get("path"));
            return Some(Self {
                image: text(root.get("imagePath")?),
                related: related.map(text).collect(),
            });
        }
        let meta = document.json_root()?.get("meta")?;
        if meta.get("app")?.raw() != SIGNATURE {
            return None;
        }
        let related = meta.get("related_multi_packs").into_iter().flat_map(Node::children);
        Some(Self { image: text(meta.get("image")?), related: related.map(text).collect() })
    }
}
