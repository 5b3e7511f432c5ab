"""The drills under a table's own rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import plain_rules as plain
from texas42.game.house import HouseRules
from texas42.game.house_questions import QUESTIONS

ASKED = """([answers, kinds, count]) => kinds.flatMap((kind) => {
    const [progress, table] = [new Progress(11), new RandomPositions(new HouseRules(answers))];
    return Array.from({ length: count }, () => {
        const question = progress.question(kind, progress, table);
        progress.mark(kind, true);
        for (const ask of question.asks)
            Object.assign(ask, { right: rightAnswers(ask), options: ask.options.map(({ name }) => name) });
        return { ...question, call: question.call?.name };
    });
})"""
CLUB = {"all-pass": "forced-bid", "scoring": "points", "nel-o": "doubles-suit", "plunge": "4-doubles-4-marks"}


def pairs(names):
    return [(int(name[0]), int(name[2])) for name in names]


@pytest.mark.sweep
@pytest.mark.parametrize("key", QUESTIONS)
def test_drills_ask_about_all_that_a_table_plays_and_nothing_else(modules, key):
    for answer in QUESTIONS[key].answers:
        allowed = set(HouseRules({key: answer}).calls(42))
        questions = modules.evaluate(ASKED, [{key: answer.value}, ["legal", "winner"], 60])
        assert {question["call"] for question in questions} == allowed
        for question in questions:
            call, ask = question["call"], question["asks"][0]
            tiles = pairs(ask["options"])
            hand = plain.Hand(call, [tiles] * 4, 42, 0, 0)
            if question["kind"] == "legal":
                hand.table = [plain.SET[question["rows"][0]["tiles"][0]]]
                right = hand.legal()
            else:
                right = [tiles[hand.best(tiles)]]
                assert (len(tiles), len(question["asks"])) == {"nel": (3, 1), "sev": (4, 1)}.get(call[:3], (4, 2))
            assert sorted(ask["right"]) == sorted(map(plain.name, right))


def test_doubles_are_never_offered_where_they_are_barred(modules):
    questions = modules.evaluate(ASKED, [{"doubles-as-trump": "no"}, ["led", "call", "void"], 40])
    assert not any(
        "Doubles" in question["asks"][0]["options"] or question["call"] == "doubles" for question in questions
    )


def test_a_led_double_calls_for_doubles_only_where_they_are_a_suit(modules):
    questions = modules.evaluate(ASKED, [{"nel-o": "bidders-choice"}, ["led"], 500])
    doubles = [one for one in questions if len(set(plain.SET[one["rows"][0]["tiles"][0]])) == 1]
    found = {(one["call"], one["asks"][0]["right"] == ["Doubles"]) for one in doubles if "nel-o" in one["call"]}
    assert found == {("nel-o-doubles-suit", True), ("nel-o-doubles-high", False), ("nel-o-doubles-low", False)}


def test_made_or_set_scores_in_points_and_knows_the_special_bids(modules):
    questions, seen = modules.evaluate(ASKED, [CLUB, ["made"], 200]), []
    for question in questions:
        first, *score = question["asks"]
        assert "mark" not in " ".join([first["label"], *question["reasons"]])
        name = first["label"].split()[3].rstrip(".")
        numbers = list(map(int, re.findall(r"\d+", first["label"].replace("none", "0"))))
        if name.isdigit():
            bid, ours, theirs = numbers
            is_set, is_made = 42 - theirs < bid, ours >= bid
            assert [ask["right"] for ask in score] == [[str(theirs + bid * is_set)]] * (ours + theirs == 42)
        else:
            played, taken = numbers
            is_set = taken != (0 if name == "Nel-O" else played)
            is_made = played == 7
        assert first["right"] == ["Set" if is_set else "Made" if is_made else "Neither yet"]
        seen.append("score" if score else "points" if name.isdigit() else name)
    assert all(8 < seen.count(kind) < 120 for kind in ("score", "points", "Nel-O", "Plunge"))


def test_the_drills_follow_rules_chosen_in_another_tab(visit, site):
    page = visit("practice.html#drill=call&seed=11")
    doubles = page.locator('#train_tool [value="Doubles"]')
    expect(doubles).to_have_count(1)
    other = page.context.new_page()
    other.goto(f"{site.as_uri()}/our-rules.html#doubles-as-trump=no")
    other.get_by_role("button", name="Use these rules").tap()
    expect(doubles).to_have_count(0)
    expect(page.locator('#train_tool [value="Sixes"]')).to_have_count(1)
