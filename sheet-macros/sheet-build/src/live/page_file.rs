//! A page of live art, and the file that an engine makes its texture from.

use std::path::Path;
use std::sync::Arc;

use sheet_codegen::module::Module;
use sheet_formats::files::Files;
use sheet_formats::image::{MissingFeature, content_of_bytes, decode, to_quick_png};
use sheet_model::arrange::{Piece, Settings, arrange};
use sheet_model::geometry::Rect;
use sheet_model::image_file::{Content, Kind};
use sheet_model::limits;
use sheet_model::pages::Embedded;
use sheet_model::picture::Picture;

/// What the runtime's `Page` says, in memory of its own.
#[derive(Clone)]
#[expect(missing_docs, reason = "the runtime's `Page` explains each")]
pub struct PageFile {
    pub name: Option<String>,
    pub size: Option<(u32, u32)>,
    pub is_premultiplied: bool,
    pub color_key: Option<[u8; 3]>,
    /// It is empty without `embed`.
    pub bytes: Arc<[u8]>,
}

impl PageFile {
    /// A build only measures a page that it embeds, and a half-written file has its header. So each
    /// is decoded here, unless the pages `are_decoded`.
    pub(super) fn all_of(
        module: &Module,
        are_decoded: bool,
        files: &mut Files,
    ) -> Result<Vec<Self>, String> {
        let mut pages = Vec::new();
        for (index, page) in module.framed().pages.iter().enumerate() {
            let bytes = match module.embedded.as_ref().map(|embedding| &embedding.files[index]) {
                None => Arc::default(),
                Some(Embedded::Bytes(bytes)) => bytes.as_slice().into(),
                Some(Embedded::File { path, .. }) => {
                    let unreadable = |reason: String| {
                        format!(
                            "error: {path} can't be read as an image: {reason}\nhelp: save it again"
                        )
                    };
                    let bytes = files.read(Path::new(path), limits::IMAGE_BYTES);
                    let bytes = bytes.map_err(|error| unreadable(error.to_string()))?;
                    if !are_decoded {
                        picture_of(&bytes).map_err(unreadable)?;
                    }
                    bytes.into()
                }
            };
            pages.push(Self {
                name: page.found().map(|found| found.name.clone()),
                size: page.size(),
                is_premultiplied: page.is_premultiplied,
                color_key: page.color_key,
                bytes,
            });
        }
        Ok(pages)
    }

    /// Adds parts of `pages` under this one's image, and returns the top left of each there.
    ///
    /// A part is a page's position, and a rect's x, y, width and height. It is `None` if only an
    /// engine can decode one of the images, or if the parts don't fit.
    pub fn take_in(
        &mut self,
        pages: &[Self],
        parts: &[(usize, [u32; 4])],
    ) -> Option<Vec<(u32, u32)>> {
        let mut pictures = vec![None; pages.len()];
        let mut pieces = Vec::new();
        for &(page, [x, y, w, h]) in parts {
            let picture = match &mut pictures[page] {
                Some(picture) => picture,
                unread => unread.insert(pages[page].straight_picture()?),
            };
            pieces.push(Piece { picture: picture.crop(Rect { x, y, w, h }), is_rigid: true });
        }
        // A tile needs its edges extruded, and that does no harm to a sprite.
        let settings = Settings { extrude: 1, max_size: 8_192, ..Settings::default() };
        let arranged = arrange(pieces, settings).ok()?;
        let [added] = &arranged.pages[..] else { return None };

        let own = self.straight_picture()?;
        let joined = stacked(&own, added);
        *self = Self {
            name: None,
            size: Some(joined.size()),
            is_premultiplied: false,
            color_key: None,
            bytes: to_quick_png(&joined).into(),
        };
        Some(arranged.cuts.iter().map(|cut| (cut.rect.x, cut.rect.y + own.height)).collect())
    }

    /// Its pixels, with premultiplied alpha undone and the colour key cleared.
    fn straight_picture(&self) -> Option<Picture> {
        let mut picture = Picture { indices: None, ..picture_of(&self.bytes).ok()?? };
        if self.is_premultiplied {
            picture.unpremultiply();
        }
        if let Some(key) = self.color_key {
            picture.hide(key);
        }
        Some(picture)
    }
}

/// It is `None` for a kind of image that we have no decoder for. The error is the reason.
fn picture_of(bytes: &[u8]) -> Result<Option<Picture>, String> {
    match content_of_bytes(bytes) {
        Content::Measured {
            kind: kind @ (Kind::Png | Kind::Bmp | Kind::Gif | Kind::Jpeg),
            size,
        } if MissingFeature::of(kind).is_none()
            && sheet_model::geometry::area(size) <= limits::PIXELS =>
        {
            decode(kind, size, bytes).map(Some)
        }
        _ => Ok(None),
    }
}

fn stacked(upper: &Picture, lower: &Picture) -> Picture {
    let width = upper.width.max(lower.width);
    let mut rgba = Vec::new();
    for picture in [upper, lower] {
        for row in picture.rgba.chunks_exact(picture.width as usize * 4) {
            rgba.extend_from_slice(row);
            rgba.resize(rgba.len() + (width - picture.width) as usize * 4, 0);
        }
    }
    Picture::new((width, upper.height + lower.height), rgba)
}
