//! The option `chars_from`, and the lint `needs_shaping`.

use super::{art, char_at, characters, fnt};
use crate::inspect::{CLEAR, WHITE, dump};
use crate::{Folder, gradient};

/// A folder with `a.fnt`, which has these characters.
fn font_of(characters: impl Iterator<Item = char>) -> Folder {
    let lines: Vec<_> =
        characters.map(|one| char_at(u32::from(one).into(), [0, 0, 1, 1])).collect();
    Folder::new().image("page.png", (4, 4), gradient).file("a.fnt", fnt(&[&lines.join("\n")]))
}

/// What is kept for a file, but for the characters that always are.
#[track_caller]
fn kept(name: &str, text: &str) -> String {
    let folder = font_of((' '..='~').chain("äéñ日月😀".chars())).file(name, text);
    characters(&dump(&folder, &format!("a.fnt --chars-from {name}"))).replace([' ', '-', '.'], "")
}

#[test]
fn fluent_gives_values_variants_terms_attributes_and_literals() {
    let text = r#"
## comment
-term = A
    .gender = B
key = C { $name } { -term } { other.title } {"\u00E9\U01F600{"} { 7 }
    # D

    E
    .title = F { NUMBER($count, style: "percent") ->
        [one] G
       *[other] { $kind->
           *[x] H
        }
    }
next =
{ "I" }\
"#;
    assert_eq!(kept("a.ftl", text), "#7ABCDEFGHI\\{é😀");
}

#[test]
fn gettext_gives_what_a_program_would_show() {
    let text = r#"
msgid ""
msgstr "Language: de\n"

#. comment
#, c-format
msgctxt "context"
msgid "translated"
msgstr "A %s %(name)d \"\303"
"\251\xC3\xA4\102"

#, fuzzy
#| msgid "previous"
msgid "C"
msgstr "guess"

msgid "D"
msgid_plural "E"
msgstr[0] "F"
msgstr[1] ""

#, fuzzy
#~ msgid "obsolete"
#~ msgstr "obsolete"

msgid "last"
msgstr "G"
"#;
    assert_eq!(kept("a.po", text), "\"ABCDEFGäé");
    assert_eq!(kept("a.POT", "msgid \"A\"\nmsgstr \"\""), "A");
}

#[test]
fn json_gives_strings_but_not_their_notes() {
    let nested = r#"{"a": {"b": ["A\n", "\u00e9\ud83d\ude00", 5, true, null]}, "_comment": "x",
        "@home": "B", "dialog": {"message": "C", "description": "D"}}"#;
    assert_eq!(kept("a.json", nested), "ABCDé😀");
    let arb = r#"{"@@locale": "de", "a": "A {n}", "@a": {"description": "x"}}"#;
    assert_eq!([kept("a.arb", arb), kept("a.json", arb)], ["A", "A"]);
    let chrome = r#"{"a": {"message": "A $USER$ $$", "description": "x",
        "placeholders": {"user": {"content": "B$1", "example": "y"}}}}"#;
    assert_eq!(kept("messages.json", chrome), "$AB");
}

#[test]
fn toml_gives_every_kind_of_string() {
    let text =
        "# comment\nn = 5\na = \"\\u00e9\"\n[[t]]\nb = ['\\A', { c = \"\"\"\nB\\\n  C\"\"\" }]";
    assert_eq!(kept("a.toml", text), "ABC\\é");
}

#[test]
fn a_spreadsheet_gives_the_columns_of_texts() {
    for (text, expected) in [
        ("key,en,de,Comments\nhello,A,\"B,\"\"\nC\",x\n", "\",ABC"),
        ("Title;;\n\nID;en;de\nhello;A,B;C\n", ",ABC"),
        ("sep=\t\n\ten\tpt-BR\nhello\tA\tB", "AB"),
        ("en,id\nA,b", "Ab"),
        ("en,id\nA,menu_start", "A"),
        ("key,en,note\nhello,A,B,C", ",ABC"),
        ("key,en\nhello,\\u00e9", "09\\eué"),
        // With no header, nothing is surely a key or a separator.
        ("a,B\nc,D", ",BDac"),
    ] {
        assert_eq!(kept("a.csv", text), expected, "{text}");
    }
}

