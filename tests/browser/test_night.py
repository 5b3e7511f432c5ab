"""The scorekeeper's model of a night, against a plain statement of it and against what earlier releases stored."""

import json
import random

import pytest

from tests.support.plain_night import PlainNight

PLAY = """(nights) => nights.map(({ rules, steps }) => {
    let night = new Night();
    for (const [action, first, second] of steps) {
        const match = night.latest;
        match.lastGame.follow(new HouseRules(rules));
        if (action === "hand") match.lastGame.hands.push(first);
        if (action === "game") match.addGame();
        if (action === "time") match.lastGame.callTime();
        if (action === "end") match.end();
        if (action === "meet") night.meet(night.teams[match.teams[0]], first);
        if (action === "rename") night.teams[match.teams[first]] = second;
        if (action === "length") match.bestOf = first;
        if (action === "every mark") match.everyMark = first;
        night = Night.read(JSON.parse(JSON.stringify(night)));
    }
    return night;
})"""
READ_BACK = """(night) => night.matches.map((match) => ({
    teams: match.teams.map((team) => night.teams[team]),
    games: match.standings.map(({ totals, winners }) => [totals, winners]),
    winners: match.winners,
    marks: match.scored("marks") ?? [0, 0],
}))"""


def random_night(dice):
    rules = {"marks-to-win": dice.choice(["3", "7"]), "win-by": dice.choice(["1", "2"])}
    night = PlainNight(int(rules["marks-to-win"]), int(rules["win-by"]))
    steps = []
    for number in range(dice.randrange(120)):
        hand = {"bidders": dice.randrange(2), "bid": dice.choice([42, 42, 84]), "made": dice.random() < 0.6}
        rare = [("end",), ("time",), ("meet", dice.choice(["Cats", "Bears", "Elks"])), ("game",)]
        rare += [("rename", dice.randrange(2), f"Team {number}"), ("length", dice.choice([0, 3, 5]))]
        rare += [("every mark", dice.random() < 0.5), ("hand", None)]
        usual = ("game",) if night.is_at_rest else ("hand", hand | {"contract": "", "taken": None})
        step = dice.choice(rare) if dice.random() < 0.2 else usual
        if night.allows(step[0]):
            night.do(*step)
            steps.append(step)
    return {"rules": rules, "steps": steps}, night.read_back()


def test_random_nights_read_back_as_a_plain_statement_has_them(modules):
    dice = random.Random(36)
    nights, expected = zip(*(random_night(dice) for _ in range(300)), strict=True)
    assert modules.evaluate(f"(nights) => ({PLAY})(nights).map({READ_BACK})", list(nights)) == list(expected)
    outcomes = {match["winners"] for night in expected for match in night}
    assert (outcomes, max(map(len, expected)) > 3) == ({0, 1, None}, True)


def game(winners, **more):
    hand = {"bidders": winners, "bid": 42, "made": True, "contract": "", "taken": None}
    return {"scoring": "marks", "hands": [hand] * 7} | more


def upgraded(modules, games, **night):
    data = {"teams": ["Aces", "Cats"], "players": [""] * 4, "firstShaker": 0, "wanted": "", "touched": 0}
    data |= {"games": games, **night}
    stored = {"format": 1, "data": data, "undo": [{"name": "a hand", "data": data}, {"name": "damaged", "data": 3}]}
    read = f"""(text) => {{
        const {{ data, undo }} = JSON.parse(JSON.stringify(upgradeNight(JSON.parse(text))));
        return [data, undo[0].data].map((one) => ({READ_BACK})(Night.read(one)));
    }}"""
    present, undone = modules.evaluate(read, json.dumps(stored))
    assert undone == present
    return [(*match["teams"], [winners for _, winners in match["games"]], match["winners"]) for match in present]


BEARS = {"teams": ["Aces", "Bears"], "bestOf": 3}


@pytest.mark.parametrize(
    ("games", "night", "matches"),
    [
        ([game(0), game(1), game(1)], {}, [("Aces", "Cats", [0, 1, 1], None)]),
        ([game(0), game(0), game(1)], {"bestOf": 3}, [("Aces", "Cats", [0, 0], 0), ("Aces", "Cats", [1], None)]),
        (
            [game(1, terms=BEARS), game(0, terms=BEARS), game(1, terms=BEARS), game(0, hands=[None])],
            {"bestOf": 5},
            [("Aces", "Bears", [1, 0, 1], 1), ("Aces", "Cats", [None], None)],
        ),
        (
            [game(0, terms={"teams": ["Oaks", "Bears"]})],
            {},
            [("Oaks", "Bears", [0], None), ("Aces", "Cats", [None], None)],
        ),
    ],
    ids=["casual", "two matches", "finished terms", "names for the next match"],
)
def test_a_flat_list_of_games_becomes_the_matches_that_it_showed(modules, games, night, matches):
    assert upgraded(modules, games, **night) == matches
