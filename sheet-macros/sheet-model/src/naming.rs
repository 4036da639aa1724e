//! The values of the option `names`.

crate::keywords! {
    /// What sprites are named after, in place of the names that their file gives them.
    pub enum Names: "way of naming" {
        /// An Aseprite frame's innermost tag and its step there, as in `walk_0`. A tag of one frame
        /// gives its name alone.
        Tags = "tags",
    }
}
