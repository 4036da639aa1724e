//! The packer.

use std::path::Path;

use sheet_build::__private::{Job, pack};
use sheet_model::arrange::Settings;
use sheet_model::diagnostic::Report;

use super::{Kept, messages, options, overwrite, stored_png};
use crate::Folder;

/// How many steps it takes.
#[track_caller]
fn packed(kept: &Kept, folder: &Folder, settings: Settings) -> usize {
    let job = Job { options: options(folder, &["in"]), settings, is_forced: false };
    let run = |mut files| {
        let mut report = Report::new(job.options.levels.clone(), job.options.read.caller);
        let packed = pack(&job, Path::new("out/a.xml"), &mut files, &mut report, &mut |_, _| {});
        assert!(packed.is_ok(), "{}", messages(&report));
        format!("{:?}", (folder.read("out/a.xml"), folder.read("out/a.png")))
    };
    kept.compare(run).1
}

#[test]
fn one_image_of_many_costs_itself_and_the_rows_that_it_lies_in() {
    // Two don't fit side by side, and each fills a band of the page's PNG.
    let settings = Settings { padding: 0, max_size: 1024, ..Settings::default() };
    let image = |shade: u8, dot: u8| {
        stored_png((1024, 64), |x, y| [shade, if (x, y) == (5, 5) { dot } else { 0 }, 0, 255])
    };
    let folder = (0..3).fold(Folder::new(), |folder, shade| {
        folder.file(&format!("in/{shade}.png"), image(shade, 0))
    });
    let kept = Kept::new();
    assert_eq!(packed(&kept, &folder, settings), 3 + 3 + 1, "images, bands, and the whole");
    assert_eq!(packed(&kept, &folder, settings), 0);
    overwrite(&folder, "in/1.png", &image(1, 9));
    assert_eq!(packed(&kept, &folder, settings), 1 + 1 + 1);
}

#[test]
fn trims_and_turns_are_remembered_for_their_own_settings() {
    let mut folder = Folder::new();
    for (name, size) in [("a", (20, 6)), ("b", (6, 20)), ("c", (19, 5))] {
        let pixel = |x, y| [x as u8, y as u8, 0, if x > 1 && y > 0 { 255 } else { 0 }];
        folder = folder.image(&format!("in/{name}.png"), size, pixel);
    }
    let kept = Kept::new();
    packed(&kept, &folder, Settings::default());
    let turning = Settings { may_rotate: true, ..Settings::default() };
    assert_eq!(packed(&kept, &folder, turning), 2, "a band, and the whole");
    assert_eq!(packed(&kept, &folder, turning), 0);
    assert!(String::from_utf8(folder.read("out/a.xml")).unwrap().contains("rotated"));
    kept.damage();
    assert_eq!(packed(&kept, &folder, turning), 3 + 2);
}
