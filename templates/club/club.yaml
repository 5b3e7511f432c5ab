# This folder lies over the built-in book, so upgrading Texas 42 brings you every fix.
# Every line is optional. To use one, take the # off its start.

name: Our 42 Club
# logo: logo.png                      # a picture in this folder
# color: "#7a1f1f"
# address: https://example.org/42/    # where the site will live, for its QR code
# leave out: numbers, tracker         # pages that you do not want
# own words:                          # up to 5 lines and 300 characters, for the rule sheet, cards and booklet
#   Whoever is set on 84 brings the pie.

rules:
  all pass: shake again    # or: forced bid
  scoring: marks           # or: points
  # marks to win: 7        # or any number from 3 to 11
  # win by: 1              # or: 2
  nel-o: no                # or: doubles suit, doubles high, doubles low, doubles reversed; join several with "or"
  # nel-o only when forced: no        # or: yes
  sevens: no               # or: yes
  splash: no               # or, for instance: 3 doubles, 3 marks
  plunge: no               # or, for instance: 4 doubles, 4 marks
  # follow me: doubles high           # or: high or low, bidder's choice, no
  # doubles as trump: yes             # or: no
  # lowest bid: 30                    # or any lower number
  # opening cap: two marks            # or: none
  # raises: one mark                  # or: two marks
  # first lead: any tile              # or: trump
  # small end: no                     # or: yes
  # stacking: two showing             # or: one showing, no
  # indicating: yes                   # or: no
  # renege: loses the hand            # or: may be put right
  # rearranging: yes                  # or: no
