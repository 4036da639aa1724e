//! defmt's trait.

// Its macros write paths that start with `defmt`.
use defmt_1 as defmt;
use defmt_1::{Format, Formatter, write};

use crate::animation::clip::ClipId;
use crate::animation::player::chain::Chain;
use crate::animation::player::{Player, Repeat};
use crate::geometry::rect::Rect;

/// Implements `Format` for a generated enum, given the function to its string.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_defmt {
    ($type:ident, $key:ident) => {
        impl $crate::__private::defmt::Format for $type {
            fn format(&self, formatter: $crate::__private::defmt::Formatter<'_>) {
                $crate::__private::log_name(formatter, $key(*self));
            }
        }
    };
}

/// Writes a name as it is.
pub fn log_name(formatter: Formatter<'_>, name: &str) {
    write!(formatter, "{=str}", name);
}

impl Format for Rect {
    fn format(&self, formatter: Formatter<'_>) {
        let Self { x, y, w, h } = *self;
        write!(formatter, "Rect {{ x: {=i32}, y: {=i32}, w: {=u32}, h: {=u32} }}", x, y, w, h);
    }
}

impl Format for Repeat {
    fn format(&self, formatter: Formatter<'_>) {
        match self {
            Self::AsDeclared => write!(formatter, "AsDeclared"),
            Self::Forever => write!(formatter, "Forever"),
            Self::Once => write!(formatter, "Once"),
        }
    }
}

impl<C: ClipId> Format for Player<C> {
    fn format(&self, formatter: Formatter<'_>) {
        write!(
            formatter,
            "Player {{ clip: {=str}, time_ms: {=u64}, speed_percent: {=u16}, repeat: {}, paused: {=bool} }}",
            self.clip().name(),
            self.time().as_millis() as u64,
            self.speed_percent(),
            self.repeat(),
            self.is_paused(),
        );
    }
}

impl<C: ClipId> Format for Chain<C> {
    fn format(&self, formatter: Formatter<'_>) {
        let next = self.next_clip().map(C::name);
        write!(formatter, "Chain {{ player: {}, next: {} }}", self.player(), next);
    }
}
