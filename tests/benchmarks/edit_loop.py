"""Times `cargo check` after an edit of a crate's code, and after an edit of one level."""

import os
import resource
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from build_times import ROOT, crate, empty_the_cache, write_atlas, write_page
from world import SMALL, level, write_shared, write_world

FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
DEPENDENCY = f"""[dependencies.sheet-runtime]
path = "{ROOT.as_posix()}/sheet-runtime"
features = ["maps", "truetype"]"""
DITHERED = "pixels = rgb565, dither = floyd_steinberg"
TITLE = 'include_font!("title.ttf", pixels = alpha4, size = 48);'
LEVELS = 100
LARGE = (200, 100)
ROUNDS = 5


class Game:
    """A crate whose `main` differs at each check."""

    def __init__(self, folder: Path, calls: str) -> None:
        self.folder = folder
        self.calls = calls
        self.edits = 0

    def check(self) -> float:
        """The seconds of CPU that it takes, which other load moves less than it does the clock."""
        self.edits += 1
        main = f'use sheet_runtime::*;\n{self.calls}\nfn main() {{ println!("{self.edits}"); }}'
        crate(self.folder, DEPENDENCY, main)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(["cargo", "check", "--quiet"], cwd=self.folder, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    def after(self, change: Callable[[], None], rounds: int = ROUNDS) -> float:
        times = []
        for _ in range(rounds):
            change()
            times.append(self.check())
        return min(times)


def main(folder: Path) -> None:
    target = Path(os.environ["CARGO_TARGET_DIR"])
    shutil.copy(ROOT / "Cargo.lock", folder)
    shutil.copy(FONT, folder / "title.ttf")
    write_page(folder / "page.png")
    write_shared(folder)

    write_atlas(folder, 1, 8)
    one = Game(folder, 'include_sheet!("atlas.xml");').after(lambda: None)
    print(f"one sprite: {one:.2f} s")

    def forget() -> None:
        empty_the_cache(target)
        for remembered in target.glob("debug/incremental/timed-*"):
            shutil.rmtree(remembered)

    def report(name: str, game: Game) -> float:
        cold = game.after(forget, rounds=2)
        warm = game.after(lambda: None)
        print(f"{name}: {cold:.2f} s cold; {warm:.2f} s after an edit of code; {warm / one:.1f}x")
        return cold

    def report_world(size: tuple[int, int]) -> None:
        def edit_a_level() -> None:
            (folder / "level_0.tmx").write_text(level(LEVELS + world.edits, LEVELS, size))

        write_world(folder, LEVELS, size)
        world = Game(folder, 'include_world!("game.world", pixels = rgb565);')
        cold = report(f"{LEVELS} levels of {size[0]} x {size[1]}", world)
        edited = world.after(edit_a_level, rounds=3)
        print(f"  after an edit of one level: {edited:.2f} s; {edited / cold:.2f} of cold")

    write_atlas(folder, 1024, 64, "page.png")
    for name, source in ("one image", "page.png"), ("1,024 sprites", "atlas.xml"):
        calls = f'include_sheet!("{source}", {DITHERED});{TITLE}'
        report(f"{name}, and a font", Game(folder, calls))
    report_world(SMALL)
    report_world(LARGE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
