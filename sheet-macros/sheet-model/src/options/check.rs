//! Options that are out of range, or make no sense together.

use super::check_colors::{bad_color, bad_colors};
use super::row::Need;
use super::table::{Opt, Options};
use crate::diagnostic::{Blame, Caller, Diagnostic, Report, Stop};
use crate::encoding::Alpha;
use crate::kind::Kind;
use crate::pixel_format::{HasFacts, PixelFormat};
use crate::wording::Quoted;
use crate::{limits, names};

impl Options {
    /// Reports every fault of the call itself. No file is read.
    pub fn check(&self, report: &Report) -> Result<(), Stop> {
        let mut faults = self.faults_of_inputs();
        for &option in Opt::ALL.iter().filter(|option| self.is_set(**option)) {
            let fault = self
                .unmet_need(option)
                .or_else(|| self.lacks_colors(option))
                .or_else(|| self.bad_value(option));
            if let Some(fault) = fault {
                // A fault in a list has its own entry to point at.
                let part = fault.blame.unwrap_or(option.into());
                faults.push(fault.blame(part));
            }
        }
        faults.extend(self.enums.bad_derives());
        let verdict = if faults.is_empty() { Ok(()) } else { Err(Stop) };
        for fault in faults {
            report.error(fault);
        }
        verdict
    }

    fn faults_of_inputs(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        if self.read.inputs.is_empty() {
            let what = if self.read.kind == Kind::World { "map" } else { "atlas" };
            let diagnostic = Diagnostic::new(format!("there is no {what} to read"));
            faults.push(diagnostic.help("give at least one path"));
        }
        for (index, input) in self.read.inputs.iter().enumerate() {
            if let Some(group) = &input.group
                && self.read.inputs[..index].iter().any(|earlier| earlier.group == input.group)
            {
                let message = format!("two sources are named {}", Quoted(group));
                faults.push(
                    Diagnostic::new(message)
                        .help("give each its own name")
                        .blame(Blame::Input(index)),
                );
            }
        }
        if let Some(module) = self.module.as_deref().filter(|name| !names::is_identifier(name)) {
            let message = format!("{} can't be a module's name", Quoted(module));
            faults
                .push(Diagnostic::new(message).help(format!("try `{}`", names::module_of(module))));
        }
        faults
    }

    fn unmet_need(&self, option: Opt) -> Option<Diagnostic> {
        let name = option.row().name;
        let without = |what: &str, example: &str| {
            let pixels = Opt::Pixels.spell(self.read.caller, example);
            Diagnostic::new(format!("`{name}` has no effect without {what}"))
                .help(format!("use it with {pixels}, or leave it out"))
        };
        let is_indexed = self.store.pixels.is_some_and(PixelFormat::is_indexed);
        match option.row().needs {
            Need::Nothing => None,
            Need::Cell => self.read.cell.is_none().then(|| {
                Diagnostic::new(format!("`{name}` describes a grid, but there is no `cell`"))
                    .help(format!("add {}", Opt::Cell.spell(self.read.caller, "16")))
            }),
            Need::Pixels => self.store.pixels.is_none().then(|| without("`pixels`", "rgb565")),
            Need::External => (!self.store.external).then(|| {
                Diagnostic::new(format!("`{name}` has no effect without `external`"))
                    .help("add that, or leave it out")
            }),
            Need::PixelsOrEmbed => (self.store.pixels.is_none() && !self.store.embed)
                .then(|| without("`pixels`", "rgb565")),
            Need::PixelsOrColors => (self.store.pixels.is_none() && self.color.colors.is_none())
                .then(|| without("`pixels`", "mono")),
            Need::Pictures => (self.store.pixels.is_none()
                && self.read.caller.outermost() != Caller::Command)
                .then(|| without("`pixels`", "rgb565")),
            Need::IndexedPixels => (!is_indexed).then(|| without("an indexed format", "indexed4")),
            Need::MonoPixels => (!self.has_threshold()).then(|| without("`mono`", "mono")),
            Need::Mask if self.store.pixels.is_none() => Some(without("`pixels`", "rgb565")),
            Need::Mask => (self.store.alpha() != Some(Alpha::Mask)).then(|| {
                let mask = Opt::Alpha.spell(self.read.caller, "mask");
                Diagnostic::new(format!("`{name}` has no effect where pixels blend"))
                    .help(format!("use it with {mask}, or leave it out"))
            }),
        }
    }

