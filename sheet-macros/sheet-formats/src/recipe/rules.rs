//! A recipe's `[clips]` and `[sprites]`.

use sheet_model::atlas::Direction;
use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::options::Input;
use sheet_model::rules::{ClipRule, Frame, Frames, Pace, Pivot, SpriteRule, Written};
use sheet_model::wording::{Quoted, suggest};

use super::value::Value;

const CLIP_KEYS: [&str; 9] =
    ["row", "first", "count", "frames", "source", "fps", "ms", "direction", "repeat"];
const SPRITE_KEYS: [&str; 2] = ["pivot", "nine_slice"];
const POSITIONS: std::ops::RangeInclusive<u32> = 0..=limits::SPRITES as u32;
/// Row by row, from the top left.
const ANCHORS: [&str; 9] = [
    "top_left",
    "top_center",
    "top_right",
    "center_left",
    "center",
    "center_right",
    "bottom_left",
    "bottom_center",
    "bottom_right",
];

/// The entries of a table, with each unknown key reported.
struct Keys<'a>(Vec<Value<'a>>);

impl<'a> Keys<'a> {
    fn of(table: Value<'a>, place: &str, known: &[&str]) -> Result<Self, Stop> {
        let entries = table.entries()?;
        let mut verdict = Ok(());
        for entry in entries.iter().filter(|entry| !known.contains(&entry.key)) {
            verdict = Err(entry.unknown_key(place, known));
        }
        verdict.map(|()| Self(entries))
    }

