//! Loading and saving FrameTables.

use proptest::prelude::*;
use sheet_build::{FrameTable, Order};

use crate::{seeded, write};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn what_is_saved_loads_back_equal(
        [x, y, w, h, spacing] in [0.0..500.0, 0.0..500.0, 1e-7..99.0, 1.0..99.0, 0.0..9.0],
        (columns, rows, first) in (1..9u32, 1..9u32, 0..64u32),
        by_column: bool,
        origin_asset in ".{0,12}",
        frame_durations in prop::collection::vec(-1.0..9.0, 0..5),
    ) {
        let first = first % (columns * rows);
        let mut table = FrameTable::new(w, h, columns, columns * rows - first);
        (table.x, table.y, table.spacing, table.rows, table.first) = (x, y, spacing, rows, first);
        (table.origin_asset, table.frame_durations) = (origin_asset, frame_durations);
        table.order = if by_column { Order::Column } else { Order::Row };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("clip.toml");
        table.save(&path).unwrap();
        prop_assert_eq!(FrameTable::load(&path).unwrap(), table);
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(&folder, "clip.toml", "old");
    let error = FrameTable::new(f64::NAN, 8.0, 2, 2).save(&path).unwrap_err();
    assert!(error.to_string().contains("w = NaN"), "{error}");

    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert!(
        FrameTable::new(8.0, 8.0, 2, 2).save(&path).unwrap_err().to_string().contains("read-only")
    );
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn only_a_whole_frame_table_is_one() {
    let folder = tempfile::tempdir().unwrap();
    assert!(FrameTable::is_frame_table("tests/samples/table.toml"));
    let malformed = write(&folder, "clip.toml", "[FrameTable]\nx = ");
    for path in [
        malformed,
        "missing.toml".into(),
        "Cargo.toml".into(),
        "tests/samples/starling.xml".into(),
        "tests".into(),
    ] {
        assert!(!FrameTable::is_frame_table(&path), "{path:?}");
    }
}
