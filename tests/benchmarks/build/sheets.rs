//! Whole sheets: the examples' pixel art, or the atlas that `BENCHMARK_ATLAS` names.

use sheet_build::__private::{Product, run};
use sheet_build::{Alpha, Builder, Encoding, Lint, PixelFormat};
use sheet_model::options::{Input, Options};

use crate::write;

const PIXEL_ART: [&str; 5] =
    ["atlas.xml", "hero.json", "meadow.txt", "fruit_names.txt", "junk_names.txt"];

pub fn generate() {
    println!("cargo::rerun-if-env-changed=BENCHMARK_ATLAS");
    let (paths, cell) = match std::env::var("BENCHMARK_ATLAS") {
        Ok(path) => (vec![path], None),
        Err(_) => {
            (PIXEL_ART.map(|name| format!("../../examples/assets/{name}")).to_vec(), Some((16, 16)))
        }
    };
    let groups = || paths.iter().enumerate().map(|(index, path)| (format!("g{index}"), path));
    for (module, format, encoding, alpha) in [
        ("fastest", PixelFormat::Rgb565, Encoding::Fastest, Alpha::Mask),
        ("smallest", PixelFormat::Rgb565, Encoding::Smallest, Alpha::Mask),
        ("blended", PixelFormat::Xrgb8888, Encoding::Fastest, Alpha::Blend),
    ] {
        let builder = Builder::with_groups(module, groups())
            .pixels(format)
            .encoding(encoding)
            .alpha(alpha)
            .allow(Lint::LostSprite);
        cell.into_iter().fold(builder, |builder, (w, h)| builder.cell(w, h)).generate().unwrap();
    }

    let inputs: Vec<_> =
        groups().map(|(group, path)| Input { group: Some(group), path: path.into() }).collect();
    let smallest = |format, alpha| {
        let mut options = Options::of(inputs.clone());
        options.read.cell = cell;
        options.store.pixels = Some(format);
        options.store.encoding = Some(Encoding::Smallest);
        options.store.alpha = Some(alpha);
        let outcome = run(&options);
        let Product::Whole { module, pages: Some(pages) } = outcome.product else {
            panic!("unreadable")
        };
        (module, pages)
    };
    let (module, pages) = smallest(PixelFormat::Rgb565, Alpha::Mask);
    let (lossless, _) = smallest(PixelFormat::Rgba8888, Alpha::Blend);
    let ours = module.pixels.as_ref().unwrap();
    let (mut entries, mut bytes) = (String::new(), [0; 2]);
    for (index, sprite) in module.sheet.atlas.sprites.iter().enumerate() {
        // QOI is given only what an RGB565 screen shows, as we are.
        let picture = pages.cut_out(&sprite.cut);
        let mut shown = picture.clone();
        shown.recolor(|pixel| if pixel[3] < 128 { [0; 4] } else { ours.plan.shown_color(pixel) });
        let [qoi, whole] = [&shown, &picture].map(|picture| {
            qoi::encode_to_vec(&picture.rgba, picture.width, picture.height).unwrap()
        });
        bytes = [bytes[0] + qoi.len(), bytes[1] + whole.len()];
        write(&format!("{index}.qoi"), qoi);
        write(&format!("{index}.rgba"), picture.rgba);
        entries += &format!(
            "Loose {{ width: {}, rgba: include_bytes!(\"{index}.rgba\"), qoi: include_bytes!(\"{index}.qoi\") }},",
            picture.width
        );
    }
    let sizes = [
        ("rgb565", ours.size().total(), bytes[0]),
        ("rgba8888", lossless.pixels.as_ref().unwrap().size().total(), bytes[1]),
    ];
    write(
        "sheets.rs",
        format!(
            "pub static LOOSE: &[Loose] = &[{entries}]; pub const BYTES: [(&str, u64, u64); 2] = {sizes:?};"
        ),
    );
}
