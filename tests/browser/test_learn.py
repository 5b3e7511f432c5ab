import io
import json
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support import plain_rules as plain
from tests.support.seat import named
from tests.support.taps import go, press, said, store, stored
from texas42.game.notation import parse_tile
from texas42.press.blocks.exercises.exercise import Exercise

VALUES = "(buttons) => buttons.map(({ value }) => value)"
LABELS = "(tiles) => tiles.map((tile) => tile.getAttribute('aria-label'))"
SHOWN = ".exercise:not(.elsewhere)"
DEAL = ".deal:not(.elsewhere)"


def spoken(label):
    tile = parse_tile(label)
    return tile.high, tile.low


def play_on_plain_tiles(page, reneges):
    """One hand, by the tests' own rules. It tries an illegal tile at its first chance, if it is to renege."""
    page.locator(".rehearsal .felt").wait_for()
    call = page.locator(".rehearsal .call dd").inner_text().lower()
    assert page.locator(".rehearsal :is(.trump, .star, circle)").count() == 0
    for _ in range(7):
        held = named(" ".join(page.locator(".rehearsal .hand button").evaluate_all(VALUES)))
        table = [spoken(label) for label in page.locator(".rehearsal .spot > span > .tile").evaluate_all(LABELS)]
        legal = plain.legal(call, held, table)
        for tile in [tile for tile in held if tile not in legal][: int(reneges)]:
            page.press(f'.rehearsal .hand [value="{plain.name(tile)}"]', "Enter")
            expect(page.locator(".rehearsal .reply")).to_contain_text("That would be a renege")
        page.press(f'.rehearsal .hand [value="{plain.name(legal[0])}"]', "Enter")
        trick = named(" ".join(page.locator(".rehearsal .spot button").evaluate_all(VALUES)))
        page.press(f'.rehearsal .spot [value="{plain.name(trick[plain.winner(call, trick)])}"]', "Enter")


def test_the_whole_course_can_be_played_and_is_remembered(visit):
    page, met = visit("learn.html", viewport={"width": 360, "height": 640}), []
    while (stop := page.get_attribute("#lessons_tool", "data-stop")) != "ready-1":
        met.append(stop)
        options = (
            json.loads(page.get_attribute(SHOWN, "data-exercise"))["options"] if page.locator(SHOWN).count() else []
        )
        for option in sorted(options, key=lambda option: option["verdict"] == "right")[-2:]:
            page.locator(f'{SHOWN} [value="{option["name"]}"]').press("Enter")
            expect(page.locator(f"{SHOWN} .reply")).to_have_class(f"reply {option['verdict']}")
            expect(page.locator(f"{SHOWN} .ask")).to_be_visible()
        if stop == "plain-hand":
            play_on_plain_tiles(page, reneges=False)
        while not page.locator(".onward").count():
            play_the_guided_hand(page, 1)
        page.locator(".onward a").press("Enter")
        expect(page.locator("#lessons_tool")).not_to_have_attribute("data-stop", stop)
    evening = ["first-look", "follow-1", "trump-1", "give-1", "help-partner", "defend", "plain-hand", "enough-1"]
    assert [stop for stop in met if stop in (*evening, "hear", "bid-1", "hand-1")] == [
        *evening,
        "hear",
        "bid-1",
        "hand-1",
    ]
    page.goto(page.url.partition("#")[0])
    expect(page.locator(".stages li:not(.done)")).to_have_text([re.compile("You can play")])
    expect(page.get_by_role("link", name="Play a game").last).to_be_visible()


def test_plain_tiles_are_played_until_a_hand_has_no_renege(visit):
    page = visit("learn.html#plain-hand")
    play_on_plain_tiles(page, reneges=True)
    expect(page.locator(".onward")).to_have_count(0)
    press(page, "Play another hand")
    play_on_plain_tiles(page, reneges=False)
    press(page, "Switch to plain tiles")
    assert stored(page, "help")["data"]["level"] == "plain"
    expect(page.locator(".onward a")).to_have_attribute("href", "#enough-1")


def test_the_stopping_place_fits_one_screen_and_prints_alone(visit):
    page = visit("learn.html#enough", viewport={"width": 360, "height": 640})
    expect(page.locator(".keep ol")).to_be_in_viewport(ratio=1)
    (sheet,) = PdfReader(io.BytesIO(page.pdf())).pages
    assert sheet.extract_text().split()[:6] == ["What", "to", "say", "and", "do", "tonight"]


def test_the_end_of_a_stage_is_marked(visit):
    page = visit("learn.html#trick-1")
    page.press(f'{SHOWN} [value="6-5"]', "Enter")
    expect(page.locator(".finished")).to_have_count(0)
    page.press(".onward a", "Enter")
    page.press(f'{SHOWN} [value="3-3"]', "Enter")
    expect(page.locator(".finished")).to_contain_text("Take a trick")
    expect(page.locator(".stones .done")).to_have_count(1)


