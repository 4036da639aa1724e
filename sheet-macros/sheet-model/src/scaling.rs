//! What the options `fit`, `scale` and `filter` ask of a page's sprites.

use std::hash::{Hash, Hasher};

crate::keywords! {
    /// How a sprite's pixels are resampled by `fit` and `scale`.
    pub enum Filter: "filter", twin FilterTwin {
        /// Averages to shrink, and interpolates to enlarge. Transparent pixels lend no colour.
        Smooth = "smooth",
        /// Takes the nearest pixel, so it adds no colour and keeps an indexed image's indices.
        Nearest = "nearest",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scaling {
    pub fit: Option<(u32, u32)>,
    /// Never NaN.
    pub scale: Option<f64>,
    pub filter: Option<Filter>,
}

impl Scaling {
    /// Takes from `outer` whatever this doesn't say.
    pub fn or(self, outer: Self) -> Self {
        Self {
            fit: self.fit.or(outer.fit),
            scale: self.scale.or(outer.scale),
            filter: self.filter.or(outer.filter),
        }
    }

    pub fn is_asked_for(self) -> bool {
        self.fit.is_some() || self.scale.is_some()
    }

    /// What a sprite of this size is multiplied by. It is fitted first, and then scaled.
    pub fn factor(self, (width, height): (f64, f64)) -> f64 {
        let fitted = self
            .fit
            .map(|(across, down)| (f64::from(across) / width).min(f64::from(down) / height));
        // A sprite with no size fits as it is.
        fitted.filter(|factor| factor.is_finite()).unwrap_or(1.0) * self.scale.unwrap_or(1.0)
    }

    pub fn filter_for(self, factor: f64) -> Filter {
        self.filter.unwrap_or(if factor.fract() == 0.0 { Filter::Nearest } else { Filter::Smooth })
    }
}

impl Eq for Scaling {}

impl Hash for Scaling {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.fit, self.scale.map(f64::to_bits), self.filter).hash(hasher);
    }
}
