"""Holds the bytes that a font links to those of lv_font_conv's, on a 32-bit target.

Usage: font_sizes.py SHEET LV_FONT_CONV [LATIN JAPANESE]. Without the last two, it needs Debian's
fonts-dejavu-core and fonts-ipafont-gothic.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

LATIN_FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
JAPANESE_FONT = "/usr/share/fonts/opentype/ipafont-gothic/ipag.ttf"
LATIN = "".join(chr(code) for code in range(32, 127))
JAPANESE = (
    "設定温度を変更します。現在の室温と湿度、暖房、冷房、自動、送風、除湿、停止。"
    "タイマーが切れました。ネットワークに接続できません。電池を交換してください。"
    "言語、画面の明るさ、時刻、曜日、戻る、決定、取消 0123456789:%"
)
SIZES = (12, 16, 56)
BITS = (1, 2, 4)

# The bytes of each type in its output, as LVGL 8 lays them out.
ITEM_BYTES = {
    "uint8_t": 1,
    "int8_t": 1,
    "uint16_t": 2,
    "lv_font_fmt_txt_glyph_dsc_t": 8,
    "lv_font_fmt_txt_cmap_t": 20,
}
STRUCT_BYTES = {
    "lv_font_t": 32,
    "lv_font_fmt_txt_dsc_t": 24,
    "lv_font_fmt_txt_kern_pair_t": 12,
    "lv_font_fmt_txt_kern_classes_t": 16,
}


def our_bytes(sheet: str, font: Path, characters: str, size: int, bits: int) -> tuple[int, int]:
    """By default, and as `smallest`."""
    call = [sheet, "size", str(font), f"--size={size}", f"--pixels=alpha{bits}"]
    table = subprocess.check_output([*call, f"--chars={characters}", "--allow=all"], text=True)
    [(fastest, smallest)] = re.findall(r"(\d+) +(\d+) +\d+ +total$", table, re.MULTILINE)
    return int(fastest), int(smallest)


def linked_bytes(source: str) -> int:
    """Of the arrays and the structs in lv_font_conv's C."""
    source = re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL)
    total = sum(size for name, size in STRUCT_BYTES.items() if f"const {name} " in source)
    for item, body in re.findall(r"const (\w+) \w+\[\] =\s*\{(.*?)\};", source, re.DOTALL):
        count = body.count("{") or len(re.findall(r"\w+", body))
        total += count * ITEM_BYTES[item]
    return total


def their_bytes(tool: str, font: Path, characters: str, size: int, bits: int) -> tuple[int, int]:
    """With `--no-compress`, and by default."""
    call = [tool, "--font", str(font), "--symbols", characters, "--format", "lvgl"]
    call += ["--size", str(size), "--bpp", str(bits)]
    with tempfile.TemporaryDirectory() as folder:
        plain, compressed = Path(folder, "plain.c"), Path(folder, "compressed.c")
        subprocess.run([*call, "--no-compress", "--output", plain], check=True)
        subprocess.run([*call, "--output", compressed], check=True)
        return linked_bytes(plain.read_text()), linked_bytes(compressed.read_text())


def compare(sheet: str, tool: str, name: str, font: Path, text: str) -> bool:
    characters = "".join(sorted(set(text)))
    is_met = True
    for size in SIZES:
        for bits in BITS:
            fastest, smallest = our_bytes(sheet, font, characters, size, bits)
            plain, compressed = their_bytes(tool, font, characters, size, bits)
            cells = " | ".join(f"{count:,}" for count in (fastest, plain, smallest, compressed))
            print(f"| {name} | {size} | {bits} | {cells} |", flush=True)
            is_met &= fastest <= plain and smallest <= compressed
    return is_met


def main(sheet: str, tool: str, latin: str = LATIN_FONT, japanese: str = JAPANESE_FONT) -> int:
    print("| Set | Pixels | Bits | sheet | `--no-compress` | `smallest` | compressed |")
    with tempfile.TemporaryDirectory() as folder:
        # lv_font_conv finds no pairs in DejaVu's `GPOS`. With that table hidden, both read `kern`.
        kerned = Path(folder, "kerned.ttf")
        kerned.write_bytes(Path(latin).read_bytes().replace(b"GPOS", b"GPOX", 1))
        is_met = compare(sheet, tool, "Latin", kerned, LATIN)
    is_met &= compare(sheet, tool, "Japanese", Path(japanese), JAPANESE)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
