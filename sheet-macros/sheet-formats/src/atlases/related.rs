//! Atlases that go on in other files.

use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;

use sheet_model::atlas::{Page, PageImage};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::paths::rebased;
use sheet_model::source::{Source, Span};
use sheet_model::wording::Quoted;

use super::reader::Reader;
use crate::document::{Document, Nature, open};
use crate::image::find_named;

/// The path of another file, as an atlas writes it.
pub struct Link {
    pub path: String,
    pub span: Span,
}

type ReadFile<'a> = &'a mut dyn FnMut(&Document<'_>, &mut Reader<'_>) -> Result<(), Stop>;

/// Calls `read` once for each file that `from` links to, other than `from` itself.
pub fn read_each(
    reader: &mut Reader<'_>,
    from: &Source,
    links: &[Link],
    read: ReadFile<'_>,
) -> Result<(), Stop> {
    let mut spellings = HashSet::new();
    let mut files = HashSet::new();
    files.insert(reader.files.canonical(&from.path));
    let mut bytes = from.text.len();
    for link in links {
        if !spellings.insert(link.path.as_str()) {
            continue;
        }
        let (source, nature) = follow(reader, from, link)?;
        bytes += source.text.len();
        if bytes as u64 > 4 * limits::METADATA_BYTES {
            let message = "this atlas and those related to it are past the limit of 128 MiB";
            let help = "split them into several modules";
            return Err(reader.report.fatal(Diagnostic::new(message).at(link.span).help(help)));
        }
        if files.insert(reader.files.canonical(&source.path)) {
            read(&Document::new(&source, nature, false), reader)?;
        }
    }
    Ok(())
}

/// Makes the name of each page's image count from `input`, though another file may have named it.
pub fn name_images_from(input: &Source, pages: &mut [Page], report: &Report) {
    for page in pages {
        if let PageImage::File(found) = &mut page.image
            && page.span.source != input.start().source
        {
            let name = rebased(&found.name, &report.source(page.span.source).path, &input.path);
            Rc::make_mut(found).name = name;
        }
    }
}

fn follow(
    reader: &mut Reader<'_>,
    from: &Source,
    link: &Link,
) -> Result<(Rc<Source>, Nature), Stop> {
    let folder = from.path.parent().unwrap_or(Path::new(""));
    let Some(path) = find_named(folder, &link.path, reader.files) else {
        let message = format!("the related atlas {} was not found", Quoted(&link.path));
        let help = "put it beside this one, or export them again";
        return Err(reader.report.fatal(Diagnostic::new(message).at(link.span).help(help)));
    };
    let name = Path::new(&from.name).with_file_name(path.strip_prefix(folder).unwrap_or(&path));
    open(&path, &name, from.input, reader.files, reader.options, reader.report)
}
