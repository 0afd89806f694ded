"""Trains the network that reads a Sudoku's cells, and writes its weights. See docs/photos.md."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import photos
import rendered
from samples import SIDE, UNKNOWN, Samples, joined

SEED = 15
WEIGHTS = Path(__file__).parents[2] / "src/games/sudoku/photo/weights.bin"
# The kernel's side, the stride, the padding and the outputs. The last has 10 digits, 4 turns and handwriting.
LAYERS = [(5, 2, 2, 24), (3, 2, 1, 48), (3, 1, 1, 48), (3, 2, 1, 64), (4, 1, 0, 96), (1, 1, 0, 15)]
RENDERED_CELLS = 100_000
BATCH = 128
WARM_UP_STEPS, STEPS = 500, 12_000
# The share of a batch that comes from each kind of photo. Newspapers have little variety.
PHOTO_SHARES = {"newspaper": 0.12, "pencil": 0.15, "curved": 0.18}
TURNED_SHARE = 0.15


def new_network() -> nn.Sequential:
    network, inputs = nn.Sequential(), 1
    for kernel, stride, padding, outputs in LAYERS[:-1]:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        network.extend([convolution, nn.BatchNorm2d(outputs), nn.ReLU()])
        inputs = outputs
    network.extend([nn.Dropout(0.1), nn.Conv2d(inputs, LAYERS[-1][-1], 1), nn.Flatten()])
    return network.to(memory_format=torch.channels_last)


def distorted(patches: Tensor) -> Tensor:
    """As another camera would see them: askew, out of focus, fainter or stronger, and grainy."""
    count = len(patches)

    def up_to(limit: float) -> Tensor:
        return torch.rand(count, 1, 1, 1) * limit

    skew = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([0.05, 0.05, 0.04])
    places = functional.affine_grid(skew, list(patches.shape), align_corners=False)
    patches = functional.grid_sample(patches, places, padding_mode="border", align_corners=False)

    distances = (torch.arange(SIDE)[:, None] - torch.arange(SIDE)).square()
    blur = torch.softmax(-distances / (2 * (0.2 + 1.5 * up_to(1) ** 3).square()), dim=-1)
    blurred = blur @ patches @ blur.mT

    def strongest(images: Tensor) -> Tensor:
        return images[..., 7:25, 7:25].amax((2, 3), keepdim=True) + 0.05

    # The reader brings blurred ink back to full strength.
    patches = blurred * strongest(patches) / strongest(blurred) * (0.7 + up_to(0.5))
    stains = functional.interpolate(torch.randn(count, 1, 6, 6), size=SIDE, mode="bilinear")
    grain = stains * up_to(0.3).square() + torch.randn_like(patches) * up_to(0.3).square()
    return (patches + grain).clamp(0, 1.5)


def loss(network: nn.Module, batch: Samples) -> Tensor:
    patches = distorted(torch.from_numpy(batch.patches)[:, None])
    digits, hands = torch.from_numpy(batch.digits), torch.from_numpy(batch.hands)
    turns = torch.where(torch.rand(len(batch)) < TURNED_SHARE, torch.randint(1, 4, (len(batch),)), 0)
    for turn in (1, 2, 3):
        patches[turns == turn] = patches[turns == turn].rot90(-turn, (2, 3))
    scores = network(patches)

    # A turned digit need only be noticed, since the grid is looked at again once it is upright.
    readable, written, known = (turns == 0) | (digits == 0), digits > 0, (hands != UNKNOWN) & (turns == 0)
    of_digits = functional.cross_entropy(scores[readable, :10], digits[readable], label_smoothing=0.005)
    of_noticing = (scores[written, :10].logsumexp(1) - scores[written, 1:10].logsumexp(1)).mean()
    # Adding how common each turn is here leaves scores that favour none.
    commonness = torch.tensor([1 - TURNED_SHARE] + [TURNED_SHARE / 3] * 3).log()
    of_turns = functional.cross_entropy(scores[written, 10:14] + commonness, turns[written])
    of_hands = functional.binary_cross_entropy_with_logits(scores[known, 14], hands[known].float())
    return of_digits + 0.3 * (of_noticing + of_turns + of_hands)


def train(network: nn.Module, steps: int, next_batch: Callable[[], Samples]) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    network.train()
    total = 0.0
    for step in range(1, steps + 1):
        optimiser.zero_grad()
        batch_loss = loss(network, next_batch())
        batch_loss.backward()
        optimiser.step()
        schedule.step()
        total += batch_loss.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {total / 500:.3f}", flush=True)
            total = 0.0
    network.eval()


def upright(network: nn.Module, turns: list[Samples]) -> list[Samples]:
    """The turn that fits its labels, unless none does."""

    def agreement(cells: Samples) -> float:
        with torch.no_grad():
            read = network(torch.from_numpy(cells.patches)[:, None])[:, :10].argmax(1).numpy()
        return float(np.mean((read == cells.digits)[cells.digits > 0]))

    best = sorted(turns, key=agreement)[-1:]
    return [cells for cells in best if agreement(cells) > 0.5]


def as_bytes(network: nn.Sequential) -> bytes:
    """In the form that network.rs describes."""
    convolutions = [module for module in network if isinstance(module, nn.Conv2d)]
    norms = [module for module in network if isinstance(module, nn.BatchNorm2d)]
    fused = [*map(nn.utils.fuse_conv_bn_eval, convolutions, norms), convolutions[-1]]
    content = b""
    for shape, layer in zip(LAYERS, fused, strict=True):
        weights, biases = (values.detach().numpy() for values in layer.parameters())
        weights = weights.transpose(2, 3, 1, 0)
        scales = np.abs(weights).max((0, 1, 2)) / 127
        content += bytes(shape) + np.concatenate([scales, biases]).astype("<f4").tobytes()
        content += np.round(weights / scales).astype(np.int8).tobytes()
    return content


def main() -> None:
    parser = photos.arguments()
    parser.add_argument("fonts", type=Path, help="a folder of the fonts that docs/photos.md lists")
    given = parser.parse_args()
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    rng = np.random.default_rng(SEED)

    def some(samples: Samples, share: float) -> Samples:
        return samples[rng.integers(len(samples), size=round(share * BATCH))]

    drawn, network = rendered.render(RENDERED_CELLS, given.fonts, rng), new_network()
    # Some photos lie on their side, and a network that knows only drawn cells can already tell which.
    train(network, WARM_UP_STEPS, lambda: some(drawn, 1))
    sources = [(drawn, 1 - sum(PHOTO_SHARES.values()))]
    for kind, share in PHOTO_SHARES.items():
        kept = [photo for photo in photos.listed(given.photos, kind) if not photo.is_held_out()]
        grids = [cells for photo in kept for cells in upright(network, photo.turns(given.solve))]
        print(f"{kind}: training on {len(grids)} of {len(kept)} photos", flush=True)
        sources.append((joined(grids), share))
    train(network, STEPS, lambda: joined([some(samples, share) for samples, share in sources]))
    WEIGHTS.write_bytes(as_bytes(network))


if __name__ == "__main__":
    main()
