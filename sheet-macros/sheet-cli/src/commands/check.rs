//! `sheet check`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};
use sheet_build::__private as pipeline;
use sheet_formats::files::{Aliases, Files, cannot_read, walk};
use sheet_formats::kinds::is_named_as_world;
use sheet_model::diagnostic::{Diagnostic, Report, Severity, Style};
use sheet_model::keyword::Keyword;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Opt, Options};
use sheet_model::paths::has_extension;
use sheet_model::wording::{count, list, printable, thousands};

use crate::exclude::Exclusions;
use crate::flags::{self, Flags};
use crate::kinds::Choice;
use crate::output::{self, Failure, MessageFormat, Result};
use crate::survey::{Finding, survey};

#[derive(Args)]
pub struct Arguments {
    /// Atlases, maps, worlds, fonts and recipes, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print diagnostics
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    message_format: MessageFormat,
    #[command(flatten)]
    exclusions: Exclusions,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    flags: Flags,
}

struct Tally {
    format: MessageFormat,
    /// The kind of each file that was checked.
    checked: Vec<Kind>,
    errors: usize,
    warnings: usize,
}

pub fn run(Arguments { paths, message_format, exclusions, choice, flags }: Arguments) -> Result {
    let mut options = flags::checked(flags.options(input(&paths[0]), None, choice))?;
    options.read.is_one_of_many = paths.len() > 1 || paths[0].is_dir();
    let tally = Tally { format: message_format, checked: Vec::new(), errors: 0, warnings: 0 };
    let mut checker =
        Checker { options, choice, files: Files::default(), covered: HashSet::new(), tally };
    for path in paths.iter().filter(|path| !exclusions.cover_argument(path)) {
        if path.is_dir() {
            checker.check_folder(path, &exclusions)?;
        } else {
            checker.check_file(path, choice)?;
        }
    }
    let tally = checker.tally;
    let kind_sought = choice.given.unwrap_or(Kind::Sheet);
    if tally.checked.is_empty() {
        let sought = match kind_sought {
            Kind::Map | Kind::World | Kind::Font => kind_sought.word(),
            Kind::Sheet => "atlas",
        };
        output::tell(&format!("note: no {sought} was found, so nothing was checked\n"));
    }
    output::tell(&format!(
        "checked {}: {}, {}\n",
        tally.sources(kind_sought),
        count(tally.errors, "error"),
        count(tally.warnings, "warning")
    ));
    if tally.errors == 0 { Ok(()) } else { Err(Failure::BadInput) }
}

fn input(path: &Path) -> Vec<Input> {
    vec![Input { group: None, path: path.to_owned() }]
}

struct Checker {
    options: Options,
    choice: Choice,
    files: Files,
    /// The canonical paths of all that the recipes and the worlds so far lead to.
    covered: HashSet<PathBuf>,
    tally: Tally,
}

impl Checker {
    fn check_folder(&mut self, folder: &Path, exclusions: &Exclusions) -> Result {
        let report = Report::new(self.options.levels.clone(), self.options.read.caller);
        let is_excluded = |path: &Path| exclusions.cover(path);
        let paths = walk(folder, Aliases::Skip, &is_excluded).unwrap_or_else(|(path, error)| {
            report.error(cannot_read(&path, &error, &self.options.read));
            Vec::new()
        });
        self.tally.add(folder, &report)?;

        // Recipes go first and then worlds, since their sources are checked through them and not
        // again alone.
        let checked_before = self.tally.checked.len();
        let mut worlds = Vec::new();
        let mut others = Vec::new();
        for path in paths {
            match survey(&path, &self.options, &mut self.files) {
                Finding::Recipe => self.check_file(&path, Choice::NONE)?,
                Finding::Source if is_named_as_world(&path) => worlds.push(path),
                Finding::Source => others.push((path, None)),
                Finding::Unchecked(reason) => others.push((path, Some(reason))),
                Finding::Bystander => {}
            }
        }
        worlds.retain(|path| !self.covers(path));
        for path in worlds {
            self.check_file(&path, Choice::NONE)?;
        }
        others.retain(|(path, _)| !self.covers(path));
        for (path, reason) in &others {
            if let Some(reason) = reason {
                let name = path.display().to_string();
                output::tell(&format!("note: passed over {}, since {reason}\n", printable(&name)));
            }
        }
        for (path, _) in others.iter().filter(|(_, reason)| reason.is_none()) {
            self.check_found(path)?;
        }
        // A folder that holds no world's file is itself the world that was asked for.
        if self.choice.given == Some(Kind::World) && self.tally.checked.len() == checked_before {
            self.check_file(folder, self.choice)?;
        }
        Ok(())
    }

