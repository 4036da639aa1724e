//! Folders of images in real builds: a new image never leaves a stale one.

use crate::Crate;
use crate::messages::messages;

const WITH_SCRIPT: &str = r#"
    [dependencies]
    sheet-runtime.path = "ROOT/sheet-runtime"
    [build-dependencies]
    sheet-build.path = "ROOT/sheet-macros/sheet-build"
"#;
const PRINT: &str = "fn main() { for sprite in icons::Sprite::ALL { print!(\"{sprite} \"); } }";

fn program(name: &str, declaration: &str) -> Crate {
    let program = Crate::new(name, WITH_SCRIPT);
    program.copy_asset("runner.png", "assets/icons/sun.png");
    program.write("src/main.rs", format!("{declaration}\n{PRINT}"));
    program
}

fn assert_follows_its_folder(program: &Crate) {
    assert_eq!(program.run(), ("sun ".into(), true));
    assert!(!program.run().1);
    program.copy_asset("runner.png", "assets/icons/more/rain.png");
    assert_eq!(program.run(), ("more/rain sun ".into(), true));
    std::fs::remove_file(program.path("assets/icons/sun.png")).unwrap();
    assert_eq!(program.run(), ("more/rain ".into(), true));
}

#[test]
fn a_folder_needs_the_build_script_that_its_error_gives() {
    let call = r#"sheet_runtime::include_sheet!("assets/icons", pixels = rgb565);"#;
    let program = program("watched_images", call);
    program.write("build.rs", "fn main() {}");
    let printed = messages(&program);
    program.write("build.rs", &printed[printed.find("fn main").unwrap()..]);
    assert_follows_its_folder(&program);
}

#[test]
fn a_builder_watches_a_pattern_by_itself() {
    let program = program("built_images", r#"include!(concat!(env!("OUT_DIR"), "/icons.rs"));"#);
    let builder = r#"sheet_build::Builder::new("assets/icons/**/*.png").embed()"#;
    program.write("build.rs", format!("fn main() {{ {builder}.generate().unwrap(); }}"));
    assert_follows_its_folder(&program);
}
