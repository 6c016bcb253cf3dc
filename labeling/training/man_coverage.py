"""Data augmentation: plays a zone defense's down again in man coverage, against the same routes."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from plays import Floats, Play

TICK_S = 0.1
LINEMEN = 5
# A zone keeps its safeties, and becomes the man coverage that has as many.
AS_MAN = {"cover_3": ("cover_1", 1), "cover_2": ("cover_2_man", 2)}


def following(defender: Floats, receiver: Floats, sign: int, rng: Generator) -> Floats:
    """Both paths start at the snap. The defender gives up his cushion, and then stays with his man."""
    lag, closing_s = int(rng.integers(0, 4)), rng.uniform(0.6, 1.5)
    first, last = defender[0] - receiver[0], np.array([sign * rng.uniform(0, 2), rng.normal(0, 0.7)])
    path, velocity = defender.copy(), np.zeros(2)
    for tick in range(1, len(path)):
        seen = max(tick - lag, 1)
        his_velocity = (receiver[seen] - receiver[seen - 1]) / TICK_S
        aim = receiver[seen] + lag * TICK_S * his_velocity + last + (first - last) * np.exp(-tick * TICK_S / closing_s)
        # He does not follow a man into the backfield, nor give up depth that he will need again.
        aim[0] = sign * max(sign * aim[0], min(sign * defender[0, 0], sign * receiver[0, 0] + 5))
        push = 4 * (aim - path[tick - 1]) + 3 * (his_velocity - velocity)
        velocity += TICK_S * push * min(1, 6 / (np.linalg.norm(push) + 1e-6))
        path[tick] = path[tick - 1] + TICK_S * velocity
    return path


def played_in_man(play: Play, rng: Generator) -> Play | None:
    if play.coverage not in AS_MAN or not play.outcome:
        return None
    coverage, safeties = AS_MAN[play.coverage]
    paths = play.paths.copy()
    at_snap = paths[play.start] - paths[play.start, -1]
    later = paths[min(play.start + 20, play.release)] - paths[play.start, -1]
    attackers = [player for player in np.flatnonzero(play.offense) if player != play.passer]
    receivers = sorted(attackers, key=lambda player: np.hypot(2 * at_snap[player, 0], at_snap[player, 1]))[LINEMEN:]
    dropping = [player for player in np.flatnonzero(~play.offense) if play.sign * later[player, 0] > 1]
    free = sorted(dropping, key=lambda player: abs(later[player, 1]) / 2 - play.sign * later[player, 0])[safeties:]
    if len(free) < len(receivers):
        return None
    for receiver in reversed(receivers):  # the widest first
        defender = min(free, key=lambda player: float(np.linalg.norm(at_snap[player] - at_snap[receiver])))
        free.remove(defender)
        live = paths[play.start :]
        live[:, defender] = following(live[:, defender], live[:, receiver], play.sign, rng)
    return replace(play, paths=paths, coverage=coverage)
