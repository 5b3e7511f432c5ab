from playwright.sync_api import expect

from tests.support.books import FRONT
from tests.support.taps import said

SHOWN = ".exercise:not(.elsewhere)"
NEL_O = """```tool
lessons
```

## Low {#low}

```problem
shaker: you
auction: 42, pass, pass, pass
trump: nel-o
played: 2-1 2-0
hand: 6-2 5-2 6-6 5-5 4-4 4-3 3-3
won: 6-2 600, 5-2 300
answer: 6-2
note: Why.
```
"""


def test_a_problem_shows_what_the_seat_knows_and_replies_in_counts_of_games(visit, problems):
    page = visit("puzzles.html#give-or-keep-1")
    task, reply = page.locator(SHOWN), page.locator(f"{SHOWN} .reply")
    won = problems[page.locator(".problem").evaluate_all("(all) => all.findIndex((one) => one.offsetHeight)")].games.won
    expect(task.locator(".ask")).to_contain_text("Judged from games")
    assert [task.locator(f"{part} .tile").count() for part in (".so-far", ".seat", ".hand")] == [4, 3, 6]
    task.locator('[value="4-4"]').press("Enter")
    expect(reply).to_contain_text("Not allowed")
    task.locator('[value="6-6"]').press("Enter")
    expect(reply).to_contain_text(f"wins {won['6-6']}. Another choice does better")
    expect(page.locator(".onward")).to_have_count(0)
    task.locator('[value="6-4"]').press("Enter")
    page.reload()
    expect(reply).to_contain_text("high enough to win")
    assert said(task.locator(".ours dd")) == "Set"
    expect(page.locator(".stages a.done")).to_have_count(1)


def test_the_page_opens_on_a_bid_and_the_endings_keep_their_links(visit):
    page = visit("puzzles.html")
    page.get_by_role("button", name="Pass").press("Enter")
    expect(page.locator(f"{SHOWN} .reply")).to_contain_text("passing throws them all in")
    page.get_by_role("button", name="Bid 30").press("Enter")
    expect(page.locator(f"{SHOWN} .reply")).to_have_class("reply right")
    page.evaluate("location.hash = 'pulling-1'")
    expect(page.locator(f"{SHOWN} .ask")).to_contain_text("counted exactly")
    page.locator(f'{SHOWN} [value="6-6"]').press("Enter")
    expect(page.locator(f"{SHOWN} .reply")).to_contain_text("possible deals")


def test_a_problem_reads_with_scripts_off(visit):
    first = visit("puzzles.html", java_script_enabled=False).locator(".problem").first
    expect(first).to_contain_text("Right: Pass. You hold 6-4 6-3 6-2 5-5 4-4 3-3 1-0.")
    first.locator("summary").tap()
    expect(first.locator(".note")).to_be_visible()


def test_a_problem_at_nel_o_seats_three(book, phone, tmp_path):
    book.write("index.md", FRONT + NEL_O)
    for name, content in book.files().items():
        (path := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    page = phone()
    page.goto((tmp_path / "site/index.html").as_uri())
    expect(page.locator(".seat-3")).to_contain_text("sits out")
    expect(page.locator(".ours dd")).to_have_text("7")
    page.locator('[value="6-2"]').press("Enter")
    expect(page.locator(".seat-0")).to_contain_text("Wins")
    expect(page.locator(".ours dd")).to_have_text("6")
