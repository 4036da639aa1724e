//! Whatever happens to the files, a call gives the same with the cache as without it.

use std::cell::Cell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use sheet_build::__private::{Cache, Emitter, Generated, Key, generate};
use sheet_codegen::emit::standalone_module;
use sheet_model::diagnostic::Caller;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};

const EXAMPLES: &str = "../../examples/assets";
const CONSUMER: &str = "../../tests/consumer/assets";
const TINY: &str = "../../tests/consumer/assets/tiny";
const MAP: &str = "<map width='1' height='1' tilewidth='8' tileheight='8'/>";

/// A call whose only input is a recipe, in a folder with its art and its cache.
struct Call {
    folder: tempfile::TempDir,
    options: Options,
    files: Vec<&'static str>,
}

impl Call {
    fn new(kind: Kind, settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut options = Options::default();
        options.read.kind = kind;
        options.read.caller = Caller::BuildScript;
        options.read.base = folder.path().join("art");
        options.read.inputs = vec![Input { group: None, path: "call.toml".into() }];
        let call = Self { folder, options, files: Vec::new() };
        call.with("call.toml", format!("[{}]\n{settings}", kind.word()))
    }

    fn with(mut self, name: &'static str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self.files.push(name);
        self
    }

    fn with_copies(self, from: &str, names: &[&'static str]) -> Self {
        names.iter().fold(self, |call, name| call.with(name, asset(from, name)))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.options.read.base.join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn edit_keeping_size_and_time(&self, name: &str, contents: &[u8]) {
        let before = self.path(name).metadata().unwrap();
        assert_eq!(before.len(), contents.len() as u64);
        self.write(name, contents);
        let file = File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(before.modified().unwrap()).unwrap();
    }

    fn cache(&self) -> Cache {
        Cache::new(self.folder.path().join("cache"), Key::new("test"))
    }

    /// What it made, if it had no error, and whether it made that anew.
    fn run(&self, cache: &Cache) -> (Option<Generated>, bool) {
        let has_emitted = Cell::new(false);
        let emitter = Emitter {
            key: Key::new("test"),
            has_bulk: true,
            wants_bundle: true,
            emit: &|module, options, bulk| {
                has_emitted.set(true);
                standalone_module(module, options, &"runtime".parse().unwrap(), bulk)
            },
        };
        (generate(&self.options, &emitter, cache).ok(), has_emitted.get())
    }

    /// Leaves the result in the cache.
    #[track_caller]
    fn checked(&self, when: &str) -> Option<Generated> {
        let (cold, _) = self.run(&Cache::default());
        assert!(self.run(&self.cache()).0 == cold, "stale {when}");
        let (again, is_anew) = self.run(&self.cache());
        assert!(again == cold && !is_anew, "not kept {when}");
        cold
    }

    #[track_caller]
    fn assert_follows(&self, what: &str, change: impl FnOnce()) {
        let before = self.checked(&format!("before {what}"));
        change();
        assert!(self.checked(&format!("after {what}")) != before, "{what} changes nothing");
    }

    #[track_caller]
    fn assert_follows_each_file(&self) {
        assert!(self.checked("at first").is_some());
        for name in &self.files {
            let whole = fs::read(self.path(name)).unwrap();
            self.assert_follows(&format!("an edit of {name}"), || {
                self.edit_keeping_size_and_time(name, &vec![b'?'; whole.len()]);
            });
            self.edit_keeping_size_and_time(name, &whole);
            self.assert_follows(&format!("the loss of {name}"), || {
                fs::remove_file(self.path(name)).unwrap();
            });
            self.assert_follows(&format!("the return of {name}"), || self.write(name, &whole));
        }
    }

    #[track_caller]
    fn assert_follows_a_new(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.assert_follows(&format!("a new {name}"), || self.write(name, contents));
    }
}

fn asset(folder: &str, name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name)).unwrap()
}