#[test]
fn placeholders_are_left_out_and_what_only_looks_like_one_is_kept() {
    for (text, expected) in [
        ("A{}{0}{name}{{ name }}{n:4}{n, number}%1$s %.1f", "A"),
        ("{n, plural, offset:1 =0 {A} other {# B {g, select, x {C} other {{name}}}}}", "ABC"),
        ("{day:m月d日}", "日月"),
        ("5%d", "%5d"),
        ("{a b}", "ab{}"),
        ("'{a}'", "'a{}"),
        ("{n, plural, a {B}", ",Balnpru{}"),
    ] {
        assert_eq!(kept("a.json", &format!("[\"{text}\"]")), expected, "{text}");
    }
    assert_eq!(kept("a.txt", "# {a}"), "#a{}");
}

#[test]
fn what_steers_lines_needs_no_glyph_and_what_they_draw_is_kept() {
    let text = "A\tA\u{AD}\u{200B}\u{2060}\u{FEFF}\u{FE0F}\u{200E}\u{A0}\r\n";
    let folder = font_of("AB-.…".chars()).file("a.txt", text);
    assert_eq!(characters(&dump(&folder, "a.fnt --chars-from a.txt")), " -.A…");
}

#[test]
fn it_adds_to_the_other_options_and_a_recipe_has_it() {
    let folder = font_of('A'..='Z').file("text/a.txt", "A").file("text/b.txt", "B");
    folder.succeed(
        "init a.fnt --chars-from text/a.txt --chars-from text/b.txt --chars C --ranges Y-Z",
    );
    assert_eq!(characters(&dump(&folder, "a.font.toml")), " ABCYZ");
}

#[test]
fn a_grid_must_have_the_characters_too() {
    let folder = Folder::new().file("a.png", art(&["##"], WHITE, CLEAR)).file("a.txt", "BC");
    let transcript = folder.transcript("check a.png --cell 1 --chars AB --chars-from a.txt");
    assert!(transcript.contains("a.txt:1:2") && transcript.contains(": 1 error"), "{transcript}");
}

#[test]
fn a_missing_glyph_is_reported_once_at_its_first_place() {
    let folder = font_of('a'..='z')
        .file("de.toml", "z = \"a\\u00e4 ä\"\nb = \"ä\"")
        .file("ja.po", "msgid \"Day\"\nmsgstr \"\"\n\"ä日\"");
    assert_snapshot!(folder.transcript("check a.fnt --chars-from de.toml --chars-from ja.po"));
}

#[test]
fn files_that_would_be_misread() {
    let files: [(&str, &[u8]); 10] = [
        ("a.ftl", b"a = b\nc\n"),
        ("b.ftl", b"a = { $b\nc = d"),
        ("a.po", b"msgid \"a\"\nmsgstr \"\\351\""),
        ("b.po", b"msgid \"a\"\nmsgstr \"a \"b\" c\""),
        ("c.po", b"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"c\""),
        ("a.csv", b"key,en\na,\"b\nc,d"),
        ("a.json", b"[\"\\ud83d\"]"),
        ("a.txt", b"caf\xE9"),
        ("a.yaml", b"a: b"),
        ("a.mo", b"\xDE\x12\x04\x95\0\0\0\0\x01"),
    ];
    let mut folder = font_of('a'..='z');
    let mut call = "check a.fnt --chars-from missing.ftl".to_owned();
    for (name, bytes) in files {
        folder = folder.file(name, bytes);
        call += &format!(" --chars-from {name}");
    }
    assert_snapshot!(folder.transcript(&call));
}

#[test]
fn a_kept_character_that_needs_shaping_is_an_error() {
    let folder = font_of("e\u{301}ж\u{483}אבก฿".chars()).file("a.txt", "e\u{301}\nבא");
    let calls = ["--chars-from a.txt", "--chars ก", "--ranges U+0300-U+036F", "--ranges a-ב"];
    assert_snapshot!(
        calls.map(|flags| folder.transcript(&format!("check a.fnt {flags}"))).concat()
    );

    let kept = |flags: &str| characters(&dump(&folder, &format!("a.fnt {flags}")));
    assert_eq!(kept("--ranges U+0400-U+04FF --chars ฿"), "ж฿");
    assert_eq!(kept("--chars-from a.txt --allow needs_shaping"), " e\u{301}אב");
    assert_eq!(kept("--deny warnings"), " e\u{301}ж\u{483}אבก฿");
}
