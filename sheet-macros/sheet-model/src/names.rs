//! Names to Rust identifiers.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use heck::{ToSnakeCase, ToUpperCamelCase};
use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;
pub use unicode_normalization::char::is_combining_mark;

use crate::sorting::sort_by_key;

const IMAGE_EXTENSIONS: [&str; 12] =
    ["png", "apng", "jpg", "jpeg", "gif", "bmp", "tga", "webp", "svg", "psd", "ase", "aseprite"];

/// Every generated enum has these constants.
pub const TAKEN: [&str; 2] = ["ALL", "COUNT"];

const KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do dyn else enum extern false final \
    fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true \
    try type typeof unsafe unsized use virtual where while yield";

pub fn without_image_extension(name: &str) -> &str {
    let Some(dot) = name.as_bytes().iter().rposition(|byte| *byte == b'.') else { return name };
    let is_image = IMAGE_EXTENSIONS.iter().any(|known| name[dot + 1..].eq_ignore_ascii_case(known));
    if is_image { &name[..dot] } else { name }
}

/// In Unicode's composed form, as rustc has identifiers.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|first| first == '_' || is_xid_start(first))
        && word.chars().all(is_xid_continue)
        && !is_keyword(word)
}

/// Whether a user may choose this variant. One in lower case could hide a function of its enum.
pub fn may_be_variant(word: &str) -> bool {
    is_identifier(word) && !word.starts_with(char::is_lowercase) && !TAKEN.contains(&word)
}

fn is_separator(character: char) -> bool {
    !(character.is_ascii_alphanumeric()
        || (character.is_alphanumeric() && is_xid_continue(character)))
}

/// Mends what a change of case or a leading digit has left unfit to be an identifier.
fn finish(mut word: String, fallback: &str) -> String {
    if !word.is_ascii() {
        word = word.chars().filter(|character| is_xid_continue(*character)).nfc().collect();
    }
    match word.chars().next() {
        None => fallback.to_owned(),
        Some(first) if !is_xid_start(first) => format!("_{word}"),
        Some(_) => word,
    }
}

/// The variant that a name wants.
pub fn variant_of(name: &str) -> String {
    let mut variant = String::with_capacity(name.len());
    for part in composed(name).split(is_separator) {
        if part.starts_with(char::is_numeric) && variant.ends_with(char::is_numeric) {
            variant.push('_');
        }
        variant += &part.to_upper_camel_case();
    }
    if variant == "Self" {
        variant.push('_');
    }
    finish(variant, "Unnamed")
}

/// The module that a file's stem gives.
pub fn module_of(stem: &str) -> String {
    let module = finish(composed(stem).replace(is_separator, " ").to_snake_case(), "unnamed");
    if is_keyword(&module) { module + "_" } else { module }
}

/// The constant that an icon's name gives. Its prefix keeps `palette` and `font` clear of a module's own.
pub fn icon_constant_of(name: &str) -> String {
    let words = composed(name).replace(is_separator, " ").to_snake_case();
    finish(format!("ICON_{}", words.to_uppercase()), "ICON")
}

/// The variants of one enum.
pub struct Assigned {
    pub variants: Vec<String>,
    /// Each item that had to take a suffix, and the item that kept the variant.
    pub collisions: Vec<(usize, usize)>,
}

/// Gives each name a variant of its own. Those that the user chose, in `renamed`, come first.
///
/// Otherwise the byte order of the names decides, so that repacking can't swap two sprites.
pub fn assign(names: &[&str], renamed: &HashMap<&str, &str>) -> Assigned {
    let wanted = |name: &&str| {
        renamed.get(name).map_or_else(|| variant_of(name), |variant| composed(variant).into_owned())
    };
    let mut variants: Vec<String> = names.iter().map(wanted).collect();
    let mut taken: HashSet<&str> = HashSet::with_capacity(names.len() + TAKEN.len());
    taken.extend(TAKEN);
    let mut contested = HashSet::new();
    for variant in &variants {
        if !taken.insert(variant) {
            contested.insert(variant.as_str());
        }
    }
    if contested.is_empty() {
        return Assigned { variants, collisions: Vec::new() };
    }

    let mut rivals: Vec<usize> =
        (0..names.len()).filter(|item| contested.contains(variants[*item].as_str())).collect();
    sort_by_key(&mut rivals, |&item| {
        (&variants[item], !renamed.contains_key(names[item]), names[item])
    });
    let mut suffixed = Vec::new();
    let mut collisions = Vec::new();
    for rivals in rivals.chunk_by(|a, b| variants[*a] == variants[*b]) {
        let wanted = &variants[rivals[0]];
        let losers = if TAKEN.contains(&wanted.as_str()) { rivals } else { &rivals[1..] };
        let mut number = 2;
        for &loser in losers {
            while taken.contains(format!("{wanted}_{number}").as_str()) {
                number += 1;
            }
            suffixed.push((loser, format!("{wanted}_{number}")));
            number += 1;
        }
        for &loser in &rivals[1..] {
            collisions.push((loser, rivals[0]));
        }
    }
    for (item, variant) in suffixed {
        variants[item] = variant;
    }
    sort_by_key(&mut collisions, |(loser, _)| *loser);
    Assigned { variants, collisions }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn variants_follow_the_rule() {
        for (name, variant) in [
            ("medievalEnvironment_01", "MedievalEnvironment01"),
            ("ui/ok button", "UiOkButton"),
            ("HUD_bar", "HudBar"),
            ("melee2_7", "Melee2_7"),
            ("v1.5", "V1_5"),
            ("2x", "_2x"),
            ("self", "Self_"),
            ("x²", "X"),
            ("cafe\u{301}", "Café"),
            ("勇者", "勇者"),
            ("+", "Unnamed"),
        ] {
            assert_eq!(variant_of(name), variant);
        }
    }

    #[test]
    fn modules_follow_the_rule() {
        for (stem, module) in [
            ("medievalRTS_spritesheet@2", "medieval_rts_spritesheet_2"),
            ("type", "type_"),
            ("8bit", "_8bit"),
        ] {
            assert_eq!(module_of(stem), module);
        }
    }

    #[test]
    fn a_suffix_goes_by_byte_order_and_skips_what_is_taken() {
        let assigned = assign(&["run_1", "run-1", "run1_2", "a_l_l"], &HashMap::new());
        assert_eq!(assigned.variants, ["Run1_3", "Run1", "Run1_2", "ALL_2"]);
        assert_eq!(assigned.collisions, [(0, 1)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(1000) })]

        #[test]
        fn any_names_give_valid_distinct_variants(names in prop::collection::vec("[aAlL12_ -]{0,4}|\\PC{0,6}|.{0,3}|[ßİǅŉΐ\u{301}\u{345}]{1,3}|[sS]elf", 0..30)) {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let mut seen: HashSet<String> = TAKEN.map(String::from).into();
            for variant in assign(&names, &HashMap::new()).variants {
                prop_assert!(syn::parse_str::<syn::Ident>(&variant).is_ok(), "{variant:?}");
                prop_assert!(seen.insert(variant.nfc().collect()), "{variant:?}");
            }
            for name in names {
                prop_assert!(syn::parse_str::<syn::Ident>(&module_of(name)).is_ok(), "{name:?}");
            }
        }
    }
}
