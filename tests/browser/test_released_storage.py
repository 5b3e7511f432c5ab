"""What readers saved with releases 18d3f90 and 1.1 opens whole. The two files hold what their own sites wrote."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.books import ROOT
from tests.support.taps import go, said, stored

SAVED = {
    name: saved
    for file in ("saved.json", "saved-1.1.json")
    for name, saved in json.loads((ROOT / "tests/released" / file).read_text(encoding="utf-8")).items()
}


@pytest.fixture(params=["at once", "after a reload"])
def reopen(request, visit, site):
    """Opens a page over that storage. The reload reads whatever a migration has written in its place."""

    def open_page(address):
        page = visit("404.html")
        stored = {f"texas42 {site.as_posix()}/ {name}": json.dumps(saved) for name, saved in SAVED.items()}
        page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
        page.goto(f"{site.as_uri()}/{address}")
        if request.param == "after a reload":
            page.reload()
        return page

    return open_page


def test_the_game(reopen):
    page = reopen("play.html")
    expect(page.locator(".board")).to_have_attribute("data-turn", "0")
    assert said(page.locator(".score")) == "We0 of 7 marksThey1 of 7 marks"
    held = page.locator(".holding button").evaluate_all("(buttons) => buttons.map(({ value }) => value)")
    assert sorted(held) == ["1-1", "3-0", "3-1", "4-0", "4-4"]
    expect(page.locator("[name=pace]:checked")).to_have_value("tap")
    expect(page.locator("[name=forced]:checked")).to_have_value("yes")


def test_the_drills(reopen):
    page = reopen("train.html")
    for kind, record in SAVED["drills"]["data"]["records"].items():
        go(page, f"train.html#drill={kind}")
        expect(page.locator(".record")).to_contain_text(f"{record['right']} of {record['asked']}")


def test_the_lessons(reopen):
    for stop in SAVED["lessons learn"]["data"]["done"]:
        expect(reopen(f"learn.html#{stop}").locator(".stages a[aria-current]")).to_have_class("done")


def test_the_puzzles_count_toward_the_path_and_are_not_set_again(reopen):
    page = reopen("train.html")
    solved = SAVED["lessons puzzles"]["data"]["done"]
    assert "pulling-1" in solved
    expect(page.locator("[data-theme=counting] progress")).not_to_have_attribute("value", "0")
    go(page, "train.html#puzzles=counting")
    page.get_by_role("button", name="Show the answer").tap()
    page.wait_for_function('() => Object.values(localStorage).some((kept) => /"tried":\\["/.test(kept))')
    assert not set(stored(page, "training")["data"]["tried"]) & set(solved)


def test_the_rules(reopen):
    page, own = reopen("our-rules.html"), SAVED["rules"]["data"]["own"]
    for name, value in {"table": own["table"], **own["answers"]}.items():
        expect(page.locator(f"[name={name}]")).to_have_value(value)


def test_the_score_and_every_step_of_its_undo(reopen):
    page = reopen("score.html")
    names = page.locator("[name=team], [name=player]").evaluate_all("(fields) => fields.map(({ value }) => value)")
    assert names == ["Oaks", "Pecans", "Ann", "Bo", "Cy", "Di"]
    expect(page.locator("[name=scoring]")).to_have_value("points")
    expect(page.locator(".shaker b")).to_have_text("Ann")
    expect(page.locator(".hands li")).to_have_count(3)
    expect(page.locator(".night tbody tr")).to_have_text(["Game 17 ✓1", "Game 2 (unfinished)826"])
    sides = page.locator(".sides .side")
    expect(sides.first).to_have_attribute("data-games", "1")
    for totals in [(82, 6), (82, 6), (46, 0), (0, 0), (7, 1), (5, 1), (1, 1), (1, 0), (0, 0)]:
        for side, total in enumerate(totals):
            expect(sides.nth(side)).to_have_attribute("data-total", str(total))
        page.locator("[data-action=undo]").press("Enter")


def test_the_tracked_hand(reopen):
    page, tracked = reopen("tracker.html"), SAVED["tracker"]["data"]
    expect(page.locator("[name=played]")).to_have_value(tracked["played"].replace(",", " "))
    expect(page.locator("[name=hand]")).to_have_value(tracked["hand"].replace(",", " "))
    expect(page.locator("[name=bid]")).to_have_value("31")
    expect(page.get_by_role("radio", name="Fives", exact=True)).to_be_checked()
    expect(page.locator(".inputs .answer")).to_contain_text("Left to play")


def test_the_record(reopen):
    page = reopen("review.html#progress")
    expect(page.locator("main")).to_contain_text("From 5 hands of yours")
    assert (
        sum(mark.get("owed", False) for hand in stored(page, "record")["data"]["hands"] for mark in hand["marks"]) == 8
    )
    expect(page.locator("ol.recent > li")).to_have_count(5)
    assert page.locator("tr", has_text="lead your boss trump").locator("td").all_inner_texts() == ["1", "2"]


def test_the_place(reopen):
    expect(reopen("index.html").locator(".resume")).to_contain_text("The odds of a hand: The loss budget")
