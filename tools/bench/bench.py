#!/usr/bin/env python3
"""Measures Sixgun against its speed targets, each beside a baseline from the same run.

It exits 1 if a target is missed. docs/speed.md explains the rows.
"""
import argparse
import itertools
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from workloads import SYSTEMS, Maze, Town

NOW = "2027-03-01T12:00:00Z"


@dataclass(frozen=True)
class Cost:
    cpu: float  # seconds, user and system
    wall: float
    memory: float  # peak resident MiB
    output: str = ""


Job = Callable[[], Cost]


class Bench:
    def __init__(self, build: Path, folder: Path, quick: bool) -> None:
        self.sixgun = build / "sixgun"
        self.tools = build / "bench"
        self.folder = folder
        self.quick = quick
        self.misses = 0

    def size(self, full: int) -> int:
        return full // 100 if self.quick else full

    def measure(self, *command: object, given: str = "") -> Cost:
        words = [str(word) for word in command]
        done = subprocess.run([self.tools / "measure", *words], input=given, capture_output=True,
                              text=True)
        if done.returncode != 0:
            sys.exit(f"{' '.join(words[:4])} failed:\n{done.stderr[-2000:]}")
        output, _, last = done.stdout.rstrip().rpartition("\n")
        cpu, wall, kibibytes = map(float, last.split())
        return Cost(cpu, wall, kibibytes / 1024, output)

    def job(self, *command: object) -> Job:
        return lambda: self.measure(*command)

    def turn(self, town: Town | Maze, name: str) -> Job:
        """Each round has a new folder, since deleting files slows the making of the next."""
        rounds = itertools.count(1)
        return lambda: self.measure(self.sixgun, "turn",
                                    town.write(self.folder / f"{name}-{next(rounds)}"))

    def bare_copy(self, file: Path) -> Job:
        return self.job(self.tools / "bare", "copy", file, self.folder / "copy.yaml")

    def compare(self, rounds: int, jobs: dict[str, Job]) -> list[Cost]:
        """Takes the jobs in turn, so that a busy spell falls on all alike, and gives medians."""
        runs = [[job() for job in jobs.values()] for _ in range(1 if self.quick else rounds)]
        medians = []
        for name, costs in zip(jobs, zip(*runs)):
            cost = Cost(statistics.median(each.cpu for each in costs),
                        statistics.median(each.wall for each in costs),
                        max(each.memory for each in costs), costs[0].output)
            print(f"  {name:46}{cost.cpu * 1000:10.1f}{cost.wall * 1000:10.1f}{cost.memory:10.1f}")
            medians.append(cost)
        return medians

    def judge(self, what: str, figure: float, target: float, at_least: bool = False) -> None:
        holds = figure >= target if at_least else figure <= target
        self.misses += not holds
        print(f"  {'holds ' if holds else 'MISSED'}  {what}: {figure:.2f}, "
              f"at {'least' if at_least else 'most'} {target:g}", flush=True)


def small(bench: Bench) -> None:
    """A turn of 12 figures and 4 players"""
    *turns, empty, linked = bench.compare(51, {
        "evenly spaced": bench.turn(Town("showdown", 12, 4, even=True), "small"),
        "in squads": bench.turn(Town("showdown", 12, 4), "small-squads"),
        "an empty program with GMime and cairo": bench.job(bench.tools / "empty"),
        "one with all the libraries of sixgun": bench.job(bench.tools / "linked")})
    for turn in turns:
        bench.judge("times the CPU with GMime and cairo", turn.cpu / empty.cpu, 3)
        bench.judge("times the CPU with the same libraries", turn.cpu / linked.cpu, 3)
    bench.judge("MiB", max(turn.memory for turn in turns), 16)


def file(bench: Bench) -> None:
    """Loading and saving 10,000 figures"""
    typed = Town("showdown", bench.size(10_000), 8).write(bench.folder / "file") / "game.yaml"
    saved = typed.with_name("saved.yaml")
    bench.measure(bench.tools / "resave", typed, saved)
    ours, bare = bench.compare(11, {
        "load, check and save": bench.job(bench.tools / "resave", saved, typed),
        "libyaml parse and emit": bench.bare_copy(saved)})
    bench.judge("times the CPU", ours.cpu / bare.cpu, 2)


