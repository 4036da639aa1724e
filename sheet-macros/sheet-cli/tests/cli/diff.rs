//! `sheet diff`.

use std::process::Command;

use serde_json::{Value, json};

use crate::{Folder, gradient, xml};

fn changes(folder: &Folder, arguments: &str) -> Vec<Value> {
    let printed = folder.succeed(&format!("diff {arguments} --message-format json"));
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn page_data(folder: &Folder, file: &str) -> Value {
    let page = String::from_utf8(folder.read(file)).unwrap();
    let (_, rest) = page.split_once("type=\"application/json\">").unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// Each sprite is a cell of 2 x 2 on the top row of a page.
fn atlas(sprites: &[(&str, u32, &str)]) -> String {
    let lines: Vec<String> = sprites
        .iter()
        .map(|(name, column, rest)| format!("name='{name}' x='{}' y='0' w='2' {rest}", column * 2))
        .collect();
    xml(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn packing_again_names_what_was_repainted_and_added_and_no_other() {
    let mut folder = Folder::new();
    for number in 0..40 {
        let size = (3 + number % 7, 2 + number % 5);
        folder =
            folder.image(&format!("art/laser_{number}.png"), size, |x, y| gradient(x + number, y));
    }
    for atlas in ["xml", "json"] {
        folder.succeed(&format!("pack art --rotate --out old_{atlas}.{atlas}"));
    }
    let folder = folder.image("art/laser_0.png", (3, 2), |x, y| gradient(x.max(1), y)).image(
        "art/laser_40.png",
        (19, 9),
        gradient,
    );
    for atlas in ["xml", "json"] {
        folder.succeed(&format!("pack art --padding 3 --out new_{atlas}.{atlas}"));
        let printed = folder.succeed(&format!("diff old_{atlas}.{atlas} new_{atlas}.{atlas}"));
        assert_eq!(
            printed,
            "repainted sprite laser_0: 2 pixels\nadded     sprite laser_40: 19 x 9; it joins clip laser\n"
        );
    }
    assert_eq!(folder.run("diff old_xml.xml new_xml.xml --exit-code").status, 1);
    assert_eq!(folder.succeed("diff new_xml.xml new_json.json --exit-code"), "");
}

#[test]
fn each_kind_of_change_to_a_sprite_has_its_line() {
    let old = [
        ("gone", 0, "h='2'"),
        ("rock", 1, "h='2'"),
        ("tall", 2, "h='2'"),
        ("hand", 3, "h='2' pivotX='1' pivotY='1'"),
        ("run_1", 4, "h='2'"),
        ("run_2", 5, "h='2'"),
        ("a_b", 6, "h='2'"),
    ];
    let new = [
        ("a-b", 9, "h='2'"),
        ("stone", 1, "h='2'"),
        ("tall", 2, "h='4'"),
        ("hand", 3, "h='2' pivotX='0.5' pivotY='1'"),
        ("run_1", 4, "h='2'"),
        ("run_2", 7, "h='2'"),
        ("run_3", 8, "h='2'"),
        ("a_b", 6, "h='2'"),
    ];
    let folder = Folder::new()
        .image("page.png", (20, 4), gradient)
        .file("old.xml", atlas(&old))
        .file("new.xml", atlas(&new));
    let json = "diff old.xml new.xml --pixels rgba8888 --message-format json";
    assert_snapshot!(
        folder.transcript("diff old.xml new.xml --pixels rgba8888") + &folder.transcript(json)
    );
}

#[test]
fn clips_borders_and_names_that_a_recipe_keeps() {
    let head = "[sheet]\nsource = 'page.png'\ncell = 2\ninfer_clips = false\n";
    let old = "[clips]\nidle = { first = 0, count = 2 }\nhit = { first = 2, count = 2, ms = [50, 90] }\n\
        walk = { first = 1, count = 3 }\njump = { frames = [3, 0] }\nfall = { frames = [2] }";
    let new = "alias = { walk = 'Run' }\n\
        [clips]\nidle = { first = 0, count = 2, fps = 12, direction = 'pingpong' }\n\
        hit = { first = 2, count = 2, ms = [50, 200], repeat = 1 }\nrun = { first = 0, count = 3 }\n\
        leap = { frames = [3, 0] }\nfall = { frames = [1] }\n[sprites.frame_0]\nnine_slice = 1";
    let folder = Folder::new()
        .image("page.png", (8, 2), gradient)
        .file("old.sheet.toml", format!("{head}{old}"))
        .file("new.sheet.toml", format!("{head}{new}"));
    assert_snapshot!(folder.transcript("diff old.sheet.toml new.sheet.toml"));
}

#[test]
fn a_frame_that_is_inserted_shows_in_those_after_it() {
    let folder =
        Folder::new()
            .image("old/a.png", (2, 1), gradient)
            .image("new/a.png", (3, 1), |x, y| gradient([9, 0, 1][x as usize], y));
    let changes = changes(&folder, "old/a.png new/a.png --cell 1");
    assert_eq!(changes[1]["details"], json!(["it now looks as frame_0 did"]));
}

#[test]
fn hidden_colours_are_no_change_and_a_screen_may_hide_more() {
    let folder = Folder::new()
        .image("old/a.png", (2, 1), |x, _| [[255, 0, 0, 0], [80, 80, 80, 255]][x as usize])
        .image("same/a.png", (2, 1), |x, _| [[0, 255, 0, 0], [80, 80, 80, 255]][x as usize])
        .image("near/a.png", (2, 1), |x, _| [[255, 0, 0, 0], [81, 80, 80, 255]][x as usize]);
    assert_eq!(changes(&folder, "old/a.png same/a.png").len(), 0);
    assert_eq!(changes(&folder, "old/a.png near/a.png")[0]["changes"], json!(["repainted"]));
    assert_eq!(changes(&folder, "old/a.png near/a.png --pixels rgb565")[0]["item"], "total");
}

#[test]
fn slices_maps_and_fonts() {
    let export = |slices: &str| {
        format!(
            r#"{{"frames": {{"a": {{"frame": {{"x": 0, "y": 0, "w": 4, "h": 4}}, "duration": 50}}}},
            "meta": {{"app": "https://www.aseprite.org/", "image": "page.png", "slices": [{slices}]}}}}"#
        )
    };
    let slice = |name: &str, x: u32| {
        format!(
            r#"{{"name": "{name}", "keys": [{{"frame": 0, "bounds": {{"x": {x}, "y": 0, "w": 1, "h": 2}}}}]}}"#
        )
    };
    let map = |cells: &str, objects: &str, is_solid: bool| {
        format!(
            "<map orientation='orthogonal' width='3' height='1' tilewidth='2' tileheight='2'>
            <tileset firstgid='1' tilewidth='2' tileheight='2'><image source='page.png'/>
            <tile id='1'><properties><property name='solid' type='bool' value='{is_solid}'/></properties></tile></tileset>
            <layer name='ground' width='3' height='1'><data encoding='csv'>{cells}</data></layer>
            <objectgroup name='things'>{objects}</objectgroup></map>"
        )
    };
    let font = |advance: u32| {
        format!(
            "common lineHeight=4 base=3\npage id=0 file=page.png\n\
            char id=65 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance={advance}\n"
        )
    };
    let folder = Folder::new()
        .image("page.png", (4, 4), gradient)
        .file("old.json", export(&[slice("hand", 0), slice("feet", 1)].join(",")))
        .file("new.json", export(&slice("hand", 2)))
        .file(
            "old.tmx",
            map(
                "2,2,0",
                "<object id='1' name='door' x='0' y='0'/><object id='2' name='key' x='0' y='0'/>",
                true,
            ),
        )
        .file("new.tmx", map("1,2,0", "<object id='1' name='door' x='2' y='0'/>", false))
        .file("old.fnt", font(3))
        .file("new.fnt", font(4));
    let calls = ["json", "tmx", "fnt"]
        .map(|kind| folder.transcript(&format!("diff old.{kind} new.{kind}")));
    assert_snapshot!(calls.concat());
}

#[test]
fn a_missing_image_is_noted_and_a_damaged_atlas_refused() {
    let folder = Folder::new()
        .file("old.xml", atlas(&[("a", 0, "h='2'")]))
        .file("new.xml", atlas(&[("b", 0, "h='2'")]))
        .file("cut.xml", "<TextureAtlas><SubTexture");
    assert_snapshot!(
        folder.transcript("diff old.xml new.xml") + &folder.transcript("diff cut.xml new.xml")
    );
}

#[test]
fn the_page_keeps_names_as_text_and_replaces_no_atlas() {
    let folder = Folder::new()
        .image("page.png", (4, 2), gradient)
        .file("old.xml", atlas(&[("a", 0, "h='2'")]))
        .file("new.xml", atlas(&[("a", 1, "h='2'"), ("&lt;script>&quot;", 0, "h='1'")]));
    folder.succeed("diff old.xml new.xml --out changes.html");
    let page = String::from_utf8(folder.read("changes.html")).unwrap();
    assert_eq!(page.matches("<script").count(), 2, "its data and its own script");
    assert_eq!(page_data(&folder, "changes.html")["cards"][1]["changes"][0]["name"], "<script>\"");
    assert_eq!(folder.run("diff old.xml old.xml --out new.xml").status, 2);
}

fn git(folder: &Folder, arguments: &str) -> Vec<u8> {
    let identity =
        ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    let mut command = Command::new("git");
    let run = command.args(identity).args(arguments.split(' ')).current_dir(folder.path(""));
    let run = run.output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    run.stdout
}

#[test]
fn a_revision_has_its_own_images_wherever_they_lay() {
    let sprites = atlas(&[("a", 0, "h='2'"), ("b", 1, "h='2'")]);
    let folder = Folder::new()
        .image("images/old.png", (4, 2), gradient)
        .file("art/a.xml", sprites.replace("page.png", "../images/old.png"));
    for arguments in ["init --quiet", "add .", "commit --quiet --message first"] {
        git(&folder, arguments);
    }
    let folder = folder
        .image("art/page.png", (4, 2), |x, y| gradient(x.min(2), y))
        .file("art/a.xml", &sprites)
        .file("art/fresh.xml", &sprites);
    std::fs::remove_file(folder.path("images/old.png")).unwrap();
    let status = git(&folder, "status --porcelain");

    assert_eq!(folder.succeed("diff --rev HEAD art/a.xml"), "repainted sprite b: 2 pixels\n");
    assert_eq!(changes(&folder, "--rev HEAD art/fresh.xml")[1]["changes"], json!(["added"]));
    assert_eq!(git(&folder, "status --porcelain"), status);
    for rev in ["nowhere", "--empty"] {
        let run = folder.run(&format!("diff --rev={rev} art/a.xml"));
        assert!(run.status == 1 && run.stderr.contains("a branch or a tag"), "{}", run.stderr);
    }
}

fn commit_all(folder: &Folder) {
    for arguments in ["init --quiet", "add .", "commit --quiet --message first"] {
        git(folder, arguments);
    }
}

#[test]
fn a_revision_takes_the_image_that_it_names_and_not_a_namesake() {
    let sprites = atlas(&[("a", 0, "h='2'")]);
    let folder = Folder::new()
        .image("art/page.png", (2, 2), |_, _| [9, 9, 9, 255])
        .image("game/page.png", (2, 2), gradient)
        .file("game/a.xml", sprites.replace("page.png", "../art/page.png"));
    commit_all(&folder);
    let folder = folder.file("game/a.xml", sprites);
    assert_eq!(folder.succeed("diff --rev HEAD game/a.xml"), "repainted sprite a: 4 pixels\n");
}

#[test]
fn a_revision_is_found_whatever_a_hook_has_set() {
    let folder = Folder::new()
        .image("art/page.png", (2, 2), gradient)
        .file("art/a.xml", atlas(&[("a", 0, "h='2'")]));
    commit_all(&folder);
    let folder = folder.image("art/page.png", (2, 2), |x, _| gradient(x, 0));
    let check = |within: &str, file: &str, variables: &[(&str, &std::path::Path)]| {
        let mut command = folder.command();
        command.current_dir(folder.path(within)).envs(variables.iter().copied());
        let run = command.args(["diff", "--rev", "HEAD", file]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&run.stdout), "repainted sprite a: 2 pixels\n");
    };
    check("", "art/a.xml", &[("GIT_DIR", ".git".as_ref())]);
    check("art", "a.xml", &[("GIT_DIR", &folder.path(".git"))]);
    std::fs::rename(folder.path(".git"), folder.path("store")).unwrap();
    check("art", "a.xml", &[("GIT_DIR", "../store".as_ref()), ("GIT_WORK_TREE", "..".as_ref())]);
}

#[test]
fn without_pixels_it_goes_by_rects_and_files_and_says_so() {
    let svg = |color: &str| format!("<svg xmlns='http://www.w3.org/2000/svg' fill='{color}'/>");
    let sprites = atlas(&[("a", 0, "h='2'")]);
    let folder = Folder::new()
        .file("old.txt", "ship = 0 0 2 2\nrock = 2 0 2 2\n")
        .file("new.txt", "ship = 4 0 2 2\nrock = 2 0 2 3\n")
        .file("red/a.xml", sprites.replace("png", "svg"))
        .file("red/page.svg", svg("red"))
        .file("blue/a.xml", sprites.replace("png", "svg"))
        .file("blue/page.svg", svg("blue"))
        .file("none/a.xml", sprites);
    let calls = ["old.txt new.txt", "red/a.xml blue/a.xml", "red/a.xml none/a.xml"];
    assert_snapshot!(calls.map(|call| folder.transcript(&format!("diff {call}"))).concat());

    folder.succeed("diff old.txt old.txt --out a.html --exit-code");
    let summary = &page_data(&folder, "a.html")["summary"];
    assert_eq!(summary, "pixels were not compared; the rest is the same");
}

#[test]
fn aliases_settings_and_palettes() {
    let folder = Folder::new().image("a.png", (2, 1), |x, _| [x as u8 * 255, 0, 0, 255]);
    let indexed = |colors: &str| format!("pixels = 'indexed2'\ncolors = [{colors}]");
    let mut transcript = String::new();
    for [old, new] in [
        [
            "alias = { gone = 'Frame0', kept = 'Frame0', other = 'Frame0' }",
            "alias = { kept = 'Frame0', other = 'Frame1', fresh = 'Frame1' }",
        ],
        ["serde = true", "embed = true"],
        ["pixels = 'rgb565'", "pixels = 'rgb565'\nencoding = 'raw'"],
        ["pixels = 'rgb565'", "pixels = 'rgb565'\nencoding = 'fastest'"],
        [&indexed("'#000000', '#ff0000'"), &indexed("'#ff0000', '#000000'")],
    ] {
        for (name, keys) in [("old.toml", old), ("new.toml", new)] {
            let recipe = format!("[sheet]\nsource = 'a.png'\ncell = 1\n{keys}");
            std::fs::write(folder.path(name), recipe).unwrap();
        }
        transcript += &folder.transcript("diff old.toml new.toml --exit-code");
    }
    assert_snapshot!(transcript);
}

#[test]
fn an_index_that_changes_shows_though_its_colour_is_the_same() {
    let indexed = |indices: [u8; 2]| {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 2, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(vec![9; 6]);
        encoder.write_header().unwrap().write_image_data(&indices).unwrap();
        file
    };
    let folder =
        Folder::new().file("old/a.png", indexed([0, 1])).file("new/a.png", indexed([1, 0]));
    let changes = changes(&folder, "old/a.png new/a.png --pixels indexed2");
    assert_eq!(changes[0]["details"], json!(["it looks the same, but other values are stored"]));
}

#[test]
fn an_embedded_page_counts_outside_its_sprites_too() {
    let sprites = atlas(&[("a", 0, "h='2'")]);
    let folder = Folder::new()
        .file("old/a.xml", &sprites)
        .image("old/page.png", (4, 2), gradient)
        .file("new/a.xml", &sprites)
        .image("new/page.png", (4, 2), |x, y| gradient(x.min(2), y));
    assert_eq!(changes(&folder, "old/a.xml new/a.xml").len(), 0);
    assert_eq!(changes(&folder, "old/a.xml new/a.xml --embed")[0]["item"], "page");
}

#[test]
fn a_maps_classes_types_and_order_of_objects() {
    let map = |tileset: &str, class: &str, kind: &str, [first, second]: [u32; 2]| {
        format!(
            "<map orientation='orthogonal' width='1' height='1' tilewidth='2' tileheight='2'>
            <tileset firstgid='1' name='{tileset}' tilewidth='2' tileheight='2'>
            <image source='page.png'/><tile id='0' type='{class}'/></tileset>
            <layer name='ground' width='1' height='1'><data encoding='csv'>1</data></layer>
            <objectgroup name='things'><object id='{first}' x='0' y='0'/><object id='{second}' x='0' y='0'/>
            <object id='3' name='boss' type='{class}' x='0' y='0'>
            <properties><property name='next' type='{kind}' value='1'/></properties></object>
            </objectgroup></map>"
        )
    };
    let folder = Folder::new()
        .image("page.png", (2, 2), gradient)
        .file("old.tmx", map("land", "Enemy", "int", [1, 2]))
        .file("new.tmx", map("earth", "Friend", "object", [2, 1]));
    assert_snapshot!(folder.transcript("diff old.tmx new.tmx"));
}

#[test]
fn groups_lists_blend_modes_and_the_defaults_of_a_revisions_own_project() {
    let project = |hp: u32| {
        let members = json!([{"name": "hp", "type": "int", "value": hp}]);
        json!({"propertyTypes": [{"name": "Enemy", "type": "class", "useAs": ["object"], "members": members}]})
            .to_string()
    };
    let map = |class: &str, item: u32, mode: &str| {
        format!(
            "<map orientation='orthogonal' width='1' height='1' tilewidth='2' tileheight='2'>
            <properties><property name='waves' type='list'><item type='int' value='{item}'/></property></properties>
            <tileset firstgid='1' name='land' class='{class}' tilewidth='2' tileheight='2'><image source='page.png'/></tileset>
            <group name='world' class='{class}'>
            <layer name='ground' mode='{mode}' width='1' height='1'><data encoding='csv'>1</data></layer></group>
            <objectgroup name='things'><object id='1' name='boss' type='Enemy' x='0' y='0'/></objectgroup></map>"
        )
    };
    let folder = Folder::new()
        .file("game.tiled-project", project(3))
        .image("maps/page.png", (2, 2), gradient)
        .file("maps/a.tmx", map("Day", 1, "normal"));
    commit_all(&folder);
    let folder = folder
        .file("game.tiled-project", project(5))
        .file("maps/a.tmx", map("Night", 2, "multiply"));
    assert_snapshot!(folder.transcript("diff --rev HEAD maps/a.tmx"));
}

#[test]
fn a_fact_has_its_values_where_they_are_short_and_a_resized_layer_only_its_own_cells() {
    let map = |width: u32, cells: &str, hp: u32, text: &str| {
        format!(
            "<map orientation='orthogonal' width='{width}' height='2' tilewidth='2' tileheight='2'>
            <tileset firstgid='1' tilewidth='2' tileheight='2'><image source='page.png'/></tileset>
            <layer name='ground' width='{width}' height='2'><data encoding='csv'>{cells}</data></layer>
            <objectgroup name='things'><object id='1' name='boss' x='0' y='0'><properties>
            <property name='stats' type='class' propertytype='Stats'><properties>
            <property name='hp' type='int' value='{hp}'/></properties></property>
            <property name='text' value='{text}'/></properties></object></objectgroup></map>"
        )
    };
    let folder = Folder::new()
        .image("page.png", (2, 2), gradient)
        .file("old.tmx", map(2, "1,1,1,1", 10, "Go"))
        .file("new.tmx", map(3, "1,1,0,1,2147483649,1", 25, &"on and ".repeat(9)));
    let changes = changes(&folder, "old.tmx new.tmx");
    let area = "area (0, 0, 2, 2) -> (0, 0, 3, 2)";
    assert_eq!(
        Value::from_iter(changes.iter().map(|change| change["details"].clone())),
        json!([
            [area],
            [area, "2 cells", "(1, 1) tile_0 -> tile_0 (flip_x)", "(2, 1) none -> tile_0"],
            ["properties.stats.hp 10 -> 25", "properties.text"],
        ])
    );
}

#[test]
fn an_ldtk_entity_is_known_by_its_iid_and_a_stacked_tile_by_its_cell() {
    let assets = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/assets");
    let mut folder = Folder::new();
    for file in ["orchard.ldtk", "ground.png", "fruit_spritesheet.png", "meadow.png", "valley.png"]
    {
        folder = folder.file(file, std::fs::read(assets.join(file)).unwrap());
    }
    let mut project: Value = serde_json::from_slice(&folder.read("orchard.ldtk")).unwrap();
    let layers = &mut project["levels"][0]["layerInstances"];
    layers[0]["entityInstances"].as_array_mut().unwrap().remove(0);
    let tiles = layers[1]["gridTiles"].as_array_mut().unwrap();
    tiles.push(tiles[0].clone());
    layers[2]["intGridCsv"][3] = json!(1);
    let folder = folder.file("new.ldtk", project.to_string());
    assert_snapshot!(folder.transcript("diff orchard.ldtk new.ldtk --out a.html"));

    let levels = &page_data(&folder, "a.html")["sides"][1]["world"]["levels"];
    assert!(levels[0]["map"].is_object() && levels[1]["map"].is_null(), "only one has changed");
}

#[test]
fn a_folder_of_drawings_at_a_revision() {
    let svg = |width: u32| {
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'><rect width='{width}' height='4'/></svg>"
        )
    };
    let folder = Folder::new()
        .file("icons/a.svg", svg(4))
        .file("icons/b.svg", svg(1))
        .file("icons/c.svg", svg(2));
    commit_all(&folder);
    std::fs::remove_file(folder.path("icons/a.svg")).unwrap();
    assert_snapshot!(folder.file("icons/b.svg", svg(3)).transcript("diff --rev HEAD icons"));
}
