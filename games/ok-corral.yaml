# Two players, nine men and thirty seconds, with the whole town listening.
format: 1
name: ok-corral
title: The Gunfight at the O.K. Corral
rules: pontoon
briefing: >-
  Tombstone, the 26th of October 1881, about three in the afternoon. The Cowboys have been making
  threats since last night, and now they are waiting in the vacant lot beside Fly's boarding house,
  a few doors from the back of the O.K. Corral. The Earps and Doc Holliday have come down Fremont
  Street to take their guns away.
sides:
  - id: earps
    name: The Earps
    briefing: >-
      Put the Cowboys down before Sheriff Behan can stop the fight. Doc's scattergun hits everybody
      in its cone, so give him room. Ike Clanton has no gun, and may run for the Photo Gallery, where he
      left his Winchester. "all: shoot nearest 3" is a fair beginning.
  - id: cowboys
    name: The Cowboys
    briefing: >-
      Bring down the Earps, and stay alive until Sheriff Behan stops the fight. Ike has no gun, but
      his Winchester lies in the Photo Gallery: "ike: go to longarm / take longarm". Billy
      Claiborne is hiding in Fly's, and will find his nerve on turn 2.
players: [{id: earps, name: The Earps}, {id: cowboys, name: The Cowboys}]
board:
  size: [70, 46]
  terrain:
    - {kind: building, name: Harwood House, rect: [4, 16, 13, 13], doors: [north], windows: {east: 1}}
    - {kind: building, name: Fly's, east_of: Harwood House, gap: 14, size: [13, 13],
       doors: [north, south], windows: {west: 2}}
    - {kind: building, name: Assay Office, east_of: Fly's, gap: 5, size: [14, 13], doors: [north]}
    - {kind: building, name: Photo Gallery, south_of: Fly's, gap: 4, size: [9, 8], doors: [north]}
    - {kind: fence, name: Corral, rect: [46, 2, 20, 10], doors: [west]}
    - {kind: barrel, at: [19, 27]}
    - {kind: barrel, at: [28, 18]}
    - {kind: trough, at: [22, 15]}
    - {kind: trough, at: [33, 35]}
places:
  - {id: fremont, name: Fremont Street, rect: [0, 29, 70, 17]}
  - {id: lot, name: Vacant Lot, rect: [17, 12, 14, 17]}
objects:
  - {id: longarm, name: Ike's Winchester, at: Photo Gallery, weapon: winchester, public: true}
figures:
  - {id: virgil, name: Virgil Earp, nickname: Virgil, side: earps, player: earps, class: hired-gun,
     at: [24, 36], facing: south, weapons: [colt-45]}
  - {id: wyatt, name: Wyatt Earp, nickname: Wyatt, side: earps, player: earps, class: gunfighter,
     at: [20, 35], facing: south, weapons: [colt-45]}
  - {id: morgan, name: Morgan Earp, nickname: Morgan, side: earps, player: earps, class: hired-gun,
     at: [28, 38], facing: south, weapons: [colt-45]}
  - {id: doc, name: Doc Holliday, nickname: Doc, side: earps, player: earps, class: gunfighter,
     at: [31.5, 36.8], facing: south, weapons: [scattergun, colt-45]}
  - {id: frank, name: Frank McLaury, nickname: Frank, side: cowboys, player: cowboys,
     class: gunfighter, at: [19, 24.5], facing: north, weapons: [colt-45]}
  - {id: tom, name: Tom McLaury, nickname: Tom, side: cowboys, player: cowboys, class: cowpoke,
     at: [28, 16], facing: north, weapons: [colt-army]}
  - {id: billy, name: Billy Clanton, nickname: Billy, side: cowboys, player: cowboys,
     class: hired-gun, at: [22, 13], facing: north, weapons: [colt-45]}
  - {id: ike, name: Ike Clanton, nickname: Ike, side: cowboys, player: cowboys, class: cowpoke,
     at: [29, 22], facing: north, goal: go to longarm / take longarm}
  - {id: claiborne, name: Billy Claiborne, nickname: Claiborne, side: cowboys, player: cowboys,
     class: cowpoke, at: Fly's, facing: west, weapons: [colt-army], arrives: {turn: 2}}
events:
  - {when: turn 1, say: "Virgil Earp raises his cane: \"Throw up your hands! I want your guns.\""}
  - {when: wyatt wounded and wyatt not out,
     say: "Wyatt Earp, who has never been touched by a bullet, is bleeding."}
  - {when: turn 6, say: Sheriff Behan is coming down Fremont Street with half the town behind him.}
ends: {after_turn: 7, text: "Sheriff Behan stepped between them, and left the rest to the coroner."}
victory:
  - {side: earps, figure: frank, status: [killed, surrendered], points: 4, public: true}
  - {side: earps, figure: billy, status: [killed, surrendered], points: 4, public: true}
  - {side: earps, figure: tom, status: [killed, surrendered], points: 2, public: true}
  - {side: earps, figure: ike, status: [killed, surrendered], points: 2, public: true}
  - {side: cowboys, figure: wyatt, status: [killed, surrendered], points: 4, public: true}
  - {side: cowboys, figure: virgil, status: [killed, surrendered], points: 4, public: true}
  - {side: cowboys, figure: morgan, status: [killed, surrendered], points: 2, public: true}
  - {side: cowboys, figure: doc, status: [killed, surrendered], points: 2, public: true}
  - {side: cowboys, after_turn: 7, points: 1, public: true}
