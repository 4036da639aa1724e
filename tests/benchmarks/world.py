"""Builds firmware from worlds of many levels, for what each level links and the time that it takes."""

import json
import os
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from build_times import ROOT, crate, empty_the_cache, png

TARGET = "thumbv6m-none-eabi"
SMALL, SIDE = (60, 30), 16
DEPENDENCY = f"""sheet-runtime = {{ path = "{ROOT.as_posix()}/sheet-runtime", features = ["maps"] }}
[profile.release]
opt-level = "s"
lto = true"""
# It asks for all that a level has, so that the linker can drop none of it.
MAIN = """#![no_std]
#![no_main]
use core::hint::black_box;
sheet_runtime::include_world!("game.world", pixels = rgb565);

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        let Some(level) = game::Level::from_name(black_box("")) else { continue };
        let mut screen = [0u16];
        let mut canvas = sheet_runtime::Canvas::new(black_box(&mut screen[..]), black_box(1));
        canvas.draw_map(&level.map(), black_box(0), black_box(0), black_box(0));
        black_box((level.bounds(), level.neighbors()));
        if let Some(ground) = level.layer(game::Layer::Ground) {
            black_box(ground.cell(black_box(0), black_box(0)));
            black_box(ground.solids().nth(black_box(0)));
        }
        for object in level.objects() {
            black_box((object.bounds(), object.entity()));
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}"""
CLASSES: dict[str, list[tuple[str, str, object]]] = {
    "Start": [],
    "Coin": [],
    "Enemy": [("hp", "int", 3)],
    "Door": [("to", "file", "")],
}


def write_shared(folder: Path) -> None:
    """A project, and a tileset of 64 different tiles, of which the first 8 are solid."""
    noise = random.Random(1)
    side = 8 * SIDE
    rows = [b"".join(noise.randbytes(3) + b"\xff" for _ in range(side)) for _ in range(side)]
    (folder / "tiles.png").write_bytes(png(rows))
    solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
    tiles = "".join(f'<tile id="{tile}">{solid}</tile>' for tile in range(8))
    (folder / "tiles.tsx").write_text(
        f'<tileset name="tiles" tilewidth="{SIDE}" tileheight="{SIDE}">'
        f'<image source="tiles.png"/>{tiles}</tileset>'
    )
    types = [
        {
            "name": name,
            "type": "class",
            "useAs": ["object"],
            "members": [dict(zip(("name", "type", "value"), it, strict=True)) for it in members],
        }
        for name, members in CLASSES.items()
    ]
    (folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))


def layer(name: str, gids: list[int]) -> str:
    return f'<layer name="{name}"><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


def level(index: int, count: int, size: tuple[int, int] = SMALL) -> str:
    """A backdrop of noise, a floor with 12 platforms, and 22 objects."""
    columns, rows = size
    noise = random.Random(index)
    backdrop = [noise.randint(9, 64) for _ in range(columns * rows)]
    ground = [0] * (columns * (rows - 2)) + [noise.randint(1, 8) for _ in range(columns * 2)]
    for _ in range(12):
        start = noise.randrange(rows - 3) * columns + noise.randrange(columns - 6)
        ground[start : start + 6] = [noise.randint(1, 8) for _ in range(6)]
    objects = ""
    for number, name in enumerate(["Start", "Door"] + ["Enemy", "Coin"] * 10, 1):
        values = {"hp": noise.randint(1, 99), "to": f"level_{(index + 1) % count}.tmx"}
        properties = "".join(
            f'<property name="{member}" type="{kind}" value="{values[member]}"/>'
            for member, kind, _ in CLASSES[name]
        )
        x, y = noise.randrange(columns * SIDE), noise.randrange(rows * SIDE)
        objects += (
            f'<object id="{number}" type="{name}" x="{x}" y="{y}" width="16" height="16">'
            f"<properties>{properties}</properties></object>"
        )
    return (
        f'<map width="{columns}" height="{rows}" tilewidth="{SIDE}" tileheight="{SIDE}">'
        f'<tileset firstgid="1" source="tiles.tsx"/>{layer("Backdrop", backdrop)}'
        f'{layer("Ground", ground)}<objectgroup name="Things">{objects}</objectgroup></map>'
    )


def write_world(folder: Path, count: int, size: tuple[int, int] = SMALL) -> None:
    """The levels lie side by side, ten in a row."""
    maps = []
    for index in range(count):
        name = f"level_{index}.tmx"
        (folder / name).write_text(level(index, count, size))
        row, column = divmod(index, 10)
        maps.append({"fileName": name, "x": column * size[0] * SIDE, "y": row * size[1] * SIDE})
    (folder / "game.world").write_text(json.dumps({"type": "world", "maps": maps}))


def build(folder: Path) -> float:
    """The seconds that it takes once the crate has changed, with nothing in the cache."""
    empty_the_cache(Path(os.environ["CARGO_TARGET_DIR"]))
    crate(folder, DEPENDENCY, MAIN)
    start = time.perf_counter()
    command = ["cargo", "build", "--quiet", "--release", "--target", TARGET]
    subprocess.run(command, cwd=folder, check=True)
    return time.perf_counter() - start


def linked() -> tuple[int, int]:
    """The bytes of code, and of data."""
    program = Path(os.environ["CARGO_TARGET_DIR"], TARGET, "release/timed")
    lines = subprocess.check_output(["size", "-A", program], text=True).splitlines()
    sizes = {line.split()[0]: int(line.split()[1]) for line in lines if line.startswith(".")}
    return sizes[".text"], sizes[".rodata"] + sizes.get(".data", 0)


def main(folder: Path) -> None:
    shutil.copy(ROOT / "Cargo.lock", folder)
    write_shared(folder)
    last = None
    for count in (10, 100, 1_000):
        write_world(folder, count)
        seconds = min(build(folder) for _ in range(3))
        code, data = linked()
        print(f"{count} levels: {code} bytes of code, {data} of data, built in {seconds:.2f} s")
        if last:
            each = (data - last[1]) / (count - last[0])
            print(f"  {each:.0f} bytes for each further level; {seconds / last[2]:.1f}x the time")
        last = count, data, seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
