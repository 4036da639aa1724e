//! LDtk's projects. Each test changes a part of the sample.

mod drawing;
mod messages;
mod places;
mod values;

use serde_json::Value;

use crate::inspect::dump;
use crate::{Folder, gradient};

const SAMPLE: &str = include_str!("../../samples/game.ldtk");

// Parts of the sample, as JSON pointers.
const GROUND: &str = "/defs/tilesets/0";
const CAVE: &str = "/levels/0";
const BAT: &str = "/levels/0/layerInstances/0/entityInstances/0";
const VINES: &str = "/levels/0/layerInstances/1";
const WALLS: &str = "/levels/0/layerInstances/2";

struct Project(Value);

impl Project {
    fn sample() -> Self {
        Self(serde_json::from_str(SAMPLE).unwrap())
    }

    /// Sets these keys of a part.
    fn with(mut self, pointer: &str, keys: Value) -> Self {
        let part = self.0.pointer_mut(pointer).unwrap();
        for (key, value) in keys.as_object().unwrap() {
            part[key] = value.clone();
        }
        self
    }

    /// A folder that has it as `a.ldtk`, beside a `page.png` of 16 x 16.
    fn folder(&self) -> Folder {
        let text = serde_json::to_string_pretty(&self.0).unwrap();
        Folder::new().image("page.png", (16, 16), gradient).file("a.ldtk", text)
    }

    #[track_caller]
    fn dump(&self) -> Value {
        dump(&self.folder(), "a.ldtk")
    }
}

/// The layer with this name in a dump's first level.
#[track_caller]
fn layer(dump: &Value, name: &str) -> Value {
    let layers = dump["levels"][0]["layers"].as_array().unwrap();
    layers.iter().find(|layer| layer["name"] == name).unwrap().clone()
}
