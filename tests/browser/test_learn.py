import json

from playwright.sync_api import expect

from tests.support.taps import go, press, store

SHOWN = ".exercise:not(.elsewhere)"
DEAL = ".deal:not(.elsewhere)"


def test_the_whole_course_can_be_played_and_is_remembered(visit):
    page = visit("learn.html", viewport={"width": 360, "height": 640})
    expect(page.locator(f"{SHOWN} .options button").last).to_be_in_viewport(ratio=1)
    while not page.url.endswith("#ready-1"):
        here = page.url
        options = (
            json.loads(page.get_attribute(SHOWN, "data-exercise"))["options"] if page.locator(SHOWN).count() else []
        )
        for option in sorted(options, key=lambda option: option["verdict"] == "right")[-2:]:
            page.locator(f'{SHOWN} [value="{option["name"]}"]').press("Enter")
            expect(page.locator(f"{SHOWN} .reply")).to_have_class(f"reply {option['verdict']}")
        while not page.locator(".onward").count():
            play_the_guided_hand(page, 1)
        page.locator(".onward a").press("Enter")
        expect(page.locator(f'.stages [aria-current][href="#{here.partition("#")[2]}"]')).to_have_count(0)
    expect(page.get_by_role("heading", name="You can play")).to_be_visible()
    page.goto(page.url.partition("#")[0])
    expect(page.locator(".stages summary")).to_have_text("35 of 35 done")
    expect(page.get_by_role("link", name="Play a practice hand")).to_be_visible()


def test_the_guided_hand_shows_its_tiles_and_answers_a_wrong_one_plainly(visit):
    page = visit("learn.html", viewport={"width": 360, "height": 640})
    page.evaluate("location.hash = 'hand'")
    expect(page.locator(f"{DEAL} .current .options")).to_be_in_viewport(ratio=1)
    page.tap('.current [value="6-2"]')
    expect(page.locator(f"{DEAL} .current .reply")).to_contain_text("is allowed, but this time play")
    expect(page.locator(f"{DEAL} .current .reply")).to_be_in_viewport(ratio=1)


def test_back_returns_to_the_lesson_before(visit):
    page = visit("learn.html")
    page.tap(f'{SHOWN} [value="6-5"]')
    page.tap(".onward a")
    expect(page.locator(SHOWN)).to_contain_text("top of its suit")
    page.go_back()
    expect(page.locator(SHOWN)).to_contain_text("score by winning tricks")
    expect(page.locator(f"{SHOWN} button.right")).to_have_attribute("value", "6-5")
    expect(page.locator(f"{SHOWN} .onward")).to_be_visible()


def play_the_guided_hand(page, steps):
    for _ in range(steps):
        turn = page.get_attribute(f"{DEAL} .current", "data-your-turn")
        right = turn and next(one["name"] for one in json.loads(turn)["options"] if one["verdict"] == "right")
        page.press(f'{DEAL} .current [value="{right}"]' if turn else f"{DEAL} .stepper .primary", "Enter")


def test_the_guided_hand_cannot_be_skipped_keeps_its_place_and_starts_over(visit):
    page = visit("learn.html#hand")
    where, count = page.locator(f"{DEAL} .stepper span"), page.locator(".stages summary")
    page.get_by_role("button", name="Next ›").press("Enter")
    expect(page.locator(f"{DEAL} .current .reply")).to_contain_text("Tap a tile to go on")
    play_the_guided_hand(page, 3)
    page.reload()
    expect(where).to_have_text("4 of 14")
    expect(count).to_have_text("0 of 35 done")
    play_the_guided_hand(page, 10)
    expect(page.get_by_text("Next ›").locator("visible=true")).to_have_count(1)
    expect(page.locator(f"{DEAL} .stepper + [role=status]")).to_contain_text("scores a mark")
    expect(page.locator(f"{DEAL} .stepper + [role=status]")).not_to_contain_text("those 31 points")  # for other tables
    page.tap(".onward a")
    expect(page.get_by_role("heading", name="Defend a hand")).to_be_visible()
    page.go_back()
    expect(page.locator(".onward a")).to_be_visible()
    expect(count).to_have_text("1 of 35 done")
    page.on("dialog", lambda dialog: dialog.accept())
    count.tap()
    press(page, "Start over")
    page.evaluate("location.hash = 'hand'")
    expect(where).to_have_text("1 of 14")
    play_the_guided_hand(page, 13)
    expect(count).to_have_text("1 of 35 done")


def test_an_address_that_cannot_be_decoded_opens_the_first_lesson(visit):
    expect(visit("learn.html#%E0%A4").locator(SHOWN)).to_contain_text("score by winning tricks")


def test_lessons_read_with_scripts_off(visit):
    page = visit("learn.html", java_script_enabled=False)
    assert page.locator(".exercise:visible").count() == 33
    page.locator(".solution summary").first.tap()
    expect(page.locator(".solution").first).to_contain_text("You take it")


def test_a_chapter_compares_the_readers_tile_with_its_own(visit):
    deal = visit("bidders-partner.html").locator("#partners-lead ~ .deal").first
    press(deal, "Next ›")
    for tile, words in (("5-5", "Not allowed"), ("3-0", "Only a trump can stop it from taking this trick")):
        deal.locator(f'.current [value="{tile}"]').press("Enter")
        expect(deal.locator(".current .reply")).to_contain_text(words)
    deal.locator('.current [value="3-3"]').press("Enter")
    expect(deal.locator(".current")).to_contain_text("You win 6 points")


def test_a_lesson_that_has_moved_keeps_its_link_and_its_progress(visit):
    page = visit("learn.html")
    store(page, "lessons learn", json.dumps({"format": 1, "data": {"done": ["other-end-3"], "places": {}}}))
    go(page, "learn.html#other-end-3")
    page.reload()
    expect(page.get_by_role("heading", name="Watch who follows")).to_be_visible()
    expect(page.locator(f"{SHOWN} button.right")).to_have_attribute("value", "Partner")
    go(page, "puzzles.html#name-trump-5")  # which is no longer there
    expect(page.get_by_role("heading", name="Name trump")).to_be_visible()


def test_the_first_mixed_drills_keep_to_numbers_as_trump(modules):
    calls = modules.evaluate("Array.from({ length: 200 }, (_, seed) => new Progress(seed).question('').call.name)")
    assert len(set(calls)) == 7
    assert not {"doubles", "follow-me"} & set(calls)
