//! SVG as art.

use serde_json::json;

use crate::Folder;
use crate::inspect::{CLEAR, dump, each, sprite_pixels};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// A drawing of 2 x 1, whose body starts on line 2.
fn svg(body: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'>\n{body}\n</svg>\n")
}

fn pixels(text: &str, flags: &str) -> Vec<[u8; 4]> {
    sprite_pixels(&Folder::new().file("a.svg", text), &format!("a.svg {flags}")).remove(0)
}

#[track_caller]
fn assert_refused(text: &str, words: &str, line: u32) {
    let run = Folder::new().file("a.svg", text).run("check a.svg --fit 64");
    assert_eq!(run.status, 1, "{}", run.stderr);
    assert!(run.stderr.contains(words), "{}", run.stderr);
    assert!(run.stderr.contains(&format!("a.svg:{line}:")), "{}", run.stderr);
    assert!(run.stderr.contains("help:"), "{}", run.stderr);
}

#[test]
fn it_is_drawn_at_the_size_that_is_asked_for() {
    let text = svg("<rect width='0.5' height='1' fill='red'/>");
    assert_eq!(pixels(&text, ""), [[255, 0, 0, 128], CLEAR]);
    for flags in ["--fit 4", "--fit 9x2", "--scale 2", "--fit 8 --scale 0.5"] {
        assert_eq!(pixels(&text, flags), [[RED, CLEAR, CLEAR, CLEAR]; 2].concat(), "{flags}");
    }
}

#[test]
fn its_own_size_may_be_huge_or_not_whole() {
    let folder = Folder::new()
        .file("huge.svg", "<svg viewBox='0 0 900000 450000'><circle r='9999'/></svg>")
        .file("tiny.svg", "<svg viewBox='0 0 1 1.5'><circle r='1'/></svg>");
    assert_eq!(each(&dump(&folder, "huge.svg --fit 24"), "size"), json!([[24, 12]]));
    assert_eq!(each(&dump(&folder, "tiny.svg --fit 24"), "size"), json!([[16, 24]]));
    assert!(folder.run("check huge.svg").stderr.contains("the limit is 16,384"));
}

#[test]
fn current_color_is_opaque_and_black() {
    for color in ["currentColor", "currentcolor"] {
        let text = svg(&format!("<path d='M0 0h1v1H0z' fill='{color}'/>"));
        assert_eq!(pixels(&text, ""), [BLACK, CLEAR]);
    }
}

#[test]
fn cell_cuts_it_in_its_own_pixels() {
    let text = svg("<rect width='1.5' height='1' fill='red'/>");
    let cells = sprite_pixels(&Folder::new().file("a.svg", text), "a.svg --cell 1 --scale 2");
    assert_eq!(cells, [[RED; 4], [RED, CLEAR, RED, CLEAR]]);
}

