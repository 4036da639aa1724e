//! SVG, which `resvg` draws.
//!
//! That crate leaves out what it can't draw, and sets few limits. So a file is first checked as text,
//! then as elements, and then, at the size that it is drawn at, for the work that it takes.

#[cfg(not(feature = "svg"))]
mod disabled;
#[cfg(feature = "svg")]
mod drawing;
#[cfg(feature = "svg")]
mod elements;
#[cfg(feature = "svg")]
mod markup;
#[cfg(feature = "svg")]
mod painting;
#[cfg(feature = "svg")]
mod styles;
#[cfg(feature = "svg")]
mod values;

use quick_xml::events::Event;

#[cfg(not(feature = "svg"))]
pub use self::disabled::{draw, measure};
#[cfg(feature = "svg")]
pub use self::drawing::{draw, measure};

/// Whether a text is XML whose first element is `svg`.
pub fn is_svg(text: &str) -> bool {
    if !text.trim_start().starts_with('<') {
        return false;
    }
    let mut reader = quick_xml::Reader::from_str(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => return tag.local_name().as_ref() == "svg",
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}
