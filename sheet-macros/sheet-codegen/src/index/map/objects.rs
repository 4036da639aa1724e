//! The objects of all layers, which are numbered level after level, in the order of the file.

use std::collections::HashMap;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{Content, Layer, Object, Placed, Scope, Shape, World};
use sheet_model::names;
use sheet_model::wording::thousands;

use super::column::Column;
use super::figures::{Figures, Space};

#[derive(Default)]
pub struct Objects {
    pub count: usize,
    /// A world's objects have none, and no classes either: its types follow its declarations.
    pub variants: Vec<String>,
    pub ids: Column,
    pub hidden: Column,
    pub figures: Figures,
    /// Each layer's first object, and then the number of objects.
    pub starts: Vec<u32>,
    /// The visible tile objects, layer after layer, in the order in which they are drawn.
    pub drawn: Column,
    /// Each layer's first among those, and then their number.
    pub drawn_starts: Column,
    /// In the order in which objects first have them.
    pub classes: Vec<Class>,
}

pub struct Class {
    pub name: String,
    pub variant: String,
    /// The numbers of its objects.
    pub members: Vec<usize>,
}

impl Objects {
    pub fn make(world: &World, report: &Report) -> Result<Self, Stop> {
        let all = world.objects();
        let layers = world.layers();
        if let Some(Placed { object, .. }) = all.get(limits::SPRITES)
            && world.scope == Scope::Map
        {
            let message = format!("the map has over {} objects", thousands(limits::SPRITES));
            let help = "split the map, or make tiles of some of them";
            return Err(report.fatal(Diagnostic::new(message).at(object.span).help(help)));
        }
        let mut objects = Self { count: all.len(), ..Self::default() };
        if world.scope == Scope::Map {
            objects.variants = variants(&all);
            objects.classes = classes(&all);
        }
        for (index, &Placed { level, layer, object }) in all.iter().enumerate() {
            objects.starts.resize(layer + 1, index as u32);
            objects.ids.set_unless_zero(index, object.id);
            objects.hidden.set_unless_zero(index, (!object.is_visible).into());
            objects.figures.add(
                index,
                object,
                Space::of_layer(layers[layer].1, &world.levels[level].layout),
            );
            if world.scope == Scope::World {
                objects.figures.names.set_unless_empty(index, &object.name);
            }
        }
        objects.starts.resize(layers.len() + 1, all.len() as u32);
        objects.order_drawn(&layers);
        Ok(objects)
    }

    fn order_drawn(&mut self, layers: &[(usize, &Layer)]) {
        let mut count = 0;
        for (index, (_, layer)) in layers.iter().enumerate() {
            for position in drawing_order(layer) {
                self.drawn.set(count, self.starts[index] + position as u32);
                count += 1;
            }
            self.drawn_starts.set_unless_zero(index + 1, count as u32);
        }
    }
}

/// The positions of a layer's visible tile objects, from the first that is drawn.
fn drawing_order(layer: &Layer) -> Vec<usize> {
    let Content::Objects(objects) = &layer.content else { return Vec::new() };
    let is_drawn = |object: &Object| object.is_visible && matches!(object.shape, Shape::Tile(_));
    let mut order = Object::drawing_order(objects);
    order.retain(|at| is_drawn(&objects[*at]));
    order
}

fn classes(objects: &[Placed<'_>]) -> Vec<Class> {
    let mut names: Vec<&str> = Vec::new();
    let mut members: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, Placed { object, .. }) in objects.iter().enumerate() {
        if object.class.is_empty() {
            continue;
        }
        let so_far = members.entry(&object.class).or_default();
        if so_far.is_empty() {
            names.push(&object.class);
        }
        so_far.push(index);
    }
    let variants = names::assign(&names, &HashMap::new()).variants;
    let mut classes = Vec::new();
    for (name, variant) in names.into_iter().zip(variants) {
        let members = members.remove(name).unwrap_or_default();
        classes.push(Class { name: name.to_owned(), variant, members });
    }
    classes
}

/// An object whose name is its own goes by that. Any other also has its id, which never changes as
/// the map is edited, so that a variant can't come to mean another object.
pub fn variants(objects: &[Placed<'_>]) -> Vec<String> {
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    for Placed { object, .. } in objects {
        *namesakes.entry(&object.name).or_default() += 1;
    }
    let mut wanted = Vec::new();
    for (index, Placed { object: Object { name, class, id, .. }, .. }) in objects.iter().enumerate()
    {
        // Old files have no ids.
        let id = if *id == 0 { index + 1 } else { *id as usize };
        wanted.push(match (name.as_str(), class.as_str()) {
            ("", "") => format!("Object {id}"),
            ("", class) => format!("{class} {id}"),
            (name, _) if namesakes[name] > 1 => format!("{name} {id}"),
            (name, _) => name.to_owned(),
        });
    }
    let wanted: Vec<&str> = wanted.iter().map(String::as_str).collect();
    names::assign(&wanted, &HashMap::new()).variants
}
