//! The markers that version control leaves in a file that two branches changed.

/// The first line that opens a conflict, or else one that closes a conflict that is half resolved.
///
/// A line of `=` alone is no sign, since it may underline a title.
pub fn first_marker(text: &str) -> Option<&str> {
    ["<<<<<<<", ">>>>>>>"].into_iter().filter(|marker| text.contains(marker)).find_map(|marker| {
        text.lines().find(|line| {
            let label = line.trim_start_matches(&marker[..1]);
            let has_label = label.starts_with(' ') && !label.contains(['<', '>']);
            line.starts_with(marker)
                && (has_label || (label.is_empty() && text.contains("\n=======")))
        })
    })
}
