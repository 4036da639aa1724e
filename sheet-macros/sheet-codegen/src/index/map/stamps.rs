//! How a running program tells which of a save's things are its own, and whether a save has changed
//! what it holds as constants.

use std::collections::HashMap;
use std::fmt::{self, Write};

use sheet_model::format::Format;
use sheet_model::map::{Declarations, Level, Object, Property, Scope, Shape, Value, World};
use sheet_model::sheet::Sheet;
use sheet_model::wording::Quoted;

/// One level, layer, object or tile.
pub struct Stamp {
    /// What a message calls it.
    pub title: String,
    /// A hash that is the same in every save which has it.
    pub key: u64,
    /// A hash of all that can't follow a save.
    pub facts: u64,
    /// What a message calls that.
    pub constants: &'static str,
}

/// Each list is in the order of the module's own tables.
#[derive(Default)]
pub struct Stamps {
    pub levels: Vec<Stamp>,
    pub layers: Vec<Stamp>,
    pub objects: Vec<Stamp>,
    pub tiles: Vec<Stamp>,
    /// The project's types, and then each tileset.
    pub shared: Vec<Stamp>,
}

impl Stamps {
    pub fn make(world: &World, sheet: &Sheet) -> Self {
        let mut stamper = Stamper { world, sheet, namesakes: HashMap::new() };
        let mut stamps = Self::default();
        for level in &world.levels {
            stamps.levels.push(stamper.level(level));
        }
        for (level, layer) in world.layers() {
            let mut facts = stamper.facts(&layer.class, &layer.properties);
            facts.add(&layer.groups);
            let title = format!("the layer {}", Quoted(&layer.name));
            let stamp = stamper.stamp(within(title, &world.levels[level], world), facts);
            stamps.layers.push(Stamp { constants: "properties or another group", ..stamp });
        }
        for placed in world.objects() {
            stamps.objects.push(stamper.object(placed.object, &stamps.layers[placed.layer]));
        }
        for (tile, sprite) in world.tiles.iter().zip(&sheet.atlas.sprites) {
            let mut facts = stamper.facts(&tile.class, &tile.properties);
            for shape in &tile.shapes {
                facts.add((stamper.object_facts(shape).0, shape.position, shape.size));
                facts.add(shape.rotation);
            }
            let stamp = stamper.stamp(format!("the tile {}", Quoted(&sprite.name)), facts);
            stamps.tiles.push(Stamp { constants: "properties or shapes", ..stamp });
        }
        stamps.shared.push(stamper.types(&world.declarations));
        for tileset in &world.tilesets {
            let facts = stamper.facts(&tileset.class, &tileset.properties);
            let title = format!("the tileset {}", Quoted(&tileset.name));
            stamps.shared.push(stamper.stamp(title, facts));
        }
        stamps
    }
}

fn within(title: String, level: &Level, world: &World) -> String {
    match world.scope {
        Scope::Map => title,
        Scope::World => format!("{title} of the level {}", Quoted(&level.name)),
    }
}

struct Stamper<'a> {
    world: &'a World,
    sheet: &'a Sheet,
    /// How many things have had each title.
    namesakes: HashMap<u64, u32>,
}

impl Stamper<'_> {
    fn stamp(&mut self, title: String, facts: Digest) -> Stamp {
        let key = Digest::of(&title);
        self.keyed(title, key, facts)
    }

    fn keyed(&mut self, title: String, mut key: Digest, facts: Digest) -> Stamp {
        let earlier = self.namesakes.entry(key.0).or_default();
        key.add(*earlier);
        *earlier += 1;
        Stamp { title, key: key.0, facts: facts.0, constants: "properties" }
    }

    fn level(&mut self, level: &Level) -> Stamp {
        let mut facts = self.facts(&level.layout.class, &level.layout.properties);
        facts.add(&level.place);
        for neighbor in &level.neighbors {
            facts.add((neighbor.side, &self.world.levels[neighbor.level].name));
        }
        for group in &level.layout.groups {
            facts.add((&group.name, self.facts(&group.class, &group.properties).0));
        }
        let (title, constants) = match self.world.scope {
            Scope::Map => ("the map".to_owned(), "properties or groups"),
            Scope::World => {
                (format!("the level {}", Quoted(&level.name)), "properties, groups or surroundings")
            }
        };
        Stamp { constants, ..self.stamp(title, facts) }
    }

    fn object(&mut self, object: &Object, layer: &Stamp) -> Stamp {
        // An entity's id is only its place in the file. Its name is what lasts.
        let (own, key) = if self.sheet.formats.contains(&Format::Ldtk) {
            (format!("an entity {}", Quoted(&object.class)), Digest::of((layer.key, &object.name)))
        } else {
            (format!("the object {}", object.id), Digest::of((layer.key, object.id)))
        };
        let stamp = self.keyed(format!("{own} in {}", layer.title), key, self.object_facts(object));
        Stamp { constants: "properties or another name or shape", ..stamp }
    }

    fn object_facts(&self, object: &Object) -> Digest {
        let mut facts = self.facts(&object.class, &object.properties);
        facts.add((&object.name, Some(&object.shape).filter(|own| !matches!(own, Shape::Tile(_)))));
        facts
    }

    fn types(&mut self, Declarations { classes, enums, int_grids }: &Declarations) -> Stamp {
        let mut facts = Digest::of(());
        for class in classes {
            facts.add((&class.uses, self.facts(&class.name, &class.members).0));
        }
        for made in enums {
            facts.add((&made.name, &made.values, made.is_flags));
        }
        for grid in int_grids {
            facts.add((&grid.name, &grid.values));
        }
        Stamp { constants: "types", ..self.stamp("the project".to_owned(), facts) }
    }

    fn facts(&self, class: &str, properties: &[Property]) -> Digest {
        let mut facts = Digest::of(class);
        for Property { name, value, type_name, .. } in properties {
            facts.add((name, type_name, self.value(value).0));
        }
        facts
    }

    /// It leaves out places in files, and numbers that other edits move.
    fn value(&self, value: &Value) -> Digest {
        match value {
            Value::Reference { level, id } => Digest::of((&self.world.levels[*level].name, id)),
            Value::Tile(sprite) => {
                Digest::of(self.sheet.atlas.sprites.get(*sprite).map(|sprite| &sprite.name))
            }
            Value::Unset(_) => Digest::of("unset"),
            Value::Class(parts) | Value::List(parts) => self.facts("", parts),
            Value::Bool(_)
            | Value::Int(_)
            | Value::Float(_)
            | Value::Text(_)
            | Value::Color(_)
            | Value::Rgb(_)
            | Value::File(_)
            | Value::Object(_)
            | Value::Point(..)
            | Value::Flags(_) => Digest::of(value),
        }
    }
}

/// FNV-1a, of values as they are printed, so that the machine which builds a program and the one
/// which runs it agree.
struct Digest(u64);

impl Digest {
    fn of(value: impl fmt::Debug) -> Self {
        let mut digest = Self(0xCBF2_9CE4_8422_2325);
        digest.add(value);
        digest
    }

    fn add(&mut self, value: impl fmt::Debug) {
        // Hashing can't fail.
        _ = write!(self, "{value:?};");
    }
}

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for &byte in text.as_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
        Ok(())
    }
}
