//! `sheet pack`.

use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use sheet_build::__private as pipeline;
use sheet_formats::files::Files;
use sheet_model::arrange::{LONGEST_SIDE, Settings};
use sheet_model::diagnostic::{Caller, Report};
use sheet_model::options::Input;
use sheet_model::wording::{count, printable};

use crate::flags::SourceFlags;
use crate::output::{self, Failure, Result};
use crate::values;

#[derive(Args)]
pub struct Arguments {
    /// Folders of images, images, Aseprite files, atlases or recipes. Several get their stems in front of their names
    #[arg(value_name = "SOURCE", required_unless_present = "group")]
    sources: Vec<PathBuf>,
    /// A further source, with a name to go in front in place of its stem
    #[arg(long, value_name = "NAME=SOURCE", value_parser = values::group)]
    group: Vec<Input>,
    /// The atlas to write, ending in .json, which loses nothing, or .xml. Its PNG goes beside it
    #[arg(long, short, value_name = "FILE", value_parser = atlas)]
    out: PathBuf,
    /// The transparent gap between sprites
    #[arg(long, value_name = "PIXELS", default_value_t = 1, value_parser = pixels_from(0))]
    padding: u32,
    /// Repeat each sprite's edge outwards, so that filtering finds no seam
    #[arg(long, value_name = "PIXELS", default_value_t = 0, value_parser = pixels_from(0))]
    extrude: u32,
    /// Store sprites turned, where that packs tighter
    #[arg(long)]
    rotate: bool,
    /// The longest side of a page. What doesn't fit goes on more pages
    #[arg(long, value_name = "PIXELS", default_value_t = 4096, value_parser = pixels_from(1))]
    max_size: u32,
    /// Make each side of a page a power of two
    #[arg(long)]
    power_of_two: bool,
    /// Replace files that are not this atlas's earlier output
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    flags: SourceFlags,
}

fn pixels_from(least: i64) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(least..=LONGEST_SIDE.into())
}

fn atlas(path: &str) -> std::result::Result<PathBuf, &'static str> {
    let is_known = [".xml", ".json"].iter().any(|ending| path.to_lowercase().ends_with(ending));
    is_known.then(|| path.into()).ok_or("it must end in .xml or .json")
}

pub fn run(arguments: Arguments) -> Result {
    let unnamed = arguments.sources.into_iter().map(|path| Input { group: None, path });
    let inputs = unnamed.chain(arguments.group).collect();
    let mut options = *arguments.flags.0;
    options.read.caller = Caller::Command;
    options.read.inputs = inputs;
    let job = pipeline::Job {
        options,
        settings: Settings {
            padding: arguments.padding,
            extrude: arguments.extrude,
            bleeds: false,
            may_rotate: arguments.rotate,
            max_size: arguments.max_size,
            is_power_of_two: arguments.power_of_two,
        },
        is_forced: arguments.force,
    };
    // It shows only on a terminal.
    let style = ProgressStyle::with_template("{msg} [{bar:40}] {pos}/{len}")
        .expect("the template is valid");
    let bar =
        ProgressBar::no_length().with_style(style.progress_chars("=> ")).with_message("reading");
    let mut report = Report::new(job.options.levels.clone(), Caller::Command);
    let mut files = Files::default();
    let result =
        pipeline::pack(&job, &arguments.out, &mut files, &mut report, &mut |done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            if done == total {
                bar.set_message("packing");
            }
        });
    bar.finish_and_clear();
    output::conclude(&report)?;
    let packed = result.map_err(|_| Failure::BadInput)?;
    if let Some(note) = pipeline::note_of(&packed.passed_over) {
        output::tell(&format!("note: {note}\n"));
    }
    let pages: Vec<_> = packed.pages.iter().map(|(w, h)| format!("{w} x {h}")).collect();
    let out = printable(&arguments.out.display().to_string());
    output::tell(&format!(
        "packed {} into {out}: {}\n",
        count(packed.sprites, "sprite"),
        pages.join(", ")
    ));
    Ok(())
}
