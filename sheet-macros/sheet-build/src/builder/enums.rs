//! The options that say what the enums' variants are called, and what the enums implement.

use super::Builder;

impl Builder {
    /// Chooses the variant of a sprite, a clip, a slice, a layer or a level.
    pub fn rename(self, name: impl Into<String>, variant: impl Into<String>) -> Self {
        self.with(|options| options.enums.rename.push((name.into(), variant.into())))
    }

    /// Lets `from_name`, `FromStr` and serde find a variant by a name that it used to have.
    pub fn alias(self, old_name: impl Into<String>, variant: impl Into<String>) -> Self {
        self.with(|options| options.enums.alias.push((old_name.into(), variant.into())))
    }

    /// Implements serde's traits for the enums, by name. `sheet-runtime` needs the feature `serde-1`.
    pub fn serde(self) -> Self {
        self.with(|options| options.enums.serde = true)
    }

    /// Implements `defmt::Format` for the enums, by name. `sheet-runtime` needs the feature `defmt-1`.
    pub fn defmt(self) -> Self {
        self.with(|options| options.enums.defmt = true)
    }

    /// Adds a derive to the enums, by its full path, such as `"bevy::prelude::Component"`.
    pub fn derive(self, path: impl Into<String>) -> Self {
        self.with(|options| options.enums.derive.push(path.into()))
    }
}
