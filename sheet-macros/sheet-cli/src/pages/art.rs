//! A module's sprites, clips and slices.

use serde_json::Value;
use sheet_model::sheet::Sheet;

use crate::commands::dump;

pub fn add_sheet(data: &mut Value, sheet: &Sheet) {
    for (key, items) in dump::lists(sheet) {
        data[key] = items.collect();
    }
    // The dump rounds a clip's own `fps` to whole milliseconds, which would drift as it plays.
    for (index, clip) in sheet.atlas.clips.iter().enumerate() {
        let durations = clip.steps.iter().map(|step| step.duration_ms);
        data["clips"][index]["durations_ms"] = durations.collect();
    }
}
