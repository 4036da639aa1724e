//! Any damage gives a result or a diagnostic, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use quote::quote;
use sheet_build::__private::{Style, run, standalone_module};

use crate::{options, samples, seeded, write};

const INSERTS: [&str; 20] = [
    "", "", "-", "\n", "\n\n", ",", "\"", "<", ">", "{", "]", ":", "=", ".5", "e99", "99999", "é",
    "\u{1b}", "\\", "null",
];

pub fn mutated(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let insert = prop_oneof![4 => select(&INSERTS[..]).prop_map(Vec::from), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    let removed = prop_oneof![6 => 0..3usize, 2 => 0..40usize, 1 => Just(usize::MAX)];
    prop::collection::vec((any::<Index>(), removed, insert), 1..4).prop_map(move |edits| {
        let mut file = file.clone();
        for (at, removed, insert) in edits {
            let at = at.index(file.len() + 1);
            file.splice(at..at.saturating_add(removed).min(file.len()), insert);
        }
        file
    })
}

pub fn assert_is_answered(options: &sheet_build::__private::Options) {
    let outcome = run(options);
    let messages = outcome.report.render_all(Style::Plain);
    assert!(
        !messages.contains(|character: char| character.is_control() && character != '\n'),
        "{messages:?}"
    );
    if outcome.report.errors() == 0 {
        assert!(
            outcome
                .sheet
                .as_ref()
                .is_some_and(|sheet| sheet.is_whole && !sheet.atlas.sprites.is_empty())
        );
        standalone_module(&outcome, options, &quote!(runtime));
    } else {
        assert!(messages.contains("help: "), "{messages}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_atlas_is_answered(
        (path, file) in select(samples::all()).prop_flat_map(|path| (Just(path.clone()), mutated(std::fs::read(path).unwrap()))),
    ) {
        let folder = tempfile::tempdir().unwrap();
        assert_is_answered(&options(&write(&folder, path.file_name().unwrap().to_str().unwrap(), file)));
    }
}

#[test]
fn markup_that_is_cut_short_is_never_accepted() {
    let folder = tempfile::tempdir().unwrap();
    for path in samples::all() {
        let file = std::fs::read(&path).unwrap();
        for len in (0..file.len() - 1).step_by(7).filter(|_| b"<{".contains(&file[0])) {
            assert_ne!(
                run(&options(&write(&folder, "atlas", &file[..len]))).report.errors(),
                0,
                "{path:?} at {len}"
            );
        }
    }
}
