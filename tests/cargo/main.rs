//! Users' crates, built by real runs of cargo.

mod build_script;
mod cache;
mod editions;
mod embedding;
mod features;
mod folders;
mod fonts;
mod layout;
mod linking;
mod maps;
mod messages;
mod rebuilds;
mod recipes;
mod script_output;
mod sections;
mod worlds;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The tables of a crate that has a build script, and the runtime without the macro.
const BUILD_SCRIPT_ONLY: &str = r#"
    [dependencies]
    sheet-runtime = { path = "ROOT/sheet-runtime", default-features = false }
    [build-dependencies]
    sheet-build.path = "ROOT/sheet-macros/sheet-build"
"#;

/// A crate of its own workspace, with the examples' atlas in `assets`. All share a target folder.
struct Crate {
    folder: tempfile::TempDir,
}

impl Crate {
    /// In `tables`, `ROOT` stands for this repository.
    fn new(name: &str, tables: &str) -> Self {
        let package = format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n[workspace]\n");
        let new = Self { folder: tempfile::tempdir().unwrap() };
        new.write("Cargo.toml", package + &tables.replace("ROOT", &ROOT.replace('\\', "/")));
        new.write("Cargo.lock", fs::read(Path::new(ROOT).join("Cargo.lock")).unwrap());
        new.copy_asset("atlas.xml", "assets/atlas.xml");
        new.copy_asset("atlas.png", "assets/atlas.png");
        new
    }

    fn with_macro(name: &str, main: &str) -> Self {
        let new = Self::new(name, "[dependencies]\nsheet-runtime.path = \"ROOT/sheet-runtime\"\n");
        new.write("src/main.rs", main);
        new
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn copy_asset(&self, from: &str, to: &str) {
        self.write(to, fs::read(Path::new(ROOT).join("examples/assets").join(from)).unwrap());
    }

    fn edit(&self, name: &str, from: &str, to: &str) {
        self.write(name, fs::read_to_string(self.path(name)).unwrap().replace(from, to));
    }

    fn cargo(&self, arguments: &str) -> Output {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", target());
        cargo
            .env("CARGO_TERM_COLOR", "never")
            .env("CARGO_PROFILE_DEV_DEBUG", "0")
            .env_remove("RUSTFLAGS")
            .output()
            .unwrap()
    }

    /// What it printed to standard output, and to standard error.
    #[track_caller]
    fn succeed(&self, arguments: &str) -> (String, String) {
        let output = self.cargo(arguments);
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (stdout, stderr) = (text(output.stdout), text(output.stderr));
        assert!(output.status.success(), "{stderr}");
        (stdout, stderr)
    }

    #[track_caller]
    fn fail(&self, arguments: &str) -> String {
        let output = self.cargo(arguments);
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    }

    /// What the program printed, and whether it had to be built.
    #[track_caller]
    fn run(&self) -> (String, bool) {
        let (stdout, stderr) = self.succeed("run");
        (stdout, stderr.contains("Compiling"))
    }
}

fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("crates")
}
