"""Every sentence that explains a rule or refuses an input.

The browser tools receive this table, so a page, a tool and a command word things alike.
"""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

PLACES = ("highest", "second highest", "third highest", "fourth highest", "fifth highest", "sixth highest")

MOST_QUOTED = 100
"""How many characters of some bad input a refusal repeats."""

PHRASES = {
    # The lead
    "lead_trump": "The {tile} is a trump, so it calls for trump: {suit}.",
    "lead_trump_low_end": "{Suit} are trump, so the {tile} is a trump. It calls for {suit}, not {high}.",
    "lead_high_end": "The {tile} is not a trump, so it calls for its high end: {suit}.",
    "lead_double": "The {tile} is not a trump, so it calls for its own number: {suit}.",
    "lead_no_trump": "The {tile} calls for its high end: {suit}.",
    "lead_doubles_suit": "Doubles are a suit of their own, so the {tile} calls for doubles.",
    "lead_sevens": "At Sevens there are no suits, so the {tile} calls for nothing.",
    "lead_place": "It is the {place} of them.",
    # The tiles that follow it
    "follows": "The {tile} follows suit. It is the {place} of the {suit}.",
    "trumps_in": "The {tile} is a trump, the {place} one.",
    "trumps_in_disguise": "The {tile} looks like one of the {suit}, but it is a trump, the {place} one.",
    "discard": "The {tile} is not one of the {suit} and not a trump, so it cannot win.",
    "discard_on_trump": "The {tile} is not a trump, so it cannot win.",
    "discard_no_trump": "The {tile} is not one of the {suit}, so it cannot win.",
    "discard_double": "The {tile} looks like one of the {suit}, but doubles are a suit of their own, so it cannot win.",
    "sevens_exact": "The {tile} has exactly seven pips.",
    "sevens_away": "The {tile} has {pips}, which is {away} away from seven.",
    # The outcome
    "headline": "The {tile} wins {points}.",
    "headline_no_count": "The {tile} takes the trick.",
    "wins_nearest": "The {tile} wins: it is the nearest to seven.",
    "wins_earliest": "The {tile} wins: of the nearest to seven, it was played first.",
    "lose_all": "Count means nothing at Nel-O. If the bidder takes any trick, the bid is set.",
    "win_all": "Count means nothing at Sevens. The bidders need every trick.",
    "wins_only_trump": "The {tile} wins: it is the only trump, and any trump beats any other tile.",
    "wins_best_trump": "The {tile} wins: it is the highest trump played.",
    "wins_best_of_suit": "The {tile} wins: with no trump played, the highest of the {suit} takes it.",
    "wins_no_trump": "The {tile} wins: it is the highest of the {suit} played.",
    "points_bare": "No count fell, so the trick is worth 1 point.",
    "points_count": "The trick is worth {points} points: 1 for the trick, {extras}.",
    "points_extra": "{count} for the {tile}",
    # Following suit
    "must_follow_one": "You must play the {tiles}, the only one of the {suit} that you hold.",
    "must_follow": "You must follow with one of your {suit}: the {tiles}.",
    "must_be_nearest": "You must play a tile as near seven pips as you can: the {tiles}.",
    "disguised_double": "The {tile} does not count as one of the {suit}: doubles are a suit of their own.",
    "free": "You have no {suit}, so you may play any tile. You never have to trump.",
    "free_of_trumping": "You have no {suit}, so you may play any tile.",
    "barred": "The {tile} is not one of the {suit}.",
    "barred_many": "The {tiles} are not {suit}.",
    "barred_trump": "The {tile} is a trump, and you may not trump while you can follow suit.",
    "disguised": "The {tile} does not count as one of the {suit}: it is a trump, and a trump has no other suit.",
    # Refusals
    "too_long": "That is too long to read: the limit is {limit} characters.",
    "not_a_tile": "“{text}” is not a tile. Write tiles like 6-4, six-four or double five.",
    "too_many_pips": "“{text}” is not a tile: each end runs from blank (0) to six.",
    "repeated": "The {tile} is there twice, and a set has only one.",
    "must_lead_trump": "At this table, the first lead must be a trump.",
    "not_a_call": "“{text}” is not a call. Name a number from blanks to sixes, doubles, or follow-me.",
    "not_a_contract": "“{text}” is not a call. Name a number from blanks to sixes, doubles or follow-me; "
    "or nel-o, sevens, or a form such as nel-o-doubles-low.",
    "not_a_bid": "“{text}” is not a bid. Bids run from 30 to 41, then 42, 84, 126, 168 and 210.",
    "not_a_score": "“{text}” is not a score. Write two numbers with yours first, such as 5-6.",
    "not_a_goal": "A game is played to between 3 and 11 marks, or to 250 points, and not to “{text}”.",
    "game_is_over": "At that score, a game to {goal} is already over.",
    "not_a_seat": "“{text}” is not a seat. The seats are you, left, partner and right.",
    "wrong_number": "{what} has {wanted} tiles, not {given}.",
    "nothing_to_pull": "Choose a trump suit: with no trump there is nothing to pull.",
    "impossible_losses": "No hand has those tricks: the count is three fives and two tens, and all of it must fall.",
    "led_and_held": "The {tile} was led, so it cannot also be in the hand.",
}


def say(phrase: str, **words: object) -> str:
    return PHRASES[phrase].format(**words)


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Join as people do: "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) <= 1:
        return "".join(words)
    *most, last = words
    return f"{', '.join(most)} {joint} {last}"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is unknown, and offer the nearest one that is not."""
    name = name[:MOST_QUOTED]
    matches = get_close_matches(name, sorted(known), n=1, cutoff=0.5)
    if not matches:
        return f"Unknown {kind} “{name}”."
    nearest = matches[0]
    differing = set(name) ^ set(nearest)
    odd_letters = [letter for letter in name + nearest if letter in differing and not letter.isascii()]
    if odd_letters:
        # The two may look the same, so say where they are not.
        odd = odd_letters[0]
        described = unicodedata.name(odd, "an invisible character").lower()
        return f"Unknown {kind} “{name}”. It differs from “{nearest}” by the character U+{ord(odd):04X}, {described}."
    return f"Unknown {kind} “{name}”. The nearest is “{nearest}”."