def large(bench: Bench) -> None:
    """A turn of 10,000 figures and 8 players"""
    for name, even in (("large", True), ("large-squads", False)):
        turn, bare = bench.compare(9, {
            "evenly spaced" if even else "in squads":
                bench.turn(Town("showdown", bench.size(10_000), 8, even), name),
            "libyaml parse and emit of the new game file":
                bench.bare_copy(bench.folder / f"{name}-1" / "game.yaml")})
        bench.judge("times the CPU", turn.cpu / bare.cpu, 12)
        bench.judge("MiB", turn.memory, 200)


def night(bench: Bench) -> None:
    """The same turn in the dark"""
    dark, day = bench.compare(3, {
        label: bench.turn(Town("showdown", bench.size(10_000), 8, night=is_night), name)
        for label, name, is_night in (("night, fires, thickets and bars", "night", True),
                                      ("by day, with none of those", "day", False))})
    bench.judge("times the CPU", dark.cpu / day.cpu, 1.5)
    bench.judge("MiB", dark.memory, 200)


def scale(bench: Bench) -> None:
    """Ten times the figures and area"""
    for rules in SYSTEMS:
        few, many = bench.compare(3, {
            f"{rules}, {count:,} figures": bench.turn(Town(rules, count, 8), f"{rules}-{count}")
            for count in (bench.size(1_000), bench.size(10_000))})
        bench.judge("times the CPU", many.cpu / few.cpu, 15)
        bench.judge("times the memory", many.memory / few.memory, 12)


