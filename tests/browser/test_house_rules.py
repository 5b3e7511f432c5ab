"""The build and the browser take house rules as the same one value."""

import random

import pytest
from playwright.sync_api import expect

from tests.support import plain_rules as plain
from tests.support.taps import DEAL, press
from texas42 import Call, GameError
from texas42.game.house import HouseRules
from texas42.game.house_questions import QUESTIONS, SPECIAL_KEYS
from texas42.game.specials import SPECIALS
from texas42.press.toolbox.link_checks import check_review

OPENS = """(links) => links.map((link) => {
    try { return Boolean(Deal.read(link)); } catch (error) { if (error instanceof Refusal) return false; throw error; }
})"""


def random_answers(dice, keys=QUESTIONS):
    return {key: dice.choice(QUESTIONS[key].answers).value for key in keys if dice.random() < 0.4}


def random_link(dice):
    tiles = [plain.name(tile) for hand in plain.shaken(dice) for tile in hand]
    link = random_answers(dice, [key for key, question in QUESTIONS.items() if question.is_in_deal])
    link |= {"deal": ",".join(tiles)} if dice.random() < 0.5 else {"hand": ",".join(tiles[:7])}
    link |= {"shaker": str(dice.randrange(4)), "forced": dice.choice(["", "yes"])}
    if "hand" in link and dice.random() < 0.4:
        link |= {"leader": str(dice.randrange(4)), "bid": dice.choice(["", "35", "42", "126", "210"])}
    else:
        said = ["pass"] * 12 + ["30", "42", "42", "84", "126", "splash", "plunge"]
        link["bids"] = ",".join(dice.choices(said, k=dice.choice([3, 4, 4, 4, 4])))
    link["trump"] = dice.choice(["", *Call, *SPECIALS])
    return link | {"played": ",".join(dice.sample(tiles, dice.choice([0, 0, 0, 1, 2, 5])))}


def passes_the_build(link):
    try:
        check_review(link)
    except GameError:
        return False
    return True


def test_the_build_accepts_exactly_the_links_that_the_browser_opens(modules):
    dice = random.Random(5)
    links = [random_link(dice) for _ in range(3000)]
    opened = modules.evaluate(OPENS, links)
    assert 500 < sum(opened) < 2500
    assert [link for link, opens in zip(links, opened, strict=True) if passes_the_build(link) != opens] == []


def test_both_languages_say_a_tables_rules_alike(modules):
    dice, asked = random.Random(6), [*([key] for key in QUESTIONS), list(SPECIAL_KEYS)]
    tables = [random_answers(dice) for _ in range(100)]
    theirs = modules.evaluate(
        """([tables, asked]) => tables.map((answers) => new HouseRules(answers))
            .map((rules) => [rules.goal, ...asked.map((keys) => rules.says(...keys))])""",
        [tables, asked],
    )
    ours = map(HouseRules().with_answers, tables)
    assert theirs == [[rules.goal, *(rules.says(*keys) for keys in asked)] for rules in ours]


@pytest.fixture
def at_table(visit):
    def adopt(answers, address):
        page = visit(f"our-rules.html#{answers}")
        press(page, "Use these rules")
        page.goto(page.url.partition("our-rules")[0] + address)
        return page

    return adopt


def test_a_detail_is_asked_only_where_it_matters(visit):
    page = visit("our-rules.html")
    expect(page.locator("[name=nel-o-only-when-forced]")).to_be_hidden()
    page.select_option("[name=nel-o]", "doubles-low")
    page.select_option("[name=nel-o-only-when-forced]", "yes")
    page.select_option("[name=marks-to-win]", "5")
    expect(page.locator(".sheet")).to_contain_text("doubles low. Only the shaker may bid Nel-O")
    expect(page.locator(".sheet")).to_contain_text("Five marks win.")
    page.select_option("[name=scoring]", "points")
    expect(page.locator("[name=marks-to-win]")).to_be_hidden()
    expect(page.locator(".sheet")).not_to_contain_text("Five marks")


def test_the_scorekeeper_ends_a_game_at_the_tables_marks_and_remembers_them(at_table):
    page = at_table("marks-to-win=3", "score.html")
    for _ in range(3):
        page.locator(".bidders input").first.check(force=True)
        page.get_by_role("button", name="Made it").press("Enter")
    expect(page.locator(".news")).to_contain_text("We won the game")
    page.evaluate("localStorage.removeItem(Object.keys(localStorage).find((key) => key.endsWith(' rules')))")
    page.reload()
    expect(page.locator(".side.won .tally")).to_have_attribute("aria-label", "3 of 3 marks")


