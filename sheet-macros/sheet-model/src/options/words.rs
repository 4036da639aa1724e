//! A call as lists of words, which generated code can hold. Live art makes the call again from them.
//!
//! Each list is a name and its values. Only the release that wrote them reads them.

use std::path::{Path, PathBuf};

use super::slot::Slot;
use super::table::{Input, Opt, Options, Rerun};
use crate::color::ColorChoice;
use crate::diagnostic::Caller;
use crate::kind::Kind;

const CALL: &str = "call";
const INPUT: &str = "input";
const MACRO: &str = "macro";

impl Options {
    pub fn to_words(&self) -> Vec<Vec<String>> {
        let read = &self.read;
        let caller = if read.caller == Caller::Macro { MACRO } else { "script" };
        let base = std::path::absolute(read.base.join(".")).unwrap_or_default();
        let mut call = vec![CALL.into(), read.kind.word().into(), caller.into(), text(&base)];
        call.extend(read.out_dir().as_deref().map(text));
        let mut lists = vec![call];
        for Input { group, path } in &read.inputs {
            let mut list = vec![INPUT.into(), text(path)];
            list.extend(group.clone());
            lists.push(list);
        }
        let mut options = self.clone();
        for option in Opt::ALL.iter().filter(|option| self.is_set(**option)) {
            let mut list = vec![option.row().name.into()];
            list.extend(values_of(options.slot(*option)));
            lists.push(list);
        }
        lists
    }

    pub fn from_words(lists: &[&[&str]]) -> Option<Self> {
        let mut options = Self::default();
        for list in lists {
            match **list {
                [CALL, kind, caller, base, ref out_dir @ ..] => {
                    options.read.kind = Kind::from_word(kind)?;
                    options.read.caller =
                        if caller == MACRO { Caller::Macro } else { Caller::BuildScript };
                    options.read.base = base.into();
                    options.read.rerun =
                        Some(Rerun { out_dir: out_dir.first().map(PathBuf::from) });
                }
                [INPUT, path, ref group @ ..] => {
                    let group = group.first().map(|group| (*group).into());
                    options.read.inputs.push(Input { group, path: path.into() });
                }
                [name, ref values @ ..] => {
                    let option = Opt::ALL.iter().find(|option| option.row().name == name)?;
                    set(options.slot(*option), values)?;
                }
                [] => return None,
            }
        }
        Some(options)
    }
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn values_of(slot: Slot<'_>) -> Vec<String> {
    let mut values = Vec::new();
    match slot {
        Slot::Switch(_) | Slot::Size(None) | Slot::Colors(None) => {}
        Slot::Number(slot) => values.extend(slot.get()),
        Slot::Decimal(slot) => values.extend(slot.map(|number| number.to_string())),
        Slot::Size(Some((width, height))) => values = vec![width.to_string(), height.to_string()],
        Slot::Word(slot) => values.extend(slot.get().map(String::from)),
        Slot::Text(slot) => values.extend(slot.clone()),
        Slot::Colors(Some(ColorChoice::AtMost(count))) => {
            values = vec!["count".into(), count.to_string()];
        }
        Slot::Colors(Some(ColorChoice::File(path))) => values = vec!["file".into(), text(path)],
        Slot::Colors(Some(ColorChoice::List(colors))) => {
            values.push("list".into());
            values.extend_from_slice(colors);
        }
        Slot::Path(slot) => values.extend(slot.as_deref().map(text)),
        Slot::Paths(slot) => values.extend(slot.iter().flatten().map(|path| text(path))),
        Slot::Patterns(slot) => values = slot.clone().unwrap_or_default(),
        Slot::Renames(pairs) => {
            for (name, variant) in pairs.iter() {
                values.extend([name.clone(), variant.clone()]);
            }
        }
        Slot::Settings(settings) => {
            for (name, number) in settings.iter() {
                values.extend([name.clone(), number.to_string()]);
            }
        }
        Slot::RustPaths(paths) => values = paths.clone(),
        Slot::Lints(levels, level) => {
            values.extend(levels.names_at(level).into_iter().map(String::from));
        }
    }
    values
}

fn set(slot: Slot<'_>, values: &[&str]) -> Option<()> {
    let owned = |values: &[&str]| Vec::from_iter(values.iter().map(|value| String::from(*value)));
    match slot {
        Slot::Switch(slot) => *slot = true,
        Slot::Number(slot) => slot.set(values.first()?).ok()?,
        Slot::Decimal(slot) => *slot = Some(values.first()?.parse().ok()?),
        Slot::Size(slot) => {
            *slot = Some((values.first()?.parse().ok()?, values.get(1)?.parse().ok()?));
        }
        Slot::Word(slot) => slot.set(values.first()?).ok()?,
        Slot::Text(slot) => *slot = owned(values).pop(),
        Slot::Colors(slot) => {
            *slot = Some(match *values {
                ["count", count] => ColorChoice::AtMost(count.parse().ok()?),
                ["file", path] => ColorChoice::File(path.into()),
                _ => ColorChoice::List(owned(values.get(1..)?)),
            });
        }
        Slot::Path(slot) => *slot = values.first().map(PathBuf::from),
        Slot::Paths(slot) => *slot = Some(values.iter().map(PathBuf::from).collect()),
        Slot::Patterns(slot) => *slot = Some(owned(values)),
        Slot::Renames(pairs) => {
            for [name, variant] in values.as_chunks().0 {
                pairs.push(((*name).into(), (*variant).into()));
            }
        }
        Slot::Settings(settings) => {
            for [name, number] in values.as_chunks().0 {
                settings.push(((*name).into(), number.parse().ok()?));
            }
        }
        Slot::RustPaths(paths) => *paths = owned(values),
        Slot::Lints(levels, level) => {
            for name in values {
                levels.set_by_name(name, level).ok()?;
            }
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_comes_back_from_its_words() {
        let mut options = Options::default();
        options.read.base = std::env::temp_dir();
        options.read.kind = Kind::World;
        options.read.rerun = Some(Rerun { out_dir: Some("out".into()) });
        options.read.inputs.push(Input { group: Some("a b".into()), path: "x.png".into() });
        for option in Opt::ALL {
            let example = option.row().example;
            let values = match options.slot(*option) {
                Slot::Colors(_) => vec!["list", "#000000", "#ffffff"],
                Slot::Size(_) | Slot::Renames(_) | Slot::Settings(_) => vec!["3", "4"],
                _ => vec![example],
            };
            assert_eq!(set(options.slot(*option), &values), Some(()), "{option:?}");
            assert!(options.is_set(*option), "{option:?}");
        }
        let words = options.to_words();
        let lists = Vec::from_iter(
            words.iter().map(|list| Vec::from_iter(list.iter().map(|word| &**word))),
        );
        let back = Options::from_words(&Vec::from_iter(lists.iter().map(|list| &**list))).unwrap();
        assert_eq!(back.read.base, options.read.base);
        options.read.base = back.read.base.clone();
        assert_eq!(format!("{back:?}"), format!("{options:?}"));
    }
}
