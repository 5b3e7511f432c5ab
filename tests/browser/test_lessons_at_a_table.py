"""The lessons under a table's own rules: a club's from the build, and a reader's from the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.books import SmallBook
from tests.support.taps import ADOPT, press
from texas42.game.house import HouseRules
from texas42.game.house_questions import QUESTIONS

SHOWN = ".exercise:not(.elsewhere)"
CLUB = {"all-pass": "forced-bid", "scoring": "points", "nel-o": "doubles-suit", "plunge": "4-doubles-4-marks"}
LINK = "https://club.example/42/our-rules.html#" + "&".join(f"{key}={value}" for key, value in CLUB.items())
COURSE = """() => {
    const main = document.querySelector("main").cloneNode(true);
    const others = "[hidden], noscript, .opening, .needs-scripts, .reply, .scene, .options, .stepper, .unseen";
    for (const other of main.querySelectorAll(others)) other.remove();
    const calls = [...main.querySelectorAll(".exercise")].map(({ dataset }) => JSON.parse(dataset.exercise).call);
    return { words: main.textContent.replace(/\\s+/g, " "), calls };
}"""
SIGNS = {
    ("all-pass", "shake-again"): "mixed and drawn again",
    ("all-pass", "forced-bid"): "shaker must bid",
    ("scoring", "marks"): r"marks win|scores? (a|one) mark|Marks ?\d",
    ("scoring", "points"): "first side to 250",
    ("doubles-as-trump", "yes"): "seven doubles trump",
    ("small-end", "yes"): "call for either end",
    ("sevens", "yes"): "Sevens",
}
"""Words that a table reads if it gives that answer, and not otherwise."""


@pytest.mark.sweep
@pytest.mark.parametrize("key", QUESTIONS)
def test_the_lessons_teach_every_answer_and_contradict_none(visit, key):
    page, question = visit("learn.html"), QUESTIONS[key]
    for answer in question.answers:
        answers = {key: answer.value} | ({"nel-o": "doubles-suit"} if key == "nel-o-only-when-forced" else {})
        page.evaluate(ADOPT, answers)
        course, rules = page.evaluate(COURSE), HouseRules().with_answers(answers)
        words, is_standard = course["words"], answer.value == question.standard
        for (asked, value), sign in SIGNS.items():
            assert bool(re.search(sign, words)) == (rules.answer(asked).value == value), (answer.label, sign)
        for name in ("Nel-O", "Splash", "Plunge"):
            assert (name in words) == (rules.value(name.lower()) != "no")
        if key != "nel-o" and key not in dict(SIGNS.keys()):
            is_said = not is_standard or key == "marks-to-win"
            assert [one for one in question.answers if one.rule and one.rule in words] == [answer] * is_said
        # The first and last lessons on Nel-O have no double in them, and do not name a form.
        calls = course["calls"]
        lows = [call for call in calls if call.startswith("nel-o")]
        # Lessons that come before trump are played as follow me is, without naming it.
        assert ("say follow me" in words) == ("follow-me" in rules.calls(42))
        assert {call for call in calls if call not in lows} | set(lows[1:-1]) <= {*rules.calls(42), "follow-me"}
        assert (len(lows) > 2) == ("Nel-O" in words)
        assert page.locator(".stages li").count() == page.locator("main > h2:not([hidden])").count()


@pytest.fixture(scope="module")
def club_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    book = SmallBook(folder / "content")
    (book.folder / "index.md").unlink()
    stated = "".join(f"  {key}: {value}\n" for key, value in CLUB.items())
    book.write("club.yaml", f"name: Tuesday Class\nrules:\n{stated}")
    for name, content in book.files().items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return folder.as_uri()


@pytest.mark.sweep
def test_a_club_reads_its_own_course_even_without_scripts(visit, phone, club_site):
    own, plain, club = visit("learn.html"), phone(java_script_enabled=False), phone()
    own.evaluate(ADOPT, CLUB)
    for page in (plain, club):
        page.goto(f"{club_site}/learn.html")
    expect(club.locator(".stages nav")).to_contain_text("Nel-O")
    assert plain.evaluate(COURSE) == own.evaluate(COURSE)
    assert plain.locator("main h2:visible").all_inner_texts()[-6:] == [
        *("Your table’s rules", "Scoring in points", "The forced bid", "Nel-O", "A bid on doubles", "You can play")
    ]
    club.goto(f"{club_site}/puzzles.html#bid-or-pass")
    press(club, "Show the answer")
    expect(club.locator(".stage .reply")).to_contain_text("you need 12 to top partner")  # the first two are thrown in


def test_a_pasted_link_sets_the_rules_and_each_new_lesson_can_be_played(visit):
    page = visit("learn.html#your-table")
    page.get_by_text("Set my table’s rules").tap()
    field, reply = page.get_by_label("If your host sent a link"), page.locator(".your-table .echo")
    for wrong, words in (("hello", "not a table’s link"), (f"{LINK}x", "is not an answer to “Plunge”")):
        field.fill(wrong)
        expect(reply).to_contain_text(words)
        expect(page.locator(".stages nav")).not_to_contain_text("Nel-O")
    field.fill(f"See you at seven ({LINK}).")
    expect(reply).to_contain_text("now follow your table’s rules")
    expect(page.locator("[name=scoring]")).to_have_value("points")
    page.locator(".onward a").press("Enter")
    expect(page.locator(SHOWN)).to_be_visible()
    met = []
    while not page.url.endswith("#ready-1"):
        expect(page).to_have_url(re.compile(r"-\d$"))
        met.append(here := page.url)
        expect(page.locator("#lessons_tool")).to_have_attribute("data-stop", here.partition("#")[2])
        for option in json.loads(page.get_attribute(SHOWN, "data-exercise"))["options"]:
            if option["verdict"] == "right":
                page.locator(f'{SHOWN} [value="{option["name"]}"]').press("Enter")
        page.locator(".onward a").press("Enter")
        expect(page).not_to_have_url(here)
    stops = "result-4 forced-1 forced-2 nel-o-1 nel-o-2 nel-o-8 on-doubles-2 on-doubles-3"
    assert [url.partition("#")[2] for url in met] == stops.split()


def test_a_newcomer_is_not_asked_about_house_rules_at_the_start(visit):
    page = visit("learn.html")
    expect(page.get_by_text("This is not the game of matching ends.")).to_be_visible()
    expect(page.locator(".your-table")).to_be_hidden()


@pytest.mark.parametrize("before", ["", "Object.defineProperty(window, 'localStorage', { get() { throw 0 } })"])
def test_rules_can_be_chosen_later_and_progress_keeps_its_place(visit, before):
    page = visit("learn.html#calls-3", before)
    page.tap(f'{SHOWN} [value="5-4"]')
    for form, count in (("doubles-reversed", 1), ("no", 0)):
        page.evaluate("location.hash = 'your-table'")
        page.locator(".your-table").evaluate("(details) => details.open = true")
        page.select_option("[name=nel-o]", form)
        page.go_back()
        expect(page.locator(".stages li", has_text="Nel-O")).to_have_count(count)
        expect(page.locator(f"{SHOWN} button.right")).to_have_attribute("value", "5-4")


def test_a_link_to_another_tables_lesson_opens_the_nearest(visit):
    page = visit("learn.html#nel-o-2")
    expect(page).to_have_url(re.compile("#first-look$"))
    page.evaluate(ADOPT, {"doubles-as-trump": "no"})
    page.evaluate("location.hash = 'calls-1'")
    expect(page).to_have_url(re.compile("#calls-3$"))
