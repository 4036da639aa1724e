//! What a project defines for all its levels. Each definition is declared, whether or not it is used.

use std::collections::HashMap;

use sheet_model::color::parse_rgb;
use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::map::{Class, Declarations, IntGrid, IntGridValue, Use};
use sheet_model::source::Span;

use super::fields::{Enums, Field};
use super::keys;
use super::reading::Reading;
use super::tilesets::Tilesets;
use crate::syntax::Entry;

pub struct Definitions {
    pub declarations: Declarations,
    pub tilesets: Tilesets,
    pub enums: Enums,
    pub layers: HashMap<String, LayerDefinition>,
    pub entities: HashMap<String, EntityDefinition>,
    pub level_fields: Vec<Field>,
    /// The side of a level's own cells. A layer's may differ.
    pub grid: u32,
}

#[derive(Clone, Copy, Default)]
pub struct LayerDefinition {
    pub tile_pivot: (f64, f64),
    /// As LDtk has it: 0 moves with the level, and 1 stays with the camera.
    pub parallax: (f64, f64),
}

pub struct EntityDefinition {
    pub fields: Vec<Field>,
    pub size: (f64, f64),
    pub tile_opacity: f64,
    pub tile_mode: String,
}

/// LDtk's own default.
const GRID: u32 = 16;

impl Definitions {
    pub fn read(project: Entry<'_>, reading: &mut Reading<'_>) -> Result<Self, Stop> {
        let all =
            project.require(&["defs"]).and_then(|node| project.as_object(node)).ok_or(Stop)?;
        let mut declarations = Declarations::default();
        let enums = Enums::read(all, &mut declarations.enums);
        let tilesets = Tilesets::read(all, &enums, reading)?;
        let level_fields = Field::read_all(all, "levelFields", &enums);

        let mut entities = HashMap::new();
        for entry in keys::objects(all, "entities") {
            let (name, span) = entry.name(&["identifier"]);
            let entity = EntityDefinition::read(entry.named("entity", &name), &enums);
            if !entities.contains_key(name.as_ref()) {
                declarations.classes.push(class_of(&name, Use::Object, &entity.fields, span));
                entities.insert(name.into_owned(), entity);
            }
        }
        let span = all.node.span();
        if !level_fields.is_empty() {
            declarations.classes.push(class_of("", Use::Map, &level_fields, span));
        }
        let members = tilesets.members(span);
        if !members.is_empty() {
            let uses = vec![Use::Tile];
            declarations.classes.push(Class { name: String::new(), uses, members, span });
        }

        let mut layers = HashMap::new();
        let mut grids = Vec::new();
        for entry in keys::objects(all, "layers") {
            let (name, span) = entry.name(&["identifier"]);
            let entry = entry.named("layer", &name);
            if keys::text(entry, "__type") == "IntGrid" {
                let values = int_grid_values(entry);
                declarations.int_grids.push(IntGrid { name: name.to_string(), values, span });
            }
            grids.extend(entry.integer("gridSize", limits::COORDINATE).filter(|side| *side > 0));
            layers.insert(name.to_string(), LayerDefinition::read(entry));
        }
        // Many projects leave the default as it was, and give every layer another.
        let default = project.integer("defaultGridSize", limits::COORDINATE);
        let grid = default.filter(|side| grids.contains(side)).or(grids.last().copied());
        let grid = grid.unwrap_or(GRID);
        Ok(Self { declarations, tilesets, enums, layers, entities, level_fields, grid })
    }
}

fn class_of(name: &str, used_by: Use, fields: &[Field], span: Span) -> Class {
    let members = fields.iter().map(Field::member).collect();
    Class { name: name.to_owned(), uses: vec![used_by], members, span }
}

fn int_grid_values(layer: Entry<'_>) -> Vec<IntGridValue> {
    let mut values = Vec::new();
    for (position, entry) in (1..).zip(keys::objects(layer, "intGridValues")) {
        // Old files number them by their order.
        let number = entry.integer("value", u32::MAX).unwrap_or(position);
        if number != 0 {
            let color = entry.find("color").and_then(|node| parse_rgb(&node.text()));
            values.push(IntGridValue { number, name: keys::text(entry, "identifier"), color });
        }
    }
    values
}

impl LayerDefinition {
    fn read(entry: Entry<'_>) -> Self {
        let factor = |key| keys::number(entry, key).unwrap_or(0.0).clamp(-1.0, 1.0);
        Self {
            tile_pivot: (factor("tilePivotX"), factor("tilePivotY")),
            parallax: (factor("parallaxFactorX"), factor("parallaxFactorY")),
        }
    }
}

impl EntityDefinition {
    /// For an entity whose definition is gone.
    pub const NONE: Self =
        Self { fields: Vec::new(), size: (0.0, 0.0), tile_opacity: 1.0, tile_mode: String::new() };

    fn read(entry: Entry<'_>, enums: &Enums) -> Self {
        let side = |key| entry.length(key).map_or(0.0, |number| number.value);
        Self {
            fields: Field::read_all(entry, "fieldDefs", enums),
            size: (side("width"), side("height")),
            tile_opacity: keys::opacity(entry, "tileOpacity"),
            tile_mode: keys::text(entry, "tileRenderMode"),
        }
    }
}
