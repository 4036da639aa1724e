//! The host's benchmarks. Each checks its picture or its answers before it is timed.

mod lookups;
mod sdl;
mod shapes;
mod sheets;

const WIDTH: usize = 320;
const HEIGHT: usize = 240;

fn main() {
    for (format, ours, qoi) in sheets::BYTES {
        println!("bytes as {format}: smallest {ours}, with its table; QOI {qoi}");
    }
    divan::Divan::default().sample_count(400).config_with_args().main();
}
