"""Every public name of release 18d3f90 still works, as does each of a49de74 that has an equivalent.

A line of `names.txt` is a module and its names. A parameter that ends in = was optional, and those after * were
taken by keyword only.
"""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from tests.support import plain_rules as plain
from texas42 import Call, evaluate_hand, parse_tiles
from texas42.game.calls import NUMBERS
from texas42.game.tricks import strengths
from texas42.odds.evaluator.weigh import PASS, Weighing
from texas42.odds.evaluator.wording import STEP_TITLES
from texas42.odds.hands import as_masks
from texas42.press import paths
from texas42.press.content.book import read_book
from texas42.press.content.pages import url_of
from texas42.press.paper.typesetter import typeset
from texas42.press.problems import Problems

NAMES = [line.split() for line in (Path(__file__).parent / "names.txt").read_text(encoding="utf-8").splitlines()]


def fault(module, entry):
    """Why a program that used this name would now fail, if it would."""
    dotted, is_called, parameters = entry.removesuffix(")").partition("(")
    *outer, name = dotted.split(".")
    try:
        owner = reduce(getattr, outer, import_module(module))
        if outer and any(name in inspect.get_annotations(base) for base in owner.__mro__):
            return None
        found = getattr(owner, name)
    except (ImportError, AttributeError):
        return "is gone"
    if not is_called:
        return None
    in_order, _, by_keyword = ([word for word in part.split(",") if word] for part in parameters.partition("*"))
    signature = inspect.signature(found)
    is_positional = any(taken.kind is taken.POSITIONAL_ONLY for taken in signature.parameters.values())
    for leaves_out in (False, True):
        first, rest = (
            [word.removesuffix("=") for word in words if not (leaves_out and word.endswith("="))]
            for words in (in_order, by_keyword)
        )
        try:
            bound = signature.bind(*first, **dict.fromkeys(rest)).arguments
            if not is_positional:
                signature.bind(**dict.fromkeys(first + rest))
        except TypeError as error:
            return f"cannot be called as it was: {error}"
        if any(bound.get(word, word) != word for word in first):
            return "takes its arguments in another order"
    return None


def test_every_name_still_works():
    assert sum(map(len, NAMES)) > 900
    faults = [(module, entry, fault(module, entry)) for module, *entries in NAMES for entry in entries]
    assert [f"{module}.{entry} {why}" for module, entry, why in faults if why] == []


@pytest.mark.parametrize(
    "entry",
    ["nothing", "Trick.nothing", "legal_plays(call)", "legal_plays(call,hand,lead=)", "legal_plays(hand,call,led=)"],
)
def test_a_lost_name_would_be_noticed(entry):
    assert fault("texas42.game.tricks", entry)


def test_the_forwards_give_what_they_gave():
    assert list(map(str, NUMBERS)) == list(plain.NUMBERS)
    trump, follower, low, discard = (strengths(Call.SIXES, NUMBERS[4])[t.index] for t in parse_tiles("60 44 41 55"))
    assert trump > follower > low > discard == 0
    for hand in ("6-6 6-5 6-4 6-1 3-3 2-1 2-0", "4-2 3-2 2-1 2-0 6-5 5-3 6-1"):
        verdict = evaluate_hand(hand)
        assert Weighing(as_masks(verdict.hand), verdict.call).ceiling[0] == (verdict.ceiling or PASS)
        assert tuple(step.title for step in verdict.steps) == STEP_TITLES
    assert url_of(path=paths.CONTENT / "card.md") in read_book(paths.CONTENT, Problems()).pages
    assert typeset(paths.TEMPLATES, "artwork.typ", "png", width=64, height=64, name="42").startswith(b"\x89PNG")
