//! The impls of embedded-graphics' traits.

use core::convert::Infallible;

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::{Dimensions, OriginDimensions, Point};
use embedded_graphics::image::ImageDrawable;
use embedded_graphics::pixelcolor::PixelColor;
use embedded_graphics::{pixelcolor, Drawable};
use sheet_runtime::encoding::{Blended, Masked, Raw, Smallest};
use sheet_runtime::engines::embedded_graphics_0_8::GraphicsColor;
use sheet_runtime::format::{Indexed1, Indexed2, Indexed4, Indexed8};
use sheet_runtime::{format, Canvas, Image};

use crate::hero;

const fn is_image<I: ImageDrawable<Color = G> + OriginDimensions, G>() {}
const fn is_target<T: DrawTarget<Color = G, Error = Infallible> + Dimensions, G>() {}

/// Compiles only if the images and the canvas of our colour `C` have their colour `G`.
const fn has_the_impls<C: GraphicsColor<Graphics = G>, G: PixelColor>() {
    is_target::<Canvas<'_, C>, G>();
    is_image::<Image<'_, C>, G>();
    is_image::<Image<'_, C, Raw, Masked>, G>();
    is_image::<Image<'_, C, Smallest, Blended>, G>();
    is_image::<Image<'_, Indexed1<C>>, G>();
    is_image::<Image<'_, Indexed2<C>>, G>();
    is_image::<Image<'_, Indexed4<C>>, G>();
    is_image::<Image<'_, Indexed8<C>>, G>();
}

const _: () = {
    has_the_impls::<format::Rgba8888, pixelcolor::Rgb888>();
    has_the_impls::<format::Xrgb8888, pixelcolor::Rgb888>();
    has_the_impls::<format::Rgb565, pixelcolor::Rgb565>();
    has_the_impls::<format::Rgb565Be, pixelcolor::Rgb565>();
    has_the_impls::<format::Bgr565, pixelcolor::Bgr565>();
    has_the_impls::<format::Bgr555, pixelcolor::Bgr555>();
    has_the_impls::<format::Gray8, pixelcolor::Gray8>();
    has_the_impls::<format::Gray4, pixelcolor::Gray4>();
    has_the_impls::<format::Mono, pixelcolor::BinaryColor>();
};

#[test]
fn a_sprite_draws_the_same_through_embedded_graphics() {
    let image = hero::Sprite::Run0.image();
    let mut ours = [0u16; 24 * 24];
    Canvas::new(&mut ours, 24).draw(image, 2, 1);

    let mut theirs = [0u16; 24 * 24];
    let mut target = Canvas::<hero::Color>::new(&mut theirs, 24);
    let Ok(()) = embedded_graphics::image::Image::new(&image, Point::new(2, 1)).draw(&mut target);
    assert_eq!(theirs, ours);
    assert_ne!(ours, [0; 24 * 24]);
}