def test_practice_and_the_lessons_follow_both_rules(at_table):
    page = at_table("marks-to-win=11&nel-o=doubles-suit&nel-o-only-when-forced=yes", "play.html")
    expect(page.locator(".score .tally").first).to_have_attribute("aria-label", "0 of 11 marks")
    expect(page.locator(".in-force")).to_contain_text("Only the shaker may bid Nel-O")
    expect(page.locator(".board .answer")).not_to_contain_text("Nel-O")
    page.goto(page.url.partition("play.html")[0] + "learn.html")
    notes = " ".join(page.locator(".note").all_text_contents())
    assert ("Eleven marks win." in notes, "Only the shaker may bid Nel-O" in notes) == (True, True)


@pytest.mark.parametrize(("bids", "is_offered"), [("pass,pass,pass,42", True), ("30,pass,pass,42", False)])
def test_nel_o_is_offered_only_after_three_passes(visit, bids, is_offered):
    deal = DEAL.partition("deal=")[2].partition("&")[0]
    page = visit(f"play.html#deal={deal}&shaker=0&bids={bids}&nel-o=doubles-suit&nel-o-only-when-forced=yes")
    expect(page.locator(".bidding")).to_contain_text("Sixes")
    expect(page.locator(".bidding button", has_text="Nel-O")).to_have_count(int(is_offered))


def test_the_resolver_keeps_doubles_behind_more_where_they_are_barred(at_table):
    page = at_table("doubles-as-trump=no", "who-wins.html")
    doubles = page.locator(".calls label:has([value=doubles])")
    expect(doubles).to_be_hidden()
    page.locator(".calls .more").tap()
    expect(doubles).to_be_visible()


PLAY_OUT = """async (answers) => {
    const hands = [];
    const think = async (job, view) => (job === "decide" ? Bidder.choose(view) : GentlePlayer.choose(view));
    for (let seed = 0; seed < 150; seed++) {
        const match = new Match(seed, new HouseRules(answers));
        while (match.deal.phase !== "passed" && !match.deal.played.length) (await match.move(think))();
        const { deal } = match;
        if (!deal.call) continue;
        const trumps = Tiles.mask(deal.hands[deal.terms.leader]) & deal.call.trumps;
        const led = [deal.played[0], Hints.tile(deal.view(0), { effort: 0.1 }).tile];
        hands.push([deal.call.name, led.every((tile) => Tiles.has(trumps, tile))]);
    }
    return hands;
}"""


@pytest.mark.sweep
def test_the_computers_and_the_hints_name_a_trump_and_lead_it_where_they_must(modules):
    free = modules.evaluate(PLAY_OUT, {"all-pass": "forced-bid"})
    bound = modules.evaluate(PLAY_OUT, {"all-pass": "forced-bid", "first-lead": "trump", "follow-me": "no"})
    assert any(call == "follow-me" for call, _ in free)
    assert any(call != "follow-me" and not is_trump for call, is_trump in free)
    assert {is_trump for _, is_trump in bound} == {True}


def test_the_reader_is_told_when_the_first_lead_must_be_a_trump(visit):
    page = visit(f"{DEAL}&trump=fives&first-lead=trump")
    page.locator('.holding button[value="4-4"]').press("Enter")
    expect(page.locator(".board .answer")).to_contain_text("the first lead must be a trump")


def test_a_game_won_by_two_goes_on_and_can_be_saved(modules):
    state = """(banked) => {
        const match = Object.assign(new Match(1, new HouseRules({ "win-by": "2" })), { banked });
        return [match.winners, match.winners < 0 && Match.read(match.toJSON()).totals];
    }"""
    assert [modules.evaluate(state, score) for score in ([7, 6], [9, 9], [6, 8])] == [
        [-1, [7, 6]],
        [-1, [9, 9]],
        [1, False],
    ]


@pytest.mark.parametrize(
    "written", ["doubles high or doubles suit", "Doubles suit, doubles high", "doubles suit or high"]
)
def test_a_set_of_nel_os_forms_is_read_in_any_order(written):
    calls = HouseRules().with_answers({"nel-o": written}).calls(42)
    assert {call.value for call in calls if call.aim == "lose_all"} == {"nel-o-doubles-high", "nel-o-doubles-suit"}


def test_a_link_gives_a_set_of_nel_os_forms_in_any_order(at_table):
    page = at_table("nel-o=doubles-suit-or-doubles-high", "our-rules.html")
    expect(page.locator(".sheet")).to_contain_text("the bidder makes doubles high or a suit.")
