//! What a project's declarations add to a map's properties: members' types, and defaults.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;
use std::rc::Rc;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{Class, Declarations, Enum, Property, Scope, Storage, Use, Value};
use sheet_model::paths::{rebased, way_to};
use sheet_model::source::{Source, SourceId, Span};
use sheet_model::wording::Quoted;

use super::owners::Owner;
use super::{properties, scalars};
use crate::maps::budget::Budget;

/// Whether a project could have anything to say of these.
pub fn are_named(owners: &[Owner<'_>]) -> bool {
    owners.iter().any(|owner| !owner.class.is_empty() || name_a_type(owner.properties))
}

fn name_a_type(properties: &[Property]) -> bool {
    properties
        .iter()
        .any(|property| !property.type_name.is_empty() || name_a_type(property.value.parts()))
}

/// A class's members, with all their defaults.
struct Defaults {
    members: Vec<Property>,
    positions: HashMap<String, usize>,
    bytes: u64,
}

pub struct Classes<'a> {
    /// The file that paths count from.
    map: &'a Source,
    scope: Scope,
    report: &'a Report,
    classes: HashMap<(&'a str, Use), &'a Class>,
    enums: HashMap<&'a str, &'a Enum>,
    /// By the class's name and use.
    defaults: HashMap<(&'a str, Use), Rc<Defaults>>,
    /// How many classes' defaults are being worked out, each for a member of the last.
    depth: usize,
    /// Many objects may inherit one faulty member, which is one mistake.
    reported: HashSet<(SourceId, u32)>,
}

impl<'a> Classes<'a> {
    pub fn new(
        declarations: &'a Declarations,
        map: &'a Source,
        scope: Scope,
        report: &'a Report,
    ) -> Self {
        // Of namesakes, Tiled takes the first.
        let mut classes = HashMap::new();
        for class in declarations.classes.iter().rev() {
            classes.extend(class.uses.iter().map(|used| ((class.name.as_str(), *used), class)));
        }
        let enums = declarations.enums.iter().rev().map(|it| (it.name.as_str(), it)).collect();
        Self {
            map,
            scope,
            report,
            classes,
            enums,
            defaults: HashMap::new(),
            depth: 0,
            reported: HashSet::new(),
        }
    }

    /// Gives the values that an owner has their types and their missing members, and makes their
    /// paths count from the map. It is done once, before any are inherited.
    pub fn complete(&mut self, owner: &mut Owner<'_>, budget: &mut Budget<'_>) -> Result<(), Stop> {
        self.complete_all(owner.properties, budget)?;
        if owner.kind.is_in_a_tileset() {
            unset_references(owner.properties);
        }
        Ok(())
    }

    /// Gives an owner each member of its class that it has no property for.
    pub fn add_defaults(
        &mut self,
        owner: &mut Owner<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let Some(defaults) = self.defaults_of(owner.class, owner.kind.as_use(), budget)? else {
            return Ok(());
        };
        // There a member has its class's type, whichever the level was saved with.
        if self.scope == Scope::World {
            for property in owner.properties.iter_mut() {
                let Some(&position) = defaults.positions.get(&property.name) else { continue };
                let saved = discriminant(&property.value);
                self.retype(property, &defaults.members[position], owner.class);
                if saved != discriminant(&property.value) {
                    self.complete_one(property, budget)?;
                }
            }
        }
        defaults.lay_under(owner.properties, owner.span, budget)
    }

    fn complete_all(&mut self, all: &mut [Property], budget: &mut Budget<'_>) -> Result<(), Stop> {
        all.iter_mut().try_for_each(|property| self.complete_one(property, budget))
    }

    fn complete_one(
        &mut self,
        property: &mut Property,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        let Property { value, type_name, span, .. } = property;
        match value {
            Value::Class(members) => {
                let Some(defaults) = self.defaults_of(type_name, Use::Property, budget)? else {
                    return self.complete_all(members, budget);
                };
                for member in members.iter_mut() {
                    if let Some(&position) = defaults.positions.get(&member.name) {
                        self.retype(member, &defaults.members[position], type_name);
                    }
                }
                self.complete_all(members, budget)?;
                defaults.lay_under(members, *span, budget)?;
            }
            Value::List(items) => self.complete_all(items, budget)?,
            Value::File(path) => {
                *path = rebased(path, &self.report.source(span.source).path, &self.map.path);
                // A door is matched with its level by this text, so `./a.tmx` must be `a.tmx`.
                if self.scope == Scope::World && path.starts_with('.') {
                    *path = way_to(&self.map.path.with_file_name(&*path), &self.map.path);
                }
            }
            _ => {
                if let Some(declared) = self.enums.get(type_name.as_str()) {
                    store_as(declared, value);
                }
            }
        }
        Ok(())
    }

    /// JSON gives the members of a class no types, and XML those that they had when it was saved.
    fn retype(&mut self, member: &mut Property, declared: &Property, class: &str) {
        member.type_name.clone_from(&declared.type_name);
        let is_enum = self.enums.contains_key(declared.type_name.as_str())
            && matches!(member.value, Value::Text(_) | Value::Int(_));
        if is_enum || discriminant(&member.value) == discriminant(&declared.value) {
            return;
        }
        let wanted = scalars::Type::of(&declared.value);
        if let Some(value) = scalars::convert(&member.value, wanted) {
            member.value = value;
            return;
        }
        member.value = declared.value.clone();
        if self.reported.insert((member.span.source, member.span.start)) {
            let message = format!(
                "member {} doesn't suit its type in {}",
                Quoted(&member.name),
                Quoted(class)
            );
            let diagnostic = Diagnostic::new(message)
                .at(member.span)
                .label(format!("its class declares it as `{}`", wanted.word()))
                .related("the declaration is at", declared.span)
                .help("set it again in Tiled, or remove it to have its default");
            self.report.error(diagnostic);
        }
    }

    fn defaults_of(
        &mut self,
        name: &str,
        used: Use,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Rc<Defaults>>, Stop> {
        let Some(&class) = self.classes.get(&(name, used)) else { return Ok(None) };
        let key = (class.name.as_str(), used);
        if let Some(defaults) = self.defaults.get(&key) {
            return Ok(Some(defaults.clone()));
        }
        if self.depth > limits::NESTING {
            return Err(self.report.fatal(class.too_deep()));
        }
        budget.spend(properties::bytes_in(&class.members), class.span)?;
        let mut members = class.members.clone();
        self.depth += 1;
        self.complete_all(&mut members, budget)?;
        self.depth -= 1;
        if depth_of(&members) > limits::NESTING {
            return Err(self.report.fatal(class.too_deep()));
        }
        unset_references(&mut members);
        let positions = members.iter().map(|member| member.name.clone()).zip(0..).collect();
        let defaults =
            Rc::new(Defaults { bytes: properties::bytes_in(&members), members, positions });
        self.defaults.insert(key, defaults.clone());
        Ok(Some(defaults))
    }
}

impl Defaults {
    /// A property that is set replaces its default whole.
    fn lay_under(
        &self,
        set: &mut Vec<Property>,
        span: Span,
        budget: &mut Budget<'_>,
    ) -> Result<(), Stop> {
        budget.spend(self.bytes, span)?;
        for property in std::mem::replace(set, self.members.clone()) {
            match self.positions.get(&property.name) {
                Some(&position) => set[position] = property,
                None => set.push(property),
            }
        }
        Ok(())
    }
}

/// A map may have been saved before its enum's storage was changed. What the enum lacks is kept.
fn store_as(declared: &Enum, value: &mut Value) {
    let stored = match (declared.storage, &*value) {
        (Storage::Int, Value::Text(text)) => declared.number_of(text).map(Value::Int),
        (Storage::Text, Value::Int(number)) => declared.text_of(*number).map(Value::Text),
        _ => None,
    };
    if let Some(stored) = stored {
        *value = stored;
    }
}

/// An id in a tileset or a project is never that of one of the map's objects.
fn unset_references(properties: &mut [Property]) {
    properties::visit(properties, &mut |property| {
        if let Value::Object(id) = &mut property.value {
            *id = None;
        }
    });
}

fn depth_of(properties: &[Property]) -> usize {
    properties.iter().map(|property| 1 + depth_of(property.value.parts())).max().unwrap_or(0)
}
