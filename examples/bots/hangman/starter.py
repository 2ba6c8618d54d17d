"""A Hangman player that tries common letters first, and then the rest of the alphabet."""
import json
import sys

COMMON = "EAIONRTSLU"


def choose(view):
    if view["stage"] == "setting":
        return {"type": "set", "word": None}
    untried = [letter for letter in view["alphabet"] if letter not in view["hits"] + view["misses"]]
    common = [letter for letter in COMMON if letter in untried]
    return {"type": "guess", "letter": (common or untried)[0]}


# The loop ends after one turn, unless the bot is run with --persistent.
for line in sys.stdin.buffer:
    print(json.dumps(choose(json.loads(line))), flush=True)
