//! Players as stored data. The names and the order of these fields never change, since formats
//! such as postcard go by the order alone.

use serde_1::de::Error;
use serde_1::{Deserialize, Deserializer, Serialize, Serializer};

use super::chain::Chain;
use super::clock::{Clock, NORMAL_SPEED, RealTime};
use super::{Player, Repeat};
use crate::animation::clip::ClipId;
use crate::saving::record::record;

const FEMTOSECONDS_PER_MS: u64 = 1_000_000_000_000;

struct SavedPlayer<C> {
    clip: C,
    time_ms: u64,
    /// The part of a millisecond, in femtoseconds.
    rest_fs: u64,
    speed_percent: u16,
    repeat: Repeat,
    paused: bool,
    begun: bool,
    finished: bool,
}

record!(SavedPlayer<C> as "Player" {
    clip,
    time_ms,
    rest_fs = 0,
    speed_percent = NORMAL_SPEED,
    repeat = Repeat::AsDeclared,
    paused = false,
    begun = false,
    finished = false,
});

/// Saves its clip's name and real time, so that it loads after the art or `fps` has changed.
impl<C: ClipId + Serialize> Serialize for Player<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let time = self.real_time();
        let saved = SavedPlayer {
            clip: self.clip,
            time_ms: time.ms,
            rest_fs: time.femtoseconds,
            speed_percent: self.speed,
            repeat: self.repeat,
            paused: self.is_paused(),
            begun: self.packed.has_begun(),
            finished: self.is_finished(),
        };
        saved.serialize(serializer)
    }
}

/// A player that had finished stays so. A time that is now past the clip's end is treated as
/// [`Player::set_time`] treats it.
impl<'de, C: ClipId + Deserialize<'de>> Deserialize<'de> for Player<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedPlayer::<C>::deserialize(deserializer)?;
        if saved.rest_fs >= FEMTOSECONDS_PER_MS {
            return Err(D::Error::custom("a player's `rest_fs` must be under a millisecond"));
        }
        let mut player = Self::new(saved.clip);
        player.speed = saved.speed_percent;
        player.repeat = saved.repeat;
        player.packed.set_paused(saved.paused);
        player.packed.set_begun(saved.begun);
        match player.end(&saved.clip.timeline()) {
            Some(end) if saved.finished => player.set_clock(Clock::at(end)),
            _ => player.go_on_from(RealTime { ms: saved.time_ms, femtoseconds: saved.rest_fs }),
        }
        Ok(player)
    }
}

struct SavedChain<C> {
    player: Player<C>,
    next: Option<C>,
    next_repeat: Repeat,
}

record!(SavedChain<C> as "Chain" {
    player,
    next = None,
    next_repeat = Repeat::AsDeclared,
});

impl<C: ClipId + Serialize> Serialize for Chain<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (next, next_repeat) = self.next.unzip();
        let next_repeat = next_repeat.unwrap_or_default();
        SavedChain { player: self.player, next, next_repeat }.serialize(serializer)
    }
}

impl<'de, C: ClipId + Deserialize<'de>> Deserialize<'de> for Chain<C> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedChain { player, next, next_repeat } = SavedChain::deserialize(deserializer)?;
        Ok(Self { player, next: next.map(|clip| (clip, next_repeat)) })
    }
}

const fn word_of(repeat: Repeat) -> &'static str {
    match repeat {
        Repeat::AsDeclared => "as_declared",
        Repeat::Forever => "forever",
        Repeat::Once => "once",
    }
}

fn with_word(word: &str) -> Option<Repeat> {
    let all = [Repeat::AsDeclared, Repeat::Forever, Repeat::Once];
    all.into_iter().find(|repeat| word_of(*repeat) == word)
}

crate::__impl_serde!(Repeat, word_of, with_word);
