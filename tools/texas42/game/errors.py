"""What can be wrong with something a player typed or played."""


class GameError(ValueError):
    """Bad input. The message names the cause and is fit to show to a player."""


class NotationError(GameError):
    """The text does not spell tiles, a call, a bid or a seat."""


class RuleError(GameError):
    """The text is readable, but the rules forbid what it describes."""
