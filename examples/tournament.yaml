# npx lantern tournament examples/tournament.yaml
title: The starters against the built-in bots
entrants:
  - name: Python starter
    folder: bots
    command: python3 starter.py
    persistent: true
  - name: C starter
    folder: bots
    build: cc -O2 -o starter starter.c
    command: ./starter
  - bot: expert
  - bot: smart-random
mazes: [classic, garden]
seeds: 5
