//! Clips, players, actors and pools.

mod actors;
mod players;
mod signatures;
mod traits;
