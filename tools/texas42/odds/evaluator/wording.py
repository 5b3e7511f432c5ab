"""The evaluator's sentences, shared with the browser."""

WORDING = {
    "title_call": "Choose a call",
    "title_trumps": "Weigh the trumps",
    "title_offs": "Weigh the offs",
    "title_count": "Find the count",
    "title_total": "Add up",
    # The call
    "call": "The best call is {call}.",
    "call_laydown": "At {call} this is a laydown: you can take all seven tricks however the other tiles lie.",
    "sure_all": "All seven, if you lead them in this order: {tiles}.",
    "sure_trumps": "Sure in trumps: the {tiles}.",
    "sure_no_trumps": "Without the top trump, your first trump lead may lose.",
    "sure_side": "Good to lead once trumps are gone: the {tiles}.",
    "sure_side_no_trump": "Sure while you hold the lead: the {tiles}.",
    "sure_no_side": "No other tile is the top of its suit.",
    # Each term of the rule
    "term": "{fault}: add {worries}.",
    "four_trumps": "You hold only four trumps",
    "three_trumps": "You hold only three trumps",
    "two_trumps": "You hold only two trumps",
    "one_trump": "You hold only one trump",
    "lacks_top": "You lack the top trump",
    "lacks_second": "You lack the second trump",
    "follow_me": "There is no trump to win back the lead",
    "any_off": "You will have to lead or play an off",
    "covered": "Covered, which adds no more: the {tiles}.",
    "bare_off": "Bare, the {tiles}",
    "follow_me_off": "At follow me an off gives up the lead, perhaps for good",
    "trump_five": "The trumps that you lack carry {count}, on the {tiles}",
    "off_five": "Your own offs carry {count}, on the {tiles}",
    "drawn_five": "Your bare offs can draw {count}, on the {tiles}",
    "trumps_sound": "Nothing to worry about.",
    "offs_none": "You have no offs.",
    "offs_laydown": "Every tile wins when its turn comes.",
    "count_safe": "None of it is on your offs, drawn by a bare one, or on a trump that you lack.",
    "count_no_offs": "With no off to lose it on, count adds nothing.",
    "count_laydown": "All 35 will fall to you.",
    "pull": "Led from the top, your trumps pull cleanly in {chance} of layouts.",
    "pull_spare": "Your spare trumps, beyond what any one other player holds, come to {spare} on average.",
    # The total
    "total": "{trumps} for trumps, {offs} for offs and {count} for count make {worries}.",
    "total_laydown": "A laydown has no worries.",
    "worth": "With up to {limit}, a hand is worth {ceiling} if it must be pushed there.",
    "worth_marks": "With up to {limit}, a hand is worth {ceiling}.",
    "worth_nothing": "With more than {limit}, a hand is too weak to bid.",
    # The verdict
    "advice_open": "Name {call}. Open low; over an opponent, the hand is worth up to {ceiling}.",
    "advice_last": "Name {call}. You speak last and nobody has bid, so the least will do.",
    "advice_jump": "Name {call}. An opponent has still to speak, and on this hand the jump costs you little.",
    "advice_thin": "Too weak to open, unless you speak last. Only to stop an opponent would you risk up to {ceiling}.",
    "advice_laydown": "Name {call}. You cannot lose, so bid all that the rules allow.",
    "advice_marks": "Name {call}. You should take all seven tricks often enough to double the stakes.",
    "advice_pass": "Too much can go wrong. If you had to play it, you would name {call}.",
    "advice_forced": "You must bid and nobody can top you, so bid the least and name {call}.",
    "advice_over": "Name {call}. That is the least that tops {standing}; the hand is worth up to {ceiling}.",
    "advice_over_partner": "Name {call}. The hand is strong enough to take the bid from partner.",
    "advice_too_high": "The hand is worth {ceiling} at most, which does not top {standing}.",
    "advice_partner": "Leave it with partner. Your good tiles will help just as much there.",
    "advice_ceiling": "Nothing tops five marks.",
    "outranks": "By this rule it outranks {share} of all {hands} hands.",
    # Refusals
    "not_a_turn": "{text} is not a turn. The first to speak is 1, and the shaker is 4.",
    "forced_over_bid": "A bid is forced only after three passes, so there cannot be a standing bid as well.",
    "forced_early": "Only the shaker, who speaks last, can be forced to bid.",
    "first_over_bid": "There cannot be a bid to beat when you speak first.",
    "partner_yet_to_speak": "When you speak second, the bid to beat is an opponent’s: partner has not spoken yet.",
}

STEP_TITLES = tuple(title for key, title in WORDING.items() if key.startswith("title_"))


def word(phrase: str, **words: object) -> str:
    return WORDING[phrase].format(**words)
