//! From the provisional numbers of sprites and references to the real ones.

use std::collections::HashMap;

use sheet_model::map::{Cell, Content, Layer, Level, Property, Shape, Value};

/// The entities that have been met or referred to, by their `iid`s.
#[derive(Default)]
pub struct References {
    numbers: HashMap<String, u32>,
    /// The level and the id of each that has been met.
    entities: Vec<Option<(usize, u32)>>,
}

impl References {
    /// A provisional reference to an entity, which may be in a level that is still to be read.
    pub fn to(&mut self, iid: &str) -> Value {
        Value::Reference { level: 0, id: self.number_of(iid) }
    }

    pub fn add_entity(&mut self, iid: &str, level: usize, id: u32) {
        let number = self.number_of(iid);
        self.entities[number as usize].get_or_insert((level, id));
    }

    fn number_of(&mut self, iid: &str) -> u32 {
        *self.numbers.entry(iid.to_owned()).or_insert_with(|| {
            self.entities.push(None);
            self.entities.len() as u32 - 1
        })
    }
}

/// `sprites` has the sprite of each provisional number.
pub fn all(levels: &mut [Level], sprites: &[usize], references: &References) {
    let numbers = Numbers { sprites, references };
    for Level { layout, .. } in levels {
        numbers.in_properties(&mut layout.properties);
        for layer in &mut layout.layers {
            numbers.in_layer(layer);
        }
    }
}

struct Numbers<'a> {
    sprites: &'a [usize],
    references: &'a References,
}

impl Numbers<'_> {
    fn in_layer(&self, layer: &mut Layer) {
        match &mut layer.content {
            Content::Tiles(cells) => {
                for cell in &mut cells.cells {
                    self.in_cell(cell);
                }
                for tile in &mut cells.loose {
                    self.in_cell(&mut tile.cell);
                }
            }
            Content::Image { sprite, .. } => *sprite = sprite.map(|sprite| self.sprites[sprite]),
            Content::Objects(objects) => {
                for object in objects {
                    if let Shape::Tile(cell) = &mut object.shape {
                        self.in_cell(cell);
                    }
                    self.in_properties(&mut object.properties);
                }
            }
        }
    }

    fn in_cell(&self, cell: &mut Cell) {
        if let Some(sprite) = cell.sprite() {
            *cell = Cell::new(self.sprites[sprite], cell.0);
        }
    }

    fn in_properties(&self, properties: &mut [Property]) {
        for Property { value, .. } in properties {
            match value {
                Value::List(items) => self.in_properties(items),
                Value::Tile(sprite) => *sprite = self.sprites[*sprite],
                Value::Reference { id, .. } => {
                    *value = match self.references.entities[*id as usize] {
                        Some((level, id)) => Value::Reference { level, id },
                        // LDtk keeps a reference to an entity that was deleted.
                        None => Value::Unset(Box::new(Value::Reference { level: 0, id: 0 })),
                    }
                }
                _ => {}
            }
        }
    }
}
