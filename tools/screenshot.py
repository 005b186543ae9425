#!/usr/bin/python3
"""Draws the output of `tmux capture-pane -e -N -p` as a PNG: screenshot.py OUT.png < capture."""

import re
import sys
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

Color = tuple[int, int, int]

WIDTH, HEIGHT = 9, 18  # of a character, in pixels
TEXT: Color = (220, 223, 228)
BACKGROUND: Color = (24, 26, 31)
ESCAPE = re.compile(r"\x1b\[([0-9;]*)m")


def indexed_color(index: int) -> Color:
    if index < 16:
        return (205 * (index & 1), 205 * (index >> 1 & 1), 205 * (index >> 2 & 1))
    if index >= 232:
        grey = 8 + 10 * (index - 232)
        return (grey, grey, grey)
    places = ((index - 16) // divisor % 6 for divisor in (36, 6, 1))
    red, green, blue = (55 + 40 * place if place else 0 for place in places)
    return (red, green, blue)


@dataclass
class Pen:
    front: Color = TEXT
    back: Color = BACKGROUND
    reverse: bool = False

    def obey(self, codes: list[int]) -> None:
        while codes:
            code = codes.pop(0)
            if code == 0:
                self.front, self.back, self.reverse = TEXT, BACKGROUND, False
            elif code in (7, 27):
                self.reverse = code == 7
            elif 30 <= code < 50:
                self.set_color(code, codes)

    def set_color(self, code: int, codes: list[int]) -> None:
        is_front, index = code < 40, code % 10
        if index == 9:
            color = TEXT if is_front else BACKGROUND
        elif index == 8:
            color = indexed_color(codes[1])
            del codes[:2]
        else:
            color = indexed_color(index)
        self.front, self.back = (color, self.back) if is_front else (self.front, color)


def draw_character(
    canvas: ImageDraw.ImageDraw,
    font: ImageFont.FreeTypeFont,
    at: tuple[int, int],
    glyph: str,
    pen: Pen,
) -> None:
    front, back = (pen.back, pen.front) if pen.reverse else (pen.front, pen.back)
    x, y = at[0] * WIDTH, at[1] * HEIGHT
    canvas.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), front if glyph == "█" else back)
    if glyph == "▀":
        canvas.rectangle((x, y, x + WIDTH - 1, y + HEIGHT // 2 - 1), front)
    elif front != back and glyph != "█":
        canvas.text((x, y), glyph, front, font)


def main() -> None:
    lines = sys.stdin.read().splitlines()
    columns = max(len(ESCAPE.sub("", line)) for line in lines)
    picture = Image.new("RGB", (columns * WIDTH, len(lines) * HEIGHT), BACKGROUND)
    canvas, pen = ImageDraw.Draw(picture), Pen()
    font = ImageFont.truetype("DejaVuSansMono.ttf", 15)
    for row, line in enumerate(lines):
        column = 0
        for place, part in enumerate(ESCAPE.split(line)):
            if place % 2:
                pen.obey([int(code or 0) for code in part.split(";")])
                continue
            for glyph in part:
                draw_character(canvas, font, (column, row), glyph, pen)
                column += 1
    picture.quantize(dither=Image.Dither.NONE).save(sys.argv[1], optimize=True)


if __name__ == "__main__":
    main()
