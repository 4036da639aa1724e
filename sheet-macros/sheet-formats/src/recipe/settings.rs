//! A recipe's options and sources, joined with those of the call that reads it.

use sheet_model::diagnostic::{Blame, Places};
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Opt, Options};
use sheet_model::wording::Quoted;

use super::slots::{self, adds_up, option_named};
use super::value::Value;

/// Options, and where the recipe sets them.
#[derive(Debug)]
pub struct Settings {
    pub options: Options,
    pub places: Places,
}

/// The options that one entry of `[sources]` is read with.
#[derive(Debug)]
pub struct OwnSettings {
    pub settings: Settings,
    /// Those that the entry sets itself. The rest are the module's.
    pub own: Vec<Opt>,
}

fn names(first: &'static str, options: &[Opt]) -> Vec<&'static str> {
    let mut names = vec![first];
    names.extend(options.iter().map(|option| option.row().name));
    names
}

impl Settings {
    /// Starts from the call's options, with no source yet.
    pub fn of_call(call: &Options) -> Self {
        let mut options = call.clone();
        options.read.caller = call.read.caller.in_recipe();
        options.read.inputs.clear();
        options.read.is_one_of_many = false;
        // Flags for a whole folder say how to read its other files, and may be for another kind.
        for &option in Opt::ALL {
            let is_for_others =
                Opt::of_a_source().contains(&option) || !option.suits(call.read.kind);
            if call.read.is_one_of_many && is_for_others {
                options.clear(option);
            }
        }
        Self { options, places: Places::new() }
    }

    /// Reads `[sheet]`, `[map]`, `[world]` or `[font]`.
    pub fn read_table(&mut self, table: Value<'_>) {
        let mut levels_of_call = std::mem::take(&mut self.options.levels);
        for entry in table.entries().unwrap_or_default() {
            match option_named(entry.key) {
                // The call's value replaces this one, which must still be well written.
                Some(option) if self.options.is_set(option) && !adds_up(option) => {
                    slots::set(option, entry, &mut Options::default(), &mut Places::new());
                }
                Some(option) => slots::set(option, entry, &mut self.options, &mut self.places),
                None if entry.key == "source" && self.options.read.kind == Kind::World => {
                    for map in entry.like("\"game.world\"").items() {
                        self.add_source(None, map);
                    }
                }
                None if entry.key == "source" && self.options.read.kind == Kind::Sheet => {
                    for image in entry.like("\"hero.png\"").items() {
                        self.add_source(None, image);
                    }
                }
                None if entry.key == "source" => {
                    self.add_source(None, entry.like("\"hero.png\""));
                }
                None => {
                    entry.unknown_key(&format!("`[{}]`", table.key), &names("source", Opt::ALL));
                }
            }
        }
        levels_of_call.add_beneath(&self.options.levels);
        self.options.levels = levels_of_call;
    }

    fn add_source(&mut self, group: Option<&str>, path: Value<'_>) {
        self.places.push((Blame::Input(self.options.read.inputs.len()), path.span));
        // A source with a bad path keeps its name, which clips may refer to.
        let path = path.path().unwrap_or_default();
        self.options.read.inputs.push(Input { group: group.map(str::to_owned), path });
    }

    /// Reads `[sources]`, once the module's options are known.
    pub fn read_sources(&mut self, table: Value<'_>) -> Vec<Option<OwnSettings>> {
        let entries = table.like("{ bat = \"bat.png\" }").entries().unwrap_or_default();
        let mut tables = Vec::new();
        for entry in entries {
            let keys = if entry.toml.is_table() { entry.entries().ok() } else { None };
            let path = match &keys {
                Some(keys) => keys.iter().find(|key| key.key == "path").copied(),
                None => Some(entry),
            };
            match path {
                Some(path) => self.add_source(Some(entry.key), path.like("\"bat.png\"")),
                None => {
                    let input = Input { group: Some(entry.key.into()), path: "".into() };
                    self.options.read.inputs.push(input);
                    // A misspelt `path` is reported as that.
                    if keys.iter().flatten().all(|key| option_named(key.key).is_some()) {
                        let message = format!("source {} has no `path`", Quoted(entry.key));
                        entry.fault_of_key(message, "add one, as in `path = \"bat.png\"`");
                    }
                }
            }
            tables.push(keys.unwrap_or_default());
        }
        tables.iter().map(|keys| self.own_settings(keys)).collect()
    }

    fn own_settings(&self, keys: &[Value<'_>]) -> Option<OwnSettings> {
        let mut found: Option<OwnSettings> = None;
        for &entry in keys.iter().filter(|entry| entry.key != "path") {
            let Some(option) = option_named(entry.key) else {
                entry.unknown_key("a source", &names("path", &Opt::of_a_source()));
                continue;
            };
            if !Opt::of_a_source().contains(&option) {
                let message = format!("`{}` is the same for all of a module's sources", entry.key);
                entry.fault_of_key(message, "move it up to `[sheet]`, or make a module for each");
                continue;
            }
            let OwnSettings { settings, own } = found.get_or_insert_with(|| {
                let mut options = self.options.clone();
                options.read.inputs.clear();
                OwnSettings { settings: Self { options, places: Places::new() }, own: Vec::new() }
            });
            settings.options.clear(option);
            slots::set(option, entry, &mut settings.options, &mut settings.places);
            own.push(option);
        }
        found
    }
}
