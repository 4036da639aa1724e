//! A player's time, counted so that nothing is rounded.

use core::time::Duration;

use crate::animation::timeline::Timeline;

/// A speed is a percentage, so a clock's unit is a hundredth of a tick.
pub(super) const NORMAL_SPEED: u16 = 100;
/// The nanoseconds in a millisecond, and the femtoseconds in a nanosecond.
const MILLION: u64 = 1_000_000;

/// A time in the ticks of one clip.
///
/// At any speed a millisecond is a whole number of units, and so a nanosecond is a whole number of
/// millionths of a unit.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub(super) units: u64,
    /// Under a million.
    pub(super) millionths: u32,
}

impl Clock {
    pub(super) const fn at(units: u64) -> Self {
        Self { units, millionths: 0 }
    }

    pub(super) const fn at_tick(tick: u64) -> Self {
        Self::at(tick.saturating_mul(NORMAL_SPEED as u64))
    }

    /// `rate` is the units in a millisecond.
    pub(super) fn after_ms(self, ms: u32, rate: u32) -> Self {
        Self { units: self.units.saturating_add(u64::from(ms) * u64::from(rate)), ..self }
    }

    /// `rate` is the units in a millisecond.
    pub(super) fn after(self, elapsed: Duration, rate: u32) -> Self {
        let rate = u64::from(rate);
        let units = self.units.saturating_add(elapsed.as_secs().saturating_mul(1000 * rate));
        // The factors have 30 bits and 32, so this can't overflow.
        let millionths = u64::from(elapsed.subsec_nanos()) * rate;
        Self::carrying(units, millionths + u64::from(self.millionths))
    }

    fn carrying(units: u64, millionths: u64) -> Self {
        Self {
            units: units.saturating_add(millionths / MILLION),
            millionths: (millionths % MILLION) as u32,
        }
    }

    pub(super) fn real_time(self, timeline: &Timeline) -> RealTime {
        let per_ms = units_per_ms(timeline);
        let ms = self.units.checked_div(per_ms).unwrap_or(0);
        let millionths = self.units.checked_rem(per_ms).unwrap_or(0) * MILLION;
        let millionths = millionths + u64::from(self.millionths);
        RealTime { ms, femtoseconds: (millionths * MILLION).checked_div(per_ms).unwrap_or(0) }
    }
}

/// A time that means the same to every clip, whatever its ticks.
///
/// A femtosecond is finer than a clock's millionth. So a clock that is rounded down to this, and
/// then up again, is the clock that it was.
#[derive(Clone, Copy)]
pub(super) struct RealTime {
    pub(super) ms: u64,
    /// Under a millisecond's worth.
    pub(super) femtoseconds: u64,
}

impl RealTime {
    pub(super) fn clock(self, timeline: &Timeline) -> Clock {
        let per_ms = units_per_ms(timeline);
        let millionths = (self.femtoseconds * per_ms).div_ceil(MILLION);
        Clock::carrying(self.ms.saturating_mul(per_ms), millionths)
    }

    pub(super) fn rounded_down(self) -> Duration {
        self.with_nanoseconds(self.femtoseconds / MILLION)
    }

    pub(super) fn rounded_up(self) -> Duration {
        self.with_nanoseconds(self.femtoseconds.div_ceil(MILLION))
    }

    fn with_nanoseconds(self, nanoseconds: u64) -> Duration {
        Duration::from_millis(self.ms).saturating_add(Duration::from_nanos(nanoseconds))
    }
}

impl From<Duration> for RealTime {
    fn from(time: Duration) -> Self {
        Self {
            ms: time.as_secs().saturating_mul(1000).saturating_add(time.subsec_millis().into()),
            femtoseconds: u64::from(time.subsec_nanos() % MILLION as u32) * MILLION,
        }
    }
}

fn units_per_ms(timeline: &Timeline) -> u64 {
    u64::from(timeline.ticks_per_ms) * u64::from(NORMAL_SPEED)
}
