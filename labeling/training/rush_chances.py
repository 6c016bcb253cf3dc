"""Measures catches, interceptions, tackles, pursuit and the pass rush on chip-tracked plays.

The numbers that it prints are those of sim_bridge/rush/flight.cc and contact.cc, or what they were set to reproduce.
"""

import argparse
from pathlib import Path

import numpy as np
from plays import Floats, Play, read_plays

THROWN = ("complete", "incomplete", "interception")
MAX_SEPARATION_YD = 4
CONTACT_YD = 1.4


def logistic_regression(features: Floats, labels: Floats) -> Floats:
    """Newton's method. The first weight is the intercept."""
    design = np.column_stack([np.ones(len(labels)), features])
    weights = np.zeros(design.shape[1])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-design @ weights))
        curvature = design.T @ (design * (chances * (1 - chances))[:, None])
        weights = weights + np.linalg.solve(curvature, design.T @ (labels - chances))
    return weights


def separation(play: Play, player: int, frame: int) -> float:
    defenders = play.paths[frame, :-1][~play.offense]
    return float(np.linalg.norm(defenders - play.paths[frame, player], axis=1).min())


def throw_features(play: Play) -> list[float]:
    """The passer's room was tried too, and tells nothing more."""
    length = np.linalg.norm(play.paths[play.arrival, play.target] - play.paths[play.release, play.passer])
    return [min(separation(play, play.target, play.arrival), MAX_SEPARATION_YD), float(length)]


def print_throws(plays: list[Play]) -> None:
    throws = [play for play in plays if play.outcome in THROWN and not play.highlight]
    caught = np.array([float(play.outcome == "complete") for play in throws])
    weights = logistic_regression(np.array([throw_features(play) for play in throws]), caught)
    print(f"log-odds of a catch, in {len(throws)} throws: intercept, separation, length:", weights.round(3))

    # Whole games have few interceptions, so the highlights' are added, as in a case-control study.
    missed = [play for play in throws if play.outcome == "incomplete"]
    picked = [play for play in plays if play.outcome == "interception"]
    lengths = np.array([throw_features(play)[1:] for play in missed + picked])
    weights = logistic_regression(lengths, np.array([0.0] * len(missed) + [1.0] * len(picked)))
    weights[0] += np.log(np.mean([not play.highlight for play in picked]))
    print(f"log-odds that an uncaught ball is picked, from {len(picked)}: intercept, length:", weights.round(3))


def print_contact(plays: list[Play], outcome: str) -> None:
    after_contact, closing = [], []
    for play in (play for play in plays if play.outcome == outcome and not play.highlight):
        downfield = play.sign * play.paths[:, play.target, 0]
        touched = [at for at in range(play.arrival, play.end) if separation(play, play.target, at) < CONTACT_YD]
        after_contact += [downfield[at : play.end + 1].max() - downfield[at] for at in touched[:1]]
        closing += [(at - play.arrival) / 10 for at in touched[:1]]
    for name, values in (("seconds to first contact", closing), ("yards after it", after_contact)):
        print(f"{outcome}: {name}, at 10, 25, 50, 75 and 90%:", np.percentile(values, [10, 25, 50, 75, 90]).round(1))


def print_pass_rush(plays: list[Play]) -> None:
    for frames in (15, 20, 25, 30):
        holding = [play for play in plays if not play.highlight and play.outcome not in ("", "rush")]
        room = [separation(p, p.passer, p.start + frames) for p in holding if p.release > p.start + frames]
        print(f"the passer's room after {frames / 10} s, in quartiles:", np.percentile(room, [25, 50, 75]).round(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds tracking/ and answers/")
    plays = read_plays(parser.parse_args().data)
    print_throws(plays)
    print_contact(plays, "rush")
    print_contact(plays, "complete")
    print_pass_rush(plays)


if __name__ == "__main__":
    main()
