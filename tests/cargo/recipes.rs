//! A recipe, in a real build.

use crate::Crate;

#[test]
fn editing_a_recipe_rebuilds_and_a_fault_in_it_is_one_error() {
    let tables = "[dependencies]\nsheet-runtime.path = \"ROOT/sheet-runtime\"";
    let main = r#"
        sheet_runtime::include_sheet!("art/hero.sheet.toml");
        fn main() { print!("{}", hero::Clip::Run.cycle_ms()); }
    "#;
    let head = "[sheet]\nsource = 'hero.png'\ncell = [18, 21]\n[clips]\n";
    let game = Crate::new("recipe", tables);
    game.write("src/main.rs", main);
    game.write("art/hero.png", include_bytes!("../../examples/assets/runner.png"));
    for (clip, cycle_ms) in [("run = { row = 1 }", "400"), ("run = { row = 0, ms = 30 }", "60")] {
        game.write("art/hero.sheet.toml", format!("{head}{clip}"));
        assert_eq!(game.run().0, cycle_ms);
    }
    for (clip, place) in [("run = { row = 3 }", "5:15"), ("run = { row = 1", "5:16")] {
        game.write("art/hero.sheet.toml", format!("{head}{clip}"));
        let printed = game.fail("check");
        assert!(printed.contains(&format!("art/hero.sheet.toml:{place}")), "{printed}");
        assert!(printed.contains("due to 1 previous error"), "{printed}");
    }
}
