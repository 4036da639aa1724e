//! What an animated image says of its frames, with no pixel decoded.

use sheet_model::limits;
use sheet_model::wording::thousands;

#[derive(Default)]
pub struct Outline {
    /// One for each frame.
    pub delays_ms: Vec<u32>,
    /// How many times it plays, or 0 for ever.
    pub plays: u16,
    pixels: u64,
}

impl Outline {
    /// Adds a frame with the delay that its file gives, unless that passes a limit.
    pub(super) fn add_frame(&mut self, delay_ms: u32, pixels: u64) -> Result<(), String> {
        // Browsers show the shortest delays for 100 ms, and files are made to look right there.
        self.delays_ms.push(if delay_ms <= 10 { 100 } else { delay_ms });
        self.pixels += pixels;
        if self.delays_ms.len() > limits::SPRITES {
            return Err(format!("it is past the limit of {} frames", thousands(limits::SPRITES)));
        }
        if self.pixels > limits::PIXELS {
            let limit = thousands(limits::PIXELS);
            return Err(format!("its frames are past the limit of {limit} pixels"));
        }
        Ok(())
    }
}
