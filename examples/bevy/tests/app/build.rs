//! Copies the art that `saves.rs` edits.

fn main() -> std::io::Result<()> {
    let out = std::env::var("OUT_DIR").map_err(std::io::Error::other)?;
    for name in ["level.tmx", "fruit_spritesheet.png"] {
        println!("cargo::rerun-if-changed=../assets/{name}");
        std::fs::copy(format!("../assets/{name}"), format!("{out}/{name}"))?;
    }
    Ok(())
}
