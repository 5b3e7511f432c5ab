"""Schedules for people who come alone, with a new partner in every round."""

from typing import NamedTuple

from .flow import Node

# Found by search, which is too slow for a build. A word is a round, and each four letters are a table: two partners,
# then the other two. Nobody has a partner twice or an opponent three times, and people sit out in turn.
_ROUNDS = {
    8: "abcdefgh bhcfagde dhbecgaf ehacbdfg fhadegbc chdgbfae",
    9: "abcdefgh bicfdgae dibfaceh egbdahci chdfbgai cefibhag",
    10: "abcdefgh deaifjbc ahbicjdg ajfhbgei ehdjcfgi chaefgbd",
    11: "abcdefgh adeijkbc ijfkagbh fgdjcieh debkafcg dkchajbi",
    12: "abcdefghijkl bchijlagdfek cgdlikafejbh diahjkceglbf flchegaidkbj bieldghkacfj",
    13: "abcdefghijkl gkbdehjmaicf ajeghibfcmdl akfmbediglch bmelfjcgahdk giambcekdjfl",
    14: "abcdefghijkl fidghjbncmae cngkdhelbfam bmdkcflnejai dlanbhikcgjm imhnafjkglbe",
    15: "abcdefghijkl enafcohigmbd jlbndoaecfkm amhjknbocgil eklmjofgindh cjbehldfgkai",
    16: "abcdefghijklmnop hiamdelpcgkobnfj dfnocebiglapkmhj hlcnbgdmaoejikfp cpjnhkbdailofmeg bphodjgiflcmaekn",
}

Partners = tuple[int, int]


class Round(NamedTuple):
    tables: list[tuple[Partners, Partners]]
    """People are numbered from 1."""
    sitting_out: list[int]

    def seat_of(self, person: int) -> tuple[int, int] | None:
        """Their table and their partner, unless they sit out."""
        for table, sides in enumerate(self.tables, start=1):
            for first, second in sides:
                if person in (first, second):
                    return table, second if person == first else first
        return None


def seatings() -> list[Node]:
    """For changing-partners.typ."""
    found: list[Node] = []
    for people, words in _ROUNDS.items():
        rounds = [_round(word, people) for word in words.split()]
        cards = [[one.seat_of(person) for one in rounds] for person in range(1, people + 1)]
        found.append({"people": people, "rounds": rounds, "cards": cards})
    return found


def _round(word: str, people: int) -> Round:
    playing = [ord(letter) - ord("a") + 1 for letter in word]
    sides = list(zip(playing[::2], playing[1::2], strict=True))
    tables = list(zip(sides[::2], sides[1::2], strict=True))
    return Round(tables, [person for person in range(1, people + 1) if person not in playing])
