"""Designs for the studio's tests, and their findings."""

from dataclasses import replace

from fujiwidgets.games import find_spec
from fujiwidgets.lab.playing import play_batch
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.studio import testing
from fujiwidgets.lab.studio.design import Design, Version
from fujiwidgets.lab.studio.findings import Guess, judge

GUESS = Guess("length", "same")


def designed(game, *rules, start=None, aim=(), **table):
    """Return a design as a stored one is read, so that it holds only what the screen allows."""
    spec = find_spec(game)
    design = Design.beginning_at(spec, spec.studio.start(start)) if start else Design.blank(spec, "Mine")
    own = Version(design.own.name, {**design.own.table, **table}, rules)
    return Design.read(replace(design, own=own, aim=design.aim or aim).to_json())


def played(design, version, games, seed=0):
    run = Run(testing.plan_of(design, version, seed))
    run.add(play_batch(run.plan, range(games)))
    assert len(run) == games
    return run


def judged(design, games):
    """Return the findings of fewer games than a test on the screen plays."""
    return judge(design, GUESS, played(design, design.rival, games), played(design, design.own, games), 0)


def finished(test):
    while not test.is_complete:
        test.work()
    return test.findings()


def first_look(design, runs=None):
    """Return what the screen finds when it first tests a design."""
    return finished(testing.Test(design, GUESS, 0, 0, runs or testing.Runs()))
