//! The types that only an `.ldtk` project declares.

use sheet_runtime::include_world;

use self::den::{Bat, Entity, Gate, Level, Object, Surface, SurfaceSet, Walls};

include_world!("../maps/entities/den.ldtk");

const BAT: Object = Level::Cave.objects()[0];
const GATE: Object = Level::Attic.objects()[0];

const fn bat() -> Bat {
    let Some(Entity::Bat(bat)) = BAT.entity() else { panic!("it is no bat") };
    bat
}

#[test]
fn a_field_is_an_option_only_if_it_can_be_null() {
    const FOUND: Bat = bat();
    let expected = Bat {
        drop: FOUND.drop,
        glow: [255, 128, 0, 255],
        guards: GATE,
        home: (2, 1),
        hp: None::<i32>,
        path: &[Some((1, 0)), None],
        type_: Surface::Slippery,
    };
    assert_eq!(FOUND, expected);
    assert_eq!(FOUND.drop.frame().rect().x, 8);
    assert_eq!((Level::Cave.properties().gravity, Level::Attic.properties().gravity), (9.5, 1.0));
}

#[test]
fn a_required_field_that_was_left_empty_is_an_option() {
    assert_eq!(GATE.entity(), Some(Entity::Gate(Gate { keys: &[BAT], type_: None })));
}

#[test]
fn a_tile_has_its_tags_and_its_data() {
    let tile = bat().drop.properties();
    assert_eq!(tile.surface, SurfaceSet::EMPTY.with(Surface::Solid).with(Surface::Slippery));
    assert_eq!(tile.custom_data, Some("thin"));
}

#[test]
fn an_int_grid_gives_each_cells_value() {
    let row = |level, row| [-1, 0, 1, 2, 3].map(|column| Walls::at(level, column, row));
    let (ice, one) = (Some(Walls::Ice), Some(Walls::Value1));
    assert_eq!(row(Level::Cave, 0), [None, ice, None, one, None]);
    assert_eq!(row(Level::Cave, 1), [None, one, None, ice, None]);
    assert_eq!(row(Level::Attic, 0), [None, one, ice, None, None]);
    assert_eq!([row(Level::Cave, -1), row(Level::Cave, 2)], [[None; 5]; 2]);
    assert_eq!((Walls::Ice.number(), Walls::Value1.number()), (300, 1));
    assert_eq!(den::SurfaceGrid::at(Level::Cave, 0, 0), None);
}
