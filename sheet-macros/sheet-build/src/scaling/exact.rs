//! Scaling the numbers of a map or a font, whose pieces must still meet afterwards.

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::round;
use sheet_model::options::Opt;
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, thousands};

/// It lets 0.333333 stand for a third.
const RELATIVE_SLACK: f64 = 2e-6;

#[derive(Clone, Copy)]
pub struct Exact<'a> {
    pub factor: f64,
    pub report: &'a Report,
}

/// What a number belongs to, and how large it may become.
#[derive(Clone, Copy)]
pub struct Measure<'a> {
    pub what: &'a str,
    pub span: Span,
    pub limit: u32,
}

impl Exact<'_> {
    /// A number that needn't be whole.
    pub fn real(self, value: f64, measure: Measure<'_>) -> Result<f64, Stop> {
        let scaled = value * self.factor;
        if scaled.abs() > measure.limit.into() {
            let limit = thousands(measure.limit);
            let message = format!("`scale` takes {} past the limit of {limit}", measure.what);
            let diagnostic = Diagnostic::new(message).at(measure.span).blame(Opt::Scale);
            return Err(self.report.fatal(diagnostic.help("use a smaller `scale`")));
        }
        let whole = round(scaled);
        Ok(if (scaled - whole).abs() <= scaled.abs() * RELATIVE_SLACK { whole } else { scaled })
    }

    /// A number that must stay whole, if it is.
    pub fn whole(self, value: f64, measure: Measure<'_>) -> Result<f64, Stop> {
        let scaled = self.real(value, measure)?;
        if value.fract() == 0.0 && scaled.fract() != 0.0 {
            let label = format!("{value} x {} is {scaled:.3}", self.factor);
            return Err(self.refuse(measure, label.trim_end_matches('0')));
        }
        Ok(scaled)
    }

    pub fn refuse(self, measure: Measure<'_>, label: &str) -> Stop {
        let message = format!("`scale` leaves {} between whole pixels", measure.what);
        let help = "use a `scale` that keeps it whole, or make the art at the smallest size and \
                    enlarge it by a whole number";
        let diagnostic = Diagnostic::new(message).at(measure.span).label(label).help(help);
        self.report.fatal(diagnostic.blame(Opt::Scale))
    }

    pub fn length(self, value: u32, measure: Measure<'_>) -> Result<u32, Stop> {
        Ok(self.whole(value.into(), measure)? as u32)
    }

    pub fn distance(self, value: i32, measure: Measure<'_>) -> Result<i32, Stop> {
        Ok(self.whole(value.into(), measure)? as i32)
    }

    pub fn size(self, (w, h): (u32, u32), measure: Measure<'_>) -> Result<(u32, u32), Stop> {
        Ok((self.length(w, measure)?, self.length(h, measure)?))
    }

    pub fn point(self, (x, y): (i32, i32), measure: Measure<'_>) -> Result<(i32, i32), Stop> {
        Ok((self.distance(x, measure)?, self.distance(y, measure)?))
    }

    pub fn check_sprites(self, atlas: &Atlas, limit: u32) -> Result<(), Stop> {
        for sprite in &atlas.sprites {
            let what = &format!("the size of {}", Quoted(&sprite.name));
            self.size(sprite.cut.size, Measure { what, span: sprite.origin.name, limit })?;
        }
        Ok(())
    }
}
