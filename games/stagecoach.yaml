# An ambush under Pontoon, with a wagon, cargo, a road and places to hide.
format: 1
name: stagecoach
title: The Lordsburg Stage
rules: pontoon
briefing: >-
  The Lordsburg stage has the mine payroll aboard, and one bad stretch of road to go: through
  Apache Gap, over the creek and on to the relay station, where there are twenty rifles. The
  strongbox cannot be had while any of its guards is on the coach.

sides:
  - id: line
    name: The Stage Line
    briefing: >-
      Bring the strongbox to the Relay Station by the end of turn 9, when the rest of the gang
      will be here. "whip: go to Relay Station" drives there, and everybody aboard goes too,
      with both hands free. If Whip falls, the next aboard takes the reins.
      The creek halves your pace, except at the bridge. You cannot see far into the thickets,
      or past the great rocks, but a man who fires gives himself away.
  - id: agents
    name: The Road Agents
    briefing: >-
      Shoot the guards off the coach before it reaches the Relay Station. Then "take strongbox"
      and "leave", or "mount stage" and drive off with the lot. Deep in a thicket you see
      without being seen, until you fire. "watch stage" waits for it to come in range. Or only
      hold the stage up: the rest of your gang will be here at the end of turn 9.

players:
  - {id: line, name: The Stage Line, side: line}
  - {id: agents, name: The Road Agents, side: agents}

board:
  size: [130, 70]
  terrain:
    - {kind: water, name: Bitter Creek, line: [[88, 0], [84, 20], [88, 40], [84, 70]], width: 7}
    - {kind: road, line: [[0, 33], [40, 35], [86, 35], [130, 37]], width: 7}
    - {kind: rock, name: The Pulpit, polygon: [[46, 42], [58, 41], [62, 49], [56, 57], [45, 53]],
       blocks_sight: true}
    - {kind: rock, name: Split Rock, polygon: [[36, 14], [47, 12], [51, 22], [46, 28], [37, 26]],
       blocks_sight: true}
    - {kind: woods, name: Mesquite, polygon: [[58, 8], [76, 6], [79, 18], [75, 27], [59, 26]],
       hides_beyond: 3}
    - {kind: woods, name: Willows, polygon: [[68, 44], [81, 43], [80, 62], [67, 60]],
       hides_beyond: 3}
    - {kind: rough, name: Scree, polygon: [[10, 46], [34, 44], [38, 62], [14, 64]]}
    - {kind: rock, rect: [96, 44, 3, 3]}
    - {kind: rock, rect: [98, 24, 4, 3]}
    - {kind: bush, rect: [24, 20, 3, 3]}
    - {kind: building, name: Stable, rect: [114, 48, 13, 10], doors: [south]}
places:
  - {id: station, name: Relay Station, rect: [114, 28, 16, 18]}
  - {id: gap, name: Apache Gap, rect: [44, 28, 36, 13]}
  - {id: bridge, name: Bridge, rect: [83, 31.5, 8, 7]}

wagons:
  - {id: stage, name: the stage, at: [6, 33], facing: 90, speed: 20, cargo: [strongbox], public: true}
objects:
  - {id: strongbox, name: the strongbox}

figures:
  - {id: whip, name: Whip Malone, nickname: Whip, side: line, player: line, class: cowpoke,
     at: [6, 33], facing: 90, mount: stage, weapons: [colt-army]}
  - {id: curly, name: Curly Wilcox, nickname: Curly, side: line, player: line, class: hired-gun,
     at: [6, 33], facing: 90, mount: stage, weapons: [winchester, scattergun]}
  - {id: dallas, name: Dallas Trevor, nickname: Dallas, pronoun: she, side: line, player: line,
     class: cowpoke, at: [6, 33], facing: 90, mount: stage, weapons: [colt-45]}
  - {id: blaine, name: Outrider Blaine, nickname: Blaine, side: line, player: line,
     class: cowpoke, at: [12, 38], facing: 90, mounted: true, weapons: [colt-army]}
  - {id: bolton, name: Black Jack Bolton, nickname: Bolton, side: agents, player: agents,
     class: hired-gun, at: [66, 22], facing: 315, weapons: [colt-45]}
  - {id: sayre, name: Lon Sayre, nickname: Sayre, side: agents, player: agents, class: cowpoke,
     at: [72, 48], facing: 225, weapons: [winchester]}
  - {id: ruiz, name: Chato Ruiz, nickname: Ruiz, side: agents, player: agents, class: cowpoke,
     at: [64, 50], facing: 180, weapons: [colt-army]}
  - {id: pike, name: Young Pike, nickname: Pike, side: agents, player: agents, class: cowpoke,
     at: [73, 21], facing: 315, weapons: [winchester]}

victory:
  - {side: line, object: strongbox, in: Relay Station, public: true,
     text: 'The stage came in with holes in it, and the miners were paid on Saturday.'}
  - {side: agents, escapes_with: strongbox, public: true,
     text: 'They found the box in the hills a week later, with the lock shot off.'}
  - {side: agents, after_turn: 9, public: true,
     text: 'Six more of the gang rode down off the ridge, and that settled whose box it was.'}
