#!/usr/bin/env bash
# Uses the crates as a user gets them: from their packages, and from a git URL.
set -euo pipefail

root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

new_crate() {
  mkdir -p "$scratch/$1/src" "$scratch/$1/examples"
  cd "$scratch/$1"
  cp -r "$root/examples/assets" examples
  cp "$root/Cargo.lock" .
  printf '[package]\nname = "%s"\nedition = "2024"\n[dependencies]\n' "$1" >Cargo.toml
  cat >>Cargo.toml
}

# The crate below builds what is packaged.
cargo package --quiet --workspace --allow-dirty --no-verify
for crate in sheet-{runtime,macros,build,cli,codegen,formats,model}; do
  mkdir "$scratch/$crate"
  tar -xzf "$CARGO_TARGET_DIR/package/$crate"-[0-9]*.crate -C "$scratch/$crate" --strip-components 1 --touch
  ls "$scratch/$crate"/{LICENSE-MIT,LICENSE-APACHE,README.md} >/dev/null
done
new_crate unpacked <<TOML
sheet-runtime = "*"
png = "0.18"
[patch.crates-io]
sheet-runtime.path = "../sheet-runtime"
sheet-macros.path = "../sheet-macros"
sheet-build.path = "../sheet-build"
sheet-codegen.path = "../sheet-codegen"
sheet-formats.path = "../sheet-formats"
sheet-model.path = "../sheet-model"
TOML
cp "$root/examples/quickstart.rs" src/main.rs
cargo run --quiet | grep "wrote quickstart.png"

git clone --quiet "$root" "$scratch/repository"
git -C "$scratch/repository" switch --quiet --create checked
new_crate strict <<<"sprites = { package = \"sheet-runtime\", git = \"file://$scratch/repository\" }"
cat >src/lib.rs <<'RUST'
//! A strict library.
#![no_std]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, clippy::pedantic)]
sprites::include_sheet!("examples/assets/hero.json", pixels = indexed4, embed);
const _: () = assert!(hero::Sprite::Run1.rect().x == 18);
RUST
cargo clippy --quiet

cargo install --quiet --debug --locked --root "$scratch" --git "file://$scratch/repository" sheet-cli
"$scratch/bin/sheet" check examples/assets --cell 16 --deny warnings
