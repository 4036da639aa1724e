//! The things that have properties.

use std::collections::HashSet;

use sheet_model::map::{Class, Property, Use, World};

/// One thing's properties, or the members of one value of a class.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The level whose objects its ids are those of.
    pub level: usize,
    pub properties: &'a [Property],
}

/// All the things of one kind, in the order of their numbers.
pub struct Owners<'a> {
    /// It starts the name of their struct.
    pub stem: &'static str,
    /// What docs call one.
    pub title: &'static str,
    used: Use,
    pub rows: Vec<Row<'a>>,
    classes: HashSet<&'a str>,
}

impl<'a> Owners<'a> {
    pub fn all(world: &'a World) -> [Self; 7] {
        let mut levels = Self::new("Map", "the map", Use::Map);
        let mut layers = Self::new("Layer", "a layer", Use::Layer);
        let mut groups = Self::new("Group", "a group of layers", Use::Layer);
        let mut tilesets = Self::new("Tileset", "a tileset", Use::Tileset);
        let mut tiles = Self::new("Tile", "a tile", Use::Tile);
        let mut shapes = Self::new("Shape", "a collision shape", Use::Object);
        let mut objects = Self::new("Object", "an object", Use::Object);
        for (level, layout) in world.levels.iter().map(|level| &level.layout).enumerate() {
            levels.add(level, &layout.class, &layout.properties);
            for layer in &layout.layers {
                layers.add(level, &layer.class, &layer.properties);
            }
            for group in &layout.groups {
                groups.add(level, &group.class, &group.properties);
            }
        }
        for placed in world.objects() {
            objects.add(placed.level, &placed.object.class, &placed.object.properties);
        }
        // Nothing in a tileset refers to an object, so any level will do.
        for tileset in &world.tilesets {
            tilesets.add(0, &tileset.class, &tileset.properties);
        }
        for tile in &world.tiles {
            tiles.add(0, &tile.class, &tile.properties);
            for shape in &tile.shapes {
                shapes.add(0, &shape.class, &shape.properties);
            }
        }
        [levels, layers, groups, tilesets, tiles, shapes, objects]
    }

    fn new(stem: &'static str, title: &'static str, used: Use) -> Self {
        Self { stem, title, used, rows: Vec::new(), classes: HashSet::new() }
    }

    fn add(&mut self, level: usize, class: &'a str, properties: &'a [Property]) {
        self.rows.push(Row { level, properties });
        self.classes.insert(class);
    }

    /// Whether a class's members are fields of their struct.
    ///
    /// Tiled ticks every use of a new class, so one that objects may have counts only once it is used.
    pub fn take_fields_from(&self, class: &Class) -> bool {
        class.uses.contains(&self.used)
            && (!class.uses.contains(&Use::Object) || self.classes.contains(class.name.as_str()))
    }

    /// Whether they are sure to have a class's members.
    ///
    /// Levels that all have one class are taken at their word. Other things come and go too often.
    pub fn all_have(&self, class: &Class) -> bool {
        let is_shared = self.used == Use::Map
            && self.classes.len() == 1
            && self.classes.contains(class.name.as_str());
        !self.rows.is_empty() && (class.name.is_empty() || is_shared)
    }
}
