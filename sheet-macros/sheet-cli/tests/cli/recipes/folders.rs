//! `sheet check` of a folder that has recipes.

use super::{HERO, art};
use crate::xml;

#[test]
fn a_recipes_sources_are_checked_through_it_and_not_again_alone() {
    let folder = art()
        .file("art/ui.xml", xml(&["name='wide' x='0' y='0' w='9' h='8'"]))
        .file("art/fruit_names.txt", "apple\n")
        .image("art/fruit.png", (2, 2), crate::gradient)
        .file("art/hero.sheet.toml", format!("{HERO}[clips]\nidle = {{ row = 1, count = 4 }}"))
        .file("art/terminal.toml", "[font]\nsize = 11\n");
    assert_eq!(folder.run("check art").status, 1);

    let recipe = "[sheet]\nallow = ['out_of_bounds']\n\
        [sources]\nui = '../ui.xml'\nfruit = { path = '../fruit_names.txt', cell = 2 }";
    let folder = folder.file("art/z/all.toml", recipe);
    // A `--cell` for the folder's other files leaves a recipe's own alone.
    for arguments in ["check art", "check art --cell 8"] {
        assert_eq!(folder.run(arguments).stderr, "checked 2 atlases: 0 errors, 0 warnings\n");
    }
}
