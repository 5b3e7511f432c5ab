"""Everything that Typst makes: the card, the score sheet and the icons."""
