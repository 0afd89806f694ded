"""Digits as people write them: a few ways to form each, bent at random."""

import numpy as np
from numpy.typing import NDArray
from PIL.ImageDraw import ImageDraw

# Strokes are parted by "/". A stroke is a smooth curve through points, each two digits: across and down, of 0 to 9.
FORMS = {
    1: ["50 49", "23 60/60 59", "32 50/50 59/29 89", "15 70/70 69", "41 50/50 59"],
    2: ["12 40 72 55 19/19 99", "22 50 82 57 29 18 37 69 99", "11 40 71 64 28 19/19 58 98"],
    3: ["11 40 72 44/44 86 68 49 18", "10 80/80 34/34 75 77 49 18", "21 50 71 53 34/34 65 76 58 29"],
    4: ["60 06/06 96/60 69", "20 15/15 95/71 69", "40 16/16 96/64 69", "10 14 35 74/70 79"],
    5: ["80 20/20 24/24 53 86 68 39 18", "30 14/14 54 76 58 19/30 90", "80 40 22 34 65 77 49 18"],
    6: ["70 32 16 39 78 75 45 17", "60 23 17 49 87 65 37 38", "81 50 22 16 49 87 64 25"],
    7: ["10 80/80 39", "10 80/80 49/25 85", "12 10/10 80/80 54 49", "11 40 80/80 55 49/35 84"],
    8: ["71 40 21 44 77 49 17 44 71", "40 22 44 72 40/44 17 49 87 44", "60 21 33 66 59 28 45 81"],
    9: ["71 40 12 34 72/70 69", "71 40 12 34 73 71/71 76 59 18", "81 50 22 34 63 81/81 65 39"],
}


def smooth(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom curve through the points."""
    padded = np.vstack([points[0], points, points[-1]])
    share = np.linspace(0, 1, 6)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    curve = b + share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a))) / 2
    return np.asarray(curve.transpose(1, 0, 2).reshape(-1, 2))


def write(
    pen: ImageDraw, rng: np.random.Generator, digit: int, centre: tuple[float, float], height: float, ink: int
) -> None:
    forms = FORMS[digit]
    width, slant, tilt = rng.uniform(0.45, 0.9), rng.normal(-0.08, 0.14), rng.normal(0, 0.08)
    shape = np.array([[width, tilt], [slant, 1]]) * height / 9
    thickness = max(1, round(rng.uniform(1.3, 2.2 + height / 14)))
    # Strokes that meet at a point still meet once it has moved.
    shifts = rng.normal(0, 0.42, (10, 10, 2))
    for stroke in forms[rng.integers(len(forms))].split("/"):
        places = np.array([[int(point[0]), int(point[1])] for point in stroke.split()])
        points = places + shifts[places[:, 0], places[:, 1]] + rng.normal(0, 0.12, places.shape)
        curve = smooth((points - 4.5) @ shape + centre)
        pen.line(curve.ravel().tolist(), fill=int(ink * rng.uniform(0.75, 1)), width=thickness, joint="curve")
