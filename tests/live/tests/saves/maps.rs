//! Maps and worlds. After each edit, the live picture must be `sheet render`'s.

use live_tests::art::maps::{DECOR, GROUND, THINGS, level, listing, paint_land};
use live_tests::{Case, assert_quiet, next_save};
use sheet_build::__private::{Subject, render};
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};
use sheet_runtime::format::{Color, Format, Rgb888};
use sheet_runtime::live::{Live, Module};
use sheet_runtime::map::{ChangeError, Changes, Edits, LayerName, Map};
use sheet_runtime::{Canvas, Rect, ToImage, include_map, include_world};

use crate::sheets::corners;

const VIEW: Rect = Rect::new(0, 0, 64, 64);

trait Drawn: LayerName<Sprite: ToImage<Format: Format<Color = Rgb888>>> {}
impl<L: LayerName<Sprite: ToImage<Format: Format<Color = Rgb888>>>> Drawn for L {}

fn picture(
    map: &Map<impl Drawn, impl Edits>,
    (width, height): (u32, u32),
    ms: u32,
) -> Vec<[u8; 4]> {
    let mut buffer = vec![Default::default(); (width * height) as usize];
    let mut canvas = Canvas::<Rgb888>::new(&mut buffer, width);
    canvas.draw_map(map, 0, 0, ms);
    canvas.draw_objects(map, 0, 0, ms);
    buffer.into_iter().map(Rgb888::to_rgba).collect()
}

#[track_caller]
fn assert_rendered(
    map: &Map<impl Drawn, impl Edits>,
    case: &Case,
    file: &str,
    level: Option<&str>,
) {
    let mut options = Options::default();
    options.read.kind = if level.is_some() { Kind::World } else { Kind::Map };
    options.read.inputs.push(Input { group: None, path: case.0.join(file) });
    let subject = Subject { text: None, level, has_objects: true };
    let rendered = render(&options, subject).picture.expect("it renders");
    let on_black = |pixel: &[u8; 4]| if pixel[3] == 0 { [0, 0, 0, 255] } else { *pixel };
    let expected = Vec::from_iter(rendered.rgba.as_chunks().0.iter().map(on_black));
    assert_eq!(picture(map, rendered.size(), 0), expected);
}

/// Waits for a save that needs a build, takes the rest of it, and returns what it says.
#[track_caller]
fn news<M: Module>(art: &mut Live<M>) -> String {
    let error = next_save(|| art.poll()).unwrap_err();
    assert!(error.needs_build(), "{error}");
    assert_eq!(art.poll(), Ok(true));
    error.to_string().split_once(" needs a build: ").unwrap().1.into()
}

