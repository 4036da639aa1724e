//! An I2C bus that keeps the pixels that are sent to an SSD1306.

use std::convert::Infallible;

use embedded_hal::i2c::{ErrorType, I2c, Operation};

/// A write that starts with this holds pixels. Any other holds commands.
const DATA: u8 = 0x40;

#[derive(Default)]
pub struct Bus {
    pub data: Vec<u8>,
}

impl ErrorType for Bus {
    type Error = Infallible;
}

impl I2c for Bus {
    fn transaction(&mut self, _: u8, operations: &mut [Operation<'_>]) -> Result<(), Infallible> {
        for operation in operations {
            if let Operation::Write([DATA, pixels @ ..]) = operation {
                self.data.extend_from_slice(pixels);
            }
        }
        Ok(())
    }
}
