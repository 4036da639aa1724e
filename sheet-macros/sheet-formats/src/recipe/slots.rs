//! How a recipe writes each kind of option.

use sheet_model::color::ColorChoice;
use sheet_model::diagnostic::{Places, Stop};
use sheet_model::limits;
use sheet_model::options::{Opt, Options, Slot, WordSlot};
use sheet_model::source::Span;
use sheet_model::wording::Quoted;

use super::value::Value;

/// The number of each entry that was read, and where it is. Most options have only entry 0.
type Entries = Vec<(usize, Span)>;

pub fn option_named(name: &str) -> Option<Opt> {
    Opt::ALL.iter().copied().find(|option| option.row().name == name)
}

/// Whether a call's value for an option adds to the recipe's, and doesn't replace it.
pub fn adds_up(option: Opt) -> bool {
    matches!(
        Options::default().slot(option),
        Slot::Renames(_) | Slot::RustPaths(_) | Slot::Lints(..)
    )
}

/// Sets an option, and notes where. A fault is reported.
pub fn set(option: Opt, value: Value<'_>, options: &mut Options, places: &mut Places) {
    for item in value.items() {
        if let Some(text) = item.toml.as_str()
            && let Some(help) = option.help_if_meant_for_colors(text, options.read.caller)
        {
            value.fault("`palette` takes a pixel format", help);
            return;
        }
    }
    let slot = options.slot(option);
    let example = example(option, &slot);
    for (entry, span) in fill(slot, value.like(&example)).unwrap_or_default() {
        places.push((option.entry(entry), span));
    }
}

/// The table of options has its examples as the macro writes them.
fn example(option: Opt, slot: &Slot<'_>) -> String {
    let example = option.row().example;
    match slot {
        Slot::Switch(_) => "true".into(),
        Slot::Size(_) => "[16, 24]".into(),
        Slot::Word(_) if example.parse::<bool>().is_err() => format!("\"{example}\""),
        Slot::Renames(_) => "{ \"its name\" = \"Variant\" }".into(),
        Slot::RustPaths(_) | Slot::Lints(..) => format!("[\"{example}\"]"),
        Slot::Word(_)
        | Slot::Number(_)
        | Slot::Decimal(_)
        | Slot::Text(_)
        | Slot::Colors(_)
        | Slot::Path(_)
        | Slot::Paths(_)
        | Slot::Settings(_)
        | Slot::Patterns(_) => example.into(),
    }
}

fn fill(slot: Slot<'_>, value: Value<'_>) -> Result<Entries, Stop> {
    match slot {
        Slot::Switch(switch) => *switch = value.truth()?,
        Slot::Number(number) => {
            let digits = value.integer()?.to_string();
            number.set(&digits).map_err(|_| value.misused("a number in its range"))?;
        }
        Slot::Decimal(slot) => *slot = Some(decimal(value)?),
        Slot::Size(slot) => *slot = Some(size(value)?),
        Slot::Word(slot) => word(slot, value)?,
        Slot::Text(text) => *text = Some(value.text()?.into()),
        Slot::Colors(slot) if value.is_array() => {
            let mut list = Vec::new();
            let mut entries = texts(&mut list, value)?;
            *slot = Some(ColorChoice::List(list));
            entries.insert(0, (0, value.span));
            return Ok(entries);
        }
        Slot::Colors(slot) if value.toml.is_str() => *slot = Some(ColorChoice::File(value.path()?)),
        Slot::Colors(slot) => *slot = Some(ColorChoice::AtMost(value.within(0..=u32::MAX)?)),
        Slot::Path(path) => *path = Some(value.path()?),
        Slot::Paths(paths) => {
            let paths = paths.get_or_insert_default();
            let mut entries = vec![(0, value.span)];
            for item in value.items() {
                entries.push((paths.len(), item.span));
                paths.push(item.path()?);
            }
            return Ok(entries);
        }
        Slot::Patterns(patterns) => {
            let mut entries = texts(patterns.get_or_insert_default(), value)?;
            entries.insert(0, (0, value.span));
            return Ok(entries);
        }
        Slot::Renames(pairs) => return renames(pairs, value),
        Slot::Settings(slot) => return settings(slot, value),
        Slot::RustPaths(paths) => return texts(paths, value),
        Slot::Lints(levels, level) => {
            for item in value.items() {
                let Ok(lint) = item.text() else { continue };
                if let Err(help) = levels.set_by_name(lint, level) {
                    item.fault(format!("unknown lint {}", Quoted(lint)), help);
                }
            }
        }
    }
    Ok(vec![(0, value.span)])
}

fn decimal(value: Value<'_>) -> Result<f64, Stop> {
    if value.toml.is_integer() {
        return Ok(value.integer()? as f64);
    }
    let number = value.toml.as_float().and_then(|float| float.as_str().parse().ok());
    number.ok_or_else(|| value.misused("a number"))
}

fn size(value: Value<'_>) -> Result<(u32, u32), Stop> {
    let side = |item: &Value<'_>| item.within(1..=limits::COORDINATE);
    match value.items().as_slice() {
        [both] if value.toml.is_integer() => side(both).map(|side| (side, side)),
        [width, height] => Ok((side(width)?, side(height)?)),
        _ => Err(value.misused("one number, or a width and a height")),
    }
}

fn word(slot: &mut dyn WordSlot, value: Value<'_>) -> Result<(), Stop> {
    let is_truth = slot.words().contains(&"true");
    let word = if is_truth { value.truth()?.to_string() } else { value.text()?.to_owned() };
    slot.set(&word)
        .map_err(|help| value.fault(format!("unknown {} {}", slot.kind(), Quoted(&word)), help))
}

fn texts(texts: &mut Vec<String>, value: Value<'_>) -> Result<Entries, Stop> {
    let mut entries = Vec::new();
    for item in value.items() {
        entries.push((texts.len(), item.span));
        texts.push(item.text()?.into());
    }
    Ok(entries)
}

fn settings(settings: &mut Vec<(String, f32)>, value: Value<'_>) -> Result<Entries, Stop> {
    let mut entries = Vec::new();
    for entry in value.entries()? {
        let number = match entry.toml.as_float() {
            Some(float) => float.as_str().parse().ok(),
            None if entry.toml.is_integer() => Some(entry.integer()? as f32),
            None => None,
        };
        let number = number.ok_or_else(|| entry.like("600").misused("a number"))?;
        entries.push((settings.len(), entry.key_span));
        settings.push((entry.key.into(), number));
    }
    Ok(entries)
}

/// A name that the call has given a variant already keeps that.
fn renames(pairs: &mut Vec<(String, String)>, value: Value<'_>) -> Result<Entries, Stop> {
    let of_call = pairs.len();
    let mut entries = Vec::new();
    for entry in value.entries()? {
        let Ok(variant) = entry.like("\"Variant\"").text() else { continue };
        if pairs[..of_call].iter().all(|(name, _)| name != entry.key) {
            entries.push((pairs.len(), entry.key_span));
            pairs.push((entry.key.into(), variant.into()));
        }
    }
    Ok(entries)
}
