//! What must hold of a whole map's properties, for them to be the fields of structs.

use std::collections::{HashMap, HashSet};

use sheet_model::diagnostic::{Diagnostic, Report};
use sheet_model::map::{Content, Declarations, Level, Property, Scope, Value};
use sheet_model::names::module_of;
use sheet_model::source::{SourceId, Span};
use sheet_model::wording::Quoted;

use super::owners::{Kind, Owner};
use super::properties;
use super::scalars::Type;

/// The ids that a property may refer to, each after its level.
pub fn ids_in(levels: &[Level]) -> HashSet<(usize, u32)> {
    let mut ids = HashSet::new();
    for (index, level) in levels.iter().enumerate() {
        for layer in &level.layout.layers {
            if let Content::Objects(objects) = &layer.content {
                ids.extend(objects.iter().map(|object| (index, object.id)));
            }
        }
    }
    ids
}

pub fn check(
    owners: &mut [Owner<'_>],
    ids: HashSet<(usize, u32)>,
    declarations: &Declarations,
    scope: Scope,
    report: &Report,
) {
    let members = declarations.classes.iter().flat_map(|class| &class.members);
    let declared = members.map(|member| member.name.as_str()).collect();
    let mut checker = Checker { report, ids, declared, reported: HashSet::new() };
    for kind in Kind::ALL {
        let mut fields = Fields::default();
        for owner in owners.iter_mut().filter(|owner| owner.kind == kind) {
            checker.check_references(owner);
            // A world's classes have structs of their own, so they need not agree with each other.
            if scope == Scope::Map || owner.class.is_empty() {
                checker.add(owner.properties, &mut fields, Depth::Top, &owner.title);
            }
        }
        for owner in owners.iter_mut().filter(|owner| owner.kind == kind) {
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
    /// The items of a list may be of any types.
    InList,
}

struct Checker<'a> {
    report: &'a Report,
    /// Of the objects, each after its level.
    ids: HashSet<(usize, u32)>,
    /// The names of all classes' members. Two classes are free to give one name two types.
    declared: HashSet<&'a str>,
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
        let (title, level) = (&owner.title, owner.level);
        properties::visit(owner.properties, &mut |property| {
            if let Value::Object(Some(id)) = property.value
                && !level.is_some_and(|level| self.ids.contains(&(level, id)))
            {
                let name = properties::title(&property.name);
                let message = format!("{name} of {title} refers to object {id}, which isn't there");
                let help = "choose another object for it in Tiled, or unset it";
                self.refuse(property, Diagnostic::new(message).help(help));
            }
        });
    }

    fn add(&mut self, properties: &[Property], fields: &mut Fields, depth: Depth, owner: &str) {
        for property in properties {
            let type_name = Type::of(&property.value).word();
            let is_declared = self.declared.contains(property.name.as_str());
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
            } else if are_numbers && depth == Depth::InClass && !is_declared {
                field.type_name = "float";
            } else if type_name == field.type_name || depth == Depth::InList || is_declared {
                self.add_parts(&property.value, &mut field.members, depth, owner);
            } else {
                self.refuse(property, two_types(property, field, owner));
            }
        }
    }

    fn add_parts(&mut self, value: &Value, fields: &mut Fields, depth: Depth, owner: &str) {
        match value {
            Value::Class(members) if depth == Depth::InList => {
                self.add(members, fields, depth, owner)
            }
            Value::Class(members) => self.add(members, fields, Depth::InClass, owner),
            _ => {
                for item in value.parts() {
                    self.add_parts(&item.value, fields, Depth::InList, owner);
                }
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
    let here = Type::of(&property.value).word();
    Diagnostic::new(format!("property {} has two types", Quoted(&property.name)))
        .label(format!("it is `{here}` in {owner}, but `{}` in {}", first.type_name, first.owner))
        .related("the first is at", first.span)
        .help("give it one type everywhere, since it is one field, or rename one of them")
}
