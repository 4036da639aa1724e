//! The common model that every format fills.

mod clip;
mod contents;
mod hull;
mod page;
mod renumber;
mod slice;
mod sprite;

pub use self::clip::{Clip, Direction, Step, Timing};
pub use self::contents::{Atlas, Group};
pub use self::hull::Hull;
pub use self::page::{Drawing, Naming, Page, PageImage};
pub use self::renumber::{Fate, Renumbering};
pub use self::slice::{Slice, SliceKey};
pub use self::sprite::{Number, Origin, Sprite};
