//! A world's objects, as values of their classes.

use std::collections::HashMap;

use sheet_model::map::{Placed, Use, World};
use sheet_model::names;

use super::classes::Classes;
use super::names::TypeNames;
use super::owners::Row;
use crate::index::map::column::Column;

#[derive(Default)]
pub struct Entities {
    /// Each variant, and its class's position. Those that are declared come first.
    pub variants: Vec<(String, usize)>,
    /// Each object's class's position, plus 1.
    pub classes: Column,
    /// Each object's row of that class.
    pub rows: Column,
}

impl Entities {
    pub(super) fn make<'a>(
        world: &'a World,
        classes: &mut Classes<'a>,
        type_names: &mut TypeNames,
    ) -> Self {
        let mut entities = Self::default();
        for (index, Placed { level, object, .. }) in world.objects().into_iter().enumerate() {
            if object.class.is_empty() {
                continue;
            }
            let class = classes
                .find(&object.class, Use::Object)
                .unwrap_or_else(|| classes.add(&object.class, &[Use::Object], None, type_names));
            let row = classes.add_row(class, Row { level, properties: &object.properties });
            entities.classes.set(index, class as u32 + 1);
            entities.rows.set_unless_zero(index, row);
        }
        let (positions, names): (Vec<usize>, Vec<&str>) = (classes.all.iter().enumerate())
            .map(|(position, class)| (position, class.name))
            .filter(|(position, name)| classes.find(name, Use::Object) == Some(*position))
            .unzip();
        let variants = names::assign(&names, &HashMap::new()).variants;
        entities.variants = variants.into_iter().zip(positions).collect();
        entities
    }
}