#[test]
fn each_kind_of_edit_shows_as_it_is_rendered() {
    include_map!("$OUT_DIR/map_edits/yard.tmx", pixels = rgb888, live);
    let case = Case::open("map_edits");
    let mut art = yard::Live::new();
    assert_quiet(|| art.poll());
    assert_rendered(&art.map(), &case, "yard.tmx", None);
    let built = picture(&yard::MAP, (16, 8), 0);

    let edits = [
        // Cells, some of which are flipped and turned.
        ("2,2,3,3,2,5,2,2", "3,2147483650,3,536870915,2,5,4,2"),
        ("0,4,0,0,0,0,0,10", "0,0,0,0,10,0,536870922,0"),
        (r#"name="Decor""#, r#"name="Decor" visible="0""#),
        (r#"visible="0""#, r##"tintcolor="#ff0000""##),
        (r##"tintcolor="#ff0000""##, r#"opacity="0.6""#),
        (r#"opacity="0.6""#, r#"offsetx="3" offsety="1""#),
        (r#"gid="7" x="0" y="8" width="4""#, r#"gid="2147483652" x="5" y="7" width="8""#),
        (r#"width="4" height="2""#, r#"width="2" height="4""#),
        ("orthogonal", "isometric"),
        (r#""isometric""#, r#""staggered" staggeraxis="y" staggerindex="odd""#),
    ];
    for (old, new) in edits {
        case.replace("yard.tmx", old, new);
        next_save(|| art.poll()).unwrap_or_else(|error| panic!("{new}: {error}"));
        println!("{new}");
        assert_rendered(&art.map(), &case, "yard.tmx", None);
    }
    assert_eq!(art.map().size_in_cells(), (2, 4));

    case.save("yard.tmx", level(&[DECOR, GROUND, THINGS]));
    next_save(|| art.poll()).unwrap();
    assert_rendered(&art.map(), &case, "yard.tmx", None);
    let names = art.map().each_layer().map(|layer| layer.name());
    assert!(names.eq([yard::Layer::Decor, yard::Layer::Ground, yard::Layer::Things]));

    paint_land(&case, 200);
    next_save(|| art.poll()).unwrap();
    assert_rendered(&art.map(), &case, "yard.tmx", None);
    assert_eq!(picture(&yard::MAP, (16, 8), 0), built);
}

#[test]
fn solids_parallax_animations_and_objects_follow() {
    include_map!("$OUT_DIR/map_facts/yard.tmx", live);
    use yard::{Layer, Object};
    let case = Case::open("map_facts");
    let mut art = yard::Live::new();
    let solids = |art: &yard::Live| {
        Vec::from_iter(art.layer(Layer::Ground).solids().map(|solid| solid.bounds()))
    };
    assert_eq!(solids(&art), [Rect::new(8, 0, 8, 4)]);

    let ground = GROUND
        .replace("2,2,3,3,2,5,2,2", "5,3,2,2,2,3,2,2")
        .replace("name", r#"parallaxx="0.5" name"#);
    let things = THINGS.replace(r#"x="8" y="0" width="4""#, r#"visible="0" x="1" y="2" width="9""#);
    case.save("yard.tmx", level(&[&ground, DECOR, &things]));
    next_save(|| art.poll()).unwrap();
    assert_eq!(solids(&art), [Rect::new(4, 0, 4, 8)]);
    assert_eq!(art.layer(Layer::Ground).map_position(0, 0, VIEW), (16, 0));
    assert_eq!(art.layer(Layer::Ground).cell(1, 0), Layer::Ground.cell(2, 0));
    let door = art.object(Object::Door);
    assert_eq!((door.bounds(), door.position()), (Rect::new(1, 2, 9, 4), (1.0, 2.0)));
    assert_eq!((door.size(), door.is_visible()), ((9.0, 4.0), false));
    assert_eq!(art.object(Object::Gem).tile_at(10, 20, 0).unwrap().position(), (10, 24));

    case.replace("land.tsx", r#"tileid="4" duration="100""#, r#"tileid="2" duration="30""#);
    next_save(|| art.poll()).unwrap();
    let shown = |ms| {
        let first = art.layer(Layer::Ground).tiles_in_view(0, 0, VIEW, ms).next().unwrap();
        first.frame().rect().x
    };
    assert_eq!([29, 30, 129, 130].map(shown), [8, 20, 20, 8]);
}

#[test]
fn a_tile_that_was_unused_is_drawn_at_once() {
    include_map!("$OUT_DIR/map_new/yard.tmx", embed, pixels = rgb888, live);
    let case = Case::open("map_new");
    let mut art = yard::Live::new();

    // The first tile of each tileset moves every other's number. `3` and `4` go out of use.
    let (ground, decor) =
        (GROUND.replace("3,3", "1,8"), DECOR.replace("0,4,0,0,0,0", "0,0,0,0,0,9"));
    case.save("yard.tmx", level(&[&ground, &decor, &THINGS.replace(r#"gid="7""#, r#"gid="1""#)]));
    assert_eq!(news(&mut art).matches("` is new").count(), 3);
    assert_rendered(&art.map(), &case, "yard.tmx", None);

    let ground = art.layer(yard::Layer::Ground);
    assert_eq!((ground.cell(2, 0), ground.cell(0, 0)), (None, yard::Layer::Ground.cell(0, 0)));
    // An engine takes the same pixels from the pages.
    let tiles = Vec::from_iter(ground.tiles_in_view(0, 0, VIEW, 0));
    let reds = tiles.iter().map(|tile| corners(&art.pages(), tile.frame())[0][0]);
    assert!(reds.eq([32, 32, 0, 224, 32, 128, 32, 32]));
    assert_eq!(tiles.iter().filter(|tile| tile.sprite().sprite().is_none()).count(), 2);

    // A game may still place a tile that the map no longer has.
    let wall = yard::Layer::Ground.cell(2, 0).unwrap().sprite();
    let mut changes = Changes::<yard::Layer, 1>::new();
    changes.set(ground, 0, 0, Some(wall)).unwrap();
    let first = changes.layer(ground).tiles_in_view(0, 0, VIEW, 0).next().unwrap();
    assert_eq!(corners(&art.pages(), first.frame())[0], [64, 0, 40, 255]);
    assert_eq!(picture(&changes.map(art.map()), (1, 1), 0), [[64, 0, 40, 255]]);
}

#[test]
fn changed_cells_stay_in_place_when_the_map_is_resized() {
    include_map!("$OUT_DIR/map_changes/yard.tmx", pixels = rgb888, live);
    use yard::Layer::{Decor, Ground};
    let case = Case::open("map_changes");
    let mut art = yard::Live::new();
    let wall = Ground.cell(2, 0).map(|cell| cell.sprite());
    let mut changes = Changes::<yard::Layer, 4>::new();
    changes.set(art.layer(Decor), 2, 1, wall).unwrap();
    changes.set(art.layer(Decor), 3, 1, wall).unwrap();
    changes.set(art.layer(Ground), 0, 1, None).unwrap();

    let resized = |ground, decor| {
        let layers =
            [GROUND.replace("2,2,3,3,2,5,2,2", ground), DECOR.replace("0,4,0,0,0,0,0,10", decor)];
        level(&[&layers[0], &layers[1], THINGS])
            .replace(r#"width="4" height="2""#, r#"width="3" height="3""#)
    };
    case.save("yard.tmx", resized("2,3,2,2,2,2,5,2,3", "4,0,0,0,0,0,0,0,0"));
    next_save(|| art.poll()).unwrap();
    case.save("expected.tmx", resized("2,3,2,0,2,2,5,2,3", "4,0,0,0,0,3,0,0,0"));
    assert_rendered(&changes.map(art.map()), &case, "expected.tmx", None);
    let cell = |x| changes.layer(art.layer(Decor)).cell(x, 1).map(|cell| cell.sprite());
    assert_eq!([cell(2), cell(3)], [wall, None]);
    assert_eq!(changes.set(art.layer(Decor), 0, 2, wall), Err(ChangeError::NoSuchCell));
}

#[test]
fn what_stays_a_constant_is_told_when_it_changes() {
    include_map!("$OUT_DIR/map_told/yard.tmx", pixels = rgb888, live);
    let case = Case::open("map_told");
    let mut art = yard::Live::new();
    let mut told = |file, old, new| {
        case.replace(file, old, new);
        news(&mut art)
    };
    assert_eq!(
        told("yard.tmx", r#"value="5""#, r#"value="6""#),
        "the object 1 in the layer `Things` has other properties or another name or shape"
    );
    assert_eq!(
        told("yard.tmx", r#"id="2" name="door""#, r#"id="3" name="door""#),
        "the object 3 in the layer `Things` is new; 1 object is gone"
    );
    assert_eq!(
        told("yard.tmx", r#"name="Decor""#, r#"name="Decor" class="wet""#),
        "the layer `Decor` has other properties or another group"
    );
    assert_eq!(
        told("yard.tmx", "<map", r#"<map class="dark""#),
        "the map has other properties or groups"
    );
    assert!(told("land.tsx", "true", "false").ends_with("has other properties or shapes"));
    assert_eq!(art.layer(yard::Layer::Ground).solids().len(), 0);
}

#[test]
fn levels_and_layers_are_matched_by_name_and_keep_their_last_art() {
    include_world!("$OUT_DIR/world/home.world", pixels = rgb888, live);
    use home::Level::{Cellar, Yard};
    let case = Case::open("world");
    let mut art = home::Live::new();

    let (ground, decor) = (GROUND.replace("2,2,3", "4,3,2"), DECOR.replace("0,4,0", "3,0,5"));
    case.save("cellar.tmx", level(&[&ground]));
    next_save(|| art.poll()).unwrap();
    case.save("yard.tmx", level(&[GROUND, &decor, THINGS]));
    next_save(|| art.poll()).unwrap();

    case.save("attic.tmx", level(&[&GROUND.replace("2,2,3", "1,1,1")]));
    case.save("home.world", listing(&["attic", "yard"]));
    let told = news(&mut art);
    assert!(told.contains("the level `attic` is new; 1 level is gone"), "{told}");
    case.save("yard.tmx", level(&[&ground, THINGS, &DECOR.replace("Decor", "Roof")]));
    assert_eq!(news(&mut art), "the layer `Roof` of the level `yard` is new; 2 layers are gone");

    assert_rendered(&art.level(Cellar), &case, "cellar.tmx", None);
    case.save("expected.tmx", level(&[&ground, &decor, THINGS]));
    assert_rendered(&art.level(Yard), &case, "expected.tmx", None);
    let solids = art.level(Cellar).layer(home::Layer::Ground).unwrap().solids();
    assert!(solids.map(|solid| solid.cells().x).eq([1, 3]));
}

#[test]
fn an_ldtk_project_follows_with_its_int_grids_and_stacked_tiles() {
    include_world!("$OUT_DIR/project/den.ldtk", pixels = rgb888, live);
    use den::{Level::Cave, Walls};
    let case = Case::open("project");
    let mut art = den::Live::new();
    let walls = |art: &den::Live| [-1, 0, 1, 2].map(|x| art.value_at::<Walls>(Cave, x, 0));
    assert_eq!(walls(&art), [None, Some(Walls::Rock), None, None]);

    let loose = r#""f": 0}, {"px": [1, 0], "src": [8, 0], "f": 1, "a": 0.6}]"#;
    for (old, new) in
        [("[1, 0]", "[0, 7]"), (r#""f": 0}]"#, loose), (r#"[4, 0], "__"#, r#"[2, 0], "__"#)]
    {
        case.replace("den.ldtk", old, new);
        next_save(|| art.poll()).unwrap();
        assert_rendered(&art.level(Cave), &case, "den.ldtk", Some("Cave"));
    }
    assert_eq!(walls(&art), [None, None, Some(Walls::Ice), None]);
    assert_eq!(art.object(Cave.objects()[0]).bounds(), Rect::new(2, 0, 4, 4));

    case.replace("den.ldtk", r#""__value": 3"#, r#""__value": 4"#);
    assert!(
        news(&mut art)
            .starts_with("an entity `Bat` in the layer `Actors` of the level `Cave` has other")
    );
}
