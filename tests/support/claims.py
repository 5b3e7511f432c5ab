"""Each kind of reason that the coach gives, and what it claims by the plain rules.

A claim takes the seat, the tile that is advised, the tile that it is set against, and the pattern's groups. It must be
true as given, and false with the two tiles changed over.
"""

from tests.support import plain_rules as plain
from tests.support.seat import WORDS, named, worth

T = r"(\d-\d)"
SOME = r"(\d-\d(?: (?:or|and) \d-\d)?)"
POINTS = r"(\w+ points)"
TRICK = rf"this trick(?:, which has the {SOME} on it)?"


def is_named(name, tile):
    return named(name) == [tile]


def is_boss_lead(s, tile):
    return not s.table and not s.above(tile)


def draws(s, lead, names):
    return not s.table and all(tile in s.unseen and s.follows(tile, lead) for tile in named(names))


def invites(s, lead, names):
    return draws(s, lead, names) and any(tile in s.may_hold(*s.opponents_to_play) for tile in s.above(lead))


def goes_ahead(s, tile, prize=None):
    return s.table and s.leader_after(tile) == s.me and set(named(prize or "")) <= set(s.table)


def holds_unless_trumped(s, tile):
    return goes_ahead(s, tile) and not any(s.follows(one, s.table[0]) for one in s.threats(tile))


def is_theirs(s, tile):
    return s.leader_after(tile) % 2 != s.me % 2


def partners_hopes(s, tile):
    return s.partner in s.hand.later() and any(s.beats(one, [*s.table, tile]) for one in s.may_hold(s.partner))


def meets_a_void(s, lead):
    hands = [s.may_hold(seat) for seat in s.opponents_to_play]
    is_out = (not any(s.follows(one, lead) for one in hand) and any(map(s.is_trump, hand)) for hand in hands)
    return not s.is_trump(lead) and any(is_out)


def can_catch(s, tile):
    return any(s.catches(tile, lead) for lead in s.may_hold(0))


def is_last_of(s, tile, suit):
    return s.in_suit(suit, s.held) == [tile]


def room(s, tile):
    return len(s.threats(tile))


def endangers(s, tile, leads):
    return all(s.catches(tile, lead) for lead in named(leads))


def saves(s, other, name):
    return is_named(name, other) and other in s.held


