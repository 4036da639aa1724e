//! The `alias` option: old names, and the values that they now stand for.

use std::collections::{HashMap, HashSet};

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::index::Index;
use sheet_model::names::composed;
use sheet_model::options::{EnumOptions, Opt};
use sheet_model::sheet::{Alias, Aliases, Variants};
use sheet_model::wording::{Quoted, nearest};

/// One of the module's enums.
struct Enum<'a> {
    noun: &'static str,
    names: HashSet<&'a str>,
    /// The position of each variant.
    variants: HashMap<&'a str, usize>,
    old_names: HashSet<&'a str>,
    aliases: Vec<Alias>,
}

impl<'a> Enum<'a> {
    fn new(
        noun: &'static str,
        names: impl Iterator<Item = &'a String>,
        variants: &'a [String],
    ) -> Self {
        Self {
            noun,
            names: names.map(String::as_str).collect(),
            variants: variants.iter().map(String::as_str).zip(0..).collect(),
            old_names: HashSet::new(),
            aliases: Vec::new(),
        }
    }

    fn add(&mut self, name: &'a str, index: usize) -> Result<(), Box<Diagnostic>> {
        if self.names.contains(name) {
            let message = format!("{} in `alias` is still a {}'s name", Quoted(name), self.noun);
            let help = "an alias is for a name that is gone: remove this one";
            return Err(Diagnostic::new(message).help(help).into());
        }
        if !self.old_names.insert(name) {
            let message = format!("{} is a {}'s alias twice", Quoted(name), self.noun);
            return Err(Diagnostic::new(message).help("remove one").into());
        }
        self.aliases.push(Alias { name: name.to_owned(), index });
        Ok(())
    }
}

/// Gives each alias to every enum that has its variant and can take it. One that none can take is
/// reported.
pub fn resolve(
    atlas: &Atlas,
    index: &Index,
    variants: &Variants,
    options: &EnumOptions,
    report: &Report,
) -> Aliases {
    if options.alias.is_empty() {
        return Aliases::default();
    }
    let (layers, levels) = match index {
        Index::Map(world) => (world.layer_names().firsts, world.named_levels()),
        Index::Sheet | Index::Font(_) => Default::default(),
    };
    let mut enums = [
        Enum::new("sprite", atlas.sprites.iter().map(|sprite| &sprite.name), &variants.sprites),
        Enum::new("clip", atlas.clips.iter().map(|clip| &clip.name), &variants.clips),
        Enum::new("slice", atlas.slices.iter().map(|slice| &slice.name), &variants.slices),
        Enum::new("group", atlas.groups.iter().map(|group| &group.name), &variants.groups),
        Enum::new("layer", layers.iter().map(|layer| &layer.name), &variants.layers),
        Enum::new("level", levels.iter().map(|level| &level.name), &variants.levels),
    ];
    for (entry, (name, variant)) in options.alias.iter().enumerate() {
        let variant = composed(variant);
        let mut verdicts = Vec::new();
        for owner in &mut enums {
            if let Some(&index) = owner.variants.get(&*variant) {
                verdicts.push(owner.add(name, index));
            }
        }
        if verdicts.iter().any(Result::is_ok) {
            continue;
        }
        let fault = match verdicts.into_iter().find_map(Result::err) {
            Some(fault) => *fault,
            None => no_such_variant(&variant, &enums, report),
        };
        report.error(fault.blame(Opt::Alias.entry(entry)));
    }
    let [sprites, clips, slices, groups, layers, levels] = enums.map(|owner| owner.aliases);
    Aliases { sprites, clips, slices, groups, layers, levels }
}

fn no_such_variant(variant: &str, enums: &[Enum<'_>], report: &Report) -> Diagnostic {
    let all = enums.iter().flat_map(|owner| owner.variants.keys().copied());
    // Each search compares every variant, so the errors share a budget of comparisons.
    let is_spent = report.errors() * all.clone().count() > 100_000;
    let near = if is_spent { None } else { nearest(variant, all) };
    let help = match near {
        Some(near) => format!("did you mean {}?", Quoted(near)),
        None => "give the old name first, and then the variant as your code writes it".to_owned(),
    };
    let is_world = enums.last().is_some_and(|levels| !levels.names.is_empty());
    let kinds = if is_world {
        "sprite, clip, layer or level"
    } else {
        "sprite, clip, slice, group or layer"
    };
    Diagnostic::new(format!("{} in `alias` is the variant of no {kinds}", Quoted(variant)))
        .help(help)
}
