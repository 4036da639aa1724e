"""Holds the screen of `examples/gba` to the pictures that `sheet extract` and `render` give.

Its argument is a folder with the emulator's `screen.rgbx`, `sheet dump`'s `dump.json`,
`background.png`, and the pictures in `sprites`. It leaves the screen there as `screen.png`, at
twice its size.
"""

import json
import sys
from pathlib import Path

from PIL import Image, ImageChops

SIZE = (240, 160)
COLUMNS = 5


def expected_screen(folder: Path) -> Image.Image:
    screen = Image.open(folder / "background.png").convert("RGB")
    sprites = json.loads((folder / "dump.json").read_text())["sprites"]
    for place, sprite in enumerate(sprites):
        picture = Image.open(folder / "sprites" / f"{sprite['ident']}.png").convert("RGBA")
        row, column = divmod(place, COLUMNS)
        screen.paste(picture, (20 + column * 40, 20 + row * 40), picture)
    return screen


def main() -> None:
    folder = Path(sys.argv[1])
    screen = Image.frombytes("RGB", SIZE, (folder / "screen.rgbx").read_bytes(), "raw", "RGBX")
    screen.resize((480, 320), Image.Resampling.NEAREST).save(folder / "screen.png", optimize=True)
    difference = ImageChops.difference(screen, expected_screen(folder)).getbbox()
    if difference:
        sys.exit(f"{folder}/screen.png differs from the art within {difference}")
    print("the console's screen equals the rendered map and the extracted sprites")


if __name__ == "__main__":
    main()
