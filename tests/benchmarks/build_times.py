"""Times cargo on crates that use the macro, and on a peer. Each figure is the least of several."""

import os
import random
import shutil
import struct
import subprocess
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OURS = f'sheet-runtime = {{ path = "{ROOT.as_posix()}/sheet-runtime" }}'
OURS_BY_GIT = f'sheet-runtime = {{ git = "{ROOT.as_uri()}" }}'
PEER = 'agb_image_converter = "0.25"'
SIDE = 2048
DECODE = """fn main() {
    let file = std::io::Cursor::new(std::fs::read("page.png").unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    reader.next_frame(&mut vec![0; reader.output_buffer_size().unwrap()]).unwrap();
}"""


def crate(folder: Path, dependency: str, main: str) -> None:
    (folder / "src").mkdir(parents=True, exist_ok=True)
    (folder / "src/main.rs").write_text(main)
    package = '[package]\nname = "timed"\nedition = "2024"\n[workspace]\n'
    (folder / "Cargo.toml").write_text(f"{package}[dependencies]\n{dependency}\n")


def run(folder: Path, *command: str) -> tuple[float, int]:
    """Seconds, and the most megabytes that any one process held."""
    environment = {**os.environ, "CARGO_TARGET_DIR": str(folder / "target")}
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss // 1024


def empty_the_cache(target: Path) -> None:
    for cache in target.glob("*/build/sheet-build-*/out/cache"):
        shutil.rmtree(cache)


def least(times: int, measure: Callable[[], tuple[float, int]]) -> tuple[float, int]:
    return min(measure() for _ in range(times))


def check(folder: Path, options: str) -> tuple[float, int]:
    """`cargo check` with the macro built, and nothing kept from the last run of the crate."""

    def once() -> tuple[float, int]:
        call = f'sheet_runtime::include_sheet!("atlas.xml", {options});'
        crate(folder, OURS, call + "fn main() { dbg!(atlas::Sprite::ALL[0].rect()); }")
        shutil.rmtree(folder / "target/debug/incremental", ignore_errors=True)
        empty_the_cache(folder / "target")
        return run(folder, "cargo", "check", "--quiet")

    return least(5, once)


def write_atlas(folder: Path, count: int, cell: int, image: str = "") -> None:
    lines = (
        f'<SubTexture name="thing{index // 8}_walk_{index % 8}.png" width="{cell}" height="{cell}"'
        f' x="{index * cell % SIDE}" y="{index * cell // SIDE * cell}"/>\n'
        for index in range(count)
    )
    xml = f'<TextureAtlas imagePath="{image}">\n{"".join(lines)}</TextureAtlas>'
    (folder / "atlas.xml").write_text(xml)


def png(rows: list[bytes]) -> bytes:
    """Each row has four bytes for a pixel."""
    header = struct.pack(">IIBBBBB", len(rows[0]) // 4, len(rows), 8, 6, 0, 0, 0)
    filtered = b"".join(b"\0" + row for row in rows)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(filtered), b"IEND"]
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def write_page(path: Path) -> None:
    """1,024 different discs of 64 x 64, shaded and a little noisy."""
    noise = random.Random(1)
    rows = []
    for y in range(SIDE):
        row = bytearray()
        for x in range(SIDE):
            is_inside = (x % 64 - 31.5) ** 2 + (y % 64 - 31.5) ** 2 < 30**2
            shade = (x // 8, y // 8, (x + y) % 64 * 2 + noise.getrandbits(2), 255)
            row.extend(shade if is_inside else bytes(4))
        rows.append(bytes(row))
    path.write_bytes(png(rows))


def cold_build(folder: Path, dependency: str) -> float:
    crate(folder, dependency, "fn main() {}")
    run(folder, "cargo", "fetch", "--quiet")
    shutil.rmtree(folder / "target", ignore_errors=True)
    return run(folder, "cargo", "build", "--quiet")[0]


def main(scratch: Path) -> None:
    ours = scratch / "ours"
    decoder = scratch / "decoder"
    # Cargo builds a dependency by path incrementally, which is slower the first time. It builds
    # one from git as it does the peer. They take turns, so that a change in load falls on all.
    contenders = [(ours, OURS), (scratch / "git", OURS_BY_GIT), (scratch / "peer", PEER)]
    rounds = [[cold_build(*contender) for contender in contenders] for _ in range(3)]
    by_path, by_git, peer = map(min, zip(*rounds, strict=True))
    for way, cold in (("path", by_path), ("git", by_git)):
        print(f"cold build by {way}: {cold:.1f} s; the peer {peer:.1f} s; {cold / peer:.2f}x")

    write_atlas(ours, 1, 8)
    one, _ = check(ours, "")
    for count in (300, 3_000, 30_000):
        write_atlas(ours, count, 8)
        seconds, memory = check(ours, "")
        print(
            f"{count} sprites: {seconds:.2f} s, {memory} MB; one {one:.2f} s; {seconds / one:.1f}x"
        )

    crate(decoder, 'png = "0.18"', DECODE)
    write_page(decoder / "page.png")
    run(decoder, "cargo", "build", "--quiet")
    alone, _ = least(5, lambda: run(decoder, "target/debug/timed"))
    write_atlas(ours, 1024, 64, "../decoder/page.png")
    for options in ("rgb565", "rgba8888", "rgb565, encoding = smallest"):
        seconds, _ = check(ours, f"pixels = {options}")
        print(f"{options}: {seconds:.2f} s; decoding alone {alone:.2f} s; {seconds / alone:.1f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
