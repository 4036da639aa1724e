//! The macro's options, as flags.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use sheet_build::__private as pipeline;
use sheet_build::PixelFormat;
use sheet_model::diagnostic::{Caller, Levels, Report};
use sheet_model::options::{Input, Opt, Options, Slot};

use crate::kinds::Choice;
use crate::output::{self, Failure, Result};
use crate::values::{self, Parsed, Words};

/// The atlas or atlases of one module, and its options.
#[derive(Args)]
pub struct Module {
    /// An atlas, a names list, a map, a world, a font or a recipe; or images, folders or patterns
    #[arg(required_unless_present = "group")]
    file: Vec<PathBuf>,
    /// In place of FILE, one of several sources
    #[arg(long, value_name = "NAME=FILE", conflicts_with = "file", value_parser = values::group)]
    group: Vec<Input>,
    /// The module's name [default: the file's stem]
    #[arg(long, value_name = "NAME")]
    module: Option<String>,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    flags: Flags,
}

impl Module {
    pub fn options(self) -> Result<Options> {
        checked(self.unchecked())
    }

    /// Like [`Self::options`], with a pixel format for when neither a flag nor a recipe has one.
    pub fn options_with_pixels(self, default: PixelFormat) -> Result<Options> {
        let mut options = self.unchecked();
        if pipeline::settled(&options).store.pixels.is_none() {
            options.store.pixels = Some(default);
        }
        checked(options)
    }

    /// Like [`Self::options`], with `external` whether or not a flag or a recipe has it.
    pub fn external_options(self) -> Result<Options> {
        let mut options = self.unchecked();
        options.store.external = true;
        checked(options)
    }

    fn unchecked(self) -> Options {
        let file = self.file.into_iter().map(|path| Input { group: None, path });
        let inputs = file.chain(self.group).collect();
        self.flags.options(inputs, self.module, self.choice)
    }
}

/// Flags that make no sense together are a wrong call, whatever the atlas holds. A recipe may have
/// what they lack, so they are checked once it is read.
pub fn checked(options: Options) -> Result<Options> {
    if options.read.inputs.len() == 1 && pipeline::is_recipe(0, &options.read) {
        return Ok(options);
    }
    let report = Report::new(Levels::default(), Caller::Command);
    let verdict = options.check(&report);
    _ = output::conclude(&report);
    verdict.map(|()| options).map_err(|_| Failure::WrongCall)
}

/// A flag for each row of the table of options.
pub struct Flags {
    options: Box<Options>,
    /// Each option that was given, with its values as they were typed.
    pub typed: Vec<(Opt, Vec<String>)>,
}

impl Flags {
    pub fn options(self, inputs: Vec<Input>, module: Option<String>, choice: Choice) -> Options {
        let mut options = Options { module, ..*self.options };
        options.read.caller = Caller::Command;
        options.read.inputs = inputs;
        options.read.kind = choice.kind(&options.read);
        options
    }
}

/// The flags of `sheet pack` that say how its sources are read.
pub struct SourceFlags(pub Box<Options>);

impl SourceFlags {
    const OPTIONS: [Opt; 8] = [
        Opt::Format,
        Opt::Image,
        Opt::Cell,
        Opt::Margin,
        Opt::Spacing,
        Opt::Allow,
        Opt::Warn,
        Opt::Deny,
    ];
}

impl Args for SourceFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Self::OPTIONS.map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SourceFlags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut flags = Self(Box::default());
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        for option in Self::OPTIONS {
            for value in matches.get_raw(option.row().name).into_iter().flatten() {
                fill(self.0.slot(option), value)
                    .map_err(|help| clap::Error::raw(clap::error::ErrorKind::InvalidValue, help))?;
            }
        }
        Ok(())
    }
}

impl Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args(Opt::ALL.iter().copied().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut flags = Self { options: Box::default(), typed: Vec::new() };
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        for &option in Opt::ALL {
            let mut typed = Vec::new();
            for value in matches.get_raw(option.row().name).into_iter().flatten() {
                fill(self.options.slot(option), value)
                    .map_err(|help| clap::Error::raw(clap::error::ErrorKind::InvalidValue, help))?;
                typed.push(value.to_string_lossy().into_owned());
            }
            if self.options.is_set(option) {
                self.typed.push((option, typed));
            }
        }
        Ok(())
    }
}

fn flag(option: Opt) -> Arg {
    let row = option.row();
    let flag = Arg::new(row.name)
        .long(row.name.replace('_', "-"))
        .help(row.help)
        .help_heading(format!("{:?}", row.topic));
    // A value is tried as it is parsed, so that clap reports a bad one in its usual way.
    let try_value = move |text: &str| {
        fill(Options::default().slot(option), text.as_ref())
            .map_err(|help| option.help_if_meant_for_colors(text, Caller::Command).unwrap_or(help))
    };
    let valued = flag.clone().value_name(row.placeholder).value_parser(try_value);
    match Options::default().slot(option) {
        Slot::Switch(_) => flag.action(ArgAction::SetTrue),
        Slot::Number(_) | Slot::Decimal(_) | Slot::Size(_) | Slot::Text(_) | Slot::Colors(_) => {
            valued
        }
        Slot::Word(slot) => valued
            .value_parser(Words::new(slot.words(), try_value))
            .hide_possible_values(first_with_words(slot.type_name()) != Some(option)),
        Slot::Path(_) => valued.value_parser(value_parser!(PathBuf)),
        Slot::Paths(_) => valued.value_parser(value_parser!(PathBuf)).action(ArgAction::Append),
        Slot::Patterns(_) | Slot::Renames(_) => valued.action(ArgAction::Append),
        Slot::Settings(_) | Slot::RustPaths(_) | Slot::Lints(..) => {
            valued.action(ArgAction::Append).value_delimiter(',')
        }
    }
}

/// The help lists a type's words once, with the first option that takes them.
fn first_with_words(type_name: &str) -> Option<Opt> {
    Opt::ALL.iter().copied().find(|option| {
        matches!(Options::default().slot(*option), Slot::Word(slot) if slot.type_name() == type_name)
    })
}

/// Reads one value of a flag. The error is the help to show.
fn fill(slot: Slot<'_>, value: &std::ffi::OsStr) -> Parsed<()> {
    let text = value.to_string_lossy();
    match slot {
        Slot::Switch(switch) => *switch = text == "true",
        Slot::Number(number) => number.set(&text).map_err(|error| error.to_string())?,
        Slot::Decimal(slot) => *slot = Some(text.parse().or(Err("give a number, such as 0.5"))?),
        Slot::Size(size) => *size = Some(values::size(&text)?),
        Slot::Word(word) => word.set(&text)?,
        Slot::Text(slot) => *slot = Some(text.into_owned()),
        Slot::Colors(colors) => *colors = Some(values::colors(&text)),
        Slot::Path(path) => *path = Some(value.into()),
        Slot::Paths(paths) => paths.get_or_insert_default().push(value.into()),
        Slot::Patterns(patterns) => patterns.get_or_insert_default().push(text.into_owned()),
        Slot::Renames(renames) => renames.push(values::rename(&text)?),
        Slot::Settings(settings) => settings.push(values::setting(&text)?),
        Slot::RustPaths(paths) => paths.push(text.into_owned()),
        Slot::Lints(levels, level) => levels.set_by_name(&text, level)?,
    }
    Ok(())
}
