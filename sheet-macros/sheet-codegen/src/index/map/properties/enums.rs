//! The enums that a world's project declares.

use std::collections::HashMap;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{self, Declarations, Property, Value};
use sheet_model::names;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, suggest, thousands};

use super::names::TypeNames;

pub struct Enum {
    /// In the editor.
    pub name: String,
    pub type_name: String,
    /// The type of a set of its values, if anything needs one.
    pub set_name: Option<String>,
    pub names: Vec<String>,
    pub variants: Vec<String>,
}

impl Enum {
    pub(super) fn new(
        name: &str,
        type_name: String,
        names: Vec<String>,
        span: Span,
        report: &Report,
    ) -> Result<Self, Stop> {
        if names.len() > limits::SPRITES {
            let message =
                format!("{} has over {} values", Quoted(name), thousands(limits::SPRITES));
            return Err(report.fatal(Diagnostic::new(message).at(span).help("give it fewer")));
        }
        let words: Vec<&str> = names.iter().map(String::as_str).collect();
        let variants = names::assign(&words, &HashMap::new()).variants;
        Ok(Self { name: name.to_owned(), type_name, set_name: None, names, variants })
    }

    /// How many `u32` a set of its values takes.
    pub fn words(&self) -> usize {
        self.names.len().div_ceil(32)
    }
}

#[derive(Default)]
pub struct Enums<'a> {
    pub all: Vec<Enum>,
    /// For each of those, its declaration and the positions of its values.
    declared: Vec<(&'a map::Enum, HashMap<&'a str, usize>)>,
    positions: HashMap<&'a str, usize>,
}

impl<'a> Enums<'a> {
    pub fn new(
        declarations: &'a Declarations,
        names: &mut TypeNames,
        report: &Report,
    ) -> Result<Self, Stop> {
        let mut enums = Self::default();
        for declared in &declarations.enums {
            let map::Enum { name, values, span, .. } = declared;
            if name.is_empty() || enums.find(name).is_some() {
                continue;
            }
            enums.positions.insert(name, enums.all.len());
            enums.all.push(Enum::new(name, names.of(name, "Enum"), values.clone(), *span, report)?);
            let positions = values.iter().enumerate().rev().map(|(at, name)| (name.as_str(), at));
            enums.declared.push((declared, positions.collect()));
        }
        for position in 0..enums.all.len() {
            if enums.is_flags(position) {
                enums.set_of(position, names);
            }
        }
        Ok(enums)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    pub fn is_flags(&self, position: usize) -> bool {
        self.declared[position].0.is_flags
    }

    /// The name of the type for a set of an enum's values.
    pub fn set_of(&mut self, position: usize, names: &mut TypeNames) -> String {
        let Enum { type_name, set_name, .. } = &mut self.all[position];
        set_name.get_or_insert_with(|| names.take(format!("{type_name}Set"))).clone()
    }

    /// The positions of the values that a property holds: any number for flags, and else up to one.
    pub fn values_in(
        &self,
        position: usize,
        property: &Property,
    ) -> Result<Vec<usize>, Box<Diagnostic>> {
        let (declared, positions) = &self.declared[position];
        let by_name =
            |name: &str| positions.get(name).copied().ok_or_else(|| unknown(name, declared));
        let by_number = |number: i64| {
            let known = usize::try_from(number).ok().filter(|at| *at < declared.values.len());
            known.ok_or_else(|| unknown(&number.to_string(), declared))
        };
        match (&property.value, declared.is_flags) {
            (Value::Flags(names), _) => names.iter().map(|name| by_name(name)).collect(),
            (Value::Text(text), true) => {
                text.split(',').filter(|name| !name.is_empty()).map(by_name).collect()
            }
            (Value::Int(mask), true) => {
                (0..32).filter(|bit| (mask >> bit) & 1 == 1).map(by_number).collect()
            }
            (Value::Text(name), false) if !name.is_empty() => Ok(vec![by_name(name)?]),
            (Value::Int(number), false) if !declared.values.is_empty() => {
                Ok(vec![by_number((*number).into())?])
            }
            _ => Ok(Vec::new()),
        }
    }
}

fn unknown(name: &str, declared: &map::Enum) -> Box<Diagnostic> {
    let help = if declared.values.is_empty() {
        "add that value to the enum".to_owned()
    } else {
        suggest(name, declared.values.iter().map(String::as_str))
    };
    let message = format!("enum {} has no value {}", Quoted(&declared.name), Quoted(name));
    Box::new(Diagnostic::new(message).related("the enum is at", declared.span).help(help))
}