fn atlas(settings: &str) -> Call {
    Call::new(Kind::Sheet, &format!("source = 'atlas.xml'\n{settings}"))
        .with_copies(EXAMPLES, &["atlas.xml", "atlas.png"])
}

#[test]
fn sheets_follow_each_kind_of_file() {
    atlas("").assert_follows_each_file();
    atlas("pixels = 'rgb565'\ncolors = 'inks.gpl'\nallow = ['all']")
        .with_copies(TINY, &["inks.gpl"])
        .assert_follows_each_file();
    for (from, name) in [(CONSUMER, "knight.aseprite"), (TINY, "blink.gif"), (TINY, "gray.jpg")] {
        Call::new(Kind::Sheet, &format!("source = '{name}'\npixels = 'rgb565'"))
            .with_copies(from, &[name])
            .assert_follows_each_file();
    }
    for name in ["bar.svg", "gray.jpg"] {
        Call::new(Kind::Sheet, &format!("source = '{name}'\npixels = 'rgb565'\nfit = 5"))
            .with_copies(TINY, &[name])
            .assert_follows_each_file();
    }
    Call::new(Kind::Sheet, "source = 'runner.sheet.toml'")
        .with_copies(EXAMPLES, &["runner.sheet.toml", "runner.png"])
        .assert_follows_each_file();
}

fn folder(settings: &str) -> Call {
    Call::new(Kind::Sheet, settings).with("icons/deep/a.png", asset(EXAMPLES, "atlas.png"))
}

#[test]
fn folders_follow_their_files_and_new_ones() {
    for source in ["icons", "icons/**/*.*"] {
        let call = folder(&format!("source = '{source}'\npixels = 'rgb565'"));
        call.assert_follows_each_file();
        call.assert_follows_a_new("icons/deep/atlas.png", asset(EXAMPLES, "atlas.png"));
        // A file that was no atlas becomes one.
        call.write("icons/deep/atlas.xml", "<notes/>");
        call.assert_follows_a_new("icons/deep/atlas.xml", asset(EXAMPLES, "atlas.xml"));
    }
}

#[test]
fn a_folder_needs_pixels_or_embed() {
    assert!(folder("source = 'icons'\nembed = true").checked("with `embed`").is_some());
    let call = folder("source = 'icons'");
    let faults = sheet_build::__private::run(&call.options).report.shown();
    let help = faults[0].help.as_deref().unwrap();
    assert!(help.contains("`pixels = \"rgb565\"`") && help.contains("`embed = true`"), "{help}");
}

/// Live art compares the times of a snapshot's paths.
#[test]
fn a_snapshot_has_each_folder_that_a_new_file_could_be_in() {
    let call = folder("source = 'icons'\nembed = true\nlive = true");
    fs::create_dir(call.path("icons/empty")).unwrap();
    let outcome = sheet_build::__private::run(&call.options);
    let snapshot = outcome.files.snapshot().unwrap();
    assert!(snapshot.is_current() && snapshot.paths().any(|path| path == call.path("icons/empty")));
    fs::create_dir(call.path("icons/empty/deeper")).unwrap();
    assert!(!snapshot.is_current());
}

#[test]
fn fonts_follow_each_kind_of_file() {
    Call::new(Kind::Font, "source = 'small.fnt'\npixels = 'alpha1'\nchars_from = ['en.txt']")
        .with_copies(EXAMPLES, &["small.fnt", "small.png"])
        .with("en.txt", "Hello")
        .assert_follows_each_file();
    Call::new(Kind::Font, "source = 'small.fnt'\npixels = 'alpha1'")
        .with_copies(EXAMPLES, &["small.fnt", "small.png"])
        .assert_follows_each_file();
    Call::new(Kind::Font, "source = 'boxes.ttf'\nsize = 10\npixels = 'alpha4'")
        .with_copies(TINY, &["boxes.ttf"])
        .assert_follows_each_file();
}

