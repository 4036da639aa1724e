"""Holds one-bit TrueType glyphs to FreeType's, by the number of pieces that each has.

Usage: thin_strokes.py SHEET. It needs Pillow, and Debian's fonts-dejavu-core and fonts-dejavu-extra.
"""

import json
import subprocess
import sys
import tempfile

from PIL import Image, ImageFont, features

FOLDER = "/usr/share/fonts/truetype/dejavu"
# The most glyphs that may differ.
FONTS = {"DejaVuSans": 6, "DejaVuSerif": 12, "DejaVuSans-ExtraLight": 28}
SIZES = range(9, 15)
CHARACTERS = [chr(code) for code in range(33, 127)]


def pieces(picture: Image.Image) -> int:
    """Pixels that touch, if only at a corner, are one piece."""
    width, height = picture.size
    ink = {(x, y) for x in range(width) for y in range(height) if picture.getpixel((x, y))}
    count = 0
    while ink:
        count += 1
        edge = [ink.pop()]
        while edge:
            x, y = edge.pop()
            touching = ink & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            ink -= touching
            edge += touching
    return count


def our_pieces(sheet: str, path: str, size: int) -> list[int]:
    call = [path, "--size", str(size), "--pixels", "alpha1", "--allow", "all"]
    dump = json.loads(subprocess.check_output([sheet, "dump", *call]))
    # Empty lines keep each glyph in a band of its own.
    band = 3 * dump["font"]["line_height"]
    text = "".join(f"\n{character}\n\n" for character in CHARACTERS)
    with tempfile.TemporaryDirectory() as folder:
        out = f"{folder}/glyphs.png"
        subprocess.run(
            [sheet, "render", *call, "--text", text, "--out", out], check=True, capture_output=True
        )
        alpha = Image.open(out).convert("RGBA").getchannel("A")
    return [
        pieces(alpha.crop((0, row * band, alpha.width, (row + 1) * band)))
        for row in range(len(CHARACTERS))
    ]


def freetype_pieces(path: str, size: int) -> list[int]:
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    return [pieces(font.getmask(character, mode="1")) for character in CHARACTERS]


def main(sheet: str) -> int:
    print("FreeType", features.version("freetype2"))
    is_met = True
    for name, most in FONTS.items():
        path = f"{FOLDER}/{name}.ttf"
        counts = [
            pair
            for size in SIZES
            for pair in zip(our_pieces(sheet, path, size), freetype_pieces(path, size))
        ]
        differ = sum(ours != theirs for ours, theirs in counts)
        blank = sum(ours == 0 for ours, _ in counts)
        print(f"{name}: of {len(counts)} glyphs, {differ} differ and {blank} are blank")
        is_met &= differ <= most
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
