//! Aseprite's JSON exports, with the options that part a tag's numbers from the frames' positions.

use serde_json::{Value, json};

use crate::Folder;

pub type Tag<'a> = (&'a str, u32, u32);

/// An export whose frames are 4 x 4, side by side.
pub struct Export {
    frames: Vec<(String, Value)>,
    meta: Value,
}

impl Export {
    /// The names are parted by commas, and get Aseprite's extension.
    pub fn new(names: &str, tags: &[Tag<'_>]) -> Self {
        Self::custom(&(names.replace(", ", ".aseprite, ") + ".aseprite"), tags)
    }

    /// The names are taken as they are.
    pub fn custom(names: &str, tags: &[Tag<'_>]) -> Self {
        let frame = |(index, name): (usize, &str)| {
            let frame = json!({
                "frame": {"x": 4 * index, "y": 0, "w": 4, "h": 4},
                "spriteSourceSize": {"x": 0, "y": 0, "w": 4, "h": 4},
                "sourceSize": {"w": 4, "h": 4},
                "duration": 100 + index,
            });
            (name.to_owned(), frame)
        };
        let tags: Vec<Value> = tags
            .iter()
            .map(|(name, from, to)| json!({"name": name, "from": from, "to": to}))
            .collect();
        Self {
            frames: names.split(", ").enumerate().map(frame).collect(),
            meta: json!({"frameTags": tags}),
        }
    }

    /// Adds a slice of 2 x 2, with a frame and an x for each key. Its pivot is its corner.
    pub fn slice(mut self, name: &str, keys: &[(u32, u32)]) -> Self {
        let key = |(frame, x): &(u32, u32)| json!({"frame": frame, "bounds": {"x": x, "y": 0, "w": 2, "h": 2}, "pivot": {"x": 0, "y": 0}});
        let mut slices = self.meta["slices"].as_array().cloned().unwrap_or_default();
        slices.push(json!({"name": name, "keys": keys.iter().map(key).collect::<Vec<_>>()}));
        self.meta["slices"] = slices.into();
        self
    }

    pub fn folder(&self) -> Folder {
        let mut array = Vec::new();
        let mut hash = Vec::new();
        for (name, frame) in &self.frames {
            hash.push(format!("{}: {frame}", json!(name)));
            let mut frame = frame.clone();
            frame["filename"] = json!(name);
            array.push(frame);
        }
        let hash = format!(r#"{{"frames": {{{}}}, "meta": {}}}"#, hash.join(","), self.meta);
        let array = json!({"frames": array, "meta": self.meta}).to_string();
        Folder::new().file("hash.json", hash).file("array.json", array)
    }

    /// The dump, which is the same for the hash and the array.
    #[track_caller]
    fn dump(&self) -> Value {
        let folder = self.folder();
        let [hash, array] = ["hash", "array"].map(|form| {
            let dump = folder.succeed(&format!("dump {form}.json --allow duplicate_name"));
            serde_json::from_str::<Value>(&dump).unwrap()
        });
        assert_eq!(hash, array);
        hash
    }

    #[track_caller]
    fn clips(&self) -> String {
        crate::inspect::clips(&self.dump())
    }

    /// The x of each frame's pivot.
    #[track_caller]
    fn pivots(&self) -> Value {
        let dump = self.dump();
        dump["sprites"]
            .as_array()
            .unwrap()
            .iter()
            .map(|sprite| sprite["pivot"][0].clone())
            .collect()
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        let run = self.folder().run("check array.json");
        assert_eq!(run.status, 1, "{}", run.stdout);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

pub const SIT_LEAP: &[Tag<'_>] = &[("sit", 0, 2), ("leap", 3, 4)];
const NESTED: &[Tag<'_>] = &[("attack", 0, 2), ("hit", 1, 1), ("run", 3, 4)];
pub const TWO_FILES: &str = "hero 0, hero 1, hero 2, hero 3, slime 0, slime 1";

#[test]
fn a_tag_plays_those_of_its_frames_that_were_exported() {
    for (names, clips) in [
        ("a 0, a 2, a 3, a 4, a 5", "sit [0,1], leap [2,3]"),
        ("a 1, a 2, a 3, a 4", "sit [0,1], leap [2,3]"),
        ("a 3, a 4", "leap [0,1]"),
        ("a 2, a 3", "sit [0], leap [1]"),
        ("a #leap 0, a #leap 1", "leap [0,1]"),
        ("a #leap 3, a #leap 4", "leap [0,1]"),
    ] {
        assert_eq!(Export::new(names, SIT_LEAP).clips(), clips, "{names}");
    }
    let dump = Export::new("a 0, a 2, a 3, a 4", SIT_LEAP).dump();
    assert_eq!(dump["clips"][1]["durations_ms"], json!([102, 103]));
}

#[test]
fn each_tag_plays_its_own_run_when_tags_are_split() {
    for (names, clips) in [
        (
            "a #attack 0, a #attack 1, a #attack 2, a #hit, a #run 0, a #run 1",
            "attack [0,1,2], hit [3], run [4,5]",
        ),
        ("a #attack 1, a #attack 2, a #hit 0, a #run 1", "attack [0,1], hit [2], run [3]"),
        ("a #attack 0, a #attack 1, a #attack 2", "attack [0,1,2], hit [1]"),
        ("a #hit", "hit [0]"),
    ] {
        assert_eq!(Export::new(names, NESTED).clips(), clips, "{names}");
    }
    let tags = [("up", 1, 2), ("up", 4, 5), ("jab 2", 7, 7)];
    let export = Export::new("a #up 0, a #up 1, a #up 0, a #up 1, a #jab 2", &tags);
    assert_eq!(export.clips(), "up [0,1], up [2,3], jab 2 [4]");
}

#[test]
fn each_layer_gets_clips_of_its_own() {
    let tags = [("sit", 0, 0), ("leap", 1, 2)];
    let export = Export::new("a (body) 0, a (body) 1, a (body) 2, a (hat (red)) 2", &tags);
    assert_eq!(
        export.clips(),
        "sit [0], leap [1,2], sit (body) [0], leap (body) [1,2], leap (hat (red)) [3]"
    );
    let names = "a (body) #sit, a (hat) #sit, a (body) #leap 0, a (body) #leap 1, \
                 a (hat) #leap 0, a (hat) #leap 1";
    assert_eq!(
        Export::new(names, &tags).clips(),
        "sit [0], leap [2,3], sit (body) [0], sit (hat) [1], leap (body) [2,3], leap (hat) [4,5]"
    );
    let export = Export::new("a (hat) 0, a (hat) 1, a (hat) 2", &tags);
    assert_eq!(export.clips(), "sit [0], leap [1,2]");
}

#[test]
fn tags_count_from_the_first_frame_of_their_own_file() {
    let clips = |tags: &[Tag<'_>]| Export::new(TWO_FILES, tags).clips();
    assert_eq!(clips(&[("walk", 0, 3), ("hop", 0, 1)]), "walk [0,1,2,3], hop [4,5]");
    assert_eq!(clips(&[("a", 0, 1), ("b", 2, 3), ("a", 1, 1)]), "a [0,1], b [2,3], a [5]");
    assert_eq!(
        clips(&[("all", 0, 3), ("a", 0, 1), ("b", 2, 3), ("hop", 0, 1)]),
        "all [0,1,2,3], a [0,1], b [2,3], hop [4,5]"
    );
    assert_eq!(clips(&[("walk", 0, 1)]), "walk [0,1]");
    assert_eq!(clips(&[("slime_hop", 0, 1)]), "slime_hop [4,5]");
    // Another tool has joined these, and has counted the tags anew.
    assert_eq!(clips(&[("walk", 0, 3), ("hop", 4, 5)]), "walk [0,1,2,3], hop [4,5]");

    let tags = [("walk", 0, 1), ("hop", 0, 1)];
    for names in ["a 0, a 1, a 0, a 1", "walk 0, walk 1, hop 0, hop 1", "a 1, a 2, b 1, b 2"] {
        assert_eq!(Export::new(names, &tags).clips(), "walk [0,1], hop [2,3]", "{names}");
    }
    assert_eq!(Export::custom("a_00, a_01, b_00, b_01", &tags).clips(), "walk [0,1], hop [2,3]");
    assert_eq!(Export::new("rock, a 0, a 1, b 0, b 1", &tags).clips(), "walk [1,2], hop [3,4]");
    let tags = [("walk", 0, 2), ("hop", 0, 2)];
    assert_eq!(Export::new("a 0, a 1, b 0, b 2", &tags).clips(), "walk [0,1], hop [2,3]");
    let tags = [("idle", 0, 1), ("run", 2, 2), ("idle", 1, 2)];
    let export = Export::new("a #idle 0, a #idle 1, a #run, b #idle 0, b #idle 1", &tags);
    assert_eq!(export.clips(), "idle [0,1], run [2], idle [3,4]");
}

#[test]
fn slices_follow_the_frames_of_their_own_file() {
    let export = Export::new(TWO_FILES, &[]).slice("feet", &[(1, 1)]).slice("feet", &[(1, 2)]);
    assert_eq!(export.pivots(), json!([null, 1, 1, 1, null, 2]));
    let export = Export::new(TWO_FILES, &[]).slice("slime feet", &[(0, 2)]);
    assert_eq!(export.pivots(), json!([null, null, null, null, 2, 2]));
    let export = Export::new(TWO_FILES, &[]).slice("feet", &[(0, 1), (3, 2)]);
    assert_eq!(export.pivots(), json!([1, 1, 1, 2, null, null]));

    let pivots = |names| Export::new(names, NESTED).slice("feet", &[(1, 1), (2, 2)]).pivots();
    assert_eq!(pivots("a 0, a 2, a 3, a 4"), json!([null, 2, 2, 2]));
    assert_eq!(pivots("a #attack 1, a #attack 2, a #hit, a #run 0"), json!([1, 2, 1, 2]));
    assert_eq!(pivots("a (x) 0, a (x) 4, a (y) 0, a (y) 1"), json!([null, 2, null, 1]));
}

#[test]
fn custom_names_leave_the_positions_standing() {
    for names in [
        "a 1.aseprite, a 2.aseprite, a 3.aseprite, a 4.aseprite, a 5.aseprite",
        "a 001.ase, a 002.ase, a 003.ase, a 004.ase, a 005.ase",
        "a_10, a_11, a_12, a_13, a_14",
        "attack0, hit0, attack2, run0, run1",
        "a attack 0.ase, a hit 0.ase, a attack 2.ase, a run 0.ase, a run 1.ase",
        "a #attack 0.ase, a #hit 1.ase, a #attack 2.ase, a #run 3.ase, a #run 4.ase",
        "run_0, run_1, run_2, run_3, run_4",
        "x_0, x_1, x_2, y_0, y_1",
        "a 4.ase, a 9.ase, a 1.ase, a 0.ase, a 2.ase",
        "a 0.ase, a 1.ase, best.ase, a 3.ase, a 4.ase",
        "x 0.ase, x 1.ase, x 2.ase, y 3.ase, y 4.ase",
        "up.png, on.png, in.png, at.png, to.png",
        "a.ase, a.ase, a.ase, a.ase, a.ase",
    ] {
        let export = Export::custom(names, NESTED).slice("feet", &[(1, 1), (3, 2)]);
        assert_eq!(export.clips(), "attack [0,1,2], hit [1], run [3,4]", "{names}");
        assert_eq!(export.pivots(), json!([null, 1, 1, 2, 2]), "{names}");
    }
}

#[test]
fn custom_names_are_followed_where_they_settle_it() {
    for (names, clips) in [
        ("0, 2, 3, 4, 5", "attack [0,1], run [2,3]"),
        ("a_01, a_03, a_04, a_05", "attack [0,1], run [2,3]"),
        ("attack0, attack1, attack2, hit0, run0, run1", "attack [0,1,2], hit [3], run [4,5]"),
        ("a_run_1, a_run_2", "run [0,1]"),
    ] {
        assert_eq!(Export::custom(names, NESTED).clips(), clips, "{names}");
    }
}

#[test]
fn what_the_names_leave_open_is_an_error() {
    Export::custom("a_1, a_3, a_4, a_5, a_6", SIT_LEAP).assert_refused("may count from 0 or 1");
    Export::custom("0, 1, 2", SIT_LEAP).assert_refused("`leap` names frames that aren't there");
    Export::new("a 0, a 1", SIT_LEAP).assert_refused("`sit` names frames that aren't there");
    // A range that is numbered from 0 may start anywhere.
    for names in ["a 0, a 1, a 2", "a 0, a 1, a 2, a 3"] {
        Export::new(names, SIT_LEAP).assert_refused("may be any part of the timeline");
    }
    Export::new("a #leap 0, a #leap 7", SIT_LEAP).assert_refused("numbers don't fit the tags");
    Export::new("a 0, a 1, b 0, b 1, c 0, c 1", &[("walk", 0, 1), ("hop", 0, 1)])
        .assert_refused("doesn't say which one clip `walk` is from");
    Export::new("a 0, a 1, b 0, b 1, b 2", &[("walk", 0, 1), ("hop", 0, 0)])
        .assert_refused("could be those of `a` or of `b`");
    Export::new(TWO_FILES, &[])
        .slice("feet", &[(0, 1)])
        .assert_refused("doesn't say which one slice `feet` is from");
}

#[test]
fn tiles_may_share_a_name() {
    let export = Export::new("walls, walls, walls", &[]);
    export.folder().succeed("check hash.json array.json --deny warnings");
    assert_eq!(export.dump()["sprites"][2]["rect"], json!([8, 0, 4, 4]));
}

#[test]
fn the_place_of_a_cell_in_its_grid_is_no_trim() {
    for source_width in [4, 8] {
        let mut export =
            Export::new("a 0, a 0, a 1, a 1", &[("glow", 0, 1)]).slice("wick", &[(1, 5)]);
        for (index, (_, frame)) in export.frames.iter_mut().enumerate() {
            frame["spriteSourceSize"]["x"] = json!(index % 2 * 4);
            frame["sourceSize"]["w"] = json!(source_width);
        }
        export.folder().succeed("check hash.json array.json --deny warnings");
        let cell = &export.dump()["sprites"][1];
        assert_eq!(json!([cell["offset"], cell["size"]]), json!([[0, 0], [4, 4]]));
        assert_eq!(export.clips(), "glow [0,2], glow (cell 0) [0,2], glow (cell 1) [1,3]");
        assert_eq!(export.pivots(), json!([null, null, null, 1]));
    }
}
