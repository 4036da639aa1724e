//! A band as a source for the route. It is read only if a target asks for its pieces.

use core::cell::Cell;

use super::error::Error;
use super::grid::Part;
use super::handle::External;
use super::picture::{Module, Outline, Picture};
use super::reading::Reader;
use super::shelf::Kept;
use super::storage::Storage;
use crate::format::Format;
use crate::image::layout::Layout;
use crate::image::piece::{Piece, Source, Target};
use crate::image::shape::Shape;
use crate::image::value::Image;
use crate::image::window::Window;

impl<M: Module, S: Storage> External<'_, M, S> {
    /// Draws a picture in the way that `stroke` draws an image.
    ///
    /// A first stroke draws nothing, and finds which of the picture the target shows. Then there is one
    /// for each band of that.
    #[inline]
    pub(crate) fn stroke<F: Format>(
        &mut self,
        picture: Picture<M, F>,
        mut stroke: impl FnMut(&Unread<'_, M, F>),
    ) -> Result<(), Error<S::Error>> {
        let mut window = None;
        if picture.grid().is_one_band() {
            window = Window::over(picture.outline.shape.area());
        } else {
            stroke(&Unread {
                outline: picture.outline,
                errand: Cell::new(Some(Errand::Look(&mut window))),
            });
        }
        window.map_or(Ok(()), |window| self.each_band(picture, &window, |band, _| stroke(band)))
    }

    /// Visits the bands that have some of a window, until a read fails.
    #[inline]
    pub(crate) fn each_band<F: Format>(
        &mut self,
        picture: Picture<M, F>,
        window: &Window,
        mut visit: impl FnMut(&Unread<'_, M, F>, Part),
    ) -> Result<(), Error<S::Error>> {
        let mut fetcher =
            Fetcher { reader: &mut self.reader, storage: &mut self.storage, error: None };
        for part in picture.grid().parts_in(window) {
            let Picture { outline, first_band } = picture.part(part);
            visit(
                &Unread {
                    outline,
                    errand: Cell::new(Some(Errand::Draw(&mut fetcher, first_band))),
                },
                part,
            );
            if let Some(error) = fetcher.error.take() {
                return Err(error);
            }
        }
        Ok(())
    }
}

/// It is a `dyn`, so that the route is compiled once for every kind of storage.
trait Fetch {
    fn fetch(&mut self, band: u32) -> Option<Kept<'_>>;
}

struct Fetcher<'r, 'a, S: Storage> {
    reader: &'r mut Reader<'a>,
    storage: &'r mut S,
    error: Option<Error<S::Error>>,
}

impl<S: Storage> Fetch for Fetcher<'_, '_, S> {
    fn fetch(&mut self, band: u32) -> Option<Kept<'_>> {
        let label = self.reader.fetch(self.storage, band).map_err(|error| self.error = Some(error));
        Some(self.reader.shelf.get(label.ok()?))
    }
}

pub(crate) struct Unread<'a, M: Module, F: Format> {
    pub(crate) outline: Outline<M, F>,
    errand: Cell<Option<Errand<'a>>>,
}

enum Errand<'a> {
    Look(&'a mut Option<Window>),
    Draw(&'a mut dyn Fetch, u32),
}

impl<M: Module, F: Format> Source for Unread<'_, M, F> {
    type Format = F;

    #[inline(always)]
    fn shape(&self) -> &Shape {
        &self.outline.shape
    }

    #[inline(always)]
    fn put_on(&self, target: impl Target<F>) {
        match self.errand.take() {
            Some(Errand::Look(window)) => *window = Some(target.window().clone()),
            Some(Errand::Draw(fetcher, band)) => {
                let Some(Kept { bytes: data @ [_, ..], layout, key }) = fetcher.fetch(band) else {
                    return;
                };
                // A format of alphas has no key, and keeps its ink there.
                let key =
                    if F::ALPHA_ONLY { self.outline.key } else { u32::from_ne_bytes([key; 4]) };
                let image = Image { data, layout: Layout::from_code(layout), key, ..self.outline };
                image.put_on(Distrusting { target, width: self.outline.shape.width.into() });
            }
            None => {}
        }
    }
}

/// A target relies on a layout's runs to lie inside the image. Damaged bytes may have any.
struct Distrusting<T> {
    target: T,
    width: usize,
}

impl<F: Format, T: Target<F>> Target<F> for Distrusting<T> {
    #[inline(always)]
    fn window(&self) -> &Window {
        self.target.window()
    }

    #[inline(always)]
    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone) {
        if const { !P::IS_RUN } {
            return self.target.put(pieces);
        }
        let (top, width) = (self.target.window().rows.start, self.width);
        self.target.put(pieces.filter(move |run| {
            let area = run.area();
            area.y >= top && area.width.wrapping_sub(1) < width.saturating_sub(area.x)
        }));
    }
}
