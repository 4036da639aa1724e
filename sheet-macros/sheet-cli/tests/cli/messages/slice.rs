//! What `sheet slice` refuses.

use crate::commands::strip;

#[test]
fn columns_that_do_not_divide() {
    assert_snapshot!(strip().transcript("slice art/run.png --columns 4"));
}

#[test]
fn cell_larger_than_the_image() {
    assert_snapshot!(strip().transcript("slice art/run.png --cell 20"));
}

#[test]
fn over_another_file() {
    assert_snapshot!(strip().transcript("slice art/run.png --cell 5 --out clips/notes.txt"));
}

#[test]
fn no_image() {
    assert_snapshot!(strip().transcript("slice clips/notes.txt --cell 5"));
}

#[test]
fn over_its_image() {
    assert_snapshot!(strip().transcript("slice art/run.png --cell 5 --out art/run.png"));
}

#[test]
fn an_animation() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&[0]).unwrap();
    writer.write_image_data(&[255]).unwrap();
    writer.finish().unwrap();
    assert_snapshot!(strip().file("a.png", file).transcript("slice a.png --cell 1"));
}
