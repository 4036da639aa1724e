//! What must hold of a whole map's properties, for them to be the fields of four structs.

use std::collections::{HashMap, HashSet};

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::map::{Content, Layout, Property, Value};
use sheet_model::names::module_of;
use sheet_model::source::{SourceId, Span};
use sheet_model::wording::Quoted;

use super::{objects, properties};

/// The properties of one map, layer, tile or object, and what a message calls that.
struct Owner<'a> {
    title: String,
    properties: &'a mut Vec<Property>,
}

pub fn check(layout: &mut Layout, sprites: &[Sprite], report: &Report) {
    let map = vec![Owner { title: "the map".to_owned(), properties: &mut layout.properties }];
    let mut layers = Vec::new();
    let mut tiles = Vec::new();
    let mut objects = Vec::new();
    let mut ids = HashSet::new();
    for layer in &mut layout.layers {
        let title = format!("layer {}", Quoted(&layer.name));
        if let Content::Objects(list) = &mut layer.content {
            for object in list {
                ids.insert(object.id);
                let title = objects::title(&object.name, object.id, &title);
                objects.push(Owner { title, properties: &mut object.properties });
            }
        }
        layers.push(Owner { title, properties: &mut layer.properties });
    }
    for (tile, sprite) in layout.tiles.iter_mut().zip(sprites) {
        let title = format!("tile {}", Quoted(&sprite.name));
        for shape in &mut tile.shapes {
            let title = objects::title(&shape.name, shape.id, &title);
            objects.push(Owner { title, properties: &mut shape.properties });
        }
        tiles.push(Owner { title, properties: &mut tile.properties });
    }

    let mut checker = Checker { report, ids, reported: HashSet::new() };
    for mut owners in [map, layers, tiles, objects] {
        let mut fields = Fields::default();
        for owner in &mut owners {
            checker.check_references(owner);
            checker.add(owner.properties, &mut fields, Depth::Top, &owner.title);
        }
        for owner in &mut owners {
            fields.widen(owner.properties);
        }
    }
}

/// The fields of one struct so far, by their names in Rust.
#[derive(Default)]
struct Fields(HashMap<String, Field>);

struct Field {
    name: String,
    type_name: &'static str,
    /// Where it was first met, and in what.
    span: Span,
    owner: String,
    members: Fields,
}

impl Fields {
    /// Turns the whole numbers of a field that also has fractions into floats.
    fn widen(&self, properties: &mut [Property]) {
        for property in properties {
            let Some(field) = self.0.get(&module_of(&property.name)) else { continue };
            if let Value::Class(members) = &mut property.value {
                field.members.widen(members);
            } else if let (Value::Int(whole), "float") = (&property.value, field.type_name) {
                property.value = Value::Float((*whole).into());
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    Top,
    /// JSON gives the members of a class no types, so there a float of 1 looks like an int.
    InClass,
}

struct Checker<'a> {
    report: &'a Report,
    /// Of the map's objects.
    ids: HashSet<u32>,
    /// Many objects may inherit one faulty property, which is one mistake.
    reported: HashSet<(SourceId, u32)>,
}

impl Checker<'_> {
    fn refuse(&mut self, property: &Property, diagnostic: Diagnostic) {
        if self.reported.insert((property.span.source, property.span.start)) {
            self.report.error(diagnostic.at(property.span));
        }
    }

    fn check_references(&mut self, owner: &mut Owner<'_>) {
        let title = &owner.title;
        properties::visit(owner.properties, &mut |property| {
            if let Value::Object(Some(id)) = property.value
                && !self.ids.contains(&id)
            {
                let name = Quoted(&property.name);
                let message =
                    format!("property {name} of {title} refers to object {id}, which isn't there");
                let help = "choose another object for it in Tiled, or unset it";
                self.refuse(property, Diagnostic::new(message).help(help));
            }
        });
    }

    fn add(&mut self, properties: &[Property], fields: &mut Fields, depth: Depth, owner: &str) {
        for property in properties {
            let type_name = type_name(&property.value);
            let field = fields.0.entry(module_of(&property.name)).or_insert_with(|| Field {
                name: property.name.clone(),
                type_name,
                span: property.span,
                owner: owner.to_owned(),
                members: Fields::default(),
            });
            let are_numbers =
                matches!((type_name, field.type_name), ("int", "float") | ("float", "int"));
            if field.name != property.name {
                self.refuse(property, one_field(property, field, owner));
            } else if are_numbers && depth == Depth::InClass {
                field.type_name = "float";
            } else if type_name != field.type_name {
                self.refuse(property, two_types(property, field, owner));
            } else if let Value::Class(members) = &property.value {
                self.add(members, &mut field.members, Depth::InClass, owner);
            }
        }
    }
}

fn one_field(property: &Property, first: &Field, owner: &str) -> Diagnostic {
    Diagnostic::new(format!(
        "properties {} and {} would both be the field {}",
        Quoted(&property.name),
        Quoted(&first.name),
        Quoted(&module_of(&first.name))
    ))
    .label(format!("this is in {owner}, and the other in {}", first.owner))
    .related("the other is at", first.span)
    .help("spell them the same if they are one property, or else rename one")
}

fn two_types(property: &Property, first: &Field, owner: &str) -> Diagnostic {
    let here = type_name(&property.value);
    Diagnostic::new(format!("property {} has two types", Quoted(&property.name)))
        .label(format!("it is `{here}` in {owner}, but `{}` in {}", first.type_name, first.owner))
        .related("the first is at", first.span)
        .help("give it one type everywhere, since it is one field, or rename one of them")
}

/// As Tiled calls it.
fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Bool(_) => "bool",
        Value::Int(_) => "int",
        Value::Float(_) => "float",
        Value::Text(_) => "string",
        Value::Color(_) => "color",
        Value::File(_) => "file",
        Value::Object(_) => "object",
        Value::Class(_) => "class",
    }
}
