//! A world's objects, as the types that its project declares.

use sheet_runtime::include_world;

use self::keep::{
    Boss, Coin, Door, Element, ElementSet, Enemy, Entity, Key, KeySet, Level, Mood, Object, Rank,
    Stats, Words,
};

include_world!("../maps/entities/keep.world");

fn object(name: &str) -> Object {
    *Object::ALL.iter().find(|object| object.name() == name).unwrap()
}

fn enemy(name: &str) -> Enemy {
    let Some(Entity::Enemy(enemy)) = object(name).entity() else { panic!("{name} is no enemy") };
    enemy
}

#[test]
fn a_member_that_was_never_set_has_its_default() {
    let expected = Enemy {
        cry: "cry.wav",
        drops: &[5],
        flies: false,
        glow: None,
        guards: None,
        hp: 3,
        keys: KeySet::EMPTY,
        mood: Mood::Calm,
        resists: ElementSet::EMPTY.with(Element::Fire),
        stats: Stats { rank: Rank::Low, speed: 2.0 },
        title: "rat",
        weight: 0.0,
    };
    assert_eq!(enemy("plain"), expected);
}

#[test]
fn a_member_that_was_set_has_its_classs_type() {
    let expected = Enemy {
        cry: "below/bat.wav",
        drops: &[7, 8],
        flies: true,
        glow: Some([255, 0, 0, 128]),
        // The other level has an object with the same id.
        guards: Some(object("up")),
        hp: -9,
        keys: KeySet::EMPTY.with(Key::K1).with(Key::K39),
        mood: Mood::VeryAngry,
        resists: ElementSet::EMPTY.with(Element::Ice).with(Element::Poison),
        stats: Stats { rank: Rank::High, speed: 1.5 },
        title: "bat",
        weight: 2.0,
    };
    assert_eq!(enemy("set"), expected);
    assert_eq!(object("set").properties().extra, Some(4));
}

#[test]
fn a_door_names_a_level_from_any_folder() {
    let door = |leads_to| Some(Entity::Door(Door { leads_to }));
    assert_eq!(object("down").entity(), door(Some(Level::Cellar)));
    assert_eq!(object("up").entity(), door(Some(Level::Yard)));
    assert_eq!(object("shut").entity(), door(None));
}

#[test]
fn a_class_that_no_level_has_is_typed_all_the_same() {
    let stats = Stats { rank: Rank::Low, speed: 0.0 };
    let boss = Entity::Boss(Boss { hp: 0.5, lair: Some(Level::Yard), moods: &[Mood::Calm], stats });
    assert!(Object::ALL.iter().all(|object| object.entity() != Some(boss)));
}

#[test]
fn a_class_that_is_not_declared_follows_the_levels() {
    assert_eq!(object("gold").entity(), Some(Entity::Coin(Coin { worth: Some(5) })));
    assert_eq!(object("copper").entity(), Some(Entity::Coin(Coin { worth: None })));
    assert_eq!(object("bare").entity(), None);
}

#[test]
fn a_class_may_hold_a_list_of_itself() {
    let Some(Entity::Tree(tree)) = object("tree").entity() else { panic!("it is no tree") };
    let leaf = keep::Node { children: &[], label: "leaf" };
    assert_eq!(tree.root.children.len(), 1);
    assert_eq!(tree.root.children[0].children, [leaf]);
}

#[test]
fn levels_of_one_class_have_its_members() {
    const YARD: keep::MapProperties = Level::Yard.properties();
    assert_eq!((YARD.mood, YARD.next), (Mood::Calm, Some(Level::Cellar)));
    assert_eq!(Level::Cellar.properties().mood, Mood::Self_);
}

#[test]
fn an_enum_has_its_names_and_a_set_has_its_values() {
    assert_eq!(Mood::from_name("very angry"), Some(Mood::VeryAngry));
    assert_eq!((Mood::COUNT, Mood::Self_.name()), (3, "self"));
    let keys = enemy("set").keys;
    assert!(keys.iter().eq([Key::K1, Key::K39]));
    assert_eq!((keys.len(), keys.contains(Key::K39), keys.contains(Key::K7)), (2, true, false));
    assert_eq!(std::format!("{:?}", keys.without(Key::K1).without(Key::K2)), "{K39}");
    assert!(KeySet::default().is_empty());
}

#[test]
fn names_that_are_taken_give_way() {
    assert_eq!(object("awkward").entity(), Some(Entity::Level(keep::LevelClass {})));
    assert_ne!(Entity::BigRat(keep::BigRat {}), Entity::BigRat_2(keep::BigRatClass {}));
    assert_eq!((keep::ClipEnum::COUNT, keep::Page::Err.name()), (0, "Err"));
    let words = Words { type_: 1, hit_points: 2, hit_points_2: 3, self_: 4, index: 5 };
    assert_eq!(object("words").entity(), Some(Entity::Words(words)));
}
