format: 1
name: rearguard
title: The Rearguard
rules: musket
briefing: >-
  Galicia, January 1809. The British army is across the gorge and the engineers are packing powder
  under the bridge. They need fourteen turns. An officer and four men have been left at the toll house
  to find them the time, and the French advance guard is already on the road.

sides:
  - id: british
    name: The Rearguard
    briefing: >-
      Never let the French have the Bridge to themselves as a turn ends, and have a man still
      standing when turn 14 ends. If they run for it, get somebody back there. Otherwise stay
      behind stone and aim: a man whom you aim at draws your fire as soon as he moves. An
      "interrupt" reaction keeps an action card for the moment that they charge.
  - id: french
    name: The Advance Guard
    briefing: >-
      End a turn with a man on the Bridge and no British soldier on it, by turn 14. Use "pin" to
      keep their heads down while others cross the open ground, and count their shots: a musket is
      slow to load. When the lieutenant or the sergeant charges, the men within 9 inches can go
      with him.

players:
  - {id: british, name: The British, side: british}
  - {id: french, name: The French, side: french}

board:
  size: [60, 32]
  terrain:
    - {kind: wall, name: Gorge, line: [[6, 0], [7, 6], [6, 13.5], [0, 13.5]]}
    - {kind: wall, line: [[6, 32], [7, 25], [6, 18.5], [0, 18.5]]}
    - {kind: building, name: Toll House, rect: [11, 21, 6, 5],
       doors: [[13, 21]], windows: [[17, 22.5], [17, 24.5], [15.5, 21]]}
    - {kind: low-wall, name: Barricade, line: [[16, 19], [16, 13]]}
    - {kind: low-wall, name: Sheepfold, line: [[13, 11], [18, 11], [18, 5], [13, 5]]}
    - {kind: building, name: Chapel, rect: [33, 21, 7, 5],
       doors: [[40, 23.5]], windows: [[33, 23.5], [36.5, 21]]}
    - {kind: fence, line: [[30, 4], [30, 11], [38, 11]]}
    - {kind: woods, name: Chestnuts, polygon: [[22, 27], [29, 26], [31, 31], [22, 31]]}
    - {kind: woods, name: Pinewood, dense: true, polygon: [[42, 1], [50, 1], [51, 5], [46, 8], [42, 6]]}
    - {kind: rough, name: Snowdrift, rect: [22, 1, 5, 5]}
    - {kind: rock, rect: [27, 18.5, 1.4, 1.4]}
    - {kind: barrel, rect: [36, 14, 1, 1]}
    - {kind: rock, rect: [45, 19, 1.4, 1.2]}

places:
  - {id: bridge, name: Bridge, rect: [0, 14, 4, 4]}
  - {id: road, name: Road, rect: [4, 14, 56, 4]}

figures:
  - {id: ashby, name: Lionel Ashby, side: british, player: british, at: [15.4, 17.5], facing: 90,
     class: veteran, traits: [officer, respected], weapons: [pistol, pistol, sword]}
  - {id: quill, name: Ned Quill, side: british, player: british, at: [15.4, 14], facing: 90,
     class: skilled, weapons: [musket, bayonet]}
  - {id: rourke, name: Dan Rourke, side: british, player: british, at: [17.4, 9.5], facing: 90,
     class: skilled, weapons: [musket, bayonet]}
  - {id: pascoe, name: Jem Pascoe, side: british, player: british, at: [16.4, 22.5], facing: 90,
     class: skilled, weapons: [rifle, knife]}
  - {id: maddox, name: Tom Maddox, side: british, player: british, at: [15.4, 15.8], facing: 90,
     class: veteran, traits: [nco], weapons: [musket, bayonet]}
  - {id: delorme, name: Armand Delorme, side: french, player: french, at: [52, 16], facing: 270,
     class: veteran, traits: [officer], weapons: [pistol, sword]}
  - {id: gaspard, name: Luc Gaspard, side: french, player: french, at: [52, 20], facing: 270,
     class: veteran, traits: [nco, respected], weapons: [musket, bayonet]}
  - {id: morel, name: Henri Morel, side: french, player: french, at: [53, 12], facing: 270,
     class: skilled, weapons: [musket, bayonet]}
  - {id: fabre, name: Jules Fabre, side: french, player: french, at: [54, 23], facing: 270,
     class: skilled, weapons: [musket, bayonet]}
  - {id: kessler, name: Otto Kessler, side: french, player: french, at: [54, 14], facing: 270,
     class: skilled, weapons: [musket, bayonet]}
  - {id: pinot, name: Remy Pinot, side: french, player: french, at: [55, 18], facing: 270,
     class: raw, weapons: [musket, bayonet]}

victory:
  - {side: french, controls: bridge, public: true,
     text: The fuse was cut and the French were across.}
  - {side: british, after_turn: 14, public: true,
     text: The bridge went up behind the last of the rearguard.}
