//! From a font's own units to pixels.

use sheet_model::geometry::round;

#[derive(Clone, Copy)]
pub struct Scale {
    pub size: u32,
    pub units_per_em: u16,
}

impl Scale {
    pub fn pixels(self, units: f64) -> i32 {
        round(units * f64::from(self.size) / f64::from(self.units_per_em)) as i32
    }
}
