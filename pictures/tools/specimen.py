"""Sets each character of a font as Windows does, and labels the picture for the `measure_font` example.

Usage: specimen.py FONT.ttf PIXELS sharp|smooth OUTPUT, which writes OUTPUT.png and OUTPUT.csv. It needs Pillow.
"""

import csv
import os
import string
import sys
from pathlib import Path

# This version of the hinting snaps stems to whole pixels in both directions. FreeType reads it when it is loaded.
os.environ["FREETYPE_PROPERTIES"] = "truetype:interpreter-version=35"

from PIL import Image, ImageDraw, ImageFont

CHARACTERS = string.ascii_letters + string.digits + "%+-.,:'()[]/&!?"
CELL = 24
MARGIN = 4
BASELINE = 16
# Windows draws a pixel that is partly covered at about this share of its coverage.
PARTIAL_BRIGHTNESS = 0.7
FULL_COVERAGE = 232


def main(font_file: str, pixels: str, style: str, output: str) -> None:
    font = ImageFont.truetype(font_file, int(pixels), layout_engine=ImageFont.Layout.BASIC)
    picture = Image.new("L", (CELL * len(CHARACTERS), CELL))
    pen = ImageDraw.Draw(picture)
    pen.fontmode = {"sharp": "1", "smooth": "L"}[style]
    with open(f"{output}.csv", "w", newline="") as file:
        labels = csv.writer(file, lineterminator="\n")
        labels.writerow(["file", "left", "right", "baseline", "text"])
        for index, character in enumerate(CHARACTERS):
            left = index * CELL + MARGIN
            pen.text((left, BASELINE), character, fill=255, font=font, anchor="ls")
            advance = round(font.getlength(character, mode=pen.fontmode))
            ink_left, _, ink_right, _ = picture.crop((index * CELL, 0, (index + 1) * CELL, CELL)).getbbox()
            cell = (left, left + advance)
            overhanging = (min(cell[0], index * CELL + ink_left), max(cell[1], index * CELL + ink_right))
            # A character that overhangs its cell is labelled a second time, whole.
            for columns in dict.fromkeys([cell, overhanging]):
                labels.writerow([f"{Path(output).name}.png", *columns, BASELINE, character])
    dimmed = picture.point(lambda coverage: 255 if coverage >= FULL_COVERAGE else round(coverage * PARTIAL_BRIGHTNESS))
    dimmed.save(f"{output}.png", optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
