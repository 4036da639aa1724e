//! The art that the tests edit, and a way to wait for a save.
#![allow(missing_docs, reason = "only the tests use it")]

pub mod art;

use std::ops::Deref;
use std::time::{Duration, Instant};

use art::Folder;
use sheet_runtime::format::{Format, Pixel};
use sheet_runtime::{Canvas, ToImage};

/// One test's art, as it was built. It is put back afterwards, for the next build.
pub struct Case {
    folder: Folder,
    write: fn(&Folder),
}

impl Case {
    pub fn open(name: &str) -> Self {
        let (_, write) = *art::CASES.iter().find(|case| case.0 == name).expect("no such case");
        Self { folder: Folder::anew(format!("{}/{name}", env!("OUT_DIR")).into(), write), write }
    }
}

impl Deref for Case {
    type Target = Folder;

    fn deref(&self) -> &Folder {
        &self.folder
    }
}

impl Drop for Case {
    fn drop(&mut self) {
        Folder::anew(self.folder.0.clone(), self.write);
    }
}

/// Polls until there is new art or an error.
pub fn next_save<E>(mut poll: impl FnMut() -> Result<bool, E>) -> Result<(), E> {
    let start = Instant::now();
    while !poll()? {
        assert!(start.elapsed() < Duration::from_secs(120), "no save was noticed");
        std::thread::sleep(Duration::from_micros(200));
    }
    Ok(())
}

/// Polls for a while, and fails if there is anything to tell.
#[track_caller]
pub fn assert_quiet<E: std::fmt::Debug>(mut poll: impl FnMut() -> Result<bool, E>) {
    for _ in 0..100 {
        assert!(!poll().unwrap());
        std::thread::sleep(Duration::from_millis(3));
    }
}

/// What drawing an image puts at its top left.
pub fn first_pixel<I: ToImage>(image: I) -> Pixel<I::Format> {
    let mut buffer = [Default::default()];
    Canvas::<<I::Format as Format>::Color>::new(&mut buffer, 1).draw(image, 0, 0);
    buffer[0]
}
