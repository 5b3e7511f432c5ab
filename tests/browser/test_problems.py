import pytest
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
    page = visit("train.html#give-or-keep-1")
    task, reply = page.locator(SHOWN), page.locator(f"{SHOWN} .reply")
    (won,) = (one.games.won for one in problems if "high enough to win" in one.note.text)
    expect(task.locator(".ask")).to_have_text("Find the play that sets the bid most often.")
    assert [task.locator(f"{part} .tile").count() for part in (".so-far", ".seat", ".hand")] == [4, 3, 6]
    task.locator('[value="4-4"]').press("Enter")
    expect(reply).to_contain_text("Not allowed")
    task.locator('[value="6-6"]').press("Enter")
    expect(reply).to_contain_text(f"wins {won['6-6']}. Another choice does better")
    expect(page.locator(".onward button")).to_have_count(0)
    task.locator('[value="6-4"]').press("Enter")
    expect(reply).to_contain_text("high enough to win")
    assert said(task.locator(".ours dd")) == "Set"


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("bid-or-pass-1", "Bid or pass?"),
        ("name-trump-99", "Name trump."),
        ("stop-84", "sets the bid"),
        ("pulling-1", "Still out:"),
    ],
)
def test_a_link_to_a_puzzle_or_its_heading_opens_it_in_training(visit, name, asked):
    page = visit(f"puzzles.html#{name}")
    expect(page.locator(".stage .problem")).to_contain_text(asked)
    assert page.url.endswith(f"train.html#{name}")


def test_an_ending_replies_in_exact_counts_of_deals(visit):
    page = visit("train.html#pulling-1")
    page.locator(f'{SHOWN} [value="6-6"]').press("Enter")
    expect(page.locator(f"{SHOWN} .reply")).to_contain_text("possible deals")


def test_a_problem_reads_with_scripts_off(visit):
    first = visit("puzzles.html", java_script_enabled=False).locator(".in-words").first
    expect(first).to_contain_text("Right: Pass. You hold 6-4 6-3 6-2 5-5 4-4 3-3 1-0.")
    first.locator("summary").tap()
    expect(first.get_by_text("Bid 30.")).to_be_visible()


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
