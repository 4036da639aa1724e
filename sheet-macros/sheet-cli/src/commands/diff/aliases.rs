//! Comparing the old names that `from_name` also finds.

use std::collections::HashMap;

use sheet_model::wording::shortened;

use super::change::{Change, How, Item, Names};
use super::pairs::{Pair, new_of_old};

/// `pairs` are those of the items that the aliases stand for.
pub fn compare(item: Item, pairs: &[Pair], old: &Names<'_>, new: &Names<'_>) -> Vec<Change> {
    if old.aliases.is_empty() && new.aliases.is_empty() {
        return Vec::new();
    }
    let new_of_old = new_of_old(pairs);
    let [old_by_name, new_by_name] = [old, new]
        .map(|names| -> HashMap<&str, usize> { names.names.iter().copied().zip(0..).collect() });
    let title =
        |names: &Names<'_>, at: usize| format!("{} {}", item.word(), shortened(names.names[at]));

    let mut changes = Vec::new();
    for (&name, &before) in &old.aliases {
        let was = title(old, before);
        let (how, detail) = match new.aliased(name).or(new_by_name.get(name).copied()) {
            None => (How::Removed, format!("of {was}")),
            Some(after) if new_of_old[before] == Some(after) => continue,
            Some(after) => (How::Edited, format!("{was} -> {}", title(new, after))),
        };
        changes
            .push(Change { breaks_saves: true, ..Change::named(Item::Alias, name, how, detail) });
    }
    for (&name, &after) in new.aliases.iter().filter(|(name, _)| old.aliased(name).is_none()) {
        // An item that keeps its old name as an alias has a line already.
        if old_by_name.get(name).is_none_or(|before| new_of_old[*before] != Some(after)) {
            let detail = format!("of {}", title(new, after));
            changes.push(Change::named(Item::Alias, name, How::Added, detail));
        }
    }
    changes
}
