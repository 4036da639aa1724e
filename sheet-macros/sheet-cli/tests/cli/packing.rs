//! What `Packer` packs comes back, pixel for pixel.

mod folders;

use proptest::prelude::*;
use serde_json::{Value, json};
use sheet_build::Packer;

use crate::inspect::{Rgba, dump, sprite_pixels, sprites, visible};
use crate::{Folder, png, seeded};

#[derive(Clone, Debug)]
struct Image {
    width: u32,
    height: u32,
    pixels: Vec<Rgba>,
}

impl Image {
    fn to_png(&self) -> Vec<u8> {
        png((self.width, self.height), |x, y| self.pixels[(y * self.width + x) as usize])
    }
}

/// Its left and bottom edges may be transparent, so that there is something to trim.
fn image() -> impl Strategy<Value = Image> {
    let pixel = prop_oneof![Just([7, 7, 7, 0]), Just([1, 2, 3, 255]), any::<Rgba>()];
    (1..14u32, 1..14u32, 0..3u32).prop_flat_map(move |(width, height, border)| {
        let pixels = prop::collection::vec(pixel.clone(), (width * height) as usize);
        pixels.prop_map(move |mut pixels| {
            for (at, pixel) in (0..).zip(&mut pixels) {
                let (x, y) = (at % width, at / width);
                if x < border || y + border >= height {
                    pixel[3] = 0;
                }
            }
            Image { width, height, pixels }
        })
    })
}

/// It has characters that XML escapes, and a number that makes a clip of the images.
fn name(index: usize) -> String {
    format!("a & b/é_{index}")
}

fn numbers<const N: usize>(list: &Value) -> [u32; N] {
    serde_json::from_value::<Vec<u32>>(list.clone()).unwrap().try_into().unwrap()
}

/// Whether two sprites of a dump have `gap` pixels between them, unless they share their rect.
fn keep_their_distance(a: &Value, b: &Value, gap: u32) -> bool {
    let is_before = |first: &Value, second: &Value| {
        let [x, y, w, h] = numbers(&first["rect"]);
        let [next_x, next_y, _, _] = numbers(&second["rect"]);
        x + w + gap <= next_x || y + h + gap <= next_y
    };
    a["page"] != b["page"] || a["rect"] == b["rect"] || is_before(a, b) || is_before(b, a)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_pixel_comes_back(
        mut images in prop::collection::vec(image(), 1..14),
        padding in 0..4u32,
        extrude in 0..3u32,
        max_size in 32..70u32,
        rotate: bool,
        power_of_two: bool,
        atlas in prop_oneof![Just("out.json"), Just("out.xml")],
    ) {
        images.push(images[0].clone());
        let mut folder = Folder::new();
        for (index, image) in images.iter().enumerate() {
            folder = folder.file(&format!("in/{}.png", name(index)), image.to_png());
        }
        Packer::new(folder.path("in"))
            .padding(padding)
            .extrude(extrude)
            .rotate(rotate)
            .max_size(max_size)
            .power_of_two(power_of_two)
            .write(folder.path(atlas))
            .unwrap();

        let dump = dump(&folder, atlas);
        let sprites = sprites(&dump);
        let pixels = sprite_pixels(&folder, atlas);
        prop_assert_eq!(sprites.len(), images.len());

        let mut places = Vec::new();
        for (index, image) in images.iter().enumerate() {
            let place = sprites.iter().position(|sprite| sprite["name"] == name(index)).unwrap();
            prop_assert_eq!(&sprites[place]["size"], &json!([image.width, image.height]));
            prop_assert_eq!(&pixels[place], &visible(&image.pixels));
            places.push(place);
        }
        prop_assert_eq!(&dump["clips"][0]["frames"], &json!(places));

        let original = &sprites[places[0]];
        let copy = &sprites[places[images.len() - 1]];
        for key in ["page", "rect", "rotation", "offset", "size", "flip"] {
            prop_assert_eq!(&original[key], &copy[key]);
        }

        for page in dump["pages"].as_array().unwrap() {
            for side in numbers::<2>(&page["size"]) {
                prop_assert!(side <= max_size);
                prop_assert!(side.is_power_of_two() || !power_of_two);
            }
        }
        for a in sprites {
            for b in sprites {
                prop_assert!(keep_their_distance(a, b, padding + 2 * extrude), "{} {}", a, b);
            }
        }
    }
}

#[test]
fn the_bytes_depend_on_neither_the_order_of_creation_nor_an_earlier_run() {
    let pack = |shades: [u8; 4], runs: u32| {
        let mut folder = Folder::new();
        for shade in shades {
            folder = folder.image(&format!("{shade}.png"), (2, 2), |_, _| [shade; 4]);
        }
        for _ in 0..runs {
            Packer::new(folder.0.path()).write(folder.path("atlas.xml")).unwrap();
        }
        [folder.read("atlas.xml"), folder.read("atlas.png")]
    };
    assert_eq!(pack([1, 2, 3, 4], 1), pack([4, 2, 1, 3], 2));
}

#[test]
fn extrusion_repeats_the_edge() {
    let dot = [1, 2, 3, 255];
    let folder = Folder::new().image("in/dot.png", (1, 1), |_, _| dot).file("out.txt", "0,0,3,3");
    Packer::new(folder.path("in")).extrude(1).write(folder.path("out.xml")).unwrap();
    assert_eq!(sprite_pixels(&folder, "out.txt"), [[dot; 9]]);
}

#[test]
fn a_failure_changes_no_file() {
    let image = png((1, 1), |_, _| [9; 4]);
    let folder = Folder::new().file("hero.png", &image);
    let elsewhere = Folder::new().file("a.png", &image);
    let pack = |images: &Folder, atlas| Packer::new(images.0.path()).write(folder.path(atlas));

    let error = pack(&folder, "hero.xml").unwrap_err();
    assert!(error.to_string().contains("would overwrite one of the inputs"), "{error}");
    let error = pack(&elsewhere, "hero.xml").unwrap_err();
    assert!(error.to_string().contains("is no page of this atlas"), "{error}");
    assert_eq!(folder.read("hero.png"), image);

    std::fs::create_dir(folder.path("atlas.xml")).unwrap();
    assert!(pack(&folder, "atlas.xml").is_err());
    assert_eq!(folder.names(), ["atlas.xml", "hero.png"]);
}
