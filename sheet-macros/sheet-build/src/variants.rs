//! The variants of a module's enums: the `rename` option, and the lint on collisions.

use std::collections::{HashMap, HashSet};

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Caller, Diagnostic, Lint, Report};
use sheet_model::names;
use sheet_model::names::TAKEN;
use sheet_model::options::{Opt, Options};
use sheet_model::sheet::{Sheet, Variants};
use sheet_model::source::Span;
use sheet_model::wording::Quoted;

use crate::draft::Soundness;
use crate::select::{Selected, near_name};

struct Item<'a> {
    name: &'a str,
    span: Span,
    /// Whether a collision with it is worth a message.
    is_declared: bool,
}

/// Gives every item its variant.
pub fn name(selected: Selected, soundness: Soundness, options: &Options, report: &Report) -> Sheet {
    let renames = match soundness {
        Soundness::Whole => options.rename.as_slice(),
        Soundness::Flawed => &[],
    };
    let variants = assign_all(&selected.atlas, renames, report);
    Sheet { formats: selected.formats, atlas: selected.atlas, variants }
}

fn assign_all(atlas: &Atlas, renames: &[(String, String)], report: &Report) -> Variants {
    let item = |name, span, is_declared| Item { name, span, is_declared };
    let sprites: Vec<_> =
        atlas.sprites.iter().map(|sprite| item(&sprite.name, sprite.origin.name, true)).collect();
    let clips: Vec<_> =
        atlas.clips.iter().map(|clip| item(&clip.name, clip.span, clip.is_declared)).collect();
    let slices: Vec<_> =
        atlas.slices.iter().map(|slice| item(&slice.name, slice.span, true)).collect();
    let groups: Vec<_> =
        atlas.groups.iter().map(|group| item(&group.name, group.span, true)).collect();
    let renamed = valid_renames(renames, [&sprites, &clips, &slices], atlas, report);
    Variants {
        sprites: assign("sprite", &sprites, &renamed, report),
        clips: assign("clip", &clips, &renamed, report),
        slices: assign("slice", &slices, &renamed, report),
        groups: assign("group", &groups, &HashMap::new(), report),
    }
}

fn valid_renames<'a>(
    renames: &'a [(String, String)],
    enums: [&[Item<'_>]; 3],
    atlas: &Atlas,
    report: &Report,
) -> HashMap<&'a str, &'a str> {
    let mut renamed = HashMap::new();
    if renames.is_empty() {
        return renamed;
    }
    let enums = enums.map(|items| items.iter().map(|item| item.name).collect::<HashSet<_>>());
    let mut chosen = HashSet::new();
    for (index, (name, variant)) in renames.iter().enumerate() {
        let homes: Vec<usize> =
            (0..enums.len()).filter(|home| enums[*home].contains(name.as_str())).collect();
        // A variant in lower case could hide one of the enum's functions.
        let (message, help) = if !names::is_identifier(variant)
            || variant.starts_with(char::is_lowercase)
            || TAKEN.contains(&variant.as_str())
        {
            (
                format!("{} can't be a variant", Quoted(variant)),
                "choose a name in UpperCamelCase, other than `ALL` and `COUNT`".to_owned(),
            )
        } else if homes.is_empty() {
            (
                format!("{} in `rename` matches no sprite, clip or slice", Quoted(name)),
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
    kind: &str,
    items: &[Item<'_>],
    renamed: &HashMap<&str, &str>,
    report: &Report,
) -> Vec<String> {
    let names: Vec<&str> = items.iter().map(|item| item.name).collect();
    let names::Assigned { variants, collisions } = names::assign(&names, renamed);
    for (loser, keeper) in collisions {
        let (item, other) = (&items[loser], &items[keeper]);
        // Two sprites with one name are the business of `duplicate_name`.
        if !item.is_declared || !other.is_declared || (kind == "sprite" && item.name == other.name)
        {
            continue;
        }
        report.lint(Lint::NameCollision, || {
            let name = sheet_model::wording::shortened(item.name);
            let help = match report.caller() {
                _ if item.name == other.name || kind == "group" => "rename one of them".to_owned(),
                Caller::Macro => format!("choose a variant with `rename({name:?} = Other)`"),
                Caller::BuildScript => {
                    format!("choose a variant with `.rename({name:?}, \"Other\")`")
                }
                Caller::Command => {
                    format!("choose a variant with `--rename {:?}`", format!("{name}=Other"))
                }
            };
            Diagnostic::new(format!(
                "{kind}s {} and {} would both be {}",
                Quoted(item.name),
                Quoted(other.name),
                Quoted(&variants[keeper])
            ))
            .at(item.span)
            .label(format!("this one becomes {}", Quoted(&variants[loser])))
            .related("the other is at", other.span)
            .help(help)
        });
    }
    variants
}
