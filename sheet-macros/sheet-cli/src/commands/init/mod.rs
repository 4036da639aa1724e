//! `sheet init`.

mod values;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use sheet_build::__private::{self as pipeline, Outcome};
use sheet_formats::output::Replace;
use sheet_formats::recipe::may_be_recipe;
use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::format::Format;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Opt, Options};
use sheet_model::paths::namesake;
use sheet_model::wording::{printable, string_literal};

use crate::flags::{self, Flags};
use crate::kinds::Choice;
use crate::output::{self, Failure, Result};
use crate::writing::{self, Force};

#[derive(Args)]
pub struct Arguments {
    /// The art: an image, a folder, an atlas, an Aseprite file, a map, a world or a font
    file: PathBuf,
    /// The recipe to write [default: STEM.sheet.toml, beside FILE]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(Arguments { file, out, force, choice, flags }: Arguments) -> Result {
    let typed = flags.typed.clone();
    let options = flags.options(vec![Input { group: None, path: file.clone() }], None, choice);
    let kind = options.read.kind.word();
    let out = out.unwrap_or_else(|| namesake(&file).with_extension(format!("{kind}.toml")));
    if pipeline::is_recipe(0, &options.read) || !may_be_recipe(&out) {
        let diagnostic = Diagnostic::new("`sheet init` reads art, and writes a `.toml` file");
        output::fail(diagnostic.help("write `sheet init hero.png --out hero.sheet.toml`"));
        return Err(Failure::WrongCall);
    }
    let mut outcome = pipeline::run(&flags::checked(options)?);
    let body = body(&mut outcome);
    output::conclude(&outcome.report)?;

    let mut text = head(&outcome.options, &file, &typed, &out);
    text += &body.ok_or(Failure::BadInput)?;
    // A recipe is there to be edited, so even our own is not ours to replace.
    let help = "edit it, choose another file with `--out`, or replace it with `--force`";
    let replace = force.or(Replace::Nothing { reason: "would be lost", help });
    writing::write(&out, text.as_bytes(), outcome.files.opened(), replace)?;
    let name = out.display().to_string().replace('\\', "/");
    let call = format!("include_{kind}!({name:?});");
    output::tell(&format!("wrote {}; read it with `{}`\n", printable(&name), printable(&call)));
    Ok(())
}

/// The first table, with the flags that were given, and the usual options that were not.
fn head(options: &Options, file: &Path, typed: &[(Opt, Vec<String>)], out: &Path) -> String {
    let mut text = format!(
        "# Paths count from this file's folder. Any option of the macro can go in this table.\n\
         [{}]\nsource = {}\n",
        options.read.kind.word(),
        values::path(file, out)
    );
    for (option, typed) in typed {
        _ = writeln!(text, "{} = {}", option.row().name, values::of_flag(*option, typed, out));
    }
    let pixels = if options.read.kind == Kind::Font { "\"alpha4\"" } else { "\"rgb565\"" };
    let usual = [
        (Opt::Pixels, pixels, "to draw on a `Canvas`"),
        (Opt::Embed, "true", "to give an engine its textures"),
        (Opt::Fps, "10", "for frames with no duration of their own"),
        (Opt::Chars, "\"0123456789\"", "keeps only these"),
    ];
    for (option, value, reason) in usual {
        if option.suits(options.read.kind) && !options.is_set(option) {
            _ = writeln!(text, "# {} = {value} # {reason}", option.row().name);
        }
    }
    text
}

/// The rest of a sheet's first table, its clips and its sprites.
fn body(outcome: &mut Outcome) -> Option<String> {
    let sheet = &outcome.accepted()?.sheet;
    if outcome.options.read.kind != Kind::Sheet {
        return Some(String::new());
    }
    let first_name = string_literal(&sheet.atlas.sprites.first()?.name);
    let is_image = sheet.formats == [Format::Grid] && !sheet.atlas.pages[0].is_loose;
    let has_own_clips = sheet.atlas.clips.iter().any(|clip| clip.is_declared);
    let has_rows = sheet.atlas.sprites.iter().any(|sprite| sprite.row.is_some());

    let mut text = String::new();
    if has_rows && !has_own_clips && sheet.formats != [Format::NamesList] {
        if outcome.options.read.infer_clips.is_none() {
            text += "infer_clips = false # or all the cells would be one more clip\n";
        }
        text +=
            "\n# Name each after what it shows. A row ends at its last cell that is not blank.\n";
        text += "[clips]\n";
        for row in filled_rows(outcome)? {
            _ = writeln!(text, "row_{row} = {{ row = {row} }}");
        }
    } else {
        if is_image && !has_rows {
            text += "# cell = [32, 48] # cuts the image into frames of this width and height\n";
            output::tell("note: with `--cell`, the recipe would have a clip for each row\n");
        }
        text += &clips_so_far(&sheet.atlas);
    }
    _ = write!(
        text,
        "# run = {{ row = 1, fps = 12 }}\n\
         # hit = {{ first = 0, count = 3, ms = [50, 50, 200], repeat = 1 }}\n\
         # flap = {{ frames = [{first_name}], direction = \"pingpong\" }}\n\
         \n\
         # [sprites.\"*\"] # a name, or a pattern\n\
         # pivot = \"bottom_center\" # or [8, 15]\n\
         # nine_slice = [4, 4, 4, 4] # left, top, right, bottom\n"
    );
    Some(text)
}

fn clips_so_far(atlas: &Atlas) -> String {
    const SHOWN: usize = 20;
    let mut text = String::from("\n[clips]\n");
    for clip in atlas.clips.iter().take(SHOWN) {
        _ = writeln!(text, "# {} = {{ fps = 12 }} # changes this clip", string_literal(&clip.name));
    }
    text
}

fn filled_rows(outcome: &mut Outcome) -> Option<BTreeSet<u32>> {
    let (module, pages) = outcome.take_with_pages()?;
    let mut rows = BTreeSet::new();
    for sprite in &module.sheet.atlas.sprites {
        if let Some(row) = sprite.row
            && pages.get(sprite.cut.page).cut_out(&sprite.cut).visible_bounds(1).is_some()
        {
            rows.insert(row);
        }
    }
    Some(rows)
}
