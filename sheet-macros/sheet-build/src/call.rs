//! A call, with every recipe that it leads to read.

use sheet_formats::document::open_input;
use sheet_formats::files::Files;
use sheet_formats::recipe::{self, OwnSettings, Recipe, Settings};
use sheet_model::diagnostic::{Blame, Diagnostic, Levels, Places, Report, Stop};
use sheet_model::kind::Kind;
use sheet_model::limits;
use sheet_model::names::variant_of;
use sheet_model::options::{Input, Opt, Options, ReadOptions, Slot};
use sheet_model::rules::Rules;
use sheet_model::source::Source;

pub struct Call {
    /// Their inputs are art, or the recipes in `sources`.
    pub settings: Settings,
    /// One for each input.
    pub sources: Vec<Reading>,
    pub rules: Rules,
}

/// How one input is read.
pub enum Reading {
    /// With the module's options.
    Plain,
    Own(Box<OwnSettings>),
    Recipe(Box<Call>),
}

impl Call {
    /// It is complete only if making it reported no error, but it always has its module's name.
    pub fn of(options: &Options, files: &mut Files, report: &Report) -> Self {
        let mut follower = Follower { files, report, depth: 0, sources: 0 };
        let mut call = match options.read.inputs.as_slice() {
            [Input { group: None, path }] if is_recipe(0, &options.read) => {
                let mut call = follower.recipe(options);
                call.settings.options.module.get_or_insert_with(|| recipe::module_name(path));
                call
            }
            _ => follower.with_sources(Recipe::none(options)),
        };
        call.sources.resize_with(call.settings.options.read.inputs.len(), || Reading::Plain);
        call
    }
}

/// The options that a call comes to, as far as its recipes can be read.
pub fn settled(options: &Options) -> Options {
    let unheard = Report::new(Levels::default(), options.read.caller);
    Call::of(options, &mut Files::default(), &unheard).settings.options
}

/// A file that can't be opened goes by its name, so that its module has the name that it will have.
pub fn is_recipe(input: usize, options: &ReadOptions) -> bool {
    let path = &options.inputs[input].path;
    if !recipe::may_be_recipe(path) {
        return false;
    }
    let unheard = Report::new(Levels::default(), options.caller);
    match open_input(input, &mut Files::default(), options, &unheard) {
        Ok((source, _)) => recipe::kind_of(&source).is_some(),
        Err(Stop) => recipe::is_named_as_recipe(path),
    }
}

struct Follower<'a> {
    files: &'a mut Files,
    report: &'a Report,
    /// How many recipes lie around the one that is being read.
    depth: usize,
    /// Of all the recipes so far.
    sources: usize,
}

impl Follower<'_> {
    /// Reads the options' one input as a recipe.
    fn recipe(&mut self, options: &Options) -> Call {
        let report = self.report;
        let (read, has_faults) = report.watch(|| {
            let (source, _) = open_input(0, self.files, &options.read, report)?;
            let recipe = recipe::read(&source, options, report)?;
            self.check_limits(&recipe, &source)?;
            Ok(recipe)
        });
        let Recipe { settings, sources, rules } = read.unwrap_or_else(|Stop| Recipe::none(options));
        if has_faults {
            return Call { settings, sources: Vec::new(), rules };
        }
        self.depth += 1;
        let call = self.with_sources(Recipe { settings, sources, rules });
        self.depth -= 1;
        call
    }

    fn check_limits(&mut self, recipe: &Recipe, source: &Source) -> Result<(), Stop> {
        self.sources += recipe.settings.options.read.inputs.len();
        let (message, help) = if self.depth == limits::RECIPE_DEPTH {
            ("recipes lie more than 8 deep here", "look for one that is its own source")
        } else if self.sources > limits::SOURCES {
            ("this module has more than 4,096 sources", "split it, or pack the images first")
        } else {
            return Ok(());
        };
        Err(self.report.fatal(Diagnostic::new(message).at(source.start()).help(help)))
    }

    /// Reads the recipes among a recipe's sources.
    fn with_sources(&mut self, recipe: Recipe) -> Call {
        let Recipe { mut settings, sources, rules } = recipe;
        let mut own_settings = sources.into_iter();
        let mut sources = Vec::new();
        for input in 0..settings.options.read.inputs.len() {
            let own = own_settings.next().flatten();
            let is_sheet = settings.options.read.kind == Kind::Sheet;
            // After a fault, a recipe that is its own source would report it again and again.
            if !is_sheet || self.report.errors() > 0 || !is_recipe(input, &settings.options.read) {
                sources.push(own.map_or(Reading::Plain, |own| Reading::Own(Box::new(own))));
                continue;
            }
            let inner = inner_call(input, &settings, own);
            let report = self.report;
            let mut call = report.within(&inner.places, || self.recipe(&inner.options));
            call.settings.places.splice(..0, inner.places);
            inherit(&mut settings, input, &mut call.settings);
            sources.push(Reading::Recipe(Box::new(call)));
        }
        Call { settings, sources, rules }
    }
}

/// The call that a recipe gets where it is a source. It has only the options that are given to that
/// source by name, since the others are meant for the files beside it.
fn inner_call(input: usize, outer: &Settings, own: Option<OwnSettings>) -> Settings {
    let Input { group, path } = outer.options.read.inputs[input].clone();
    let (mut options, mut places, kept) = match own {
        Some(OwnSettings { settings, own }) => (settings.options, settings.places, own),
        None if group.is_none() => (outer.options.clone(), Places::new(), Opt::of_a_source()),
        None => (outer.options.clone(), Places::new(), Vec::new()),
    };
    // The module's `only` applies once its sources are joined.
    let is_outer_only = |option| option == Opt::Only && group.is_none();
    for &option in Opt::ALL {
        if !kept.contains(&option) || is_outer_only(option) {
            options.clear(option);
        }
    }
    options.read.inputs = vec![Input { group: None, path }];
    for &(part, span) in &outer.places {
        if part == Blame::Input(input) {
            places.push((Blame::Input(0), span));
        }
    }
    Settings { options, places }
}

/// Gives a module the variants and the lint levels of a recipe that is one of its sources.
fn inherit(outer: &mut Settings, input: usize, inner: &mut Settings) {
    outer.options.levels.add_beneath(&inner.options.levels);
    let group = outer.options.read.inputs[input].group.clone();
    for &option in Opt::ALL {
        let (Slot::Renames(all), Slot::Renames(own)) =
            (outer.options.slot(option), inner.options.slot(option))
        else {
            continue;
        };
        for (entry, (name, variant)) in own.iter().enumerate() {
            let pair = match &group {
                Some(group) => (format!("{group}/{name}"), variant_of(group) + variant),
                None => (name.clone(), variant.clone()),
            };
            if all.iter().any(|(taken, _)| *taken == pair.0) {
                continue;
            }
            let place = inner.places.iter().rfind(|(part, _)| *part == option.entry(entry));
            outer.places.extend(place.map(|(_, span)| (option.entry(all.len()), *span)));
            all.push(pair);
        }
    }
}
