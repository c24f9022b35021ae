format: 1
name: range-war
title: Range War on the Sweetwater
rules: pontoon
briefing: >-
  The Lindqvists have filed on the only spring in twenty miles, and fenced it. The Bar K has
  three thousand thirsty cattle and a payroll with gunmen on it. The claim is only as good as
  the paper that it is written on, and that lies in a tin box in the Cabin. The circuit judge
  will be here at the end of turn 10.

sides:
  - id: ranchers
    name: The Bar K
    briefing: >-
      Take the deed box from the Cabin and carry it off the board by any edge, or put every
      homesteader out of the fight, by the end of turn 10. Riders go 2 cm for a point, but must
      dismount to go indoors. The nesters have the rifles, so do not trade shots from afar: make
      them duck, and get inside 20 cm. To begin: "stroud: move to 54,43".
  - id: nesters
    name: The Homesteaders
    briefing: >-
      Keep the deed box from leaving the board until the end of turn 10, or put the whole Bar K
      out of the fight. Walls and windows are hard cover, where no single hand can kill a healthy
      cowpoke. Let them come to you: "standing nils when enemy within 40: shoot nearest 4" and
      "standing nils when empty: reload". Only Quill can reserve and catch a man on the move.

players:
  - {id: ranchers, name: The Bar K, side: ranchers}
  - {id: nesters, name: The Homesteaders, side: nesters}

weapons:
  - {id: sharps, name: Sharps, like: winchester, rounds: 1, cost: 3, close: 60, medium: 120,
     long: 250, heavy: true, notes: 'A single-shot breech-loader. All but its cost is our own.'}

board:
  size: [110, 70]
  terrain:
    - {kind: building, name: Cabin, rect: [82, 38, 14, 11], doors: [[87, 38]],
       windows: [[82, 43], [92, 38], [88, 49]]}
    - {kind: building, name: Barn, rect: [56, 46, 15, 13], floors: 2, stairs: [[68, 56]],
       doors: [[63, 46], [71, 52]], windows: [[56, 52]]}
    - {kind: building, name: Smokehouse, rect: [88, 14, 8, 8], doors: [[92, 22]]}
    - {kind: fence, name: Corral, rect: [58, 10, 18, 14], doors: [[67, 24]]}
    - {kind: fence, line: [[48, 70], [48, 28]], doors: [[48, 36]]}
    - {kind: low-wall, line: [[76, 27], [76, 34]]}
    - {kind: rock, name: Spring, polygon: [[62, 32], [65, 30.5], [67, 33], [65, 36], [62.5, 35]]}
    - {kind: trough, rect: [78, 42, 1.5, 4]}
    - {kind: barrel, rect: [73, 44, 2, 2]}
    - {kind: barrel, rect: [83, 34.5, 2, 2]}
    - {kind: woods, name: Cottonwoods, polygon: [[20, 54], [34, 52], [40, 60], [33, 68], [19, 66]]}
    - {kind: rough, name: Dry Wash,
       polygon: [[30, 0], [39, 0], [43, 12], [41, 23], [35, 22], [35, 12]]}
    - {kind: rock, rect: [38, 41, 3, 4]}
    - {kind: rock, rect: [27, 29, 3, 3]}
    - {kind: rock, rect: [49, 17, 3, 4]}
    - {kind: bush, rect: [42, 29, 3, 3]}
    - {kind: bush, rect: [24, 43, 3, 3]}
    - {kind: bush, rect: [100, 56, 4, 3]}

objects:
  - {id: deed, name: the deed box, at: [88, 41], public: true}

figures:
  - {id: stroud, name: Cass Stroud, nickname: Stroud, side: ranchers, player: ranchers,
     class: gunfighter, at: [44, 37], facing: 90, mounted: true, weapons: [colt-45]}
  - {id: pecos, name: Pecos Dan, nickname: Pecos, side: ranchers, player: ranchers,
     class: hired-gun, at: [42, 40], facing: 90, mounted: true, weapons: [colt-45, knife]}
  - {id: kincaid, name: Major Kincaid, nickname: Kincaid, side: ranchers, player: ranchers,
     class: hired-gun, at: [41, 35], facing: 90, mounted: true, weapons: [buntline]}
  - {id: shorty, name: Shorty Boggs, nickname: Shorty, side: ranchers, player: ranchers,
     class: cowpoke, at: [48, 19], facing: 90, weapons: [winchester]}
  - {id: reyes, name: Chuy Reyes, nickname: Reyes, side: ranchers, player: ranchers,
     class: hired-gun, at: [46.5, 44], facing: 90, mounted: true, weapons: [colt-army]}
  - {id: quill, name: Amos Quill, nickname: Quill, side: nesters, player: nesters,
     class: hired-gun, at: [68.5, 33], facing: 270, weapons: [colt-army]}
  - {id: nils, name: Nils Lindqvist, nickname: Nils, side: nesters, player: nesters,
     class: cowpoke, at: [77, 27.6], facing: 270, weapons: [winchester]}
  - {id: karin, name: Karin Lindqvist, nickname: Karin, pronoun: she, side: nesters,
     player: nesters, class: cowpoke, at: [83.5, 43], facing: 270, stays_in: Cabin,
     weapons: [scattergun, colt-army]}
  - {id: eli, name: Eli Lindqvist, nickname: Eli, side: nesters, player: nesters, class: cowpoke,
     at: [65, 44.5], facing: 270, weapons: [winchester]}
  - {id: gramps, name: Grandpa Olaf, nickname: Olaf, side: nesters, player: nesters,
     class: townsfolk, at: [57.5, 52], floor: 1, facing: 270, stays_in: Barn,
     weapons: [sharps]}

victory:
  - {side: ranchers, escapes_with: deed, public: true,
     text: 'The deed went into a Bar K campfire, and the fence came down.'}
  - {side: ranchers, defeats: nesters, public: true, text: Bar K cattle drank at the spring.}
  - {side: nesters, defeats: ranchers, public: true, text: The fence stood.}
  - {side: nesters, after_turn: 10, public: true,
     text: 'The judge read the deed, and found it good.'}
