"""Every percentage in the book is counted, so none may be typed."""

import html
import re

from ..problems import Place, Problems

_ADDRESS = re.compile(r"https?://\S+|\]\([^)\s]*\)")
_PERCENT = re.compile(r"(?:\d[\d.]{0,9}\s?)?(?:[%\uff05\ufe6a]|(?<![a-z])per\s?cent\b)", re.IGNORECASE)
_ADVICE = "Name a figure, such as {fig}`hand.longest_suit_4`, or if it is not about 42, reword it (“a tenth”)."


def refuse_percentages(text: str, first: Place, problems: Problems) -> None:
    for number, line in enumerate(text.split("\n"), start=first.line):
        if typed := _PERCENT.search(html.unescape(_ADDRESS.sub("", line))):
            problems.add(first.at(number), f"“{typed[0]}” is a typed percentage. {_ADVICE}")