    fn bad_value(&self, option: Opt) -> Option<Diagnostic> {
        let row = option.row();
        let example = option.spell(self.read.caller, row.example);
        let gap = |pixels: Option<u32>| {
            (pixels? > limits::COORDINATE).then(|| {
                Diagnostic::new(format!("`{}` must be at most 999,999", row.name))
                    .help("give it in pixels")
            })
        };
        match option {
            Opt::Cell => {
                let (width, height) = self.read.cell?;
                (width.min(height) == 0 || width.max(height) > limits::COORDINATE).then(|| {
                    Diagnostic::new("a cell's sides must be from 1 to 999,999")
                        .help(format!("give one sprite's size, as in {example}"))
                })
            }
            Opt::Fit => {
                let (width, height) = self.read.fit?;
                (width.min(height) == 0 || width.max(height) > limits::COORDINATE).then(|| {
                    Diagnostic::new("the sides of `fit` must be from 1 to 999,999")
                        .help(format!("give the box in pixels, as in {example}"))
                })
            }
            Opt::Scale => (!limits::SCALE.contains(&self.read.scale?)).then(|| {
                Diagnostic::new("`scale` must be from 0.001 to 1,000")
                    .help(format!("give what sizes are multiplied by, as in {example}"))
            }),
            Opt::Margin => gap(self.read.margin),
            Opt::Spacing => gap(self.read.spacing),
            Opt::Fps => (!(1..=limits::FPS).contains(&self.read.fps())).then(|| {
                Diagnostic::new("`fps` must be from 1 to 1,000")
                    .help(format!("give frames a second, as in {example}"))
            }),
            Opt::Only => self.read.only.as_ref()?.is_empty().then(|| {
                Diagnostic::new("`only` has no pattern, so it keeps nothing")
                    .help("add a pattern, or leave the option out")
            }),
            Opt::Layers => self.read.layers.as_ref()?.is_empty().then(|| {
                Diagnostic::new("`layers` has no pattern, so it draws nothing")
                    .help("add a layer's name, or leave the option out")
            }),
            Opt::Chars => self.read.chars.as_ref()?.is_empty().then(|| {
                Diagnostic::new("`chars` is empty, so it keeps nothing")
                    .help(format!("list the characters, as in {example}"))
            }),
            Opt::CharsFrom => self.read.chars_from.as_ref()?.is_empty().then(|| {
                Diagnostic::new("`chars_from` has no file, so it keeps nothing")
                    .help(format!("list the files of texts, as in {example}"))
            }),
            Opt::Ranges => self.read.bad_ranges(),
            Opt::Icons => self.read.bad_icons(),
            Opt::Axes => self.read.bad_axes(),
            Opt::Size => (!(1..=limits::FONT_SIZE).contains(&self.read.size?)).then(|| {
                Diagnostic::new("`size` must be from 1 to 1,024")
                    .help(format!("give the pixels to an em, as in {example}"))
            }),
            Opt::Pixels | Opt::Palette => self.bad_format(option),
            Opt::AlphaThreshold => (self.store.alpha_threshold? == 0).then(|| {
                Diagnostic::new("`alpha_threshold` must be from 1 to 255")
                    .help("use 1 to draw every pixel that can be seen")
            }),
            Opt::Encoding => self.unsuitable_encoding(),
            Opt::ColorKey => bad_color(self.read.color_key.as_ref()?),
            Opt::Background => bad_color(self.color.background.as_ref()?),
            Opt::Colors => bad_colors(self.color.colors.as_ref()?),
            Opt::External => self.bad_external(),
            Opt::BandBytes => self.bad_band_bytes(),
            Opt::LinkSection => self.bad_section(),
            Opt::Alias => (self.enums.alias.len() > limits::SPRITES).then(|| {
                Diagnostic::new("there are over 65,535 aliases")
                    .help("remove those that no save still has")
            }),
            // Any value of the rest is valid, or is checked entry by entry, or against the atlas.
            _ => None,
        }
    }
}
