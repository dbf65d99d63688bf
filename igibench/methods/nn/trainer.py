"""The one training loop."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice

import torch
from torch import Tensor, nn

from igibench.methods.options import Options, within


@dataclass(kw_only=True, eq=False)
class Schedule(Options):
    """How to train. It counts steps, never seconds, so a score does not depend on the machine.

    Attributes:
        steps: the most steps to take.
        batch_nodes: about how many nodes a step sees, so that its cost is alike on all data.
        weight_decay: AdamW's.
        averaging: the decay of a running mean of the weights. That mean is what is validated
            and kept; 0 keeps the weights themselves.
        check_every: the steps between two looks at the validation loss.
        patience: stop after this many looks without a gain of `min_gain`; 0 takes every step
            and keeps the last weights.
    """

    steps: int = 1500
    batch_nodes: int = 1500
    learning_rate: float = 3e-3
    weight_decay: float = within(0.4)
    averaging: float = within(0.95, 0, 0.9999)
    check_every: int = 25
    patience: int = within(12)
    min_gain: float = within(3e-3)


class AdamW:
    """torch's fused AdamW. Its own class imports the compiler, which outlasts many a run."""

    def __init__(self, parameters: Iterable[Tensor], rate: float, decay: float = 0.0) -> None:
        self.rate, self.decay = rate, decay
        self.state = [(each, torch.zeros_like(each), torch.zeros_like(each)) for each in parameters]
        self.count = self.state[0][0].new_zeros(()).float()

    def step(self, loss: Tensor) -> None:
        grads = torch.autograd.grad(loss, [row[0] for row in self.state], allow_unused=True)
        # The fused kernel pairs elements by their place in memory, so the layouts must agree.
        used = [
            (grad.contiguous(), *row)
            for grad, row in zip(grads, self.state, strict=True)
            if grad is not None
        ]
        gradients, parameters, means, squares = zip(*used, strict=True)
        self.count += 1
        with torch.no_grad():
            torch._fused_adamw_(
                parameters, gradients, means, squares, [], [self.count] * len(used),
                lr=self.rate, weight_decay=self.decay, beta1=0.9, beta2=0.999, eps=1e-8,
                amsgrad=False, maximize=False,
            )  # fmt: skip


def train(
    network: nn.Module,
    losses: Iterable[Tensor],
    schedule: Schedule,
    validate: Callable[[], float] | None = None,
) -> float:
    """Take a step on each loss, and leave `network` in evaluation mode with its best weights.

    `losses` must be lazy: each is computed after the step before it. Returns the lowest value of
    `validate`. Without one, every step is taken and the last weights are kept.
    """
    learned = [each for each in network.parameters() if each.requires_grad]
    optimiser = AdamW(learned, schedule.learning_rate, schedule.weight_decay)
    live = [each for each in network.state_dict().values() if each.is_floating_point()]
    mean = [each.clone() for each in live]
    best, mark, waited, kept = math.inf, math.inf, 0, mean
    network.train()
    for step, loss in enumerate(islice(losses, schedule.steps), start=1):
        optimiser.step(loss)
        torch._foreach_lerp_(mean, live, max(1 - schedule.averaging, 4 / (step + 3)))
        due = step % schedule.check_every == 0 or step == schedule.steps
        if validate is None or not schedule.patience or not due:
            continue
        current = [each.clone() for each in live]
        torch._foreach_copy_(live, mean)
        network.eval()
        with torch.no_grad():
            value = validate()
        network.train()
        torch._foreach_copy_(live, current)
        if value < best:
            best, kept = value, [each.clone() for each in mean]
        mark, waited = (value, 0) if value < mark - schedule.min_gain else (mark, waited + 1)
        if waited == schedule.patience:
            break
    torch._foreach_copy_(live, kept)
    network.eval()
    return best
