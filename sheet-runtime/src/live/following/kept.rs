//! Memory for tables whose types were made for constants, and so hold `&'static`.
#![expect(unsafe_code, reason = "the tables of a save point into memory that is freed at the next")]

use alloc::boxed::Box;
use alloc::vec::Vec;

/// Owns slices, and lends them as if for ever. Put it in a struct beside the tables that point into it.
pub(crate) struct Kept(Vec<Box<dyn Send + Sync>>);

impl Kept {
    /// # Safety
    ///
    /// Nothing that it lends may be used once it is dropped. So what is handed to a user must have a
    /// lifetime that borrows its owner, and give out no `'static` reference to those slices.
    pub(crate) const unsafe fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn slice<T: Send + Sync + 'static>(&mut self, items: Vec<T>) -> &'static [T] {
        let (start, len) = (items.as_ptr(), items.len());
        self.0.push(Box::new(items));
        // SAFETY: moving a `Vec` leaves its items where they are, and this one is never changed. It is
        // freed with `self`, and whoever called `new` has promised to be done by then.
        unsafe { core::slice::from_raw_parts(start, len) }
    }

    #[cfg(feature = "maps")]
    pub(crate) fn one<T: Send + Sync + 'static>(&mut self, item: T) -> &'static T {
        #[expect(clippy::indexing_slicing, reason = "it has one item")]
        &self.slice(alloc::vec![item])[0]
    }
}
