from playwright.sync_api import expect

from tests.support.taps import press

PLUNGE = "glossary#plunge-splash variants#splash-and-plunge variants#house-do-you-allow-nel-o-sevens-splash-or-plunge"
# Each question, and the places that answer it. One of them must come first.
QUESTIONS = {
    "penalty for a renege": "questions#renege",
    "my partner reneged": "questions#renege glossary#renege",
    "reneging": "questions#renege glossary#renege",
    "didn't follow suit": "questions#renege glossary#renege glossary#follow-suit tutorial#follow",
    "how do you play nello": "variants#nel-o glossary#nel-o-nello-nillo",
    "Nel-O doubles": "variants#nel-o variants#house-how-do-doubles-rank-in-nel-o",
    "can anyone open above two marks": "tutorial#house-can-anyone-open-above-two-marks",
    "dealer": "glossary#shake questions#who-shakes",
    "who deals first": "questions#who-shakes questions#who-leads glossary#shake",
    "moon": "glossary#moon",
    "126": "questions#above-two-marks",
    "one twenty six": "questions#above-two-marks",
    "eighty four": "questions#eighty-four",
    "eighty-four": "questions#eighty-four",
    "minimum bid": "questions#lowest-bid",
    "everyone passed": "questions#all-pass tutorial#house-what-if-all-four-pass glossary#pass",
    "do I have to trump": "questions#must-i-trump",
    "does the bidder have to lead trump": "questions#must-lead-trump",
    "which end counts": "questions#which-end",
    "bid out of turn": "questions#out-of-turn",
    "forgot to name trump": "questions#unnamed-trump",
    "look at the last trick": "questions#old-tricks",
    "can I rearrange my dominoes": "variants#house-may-tiles-be-rearranged-during-a-hand",
    "what is a walker": "glossary#walker",
    "plunge": PLUNGE,
    "plunj": PLUNGE,
    "playing to 250": "variants#points",
    "two hundred fifty points": "variants#points",
    "keeping score": "questions#keep-score",
    "stacking": "glossary#stacking tutorial#house-do-you-stack-tricks-on-a-bid-in-marks",
    "is signalling cheating": "questions#indicating",
    "who invented 42": "sources#history sources",
    "Hallettsville": "sources#history",
    "grease": "glossary#count",
    "when should I bid two marks": "winning-hands#two-marks",
    "follow me": "glossary#follow-me who-wins#follow-me",
    "forced bid": "glossary#forced-bid",
    "voidi": "advanced#voiding glossary#void",
}


def test_questions_find_their_answers(visit):
    page = visit("odds.html")
    press(page, "Look up")
    missed = {}
    for question, answers in QUESTIONS.items():
        page.fill(".lookup input", "")
        expect(page.locator(".lookup a")).to_have_count(0)
        page.fill(".lookup input", question)
        expect(page.locator(".lookup [role=status]")).not_to_be_empty()
        found = page.locator(".lookup a").evaluate_all("(all) => all.map((a) => a.getAttribute('href'))")
        if not found or found[0].replace(".html", "") not in answers.split():
            missed[question] = found[:2]
    assert missed == {}


def test_the_index_is_loaded_only_when_it_is_needed(visit):
    page = visit("odds.html")
    assert page.locator("script[src='lookup.js']").count() == 0
    press(page, "Look up")
    page.keyboard.type("xyzzy")
    expect(page.locator(".lookup")).to_contain_text("Nothing found")
    assert page.locator("script[src='lookup.js']").count() == 1
