import re

import pytest
from playwright.sync_api import expect

from tests.support import plain_rules as plain
from tests.support.taps import press, said
from texas42 import evaluate_hand, parse_call
from texas42.game.tiles import TILES

KINDS = ["led", "legal", "winner", "made", "call", "void", "nine"]
SERIES = """([kind, count, isRight]) => {
    const progress = new Progress(11);
    return Array.from({ length: count }, () => {
        const question = progress.question(kind);
        progress.mark(question.kind, isRight ?? question.kind !== "legal");
        for (const ask of question.asks) {
            const remarks = Object.fromEntries(ask.options.flatMap(({ name, says }) => (says ? [[name, says]] : [])));
            Object.assign(ask, { remarks, right: rightAnswers(ask), options: ask.options.map(({ name }) => name) });
        }
        return { ...question, call: question.call?.name, sum: null };
    });
}"""


def pairs(names):
    return [(int(name[0]), int(name[2])) for name in names]


def worked_out(kind, question):
    """The right answers, from the plain rules."""
    call, ask = question["call"], question["asks"][0]
    rows = [[plain.SET[tile] for tile in row["tiles"]] for row in question["rows"]]
    if kind == "led":
        return [[(call if plain.is_trump(call, rows[0][0]) else plain.NUMBERS[rows[0][0][0]]).capitalize()]]
    if kind == "legal":
        return [sorted(map(plain.name, plain.legal(call, pairs(ask["options"]), rows[0])))]
    if kind == "winner":
        tiles = pairs(ask["options"])
        return [[plain.name(tiles[plain.winner(call, tiles)])], [str(plain.points(tiles))]]
    if kind == "made":
        bid, ours, theirs = map(int, re.findall(r"\d+", ask["label"].replace("one mark", "42")))
        return [["Made" if ours >= bid else "Set" if 42 - theirs < bid else "Neither yet"]]
    if kind == "call":
        options = evaluate_hand(list(map(plain.name, rows[0]))).options
        return [
            sorted(o.call.spoken.capitalize() for o in options if o.can_be_named and o.strength == options[0].strength)
        ]
    if kind == "nine":
        label = question["rows"][0]["label"]
        standing = next(iter(re.findall(r"\d+", label)), None)
        verdict = evaluate_hand(list(map(plain.name, rows[0])), standing, "partner" in label, turn=4)
        return [[str(verdict.total)], [verdict.headline]]
    (asked,) = pairs(re.findall(r"\d-\d", ask["label"]))
    barred = {
        row["seats"][turn].removesuffix(" led")
        for row, tiles in zip(question["rows"], rows, strict=True)
        for turn, tile in enumerate(tiles)
        if plain.follows(call, tiles[0], asked) and not plain.follows(call, tiles[0], tile)
    }
    return [sorted(barred - {"You"}) or ["Any of them could"]]


@pytest.mark.parametrize("kind", KINDS)
def test_answers_are_right_and_traps_come_after_a_warm_up(modules, kind):
    questions = modules.evaluate(SERIES, [kind, 80, True])
    for question in questions:
        assert [sorted(ask["right"]) for ask in question["asks"]] == worked_out(kind, question)
    traps = [question["isTrap"] for question in questions]
    assert not any(traps[:3])
    assert sum(traps) > 40


def test_the_mixture_favours_what_was_missed(modules):
    kinds = [question["kind"] for question in modules.evaluate(SERIES, ["", 200, None])]
    assert set(kinds) == {*KINDS, "habit", "out"}
    assert all(kinds.count("legal") > 3 * kinds.count(other) for other in KINDS if other != "legal")


@pytest.mark.sweep
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("is_right", [True, False])
def test_answering_by_taps(visit, modules, kind, is_right):
    page = visit(f"practice.html#drill={kind}&seed=11")
    (question,) = modules.evaluate(SERIES, [kind, 1, True])
    for group, ask in zip(page.locator(".options").all(), question["asks"], strict=True):
        right = ask["right"] if ask.get("every") else ask["right"][:1]
        wrong = [option for option in ask["options"] if option not in ask["right"]] or ask["right"]
        for option in right if is_right else wrong[:1]:
            group.locator(f'[value="{option}"]').tap()
    if kind in ("legal", "winner", "nine"):
        press(page, "Check")
    expect(page.locator("#train_tool .answer")).to_contain_text("Correct." if is_right else "Not quite.")
    assert said(page.locator(".explanation .reasons"))
    page.locator(".explanation a").tap()
    expect(page.locator(":is(h2, h3):target")).to_be_visible()


def test_a_rejected_call_is_given_its_own_sum(modules):
    questions = modules.evaluate(SERIES, ["call", 30, True])
    assert sum(len(question["asks"][0]["remarks"]) for question in questions) >= 30
    for question in questions:
        sums = {one.call: one for one in evaluate_hand([TILES[tile] for tile in question["rows"][0]["tiles"]]).options}
        for name, remark in question["asks"][0]["remarks"].items():
            worse = sums[parse_call(name)]
            assert (f"makes {worse.total}." if worse.can_be_named else "You have too few") in remark


def test_made_set_and_neither_are_all_common_answers(modules):
    ask = "Array.from({ length: 150 }, (_, seed) => rightAnswers(new Progress(seed).question('made').asks[0])[0])"
    answers = modules.evaluate(ask)
    assert min(map(answers.count, ("Made", "Set", "Neither yet"))) > 30


def test_what_is_still_out_is_all_that_was_neither_drawn_nor_played(modules):
    for question in modules.evaluate(SERIES, ["out", 40, True]):
        seen = [*question["rows"][0]["tiles"], *(tile for trick in question["watched"] for tile in trick["tiles"])]
        out = [tile for at, tile in enumerate(plain.SET) if at not in seen]
        trumps = sum(plain.is_trump(question["call"], tile) for tile in out)
        count = sorted(plain.name(tile) for tile in out if sum(tile) in (5, 10))
        assert [sorted(ask["right"]) for ask in question["asks"]] == [[str(trumps)], count]


def test_tricks_are_turned_down_before_the_reader_is_asked_what_is_out(visit, modules):
    page = visit("train.html#drill=out&seed=11")
    (question,) = modules.evaluate(SERIES, ["out", 1, True])
    for _ in question["watched"]:
        expect(page.locator(".drill .trick .tile")).to_have_count(4)
        expect(page.locator(".drill .options")).to_have_count(0)
        press(page, "Turn it down")
    expect(page.locator(".drill .trick")).to_have_count(0)
    for group, ask in zip(page.locator(".drill .options").all(), question["asks"], strict=True):
        for option in ask["right"]:
            group.locator(f'[value="{option}"]').tap()
    press(page, "Check")
    expect(page.locator("#train_tool .answer")).to_contain_text("Correct.")
