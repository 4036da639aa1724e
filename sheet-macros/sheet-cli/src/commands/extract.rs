//! `sheet extract`.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use sheet_build::__private as pipeline;
use sheet_codegen::pixels::as_shown;
use sheet_formats::output::{Batch, Replace, Writer};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::names::composed;
use sheet_model::sheet::Sheet;
use sheet_model::wording::{count, is_unprintable, printable};

use crate::flags::Module;
use crate::output::{self, Failure, Result};
use crate::writing::Force;

/// File systems allow 255 bytes, of which `.png` takes four.
const LONGEST_PART: usize = 240;

#[derive(Args)]
pub struct Arguments {
    /// The folder to write to. A sprite goes under its name, or its variant if that is no safe path
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// Name every file after its variant
    #[arg(long)]
    by_ident: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    module: Module,
}

pub fn run(Arguments { out, by_ident, force, module }: Arguments) -> Result {
    let mut outcome = pipeline::run(&module.options()?);
    let decoded = outcome.take_with_pages();
    output::conclude(&outcome.report)?;
    let (module, pages) = decoded.ok_or(Failure::BadInput)?;
    let sheet = module.sheet;

    let names = if by_ident {
        sheet.variants.sprites.iter().map(|variant| format!("{variant}.png")).collect()
    } else {
        file_names(&sheet)
    };
    let plan = pipeline::plan(&outcome.options);
    let mut batch = Batch::new(outcome.files.opened()).making_folders();
    let replace = force.or(Replace::Own(Writer::Extract));
    for (sprite, name) in sheet.atlas.sprites.iter().zip(&names) {
        let mut picture = pages.cut_out(&sprite.cut);
        if let Some(plan) = &plan {
            picture = as_shown(picture, plan);
        }
        let path = out.join(name);
        check_for_links(&out, name)
            .map_err(|error| output::fail(Diagnostic::cannot_write(&path, &error)))?;
        batch
            .add(&path, &Writer::Extract.sealed_png(&picture), replace)
            .map_err(|refusal| output::fail(*refusal))?;
    }
    batch.finish().map_err(|refusal| output::fail(*refusal))?;
    output::tell(&format!(
        "wrote {} to {}\n",
        count(names.len(), "sprite"),
        printable(&out.display().to_string())
    ));
    Ok(())
}

/// A file for each sprite, such that no two clash even where letter case is ignored.
fn file_names(sheet: &Sheet) -> Vec<String> {
    let mut taken = HashSet::new();
    let mut claim =
        |stem: &str| taken.insert(composed(stem).to_lowercase()).then(|| format!("{stem}.png"));
    let own = sheet
        .atlas
        .sprites
        .iter()
        .map(|sprite| is_safe(&sprite.name).then(|| claim(&sprite.name)).flatten());
    let own: Vec<_> = own.collect();
    // For each stem, the last number that was tried after it.
    let mut numbers: HashMap<String, usize> = HashMap::new();
    let mut names = Vec::new();
    for (mut name, variant) in own.into_iter().zip(&sheet.variants.sprites) {
        let stem = shortened(variant);
        let number = numbers.entry(stem.to_lowercase()).or_default();
        while name.is_none() {
            *number += 1;
            let stem = if *number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            name = is_safe(&stem).then(|| claim(&stem)).flatten();
        }
        names.extend(name);
    }
    names
}

/// Leaves room for a number. The start goes, since long names are paths that differ at their ends.
fn shortened(variant: &str) -> String {
    const ROOM: usize = LONGEST_PART - "-65535".len() - 1;
    let mut ends = variant.char_indices().map(|(start, _)| &variant[start..]);
    ends.find(|end| end.len() <= ROOM).unwrap_or(variant).to_owned()
}

/// Whether a name stays inside the folder, and means the same on every system.
fn is_safe(name: &str) -> bool {
    let is_safe_part = |part: &str| {
        let stem = part.split('.').next().unwrap_or(part).to_ascii_lowercase();
        let is_device = matches!(
            stem.as_bytes(),
            b"con"
                | b"prn"
                | b"aux"
                | b"nul"
                | [b'c', b'o', b'm', b'0'..=b'9']
                | [b'l', b'p', b't', b'0'..=b'9']
        );
        let has_forbidden = part
            .contains(|character| is_unprintable(character) || "\\:*?\"<>|".contains(character));
        !(stem.is_empty()
            || is_device
            || has_forbidden
            || part.ends_with(['.', ' '])
            || part.len() > LONGEST_PART)
    };
    // A folder `a.png` would clash with the file of a sprite `a`.
    name.split('/').all(is_safe_part)
        && !name.to_ascii_lowercase().contains(".png/")
        && name.len() < 4 * LONGEST_PART
}

/// No link below `folder` is followed, since one could lead out of it.
fn check_for_links(folder: &Path, name: &str) -> io::Result<()> {
    let mut path = folder.to_owned();
    for part in name.split('/') {
        path.push(part);
        if path.is_symlink() {
            return Err(io::Error::other(format!(
                "`{part}` is a link, which could lead out of the folder"
            )));
        }
    }
    Ok(())
}
