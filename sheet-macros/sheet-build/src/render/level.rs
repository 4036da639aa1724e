//! Which of a world's levels is drawn.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::map::{Level, Scope, World};
use sheet_model::wording::{Quoted, count, list, nearest, thousands};

/// The most names that a message lists.
const MOST_LISTED: usize = 8;

/// The level called `name`, or with no name the only one.
pub fn choose<'a>(
    world: &'a World,
    name: Option<&str>,
    report: &Report,
) -> Result<&'a Level, Stop> {
    let names: Vec<&str> = world.levels.iter().map(|level| level.name.as_str()).collect();
    let diagnostic = match (name, world.levels.as_slice()) {
        (None, [only]) => return Ok(only),
        (None, levels) => {
            let levels = count(levels.len(), "level");
            Diagnostic::new(format!("this world has {levels}, and a picture shows one"))
                .help(format!("add `--level NAME`, with one of {}", some_of(&names)))
        }
        (Some(_), _) if world.scope == Scope::Map => {
            Diagnostic::new("`--level` has no effect on a map by itself").help("leave it out")
        }
        (Some(name), levels) => match levels.iter().find(|level| level.name == name) {
            Some(level) => return Ok(level),
            None => Diagnostic::new(format!("this world has no level {}", Quoted(name)))
                .help(help_with(name, &names)),
        },
    };
    Err(report.fatal(diagnostic))
}

/// Offers the names that `wanted` is a typo of or a part of, or else the first few.
fn help_with(wanted: &str, names: &[&str]) -> String {
    let typo_of = nearest(wanted, names.iter().copied());
    let part = wanted.to_lowercase();
    let holds_it = |name: &&str| Some(*name) != typo_of && name.to_lowercase().contains(&part);
    let near: Vec<&str> =
        typo_of.into_iter().chain(names.iter().copied().filter(holds_it)).collect();
    match near.as_slice() {
        [] => format!("write one of {}", some_of(names)),
        [only] => format!("did you mean {}?", Quoted(only)),
        several => format!("did you mean one of {}?", some_of(several)),
    }
}

fn some_of(names: &[&str]) -> String {
    let listed = list(names.iter().take(MOST_LISTED).map(|name| Quoted(name)));
    match names.len().saturating_sub(MOST_LISTED) {
        0 => listed,
        more => format!("{listed} and {} more", thousands(more)),
    }
}
