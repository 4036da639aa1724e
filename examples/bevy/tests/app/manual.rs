//! `tests/docs` can't compile the manual's lines for Bevy without building it, so they are the example's.

#[test]
fn the_manual_quotes_the_example() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let example = squeezed(include_str!("../../src/game.rs"));
    let blocks = include_str!("../../../../docs/bevy.md").split("```rust,ignore").skip(1);
    let passages: Vec<_> =
        blocks.flat_map(|block| block.split("```").next().unwrap().split("\n\n")).collect();
    assert!(!passages.is_empty());
    for passage in passages {
        assert!(example.contains(&squeezed(passage)), "the example lacks:\n{passage}");
    }
}
