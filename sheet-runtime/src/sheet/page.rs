//! The images that a sheet's sprites lie on.

/// One image of a sheet, as listed in a module's `PAGES`.
///
/// With the `embed` option its type is `Page<&'static [u8]>`, which has [`bytes`](Self::bytes).
///
/// ```
/// sheet_runtime::include_sheet!("assets/atlas.xml", embed);
///
/// let page = atlas::PAGES[atlas::Sprite::Ship.frame().page()];
/// assert_eq!((page.file(), page.size()), (Some("atlas.png"), Some((32, 16))));
/// assert!(page.bytes().starts_with(b"\x89PNG"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page<Bytes = ()> {
    pub(crate) file: Option<&'static str>,
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) is_premultiplied: bool,
    pub(crate) color_key: Option<[u8; 3]>,
    pub(crate) bytes: Bytes,
}

impl<Bytes> Page<Bytes> {
    /// Returns the image that was found while compiling, relative to the atlas and with `/`
    /// between its parts. It is `None` where there was none, and for a page that was packed while
    /// compiling, as a map's are with `embed`.
    #[must_use]
    pub const fn file(&self) -> Option<&'static str> {
        self.file
    }

    /// Returns the image's real size, or else the size that the atlas declares.
    #[must_use]
    pub const fn size(&self) -> Option<(u32, u32)> {
        self.size
    }

    /// Tells whether the atlas says that the image's colours are already multiplied by their alpha.
    ///
    /// Draw such a texture with premultiplied blending, or its soft edges come out dark. This is
    /// about the image's file: the `pixels` option has already undone it.
    #[must_use]
    pub const fn is_premultiplied(&self) -> bool {
        self.is_premultiplied
    }

    /// Returns the red, green and blue of the colour that the atlas says is transparent.
    ///
    /// The image's file still has that colour, so clear its opaque pixels when you make a texture.
    /// The `pixels` option has already done so.
    #[must_use]
    pub const fn color_key(&self) -> Option<[u8; 3]> {
        self.color_key
    }
}

impl<'a> Page<&'a [u8]> {
    /// Returns the image's file, byte for byte. To draw it right, see also
    /// [`is_premultiplied`](Self::is_premultiplied) and [`color_key`](Self::color_key).
    #[must_use]
    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }
}
