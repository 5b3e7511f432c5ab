"""What counts in the reader's record, and what is made of it."""

import random
from statistics import mean
from urllib.parse import parse_qsl

import pytest

from dev.modules import exposed
from tests.support.taps import DEAL, PLAYED
from texas42.press import paths

HAND = dict(parse_qsl(f"{DEAL}&trump=fives&played={PLAYED}".partition("#")[2]))
THROWN = HAND | {"played": f"{PLAYED[:67]},3-3"}


@pytest.fixture(scope="module")
def run(browser):
    page, scripts = browser.new_page(), paths.SCRIPTS
    names = ("record/journal", "record/trends", "coach/choices", "game/deal", "game/random")
    page.add_script_tag(content=exposed(*(scripts / f"{name}.js" for name in names)))
    page.evaluate("""() => {
        window.blame = (deal) => Choices.steps(deal).map((step) =>
            ({ step, role: "bidder", loss: 9, isMistake: step === 0 || step === "call", topic: "pulling" }));
    }""")
    yield page.evaluate
    page.close()


def test_a_hand_counts_once_as_first_played_and_may_be_carried_on(run):
    counts, played, graded, marks, steps = run(
        """(versions) => {
            const journal = new Journal(), graded = [];
            const [start, thrown, whole] = versions.map(Deal.read);
            for (const deal of [start, whole, thrown, start, whole]) {
                journal.add(deal);
                graded.push(journal.hands[0].isGraded);
                journal.grade(deal, blame(deal));
            }
            const [{ settings, marks }] = journal.hands;
            const counts = [journal.hands.length, journal.problems.length];
            return [counts, settings.played, graded, marks.map(({ step }) => step), Choices.steps(whole)];
        }""",
        [HAND | {"played": PLAYED[:15]}, THROWN, HAND],
    )
    assert (counts, played, graded, marks) == ([1, 2], PLAYED, [False, False, True, True, True], steps)


def test_a_mistake_is_owed_until_training_has_set_it_again(run):
    queues = run(
        """([hand]) => {
            const [journal, deal] = [new Journal(), Deal.read(hand)];
            journal.add(deal, 1);
            journal.grade(deal, blame(deal));
            const { tiles } = journal.hands[0];
            return [[tiles + 1, 0], [tiles, 0], [tiles, "call"]].map((settled) => {
                journal.settle(...settled);
                return journal.problems.map(({ mark }) => mark.step);
            });
        }""",
        [HAND],
    )
    assert queues == [["call", 0], ["call"], []]


def test_the_oldest_hands_go_and_a_damaged_one_costs_no_other(run):
    times = run("""() => {
        const journal = new Journal();
        for (let time = 0; time < 205; time++) {
            const deal = new Deal(new Random(time).deal(), 3);
            deal.offer(0);
            journal.add(deal, time);
        }
        journal.hands[1].marks = "none";
        return Journal.read(JSON.parse(JSON.stringify(journal))).hands.map(({ time }) => time);
    }""")
    assert times == [5, *range(7, 205)]


def form(run, losses):
    hands = [{"isGraded": True, "marks": [{"role": "partner", "loss": loss / 2}] * 2} for loss in losses]
    elsewhere = {"isGraded": True, "marks": [{"role": "defense", "loss": 50}]}
    return run("(hands) => Trends.inRole(hands, 'partner')", [*hands, elsewhere])


def test_a_trend_needs_enough_hands_and_more_than_noise(run):
    draw = random.Random(4).expovariate
    poor, good = ([draw(1 / level) for _ in range(30)] for level in (20, 5))
    assert form(run, poor[:19]) == {"hands": 19, "loss": pytest.approx(mean(poor[:19]))}
    assert form(run, [99, *poor, *good]) == {
        "hands": 30,
        "loss": pytest.approx(mean(good)),
        "before": pytest.approx(mean(poor)),
        "trend": "better",
    }
    assert form(run, good + poor)["trend"] == "worse"
    unchanged = [form(run, [draw(1 / 8) for _ in range(40)])["trend"] for _ in range(60)]
    assert unchanged.count("steady") >= 54


def test_the_thing_to_work_on_is_the_costliest_that_has_come_twice(run):
    def hand(settings, step, topic, loss):
        return {"isGraded": True, "settings": settings, "marks": [{"step": step, "topic": topic, "loss": loss}]}

    # The topic is one from before there were habits, so the habit has to be found from the hand itself.
    hands = [hand(HAND, "bid", "sizing", 30)] * 2 + [hand(HAND | {"played": "6-2"}, 0, "pulling", 12)] * 3
    assert "lead your boss trump" in run("(hands) => Trends.weakness(hands).title", hands)
    assert "rule of nine" in run("(hands) => Trends.weakness(hands).title", hands[:3])
    assert run("(hands) => Trends.weakness(hands)", hands[1:3]) is None
