"""Cells drawn from fonts and strokes, as `patches.rs` would cut them."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps

import handwriting
from samples import SIDE, UNKNOWN, Samples

# Cells are drawn at twice their size. Their lines lie this far inside.
CANVAS, BORDER = 2 * SIDE, 3.4
CELL = CANVAS - 2 * BORDER
FULL_INK = 160
# Fonts of symbols, and those too thin or too ornate for a puzzle.
UNFIT_FONTS = ("D050000L", "StandardSymbols", "Z003", "Hairline", "Thin")
KINDS = {"blank": 0.11, "cross": 0.03, "marks": 0.16, "print": 0.36, "hand": 0.34}

Font = dict[int, Image.Image]


def load_fonts(folder: Path) -> list[Font]:
    """Italic fonts are rare in puzzles, so an upright one is listed four times."""
    fonts = []
    for path in sorted(folder.rglob("*.[ot]tf"), key=lambda path: path.name):
        if any(name in path.name for name in UNFIT_FONTS):
            continue
        face, font = ImageFont.truetype(path, 64), {}
        for digit in range(1, 10):
            glyph = Image.new("L", (128, 128))
            ImageDraw.Draw(glyph).text((32, 16), str(digit), font=face, fill=FULL_INK)
            font[digit] = glyph.crop(glyph.getbbox())
        fonts += [font] * (1 if "Ita" in path.name or "Oblique" in path.name else 4)
    return fonts


class Cell:
    def __init__(self, rng: np.random.Generator, fonts: list[Font]) -> None:
        self.rng = rng
        self.font = fonts[rng.integers(len(fonts))]
        self.image = Image.new("L", (CANVAS, CANVAS))

    def any_digit(self) -> int:
        return int(self.rng.integers(1, 10))

    def put(self, digit: int, place: tuple[float, float], height: float, by_hand: bool) -> None:
        """`place` and `height` are in cells."""
        x, y = BORDER + place[0] * CELL, BORDER + place[1] * CELL
        if by_hand:
            handwriting.write(ImageDraw.Draw(self.image), self.rng, digit, (x, y), height * CELL, FULL_INK + 20)
            return
        glyph = self.font[digit]
        scale = height * CELL / glyph.height
        size = (max(1, round(glyph.width * scale * self.rng.uniform(0.85, 1.15))), round(glyph.height * scale))
        layer = Image.new("L", self.image.size)
        layer.paste(glyph.resize(size, Image.Resampling.BILINEAR), (round(x - size[0] / 2), round(y - size[1] / 2)))
        self.image = ImageChops.lighter(self.image, layer)

    def put_large(self, digit: int, by_hand: bool) -> None:
        # On a curved page, print lies as far from the middle as handwriting does.
        is_astray = by_hand or self.rng.random() < 0.3
        x, y = self.rng.normal(0.5, 0.07 if is_astray else 0.03, 2)
        self.put(digit, (x, y), self.rng.uniform(0.4, 0.85) if by_hand else self.rng.uniform(0.36, 0.78), by_hand)

    def put_stroke(self, middle: tuple[float, float], angle: float, length: float, ink: float, width: int) -> None:
        """A straight line. `middle` and `length` are in cells."""
        centre = BORDER + np.array(middle) * CELL
        half = np.array([np.cos(angle), np.sin(angle)]) * length * CELL / 2
        layer = Image.new("L", self.image.size)
        ImageDraw.Draw(layer).line([*(centre - half), *(centre + half)], fill=int(ink), width=width)
        self.image = ImageChops.lighter(self.image, layer)

    def put_cross(self) -> None:
        """As a hint marks a cell where a digit cannot go."""
        x, y = self.rng.normal(0.5, 0.02, 2)
        length, width, slope = self.rng.uniform(0.4, 1.2), int(self.rng.integers(2, 9)), self.rng.uniform(0.75, 1)
        for angle in (slope, -slope):
            self.put_stroke((x, y), angle, length, FULL_INK, width)

    def put_crease(self, strength: float) -> None:
        """A fold or a hint's line, which unlike a 1 runs through the whole cell."""
        x, y = self.rng.uniform(0.15, 0.85, 2)
        angle = self.rng.choice([0, np.pi / 2, self.rng.uniform(0, np.pi)]) + self.rng.normal(0, 0.08)
        self.put_stroke((x, y), angle, 3, FULL_INK * strength, int(self.rng.integers(1, 6)))

    def put_marks_in_places(self) -> None:
        """Each candidate has a ninth of the cell."""
        height, pitch = self.rng.uniform(0.13, 0.27), self.rng.uniform(0.25, 0.33)
        by_hand = self.rng.random() < 0.2
        for index in self.rng.permutation(9)[: self.rng.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])]:
            place = (0.5 + (index % 3 - 1) * pitch, 0.5 + (index // 3 - 1) * pitch)
            self.put(int(index) + 1, place, height, by_hand)

    def put_marks_in_a_row(self, at_the_top: bool) -> None:
        count, by_hand = int(self.rng.integers(1, 5)), self.rng.random() < 0.6
        height = self.rng.uniform(0.15, 0.42 if count == 2 and not at_the_top else 0.27)
        pitch = min(height * self.rng.uniform(0.7, 1), 0.82 / count)
        left = self.rng.uniform(0.08, 0.92 - count * pitch)
        y = 0.08 + height / 2 if at_the_top else self.rng.choice([0.08 + height / 2, 0.5, 0.92 - height / 2])
        for index in range(count):
            self.put(self.any_digit(), (left + (index + 0.5) * pitch, y), height, by_hand)

    def put_ghost(self, strength: float) -> None:
        """A digit that was erased, or that shines through from the back. Call it first."""
        x, y = self.rng.uniform(0.2, 0.8, 2)
        self.put(self.any_digit(), (x, y), self.rng.uniform(0.4, 0.7), self.rng.random() < 0.5)
        ghost = ImageOps.mirror(self.image) if self.rng.random() < 0.7 else self.image
        self.image = ghost.point(lambda ink: ink * strength)

    def put_lines(self) -> None:
        layer, strength = Image.new("L", self.image.size), self.rng.uniform(0, 1.6)
        pen = ImageDraw.Draw(layer)
        for place in (BORDER, CANVAS - BORDER):
            for is_upright in (False, True):
                is_thick = self.rng.random() < 0.35
                start, end = place + self.rng.normal(0, 0.9) + self.rng.normal(0, 0.4, 2)
                ink = min(240, int(FULL_INK * strength * self.rng.uniform(0.5, 1) * (1.8 if is_thick else 1)))
                line = (start, 0, end, CANVAS) if is_upright else (0, start, CANVAS, end)
                pen.line(line, fill=ink, width=int(self.rng.integers(3, 9) if is_thick else self.rng.integers(1, 4)))
        # Apps frame or ring the chosen cell.
        if self.rng.random() < 0.06:
            inset = self.rng.uniform(4, 9)
            box, radius = (inset, inset, CANVAS - inset, CANVAS - inset), self.rng.choice([0, 6, 22])
            pen.rounded_rectangle(
                box, radius, outline=int(self.rng.integers(40, 200)), width=int(self.rng.integers(1, 5))
            )
        self.image = ImageChops.lighter(self.image, layer)


def draw(rng: np.random.Generator, fonts: list[Font]) -> tuple[Image.Image, int, int]:
    """A cell, its digit or 0, and whether that is handwritten."""
    cell, kind = Cell(rng, fonts), rng.choice(list(KINDS), p=list(KINDS.values()))
    if rng.random() < (0.5 if kind == "blank" else 0.25):
        cell.put_ghost(rng.uniform(0.05, 0.45 if kind == "blank" else 0.2))
    if rng.random() < (0.4 if kind == "blank" else 0.08):
        cell.put_crease(rng.uniform(0.15, 1 if kind == "blank" else 0.6))
    if kind == "cross":
        cell.put_cross()
    digit = cell.any_digit() if kind in ("print", "hand") else 0
    if digit:
        cell.put_large(digit, kind == "hand")
    if kind == "marks" and rng.random() < 0.55:
        cell.put_marks_in_places()
    elif kind == "marks" or (kind == "hand" and rng.random() < 0.1):
        cell.put_marks_in_a_row(at_the_top=kind == "hand")
    # Tiles have no lines, and nor has a cell whose small print the reader has enlarged.
    if rng.random() < 0.88:
        cell.put_lines()
    return cell.image.reduce(2), digit, int(kind == "hand") if digit else UNKNOWN


def render(count: int, fonts_folder: Path, rng: np.random.Generator) -> Samples:
    fonts = load_fonts(fonts_folder)
    images, digits, hands = zip(*(draw(rng, fonts) for _ in range(count)), strict=True)
    patches = np.stack(images).astype(np.float32)
    patches /= FULL_INK
    return Samples(patches, np.array(digits), np.array(hands))