#[test]
fn what_editors_leave_in_a_file_is_no_fault() {
    let text = "<?xml version='1.0'?>
        <!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [<!ENTITY own 'urn:editor'>]>
        <svg xmlns='http://www.w3.org/2000/svg' xmlns:e='&own;' width='2px' height='1px'>
          <title>Flame</title><e:view/><style>.a { fill: url(#red) }</style>
          <defs><text>unused</text><linearGradient id='red'><stop stop-color='red'/></linearGradient></defs>
          <text> </text><g style='display:none'><image href='sketch.png'/></g>
          <switch><foreignObject requiredExtensions='&own;'/><rect class='a' width='1' height='1'/></switch>
        </svg>";
    assert_eq!(pixels(text, ""), [RED, CLEAR]);
}

#[test]
fn what_would_be_left_out_is_an_error_at_its_line() {
    for (body, words) in [
        ("<text>21</text>", "convert the text to paths"),
        ("<image href='data:image/png;base64,AAAA'/>", "holds another picture"),
        ("<foreignObject/>", "is not supported"),
        ("<rect width='1' height='1'><animate/></rect>", "`<animate>`"),
        ("<use href='#t'/><defs><text id='t'>21</text></defs>", "needs a font"),
        ("<use href='#gone'/>", "not in the file"),
        ("<style>rect { fill: var(--ink) }</style><rect/>", "`fill` that can't be read"),
        ("<path d='M0 0 L1 oops'/>", "`d` that can't be read"),
        ("<path vector-effect='non-scaling-stroke'/>", "convert the stroke to a path"),
        ("<filter id='f'><feOffset dx='9e30'/></filter><g filter='url(#f)'/>", "999,999"),
        ("<g><rect></g>", "is damaged"),
    ] {
        assert_refused(&svg(body), words, 2);
    }
}

#[test]
fn nothing_outside_the_file_is_used() {
    for body in [
        "<use href='b.svg#icon'/>",
        "<rect fill='url(b.svg#paint)'/>",
        "<filter id='f'><feImage href='b.png'/></filter><g filter='url(#f)'/>",
        "<style>@import 'b.css';</style>",
    ] {
        assert_refused(&svg(body), "outside the file", 2);
    }
    let entity = format!("<!DOCTYPE svg [<!ENTITY b SYSTEM 'b.txt'>]>{}", svg("&b;"));
    assert_refused(&entity, "outside the file", 1);
}

#[test]
fn work_without_end_meets_a_limit() {
    let chain = |link: &dyn Fn(u32) -> String| (0..20).map(link).collect::<String>();
    let uses = chain(&|n| format!("<g id='g{}'><use href='#g{n}'/><use href='#g{n}'/></g>", n + 1));
    let markers = chain(&|n| {
        format!(
            "<marker id='g{}'><path d='M0 0h1h1h1h1h1' marker-mid='url(#g{n})'/></marker>",
            n + 1
        )
    });
    for (body, words) in [
        (format!("<defs><g id='g0'/>{uses}</defs><use href='#g20'/>"), "262,144 elements"),
        (format!("<marker id='g0'/>{markers}<path marker-mid='url(#g20)'/>"), "262,144 elements"),
        ("<g>".repeat(100_000) + &"</g>".repeat(100_000), "more than 64 deep"),
        ("<g id='a'><use href='#a'/></g>".into(), "refers to itself"),
    ] {
        assert_refused(&svg(&body), words, 2);
    }
    let tile = "<pattern id='p' patternUnits='userSpaceOnUse' width='9999' height='9999'>\
                <circle r='1'/></pattern><circle r='1' fill='url(#p)'/>";
    assert_refused(&svg(tile), "would paint over", 1);
    let entities = "<!DOCTYPE svg [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>";
    assert_refused(&format!("{entities}{}", svg("&b;")), "other entities", 1);
}

#[test]
fn a_list_and_a_folder_take_it_unless_it_has_been_exported() {
    let folder = Folder::new()
        .file("icons/a.svg", svg("<rect width='0.5' height='1' fill='red'/>"))
        .file("icons/b.svg", svg("<text>a working file</text>"))
        .image("icons/b.png", (8, 2), |_, _| BLACK);
    let expected = [[[RED, CLEAR, CLEAR, CLEAR]; 2].concat(), vec![BLACK; 4]];
    assert_eq!(sprite_pixels(&folder, "icons --fit 4"), expected);
    assert_eq!(sprite_pixels(&folder, "icons/a.svg icons/b.png --fit 4"), expected);
    folder.succeed("pack icons --out packed.json");
    assert_eq!(sprite_pixels(&folder, "packed.json")[0], [[255, 0, 0, 128], CLEAR]);
}

/// The seed overflows, which only panics where arithmetic is checked.
#[cfg(debug_assertions)]
#[test]
fn a_failure_of_the_renderer_is_an_error() {
    let noise =
        "<filter id='f'><feTurbulence seed='-3e9'/></filter><circle r='1' filter='url(#f)'/>";
    assert_refused(&svg(noise), "failed to draw", 1);
}
