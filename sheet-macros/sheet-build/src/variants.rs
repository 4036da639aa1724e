//! The variants of a module's enums: the `rename` option, and the lint on collisions.

use std::collections::{HashMap, HashSet};

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Caller, Diagnostic, Lint, Report};
use sheet_model::index::Index;
use sheet_model::names;
use sheet_model::options::{EnumOptions, Opt};
use sheet_model::sheet::{Aliases, Sheet, Variants};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, shortened, string_literal};

use crate::aliases;
use crate::draft::Soundness;
use crate::patterns::near_name;
use crate::select::Selected;

/// Which of a module's enums an item is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Sprite,
    Clip,
    Slice,
    Group,
    Layer,
    Level,
}

impl Kind {
    fn plural(self) -> &'static str {
        match self {
            Self::Sprite => "sprites",
            Self::Clip => "clips",
            Self::Slice => "slices",
            Self::Group => "groups",
            Self::Layer => "layers",
            Self::Level => "levels",
        }
    }
}

struct Item<'a> {
    name: &'a str,
    span: Span,
    /// Whether a collision with it is worth a message.
    is_declared: bool,
}

/// Gives every item its variant.
pub fn name(
    selected: Selected,
    index: &Index,
    soundness: Soundness,
    options: &EnumOptions,
    report: &Report,
) -> Sheet {
    let renames = match soundness {
        Soundness::Whole => options.rename.as_slice(),
        Soundness::Flawed => &[],
    };
    let (mut layers, mut levels) = (Vec::new(), Vec::new());
    if let Index::Map(world) = index {
        for layer in world.layer_names().firsts {
            // Tiled lets layers share a name, so that is no mistake.
            layers.push(Item { name: &layer.name, span: layer.span, is_declared: false });
        }
        for level in world.named_levels() {
            levels.push(Item { name: &level.name, span: level.layout.span, is_declared: true });
        }
    }
    let variants = assign_all(&selected.atlas, &layers, &levels, renames, report);
    let aliases = match soundness {
        Soundness::Whole => aliases::resolve(&selected.atlas, index, &variants, options, report),
        Soundness::Flawed => Aliases::default(),
    };
    Sheet { formats: selected.formats, atlas: selected.atlas, variants, aliases }
}

fn assign_all(
    atlas: &Atlas,
    layers: &[Item<'_>],
    levels: &[Item<'_>],
    renames: &[(String, String)],
    report: &Report,
) -> Variants {
    let mut sprites = Vec::new();
    for sprite in &atlas.sprites {
        sprites.push(Item { name: &sprite.name, span: sprite.origin.name, is_declared: true });
    }
    let mut clips = Vec::new();
    for clip in &atlas.clips {
        clips.push(Item { name: &clip.name, span: clip.span, is_declared: clip.is_declared });
    }
    let mut slices = Vec::new();
    for slice in &atlas.slices {
        slices.push(Item { name: &slice.name, span: slice.span, is_declared: true });
    }
    let mut groups = Vec::new();
    for group in &atlas.groups {
        groups.push(Item { name: &group.name, span: group.span, is_declared: true });
    }
    let mut renamed =
        valid_renames(renames, [&sprites, &clips, &slices, layers, levels], atlas, report);
    for (name, variant) in &atlas.renames {
        renamed.entry(name).or_insert(variant);
    }
    Variants {
        sprites: assign(Kind::Sprite, &sprites, &renamed, report),
        clips: assign(Kind::Clip, &clips, &renamed, report),
        slices: assign(Kind::Slice, &slices, &renamed, report),
        layers: assign(Kind::Layer, layers, &renamed, report),
        levels: assign(Kind::Level, levels, &renamed, report),
        groups: assign(Kind::Group, &groups, &HashMap::new(), report),
    }
}

fn valid_renames<'a>(
    renames: &'a [(String, String)],
    enums: [&[Item<'_>]; 5],
    atlas: &Atlas,
    report: &Report,
) -> HashMap<&'a str, &'a str> {
    let mut renamed = HashMap::new();
    if renames.is_empty() {
        return renamed;
    }
    let kinds = match enums {
        [.., [], []] => "sprite, clip or slice",
        [.., []] => "sprite, clip or layer",
        _ => "sprite, clip, layer or level",
    };
    let enums = enums.map(|items| items.iter().map(|item| item.name).collect::<HashSet<_>>());
    let mut chosen = HashSet::new();
    for (index, (name, variant)) in renames.iter().enumerate() {
        let homes: Vec<usize> =
            (0..enums.len()).filter(|home| enums[*home].contains(name.as_str())).collect();
        let (message, help) = if !names::may_be_variant(variant) {
            (
                format!("{} can't be a variant", Quoted(variant)),
                "choose a name in UpperCamelCase, other than `ALL` and `COUNT`".to_owned(),
            )
        } else if homes.is_empty() {
            (
                format!("{} in `rename` matches no {kinds}", Quoted(name)),
                near_name(name, &atlas.sprites, report),
            )
        } else if renamed.contains_key(name.as_str()) {
            (format!("{} is renamed twice", Quoted(name)), "remove one".to_owned())
        } else if !homes.iter().all(|home| chosen.insert((*home, variant))) {
            (
                format!("two names are renamed to {}", Quoted(variant)),
                "give each its own variant".to_owned(),
            )
        } else {
            renamed.insert(name.as_str(), variant.as_str());
            continue;
        };
        report.error(Diagnostic::new(message).help(help).blame(Opt::Rename.entry(index)));
    }
    renamed
}

fn assign(
    kind: Kind,
    items: &[Item<'_>],
    renamed: &HashMap<&str, &str>,
    report: &Report,
) -> Vec<String> {
    let names: Vec<&str> = items.iter().map(|item| item.name).collect();
    let names::Assigned { variants, collisions } = names::assign(&names, renamed);
    for (loser, keeper) in collisions {
        let item = &items[loser];
        let other = &items[keeper];
        // Two sprites with one name are the business of `duplicate_name`.
        let is_duplicate = kind == Kind::Sprite && item.name == other.name;
        if !item.is_declared || !other.is_declared || is_duplicate {
            continue;
        }
        report.lint(Lint::NameCollision, || {
            let help = if item.name == other.name || kind == Kind::Group {
                "rename one of them".to_owned()
            } else {
                format!("choose a variant with {}", rename_example(item.name, report.caller()))
            };
            let both =
                format!("{} {} and {}", kind.plural(), Quoted(item.name), Quoted(other.name));
            Diagnostic::new(format!("{both} would both be {}", Quoted(&variants[keeper])))
                .at(item.span)
                .label(format!("this one becomes {}", Quoted(&variants[loser])))
                .related("the other is at", other.span)
                .help(help)
        });
    }
    variants
}

fn rename_example(name: &str, caller: Caller) -> String {
    let name = shortened(name);
    match caller {
        Caller::Macro => format!("`rename({name:?} = Other)`"),
        Caller::BuildScript => format!("`.rename({name:?}, \"Other\")`"),
        Caller::Recipe(_) => format!("`rename = {{ {} = \"Other\" }}`", string_literal(&name)),
        Caller::Command => format!("`--rename {:?}`", format!("{name}=Other")),
    }
}
