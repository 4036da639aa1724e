//! Tables in the form that the runtime's `tables` module reads.

/// A column with a record for every item, one record for all of them, or none if that is zeros.
pub fn column<T, const N: usize>(items: &[T], record: impl Fn(&T) -> [u8; N]) -> Vec<u8> {
    let records: Vec<[u8; N]> = items.iter().map(record).collect();
    match records.first() {
        Some(first) if records.iter().any(|record| record != first) => records.into_flattened(),
        Some(first) if *first != [0; N] => first.to_vec(),
        _ => Vec::new(),
    }
}

/// The low `N / COUNT` bytes of each number, little-endian.
pub fn record<const COUNT: usize, const N: usize>(numbers: [u32; COUNT]) -> [u8; N] {
    let (mut bytes, mut at) = ([0; N], 0);
    while at < N {
        bytes[at] = (numbers[at / (N / COUNT)] >> (at % (N / COUNT) * 8)) as u8;
        at += 1;
    }
    bytes
}
