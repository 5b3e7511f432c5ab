"""The look-up's ranking has no DOM, so it is asked under Node."""

import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from texas42 import chance
from texas42.press import paths
from texas42.press.blocks.deal import Deal
from texas42.press.blocks.exercises.exercise import Exercise
from texas42.press.html.lookup import lookup_index
from texas42.press.markup.boxes import Box
from texas42.press.memory import Memory

BEGINNERS = yaml.safe_load(Path(__file__).with_name("beginners.yaml").read_text(encoding="utf-8"))
FLOORS = {"set 1": 27, "set 2": 27, "set 3": 26, "set 4": 25, "set 5": 27}
"""Of thirty each. They leave room for the book's wording to change."""
ASK = """
const { Search } = await import(process.argv[1]);
const [index, questions] = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
const { HouseRules } = await import(new URL("../game/house-rules.js", process.argv[1]));
const search = new Search(index, new HouseRules());
const shown = ({ address, title, gist }) => `${address} ${title} ${gist}`;
console.log(JSON.stringify(questions.map((question) => search.find(question).map(shown))));
"""
PLUNGE = "glossary#plunge-splash variants#splash-and-plunge variants#house-do-you-allow-nel-o-sevens-splash-or-plunge"
# Each question, and the places that answer it. One of them must come first.
QUESTIONS = {
    "penalty for a renege": "questions#renege",
    "my partner reneged": "questions#renege glossary#renege",
    "reneging": "questions#renege glossary#renege",
    "didn't follow suit": "questions#renege glossary#renege glossary#follow-suit tutorial#follow",
    "how do you play nello": "variants#nel-o glossary#nel-o-nello-nillo",
    "Nel-O doubles": "variants#nel-o variants#house-how-do-doubles-rank-in-nel-o",
    "can anyone open above two marks": "tutorial#house-can-anyone-open-above-two-marks",
    "dealer": "glossary#shake questions#who-shakes",
    "who deals first": "questions#who-shakes questions#who-leads glossary#shake",
    "moon": "glossary#moon",
    "how many tiles do I get": "questions#how-many-tiles",
    "what does the star mean": "glossary#star-coin",
    "what is the bidding rule": "questions#good-enough glossary#rule-of-nine",
    "rule of nine": "glossary#rule-of-nine winning-hands#rule-of-nine",
    "126": "questions#above-two-marks",
    "one twenty six": "questions#above-two-marks",
    "eighty four": "questions#eighty-four",
    "eighty-four": "questions#eighty-four",
    "minimum bid": "questions#lowest-bid",
    "everyone passed": "questions#all-pass tutorial#house-what-if-all-four-pass glossary#pass",
    "do I have to trump": "questions#must-i-trump",
    "does the bidder have to lead trump": "questions#must-lead-trump",
    "which end counts": "questions#which-end",
    "bid out of turn": "questions#out-of-turn",
    "forgot to name trump": "questions#unnamed-trump",
    "look at the last trick": "questions#old-tricks",
    "can I rearrange my dominoes": "variants#house-may-tiles-be-rearranged-during-a-hand",
    "what is a walker": "glossary#walker",
    "plunge": PLUNGE,
    "plunj": PLUNGE,
    "playing to 250": "variants#points",
    "two hundred fifty points": "variants#points",
    "keeping score": "questions#keep-score",
    "stacking": "glossary#stacking tutorial#house-do-you-stack-tricks-on-a-bid-in-marks",
    "is signalling cheating": "questions#indicating",
    "who invented 42": "sources#history sources",
    "Hallettsville": "sources#history",
    "low boy": "glossary#nel-o-nello-nillo",
    "no catchem": "glossary#nel-o-nello-nillo",
    "originate": "sources#history sources",
    "where did 42 originate": "sources#history",
    "2 players": "questions#players",
    "grease": "glossary#count",
    "when should I bid two marks": "winning-hands#two-marks",
    "follow me": "glossary#follow-me who-wins#follow-me",
    "forced bid": "glossary#forced-bid",
    "voidi": "advanced#voiding glossary#void",
}


@pytest.fixture(scope="module")
def index(edition):
    return lookup_index(edition, Memory())


def results(index, questions):
    """For each question, what each result shows: its address, title and excerpt."""
    module = (paths.SCRIPTS / "lookup/search.js").as_uri()
    command = ["node", "--input-type=module", "-e", ASK, module]
    found = subprocess.check_output(command, input=json.dumps([index, list(questions)]), encoding="utf-8")
    return dict(zip(questions, json.loads(found), strict=True))


def test_a_players_question_finds_its_answer_first(index):
    firsts = {question: found[0].split()[0] for question, found in results(index, QUESTIONS).items()}
    assert {q: first for q, first in firsts.items() if first.replace(".html", "") not in QUESTIONS[q].split()} == {}


@pytest.mark.parametrize("name", BEGINNERS)
def test_a_beginners_questions_are_answered_in_two_results(index, name):
    answers = BEGINNERS[name]
    missed = {
        question: found[:2]
        for question, found in results(index, answers).items()
        if not any(re.search(answers[question], shown, re.IGNORECASE) for shown in found[:2])
    }
    assert len(answers) - len(missed) >= FLOORS[name], missed


def test_no_answer_that_a_reader_is_to_find_is_in_the_index(edition, index):
    documents = edition.documents.values()
    kinds = [
        [exercise.note for document in documents for exercise in document.find(Exercise)],
        [step.note for document in documents for deal in document.find(Deal) for step in deal.steps],
        [box.body for document in documents for box in document.find(Box) if box.kind == "question"],
    ]
    indexed = " ".join(f"{entry['opening']} {entry['rest']}" for page in index for entry in page["entries"])
    for kind in kinds:
        answers = [prose.text for prose in kind if len(prose.text) > 40]
        assert answers
        assert [answer for answer in answers if answer in " ".join(indexed.split())] == []


def test_no_excerpt_cuts_a_percentage_from_its_condition(index):
    found = results(index, ["partner holds a particular missing tile", "four or more tiles of one number", "strip"])
    assert all(found.values())
    assert [shown for each in found.values() for shown in each if "%" in shown] == []


def test_what_is_not_a_word_finds_nothing(index):
    assert not any(results(index, ["", " ", "?!", "xyzzy", "🁫", "__proto__"]).values())


def test_another_way_of_asking_finds_a_section_and_is_not_shown(index):
    (found,) = results(index, ["what equipment should I buy"]).values()
    assert found[0].startswith("questions.html#which-set ")
    assert not any("equipment" in shown for shown in found)


@pytest.mark.parametrize(
    ("query", "question"),
    [
        ("the odds of getting 4 doubles", "you have 4 or more doubles"),
        ("four trumps", "you have 4 or more of one number"),
        ("How often do you get no count?", "you have no count tiles"),
        ("chance of all seven doubles", "you have exactly 7 doubles"),
        ("what is the probability of exactly three sixes", "you have exactly 3 sixes"),
    ],
)
def test_a_plain_question_about_odds_gets_its_figure(index, query, question):
    first = results(index, [query])[query][0]
    assert first.startswith(f"odds.html#chance={question.replace(' ', '+')} ")
    assert f": {chance(question).shown} " in first


def test_a_question_that_says_more_gets_no_figure_for_a_different_one(index):
    queries = [
        "odds of a five count",
        "odds partner has 4 trumps",
        "should I bid with four doubles",
        "chance of 4 doubles if I have no count",
    ]
    assert not any("#chance=" in found for shown in results(index, queries).values() for found in shown)
    assert results(index, queries)[queries[0]][0].startswith("odds.html#chance_tool ")