#[test]
fn maps_and_worlds_follow_each_kind_of_file() {
    let placed =
        "><objectgroup name='Things'><object id='1' template='coin.tx'/></objectgroup></map>";
    Call::new(Kind::Map, "source = 'room.tmx'")
        .with("room.tmx", MAP.replace("/>", placed))
        .with("coin.tx", "<template><object type='Coin'/></template>")
        .with("game.tiled-project", "{}")
        .assert_follows_each_file();
    Call::new(Kind::World, "source = 'levels/game.world'")
        .with_copies(EXAMPLES, &["levels/game.world", "levels/cave.tmx", "levels/meadow.tmx"])
        .with_copies(EXAMPLES, &["levels/fruit.tsx", "fruit_spritesheet.png"])
        .assert_follows_each_file();
    Call::new(Kind::World, "source = 'orchard.ldtk'\npixels = 'rgb565'")
        .with_copies(
            EXAMPLES,
            &["orchard.ldtk", "ground.png", "valley.png", "fruit_spritesheet.png"],
        )
        .assert_follows_each_file();
}

#[test]
fn one_digit_of_an_atlas_counts_and_so_does_an_option() {
    let mut call = atlas("");
    let text = String::from_utf8(asset(EXAMPLES, "atlas.xml")).unwrap();
    let narrower = text.replace(r#"width="16""#, r#"width="15""#);
    call.assert_follows("an edit", || {
        call.edit_keeping_size_and_time("atlas.xml", narrower.as_bytes());
    });
    call.options.module = Some("renamed".into());
    assert_eq!(call.checked("with a name").unwrap().name, "renamed");
}

#[test]
fn a_file_that_would_now_be_found_is() {
    let png = asset(EXAMPLES, "meadow.png");
    let call = atlas("");
    fs::remove_file(call.path("atlas.png")).unwrap();
    call.assert_follows_a_new("Atlas.BMP", &png);
    call.assert_follows_a_new("ATLAS.PNG", asset(EXAMPLES, "atlas.png"));
    call.assert_follows_a_new("atlas.png", &png);

    let call = Call::new(Kind::World, "source = 'maps/room.tmx'").with("maps/room.tmx", MAP);
    call.assert_follows_a_new("objecttypes.xml", "<objecttypes/>");
    call.assert_follows_a_new("game.tiled-project", "{}");
}

#[test]
fn a_world_follows_its_folder_and_its_patterns() {
    let call = Call::new(Kind::World, "source = 'maps'").with("maps/room.tmx", MAP);
    call.assert_follows_a_new("maps/below/pit.tmx", MAP);

    let call = Call::new(Kind::World, "source = 'game.world'")
        .with("game.world", r#"{"patterns": [{"regexp": "at_(\\d)_(\\d)", "multiplierX": 8}]}"#)
        .with("at_0_0.tmx", MAP);
    call.assert_follows_a_new("at_1_0.tmx", MAP);
}

#[test]
#[cfg(unix)]
fn a_link_that_leads_elsewhere_is_followed_though_the_bytes_are_the_same() {
    let png = asset(EXAMPLES, "atlas.png");
    let call = atlas("embed = true").with("one.png", &png).with("two.png", &png);
    let link = |target: &str| {
        fs::remove_file(call.path("atlas.png")).unwrap();
        std::os::unix::fs::symlink(target, call.path("atlas.png")).unwrap();
    };
    link("one.png");
    call.assert_follows("a new target", || link("two.png"));
}

#[test]
fn warnings_outlast_new_times_and_unrelated_files() {
    let call = Call::new(Kind::Sheet, "source = 'rects.txt'").with("rects.txt", "0,0,1.5,1");
    let cold = call.checked("at first").unwrap();
    assert_eq!(cold.warnings.len(), 1);
    call.write("rects.txt", "0,0,1.5,1");
    call.write("notes.md", "");
    assert_eq!(call.run(&call.cache()), (Some(cold), false));
}
