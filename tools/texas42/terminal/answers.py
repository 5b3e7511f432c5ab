"""A trick or a hand, with the same answers as the browser tools."""

from ..game.tricks import Trick
from ..odds.evaluator.sums import Sum
from ..odds.evaluator.verdict import Verdict

_RUNNERS_UP = 3


def trick_json(trick: Trick) -> object:
    return {
        "trump": trick.call,
        "tiles": [str(tile) for tile in trick.tiles],
        "suit": str(trick.suit) if trick.call.suits else None,
        "winner": trick.winner,
        "points": trick.points,
        "reasons": trick.reasons,
    }


def trick_text(trick: Trick) -> str:
    return "\n".join([trick.headline, *(f"  {line}" for line in trick.reasons)])


def hand_json(verdict: Verdict) -> object:
    return {
        "hand": [str(tile) for tile in verdict.hand],
        "call": verdict.call,
        "total": verdict.total,
        "bid": verdict.bid,
        "ceiling": verdict.ceiling,
        "laydown": verdict.laydown,
        "advice": verdict.advice,
        "outranks": str(verdict.outranks),
        "reasons": verdict.reasons,
        "calls": [{"call": one.call, "total": one.total, "laydown": one.laydown} for one in verdict.options],
    }


def hand_text(verdict: Verdict) -> str:
    lines = [f"{verdict.headline}. {verdict.advice}", ""]
    for number, step in enumerate(verdict.steps, start=1):
        lines.append(f"{number}. {step.title}")
        lines += [f"   {line}" for line in step.lines]
    _, *others = verdict.options
    runners_up = ", ".join(map(_runner_up, others[:_RUNNERS_UP]))
    return "\n".join([*lines, "", f"Runners-up: {runners_up}.", verdict.rank])


def _runner_up(option: Sum) -> str:
    worth = "a laydown" if option.laydown else option.total
    return f"{option.call.spoken} ({worth})"
