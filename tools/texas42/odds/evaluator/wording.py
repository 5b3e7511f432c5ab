"""The evaluator's sentences, shared with the browser."""

WORDING = {
    "title_call": "Choose a call",
    "title_trumps": "Weigh the trumps",
    "title_offs": "Weigh the rest",
    "title_count": "Find the count",
    "title_total": "Add up",
    # The five steps
    "call": "The best call is {call}.",
    "call_laydown": "At {call} this is a laydown: you can take all seven tricks however the other tiles lie.",
    "sure_all": "Lead them in this order: {tiles}.",
    "sure_trumps": "You are sure of a trick with the {tiles}.",
    "sure_no_trumps": "You lack the top trump, so your first trump lead may lose.",
    "no_trump": "Nobody can trump your winners, but you have no trump to win back the lead.",
    "trumps_add": "Add {adds} for the {tiles}.",
    "for_doubles": "Take off {adds}, because as trumps your doubles no longer head their own suits.",
    "for_shortness": "Take off {adds}, because so few trumps soon run out.",
    "for_follow_me": "There are no trumps to weigh. Add {adds} for the call.",
    "pull": "If you lead your trumps highest first, they draw the opponents’ trumps without being beaten in {chance} "
    "of layouts.",
    "pull_spare": "On average, you have {spare} trumps left after drawing all the others.",
    "winners_add": "Add {adds} for the {tiles}, which no tile of the same suit can beat.",
    "covered": "You hold the top tile of the suit to cover the {tiles}.",
    "bare": "You will probably lose the {tiles}.",
    "offs_none": "You have no offs.",
    "offs_laydown": "Every tile wins when its turn comes.",
    "count_exposed": "Take off {adds} for the count on the {tiles}.",
    "count_safe": "You have no count to take off.",
    "count_drawn": "Your offs can draw out {count} in count, on the {tiles}.",
    "total": "The total is {total}.",
    "total_in_points": "In a game for points, treat that as {total}.",
    "worth": "That allows a bid of up to {limit}. A bid of 30 can afford to lose {budget} points, and a bid of "
    "{limit} only {least}.",
    "worth_marks": "You have plenty of trumps, including the top two, and no bare off. That is worth two marks.",
    "worth_laydown": "The total does not matter, because a laydown cannot lose.",
    "worth_nothing": "It takes {needed} to bid.",
    # The verdict. Any that advises a bid follows "name_call".
    "name_call": "Name {call}.",
    "advice_open": "Your total is {total}, so open low. Over an opponent, you could go to {ceiling}.",
    "advice_jump": "With a total of {total}, you can afford to shut out the opponent who speaks next.",
    "advice_jump_unless_last": "With a total of {total}, jump to shut the opponents out. If you speak "
    "last, bid just enough instead.",
    "advice_laydown": "You cannot lose, so bid all that the rules allow.",
    "advice_marks": "You should take all seven tricks often enough to double the stakes.",
    "advice_gamble": "Being set loses the game whatever you bid, so play for two marks.",
    "advice_pass": "Your best total is {total}, at {call}, and it takes {to_bid} to bid.",
    "advice_forced": "You must bid and nobody can top you, so bid the least.",
    "advice_over": "Your total is {total}, which lets you go as far as {ceiling}.",
    "advice_over_partner": "A total of {total} is enough to take the bid from your partner.",
    "advice_too_high": "Your total of {total} at {call} takes you only to {ceiling}, which does not top {standing}.",
    "advice_partner": "Your total is {total}, and it takes {to_top_partner} to top your partner.",
    "advice_ceiling": "Nothing tops five marks.",
    "outranks": "By the rule of nine, this hand outranks {share} of all {hands} hands.",
    # Refusals
    "not_a_turn": "{text} is not a turn. The first to speak is 1, and the shaker is 4.",
    "forced_over_bid": "A bid is forced only after three passes, so there cannot be a standing bid as well.",
    "forced_early": "Only the shaker, who speaks last, can be forced to bid.",
    "first_over_bid": "There cannot be a bid to beat when you speak first.",
    "partner_yet_to_speak": "When you speak second, the bid to beat is an opponent’s: partner has not spoken yet.",
}


def word(phrase: str, **words: object) -> str:
    return WORDING[phrase].format(**words)
