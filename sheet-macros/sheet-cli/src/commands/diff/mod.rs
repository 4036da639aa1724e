//! `sheet diff`.

mod aliases;
mod cells;
mod change;
mod checkout;
mod clips;
mod entries;
mod facts;
mod git;
mod module;
mod notes;
mod others;
mod page;
mod pairs;
mod properties;
mod sprites;
mod text;
mod types;
mod version;

use std::path::{Path, PathBuf};

use clap::Args;
use sheet_formats::output::{Replace, Writer};
use sheet_model::diagnostic::Diagnostic;
use sheet_model::options::Input;
use sheet_model::paths::has_extension;
use sheet_model::wording::printable;

use self::change::Comparison;
use self::checkout::Checkout;
use self::version::Version;
use crate::flags::{self, Flags};
use crate::kinds::Choice;
use crate::output::{self, Failure, MessageFormat, Result};
use crate::writing::{self, Force};

#[derive(Args)]
#[command(
    override_usage = "sheet diff [OPTIONS] <OLD> <NEW>\n       sheet diff [OPTIONS] --rev <REV> <FILE>"
)]
pub struct Arguments {
    /// The old version, or with --rev, the file as it is now
    #[arg(value_name = "OLD")]
    first: PathBuf,
    /// The new version
    #[arg(required_unless_present = "rev", conflicts_with = "rev")]
    new: Option<PathBuf>,
    /// Take the old version from this git revision
    #[arg(long)]
    rev: Option<String>,
    /// End with 1 if anything has changed
    #[arg(long)]
    exit_code: bool,
    /// How to print the changes
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    message_format: MessageFormat,
    /// Also write an HTML page that shows them, before and after
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(arguments: Arguments) -> Result {
    let Arguments { first, new, rev, exit_code, message_format, out, force, choice, flags } =
        arguments;
    if out.as_ref().is_some_and(|out| !is_html(out)) {
        let help =
            "end its name with `.html`; `--message-format json` prints the changes for a tool";
        output::fail(Diagnostic::new("`--out` names a page to write").help(help));
        return Err(Failure::WrongCall);
    }
    let input = |path: &Path| vec![Input { group: None, path: path.to_owned() }];
    let new_path = new.as_ref().unwrap_or(&first);
    let options = flags::checked(flags.options(input(new_path), None, choice))?;
    let new = Version::read(&options, new_path.display().to_string()).map_err(version::refuse)?;
    // The old images are read until the comparison ends.
    let mut checkout;
    let old = match &rev {
        Some(rev) => {
            checkout = Checkout::of(rev, new_path)?;
            checkout.version(&options, format!("{} at {rev}", new_path.display()), &new)?
        }
        None => {
            let mut options = options.clone();
            options.read.inputs = input(&first);
            options.read.kind = choice.kind(&options.read);
            Version::read(&options, first.display().to_string()).map_err(version::refuse)?
        }
    };

    let comparison = compare(&old, &new);
    for note in &comparison.notes {
        output::tell(&format!("note: {}\n", printable(note)));
    }
    match message_format {
        MessageFormat::Human => output::print(&text::for_people(&comparison))?,
        MessageFormat::Json => output::print(&text::for_tools(&comparison))?,
    }
    output::tell(&format!("{}\n", text::summary(&comparison)));
    if let Some(out) = out {
        let inputs = old.opened.iter().chain(&new.opened).map(PathBuf::as_path);
        let html = Writer::Diff.sealed_html(&page::html(&comparison));
        writing::write(&out, &html, inputs, force.or(Replace::Own(Writer::Diff)))?;
        output::tell(&format!("wrote {}\n", printable(&out.display().to_string())));
    }
    if exit_code && !comparison.changes.is_empty() { Err(Failure::BadInput) } else { Ok(()) }
}

/// Any other name may well be that of an atlas.
fn is_html(path: &Path) -> bool {
    has_extension(path, &["html", "htm"])
}

fn compare<'a>(old: &'a Version, new: &'a Version) -> Comparison<'a> {
    let pairs = sprites::pair(old, new);
    let mut sprite_changes = sprites::compare(&pairs, old, new);
    let clip_changes = clips::compare(&pairs, old, new, &mut sprite_changes);

    let mut changes = module::compare(old, new);
    changes.extend(sprite_changes);
    changes.extend(clip_changes);
    changes.extend(others::compare(&pairs, old, new));
    changes.extend(types::compare(&old.types, &new.types));
    Comparison { old, new, changes, notes: notes::of(&pairs, old, new) }
}
