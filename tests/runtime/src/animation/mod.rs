//! Clips, and the players, actors and pools that play them.

mod actor;
mod game_loop;
mod playback;
mod player;
mod pool;
