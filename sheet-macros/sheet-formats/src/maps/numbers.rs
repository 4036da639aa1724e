//! Long lists of whole numbers, such as the cells of a layer.

/// Reads plain digits between commas and spaces, quickly. Anything else gives `None`.
#[expect(clippy::manual_is_ascii_check, reason = "unoptimised, that is a call for each byte")]
pub fn parse_numbers(text: &str) -> Option<Vec<u32>> {
    let bytes = text.as_bytes();
    let len = bytes.len();
    let mut numbers = vec![0u32; len / 2 + 1];
    let slots = numbers.as_mut_slice();
    let mut found = 0;
    let mut at = 0;
    while at < len {
        let start = at;
        let mut value = 0u64;
        while at < len && matches!(bytes[at], b'0'..=b'9') {
            value = value * 10 + (bytes[at] - b'0') as u64;
            if value > u32::MAX as u64 {
                return None;
            }
            at += 1;
        }
        if at > start {
            slots[found] = value as u32;
            found += 1;
        }
        if at < len && !matches!(bytes[at], b',' | b' ' | b'\n' | b'\t') {
            return None;
        }
        at += 1;
    }
    numbers.truncate(found);
    Some(numbers)
}
