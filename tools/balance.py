"""Measures the computer player and the bundled games, and prints the tables of docs/balance.md.

It fails if a figure misses its target, and marks that row.
"""
import argparse
import json
import math
import subprocess
import sys
from pathlib import Path
from typing import Any, Callable

TOP = Path(__file__).resolve().parent.parent
TRICK_FOLDERS = [TOP / "tests/games/tricks", TOP.parent / "shared/cases/tricks"]
SIDES = {
    "bank-raid": ("outlaws", "law"),
    "forage-party": ("british", "french"),
    "high-noon": ("law", "gang"),
    "horse-thief": ("law", "thieves"),
    "last-chance": ("kid", "slade", "doc", "rose", "marshal", "preacher"),
    "night-siege": ("station", "raiders"),
    "ok-corral": ("earps", "cowboys"),
    "picket-line": ("british", "french"),
    "range-war": ("ranchers", "nesters"),
    "rearguard": ("british", "french"),
    "stagecoach": ("line", "agents"),
    "wetgulch": ("law", "outlaws"),
}
PUBLISHED = {"wetgulch"}  # and so not ours to balance

# The targets, in per cent.
FAIR_SHARE = {2: (40, 60), 6: (10, 25)}  # by the number of sides
LEAST_OVER_ALL = 75
LEAST_IN_A_SYSTEM = 60
BEST_TRICK = 60

Findings = dict[str, Any]
Sim = Callable[..., Findings]


def outcome(findings: Findings, side: str) -> Findings:
    return next(each for each in findings["outcomes"] if each["side"] == side)


def share(findings: Findings, side: str) -> str:
    return "{percent:.0f}% ({low:.0f}-{high:.0f})".format(**outcome(findings, side))


def pooled(wins: int, games: int) -> str:
    """With Wilson's 95% interval, as `sim` gives."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    low, high = 100 * (middle - spread), 100 * (middle + spread)
    return f"{100 * wins / games:.1f}% ({low:.0f}-{high:.0f})"


def row(*cells: object, holds: bool = True) -> bool:
    print("|", " | ".join(map(str, cells)), "|" if holds else "| MISSED", flush=True)
    return holds


def for_two(games: list[str]) -> list[str]:
    return [game for game in games if len(SIDES[game]) == 2]


def against_auto(sim: Sim, games: list[str]) -> bool:
    seats: dict[str, list[tuple[int, int]]] = {}
    for game in for_two(games):
        for side in SIDES[game]:
            findings = sim(game, "--computer", side)
            seat = findings["wins"][side], findings["games"]
            seats.setdefault(findings["rules"], []).append(seat)
            row(game, side, share(findings, side))
    if seats:
        seats["all"] = [seat for each in seats.values() for seat in each]

    holds = True
    for rules, each in seats.items():
        wins, played = map(sum, zip(*each))
        least = LEAST_OVER_ALL if rules == "all" else LEAST_IN_A_SYSTEM
        holds &= row(rules, pooled(wins, played), holds=100 * wins >= least * played)
    return holds


def on_both_sides(sim: Sim, games: list[str]) -> bool:
    holds = True
    for game in games:
        findings = sim(game, "--computer", "all")
        low, high = FAIR_SHARE[len(SIDES[game])]
        is_fair = all(low <= outcome(findings, side)["percent"] <= high for side in SIDES[game])
        holds &= row(game, ", ".join(f"{side} {share(findings, side)}" for side in SIDES[game]),
                     findings["length"]["median"], holds=is_fair or game in PUBLISHED)
    return holds


def against_tricks(sim: Sim, games: list[str]) -> bool:
    """A trick's file is called GAME.SIDE.txt or GAME.SIDE.NAME.txt."""
    holds = True
    for folder in TRICK_FOLDERS:
        if not folder.is_dir():
            print(f"skipped {folder}, which is not there", file=sys.stderr)
        for path in sorted(folder.glob("*.txt")):
            game, side = path.name.split(".")[:2]
            if game in for_two(games):
                other = next(each for each in SIDES[game] if each != side)
                findings = sim(game, "--orders", str(path), "--computer", other)
                holds &= row(path.stem, share(findings, side),
                             holds=outcome(findings, side)["percent"] <= BEST_TRICK)
    return holds


def by_the_form(sim: Sim, games: list[str]) -> bool:
    for game in games:
        auto = sim(game)
        both = sim(game, "--form", "all")
        for side in SIDES[game]:
            row(game, side, share(auto, side), share(sim(game, "--form", side), side),
                both["length"]["median"], both["mails"]["median"])
    return True


PARTS = {"auto": against_auto, "both": on_both_sides, "tricks": against_tricks, "form": by_the_form}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", default="50")
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--jobs", help="by default, one on each core")
    parser.add_argument("--only", action="append", choices=SIDES, metavar="GAME")
    options = parser.parse_intermixed_args()
    if not set(options.parts) <= set(PARTS):
        parser.error(f"a part is one of {', '.join(PARTS)}")

    def sim(game: str, *words: str) -> Findings:
        command = [options.program, "sim", game, "--games", options.games, "--seed", options.seed,
                   "--max-turns", "40", "--json", *words]
        command += ["--jobs", options.jobs] if options.jobs else []
        findings: Findings = json.loads(subprocess.check_output(command))
        return findings

    games = options.only or list(SIDES)
    return 0 if all([PARTS[part](sim, games) for part in options.parts or PARTS]) else 1


if __name__ == "__main__":
    sys.exit(main())