def sim(bench: Bench) -> None:
    """sim lucky-shoe"""
    def play(games: int, jobs: int) -> Job:
        return bench.job(bench.sixgun, "sim", "lucky-shoe", "--games", games, "--jobs", jobs,
                         "--seed", "bench", "--json")

    games = bench.size(50_000)
    turns = json.loads(play(games, 2)().output)["turns"]
    one, two, short, keying = bench.compare(5, {
        f"{games:,} games, {turns:,} turns, one job": play(games, 1),
        "the same, two jobs": play(games, 2),
        "a tenth of the games, one job": play(games // 10, 1),
        f"keying {turns:,} streams": bench.job(bench.tools / "bare", "key", turns)})
    bench.judge("times the CPU", one.cpu / keying.cpu, 4)
    bench.judge("times the memory of a tenth of the games", one.memory / short.memory, 1.05)
    bench.judge("times as fast on two cores", one.wall / two.wall, 1.8, at_least=True)


def tick(bench: Bench) -> None:
    """tick over 1,000 games with nothing due"""
    root = bench.folder / "host"
    scenario = Town("showdown", 12, 4).write(bench.folder / "scenario") / "game.yaml"
    seats = [f"--player=player{number}=player{number}@example.org" for number in range(1, 5)]
    root.mkdir()
    (root / "host.yaml").write_text("address: games@example.org\nsendmail: ['true']\n")

    games = [root / f"game-{number}" for number in range(bench.size(1_000))]
    for game in games:
        bench.measure(bench.sixgun, "new", scenario, game, *seats, "--schedule", "every 48h",
                      "--now", NOW)
        shutil.rmtree(game / "outbox")  # as if the opening mail had gone

    ours, bare = bench.compare(11, {
        "sixgun tick": bench.job(bench.sixgun, "tick", root, "--now", NOW),
        "libyaml parse of the game files":
            bench.job(bench.tools / "bare", "parse", *(game / "game.yaml" for game in games))})
    bench.judge("times the CPU", ours.cpu / bare.cpu, 2)

    with (root / "host.yaml").open("a") as settings:
        settings.write("site: ../site\n")
    bench.measure(bench.sixgun, "tick", root, "--now", NOW)
    (with_site,) = bench.compare(11, {
        "the same, with a site": bench.job(bench.sixgun, "tick", root, "--now", NOW)})
    bench.judge("times the CPU", with_site.cpu / bare.cpu, 2)


def mail(bench: Bench) -> None:
    """400 mails that name no game, from an address that plays in 200"""
    root = bench.folder / "club"
    scenario = Town("showdown", 12, 4).write(bench.folder / "club-scenario") / "game.yaml"
    seats = [f"--player=player{number}=player{number}@example.org" for number in range(1, 5)]
    for name in ("new", "cur", "tmp"):
        (root / "Maildir" / name).mkdir(parents=True)
    (root / "host.yaml").write_text("address: games@example.org\nsendmail: ['true']\n")
    for number in range(bench.size(200)):
        bench.measure(bench.sixgun, "new", scenario, root / f"game-{number}", *seats,
                      "--schedule", "every 48h", "--now", NOW)

    serials = itertools.count()

    def receive() -> Cost:
        for serial in itertools.islice(serials, bench.size(400)):
            (root / "Maildir/new" / str(serial)).write_text(
                f"From: player4@example.org\nTo: games@example.org\nSubject: Hello\n"
                f"Message-ID: <{serial}@example.org>\n\nWhose turn is it?\n")
        return bench.measure(bench.sixgun, "receive", root, "--maildir", root / "Maildir",
                             "--now", NOW)

    (cost,) = bench.compare(3, {"sixgun receive": receive})
    bench.judge("seconds of CPU", cost.cpu, 3)


def maze(bench: Bench) -> None:
    """Four figures with 2,304 far moves in a maze"""
    root = bench.folder / "mazes"
    hosts = (root / str(number) for number in itertools.count(1))

    def by_mail(workload: Maze) -> Cost:
        host = next(hosts)
        scenario = workload.write(host / "scenario") / "game.yaml"
        scenario = scenario.rename(host / "maze.yaml")
        (host / "host.yaml").write_text("address: games@example.org\nsendmail: ['true']\n")
        bench.measure(bench.sixgun, "new", scenario, host / "maze", "--schedule", "every 48h",
                      "--now", NOW)
        password = json.loads((host / "maze/turns/0000/reports/ann.json").read_text())["password"]
        mail = ("From: ann@example.org\nTo: games@example.org\nSubject: maze\n\n"
                f"game maze\npassword {password}\n{workload.orders()}")
        cost = bench.measure(bench.sixgun, "receive", host, "--now", NOW, given=mail)
        if not (host / "maze/orders/ann.txt").exists():
            sys.exit("the orders by mail were not taken")
        return cost

    for rules, side in itertools.product(SYSTEMS, (10,) if bench.quick else (30, 140)):
        game = Maze(rules, side, 4).write(root / f"{rules}-{side}")
        costs = bench.compare(3, {
            f"{rules}, {(side - 1) ** 2:,} walls: check": bench.job(bench.sixgun, "check", game),
            "  by mail": lambda: by_mail(Maze(rules, side, 4)),
            "  the turn": bench.turn(Maze(rules, side, 4), f"maze-{rules}-{side}")})
        bench.judge("seconds for the slowest", max(cost.cpu for cost in costs), 2)


ROWS = {row.__name__: row for row in (small, file, large, night, scale, sim, tick, mail, maze)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {' '.join(ROWS)}")
    parser.add_argument("--build", type=Path, default=Path("build"), help="where make built to")
    parser.add_argument("--keep", type=Path, help="leave the workloads in this new folder")
    parser.add_argument("--quick", action="store_true",
                        help="only see that it runs: a hundredth of the work, and no miss counts")
    options = parser.parse_args()
    for name in options.rows:
        if name not in ROWS:
            parser.error(f"there is no row '{name}'; choose from: {' '.join(ROWS)}")
    if options.keep and options.keep.exists():
        parser.error(f"{options.keep} exists already; name a new folder")

    with tempfile.TemporaryDirectory(dir=options.build) as scratch:
        bench = Bench(options.build, options.keep or Path(scratch), options.quick)
        bench.folder.mkdir(parents=True, exist_ok=True)
        for name in dict.fromkeys(options.rows or ROWS):
            print(f"\n{f'{name}: {ROWS[name].__doc__}':48}{'CPU ms':>10}{'wall ms':>10}{'MiB':>10}")
            ROWS[name](bench)
    return 1 if bench.misses and not options.quick else 0


if __name__ == "__main__":
    sys.exit(main())
