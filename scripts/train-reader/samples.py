"""Cells with their labels."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

SIDE = 32
UNKNOWN = -1


@dataclass
class Samples:
    patches: NDArray[np.float32]
    # 0 for a cell without a digit.
    digits: NDArray[np.int64]
    # 1 for handwriting, 0 for print, or UNKNOWN.
    hands: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.digits)

    def __getitem__(self, chosen: NDArray[np.int64]) -> "Samples":
        return Samples(self.patches[chosen], self.digits[chosen], self.hands[chosen])


def joined(parts: list[Samples]) -> Samples:
    return Samples(
        np.concatenate([part.patches for part in parts]),
        np.concatenate([part.digits for part in parts]),
        np.concatenate([part.hands for part in parts]),
    )