CLAIMS = {
    # On lead
    r"(\w+) trumps? (?:is|are) still out\. This pulls (?:it|trump) and keeps the lead\.": lambda s, t, o, out: (
        s.is_trump(t) and is_boss_lead(s, t) and WORDS[len(s.trumps_out)] == out.lower()
    ),
    rf"The top trump, the {T}, is still out, and a trump lead can force it out\.": lambda s, t, o, top: (
        s.is_trump(t)
        and not s.table
        and set(s.above(*named(top))) <= set(named(top))
        and all(named(top)[0] in s.above(own) for own in s.trumps)
    ),
    rf"The {T} invites the {SOME} onto a trick that you may lose\.": lambda s, t, o, name, count: (
        is_named(name, o) and invites(s, o, count) and not invites(s, t, count)
    ),
    rf"No higher (\w+) are still out, and it can bring in the {SOME}\.": lambda s, t, o, suit, count: (
        is_boss_lead(s, t) and s.suit_of(t) == suit and draws(s, t, count)
    ),
    rf"It is {POINTS}, and no higher (\w+) are out to take it\.": lambda s, t, o, points, suit: (
        is_boss_lead(s, t) and (worth(t), s.suit_of(t)) == (points, suit)
    ),
    rf"It calls for (\w+), so your partner may win a trick that has the {SOME} in it\.": (
        lambda s, t, o, suit, count: (
            s.suit_of(t) == suit and draws(s, t, count) and set(s.above(t)) & set(s.may_hold(s.partner))
        )
    ),
    rf"An opponent is out of (\w+), and may trump the {T}\.": lambda s, t, o, suit, name: (
        is_named(name, o) and s.suit_of(o) == suit and meets_a_void(s, o) and not meets_a_void(s, t)
    ),
    rf"The opponents cannot beat it, and they may throw away the tile that beats the {T}\.": lambda s, t, o, name: (
        not s.threats(t) and is_named(name, o) and s.threats(o)
    ),
    rf"Only a trump can beat it, but the {T} can lose to the {SOME}\.": lambda s, t, o, name, over: (
        is_boss_lead(s, t) and s.threats(t) and named(name) == [o] and set(named(over)) <= set(s.threats(o))
    ),
    rf"The opponents cannot beat it, but the {T} can lose to the {SOME}\.": lambda s, t, o, name, over: (
        is_boss_lead(s, t) and not s.threats(t) and named(name) == [o] and set(named(over)) <= set(s.threats(o))
    ),
    rf"Leading the {T} could pull a trump that your partner needs\.": lambda s, t, o, name: (
        is_named(name, o) and s.is_trump(o) and not s.is_trump(t) and any(map(s.is_trump, s.may_hold(s.partner)))
    ),
    # Following
    rf"Your partner is winning this trick, and this adds {POINTS} to it\.": lambda s, t, o, points: (
        s.hand.seats[s.hand.best(s.table)] == s.partner and worth(t) == points
    ),
    rf"It can win this trick, and bring home its own {POINTS}\.": lambda s, t, o, points: (
        holds_unless_trumped(s, t) and worth(t) == points
    ),
    rf"No opponent can beat it, so your side takes {TRICK}\.": lambda s, t, o, prize: (
        goes_ahead(s, t, prize) and not s.threats(t)
    ),
    rf"It puts you ahead in {TRICK}\.": lambda s, t, o, prize: goes_ahead(s, t, prize),
    rf"Only a (?:higher )?trump can stop it from taking {TRICK}\.": lambda s, t, o, prize: (
        goes_ahead(s, t, prize) and holds_unless_trumped(s, t) and s.threats(t)
    ),
    rf"Your partner has yet to play, and may win this trick with your {POINTS} on it\.": lambda s, t, o, points: (
        partners_hopes(s, t) and worth(t) == points
    ),
    rf"If you keep the \d-\d, you may have to lead it and give the opponents the {SOME}\.": lambda s, t, o, count: (
        not s.is_trump(t) and s.above(t) and all(one in s.unseen and s.follows(one, t) for one in named(count))
    ),
    rf"Get rid of it now\. It could lose a later trick, and the {T} is the top of its suit\.": lambda s, t, o, name: (
        s.above(t) and is_named(name, o) and not s.above(o)
    ),
    rf"It beats nothing that the bidder could still lead, and the {T} does\.": lambda s, t, o, name: (
        not s.is_trump(t) and not can_catch(s, t) and is_named(name, o) and can_catch(s, o)
    ),
    # What stays in the hand
    rf"The {T} would put {POINTS} on a trick that the opponents may win\.": lambda s, t, o, name, points: (
        is_named(name, o) and worth(o) == points != worth(t) and (is_theirs(s, o) or s.threats(o))
    ),
    rf"The opponents are taking this trick, and the {T} would give them {POINTS}\.": lambda s, t, o, name, points: (
        is_named(name, o) and worth(o) == points != worth(t) and is_theirs(s, o) and not partners_hopes(s, o)
    ),
    rf"It saves the {T} to follow (\w+) with, so that the {T} is not drawn out\.": lambda s, t, o, name, suit, kept: (
        saves(s, o, name) and set(s.in_suit(suit, s.held)) == {o, *named(kept)} and t not in named(kept)
    ),
    rf"It is the last of your (\w+), so you can trump that suit, which still has the {T}\.": (
        lambda s, t, o, suit, out: is_last_of(s, t, suit) and s.trumps and named(out)[0] in s.in_suit(suit, s.unseen)
    ),
    rf"It is the last of your (\w+), so you can play the {T} when that suit is led\.": lambda s, t, o, suit, own: (
        is_last_of(s, t, suit) and named(own)[0] in s.held and any(s.suit_of(lead) == suit for lead in s.unseen)
    ),
    rf"It saves your last trump, the {T}, for a later trick\.": lambda s, t, o, name: (
        saves(s, o, name) and s.trumps == [o]
    ),
    rf"The opponents have no trumps left to pull, so keep the {T} to win back the lead\.": lambda s, t, o, name: (
        saves(s, o, name)
        and s.is_trump(o)
        and not any(map(s.is_trump, [t, *s.may_hold((s.me + 1) % 4, (s.me + 3) % 4)]))
    ),
    rf"It saves the {T}, which is a trump, for a later trick\.": lambda s, t, o, name: (
        saves(s, o, name) and s.is_trump(o) and not s.is_trump(t)
    ),
    rf"It saves the top trump, the {T}, for a later trick\.": lambda s, t, o, name: (
        saves(s, o, name) and s.is_trump(o) and not s.above(o) and s.above(t)
    ),
    rf"It saves your higher trump, the {T}, for a later trick\.": lambda s, t, o, name: (
        saves(s, o, name) and s.is_trump(t) and s.is_trump(o) and len(s.above(o)) < len(s.above(t))
    ),
    rf"It saves the {T}, in case the bidder leads the {SOME}\.": lambda s, t, o, name, leads: (
        saves(s, o, name)
        and all(lead in s.may_hold(0) and s.catches(o, lead) and not s.catches(t, lead) for lead in named(leads))
    ),
    rf"It saves the {T}, which is the top of the (\w+), for a later trick\.": lambda s, t, o, name, suit: (
        saves(s, o, name) and s.suit_of(o) == suit and not s.above(o) and s.above(t)
    ),
    # Nel-O
    rf"It stays under the {T}, and the {T} would put you on top\.": lambda s, t, o, best, name: (
        is_named(best, s.table[s.hand.best(s.table)]) and not goes_ahead(s, t) and goes_ahead(s, o)
    ),
    rf"It leaves the bidder’s {T} on top, and the {T} would not\.": lambda s, t, o, best, name: (
        is_named(best, s.table[s.hand.best(s.table)]) and s.leader_after(t) == 0 != s.leader_after(o)
    ),
    rf"It keeps the trick lower than the {T} would, so (?:a defender|the bidder) may top it\.": lambda s, t, o, name: (
        is_named(name, o) and room(s, t) > room(s, o)
    ),
    rf"(\w+) of the tiles that [\w ]+ may hold would top it, and (?:only )?(\w+) would top the {T}\.": (
        lambda s, t, o, more, fewer, name: (
            WORDS[room(s, t)] == more.lower() and WORDS[room(s, o)] == fewer.replace("none", "no")
        )
    ),
    rf"If you keep the \d-\d, a lead of the {SOME} could force it to take a trick(?: from the bidder)?\.": (
        lambda s, t, o, leads: endangers(s, t, leads)
    ),
}

FROM_THE_GAMES = rf"It gives your side a better chance of taking the {T}\."
NO_CAUSE = "It wins more often in computer play, though no one tile explains why."
WITH_NO_RIVAL = {
    "It is your only legal play.": lambda s: len(s.hand.legal()) == 1,
    "It makes little difference which you play.": lambda s: len(s.hand.legal()) > 1,
    "It is as near to seven as any tile that you hold.": lambda s: s.call == "sevens",
    "It is next in an order that wins all seven tricks, however the other tiles lie.": lambda s: (
        s.me == 0 and not s.table and s.call in plain.CALLS
    ),
}
