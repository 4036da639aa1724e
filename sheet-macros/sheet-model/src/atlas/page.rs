//! An image that sprites lie on.

use std::rc::Rc;

use crate::geometry::round;
use crate::image_file::Found;
use crate::picture::Picture;
use crate::scaling::Scaling;
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Page {
    /// The image's path as the atlas writes it.
    pub named: Option<String>,
    /// Where it is named, or else the start of the atlas.
    pub span: Span,
    pub declared_size: Option<((u32, u32), Span)>,
    pub naming: Naming,
    pub color_key: Option<[u8; 3]>,
    pub is_premultiplied: bool,
    /// What is still to be done to its sprites.
    pub scaling: Scaling,
    pub image: PageImage,
    /// It is of a folder or a list of images, so an engine gets its sprites packed with the others.
    pub is_loose: bool,
}

/// What a format means by the path of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// It counts from the atlas's folder.
    Plain,
    /// As `Plain`, but the format's exporters are known to name the wrong image.
    Doubtful,
    /// As `Plain`, and no image with another name stands in for it, as in Tiled.
    Binding,
    /// It counts from an engine's asset root, which is the atlas's folder or one above it.
    Virtual,
}

#[derive(Clone, Debug)]
pub enum PageImage {
    /// Not found, or not looked for yet.
    None,
    File(Rc<Found>),
    /// Packed from a file that holds its own pixels.
    Made(Rc<Picture>),
    /// An SVG, whose text is the source of the page's span. It has no pixels until it is scaled.
    Drawing(Drawing),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawing {
    /// As its file gives it, which needn't be whole.
    pub exact_size: (f64, f64),
}

impl Drawing {
    pub fn size(self) -> (u32, u32) {
        let side = |exact: f64| (round(exact) as u32).max(1);
        (side(self.exact_size.0), side(self.exact_size.1))
    }
}

impl Page {
    /// A page whose image is still to be found.
    pub fn new(named: Option<String>, span: Span) -> Self {
        Self {
            named: named.filter(|name| !name.trim().is_empty()),
            span,
            declared_size: None,
            naming: Naming::Plain,
            color_key: None,
            is_premultiplied: false,
            scaling: Scaling::default(),
            image: PageImage::None,
            is_loose: false,
        }
    }

    pub fn found(&self) -> Option<&Found> {
        match &self.image {
            PageImage::File(found) => Some(found),
            PageImage::None | PageImage::Made(_) | PageImage::Drawing(_) => None,
        }
    }

    pub fn real_size(&self) -> Option<(u32, u32)> {
        match &self.image {
            PageImage::None => None,
            PageImage::File(found) => found.content.size(),
            PageImage::Made(picture) => Some(picture.size()),
            PageImage::Drawing(drawing) => Some(drawing.size()),
        }
    }

    /// The real size, or else the declared one.
    pub fn size(&self) -> Option<(u32, u32)> {
        self.real_size().or(self.declared_size.map(|(size, _)| size))
    }

    /// What a message calls it.
    pub fn title(&self) -> String {
        let name = self.found().map(|found| &found.name).or(self.named.as_ref());
        name.map_or("its page".into(), |name| crate::wording::shortened(name).into_owned())
    }
}
