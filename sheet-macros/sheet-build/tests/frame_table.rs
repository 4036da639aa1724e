//! Loading and saving FrameTables.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sheet_build::{FrameTable, Order};

prop_compose! {
    /// Any run of cells to the end of a grid, with any name for its image.
    fn table()(
        [x, y, w, h, spacing] in [0.0..500.0, 0.0..500.0, 1e-7..99.0, 1.0..99.0, 0.0..9.0],
        (columns, rows) in (1..9u32, 1..9u32),
        first in 0..64u32,
        order in prop_oneof![Just(Order::Row), Just(Order::Column)],
        origin_asset in ".{0,12}",
        frame_durations in prop::collection::vec(-1.0..9.0, 0..5),
    ) -> FrameTable {
        let first = first % (columns * rows);
        let mut table = FrameTable::new(w, h, columns, columns * rows - first);
        table.x = x;
        table.y = y;
        table.spacing = spacing;
        table.rows = rows;
        table.first = first;
        table.order = order;
        table.origin_asset = origin_asset;
        table.frame_durations = frame_durations;
        table
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::with_cases(64)
    })]

    #[test]
    fn what_is_saved_loads_back_equal(table in table()) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("clip.toml");
        table.save(&path).unwrap();
        prop_assert_eq!(FrameTable::load(&path).unwrap(), table);
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("clip.toml");
    fs::write(&path, "# old").unwrap();
    let error = FrameTable::new(f64::NAN, 8.0, 2, 2).save(&path).unwrap_err();
    assert!(error.to_string().contains("w = NaN"), "{error}");

    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let error = FrameTable::new(8.0, 8.0, 2, 2).save(&path).unwrap_err();
    assert!(error.to_string().contains("read-only"), "{error}");

    assert_eq!(fs::read(&path).unwrap(), b"# old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn only_a_whole_frame_table_is_one() {
    let folder = tempfile::tempdir().unwrap();
    let is_frame_table = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        FrameTable::is_frame_table(path)
    };
    let table = "[FrameTable]\nx = 2.0\ny = 4.0\nw = 8.0\nh = 10.0\ncolumns = 3\ncount = 3\n";
    let atlas = "<TextureAtlas><SubTexture name='a' x='0' y='0' w='1' h='1'/></TextureAtlas>";
    assert!(is_frame_table("whole.toml", table));
    assert!(!is_frame_table("malformed.toml", "[FrameTable]\nx = "));
    assert!(!is_frame_table("Cargo.toml", "[package]\nname = \"game\"\n"));
    assert!(!is_frame_table("atlas.xml", atlas));
    assert!(!FrameTable::is_frame_table(folder.path().join("missing.toml")));
    assert!(!FrameTable::is_frame_table(folder.path()));
}

/// What a file becomes when a table of two frames is saved to it, which must then load from it.
fn saved_over(old: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("clip.toml");
    fs::write(&path, old).unwrap();
    let mut table = FrameTable::new(8.0, 8.0, 2, 2);
    table.frame_durations = vec![0.1, 0.25];
    table.save(&path).unwrap();
    assert_eq!(FrameTable::load(&path).unwrap(), table);
    fs::read(path).unwrap()
}

#[test]
fn saving_changes_only_the_tables_own_values() {
    let old = "\u{feff}# Run\n[FrameTable] # grid\n  w = 4 # wide\n  mine = 'kept'\n  count = 1\n\
        frame_durations = [\n  0.1, # fast\n  0.25,\n] # last\n\n# Steps\n[Sound]\nw = 1";
    let new = "\u{feff}# Run\n[FrameTable] # grid\n  w = 8.0 # wide\n  mine = 'kept'\n  count = 2\n\
        frame_durations = [\n  0.1, # fast\n  0.25,\n] # last\n\
        x = 0.0\ny = 0.0\nh = 8.0\nspacing = 0.0\ncolumns = 2\nrows = 0\nfirst = 0\n\
        order = \"row\"\nm_OriginAsset = \"\"\n\n# Steps\n[Sound]\nw = 1";
    for newline in ["\n", "\r\n"] {
        let saved = saved_over(old.replace('\n', newline).as_bytes());
        assert_eq!(String::from_utf8(saved).unwrap(), new.replace('\n', newline));
    }
}

#[test]
fn a_table_is_saved_however_the_file_spells_it() {
    let head = b"# Caf\xe9\nname = 'run'\n".as_slice();
    for table in [
        "",
        "[Sound]",
        "[FrameTable]",
        "[FrameTable]\nw = 1",
        "FrameTable = {}",
        "FrameTable = { mine = 1 }",
        "FrameTable = { w = 1, mine = 1 }",
        "FrameTable.w = 1\nother = 2",
    ] {
        assert!(saved_over(&[head, table.as_bytes()].concat()).starts_with(head), "{table}");
    }
    let utf16 = Vec::from_iter("\u{feff}# Café\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(saved_over(&utf16).starts_with("# Café\n".as_bytes()));
}

#[test]
fn saving_drops_old_durations_and_replaces_nothing_but_toml() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("clip.toml");
    let table = FrameTable::new(8.0, 8.0, 2, 2);
    fs::write(&path, "[FrameTable]\nframe_durations = [0.5]\n").unwrap();
    table.save(&path).unwrap();
    assert_eq!(FrameTable::load(&path).unwrap(), table);

    for old in ["My notes", "FrameTable = 3"] {
        fs::write(&path, old).unwrap();
        let error = table.save(&path).unwrap_err();
        assert!(error.to_string().contains("is no TOML file"), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), old);
    }
}
