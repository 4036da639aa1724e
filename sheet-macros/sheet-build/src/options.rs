//! What the user asked for, whether through the macro, a build script or the command.

use std::io;
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Levels, Lint, Report};
use crate::formats::Format;
use crate::pixels::{Alpha, Encoding, PixelFormat};
use crate::wording::Quoted;
use crate::{limits, names};

const DEFAULT_FPS: u32 = 10;

/// Who is asking. A message's help is written in that caller's syntax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Caller {
    Macro,
    #[default]
    BuildScript,
    Command,
}

impl Caller {
    /// "write `allow(overlap)`".
    pub fn allow(self, lint: Lint) -> String {
        match self {
            Self::Macro => format!("write `allow({lint})`"),
            Self::BuildScript => format!("call `.allow(Lint::{lint:?})`"),
            Self::Command => format!("pass `--allow {lint}`"),
        }
    }

    /// "`cell = 16`". The value is given as the macro spells it.
    pub fn option(self, name: &str, value: &str) -> String {
        match self {
            Self::Macro => format!("`{name} = {value}`"),
            Self::Command => {
                format!("`--{} {}`", name.replace('_', "-"), value.trim_matches(['[', ']']))
            }
            Self::BuildScript => {
                let variant = |kind: &str| format!("{kind}::{}", names::variant_of(value));
                let value = match name {
                    "cell" => format!("{value}, {value}"),
                    "pixels" | "palette" => variant("PixelFormat"),
                    "alpha" | "encoding" | "format" => variant(&names::variant_of(name)),
                    _ => value.to_owned(),
                };
                format!("`.{name}({value})`")
            }
        }
    }
}

/// One atlas of a module.
#[derive(Clone, Debug)]
pub struct Input {
    pub group: Option<String>,
    pub path: PathBuf,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub caller: Caller,
    /// What paths are relative to.
    pub base: PathBuf,
    /// The folder of the source file that calls the macro. Only a message's help uses it.
    pub calling_folder: Option<PathBuf>,
    /// These options serve other files too, so one that this file has no use for is no mistake.
    pub is_one_of_many: bool,
    pub inputs: Vec<Input>,
    pub module: Option<String>,
    pub format: Option<Format>,
    pub image: Option<PathBuf>,
    pub cell: Option<(u32, u32)>,
    pub margin: Option<u32>,
    pub spacing: Option<u32>,
    pub fps: Option<u32>,
    pub only: Option<Vec<String>>,
    pub rename: Vec<(String, String)>,
    pub levels: Levels,
    pub embed: bool,
    pub pixels: Option<PixelFormat>,
    pub encoding: Option<Encoding>,
    pub alpha: Option<Alpha>,
    pub palette: Option<PixelFormat>,
    pub threshold: Option<u8>,
    pub max_bytes: Option<u64>,
}

impl Options {
    pub fn fps(&self) -> u32 {
        self.fps.unwrap_or(DEFAULT_FPS)
    }

    /// Finds a path that the user wrote.
    pub fn resolve(&self, written: &Path) -> io::Result<PathBuf> {
        let Ok(rest) = written.strip_prefix("$OUT_DIR") else { return Ok(self.base.join(written)) };
        match std::env::var_os("OUT_DIR") {
            Some(folder) => Ok(Path::new(&folder).join(rest)),
            None => {
                Err(io::Error::other("`OUT_DIR` is only set in a crate that has a build script"))
            }
        }
    }

    /// The name of the generated module.
    pub fn module_name(&self) -> String {
        let stem = || self.inputs.first()?.path.file_stem().map(|stem| stem.to_string_lossy());
        self.module.clone().unwrap_or_else(|| names::module_of(&stem().unwrap_or_default()))
    }

    /// Reports the options that are out of range, or make no sense together.
    pub fn check(&self, report: &Report) {
        let refuse = |option, message: &str, help: &str| {
            report.error(Diagnostic::new(message).help(help).option(option))
        };
        let spell = |name, value| self.caller.option(name, value);

        if self.inputs.is_empty() {
            report
                .error(Diagnostic::new("there is no atlas to read").help("give at least one path"));
        }
        for (index, input) in self.inputs.iter().enumerate() {
            if let Some(group) = &input.group
                && self.inputs[..index].iter().any(|earlier| earlier.group == input.group)
            {
                let diagnostic =
                    Diagnostic::new(format!("two sources are named {}", Quoted(group)));
                report.error(
                    diagnostic
                        .help("give each its own name")
                        .blame(crate::diagnostic::Blame::Input(index)),
                );
            }
        }
        if let Some(module) = self.module.as_deref().filter(|module| !names::is_identifier(module))
        {
            refuse(
                "module",
                &format!("{} can't be a module's name", Quoted(module)),
                &format!("try `{}`", names::module_of(module)),
            );
        }
        if self.cell.is_some_and(|(w, h)| w.min(h) == 0 || w.max(h) > limits::COORDINATE) {
            refuse(
                "cell",
                "a cell's sides must be from 1 to 999,999",
                &format!("give one sprite's size, as in {}", spell("cell", "16")),
            );
        }
        for (name, value) in [("margin", self.margin), ("spacing", self.spacing)] {
            if value.is_some() && self.cell.is_none() {
                refuse(
                    name,
                    &format!("`{name}` describes a grid, but there is no `cell`"),
                    &format!("add {}", spell("cell", "16")),
                );
            } else if value > Some(limits::COORDINATE) {
                refuse(name, &format!("`{name}` must be at most 999,999"), "give it in pixels");
            }
        }
        if !(1..=limits::FPS).contains(&self.fps()) {
            refuse(
                "fps",
                "`fps` must be from 1 to 1,000",
                &format!("give frames a second, as in {}", spell("fps", "12")),
            );
        }
        if self.only.as_ref().is_some_and(Vec::is_empty) {
            refuse(
                "only",
                "`only` has no pattern, so it keeps nothing",
                "add a pattern, or leave the option out",
            );
        }
        self.check_pixels(&refuse);
    }

    fn check_pixels(&self, refuse: &dyn Fn(&'static str, &str, &str)) {
        let needs = |option: &'static str, what: &str, example: &str| {
            let help =
                format!("use it with {}, or leave it out", self.caller.option("pixels", example));
            refuse(option, &format!("`{option}` has no effect without {what}"), &help);
        };
        if self.pixels.is_none() {
            for (option, is_set) in [
                ("encoding", self.encoding.is_some()),
                ("alpha", self.alpha.is_some()),
                ("max_bytes", self.max_bytes.is_some() && !self.embed),
            ] {
                if is_set {
                    needs(option, "`pixels`", "rgb565");
                }
            }
        }
        if self.palette.is_some() && !self.pixels.is_some_and(PixelFormat::is_indexed) {
            needs("palette", "an indexed format", "indexed4");
        } else if self.palette.is_some_and(PixelFormat::is_indexed) {
            let help = format!(
                "name the screen's format, as in {}",
                self.caller.option("palette", "rgb565")
            );
            refuse("palette", "a palette holds colours, not indices", &help);
        }
        if self.threshold.is_some()
            && ![self.pixels, self.palette].contains(&Some(PixelFormat::Mono))
        {
            needs("threshold", "`mono`", "mono");
        }
    }
}
