"""The review of a finished game, one move at a time so that it can show its progress."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.bots import find_bot
from app.bots.seam import Appraisal, Sight
from app.engine import JsonObject, Move, Record, replay
from app.games import find_game

MISTAKES_SHOWN = 3


class Moment(NamedTuple):
    """One move: what its player knew before it, and what each seat knew after it."""

    before: Sight
    played: Move
    after: list[Sight]


class Verdict(NamedTuple):
    appraisal: Appraisal
    lead: list[float]


def moments(record: Record) -> Iterator[Moment]:
    game = find_game(record["game"], record["rules"])
    seats = range(len(record["players"]))
    log: list[JsonObject] = []

    def sights(state: object) -> list[Sight]:
        public, so_far = game.public_view(state), list(log)
        return [
            Sight(game.id, record["options"], seat, public, game.private_view(state, seat), so_far)
            for seat in seats
        ]

    outcomes = replay(game, record)
    before = sights(next(outcomes).state)
    for entry, outcome in zip(record["moves"], outcomes, strict=True):
        log.append({"seat": entry["seat"], "steps": outcome.steps})
        after = sights(outcome.state)
        yield Moment(before[entry["seat"]], entry["move"], after)
        before = after


def judge(moment: Moment, seconds: float) -> Verdict:
    bot = find_bot(moment.before.game)
    appraisal = bot.appraise(moment.before, moment.played, seconds)
    return Verdict(appraisal, [round(bot.lead(sight), 2) for sight in moment.after])


def summarise(record: Record, verdicts: Sequence[Verdict]) -> JsonObject:
    mistakes: list[list[JsonObject]] = [[] for _ in record["players"]]
    for frame, (entry, verdict) in enumerate(zip(record["moves"], verdicts, strict=True)):
        better, loss = verdict.appraisal.better, round(verdict.appraisal.loss, 1)
        if loss > 0:
            found = {"played": entry["move"], "better": better.move, "plan": better.plan}
            mistakes[entry["seat"]].append({"frame": frame, "loss": loss} | found)
    return {
        "unit": find_bot(record["game"]).unit,
        "lead": [verdict.lead for verdict in verdicts],
        "mistakes": [
            sorted(own, key=lambda mistake: -mistake["loss"])[:MISTAKES_SHOWN] for own in mistakes
        ],
    }
