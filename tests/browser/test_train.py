"""The training page, as a reader uses it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import violations
from tests.browser.test_table import OUT_OF_SIGHT, SMALL
from tests.support.taps import go, press, store, stored, tap, tap_twice

ASKED_TO_KEEP = "navigator.storage.persist = async () => { window.askedToKeep = true; };"


def training(page):
    return stored(page, "training")["data"]


def change_training(page, **changes):
    kept = training(page) | changes
    go(page, "404.html")
    store(page, "training", json.dumps({"format": 1, "data": kept}))
    go(page, "train.html")


def answer(page, place, verdict="right"):
    expect(page.locator(".steps-done")).to_have_text(f"{place + 1} of 5")
    page.locator(".stage .problem").wait_for()
    options = training(page)["set"]["puzzles"][place]["options"]
    name = next(option["name"] for option in options if option["verdict"] == verdict)
    tap(page.locator(f'.stage button[value="{name}"]'))


def test_one_button_leads_through_the_set_to_how_it_went(visit):
    page = visit("train.html")
    tap(page.get_by_role("link", name="Start"))
    for place in range(4):
        if place == 2:
            answer(page, place, "wrong")
            assert violations(page) == []
        answer(page, place)
        tap_twice(page.get_by_role("button", name="Next ›"))
    expect(page.get_by_role("link", name="Play it")).to_have_attribute("href", "play.html#daily")
    press(page, "Not today")
    summary = page.locator(".how-it-went")
    expect(summary).to_contain_text("You got 3 at the first try")
    expect(summary).to_contain_text("You have practiced on 1 day.")
    expect(summary.get_by_role("button", name="Share my result")).to_be_visible()
    assert list(training(page)["due"]) == [training(page)["set"]["puzzles"][2]["theme"]]
    tap(summary.get_by_role("link", name="Read about this"))
    expect(page.locator(":target")).to_be_in_viewport()


def test_neither_a_reload_nor_a_second_tab_takes_back_a_look_at_the_answer(visit):
    page = visit("train.html#today")
    page.locator(".stage .problem").wait_for()
    other = page.context.new_page()
    other.goto(page.url)
    other.locator(".stage .problem").wait_for()
    press(page, "Show the answer")
    page.reload()
    for tab in (page, other):
        answer(tab, 0)
    assert training(page)["set"]["results"] == [False]
    assert [one["isRight"] for one in training(page)["answers"]] == [False]


def test_the_level_shows_only_once_it_is_steady_and_says_where_the_scale_is_from(visit):
    page = visit("train.html")
    expect(page.locator(".level")).to_contain_text("once it is steady")
    tiers = ([False, True, True], [False, False, True])
    change_training(page, answers=[{"solvers": one, "luck": 0.3, "isRight": one[1]} for one in tiers] * 20)
    expect(page.locator(".level")).to_contain_text("Your level: Steady")
    expect(page.locator(".level")).to_contain_text("comes from computer players")


@pytest.mark.parametrize(("days", "is_asked"), [([], None), (["2026-01-01", "2026-01-02"], True)])
def test_the_browser_is_asked_to_keep_a_record_worth_keeping(visit, days, is_asked):
    page = visit("train.html", before=ASKED_TO_KEEP)
    change_training(page, days=days)
    tap(page.get_by_role("link", name="Start"))
    page.locator(".stage .problem").wait_for()
    assert page.evaluate("window.askedToKeep") == is_asked


def test_each_theme_opens_its_passage_and_its_puzzles(visit):
    page = visit("train.html")
    assert page.locator("[data-theme] .read").count() == page.locator("[data-theme]").count()
    page.get_by_text("2. The habits").tap()
    theme = page.locator("[data-theme=give]")
    tap(theme.get_by_role("link", name="Puzzles"))
    press(page, "Show the answer")
    expect(page.locator(".moral")).to_contain_text("partner")
    page.go_back()
    tap(theme.get_by_role("link", name="Read"))
    expect(page.locator("#habit-give")).to_be_in_viewport()


def test_training_travels_in_the_progress_file(visit):
    page = visit("train.html#today")
    press(page, "Show the answer")
    go(page, "review.html#progress")
    with page.expect_download() as download:
        press(page, "Save to a file")
    other = visit("review.html#progress")
    other.set_input_files("#progress [type=file]", download.value.path())
    press(other, "Restore")
    go(other, "train.html")
    expect(other.locator(".practiced")).to_contain_text("1 day")


def test_a_habits_mark_says_what_it_means_at_one_tap(visit):
    page = visit("advanced.html#habit-pull")
    page.locator("#habit-pull .gain").tap()
    expect(page.locator(":popover-open")).to_contain_text("more hands in every 100, in computer play")


def test_only_a_page_with_percentages_speaks_of_them_in_its_footer(site):
    pages = {
        name: (site / f"{name}.html").read_text(encoding="utf-8") for name in ("odds", "tracker", "learn", "score")
    }
    assert [name for name, html in pages.items() if "Every percentage in this book" in html] == ["odds", "tracker"]


@pytest.mark.sweep
def test_every_written_puzzle_opens_and_fits_a_small_screen(visit, site):
    written = json.loads(re.search("WRITTEN = (.*);", (site / "written-puzzles.js").read_text(encoding="utf-8"))[1])
    page = visit("train.html#pulling-1", reduced_motion="reduce", **SMALL)
    page.locator(".stage .problem").wait_for()
    tried = page.evaluate(
        f"""async (names) => {{
            const found = [], missing = {OUT_OF_SIGHT};
            for (const name of names) {{
                location.hash = name;
                await new Promise((done) => addEventListener("hashchange", done, {{ once: true }}));
                const task = document.querySelector(".stage .problem");
                found.push([name, missing(task, ".scene, .ask, .options")]);
                for (const button of task.querySelectorAll(".options button")) {{
                    button.click();
                    found.push([`${{name}} ${{button.value}}`, missing(task, ".reply, .solved .onward button")]);
                }}
            }}
            return found;
        }}""",
        [puzzle["name"] for puzzle in written],
    )
    assert len(written) >= 100
    assert [entry for entry in tried if entry[1]] == []
