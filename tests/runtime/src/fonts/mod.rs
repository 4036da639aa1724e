//! Fonts: how text is laid out, and how it is drawn.

mod breaks;
mod drawing;
mod graphics;
mod layout;
mod reference;
mod sources;
