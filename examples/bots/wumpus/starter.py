"""A hunter that explores from quiet rooms, backs away from hazards, and shoots when the wumpus is next door."""
import json
import os
import sys

SEAT = os.environ.get("LANTERN_SEAT", "player1")


def choose(view):
    me = next(hunter for hunter in view["hunters"] if hunter["seat"] == SEAT)
    notes = {note["room"]: note for note in view["notes"]}
    warnings = notes.get(me["room"], {}).get("warnings") or []
    smells = "quarry" in warnings
    wants_new = smells or not warnings
    rooms = [room for room in me["tunnels"] if (room not in notes) == wants_new]
    # Every fifth round it takes any tunnel, which gets it out of most dead ends.
    if not rooms or view["round"] % 5 == 0:
        rooms = me["tunnels"]
    room = rooms[view["round"] % len(rooms)]
    return {"type": "shoot", "path": [room]} if smells and view["arrows"] else {"type": "move", "room": room}


# The loop ends after one turn, unless the bot is run with --persistent.
for line in sys.stdin.buffer:
    print(json.dumps(choose(json.loads(line))), flush=True)
