"""Answer any question in the small language with an exact figure."""

import re
from functools import lru_cache

from ..game.errors import RuleError
from .deals import count_deals, hands_fitting
from .figure import Figure, Population
from .questions import REFUSALS, YOU, Question, joined, read_question

FAMILY = "chance"
_ASSUMES = {
    "hands": "Your own seven tiles, drawn from a fair shake. Every hand{fitting} counts once.",
    "layouts": "You see only your own tiles. Every layout of the other 21{fitting} counts once, whatever was bid.",
    "deals": "All four hands, drawn from a fair shake. Every deal{fitting} counts once, whatever was bid.",
}


def chance(question: str) -> Figure:
    """The exact chance of something, such as "you have 4 or more doubles"."""
    return answer(read_question(question))


@lru_cache(maxsize=256)
def answer(question: Question) -> Figure:
    asked, given = question.asked, question.given
    if all(clause.who == YOU for clause in asked + given):
        noun = "hands"
        part, whole = len(hands_fitting(given + asked)), len(hands_fitting(given))
    else:
        noun = "layouts" if any(clause.is_your_hand for clause in given) else "deals"
        part, whole = count_deals(given + asked), count_deals(given)
    if not whole:
        raise RuleError(REFUSALS["impossible"].format(text=joined(given)))
    name = f"{FAMILY}.{re.sub('[ -]', '_', str(question))}"
    meaning = f"{str(question).replace(' given ', ', given that ').capitalize()}."
    assumes = _ASSUMES[noun].format(fitting=" that fits what is given" if given else "")
    return Figure(name, meaning, part, whole, Population(noun, assumes), question=str(question))
