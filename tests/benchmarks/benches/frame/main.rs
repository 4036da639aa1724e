//! Each kind of work in a frame, beside SDL2, pixman and tiny-skia where they can draw the same.
//!
//! Every picture is checked before it is timed. It prints the rows of three tables. For a profiler,
//! `BENCHMARK_WORK` names the one row of the first to time.

mod art;
mod contender;
mod ours;
mod pixman;
mod screens;
mod sdl;
mod skia;
mod sprites;
mod table;
#[path = "../timing.rs"]
mod timing;
mod work;

fn main() {
    let mut rows = sprites::rows();
    if let Ok(work) = std::env::var("BENCHMARK_WORK") {
        rows.retain(|row| row.work == work);
        return table::print(rows);
    }
    table::print(rows);
    table::print(screens::nine_slice());
    table::print(screens::strips());
}
