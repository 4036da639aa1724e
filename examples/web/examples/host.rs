//! Prints the scene's bytes after some milliseconds, as the host draws them, for the browser test.

use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ms = std::env::args().nth(1).ok_or("usage: host MS")?.parse()?;
    Ok(std::io::stdout()
        .write_all(web_example::picture(ms).map(u32::to_ne_bytes).as_flattened())?)
}
