//! What a generated module tells its `Live` of itself.

#[cfg(feature = "live")]
use super::error::LiveError;
#[cfg(feature = "live")]
use super::following::{built::Built, update::Update};
use crate::animation::clip::ClipId;
use crate::sheet::page::Page;
use crate::sheet::slice::SliceKey;
use crate::sheet::sprite::SpriteId;

/// Implemented by the `LiveArt` of every module that has the option `live`, and by nothing else.
pub trait Module: 'static {
    /// What its pages hold: `&'static [u8]` with `embed`, and else `()`.
    type Bytes: PageBytes;
    #[doc(hidden)]
    type PerPage: Array;
    #[doc(hidden)]
    type Index: Index;

    /// The pages that were built. Live art has as many.
    const PAGES: &'static [Page<Self::Bytes>];
    #[cfg(feature = "live")]
    #[doc(hidden)]
    const BUILT: Built;
}

/// A [`Module`] that is a sheet, a map or a world.
pub trait HasSprites: Module {
    /// Its `Sprite`.
    type Sprite: SpriteId;
    /// Its `Clip`.
    type Clip: ClipId<Sprite = Self::Sprite>;

    #[doc(hidden)]
    fn clip_index(clip: Self::Clip) -> usize;
}

/// A [`Module`] that has slices.
pub trait HasSlices: HasSprites {
    /// Its `Slice`.
    type Slice: Copy;

    #[doc(hidden)]
    fn slice_index(slice: Self::Slice) -> usize;
    #[doc(hidden)]
    fn built_slice(sprite: Self::Sprite, slice: Self::Slice) -> Option<SliceKey>;
}

/// A page of live art: a `Page<&'a [u8]>` with `embed`, and else a `Page`.
pub type LivePage<'a, M> = Page<<<M as Module>::Bytes as PageBytes>::Lent<'a>>;

/// An array of [`LivePage`], as long as the module's `PAGES`.
pub type LivePages<'a, M> = <<M as Module>::PerPage as Array>::Of<LivePage<'a, M>>;

/// What a page may hold.
pub trait PageBytes: Copy + 'static {
    /// The same, for as long as a handle lends it.
    type Lent<'a>: Copy;

    fn lend(bytes: &[u8]) -> Self::Lent<'_>;
    fn as_bytes(self) -> &'static [u8];
}

impl PageBytes for () {
    type Lent<'a> = ();

    fn lend(_: &[u8]) {}

    fn as_bytes(self) -> &'static [u8] {
        &[]
    }
}

impl PageBytes for &'static [u8] {
    type Lent<'a> = &'a [u8];

    fn lend(bytes: &[u8]) -> &[u8] {
        bytes
    }

    fn as_bytes(self) -> &'static [u8] {
        self
    }
}

/// A length, as a type. A trait's constant can't give an array its length.
pub trait Array {
    type Of<T>: IntoIterator<Item = T> + AsRef<[T]>;

    fn from_fn<T>(item: impl FnMut(usize) -> T) -> Self::Of<T>;
}

impl<const N: usize> Array for [(); N] {
    type Of<T> = [T; N];

    fn from_fn<T>(item: impl FnMut(usize) -> T) -> [T; N] {
        core::array::from_fn(item)
    }
}

/// The tables that lead to a module's sprites, as one save has them: a map's cells, or a font's
/// characters. A sheet has none, and so has `()`.
pub trait Index: Sized + Send + Sync + 'static {
    /// `previous` is `None` while the constants show. An error leaves the last art in place.
    #[cfg(feature = "live")]
    fn of(update: &mut Update<'_>, previous: Option<&Self>) -> Result<Self, LiveError>;
}

impl Index for () {
    #[cfg(feature = "live")]
    fn of(_: &mut Update<'_>, _: Option<&Self>) -> Result<Self, LiveError> {
        Ok(())
    }
}
