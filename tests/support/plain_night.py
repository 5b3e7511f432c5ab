"""A night in marks, kept as a pencil would keep it. It shares nothing with the scorekeeper."""


class PlainNight:
    def __init__(self, goal, lead):
        self.goal, self.lead = goal, lead
        self.met = [{"name": ""}, {"name": ""}]
        self.matches = [{"teams": self.met[:], "games": [[]], "length": 0, "every mark": False, "ended": False}]

    def result(self, game, every_mark):
        """A game is a list of hands, with the word "time" among them where it was called."""
        marks, is_late = [0, 0], False
        for entry in game:
            if entry == "time":
                is_late = True
            elif entry:
                marks[entry["bidders"] if entry["made"] else 1 - entry["bidders"]] += entry["bid"] // 42
            ahead, gap = marks.index(max(marks)), max(marks) - min(marks)
            if max(marks) >= self.goal and gap >= self.lead:
                while not every_mark and marks[ahead] > self.goal and marks[ahead] - marks[1 - ahead] > self.lead:
                    marks[ahead] -= 1
                return [marks, ahead]
            if is_late and gap:
                return [marks, ahead]
        return [marks, None]

    @property
    def is_at_rest(self):
        match = self.matches[-1]
        return match["ended"] or self.result(match["games"][-1], True)[1] is not None

    def allows(self, action):
        game = self.matches[-1]["games"][-1]
        if action == "time":
            return bool(game) and "time" not in game and not self.is_at_rest
        return not self.is_at_rest if action == "hand" else True

    def do(self, action, first=None, second=None):
        match = self.matches[-1]
        if action in ("hand", "time"):
            match["games"][-1].append(first if action == "hand" else "time")
        elif action == "game":
            match["games"].append([])
            match["ended"] = False
        elif action == "end":
            match["ended"] = True
            if match["games"][1:] and not match["games"][-1]:
                match["games"].pop()
        elif action == "rename":
            match["teams"][first]["name"] = second
        elif action == "meet":
            self.meet(match, first)
        else:
            match[action] = first

    def meet(self, match, name):
        if name not in [team["name"] for team in self.met]:
            self.met.append({"name": name})
        opponents = next(team for team in self.met if team["name"] == name)
        if any(match["games"]):
            self.do("end")
        else:
            self.matches.pop()
        self.matches.append(match | {"teams": [match["teams"][0], opponents], "games": [[]], "ended": False})

    def read_back(self):
        return [self.told(match) for match in self.matches]

    def told(self, match):
        games = [self.result(game, match["every mark"]) for game in match["games"]]
        won = [winners for _, winners in games if winners is not None]
        needed = match["length"] // 2 + 1
        clinched = [side for at, side in enumerate(won) if won[: at + 1].count(side) == needed]
        if match["ended"] and won.count(0) != won.count(1):
            clinched.append(max((0, 1), key=won.count))
        return {
            "teams": [team["name"] for team in match["teams"]],
            "games": games,
            "winners": clinched[0] if clinched and match["length"] else None,
            "marks": [sum(marks[side] for marks, winners in games if winners is not None) for side in (0, 1)],
        }
