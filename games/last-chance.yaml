# Six players, one gun each, and no two who want the same thing.
format: 1
name: last-chance
title: Last Call at Last Chance
rules: showdown
briefing: |
  The silver has run out, and the last stage leaves Last Chance after turn 9.
  The mine's strongbox stands unclaimed in the Plaza, with six people looking
  at it. Each also has somebody to settle with and somewhere to be when the
  stage goes, and nobody knows another's business.

  Talk is cheap, and so is a truce. The most points win, living or dead.
sides:
  - {id: kid, name: The Kid,
     briefing: "Doc let your brother die. Your saddle is in the Depot."}
  - {id: slade, name: Slade,
     briefing: "Rose can put a rope round your neck. Your pardon is in the Hotel."}
  - {id: doc, name: Doc,
     briefing: "The marshal ran you out of three towns. Your medicine is in the Jail."}
  - {id: rose, name: Rose,
     briefing: "The preacher burned your dance hall. Your trunk is in the Bank."}
  - {id: marshal, name: The Marshal,
     briefing: "The Kid is wanted, dead or alive. Your back pay is in the Assay Office."}
  - {id: preacher, name: The Preacher,
     briefing: "Slade knows your real name. Your ticket is in the Saloon."}
players:
  - {id: kid, name: The Kid}
  - {id: slade, name: Slade}
  - {id: doc, name: Doc}
  - {id: rose, name: Rose}
  - {id: marshal, name: The Marshal}
  - {id: preacher, name: The Preacher}
board:
  size: [36, 36]
  terrain:
    - {kind: building, name: Hotel, at: [18, 30], size: [6, 5], doors: [south]}
    - {kind: building, name: Jail, at: [29, 24], size: [6, 5], doors: [west]}
    - {kind: building, name: Bank, at: [29, 12], size: [6, 5], doors: [west]}
    - {kind: building, name: Assay Office, at: [18, 6], size: [6, 5], doors: [north]}
    - {kind: building, name: Saloon, at: [7, 12], size: [6, 5], doors: [east]}
    - {kind: building, name: Depot, at: [7, 24], size: [6, 5], doors: [east]}
    - {kind: barrel, at: [20.25, 21.9]}
    - {kind: barrel, at: [22.5, 18]}
    - {kind: barrel, at: [20.25, 14.1]}
    - {kind: barrel, at: [15.75, 14.1]}
    - {kind: barrel, at: [13.5, 18]}
    - {kind: barrel, at: [15.75, 21.9]}
places:
  - {id: plaza, name: Plaza, rect: [10, 8.5, 16, 19]}
objects:
  - {id: strongbox, name: the strongbox, at: Plaza, public: true}
figures:
  - {id: kid, name: The Pecos Kid, nickname: the Kid, side: kid, player: kid,
     at: [18, 24.5], facing: 180, weapons: [pistol]}
  - {id: slade, name: Jack Slade, nickname: Slade, side: slade, player: slade,
     at: [23.63, 21.25], facing: 240, weapons: [pistol]}
  - {id: doc, name: Doc Varney, nickname: Doc, side: doc, player: doc,
     at: [23.63, 14.75], facing: 300, weapons: [pistol]}
  - {id: rose, name: Rose Delacroix, nickname: Rose, pronoun: she, side: rose, player: rose,
     at: [18, 11.5], facing: 0, weapons: [pistol]}
  - {id: marshal, name: Marshal Boone, nickname: Boone, side: marshal, player: marshal,
     at: [12.37, 14.75], facing: 60, weapons: [pistol]}
  - {id: preacher, name: Preacher Stone, nickname: Stone, side: preacher, player: preacher,
     at: [12.37, 21.25], facing: 120, weapons: [pistol]}
events:
  - {when: turn 7, say: The stage driver sounds his horn. He will wait three turns and no longer.}
  - {when: has strongbox, say: "The strongbox has left the ground, and every head turns."}
ends: {after_turn: 9, text: The last stage rolled out of Last Chance.}
victory:
  - {side: kid, holds: strongbox, points: 5}
  - {side: kid, kills: doc, status: [killed, knocked-out], points: 4}
  - {side: kid, in: Depot, points: 2}
  - {side: kid, after_turn: 9, points: 1}
  - {side: slade, holds: strongbox, points: 5}
  - {side: slade, kills: rose, status: [killed, knocked-out], points: 4}
  - {side: slade, in: Hotel, points: 2}
  - {side: slade, after_turn: 9, points: 1}
  - {side: doc, holds: strongbox, points: 5}
  - {side: doc, kills: marshal, status: [killed, knocked-out], points: 4}
  - {side: doc, in: Jail, points: 2}
  - {side: doc, after_turn: 9, points: 1}
  - {side: rose, holds: strongbox, points: 5}
  - {side: rose, kills: preacher, status: [killed, knocked-out], points: 4}
  - {side: rose, in: Bank, points: 2}
  - {side: rose, after_turn: 9, points: 1}
  - {side: marshal, holds: strongbox, points: 5}
  - {side: marshal, kills: kid, status: [killed, knocked-out], points: 4}
  - {side: marshal, in: Assay Office, points: 2}
  - {side: marshal, after_turn: 9, points: 1}
  - {side: preacher, holds: strongbox, points: 5}
  - {side: preacher, kills: slade, status: [killed, knocked-out], points: 4}
  - {side: preacher, in: Saloon, points: 2}
  - {side: preacher, after_turn: 9, points: 1}
