//! The markers that version control leaves in a file that two branches changed.

/// The first line that opens a conflict, or else one that closes a conflict that is half resolved.
///
/// A line of `=` alone is no sign, since it may underline a title.
pub fn first_marker(text: &str) -> Option<&str> {
    first_line_marked(text, "<<<<<<<").or_else(|| first_line_marked(text, ">>>>>>>"))
}

fn first_line_marked<'a>(text: &'a str, marker: &str) -> Option<&'a str> {
    // Unoptimised, the search for one character is far quicker, and JSON seldom has it.
    if !text.contains(&marker[..1]) || !text.contains(marker) {
        return None;
    }
    for line in text.lines() {
        if !line.starts_with(marker) {
            continue;
        }
        let label = line.trim_start_matches(&marker[..1]);
        let has_label = label.starts_with(' ') && !label.contains(['<', '>']);
        if has_label || (label.is_empty() && text.contains("\n=======")) {
            return Some(line);
        }
    }
    None
}

/// Whether a line starts as any of the three markers does.
pub fn is_marker(line: &str) -> bool {
    line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>")
}
