"""What pages that were copied from an earlier release may still say, and what each now means."""

RULES_BY_TITLE = {
    "what-if-all-four-pass": "all pass",
    "do-you-score-marks-or-points": "scoring",
    "do-you-allow-nel-o-sevens-splash-or-plunge": "specials",
    "how-do-doubles-rank-in-nel-o": "nel-o",
    "are-doubles-always-high-in-follow-me": "follow me",
    "may-doubles-be-trump": "doubles as trump",
    "can-anyone-open-above-two-marks": "opening cap",
    "how-far-may-a-bid-in-marks-be-raised": "raises",
    "may-the-first-lead-call-for-its-small-end": "small end",
    "do-you-stack-tricks-on-a-bid-in-marks": "stacking",
    "is-indicating-welcome-here": "indicating",
    "can-a-renege-be-put-right": "renege",
    "may-tiles-be-rearranged-during-a-hand": "rearranging",
}
"""House-rule boxes that do not name their rule."""

ANSWERS = {"not yet either": "neither yet"}
"""Answers to lessons that have been reworded."""

_OLD_SCALE = {
    "four_trumps": 2,
    "three_trumps": 5,
    "two_trumps": 10,
    "one_trump": 19,
    "lacks_top": 6,
    "lacks_second": 4,
    "doubles": 1,
    "follow_me": 6,
    "any_off": 6,
    "bare_off": 1,
    "follow_me_off": 1,
    "trump_five": 1,
    "off_five": 2,
    "drawn_five": 1,
    "31": 23,
    "34": 21,
    "35": 18,
    "36": 17,
    "41": 14,
    "42": 5,
    "84": 5,
    "leaks": 2,
    "opening": 23,
    "early": 0,
    "over_partner": 3,
    "per_double": 2,
    "jump": 10,
}

STAND_INS: dict[tuple[str, str], str] = {
    **{("rule", name): str(number) for name, number in _OLD_SCALE.items()},
    **{("term", name): name for name in ("worries", "leaks", "leak")},
    **{("list", name): "rule-of-nine" for name in ("worries", "limits", "leaks")},
}
"""What is shown in place of a role or a list that belonged to the scales of worries and leaks."""


def why_retired(name: str) -> str:
    return (
        f"“{name}” belongs to a way of bidding that the rule of nine has replaced. Rewrite this passage around a "
        "“list” block that says “rule-of-nine”, or delete your copy of the page to get the new one."
    )