    fn covers(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.covered.contains(&path))
    }

    /// A folder's `--cell` is for its names lists, and not for the Aseprite files that lie beside them.
    fn check_found(&mut self, path: &Path) -> Result {
        let given = self.options.clone();
        if has_extension(path, &["aseprite", "ase"]) {
            for option in [Opt::Cell, Opt::Margin, Opt::Spacing] {
                self.options.clear(option);
            }
        }
        let result = self.check_file(path, Choice::NONE);
        self.options = given;
        result
    }

    /// With `--as`, a file that `read_as` finds to be of another kind is passed over.
    fn check_file(&mut self, path: &Path, read_as: Choice) -> Result {
        self.options.read.inputs = input(path);
        self.options.read.kind = read_as.kind(&self.options.read);
        if self.choice.given.is_some_and(|given| given != self.options.read.kind) {
            return Ok(());
        }
        let files = std::mem::take(&mut self.files).for_next_atlas();
        let outcome = pipeline::run_with(&self.options, files);
        if self.options.read.kind == Kind::World || pipeline::is_recipe(0, &self.options.read) {
            // A recipe with a fault names sources that it never got to open.
            let named = outcome.options.read.inputs.iter().map(|input| input.path.as_path());
            let reached = named.chain(outcome.files.opened());
            self.covered.extend(reached.filter_map(|path| path.canonicalize().ok()));
        }
        self.tally.checked.push(self.options.read.kind);
        self.tally.add(path, &outcome.report)?;
        self.files = outcome.files;
        Ok(())
    }
}

impl Tally {
    /// Such as "2 atlases and 1 map". If nothing was checked, it counts none of `sought`.
    fn sources(&self, sought: Kind) -> String {
        if self.checked.is_empty() {
            return count_of(sought, 0);
        }
        let mut counts = Vec::new();
        for kind in Kind::ALL {
            let number = self.checked.iter().filter(|checked| **checked == kind).count();
            if number > 0 {
                counts.push(count_of(kind, number));
            }
        }
        list(counts)
    }

    fn add(&mut self, path: &Path, report: &Report) -> Result {
        self.errors += report.errors();
        self.warnings += report.warnings();
        for mut diagnostic in report.shown() {
            // Among many files, a fault that has no place must still say whose it is.
            let name = path.display().to_string();
            if diagnostic.span.is_none() && !diagnostic.message.contains(&name) {
                diagnostic = diagnostic.note(format!("in {name}"));
            }
            match self.format {
                MessageFormat::Human => {
                    output::tell(&(report.render(&diagnostic, Style::Colored) + "\n\n"))
                }
                MessageFormat::Json => {
                    output::print(&(output::json(&describe(&diagnostic, report, path)) + "\n"))?
                }
            }
        }
        Ok(())
    }
}

fn count_of(kind: Kind, number: usize) -> String {
    match kind {
        Kind::Sheet if number == 1 => "1 atlas".into(),
        Kind::Sheet => format!("{} atlases", thousands(number)),
        Kind::Map | Kind::World | Kind::Font => count(number, kind.word()),
    }
}

/// A diagnostic as JSON. `path` is the file of one that has no place.
pub fn describe(diagnostic: &Diagnostic, report: &Report, path: &Path) -> Value {
    let location = diagnostic.span.map(|span| report.locate(span));
    let [start, end] = [0, 1].map(|end| Some(location.as_ref()?.range?[end]));
    json!({
        "level": if diagnostic.severity == Severity::Error { "error" } else { "warning" },
        "lint": diagnostic.lint.map(Keyword::word),
        "message": diagnostic.message,
        "file": location.map_or_else(|| path.display().to_string(), |location| location.file),
        "line": start.map(|(line, _)| line),
        "column": start.map(|(_, column)| column),
        "end_line": end.map(|(line, _)| line),
        "end_column": end.map(|(_, column)| column),
        "label": diagnostic.label,
        "help": diagnostic.help,
        "rendered": report.render(diagnostic, Style::Plain),
    })
}
