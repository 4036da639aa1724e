//! Faults, their levels, and the report that gathers them.

mod caller;
mod lint;
mod message;
mod render;
mod report;

pub use caller::Caller;
pub use lint::{Level, Levels, Lint};
pub use message::{Blame, Diagnostic, Severity, Stop};
pub use render::Style;
pub use report::{Places, Report};
