//! The text of each message, in a snapshot that is named after its test. After a change, look over
//! `INSTA_UPDATE=always`'s new snapshots.

mod aseprite_json;
mod colors;
mod extract;
mod fonts;
mod images;
mod kinds;
mod lints;
mod options;
mod pack;
mod pack_sources;
mod pixel_formats;
mod preview;
mod slice;
mod syntax;
mod tiles;
mod values;

use crate::{Folder, xml};

const GEM: &str = "name='gem' x='0' y='0' w='8' h='8'";
const TABLE: &str = "[FrameTable]\nx = 0\ny = 0\nw = 4\nh = 4\ncolumns = 2\n";

/// Checks the file that `arguments` starts with, beside a `page.png` of 16 x 16 whose last rows are
/// faint and then clear.
fn check(arguments: &str, contents: impl AsRef<[u8]>) -> String {
    let name = arguments.split(' ').next().unwrap();
    let pixel = |x, y| [x as u8 * 8, y as u8 * 8, 0, [255, 255, 60, 0][y as usize / 4]];
    let folder = Folder::new().image("page.png", (16, 16), pixel).file(name, contents);
    folder.transcript(&format!("check {arguments}"))
}

#[test]
fn a_name_is_only_ever_text() {
    let name = "&#27;[2J&#10;cargo::warning=x `] ``` [a](b) */ &#8238;</script>";
    let folder =
        Folder::new().file("a.xml", xml(&[&format!("name='{name}' x='0' y='0' w='1.5' h='1'")]));
    for command in ["check", "check --message-format json", "dump", "expand", "preview"] {
        let text = folder.transcript(&format!("{command} a.xml"));
        assert!(!text.contains(['\u{1b}', '\u{202e}']) && !text.contains("\ncargo::"), "{text}");
    }
    let code = folder.succeed("expand a.xml");
    let comment = code.lines().find(|line| line.contains("/// ") && line.contains("[2J")).unwrap();
    assert_eq!(comment.matches('`').count(), 2, "{comment}");
    assert_eq!(
        std::fs::read_to_string(folder.path("a.preview.html"))
            .unwrap()
            .matches("</script>")
            .count(),
        2
    );
}
