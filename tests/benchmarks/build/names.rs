//! Two sets of 300 names: like those of a real sheet, and the same under one long folder.

use crate::write;

const THINGS: [&str; 10] = [
    "enemy",
    "laser",
    "meteor",
    "playerShip",
    "cockpit",
    "wing",
    "powerup",
    "gun",
    "engine",
    "turretBase",
];
const KINDS: [&str; 5] = ["Black", "Blue_", "Green", "Red", "_damaged"];

pub fn generate() {
    generate_set("names", "");
    generate_set("long_names", "characters/main_hero/animations/");
}

fn generate_set(set: &str, prefix: &str) {
    let names: Vec<_> = (0..300)
        .map(|index| {
            format!("{prefix}{}{}{}", THINGS[index % 10], KINDS[index / 10 % 5], index / 50)
        })
        .collect();
    // Half differ only at the end, and half only at the start.
    let miss = |(index, name): (usize, &String)| {
        if index % 2 == 0 {
            format!("{}x", &name[..name.len() - 1])
        } else {
            format!("x{}", &name[1..])
        }
    };
    let misses: Vec<_> = names.iter().enumerate().map(miss).collect();
    write(
        &format!("{set}.txt"),
        names.iter().map(|name| format!("{name},0,0,1,1\n")).collect::<String>(),
    );

    let mut map = phf_codegen::Map::new();
    names
        .iter()
        .enumerate()
        .for_each(|(index, name)| _ = map.entry(name.as_str(), index.to_string()));
    let arms: String =
        names.iter().enumerate().map(|(index, name)| format!("{name:?} => {index},")).collect();
    let code = format!(
        "pub static HITS: [&str; 300] = {names:?};
        pub static MISSES: [&str; 300] = {misses:?};
        pub static PHF: phf::Map<&str, u16> = {};
        pub fn by_match(name: &str) -> Option<u16> {{ Some(match name {{ {arms} _ => return None }}) }}",
        map.build()
    );
    write(&format!("{set}.rs"), code);
}
