//! BMFont's binary form.

use crate::inspect::dump;
use crate::{Folder, gradient};

fn block(kind: u8, parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [&[kind][..], &(content.len() as u32).to_le_bytes(), &content].concat()
}

fn words(values: &[i16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// `bits` says whether it is Unicode. Its name is in GBK.
fn binary(bits: u8, charset: u8, second_page: &[u8]) -> Vec<u8> {
    [
        b"BMF\x03".to_vec(),
        block(1, &[&[8, 0, bits, charset], &[0; 10], b"\xCB\xCE\xCC\xE5\0"]),
        block(2, &[&words(&[9, 7, 16, 16, 2]), &[0; 5]]),
        block(3, &[b"p 0.png\0", second_page, b"\0"]),
        block(
            4,
            &[
                &words(&[65, 0, 1, 2, 3, 4, -1, 2, 5, 0x0F00]),
                &words(&[128, 0, 4, 3, 2, 1, 0, -3, 6, 0x0F01]),
                &words(&[-1, -1, 0, 8, 2, 2, 0, 0, 3, 0x0F00]),
            ],
        ),
        block(5, &[&words(&[65, 0, 128, 0, -2])]),
    ]
    .concat()
}

const RECORDS: &str = r#"common lineHeight=9 base=7 scaleW=16 scaleH=16
page id=0 file="p 0.png"
page id=1 file="p 1.png"
char id=65 x=1 y=2 width=3 height=4 xoffset=-1 yoffset=2 xadvance=5 page=0
char id=128 x=4 y=3 width=2 height=1 xoffset=0 yoffset=-3 xadvance=6 page=1
char id=-1 x=0 y=8 width=2 height=2 xadvance=3
kerning first=65 second=128 amount=-2
"#;

fn with(font: Vec<u8>) -> Folder {
    let folder = Folder::new().image("p 0.png", (16, 16), gradient);
    folder.image("p 1.png", (16, 16), gradient).file("a.fnt", font)
}

#[test]
fn it_gives_what_the_same_records_do_as_text() {
    for (bits, info) in [(0xC0, "unicode=1"), (0x03, "unicode=1"), (0x80, "charset=ANSI")] {
        let text = format!("info {info}\n{RECORDS}").into_bytes();
        let binary = binary(bits, 0, b"p 1.png");
        assert_eq!(dump(&with(binary), "a.fnt"), dump(&with(text), "a.fnt"), "{bits}");
    }
}

#[test]
fn what_would_be_misread_is_refused() {
    const RUSSIAN: u8 = 204;
    let whole = binary(0x40, 0, b"p 1.png");
    for (font, says) in [
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        ([whole.clone(), block(4, &[&[0; 19]])].concat(), "cut short"),
        ([whole, block(9, &[])].concat(), "no known kind"),
        (binary(0, RUSSIAN, b"p 1.png"), "character set RUSSIAN"),
        (binary(0x40, 0, b"p \xE9.png"), "UTF-8"),
        (binary(0x40, 0, b"p\nchar"), "a page's name"),
    ] {
        let transcript = with(font).transcript("check a.fnt");
        assert!(transcript.contains("error") && transcript.contains(says), "{transcript}");
    }
}
