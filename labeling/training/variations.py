"""Data augmentation: makes more plays from each real one, and makes them more like amateurs' and like film."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from plays import Floats, Play

TICK_S = 0.1
TACKLING_YD = 1.3
WIDE_YD = 6


def pulled_up(paths: Floats, whistles: Floats, frames: int, rng: Generator, halted: tuple[int, ...] = ()) -> Floats:
    """Each player leaves his path at his own whistle, and slows to a walk. The `halted` go to the ground."""
    players = paths.shape[1]
    result = np.concatenate([paths, np.repeat(paths[-1:], max(frames - len(paths), 0), axis=0)])[:frames]
    slowing_s = rng.uniform(0.7, 1.5) * rng.uniform(0.7, 1.4, (players, 1))
    # Some walk toward the ball, and some back to where they started.
    dead_ball = paths[min(int(whistles[-1]), len(paths) - 1), -1]
    goals = np.where(rng.random((players, 1)) < rng.uniform(0.1, 0.7), dead_ball, paths[0]) + rng.normal(
        0, 4, (players, 2)
    )
    ways = goals - paths[np.minimum(whistles, len(paths) - 1).astype(int), np.arange(players)]
    walks = rng.uniform(0, 1.8, (players, 1)) * ways / (np.linalg.norm(ways, axis=1, keepdims=True) + 2)
    slowing_s[list(halted)], walks[list(halted)] = 0.3, 0
    velocity = np.zeros((players, 2))
    for frame in range(1, frames):
        free = (frame > np.minimum(whistles, len(paths) - 1))[:, None]
        steered = velocity + (walks - velocity) * TICK_S / slowing_s
        velocity = np.where(free, steered, (result[frame] - result[frame - 1]) / TICK_S)
        result[frame] = result[frame - 1] + TICK_S * velocity
    return result


def whistled(play: Play, frame: int, halted: tuple[int, ...], rng: Generator) -> Floats:
    whistles = frame + rng.uniform(1, 7, play.paths.shape[1:2])
    whistles[[*halted, -1]] = frame
    return pulled_up(play.paths, whistles, frame + 10, rng, (*halted, -1))


def ended_early(play: Play, rng: Generator) -> Play | None:
    """The same play, had the pass been dropped or had a defender within reach made the tackle."""
    if play.outcome == "complete" and rng.random() < 0.5:
        paths = whistled(play, play.arrival, (), rng)
        return replace(play, paths=paths, outcome="incomplete", end=play.arrival, gain=0)
    chances: dict[str, list[tuple[int, int, int]]] = {"before": [], "after": []}
    for frame in range(play.start + 12, play.end - 8):
        holder = play.passer if frame < play.release else play.target
        apart = np.linalg.norm(play.paths[frame, :-1] - play.paths[frame, holder], axis=1) + 99 * play.offense
        held = frame < play.release - 1 or (frame > play.arrival + 2 and play.outcome in ("rush", "complete"))
        if held and apart.min() < TACKLING_YD + 0.4 * (holder == play.passer):
            chances["before" if frame < play.release else "after"].append((frame, holder, int(apart.argmin())))
    stages = [stage for stage in chances.values() if stage]
    if not stages:
        return None
    stage = stages[rng.integers(len(stages))]
    frame, holder, tackler = stage[rng.integers(len(stage))]
    early = replace(play, paths=whistled(play, frame, (holder, tackler), rng), end=frame + 4, target=holder)
    early.gain = early.progress(early.end)
    if holder == play.passer:
        early.release = early.arrival = early.end
        early.outcome = "rush" if play.outcome == "rush" else "sack" if early.gain < 0 else "scramble"
    return early


def blown_dead(play: Play, rng: Generator) -> Play:
    """A false start: some of the players take a step or two, and pull up."""
    whistles = play.start + rng.uniform(0, rng.uniform(2, 9), play.paths.shape[1:2])
    paths = pulled_up(play.paths, whistles, play.start + int(rng.integers(20, 60)), rng)
    return replace(play, paths=paths, kind="no_play", outcome="")


def as_amateurs(play: Play, rng: Generator) -> Play:
    """Amateurs cover less ground, more slowly. Canadian receivers also hit the line at a run."""
    scale, pace = rng.uniform(0.72, 1.05), rng.uniform(0.85, 1.1)
    # The play still ends where it did, which may be on a sideline or in the end zone.
    center = play.paths[play.end if play.outcome else play.start, -1]
    times = np.arange(0, len(play.paths) - 1, pace)
    shares = (times % 1)[:, None, None]
    paths = play.paths[times.astype(int)] * (1 - shares) + play.paths[times.astype(int) + 1] * shares
    paths = center + scale * (paths - center)
    start, release, arrival, end = (round(at / pace) for at in (play.start, play.release, play.arrival, play.end))
    if play.outcome and rng.random() < 0.3:
        since_s = TICK_S * (np.arange(len(paths)) - start)[:, None]
        # The lead is given back before the play ends, so that the tackle is made where it was.
        after = 1.2 * (1 - np.exp(-np.maximum(since_s, 0) / 1.2)) * np.clip(1 - since_s / 4, 0, 1)
        lead_s = np.where(play.offense, after + np.clip(since_s, -1, 0), 0.6 * after)
        wide = np.abs(paths[start, :-1, 1] - paths[start, -1, 1]) > WIDE_YD * scale
        paths[:, :-1, 0] += play.sign * rng.uniform(2, 5) * lead_s * wide
    return replace(play, paths=paths, start=start, release=release, arrival=arrival, end=end, gain=scale * play.gain)


def trimmed(play: Play, share_cut_short: float, rng: Generator) -> Play:
    """Tables stop about a second after the whistle, which would give it away. Film stops sooner, or runs on."""
    frames = len(play.paths) + int(rng.integers(-5, 30))
    if rng.random() < share_cut_short:
        frames = int(rng.integers(play.start + 24, max(min(len(play.paths), play.start + 70), play.start + 25)))
    whistles = np.full(play.paths.shape[1], len(play.paths) - 1.0)
    halted = (play.target, -1) if play.outcome and np.ptp(play.paths[-3:, play.target], axis=0).max() < 0.3 else (-1,)
    paths = pulled_up(play.paths, whistles, frames, rng, halted)
    first = max(play.start - int(rng.integers(10, 30)), 0) if play.kind != "no_play" else 0
    if play.kind != "no_play" and rng.random() < (0.05 if play.kind == "scrimmage" else 0.25):
        first = min(play.start + int(rng.integers(-2, 16)), frames - 20)  # the camera starts late
    start, release, arrival, end = (at - first for at in (play.start, play.release, play.arrival, play.end))
    return replace(play, paths=paths[max(first, 0) :], start=start, release=release, arrival=arrival, end=end)


def usual_copies(play: Play) -> float:
    """How often a play is shown in a round. Long completions are most of the highlights, and few of real plays."""
    if play.kind != "scrimmage":
        return 1.5
    if play.outcome in ("sack", "scramble"):
        return 2.5
    if play.highlight:
        return 0.25 if play.outcome == "complete" else 0.8
    return 1.5 if play.outcome == "rush" else 1


def variations(plays: list[Play], share_amateur: float, seed: int) -> list[Play]:
    rng = np.random.default_rng(seed)
    varied: list[Play] = []
    for play in plays:
        versions = [play] * int(usual_copies(play) + rng.random())
        if play.outcome and rng.random() < (0.6 if play.highlight else 0.4) and (early := ended_early(play, rng)):
            versions.append(early)
        if play.kind == "scrimmage" and rng.random() < 0.03:
            versions.append(blown_dead(play, rng))
        for version in versions:
            played = as_amateurs(version, rng) if rng.random() < share_amateur else version
            varied.append(replace(trimmed(played, 0.22, rng), name=f"v{seed}_{len(varied)}"))
    return varied


def against_base_defense(kick: Play, other: Play) -> Play:
    """Amateurs often meet a kick with their usual defense, so it is the kicking team that must give it away."""
    kicking = kick.teams == kick.teams[kick.nearest_to_ball(kick.start + 7, kick.start + 11, np.ones_like(kick.teams))]
    along = kick.paths[kick.start, :-1, 0]
    turn = other.sign * np.sign(along[~kicking].mean() - along[kicking].mean())
    frames = np.clip(np.arange(len(kick.paths)) - kick.start + other.start, 0, len(other.paths) - 1)
    defense = (
        turn * (other.paths[frames, :-1][:, ~other.offense] - other.paths[other.start, -1]) + kick.paths[kick.start, -1]
    )
    paths = kick.paths.copy()
    replaced = np.flatnonzero(~kicking)[: defense.shape[1]]
    paths[:, replaced] = defense[:, : len(replaced)]
    return replace(kick, paths=paths)


def fragment(play: Play, rng: Generator) -> Play:
    """A clip that starts well after the snap, or stops soon after it."""
    first = min(play.start + int(rng.integers(-15, 25)), len(play.paths) - 15)
    frames = int(rng.integers(max(12, play.start - first + 12), 80))
    return replace(play, paths=play.paths[max(first, 0) :][:frames], outcome="")


def hard_kinds(plays: list[Play], share_amateur: float, seed: int) -> list[Play]:
    """More of the clips whose kind is hard to tell."""
    rng = np.random.default_rng(seed)
    ordinary = [play for play in plays if play.outcome and not play.highlight]
    kicks = [play for play in plays if play.kind in ("punt", "place_kick")]
    varied: list[Play] = []
    for play in [*kicks * 4, *(ordinary[i] for i in rng.choice(len(ordinary), 3 * len(kicks)))]:
        version = play
        if not play.outcome and rng.random() < 0.5:
            version = against_base_defense(play, ordinary[rng.integers(len(ordinary))])
        if not play.outcome:
            spot = version.paths[version.start, -1]
            version = replace(
                version, paths=spot + (version.paths - spot) * rng.uniform((0.9, 0.9), (1.25, 1.6))
            )  # looser splits
        if rng.random() < share_amateur:
            version = as_amateurs(version, rng)
        version = fragment(version, rng) if play.outcome or rng.random() < 0.5 else trimmed(version, 0.3, rng)
        varied.append(replace(version, name=f"h{seed}_{len(varied)}"))
    return varied
