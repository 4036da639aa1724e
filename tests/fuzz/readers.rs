//! Any file gives a module or a diagnostic. From the repository's root:
//!
//! ```sh
//! mkdir -p tests/fuzz/corpus
//! cargo fuzz run --fuzz-dir tests/fuzz --sanitizer none --debug-assertions readers \
//!     tests/fuzz/corpus sheet-macros/sheet-build/tests/samples -- -max_total_time=600
//! ```

#![no_main]

use sheet_build::__private::{Input, Options, Style, run, standalone_module};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let folder = std::env::temp_dir().join(format!("sheet-fuzz-{}", std::process::id()));
    let path = folder.join("atlas");
    std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(&path, file)).unwrap();
    // With a cell, plain text is a names list.
    let cell = file.len().is_multiple_of(8).then_some((4000, 4000));
    let options = Options {
        inputs: vec![Input { group: None, path }],
        cell,
        is_one_of_many: true,
        ..Options::default()
    };
    let outcome = run(&options);
    let messages = outcome.report.render_all(Style::Plain);
    assert!(!messages.contains(|character: char| character.is_control() && character != '\n'));
    if outcome.report.errors() == 0 {
        assert!(outcome.sheet.as_ref().is_some_and(|sheet| sheet.is_whole));
        standalone_module(&outcome, &options, &quote::quote!(runtime));
    }
});
