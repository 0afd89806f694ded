"""The labelled photos. Run by itself, it reports how `solve` reads those that the training never saw."""

import argparse
import json
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from samples import SIDE, UNKNOWN, Samples

FOR_TRAINING = ("newspaper", "pencil", "curved")
ONLY_FOR_TESTS = ("screens", "varied")


@dataclass
class Photo:
    kind: str
    path: Path
    cells: str

    def is_held_out(self) -> bool:
        """By the puzzle, so that all photos of one lie on the same side."""
        return self.kind in ONLY_FOR_TESTS or zlib.crc32(self.cells.encode()) % 5 == 0

    def ask(self, solve: Path, *options: str) -> Any:
        command = [str(solve), "sudoku-photo", *options]
        return json.loads(
            subprocess.run(command, input=self.path.read_bytes(), capture_output=True, check=False).stdout
        )

    def turns(self, solve: Path) -> list[Samples]:
        """Its cells at each of the four turns, of which one fits the labels. None if no 9×9 grid is found."""
        patches = np.array(self.ask(solve, "--patches").get("patches", []), np.float32)
        patches /= 100
        if len(patches) != 81:
            return []
        grid, digits = patches.reshape(9, 9, SIDE, SIDE), np.array([int(cell) for cell in self.cells.replace(".", "0")])
        hands = np.where((digits > 0) & (self.kind == "newspaper"), 0, UNKNOWN)
        turned = (np.rot90(np.rot90(grid, turn), turn, (2, 3)) for turn in range(4))
        return [Samples(patches.reshape(81, SIDE, SIDE).copy(), digits, hands) for patches in turned]


def listed(folder: Path, kind: str) -> list[Photo]:
    rows = (line.split("\t") for line in (folder / f"{kind}.tsv").read_text().splitlines() if line[0] != "#")
    return [Photo(kind, folder / kind / name, cells) for name, cells in rows]


def report(photos: list[Photo], solve: Path) -> str:
    grids = cells = unmarked = doubts = 0
    for photo in photos:
        answer = photo.ask(solve)
        read, doubtful = answer.get("cells", ""), answer.get("doubtful", [])
        wrong = [index for index in range(81) if read[index : index + 1] != photo.cells[index]]
        grids += not wrong
        cells += 81 - len(wrong)
        unmarked += any([index // 9 + 1, index % 9 + 1] not in doubtful for index in wrong)
        doubts += len(doubtful)
    count = len(photos)
    return (
        f"{grids} of {count} grids ({len({photo.cells for photo in photos})} distinct puzzles), {cells / 81 / count:.2%} of cells, "
        f"{unmarked} grids with an unmarked error, {doubts / count:.1f} doubtful cells a grid"
    )


def arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser()
    parser.add_argument("photos", type=Path, help="a folder as docs/photos.md describes")
    parser.add_argument("--solve", type=Path, default=Path("target/release/examples/solve"))
    return parser


if __name__ == "__main__":
    given = arguments().parse_args()
    for kind in FOR_TRAINING + ONLY_FOR_TESTS:
        print(f"{kind}: {report([photo for photo in listed(given.photos, kind) if photo.is_held_out()], given.solve)}")
