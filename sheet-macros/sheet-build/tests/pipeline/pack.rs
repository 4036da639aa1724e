//! What is packed comes back, pixel for pixel.

use proptest::prelude::*;
use sheet_build::Packer;

use crate::{options, png, read, seeded, sprite_pixels, visible, write};

/// A width, and pixels with a transparent border.
fn image() -> impl Strategy<Value = (u32, Vec<[u8; 4]>)> {
    let pixel = prop_oneof![Just([7, 7, 7, 0]), Just([1, 2, 3, 255]), any::<[u8; 4]>()];
    (1..14u32, 1..14u32, 0..3u32).prop_flat_map(move |(w, h, border)| {
        prop::collection::vec(pixel.clone(), (w * h) as usize).prop_map(move |mut pixels| {
            (0..w * h)
                .filter(|at| at % w < border || at / w + border >= h)
                .for_each(|at| pixels[at as usize][3] = 0);
            (w, pixels)
        })
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_pixel_comes_back(
        mut images in prop::collection::vec(image(), 1..14),
        (padding, extrude, max_size) in (0..4u32, 0..3u32, 32..70u32),
        (rotate, power_of_two, as_json) in any::<(bool, bool, bool)>(),
    ) {
        images.push(images[0].clone());
        let (folder, name) = (tempfile::tempdir().unwrap(), |index| format!("a & b/é_{index}"));
        for (index, (w, pixels)) in images.iter().enumerate() {
            write(&folder, &format!("in/{}.png", name(index)), png(*w, pixels.len() as u32 / w, pixels.as_flattened(), |_| {}));
        }
        let packer = Packer::new(folder.path().join("in")).padding(padding).extrude(extrude).rotate(rotate).max_size(max_size);
        let atlas = packer.power_of_two(power_of_two).write(folder.path().join(if as_json { "out.json" } else { "out.xml" })).unwrap();

        let (sheet, pixels) = (read(&atlas).atlas, sprite_pixels(&options(&atlas)));
        let place = |index| sheet.sprites.iter().position(|sprite| sprite.name == name(index)).unwrap();
        prop_assert_eq!(pixels.len(), images.len());
        for (index, (w, image)) in images.iter().enumerate() {
            prop_assert_eq!((sheet.sprites[place(index)].cut.size.0, &pixels[place(index)]), (*w, &visible(image)));
        }
        prop_assert_eq!(sheet.sprites[place(0)].cut, sheet.sprites[place(images.len() - 1)].cut);
        prop_assert!(sheet.clips[0].steps.iter().map(|step| step.sprite).eq((0..images.len()).map(place)));
        for side in sheet.pages.iter().flat_map(|page| <[u32; 2]>::from(page.size().unwrap())) {
            prop_assert!(side <= max_size && (side.is_power_of_two() || !power_of_two));
        }
        let gap = padding + 2 * extrude;
        for (a, b) in sheet.sprites.iter().flat_map(|a| sheet.sprites.iter().map(move |b| (a.cut, b.cut))) {
            let is_before = a.rect.right() + gap <= b.rect.x || a.rect.bottom() + gap <= b.rect.y;
            let is_after = b.rect.right() + gap <= a.rect.x || b.rect.bottom() + gap <= a.rect.y;
            prop_assert!(a.page != b.page || a.rect == b.rect || is_before || is_after);
        }
    }
}

#[test]
fn the_bytes_depend_on_neither_the_order_of_creation_nor_an_earlier_run() {
    let pack = |order: [u8; 4], runs| {
        let folder = tempfile::tempdir().unwrap();
        for shade in order {
            write(&folder, &format!("{shade}.png"), png(2, 2, &[shade; 16], |_| {}));
        }
        (0..runs).for_each(|_| {
            _ = Packer::new(folder.path()).write(folder.path().join("atlas.xml")).unwrap()
        });
        ["atlas.xml", "atlas.png"].map(|name| std::fs::read(folder.path().join(name)).unwrap())
    };
    assert_eq!(pack([1, 2, 3, 4], 1), pack([4, 2, 1, 3], 2));
}

#[test]
fn extrusion_repeats_the_edge() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder, "in/dot.png", png(1, 1, &[1, 2, 3, 255], |_| {}));
    Packer::new(folder.path().join("in")).extrude(1).write(folder.path().join("out.xml")).unwrap();
    assert_eq!(
        sprite_pixels(&options(&write(&folder, "out.txt", "0,0,3,3"))),
        [[[1, 2, 3, 255]; 9]]
    );
}

#[test]
fn a_failure_changes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let image = png(1, 1, &[9; 4], |_| {});
    let input = write(&folder, "hero.png", &image);
    let error = Packer::new(folder.path()).write(folder.path().join("hero.xml")).unwrap_err();
    assert!(error.to_string().contains("would overwrite one of the inputs"), "{error}");
    let elsewhere = tempfile::tempdir().unwrap();
    write(&elsewhere, "a.png", &image);
    let error = Packer::new(elsewhere.path()).write(folder.path().join("hero.xml")).unwrap_err();
    assert!(error.to_string().contains("is no page of this atlas"), "{error}");
    assert_eq!(std::fs::read(input).unwrap(), image);

    std::fs::create_dir(folder.path().join("atlas.xml")).unwrap();
    assert!(Packer::new(folder.path()).write(folder.path().join("atlas.xml")).is_err());
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
