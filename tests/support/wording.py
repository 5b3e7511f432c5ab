"""Recognize the evaluator's sentences by their keys, so that rewording one breaks no test."""

import re
from string import Formatter

from texas42.odds.evaluator.wording import WORDING


def pattern_of(phrase, captured=""):
    pattern = ""
    for words, blank, _, _ in Formatter().parse(WORDING[phrase]):
        pattern += re.escape(words)
        if blank:
            pattern += r"(\d+)" if blank == captured else r"(?:[-\d, ']|and)+?"
    return pattern
