"""Train the player from nothing, or carry on from where a run stopped; then write its weights for the site."""

import argparse

from .export import ROOT, export
from .train import train

parser = argparse.ArgumentParser(prog="make lab-train", description=__doc__)
parser.add_argument("--rounds", type=int, default=500)
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()

folder = ROOT / ".lab" / f"training-{args.seed}"
folder.mkdir(parents=True, exist_ok=True)
export(train(folder, args.rounds, args.seed), folder)
