#!/usr/bin/python3
"""Draws the README's two examples round mazes that mazeimg has generated.

    draw_examples.py photo MAZE.png OUT.jpg       a printed sheet on a table, as a phone sees it
    draw_examples.py worksheet MAZE.png OUT.png   a page for children
    draw_examples.py bee|flower OUT.png           one of its figures, on a transparent ground

All noise is seeded, so that the same maze gives the same bytes.
"""

import math
import random
import sys

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

Point = tuple[float, float]

SIZE = (600, 800)  # of both results
LARGE = (2 * SIZE[0], 2 * SIZE[1])  # drawn at this size and reduced, which smooths the edges
A4 = (1050, 1485)
SMOOTH = Image.Resampling.BICUBIC
INK = "#26262b"

# Where the camera sees the sheet's corners, clockwise from the top left.
CORNERS: list[Point] = [(262, 168), (1062, 250), (1112, 1508), (52, 1392)]


def font(size: int, face: str = "DejaVuSans") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"{face}.ttf", size)


def noise(seed: int, samples: tuple[int, int], size: tuple[int, int] = LARGE) -> Image.Image:
    """Random greys, stretched: few samples give clouds, and few along one side give streaks."""
    greys = random.Random(seed).randbytes(samples[0] * samples[1])
    return Image.frombytes("L", samples, greys).resize(size, SMOOTH)


def printed_sheet(maze: Image.Image) -> Image.Image:
    sheet = Image.new("RGB", A4, "white")
    sheet.paste(maze, ((A4[0] - maze.width) // 2, 215))
    pen = ImageDraw.Draw(sheet)
    pen.text((A4[0] / 2, 140), "Sunday maze", INK, font(68, "DejaVuSerif-Bold"), "mm")
    pen.text((A4[0] / 2, 1400), "The answer is on page 12.", INK, font(28, "DejaVuSerif"), "mm")
    return sheet


def wooden_table() -> Image.Image:
    side = (2000, 2000)  # enough to fill the picture when turned
    grain = Image.blend(noise(1, (70, 4), side), noise(2, (640, 14), side), 0.45)
    table = ImageOps.colorize(grain, "#6e4526", "#c08f5c")
    for x in range(330, side[0], 560):
        ImageDraw.Draw(table).line([(x, 0), (x, side[1])], "#4a2d18", 5)
    return table.rotate(14, SMOOTH).crop((400, 200, 400 + LARGE[0], 200 + LARGE[1]))


def in_perspective(sheet: Image.Image) -> Image.Image:
    """Pillow wants the map from the result back to the sheet: the inverse of the usual one."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = CORNERS
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / area
    h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / area
    a, b = x1 - x0 + g * x1, x3 - x0 + h * x3
    d, e = y1 - y0 + g * y1, y3 - y0 + h * y3
    inverse = (
        [sheet.width * each for each in (e - y0 * h, x0 * h - b, b * y0 - x0 * e)]
        + [sheet.height * each for each in (y0 * g - d, a - x0 * g, x0 * d - a * y0)]
        + [d * h - e * g, b * g - a * h]
    )
    scaled = [each / (a * e - b * d) for each in inverse]
    return sheet.convert("RGBA").transform(LARGE, Image.Transform.PERSPECTIVE, scaled, SMOOTH)


def lamplight() -> Image.Image:
    """Bright towards the top right, with the shadow of the phone at the bottom left."""
    falloff = Image.radial_gradient("L").crop((10, 96, 160, 250)).resize(LARGE, SMOOTH)
    shade = Image.new("L", LARGE)
    ImageDraw.Draw(shade).polygon([(0, 1010), (430, 1090), (520, 1600), (0, 1600)], 70)
    darkness = ImageChops.add(falloff, shade.filter(ImageFilter.GaussianBlur(45)), 1.15)
    return ImageOps.colorize(Image.blend(darkness, noise(3, (6, 8)), 0.1), "#fffdf6", "#9a9592")


def photo(maze: Image.Image) -> Image.Image:
    scene, shadow = wooden_table(), Image.new("L", LARGE)
    ImageDraw.Draw(shadow).polygon([(x - 7, y + 10) for x, y in CORNERS], 170)
    scene.paste("#1e120a", mask=shadow.filter(ImageFilter.GaussianBlur(8)))
    sheet = in_perspective(printed_sheet(maze))
    scene.paste(sheet, mask=sheet)
    scene = ImageChops.multiply(scene, lamplight())
    far_end = ImageOps.invert(Image.linear_gradient("L")).resize(LARGE)
    near, far = (scene.filter(ImageFilter.GaussianBlur(radius)) for radius in (0.8, 2))
    scene = Image.composite(far, near, far_end).resize(SIZE, SMOOTH)
    return Image.blend(scene, noise(4, SIZE, SIZE).convert("RGB"), 0.035)


def draw_disc(pen: ImageDraw.ImageDraw, centre: Point, radius: float, color: str) -> None:
    x, y = centre
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), color)


def draw_bee(pen: ImageDraw.ImageDraw, x: int, y: int) -> None:
    for left in (x - 42, x - 8):
        pen.ellipse((left, y - 82, left + 42, y - 16), "#d9f0fb", INK, 3)
    pen.ellipse((x - 60, y - 36, x + 60, y + 36), "#ffc928", INK, 4)
    for offset, reach in ((-30, 30), (-4, 34), (20, 32)):
        pen.line([(x + offset, y - reach), (x + offset, y + reach)], INK, 12)
    draw_disc(pen, (x + 42, y - 7), 5, INK)


def draw_flower(pen: ImageDraw.ImageDraw, x: int, y: int) -> None:
    for petal in range(6):
        angle = petal * math.tau / 6
        draw_disc(pen, (x + 44 * math.cos(angle), y + 44 * math.sin(angle)), 27, "#f284b6")
    draw_disc(pen, (x, y), 27, "#ffc928")


def worksheet(maze: Image.Image) -> Image.Image:
    page = Image.new("RGB", LARGE, "white")
    left, top = (LARGE[0] - maze.width) // 2, 450
    page.paste(maze, (left, top))
    pen = ImageDraw.Draw(page)
    pen.rounded_rectangle((24, 24, LARGE[0] - 24, LARGE[1] - 24), 40, None, "#8cc98a", 12)
    pen.text((90, 85), "Name: ______________________      Date: ____________", INK, font(38))
    pen.text((LARGE[0] / 2, 225), "Busy bee", "#e08a00", font(104, "DejaVuSans-Bold"), "mm")
    pen.text((LARGE[0] / 2 + 70, 335), "Help the bee to find the flower.", INK, font(44), "mm")
    draw_bee(pen, left + 20, top - 60)
    draw_flower(pen, left + maze.width - 40, top + maze.height + 85)
    return page.resize(SIZE, SMOOTH).quantize(64, Image.Quantize.FASTOCTREE)


def figure(kind: str) -> Image.Image:
    ground = Image.new("RGBA", (300, 300))
    {"bee": draw_bee, "flower": draw_flower}[kind](ImageDraw.Draw(ground), 150, 150)
    return ground.crop(ground.getbbox())


def main() -> None:
    if len(sys.argv) == 3:
        figure(sys.argv[1]).save(sys.argv[2], optimize=True)
        return
    kind, maze, output = sys.argv[1:]
    draw = {"photo": photo, "worksheet": worksheet}[kind]
    draw(Image.open(maze).convert("RGB")).save(output, quality=80, optimize=True)


if __name__ == "__main__":
    main()