def test_no_coin_is_shown_before_count_is_taught(edition):
    lessons = edition.documents["learn.html"].find(Exercise)
    before = lessons[: [lesson.name for lesson in lessons].index("count-1")]
    shown = [tile for one in before for option in one.options for _, trick in option.tricks for tile in trick]
    shown += [tile for one in before for tile in (*one.hand, *one.scene.tiles)]
    assert len(shown) > 80
    assert [tile for tile in shown if tile.count] == []


def test_a_wrong_answer_has_a_reply_of_its_own(edition):
    for lesson in edition.documents["learn.html"].find(Exercise):
        praise = [option.says for option in lesson.right if option.says]
        wrong = [option.says for option in lesson.options if option.verdict == "wrong"]
        assert [says for says in wrong if any(says.startswith(one) for one in praise)] == [], lesson.name


def test_a_lower_trump_is_explained_to_someone_who_scores_it_too_high(visit):
    page = visit("learn.html#add-the-rest")
    press(page, "11")
    assert "so the five-two scores 2" in said(page.locator(f"{SHOWN} .reply"))


def test_someone_who_finished_the_earlier_course_is_not_sent_back_to_its_start(visit):
    page = visit("404.html")
    store(page, "lessons learn", json.dumps({"format": 1, "data": {"done": ["trick-1", "trick-2", "count-2"]}}))
    go(page, "learn.html")
    expect(page).to_have_url(re.compile("#give-1$"))


def test_the_guided_hand_shows_its_tiles_and_answers_a_wrong_one_plainly(visit):
    page = visit("learn.html", viewport={"width": 360, "height": 640})
    page.evaluate("location.hash = 'hand'")
    expect(page.locator(f"{DEAL} .current .options")).to_be_in_viewport(ratio=1)
    page.tap('.current [value="6-2"]')
    expect(page.locator(f"{DEAL} .current .reply")).to_contain_text("is allowed, but this time play")
    expect(page.locator(f"{DEAL} .current .reply")).to_be_in_viewport(ratio=1)


def test_back_returns_to_the_lesson_before(visit):
    page = visit("learn.html#trick-1")
    page.tap(f'{SHOWN} [value="6-5"]')
    page.tap(".onward a")
    expect(page.locator(SHOWN)).to_contain_text("top of its suit")
    page.go_back()
    expect(page.locator(SHOWN)).to_contain_text("You play last")
    expect(page.locator(f"{SHOWN} button.right")).to_have_attribute("value", "6-5")
    expect(page.locator(f"{SHOWN} .onward")).to_be_visible()


def play_the_guided_hand(page, steps):
    for _ in range(steps):
        turn = page.get_attribute(f"{DEAL} .current", "data-your-turn")
        right = turn and next(one["name"] for one in json.loads(turn)["options"] if one["verdict"] == "right")
        page.press(f'{DEAL} .current [value="{right}"]' if turn else f"{DEAL} .stepper .primary", "Enter")


def test_the_guided_hand_cannot_be_skipped_keeps_its_place_and_starts_over(visit):
    page = visit("learn.html#hand")
    where, count = page.locator(f"{DEAL} .stepper span"), page.locator(".stages li.done")
    page.get_by_role("button", name="Next ›").press("Enter")
    expect(page.locator(f"{DEAL} .current .reply")).to_contain_text("Tap a tile to go on")
    play_the_guided_hand(page, 3)
    page.reload()
    expect(where).to_have_text("4 of 14")
    expect(count).to_have_count(0)
    play_the_guided_hand(page, 10)
    expect(page.get_by_text("Next ›").locator("visible=true")).to_have_count(1)
    expect(page.locator(f"{DEAL} .stepper + [role=status]")).to_contain_text("scores a mark")
    expect(page.locator(f"{DEAL} .stepper + [role=status]")).not_to_contain_text("those 31 points")  # for other tables
    page.tap(".onward a")
    expect(page.get_by_role("heading", name="Watch who follows")).to_be_visible()
    page.go_back()
    expect(page.locator(".onward a")).to_be_visible()
    expect(count).to_have_count(1)
    page.on("dialog", lambda dialog: dialog.accept())
    page.tap(".stages summary")
    press(page, "Start over")
    page.evaluate("location.hash = 'hand'")
    expect(where).to_have_text("1 of 14")
    play_the_guided_hand(page, 13)
    expect(count).to_have_count(1)


def test_an_address_that_cannot_be_decoded_opens_the_first_lesson(visit):
    expect(visit("learn.html#%E0%A4").locator(DEAL)).to_contain_text("not the game of matching ends")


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


def test_the_first_mixed_drills_keep_to_numbers_as_trump(modules):
    calls = modules.evaluate("Array.from({ length: 200 }, (_, seed) => new Progress(seed).question('').call.name)")
    assert len(set(calls)) == 7
    assert not {"doubles", "follow-me"} & set(calls)
