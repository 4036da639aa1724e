//! The blend modes of layers.

/// How a layer's colours are combined with those under it, as in SVG compositing.
///
/// A canvas and the adapters draw every layer as `Normal`, so a map that has another mode needs
/// `allow(blend_mode)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlendMode {
    /// It covers them.
    Normal,
    /// The sum, up to white. SVG calls it `plus`.
    Add,
    /// The product.
    Multiply,
    /// The inverse of the product of their inverses.
    Screen,
    /// `Multiply` over dark colours, and `Screen` over light ones.
    Overlay,
    /// The lower level of each channel.
    Darken,
    /// The higher level of each channel.
    Lighten,
    /// It brightens them.
    ColorDodge,
    /// It darkens them.
    ColorBurn,
    /// `Multiply` where it is dark, and `Screen` where it is light.
    HardLight,
    /// A gentler `HardLight`.
    SoftLight,
    /// The lower level taken from the higher.
    Difference,
    /// `Difference` with less contrast.
    Exclusion,
}
