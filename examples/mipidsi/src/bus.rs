//! Stands in for an SPI bus, and hands on what is written to it. It needs no `std`.

use core::cell::Cell;
use core::convert::Infallible;

use embedded_hal::delay::DelayNs;
use embedded_hal::digital::{self, OutputPin};
use embedded_hal::spi::{self, Operation, SpiDevice};

pub struct Bus<'a, F> {
    is_data: &'a Cell<bool>,
    receive: F,
}

impl<'a, F: FnMut(bool, &[u8])> Bus<'a, F> {
    /// `receive` gets each write, with the level that a [`DataPin`] has left in `is_data`.
    pub fn new(is_data: &'a Cell<bool>, receive: F) -> Self {
        Self { is_data, receive }
    }
}

impl<F> spi::ErrorType for Bus<'_, F> {
    type Error = Infallible;
}

impl<F: FnMut(bool, &[u8])> SpiDevice for Bus<'_, F> {
    fn transaction(&mut self, operations: &mut [Operation<'_, u8>]) -> Result<(), Infallible> {
        for operation in operations {
            let Operation::Write(bytes) = operation else {
                panic!("the panel can only be written")
            };
            (self.receive)(self.is_data.get(), bytes);
        }
        Ok(())
    }
}

/// The pin that is low for a command, and high for its data.
pub struct DataPin<'a>(pub &'a Cell<bool>);

impl digital::ErrorType for DataPin<'_> {
    type Error = Infallible;
}

impl OutputPin for DataPin<'_> {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.set(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.set(true);
        Ok(())
    }
}

pub struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}
