from tests.support.taps import DEAL, HAND, PLAYED


def test_the_resolver(reader):
    reader.open("who-wins.html")
    reader.tap("[value=sixes]")
    reader.tap_tiles("4-3 4-4 6-4 4-1")
    reader.find('#result[data-winner="2"][data-points="16"]')
    reader.driver.refresh()
    reader.find('#result[data-winner="2"]')


def test_the_evaluator(reader):
    reader.open("evaluator.html")
    reader.find("[name=hand]").send_keys(HAND)
    reader.select("standing", "31")
    reader.find('#result[data-call="sixes"][data-rule="32"][data-bid]')
    reader.find(".worth[data-made]")
    assert reader.run("return document.querySelectorAll('.hundred :is(.made, .set)').length") == 100
    reader.tap(".hundred .set")
    reader.find(".played-deal", "It goes wrong at trick")


def test_the_hand_on_the_front_page_is_played_out_when_asked(reader):
    reader.open("index.html")
    reader.tap(".your-bid button")
    reader.find(".worth[data-made] .hundred .made")


def test_the_tracker(reader):
    reader.open("tracker.html")
    reader.tap("[value=fives]")
    reader.tap_tiles("5-5 6-5 5-3 5-1 4-4 6-2 2-1  5-5 5-0 5-2 3-0")
    reader.find(".answer", "Your side has 16")
    assert reader.run("""return document.querySelector('[data-tile="5-4"][data-seat="1"]').dataset.exact""") == "1/2"


def test_the_meter_and_the_pull(reader):
    reader.open("odds.html")
    reader.tap(".losses button", "+10")
    reader.find("#budget_tool .answer", "1 left to lose")
    reader.open("odds.html#ask")
    reader.tap(".starters button", "Four doubles")
    reader.find("#chance_tool .answer", "51,108 of 1,184,040 hands")
    reader.open("distribution.html")
    reader.tap_tiles("6-6 6-5")
    reader.find(".answer", "617/969")


def test_rules_from_a_link_reach_the_scorekeeper(reader):
    reader.open("our-rules.html#scoring=points")
    reader.tap(".offer .primary")
    reader.open("score.html")
    reader.tap("[name=bidders]")
    reader.select("taken", "35")
    reader.tap("[data-result=points]")
    reader.find('.side[data-total="35"]')
    reader.driver.refresh()
    reader.find('.side[data-total="7"]')


def test_a_lesson_and_a_turn_in_a_deal(reader):
    reader.open("learn.html#trick-1")
    reader.tap('[value="6-5"]')
    reader.find(".reply.right", "Yes")
    reader.open("leads.html")
    for step in (2, 3):
        reader.turn_page()
        reader.find(".stepper", f"{step} of")
    reader.tap('.current [value="5-4"]')
    reader.find(".current .reply", "to go on")


def test_a_drill_is_marked_and_remembered(reader):
    reader.open("train.html#drill=led")
    reader.tap(".options button")
    reader.find(".record", "of 1 right")
    reader.driver.refresh()
    reader.find(".record", "of 1 right")


def test_a_hand_is_played_with_hints_and_looked_back_on(reader):
    reader.open(f"{DEAL}&trump=fives&played={PLAYED[:79]}")
    for _ in range(2):
        reader.until(lambda: reader.find(".board[data-turn='0'], [data-action=go]:not([hidden])"), "a move")
        if reader.find(".board").get_attribute("data-turn") != "0":
            reader.tap("[data-action=go]")
        reader.find(".board[data-turn='0']")
        reader.tap("[data-action=hint]")
        reader.tap(".hinted")
        reader.find(".seat.winner")
    reader.tap(".ending a", "Review this hand")
    reader.find("#result[data-done]")
