import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.support.books import FRONT
from tests.support.taps import HAND, PAGES, PATIENCE_SECONDS, choose, press, tap_tiles
from texas42.press import paths
from texas42.press.builder import builder

WORKER_CLOCK = """(skipped) => {
    const held = new Map();
    let count = 0;
    self.setTimeout = (act, delay) => (delay <= skipped ? act() : held.set(++count, { act, delay }) && count);
    self.clearTimeout = (timer) => held.delete(timer);
    self.pass = (time) => held.forEach(({ act, delay }) => delay <= time && act());
}"""

MOVED = ("practice.html", "puzzles.html")


def stop_the_workers_clock(page, skipped=0):
    """Timers of up to `skipped` milliseconds go off at once, and the rest only when told, however busy the machine."""
    worker = page.context.service_workers[-1]
    worker.evaluate(WORKER_CLOCK, skipped)
    return worker


def until(condition):
    """`wait_for_function` will not do for a Promise, which it takes for a yes."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def save(page, address):
    page.goto(address)
    expect(page.locator(".offline-ready")).to_be_visible()


@pytest.mark.sweep
def test_after_one_visit_everything_works_with_no_network(phone, site, serve):
    page, host = phone(), serve(site.parent)
    root = f"{host.url}/42/"
    save(page, root)
    host.is_reachable = False
    page.context.set_offline(True)
    page.goto(f"{root}practice.html")
    expect(page.locator("#train_tool")).to_be_visible()
    for name in ["", *(one for one in PAGES if one not in MOVED)]:
        assert page.goto(root + name).body() == (site / (name or "index.html")).read_bytes()
        expect(page.locator("body")).to_have_css("font-size", "18px")
    for pdf in site.glob("*.pdf"):
        size = page.evaluate("(name) => fetch(name).then(async (got) => (await got.blob()).size, () => null)", pdf.name)
        is_kept = ("card" in pdf.stem and "4up" not in pdf.stem) or pdf.stem == "score-sheet"
        assert size == (pdf.stat().st_size if is_kept else None)
    for name, words in (("booklet.pdf", "This file needs a signal"), ("bookelt.pdf", "may be mistyped")):
        page.goto(root + name)
        expect(page.locator("body")).to_contain_text(words)
    page.goto(f"{root}who-wins.html?from=a-friend")
    choose(page, "Threes")
    tap_tiles(page, "4-1 5-5 6-4 3-2")
    expect(page.locator("#result")).to_have_attribute("data-points", "31")
    page.goto(f"{root}evaluator.html#hand={HAND}")
    expect(page.locator("#result")).to_have_attribute("data-call", "sixes")
    page.goto(f"{root}play.html")
    press(page, "Hint")
    expect(page.locator(".board .answer.good")).to_contain_text(re.compile(r"Pass\.|Bid "))  # the deal is random


@pytest.fixture
def publish(book, tmp_path):
    """Builds an edition whose pages and styles all carry a word."""
    templates = shutil.copytree(paths.TEMPLATES, tmp_path / "templates")

    def build(word, folder="club"):
        for name in ("index.md", "other.md"):
            book.write(name, f"{FRONT}{word}")
        book.write("404.md", f"{FRONT}[Home page](index.md)")
        (templates / "styles/print.css").write_text(f'body {{ --edition: "{word}"; }}')
        builder(tmp_path / "www" / folder, book.folder, templates=templates).run()
        return tmp_path / "www" / folder

    return build


def edition(page, address):
    page.goto(address)
    style = page.evaluate("getComputedStyle(document.body).getPropertyValue('--edition')")
    assert style.strip('"') == page.inner_text("main > p")
    return page.inner_text("main > p")


def test_a_rebuilt_site_arrives_whole_or_not_at_all(phone, serve, publish):
    page, host = phone(), serve(publish("first").parent)
    root = f"{host.url}/club/"
    save(page, root)
    stop_the_workers_clock(page)

    folder = publish("second")
    (stylesheet,) = folder.glob("assets/book.*.css")
    held_back = stylesheet.rename(folder / "uploading")
    assert edition(page, root) == "first"
    expect(page.locator(".edition-news")).to_contain_text("could not be fetched")

    held_back.rename(stylesheet)
    assert edition(page, root) == "second"
    host.is_reachable = False
    assert edition(page, f"{root}other.html") == "second"
    assert len(page.evaluate("caches.keys()")) == 1


def test_other_sites_on_the_same_origin_are_left_alone(phone, serve, publish):
    page, host = phone(), serve(publish("neighbour", "club-two").parent)
    publish("first")
    save(page, f"{host.url}/club-two/")
    page.evaluate("caches.open('a blog').then(() => {})")
    save(page, f"{host.url}/club/")
    stop_the_workers_clock(page)
    publish("second")
    assert edition(page, f"{host.url}/club/") == "second"
    host.is_reachable = False
    assert edition(page, f"{host.url}/club-two/") == "neighbour"
    assert "a blog" in page.evaluate("caches.keys()")


def test_a_page_missing_on_the_first_visit_is_not_saved_as_the_404_page(phone, serve, publish):
    folder = publish("first")
    page, host = phone(), serve(folder.parent)
    held_back = (folder / "other.html").rename(folder / "uploading")
    page.goto(f"{host.url}/club/")
    until(lambda: "/club/other.html" in host.asked)
    until(lambda: page.evaluate("navigator.serviceWorker.getRegistration().then((found) => !found?.installing)"))
    assert page.evaluate("caches.match('other.html').then(Boolean)") is False
    expect(page.locator(".offline-ready")).to_be_hidden()
    held_back.rename(folder / "other.html")
    save(page, f"{host.url}/club/")
    host.is_reachable = False
    assert edition(page, f"{host.url}/club/other.html") == "first"


def test_a_small_edit_is_a_small_download_and_a_stalled_one_is_given_up(phone, serve, publish, book):
    folder = publish("first")
    page, host = phone(), serve(folder.parent)
    save(page, f"{host.url}/club/")
    book.write("other.md", f"{FRONT}edited")
    builder(folder, book.folder, templates=folder.parents[1] / "templates").run()
    host.asked.clear()
    host.stalls.add("/club/other.html")
    worker = stop_the_workers_clock(page, skipped=3000)
    assert edition(page, f"{host.url}/club/other.html") == "first"
    until(lambda: not host.stalls)
    worker.evaluate("pass(10_000)")
    expect(page.locator(".edition-news")).to_contain_text("could not be fetched")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    press(page, "Reload")
    expect(page.locator("main > p")).to_have_text("edited")
    assert {path.rpartition("/")[2] for path in host.asked} <= {
        "edition.json",
        "other.html",
        "lookup.js",
        "service-worker.js",
    }


def test_the_404_page_leads_home_from_any_depth(phone, serve, publish):
    page, host = phone(), serve(publish("first").parent)
    page.goto(f"{host.url}/club/a/b/lost.html")
    expect(page.get_by_role("link", name="Home page")).to_have_attribute("href", f"{host.url}/club/index.html")


def test_in_an_installed_app_a_pdf_opens_apart(visit):
    for before, apart in (("navigator.standalone = true", 1), ("", 0)):
        expect(visit("card.html", before).locator('[href="card.pdf"][download][target=_blank]').first).to_have_count(
            apart
        )
