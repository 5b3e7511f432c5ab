"""Every percentage in the book is counted, so none may be typed unless it is marked as being about something else."""

import html
import re

from ..mistakes import Mistakes, Place

_ADDRESS = re.compile(
    r"https?://\S+|\]\((?:<[^>]*>|[^)\s]*)|(?<!\S)(?=\S*(?:[/:]|\.[a-z]))\S*%[0-9a-f]{2}\S*", re.IGNORECASE
)
_PERCENT = re.compile(r"(?:\d[\d.]{0,9}\s?)?(?:(?<!\\)[%\uff05\ufe6a]|(?<![a-z])per\s?cent\b)", re.IGNORECASE)
_SIGN = re.compile(r"[%\uff05\ufe6a]|cent\b", re.IGNORECASE)  # far quicker to look for, and few lines have it
_ADVICE = r"Name a figure, such as {fig}`hand.longest_suit_4`, or if it is not about 42, write it as 10\%."


def refuse_percentages(text: str, first: Place, mistakes: Mistakes) -> None:
    for number, line in enumerate(text.split("\n"), start=first.line):
        if _SIGN.search(html.unescape(line)) and (typed := _PERCENT.search(html.unescape(_ADDRESS.sub("", line)))):
            mistakes.add(first.at(number), f"“{typed[0]}” is a typed percentage. {_ADVICE}")
