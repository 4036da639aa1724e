//! The pages write `assets/...`, as a user would. Their copies point at the examples' assets.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../README.md");
    println!("cargo::rerun-if-changed=../../docs");
    // `cargo package` builds this away from the pages. Only the doc tests need them.
    let Ok(docs) = fs::read_dir("../../docs") else { return Ok(()) };
    let pages = docs.map(|entry| Ok(entry?.path())).chain([Ok("../../README.md".into())]);
    let mut code = String::new();
    for page in pages.collect::<io::Result<Vec<_>>>()?.iter().filter(|page| page.is_file()) {
        let text = fs::read_to_string(page)?.replace("\"assets/", "\"../../examples/assets/");
        // A page shows firmware as a library, but rustdoc builds each example as a program.
        let text = text.replace("#![no_std]", "#![no_std]\nextern crate std as _;\nfn main() {}");
        let module =
            page.file_stem().unwrap_or_default().to_string_lossy().to_lowercase().replace('-', "_");
        code += &format!("#[doc = {text:?}]\nmod r#{module} {{}}\n");
    }
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("pages.rs"), code)
}