    fn get(&self, key: &str, example: &'a str) -> Option<Value<'a>> {
        self.0.iter().find(|entry| entry.key == key).map(|entry| entry.like(example))
    }

    /// Reads a key, if it is there.
    fn read<T>(
        &self,
        key: &str,
        example: &'a str,
        read: impl FnOnce(Value<'a>) -> Result<T, Stop>,
    ) -> Result<Option<Written<T>>, Stop> {
        let Some(value) = self.get(key, example) else { return Ok(None) };
        Ok(Some(value.written(read(value)?)))
    }

    /// Refuses the key `first` beside any of `others`.
    fn exclude(&self, first: &str, others: &[&str]) -> Result<(), Stop> {
        let other = others.iter().find_map(|key| self.get(key, ""));
        match (self.get(first, ""), other) {
            (Some(_), Some(other)) => {
                let message = format!("a clip can't have both `{first}` and `{}`", other.key);
                Err(other.fault_of_key(message, "remove one"))
            }
            _ => Ok(()),
        }
    }
}

pub fn clip(entry: Value<'_>, sources: &[Input]) -> Result<ClipRule, Stop> {
    if entry.key == "infer_clips" && !entry.toml.is_table() {
        return Err(entry.fault_of_key("`infer_clips` is an option", "move it up to `[sheet]`"));
    }
    let keys = Keys::of(entry.like("{ row = 0 }"), "a clip", &CLIP_KEYS)?;
    // Each part is read before any fault counts, so that one run reports them all.
    let frames = frames(&keys);
    let pace = pace(&keys);
    let source = keys.read("source", "\"hero\"", |value| source(value, sources));
    let direction = keys.read("direction", "\"pingpong\"", direction);
    let repeat = keys.read("repeat", "1", |value| value.within(0..=u16::MAX.into()));
    Ok(ClipRule {
        name: Written { value: entry.key.into(), span: entry.key_span },
        source: source?.map(|source| source.value),
        frames: frames?,
        pace: pace?,
        direction: direction?.map(|direction| direction.value),
        repeat: repeat?.map(|repeat| repeat.value as u16),
    })
}

fn frames(keys: &Keys<'_>) -> Result<Frames, Stop> {
    keys.exclude("frames", &["row", "first", "count"])?;
    if let Some(list) = keys.get("frames", "[\"bat\", \"bat_fly\"]") {
        let mut frames = Vec::new();
        for item in list.items() {
            frames.push(item.written(match item.toml.as_str() {
                Some(name) => Frame::Named(name.into()),
                None if item.toml.is_integer() => Frame::Position(item.within(POSITIONS)?),
                None => return Err(item.misused("names, patterns or positions")),
            }));
        }
        if frames.is_empty() {
            return Err(list.misused("at least one frame"));
        }
        return Ok(Frames::Listed(frames));
    }
    let row = keys.read("row", "0", |value| value.within(POSITIONS))?;
    let first = keys.read("first", "0", |value| value.within(POSITIONS))?;
    let count = keys.read("count", "4", |value| value.within(1..=*POSITIONS.end()))?;
    let is_run = row.is_some() || first.is_some() || count.is_some();
    Ok(if is_run { Frames::Run { row, first, count } } else { Frames::Unchanged })
}

fn pace(keys: &Keys<'_>) -> Result<Option<Written<Pace>>, Stop> {
    keys.exclude("fps", &["ms"])?;
    let fps = keys.read("fps", "12", |value| value.within(1..=limits::FPS).map(Pace::Fps))?;
    let ms = keys.read("ms", "[50, 50, 200]", |value| {
        let mut durations = Vec::new();
        for item in value.items() {
            durations.push(item.within(1..=u32::MAX)?);
        }
        Ok(if value.is_array() { Pace::Uneven(durations) } else { Pace::Even(durations[0]) })
    })?;
    Ok(fps.or(ms))
}

fn source(value: Value<'_>, sources: &[Input]) -> Result<usize, Stop> {
    let name = value.text()?;
    let groups = || sources.iter().filter_map(|source| source.group.as_deref());
    groups().position(|group| group == name).ok_or_else(|| {
        let help = match groups().next() {
            Some(_) => suggest(name, groups()),
            None => "leave it out, since the recipe has no `[sources]`".into(),
        };
        value.fault(format!("there is no source {}", Quoted(name)), help)
    })
}

fn direction(value: Value<'_>) -> Result<Direction, Stop> {
    let word = value.text()?;
    let found = Direction::ALL.iter().find(|(_, known)| *known == word);
    found.map(|(direction, _)| *direction).ok_or_else(|| {
        let help = suggest(word, Direction::ALL.iter().map(|(_, known)| *known));
        value.fault(format!("unknown direction {}", Quoted(word)), help)
    })
}

pub fn sprite(entry: Value<'_>) -> Result<SpriteRule, Stop> {
    let keys = Keys::of(entry.like("{ pivot = \"center\" }"), "a sprite", &SPRITE_KEYS)?;
    let pivot = keys.read("pivot", "\"bottom_center\"`, `[8, 15]` or `{ slice = \"feet\" }", pivot);
    let nine_slice = keys.read("nine_slice", "[6, 6, 6, 10]", nine_slice);
    let pattern = Written { value: entry.key.into(), span: entry.key_span };
    Ok(SpriteRule { pattern, pivot: pivot?, nine_slice: nine_slice? })
}

fn pivot(value: Value<'_>) -> Result<Pivot, Stop> {
    if let Some(word) = value.toml.as_str() {
        let Some(index) = ANCHORS.iter().position(|anchor| *anchor == word) else {
            let help = suggest(word, ANCHORS.into_iter());
            return Err(value.fault(format!("unknown pivot {}", Quoted(word)), help));
        };
        return Ok(Pivot::Anchor((index % 3) as f64 / 2.0, (index / 3) as f64 / 2.0));
    }
    if value.toml.is_table() {
        let slice = Keys::of(value, "a pivot", &["slice"])?.get("slice", "\"feet\"");
        let slice = slice.ok_or_else(|| value.misused("the name of a slice"))?;
        return Ok(Pivot::Slice(slice.text()?.into()));
    }
    match value.items().as_slice() {
        [x, y] => {
            let across = coordinate(*x)?;
            let down = coordinate(*y)?;
            let has_fraction = x.toml.is_float() || y.toml.is_float();
            let is_small = (0.0..=1.0).contains(&across) && (0.0..=1.0).contains(&down);
            if has_fraction && is_small && across + down > 0.0 {
                return Ok(Pivot::Doubtful {
                    point: (across, down),
                    word: anchor_at(across, down),
                });
            }
            Ok(Pivot::Point(across, down))
        }
        _ => Err(value.misused("a word, a point or a slice")),
    }
}

/// The word for a pivot that was given as fractions of the size, if there is one.
fn anchor_at(across: f64, down: f64) -> Option<&'static str> {
    let third = |fraction: f64| [0.0, 0.5, 1.0].iter().position(|edge| *edge == fraction);
    Some(ANCHORS[third(down)? * 3 + third(across)?])
}

fn coordinate(value: Value<'_>) -> Result<f64, Stop> {
    let number = match value.toml.as_float() {
        Some(float) => float.as_str().parse().unwrap_or(f64::NAN),
        None if value.toml.is_integer() => value.integer()? as f64,
        None => f64::NAN,
    };
    if number.abs() <= limits::COORDINATE.into() {
        return Ok(number);
    }
    Err(value.misused("numbers from -999,999 to 999,999"))
}

fn nine_slice(value: Value<'_>) -> Result<[u32; 4], Stop> {
    let border = |item: &Value<'_>| item.within(0..=limits::COORDINATE);
    match value.items().as_slice() {
        [all] if !value.is_array() => Ok([border(all)?; 4]),
        [left, top, right, bottom] => {
            Ok([border(left)?, border(top)?, border(right)?, border(bottom)?])
        }
        _ => Err(value.misused("one number, or four: left, top, right and bottom")),
    }
}
