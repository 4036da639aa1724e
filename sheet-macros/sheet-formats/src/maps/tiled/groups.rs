//! What groups of layers say of themselves, which does not pass to their layers.

use sheet_model::map::LayerGroup;

use super::properties;
use crate::atlases::tiled::fields;
use crate::syntax::Entry;

/// Gathers the groups while the layers are read.
#[derive(Default)]
pub struct Groups {
    pub all: Vec<LayerGroup>,
    /// The one whose layers are being read.
    current: Option<usize>,
}

impl Groups {
    /// `next_layer` is the number of layers so far.
    pub fn open(&mut self, group: Entry<'_>, name: &str, next_layer: usize) {
        let parent = self.current.replace(self.all.len());
        self.all.push(LayerGroup {
            name: name.to_owned(),
            class: fields::text(group, "class"),
            properties: properties::read(group),
            parent,
            layers: next_layer..next_layer,
        });
    }

    pub fn close(&mut self, next_layer: usize) {
        if let Some(current) = self.current {
            self.all[current].layers.end = next_layer;
            self.current = self.all[current].parent;
        }
    }
}
