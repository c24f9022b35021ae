# What the Showdown rules add to the plain voice and to phases.yaml. See docs/templates.md.
events:
  shot horse: ["{{actor}} fired at {{target}} and hit the horse."]

words:
  result: {moderate: wound, severe: bad wound, void: not counted, knock-out: knock-out}

crib: |
  Give each figure one line, with a step for each of the two phases.
  In phase one he aims, shoots or makes one move action; in phase two
  he can only shoot. Shots come before moves, and all else is at once.

    tex: aim zeb / shoot              one shot, on one card
    tex: shoot zeb / shoot            two, each on the worse of two
    tex: move to 12,8 / shoot nearest 4 inches, or 8 on a horse
    tex: duck                         to cover, and out of harm's way
    tex: look / shoot zeb             up again, with a snap shot
    tex: go to Saloon                 keeps going, turn after turn
    standing tex when empty: reload   one round a turn

  A card hits at point blank unless it is a club, at short range if it
  is red, and farther off if it is a heart. The higher it is, the worse
  the wound. Cover stops jacks, queens and kings.

  A closed door, fence or window stops a move until the next turn,
  unless you risk "crash", or on horseback "jump". Enemies who end a
  turn within an inch of each other fight hand to hand.

  Here Tex stands for a figure of yours, and Zeb for an enemy.
