//! Recipes: a call's options in a file, with what the art's own files can't say.

mod rules;
mod settings;
mod signature;
mod slots;
mod value;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::kind::Kind;
use sheet_model::limits;
use sheet_model::options::Options;
use sheet_model::rules::Rules;
use sheet_model::source::Source;
use toml::de::DeValue;

pub use self::settings::{OwnSettings, Settings};
pub use self::signature::{
    is_named_as_recipe, is_surely_recipe, kind_of, may_be_recipe, module_name, stem,
};
use self::value::Value;

const TABLES: [&str; 7] = ["sheet", "map", "world", "font", "sources", "clips", "sprites"];

/// It is complete only if reading it reported no error.
#[derive(Debug)]
pub struct Recipe {
    pub settings: Settings,
    /// For each entry of `[sources]`.
    pub sources: Vec<Option<OwnSettings>>,
    pub rules: Rules,
}

impl Recipe {
    /// What a call that has no recipe comes to.
    pub fn none(call: &Options) -> Self {
        let settings = Settings { options: call.clone(), places: Vec::new() };
        Self { settings, sources: Vec::new(), rules: Rules::default() }
    }
}

/// Reads a recipe for a call, whose options replace the recipe's or add to them.
pub fn read(source: &Source, call: &Options, report: &Report) -> Result<Recipe, Stop> {
    let toml = parse(source, report)?;
    let span = source.start();
    let root = Value { key: "", key_span: span, span, toml: &toml, example: "{}", source, report };
    let tables = root.entries()?;
    let table = |name: &str| tables.iter().find(|table| table.key == name).copied();

    let head = head(root, &tables, call)?;
    let mut settings = Settings::of_call(call);
    let ((), has_faults) = report.watch(|| settings.read_table(head));
    let mut sources = Vec::new();
    if let Some(table) = table("sources") {
        if settings.options.read.inputs.is_empty() {
            sources = settings.read_sources(table);
        } else {
            let help = "remove `source`, and list that file here";
            return Err(table.fault_of_key("a recipe has `source` or `[sources]`, not both", help));
        }
    }
    if settings.options.read.inputs.is_empty() && !has_faults {
        let help = "add a line such as `source = \"hero.png\"`, or list several under `[sources]`";
        head.fault_of_key("this recipe names no source", help);
    }

    let mut rules = Rules::default();
    for entry in table("clips").and_then(|table| table.entries().ok()).unwrap_or_default() {
        rules.clips.extend(rules::clip(entry, &settings.options.read.inputs));
    }
    for entry in table("sprites").and_then(|table| table.entries().ok()).unwrap_or_default() {
        rules.sprites.extend(rules::sprite(entry));
    }
    Ok(Recipe { settings, sources, rules })
}

fn parse<'a>(source: &'a Source, report: &Report) -> Result<DeValue<'a>, Stop> {
    if source.text.len() > limits::RECIPE_BYTES {
        let diagnostic = Diagnostic::new("this recipe is larger than the limit of 1 MiB");
        return Err(report.fatal(diagnostic.at(source.start()).help("split it into several")));
    }
    crate::syntax::toml::parse(source, report)
}

/// Finds the table that says what the recipe makes, and checks which others it has.
fn head<'a>(root: Value<'a>, tables: &[Value<'a>], call: &Options) -> Result<Value<'a>, Stop> {
    let word = call.read.kind.word();
    let mut head: Option<Value<'a>> = None;
    let mut verdict = Ok(());
    for &table in tables {
        let fault = match Kind::from_word(table.key) {
            Some(_) if head.is_some() => {
                let message = "a recipe has only one of `[sheet]`, `[map]`, `[world]` and `[font]`";
                table.fault_of_key(message, "write a recipe for each")
            }
            Some(_) => {
                head = Some(table);
                continue;
            }
            None if TABLES.contains(&table.key) => continue,
            // The rest of the keys above the table would say the same.
            None if !table.toml.is_table() && verdict.is_err() => continue,
            None if !table.toml.is_table() => {
                let help = format!("put the line `[{word}]` above it");
                table.fault_of_key("this key is in no table", help)
            }
            None => table.unknown_key("a recipe", &TABLES),
        };
        verdict = Err(fault);
    }
    verdict?;
    let Some(head) = head else {
        let help = format!("start it with `[{word}]`, and a `source` under that");
        return Err(root.fault(format!("this recipe has no `[{word}]`"), help));
    };
    if let Some(kind) = Kind::from_word(head.key).filter(|kind| *kind != call.read.kind) {
        let message = format!("this recipe is for a {}, not a {word}", head.key);
        let help = format!("read it by itself, with {}", call.read.caller.outermost().door(kind));
        return Err(head.fault_of_key(message, help));
    }
    if call.read.kind != Kind::Sheet
        && let Some(table) = tables.iter().find(|table| table.key != word)
    {
        let message = format!("a {word}'s recipe has no `[{}]`", table.key);
        return Err(table.fault_of_key(message, "remove it, since only a sheet can have one"));
    }
    Ok(head)
}
