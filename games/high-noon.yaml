format: 1
name: high-noon
title: High Noon at Bitter Creek
rules: pontoon
options: {hard: true} # with the full deck, the opening duel too often settles the game
briefing: >-
  Five years ago Marshal Harlan Cole sent Silas Rook to the territorial prison. Rook came in on
  the morning train with three friends, and now the two men face each other down Front Street
  while the church clock winds up to strike. Their duel opens the first turn, before anybody
  else can move. Whoever is left standing will have the other man's friends to reckon with, until
  the afternoon train pulls out at the end of turn 10.

sides:
  - id: law
    name: The Law
    briefing: >-
      Put Rook out of the fight by the end of turn 10, and have somebody left standing; or put
      down his whole gang. Cole may come through the duel hurt, so give him
      somewhere to go: "cole: take cover / shoot nearest 6". Your two Winchesters are at close
      range out to 40 cm, twice as far as any pistol. Pop's scattergun hits everybody in its
      cone, so keep your own people out from in front of it.
  - id: gang
    name: The Rook Gang
    briefing: >-
      Keep Rook on his feet to the end of turn 10, or put the marshal and all who stand with him
      out of the fight. Rook may come through the duel hurt, so give him somewhere to go: "rook: take cover / shoot nearest 6". Pistols do their
      work inside 20 cm, so close in from cover to cover while Lasko's Winchester keeps heads
      down. A man who has been made to duck loses 4 points.
  - {id: town, name: The Town, neutral: true}

players:
  - {id: law, name: The Law, side: law}
  - {id: gang, name: The Rook Gang, side: gang}

board:
  size: [80, 50]
  terrain:
    - {kind: building, name: Jail, rect: [5, 34, 13, 11], doors: [[13, 34]],
       windows: [[8, 34], [18, 39]]}
    - {kind: building, name: Bank, rect: [24, 34, 13, 12], doors: [[30, 34]],
       windows: [[26.5, 34], [34, 34]]}
    - {kind: building, name: Hotel, rect: [43, 34, 17, 13], floors: 2, stairs: [[57, 44]],
       doors: [[51, 34], [60, 41]], windows: [[46, 34], [56, 34]]}
    - {kind: building, name: Church, rect: [5, 3, 11, 13], doors: [[10.5, 16]],
       windows: [[16, 10]]}
    - {kind: building, name: Saloon, rect: [21, 4, 16, 12], doors: [[29, 16], [21, 8]],
       windows: [[24, 16], [34, 16]]}
    - {kind: building, name: Store, rect: [43, 5, 13, 11], doors: [[50, 16]],
       windows: [[46, 16], [53.5, 16]]}
    - {kind: building, name: Depot, rect: [62, 5, 13, 11], doors: [[67, 16]],
       windows: [[72, 16], [62, 11]]}
    - {kind: fence, line: [[65, 47], [65, 35], [77, 35], [77, 47]], doors: [[71, 35]]}
    - {kind: trough, rect: [26, 27.5, 1.5, 4]}
    - {kind: trough, rect: [52.5, 18.5, 1.5, 4]}
    - {kind: barrel, rect: [24, 18.5, 2, 2]}
    - {kind: barrel, rect: [54, 29.5, 2, 2]}
    - {kind: barrel, rect: [39, 31, 2, 2]}
    - {kind: barrel, rect: [39, 17, 2, 2]}
    - {kind: low-wall, line: [[15, 18], [15, 23]]}
    - {kind: low-wall, line: [[65, 27], [65, 32]]}
places:
  - {id: front-street, name: Front Street, rect: [0, 16, 80, 18]}

figures:
  - {id: cole, name: Marshal Harlan Cole, nickname: Cole, side: law, player: law,
     class: gunfighter, at: [29, 25], facing: 90, weapons: [{kind: colt-45, drawn: false}],
     duel: rook}
  - {id: wade, name: Deputy Tom Wade, nickname: Wade, side: law, player: law, class: hired-gun,
     at: [20, 32], facing: 90, weapons: [winchester]}
  - {id: ortega, name: Luz Ortega, nickname: Ortega, pronoun: she, side: law, player: law,
     class: hired-gun, at: [13.5, 20.5], facing: 90, weapons: [winchester]}
  - {id: pop, name: Pop Hennessy, nickname: Pop, side: law, player: law, class: hired-gun,
     at: [22.5, 19.5], facing: 90, weapons: [scattergun, colt-army]}
  - {id: rook, name: Silas Rook, nickname: Rook, side: gang, player: gang, class: gunfighter,
     at: [51, 25], facing: 270, weapons: [{kind: colt-45, drawn: false}], duel: cole}
  - {id: kid, name: The Sonora Kid, nickname: the Kid, side: gang, player: gang,
     class: hired-gun, at: [60, 18], facing: 270, weapons: [colt-army, knife]}
  - {id: lasko, name: Dutch Lasko, nickname: Lasko, side: gang, player: gang, class: cowpoke,
     at: [66.5, 29.5], facing: 270, weapons: [winchester]}
  - {id: belle, name: Belle Tarrant, nickname: Belle, pronoun: she, side: gang, player: gang,
     class: cowpoke, at: [57.5, 30.5], facing: 270, weapons: [colt-army, derringer]}
  - {id: parson, name: Parson Meeks, nickname: the parson, side: town, class: townsfolk,
     at: [9, 19], facing: 90, goal: go to Church}
  - {id: widow, name: Widow Abernathy, nickname: the widow, pronoun: she, side: town,
     class: townsfolk, at: [48, 19], facing: 180, goal: go to Store}

victory:
  - {side: law, defeats: gang, public: true,
     text: The afternoon train left Bitter Creek with nobody aboard.}
  - {side: gang, defeats: law, public: true,
     text: 'Bitter Creek had a new law, and it wore no star.'}
  - {side: gang, figure: rook, status: [active, down], after_turn: 10, public: true,
     text: 'Silas Rook took the afternoon train, and nobody cared to stop him.'}
  - {side: law, figure: rook, status: [killed, knocked-out, surrendered, fled], after_turn: 10,
     public: true, text: 'What was left of the gang took the afternoon train, without Silas Rook.'}
