//! The handle, and what every kind of module has: saves and pages.

use core::fmt;
use core::marker::PhantomData;

use super::error::LiveError;
#[cfg(feature = "live")]
use super::following::{follower::Follower, version::Version};
use super::module::{Array, LivePage, LivePages, Module, PageBytes};
use crate::sheet::page::Page;

/// A module's art as its files now have it. Each module with the option `live` names its own as `Live`.
///
/// What it lends must be given back before the next [`poll`](Self::poll), which may free it.
pub struct Live<M: Module> {
    #[cfg(feature = "live")]
    follower: Follower<M>,
    module: PhantomData<fn() -> M>,
}

impl<M: Module> Live<M> {
    /// Starts with the constants.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            #[cfg(feature = "live")]
            follower: Follower::new(),
            module: PhantomData,
        }
    }

    /// Looks for a save, and returns `true` once new art is in. Call it in each frame.
    ///
    /// It doesn't wait: another thread reads the files, and a later call takes the result.
    ///
    /// # Errors
    ///
    /// Each is given once. A broken save leaves the last good art in place. If a save has new names,
    /// the error [needs a build](LiveError::needs_build), and the next call takes the rest of it.
    #[inline]
    pub fn poll(&mut self) -> Result<bool, LiveError> {
        #[cfg(feature = "live")]
        return self.follower.poll().map_err(|error| error.of(M::BUILT.source));
        #[cfg(not(feature = "live"))]
        Ok(false)
    }

    /// Returns the pages that its frames lie on. There are always as many as `PAGES` has.
    #[must_use]
    pub fn pages(&self) -> LivePages<'_, M> {
        M::PerPage::from_fn(|index| self.page(index))
    }

    fn page(&self, index: usize) -> LivePage<'_, M> {
        let built = M::PAGES.get(index);
        let page = Page {
            file: built.and_then(|page| page.file),
            size: built.and_then(|page| page.size),
            is_premultiplied: built.is_some_and(|page| page.is_premultiplied),
            color_key: built.and_then(|page| page.color_key),
            bytes: M::Bytes::lend(built.map_or(&[], |page| page.bytes.as_bytes())),
        };
        #[cfg(feature = "live")]
        if let Some(saved) = self.version().and_then(|version| version.pages.get(index)) {
            return Page {
                file: page.file.filter(|file| saved.name.as_deref() == Some(file)),
                size: saved.size,
                is_premultiplied: saved.is_premultiplied,
                color_key: saved.color_key,
                bytes: M::Bytes::lend(&saved.bytes),
            };
        }
        page
    }

    /// It is `None` until a file has changed.
    #[cfg(feature = "live")]
    pub(crate) fn version(&self) -> Option<&Version<M::Index>> {
        self.follower.shown.as_deref()
    }
}

impl<M: Module> Default for Live<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Module> fmt::Debug for Live<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Live").finish_non_exhaustive()
    }
}
