"""What training sets, what it brings back, and the level, with no page."""

import json
import random

import pytest

TRAINER = """window.trainerFor = (think) => {
    const kept = (value) => ({ value, update: (change) => change(value) });
    const records = {
        training: kept(new Training(7)),
        journal: kept(new Journal()),
        drills: kept(new Progress(7)),
        puzzles: kept({ done: [] }),
    };
    return new Trainer(records, [], think ?? (async (job, asked) => Jobs[job](asked)), () => new HouseRules());
};"""
TIERS = [[True, True, True], [False, True, True], [False, False, True], [False, False, False]]


@pytest.fixture
def run(modules):
    modules.evaluate(f"() => {{ {TRAINER} }}")
    return modules.evaluate


def test_a_miss_comes_back_after_a_day_then_days_then_weeks(run):
    returns = run("""() => {
        const training = new Training(1);
        const puzzle = { theme: "give", options: [] };
        training.answer(puzzle, false, "2027-01-01");
        return Array.from({ length: 100 }, (_, day) => day).filter((day) => {
            const date = Days.after("2027-01-01", day);
            const isDue = training.dueOn(date).includes("give");
            if (isDue) training.answer(puzzle, day !== 5, date);
            return isDue;
        });
    }""")
    assert returns == [1, 5, 6, 10, 24, 59]


def test_only_the_first_answer_to_a_written_puzzle_counts(run):
    answers = run("""() => {
        const training = new Training(1);
        const options = [{ verdict: "right" }, { verdict: "wrong" }];
        const puzzle = { name: "one", theme: "give", options, solvers: [false, true, true] };
        for (const isRight of [false, true, true]) training.answer(puzzle, isRight, "2027-01-01");
        return training.answers.map(({ isRight }) => isRight);
    }""")
    assert answers == [False]


def answers_of(rung, count, seed):
    """Those of one who solves what their rung does, but for a slip in ten, or of a guesser if there is no rung."""
    draw = random.Random(seed)
    for _ in range(count):
        tier = draw.randrange(4)
        is_right = draw.random() < (0.3 if rung is None else 0.9 if tier <= rung else 0.15)
        yield {"solvers": TIERS[tier], "luck": 0.3, "isRight": is_right}


@pytest.mark.parametrize("seed", range(5))
def test_the_level_finds_each_rung_and_guessing_finds_none(run, seed):
    guesser, *rungs = (
        run("(all) => Level.of(all, [])", list(answers_of(rung, 100, seed))) for rung in (None, 0, 1, 2, 3)
    )
    assert guesser["middle"] < 0
    assert [round(level["middle"]) for level in rungs] == [0, 1, 2, 3]
    assert all(level["isSteady"] for level in rungs)


def test_a_few_answers_are_not_steady_however_good(run):
    assert not run("(all) => Level.of(all, []).isSteady", list(answers_of(3, 10, 1)))


def test_a_hand_with_help_does_not_move_the_level(run):
    marks = [{"step": step, "role": "bidder", "loss": 0} for step in range(6)]
    alone, helped, unaided = (
        run(
            "(hands) => Level.of([], hands).middle",
            [{"marks": marks, "isGraded": True, "isUnaided": is_unaided}] * hands,
        )
        for hands, is_unaided in ((0, True), (20, False), (20, True))
    )
    assert alone == helped < unaided


def test_a_weak_reader_gets_their_weakest_habit_and_a_strong_one_gets_harder_work(run):
    weak, strong = run("""() => [0, 2.6].map((level) => {
        const scores = new Proxy({}, { get: (_, theme) => (level === 0 && theme === "give" ? -2 : 1) });
        return SLOTS.map((slot) => Plan.forSlot(slot, { level, scores, due: ["exceptions"], isEvenDay: true }));
    })""")
    assert [plan.get("theme") for plan in weak[2:]] == ["give", "give"]
    assert max(tier for plan in weak for tier in plan["want"]["tiers"]) == 1
    assert min(tier for plan in strong for tier in plan["want"]["tiers"]) == 2


def test_a_set_of_fresh_puzzles_fills_each_slot_and_the_next_day_has_none_of_them(run):
    days = run("""async () => {
        const trainer = trainerFor();
        const sets = [];
        for (const day of ["2027-01-01", "2027-01-02"]) {
            trainer.open(day);
            while (await trainer.prepare());
            for (const place of [0, 1, 2, 3]) trainer.answerInSet(place, place !== 2, day);
            sets.push(trainer.training.set.puzzles.map(({ settings, theme, isReturn, options }) => {
                const deal = Deal.read(settings);
                const seat = !deal.call ? deal.phase : deal.bidder === 0 ? "bidder" : "other";
                return { hand: settings.hand, seat, theme, isReturn, verdicts: options.map(({ verdict }) => verdict) };
            }));
        }
        return sets;
    }""")
    for puzzles in days:
        assert [puzzle["seat"] for puzzle in puzzles[:3]] == ["bidding", "bidder", "other"]
        assert all(set(puzzle["verdicts"]) == {"right", "wrong"} for puzzle in puzzles)
    assert len({puzzle["hand"] for puzzles in days for puzzle in puzzles}) == 8
    assert [puzzle["theme"] for puzzle in days[1] if puzzle["isReturn"]] == [days[0][2]["theme"]]


def test_a_year_of_training_stays_under_500_kb_and_never_asks_for_the_same_deals(run):
    """One real puzzle and one real hand stand for all of the year's, since only their size matters here."""
    saved, seeds = run("""async () => {
        const want = { kind: "other-seat", tiers: [0, 1, 2, 3] };
        let real = null;
        for (let seed = 0; !real; seed++) real = Jobs.findPuzzle({ want, seeds: [seed] });
        const seeds = [];
        const trainer = trainerFor(async (job, asked) => {
            if (job === "solvers") return [];
            if (job === "findPuzzle") seeds.push(String(asked.seeds));
            return real;
        });
        for (let number = 0; number < 365; number++) {
            const day = Days.after("2027-01-01", number);
            trainer.open(day);
            while (await trainer.prepare());
            for (const place of [0, 1, 2, 3]) trainer.answerInSet(place, (number + place) % 3 > 0, day);
            const deal = new Deal(new Random(number).deal(), number % 4);
            while (["bidding", "calling", "playing"].includes(deal.phase)) deal.choose(Rungs.choices(deal)[2]);
            trainer.work.journal.add(deal, Date.parse(day), true);
            const blamed = (step) => ({ step, role: "defender", loss: 12.5, isMistake: true, topic: "hold-count" });
            trainer.work.journal.grade(deal, Choices.steps(deal).map(blamed));
        }
        return [JSON.stringify(trainer.work), seeds];
    }""")
    assert len(json.loads(saved)["training"]["days"]) == 365
    assert len(saved.encode()) < 500_000 / 2  # a browser may count two bytes for each character
    assert len(seeds) == len(set(seeds)) > 1000
