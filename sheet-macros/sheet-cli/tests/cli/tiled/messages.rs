//! The text of each message about a map.

use super::encodings::Encoding;
use super::{TILESET, folder_with, layer, map};

fn check(map: &str) -> String {
    folder_with(map).transcript("check a.tmx")
}

fn check_each(parts: &[&str]) -> String {
    parts.iter().map(|part| check(&map(&[TILESET, part]))).collect()
}

fn base64_layer(compression: &str, text: &str) -> String {
    let data = format!("<data encoding='base64' compression='{compression}'>{text}</data>");
    format!("<layer name='floor'>\n{data}\n</layer>")
}

/// An object layer, with an object for each of these lists of properties.
fn objects_with(lists: &[&str]) -> String {
    let object =
        |(id, list)| format!("<object id='{id}'><properties>\n{list}\n</properties></object>");
    format!(
        "<objectgroup name='actors'>{}</objectgroup>",
        (1..).zip(lists).map(object).collect::<String>()
    )
}

#[test]
fn a_gid_with_no_tile() {
    let zlib = base64_layer("zlib", &Encoding::Zlib.xml(&[1, 1, 1, 5]));
    let object = "<objectgroup name='actors'><object id='3' gid='9'/></objectgroup>";
    let json = r#"{ "type": "map", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
  "layers": [{ "type": "tilelayer", "name": "floor", "data": [0, 7] }] }"#;
    assert_snapshot!(check_each(&[&layer("\n1,9,\n9,2147483655\n"), &zlib, object]) + &check(json));
}

#[test]
fn data_of_the_wrong_length() {
    let chunk = layer("\n<chunk x='-2' y='4' width='2' height='1'>1</chunk>\n");
    let odd = base64_layer("", "AQAAAAE=");
    let endless = base64_layer("gzip", &Encoding::Gzip.xml(&[0; 5000]));
    assert_snapshot!(check_each(&[&layer("1,2,3"), &chunk, &odd, &endless]));
}

#[test]
fn data_that_cannot_be_read() {
    assert_snapshot!(check_each(&[
        &layer("\n1,2,\n-3,4\n"),
        &base64_layer("", "AQ*A"),
        &base64_layer("zlib", "AQAAAAE="),
        &base64_layer("zstd", "AQAAAAE="),
        &base64_layer("zlip", "AQAAAAE="),
        "<layer name='floor'/>",
        "<layr name='floor'/>",
    ]));
}

#[test]
fn properties_that_cannot_be_fields() {
    let member = |attributes: &str| {
        format!(
            "<property name='trap' type='class'><properties>\n<property name='damage' {attributes}/>\n</properties></property>"
        )
    };
    assert_snapshot!(check_each(&[
        &objects_with(&[
            "<property name='hp' type='int' value='3'/>",
            "<property name='hp' value='3'/>"
        ]),
        &objects_with(&[&member("type='int' value='3'"), &member("type='bool' value='true'")]),
        &objects_with(&["<property name='maxHp' value=''/>", "<property name='max hp' value=''/>"]),
    ]));
}

#[test]
fn a_name_may_have_another_type_in_another_struct() {
    let of_map = "<properties><property name='hp' type='bool' value='true'/></properties>";
    let of_object = objects_with(&["<property name='hp' type='int' value='3'/>"]);
    folder_with(&map(&[of_map, &of_object])).succeed("check a.tmx");
}

#[test]
fn bad_values() {
    let properties = [
        "<property name='hp' type='int' value='1.5'/>",
        "<property name='speed' type='float' value='1,5'/>",
        "<property name='solid' type='bool' value='maybe'/>",
        "<property name='glow' type='color' value='red'/>",
        "<property name='age' type='itn' value='3'/>",
        "<property name='door' type='object' value='12'/>",
    ];
    let polygon =
        "<objectgroup><object x='1e30'>\n<polygon points='0,0 8'/></object></objectgroup>";
    assert_snapshot!(check_each(&[&objects_with(&[&properties.join("\n")]), polygon]));
}

#[test]
fn files_that_are_missing_or_wrong() {
    let instance = |path| format!("<objectgroup><object template='{path}'/></objectgroup>");
    assert_snapshot!(check_each(&[
        &format!("<tileset firstgid='5' source='lost.tsx'/>\n{}", layer("5,5,6,6")),
        "<tileset firstgid='5' source='a.tmx'/>",
        &instance("lost.tx"),
        &instance("a.tmx"),
        "<imagelayer name='sky'><image source='lost.png'/></imagelayer>",
    ]));
}

#[test]
fn files_that_are_no_maps() {
    let as_map = |text| folder_with(text).transcript("check a.tmx --as map");
    let no_tilesets = folder_with(&map(&[])).transcript("check a.tmx --as sheet");
    assert_snapshot!(as_map("") + &as_map(TILESET) + &as_map("0,0,8,8") + &no_tilesets);
}

#[test]
fn what_cannot_be_drawn() {
    let scaled = TILESET.replace("'8'", "'4'").replace("name=", "tilerendersize='grid' name=");
    let oblique = map(&[]).replace("orthogonal", "oblique");
    assert_snapshot!(check(&oblique) + &check(&map(&[&scaled, &layer("1,1,1,1")])));
}

#[test]
fn limits_are_checked_before_the_work() {
    let chunk = |place| format!("\n<chunk x='{place}' y='{place}' width='1' height='1'>1</chunk>");
    let many = |line: &str, count| format!("{line}\n").repeat(count);
    let mut transcript = check_each(&[
        &base64_layer("zlib", "").replace("name=", "width='5000' height='5000' name="),
        &layer(&(chunk(0) + &chunk(100_000))),
        &layer(&chunk(-3_000_000)),
        &many("<group/>", 4097),
        &many("<tileset firstgid='5'/>", 4096),
        &format!("<objectgroup>\n{}</objectgroup>", many("<object/>", 262_145)),
    ]);
    let heavy = format!("<template><object name='{}'/></template>", "a".repeat(1 << 20));
    let instances = format!("<objectgroup>\n{}</objectgroup>", many("<object template='t'/>", 200));
    transcript += &folder_with(&map(&[&instances])).file("t", heavy).transcript("check a.tmx");
    assert_snapshot!(transcript);
}
