//! The bytes that a font takes.

use super::{art, char_at, fnt};
use crate::Folder;
use crate::inspect::{CLEAR, WHITE};

/// Of a font in which each of `ids` is one `L` of 5 x 8, and which has a space as wide.
fn sizes(ids: &[i64]) -> String {
    let mut rows = ["#...."; 8];
    rows[7] = "#####";
    let mut records = vec!["char id=32 x=0 y=0 width=0 height=0 xadvance=5".to_owned()];
    records.extend(ids.iter().map(|id| char_at(*id, [0, 0, 5, 8])));
    let records: Vec<&str> = records.iter().map(String::as_str).collect();
    let folder =
        Folder::new().file("a.fnt", fnt(&records)).file("page.png", art(&rows, WHITE, CLEAR));
    folder.succeed("size a.fnt --pixels alpha4")
}

/// The row of a table that has this label, as `fastest` and as `smallest`.
fn row(table: &str, label: &str) -> Vec<u32> {
    let line = table.lines().find(|line| line.ends_with(label)).unwrap();
    line.split_whitespace().take(2).map(|count| count.parse().unwrap()).collect()
}

#[test]
fn rows_have_no_padding_and_smallest_repeats_them() {
    // The runs are 4 bits of header, 14 for the first row, 6 that repeat it, and 11 for the last.
    assert_eq!(row(&sizes(&[65]), "all the pixels"), [5 * 8 / 2, 5]);
}

#[test]
fn a_scattered_character_takes_two_bytes_besides_its_record_and_advance() {
    let tables = |ids| row(&sizes(ids), "the font's tables")[0];
    assert_eq!(tables(&[0x400, 0x410, 0x420]) - tables(&[0x400, 0x410]), 2 + 4 + 1);
}
