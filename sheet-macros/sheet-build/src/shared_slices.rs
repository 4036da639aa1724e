//! One slice for those of one name in several sources: the `shared_slices` option.

use std::collections::HashMap;
use std::mem;

use sheet_model::atlas::{Atlas, Group, Slice};
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::options::{Opt, ReadOptions};

/// Takes the groups out of the slices' names and merges namesakes, if the options ask for that.
pub fn merge(atlas: &mut Atlas, options: &ReadOptions, report: &Report) {
    if !options.shared_slices {
        return;
    }
    let count_before = atlas.slices.len();
    let mut firsts = HashMap::new();
    for mut slice in mem::take(&mut atlas.slices) {
        slice.name = own_name(&slice, &atlas.groups).to_owned();
        let first = *firsts.entry(slice.name.clone()).or_insert(atlas.slices.len());
        match atlas.slices.get_mut(first) {
            Some(first) if ends_before(first, &slice) => first.keys.extend(slice.keys),
            // A sprite has one box for each slice, so namesakes on the same frames stay apart.
            Some(_) | None => atlas.slices.push(slice),
        }
    }

    // A slice may have been lost to an earlier error.
    if options.is_one_of_many || report.errors() > 0 {
        return;
    }
    let reason = if count_before == 0 {
        "where there are no slices"
    } else if atlas.groups.is_empty() && atlas.slices.len() == count_before {
        "on one source"
    } else {
        return;
    };
    let diagnostic = Diagnostic::new(format!("`shared_slices` has no effect {reason}"))
        .help("use it with several Aseprite files that have slices, or leave it out");
    report.error(diagnostic.blame(Opt::SharedSlices));
}

/// The name that a slice has in its own file.
fn own_name<'a>(slice: &'a Slice, groups: &[Group]) -> &'a str {
    for group in groups {
        // Names may have slashes of their own, so the start of one doesn't settle whose it is.
        let is_owner =
            slice.keys.first().is_none_or(|key| group.sprites.contains(&key.sprites.start));
        let rest = slice.name.strip_prefix(&group.name).and_then(|rest| rest.strip_prefix('/'));
        if is_owner && let Some(name) = rest {
            return name;
        }
    }
    &slice.name
}

/// Whether all of one slice's sprites come before all of another's.
fn ends_before(earlier: &Slice, later: &Slice) -> bool {
    let ends = earlier.keys.last().zip(later.keys.first());
    ends.is_none_or(|(last, first)| last.sprites.end <= first.sprites.start)
}
