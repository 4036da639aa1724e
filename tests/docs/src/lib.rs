//! Each page that has Rust in it, as doc tests.

macro_rules! pages {
    ($($module:ident $path:literal)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $path))]
        mod $module {}
    )*};
}

pages! {
    readme "README.md"
    animation "docs/animation.md"
    build_script "docs/build-script.md"
    engines "docs/engines.md"
    formats "docs/formats.md"
    lints "docs/lints.md"
    the_macro "docs/macro.md"
    pixels "docs/pixels.md"
}
