# A siege under the Wetgulch rules, with darkness, fires, barred doors and a relief column.
format: 1
name: night-siege
title: The Night at Dragoon Wells
rules: wetgulch
options: {light: night}
briefing: >-
  Three people hold the station at Dragoon Wells, with the doors barred and two fires burning in
  the yard. Raiders are out in the dark. At night a man is seen at 12 inches, but in firelight, or
  once he has fired and until he moves, he is seen as by day. The raiders win if they have the
  Station to themselves as a turn ends. They have until the end of turn 10.

sides:
  - id: station
    name: The Station
    briefing: >-
      Keep somebody on his feet inside the Station. A rider got away at sundown, and the cavalry
      should be here on turn 6, from the west; they are yours to command. Watch the firelight,
      and shoot at flashes. A barred door holds a man two turns in three, but the windows have
      no bars. If you go out by a door, "bar the door" when you are back.
  - id: raiders
    name: The Raiders
    briefing: >-
      Clear the Station and stand in it. Keep out of the firelight, and move after you shoot. A
      man who walks into a barred door tries to force it, with one chance in three each turn, so
      two do better than one. Or climb in by a window. A rider got away at sundown, so do not
      dawdle.

players:
  - {id: station, name: The Station, side: station}
  - {id: raiders, name: The Raiders, side: raiders}

board:
  size: [48, 36]
  terrain:
    - {kind: road, line: [[0, 11], [24, 10], [48, 12]]}
    - {kind: water, name: The Wells, polygon: [[8, 24], [12, 23], [14, 26], [11, 29], [8, 28]]}
    - {kind: building, name: Station, rect: [20, 16, 9, 7], doors: [[24.5, 16], [29, 21]],
       windows: [[22, 16], [27, 16], [29, 18], [24, 23], [20, 19]]}
    - {kind: building, name: Stable, rect: [35, 25, 7, 5], doors: [south]}
    - {kind: fire, at: [24, 12.5], lights: 6}
    - {kind: fire, at: [33, 19], lights: 5}
    - {kind: fence, name: Corral, rect: [33, 2, 9, 6], doors: [north]}
    - {kind: trough, rect: [17, 13.5, 2.4, 0.7]}
    - {kind: barrel, at: [31, 13.5]}
    - {kind: low-wall, line: [[19, 28], [28, 28]]}
    - {kind: rock, rect: [39, 16, 1.5, 1.5]}
    - {kind: woods, name: Chaparral, polygon: [[14, 0], [28, 0], [27, 4], [16, 5]], hides_beyond: 2}
barred_doors: [[24.5, 16], [29, 21]]

figures:
  - {id: burr, name: Silas Burr, nickname: Burr, side: station, player: station, at: [27, 16.6],
     facing: south, cards: 5, stays_in: Station, weapons: [rifle, sixgun]}
  - {id: etta, name: Etta Burr, nickname: Etta, pronoun: she, side: station, player: station,
     at: [28.4, 18], facing: east, cards: 4, stays_in: Station, weapons: [rifle]}
  - {id: laing, name: Old Laing, nickname: Laing, side: station, player: station, at: [24, 22.4],
     facing: north, cards: 4, stays_in: Station, weapons: [sixgun]}
  - {id: trooper, count: 3, side: station, player: station, mounted: true, cards: 4, at: [1, 11],
     facing: east, arrives: {turn: 6, edge: west}, weapons: [sixgun]}
  - {id: bonner, name: Cole Bonner, nickname: Bonner, side: raiders, player: raiders, at: [44, 22],
     facing: west, cards: 6, weapons: [sixgun]}
  - {id: vasco, name: Vasco, side: raiders, player: raiders, at: [40, 33], facing: west, cards: 5,
     weapons: [sixgun]}
  - {id: dunn, name: Ike Dunn, nickname: Dunn, side: raiders, player: raiders, at: [43, 14],
     facing: west, cards: 4, weapons: [rifle]}
  - {id: teague, name: Red Teague, nickname: Teague, side: raiders, player: raiders, at: [20, 1],
     facing: north, cards: 4, weapons: [rifle]}
  - {id: slade, name: Wes Slade, nickname: Slade, side: raiders, player: raiders, at: [6, 21],
     facing: east, cards: 5, weapons: [sixgun]}
  - {id: mott, name: Jody Mott, nickname: Mott, side: raiders, player: raiders, at: [32, 35],
     facing: south, cards: 4, weapons: [sixgun]}

events:
  - {when: turn 6, say: 'A bugle sounds in the west, and the sky is turning gray.', set: {light: dusk}}

victory:
  - {side: raiders, controls: Station, public: true,
     text: 'By sunup there was nothing at Dragoon Wells but the chimney.'}
  - {side: station, after_turn: 10, public: true,
     text: 'The sun came up on the station, and the morning stage changed horses as usual.'}
