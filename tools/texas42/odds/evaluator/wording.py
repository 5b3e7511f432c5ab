"""The evaluator's sentences, shared with the browser."""

STEP_TITLES = ("Choose a call", "Count sure tricks", "Look up the pull", "Find the count", "Price the offs")

WORDING = {
    "call": "The best call is {call}, with {worries} worries: "
    "{trumps} about trumps, {offs} about offs and {count} about count.",
    "call_bid": "A hand with {limit} or fewer is worth a bid.",
    "call_pass": "A hand with more than {limit} is too weak to bid.",
    "call_laydown": "At {call} this is a laydown: you can take all seven tricks however the other tiles lie.",
    "sure_all": "All seven, if you lead them in this order: {tiles}.",
    "sure_trumps": "Sure in trumps: the {tiles}.",
    "sure_no_trumps": "No trump of yours is sure to win.",
    "sure_side": "Good to lead once trumps are gone: the {tiles}.",
    "sure_side_no_trump": "Sure while you hold the lead: the {tiles}.",
    "sure_no_side": "No other tile is the top of its suit.",
    "pull": "You hold {held} of the seven trumps. Led from the top, they pull cleanly in {chance} of layouts.",
    "pull_spare": "Your spare trumps, beyond what any one other player holds, come to {spare} on average.",
    "pull_none": "At follow me there is nothing to pull, and no trump to win back the lead.",
    "count_held": "You hold {count} of the 35 in count: the {tiles}.",
    "count_none": "You hold no count.",
    "count_at_risk": "At risk: {count}, on the {tiles}.",
    "count_safe": "The price charges for none of it, though count can fall on any trick you lose.",
    "count_laydown": "All 35 will fall to you.",
    "price_bare": "The {tile} is a bare off: 1 for the trick{extras}.",
    "price_covered": "The {tile} is a covered off: 1 for the trick{extras}.",
    "price_pull": "The pull is shaky: 1 for a lost trump trick{extras}.",
    "price_extra": ", {count} for the {tile}",
    "price_nothing": "You have no offs.",
    "price_raised": "That makes {losses}, but with {worries} worries allow for {price}.",
    "price_fits": "A price of {price} fits the budget of a {bid} bid, which can lose {budget}.",
    "price_over": "A price of {price} is more than the {budget} that a 30 bid can lose: you will need partner’s help.",
    "price_pass": "A price of {price} is more than the {budget} that even a 30 bid can lose.",
    "price_mark": "With so little to lose, the hand is worth one mark. Play any off last.",
    "advice_open": "Name {call}. That is your limit: if you speak last, bid just enough.",
    "advice_minimum": "Name {call}. The hand is worth 30 and no more.",
    "advice_laydown": "Name {call}. You cannot lose, so bid all that the rules allow.",
    "advice_pass": "Too much can go wrong. If you had to play it, you would name {call}.",
    "advice_forced": "You must bid and nobody can top you, so bid the least and name {call}.",
    "advice_over": "Name {call}. That is the least that tops {standing}; the hand is worth up to {ceiling}.",
    "advice_over_partner": "Name {call}. Take it from partner only because your hand is worth {ceiling}.",
    "advice_too_high": "The hand is worth {ceiling} at most, which does not top {standing}.",
    "advice_partner": "Leave it with partner. Your good tiles will help just as much there.",
    "advice_ceiling": "Nothing tops five marks.",
    "forced_over_bid": "A bid is forced only after three passes, so there cannot be a standing bid as well.",
    "outranks": "By this rule it outranks {share} of all {hands} hands.",
}


def word(phrase: str, **words: object) -> str:
    return WORDING[phrase].format(**words)
