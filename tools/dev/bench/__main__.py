import sys

from . import browser, build, counting, loading

PARTS = {
    "counting": counting.measure,
    "build": build.measure,
    "loading": loading.measure,
    "tools": browser.tools,
    "practice": browser.practice,
    "lockdown": browser.lockdown,
}

if strangers := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No part is called {', '.join(sorted(strangers))}. The parts are: {', '.join(PARTS)}.")
missed = 0
for part in sys.argv[1:] or PARTS:
    for result in PARTS[part]():
        print(result, flush=True)
        if not result.met:
            missed += 1
sys.exit(f"{missed} missed." if missed else 0)
