//! Any damage gives a module or a diagnostic, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::{Folder, aseprite, decoding, fonts, gif, jpeg, samples};

const INSERTS: [&str; 20] = [
    "", "", "-", "\n", "\n\n", ",", "\"", "<", ">", "{", "]", ":", "=", ".5", "e99", "99999", "é",
    "\u{1b}", "\\", "null",
];

/// The file after up to three edits, each of which removes some bytes and inserts others.
fn mutated(file: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let removed = prop_oneof![6 => 0..3usize, 2 => 0..40usize, 1 => Just(usize::MAX)];
    let inserted = prop_oneof![
        4 => select(&INSERTS[..]).prop_map(Vec::from),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec((any::<Index>(), removed, inserted), 1..4).prop_map(move |edits| {
        let mut file = file.clone();
        for (place, removed, inserted) in edits {
            let start = place.index(file.len() + 1);
            let end = start.saturating_add(removed).min(file.len());
            file.splice(start..end, inserted);
        }
        file
    })
}

/// Damaged copies of the originals, which are the same on every run.
fn mutants(originals: Vec<Vec<u8>>, count: usize) -> Vec<Vec<u8>> {
    let strategy = select(originals).prop_flat_map(mutated);
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Writes each file as `NUMBER/name`, so that none finds another beside it.
fn numbered(name: &str, files: &[Vec<u8>]) -> Folder {
    let mut folder = Folder::new();
    for (number, file) in files.iter().enumerate() {
        folder = folder.file(&format!("{number}/{name}"), file);
    }
    folder
}

/// What `check` says of one atlas.
#[derive(Clone, Default)]
struct Verdict {
    is_refused: bool,
    messages: String,
}

/// Checks `NUMBER/atlas` for each number, in one run, since a process for each would be slow.
fn check_each(folder: &Folder, atlas: &str, count: usize, flags: &str) -> Vec<Verdict> {
    let paths: Vec<_> = (0..count).map(|number| format!("{number}/{atlas}")).collect();
    let run = folder.run(&format!("check {} {flags} --message-format json", paths.join(" ")));
    // Damage may turn a map or a font into what passes for an atlas, and each kind has a count of its own.
    let (counts, _) = run
        .stderr
        .strip_prefix("checked ")
        .and_then(|rest| rest.split_once(':'))
        .expect(&run.stderr);
    let checked: usize = counts.split(' ').filter_map(|word| word.parse::<usize>().ok()).sum();
    assert_eq!(checked, count, "{}", run.stderr);

    let mut verdicts = vec![Verdict::default(); count];
    for line in run.stdout.lines() {
        let diagnostic: Value = serde_json::from_str(line).unwrap();
        let (number, _) = diagnostic["file"].as_str().unwrap().split_once(['/', '\\']).unwrap();
        let verdict = &mut verdicts[number.parse::<usize>().unwrap()];
        verdict.is_refused |= diagnostic["level"] == "error";
        verdict.messages += diagnostic["rendered"].as_str().unwrap();
    }
    verdicts
}

/// Asserts that each atlas is refused with a way out, or else becomes a module that has sprites.
fn assert_are_answered(folder: &Folder, atlas: &str, files: &[Vec<u8>], flags: &str) {
    let verdicts = check_each(folder, atlas, files.len(), flags);
    for (number, Verdict { is_refused, messages }) in verdicts.into_iter().enumerate() {
        let file = files[number].escape_ascii();
        let is_control = |character: char| character.is_control() && character != '\n';
        assert!(!messages.contains(is_control), "{file}\n{messages:?}");
        if is_refused {
            assert!(messages.contains("help: "), "{file}\n{messages}");
        } else {
            let run = folder.run(&format!("expand {number}/{atlas} {flags}"));
            assert_eq!(run.status, 0, "{file}\n{}", run.stderr);
            // A font's module has no `Sprite`.
            if !run.stdout.contains("TEXTURE_FONT") {
                assert_ne!(sprite_count(&run.stdout), 0, "{file}");
            }
        }
    }
}

/// Reads `Sprite::COUNT` in a module's code.
fn sprite_count(code: &str) -> usize {
    let (_, rest) = code.split_once("impl Sprite {").unwrap();
    let (_, rest) = rest.split_once("pub const COUNT: usize = ").unwrap();
    let digits: String = rest.chars().take_while(char::is_ascii_digit).collect();
    digits.parse().unwrap()
}

fn assert_damaged_samples_are_answered(copies_of_each: usize) {
    for sample in samples::all() {
        let files = mutants(vec![sample.text.clone().into()], copies_of_each);
        let folder = numbered(&sample.name, &files);
        assert_are_answered(&folder, &sample.name, &files, sample.flags());
    }
}

#[test]
fn a_damaged_atlas_is_answered() {
    assert_damaged_samples_are_answered(30);
}

#[test]
#[ignore = "slow: `.ci/run tests` runs it"]
fn many_more_damaged_atlases_are_answered() {
    assert_damaged_samples_are_answered(240);
}

#[test]
fn a_damaged_image_is_answered() {
    let files = mutants(decoding::small_images(), 600);
    let mut folder = numbered("list.png", &files);
    for number in 0..files.len() {
        folder = folder.file(&format!("{number}/list.txt"), "0,0,2,1");
    }
    assert_are_answered(&folder, "list.txt", &files, "--pixels indexed8");
}

#[test]
fn a_damaged_aseprite_file_is_answered() {
    let files = mutants(vec![aseprite::layered(), aseprite::tiled(), aseprite::indexed()], 600);
    assert_are_answered(&numbered("a.ase", &files), "a.ase", &files, "");
}

#[test]
fn a_damaged_gif_is_answered() {
    let files = mutants(vec![gif::animated()], 400);
    assert_are_answered(&numbered("a.gif", &files), "a.gif", &files, "--pixels rgb565");
}

#[test]
fn a_damaged_jpeg_is_answered() {
    let mut originals = vec![jpeg::oriented(6, true)];
    originals.extend([jpeg::PROGRESSIVE, jpeg::CMYK, jpeg::GRAY].map(Vec::from));
    let files = mutants(originals, 400);
    assert_are_answered(&numbered("a.jpg", &files), "a.jpg", &files, "--pixels rgb565");
}

#[test]
fn a_damaged_outline_font_is_answered() {
    use fonts::writer::{gpos, kern, opentype, truetype};
    let files = mutants(vec![truetype(vec![gpos()]), truetype(vec![kern()]), opentype()], 600);
    assert_are_answered(&numbered("a.ttf", &files), "a.ttf", &files, "--as font --size 10");
}

#[test]
fn markup_that_is_cut_short_is_never_accepted() {
    for sample in samples::all() {
        if !sample.text.starts_with(['<', '{']) {
            continue;
        }
        let whole = sample.text.as_bytes();
        let files: Vec<_> =
            (0..whole.len() - 1).step_by(7).map(|len| whole[..len].to_vec()).collect();
        let verdicts = check_each(&numbered("atlas", &files), "atlas", files.len(), "");
        for (file, verdict) in files.iter().zip(verdicts) {
            assert!(verdict.is_refused, "{} at {}", sample.name, file.len());
        }
    }
}
