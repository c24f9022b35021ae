format: 1
name: forage-party
title: The Forage Party
rules: musket
briefing: >-
  Portugal, the hungry winter of 1810. There is one sack of flour left in the valley, and it lies
  in the yard of the Quinta. Two armies have heard of it, and each has sent five men. Everybody
  starts loaded. After the first shot, only a man's own side knows whether he has loaded again.
  A British patrol will come down the road at the end of turn 14, and the French must be gone.

sides:
  - id: british
    name: The British Foragers
    briefing: >-
      Bring the flour back to the British Cart, keep it from the French to the end of turn 14, or
      drive them off. Whoever carries it loses
      a movement die. A shot is worth +3 if it is aimed, and a musket is slow to load, so make
      the first one count. If the sergeant charges, the men within 9 inches can go with him.
  - id: french
    name: The French Foragers
    briefing: >-
      Bring the flour back to the French Cart by the end of turn 14, or drive off the British.
      Whoever carries it loses
      a movement die. A shot is worth +3 if it is aimed, and a musket is slow to load, so make
      the first one count. If the sergeant charges, the men within 9 inches can go with him.
  - {id: locals, name: The Locals, neutral: true}

players:
  - {id: british, name: The British, side: british}
  - {id: french, name: The French, side: french}

board:
  size: [60, 36]
  terrain:
    - {kind: building, name: Quinta, rect: [26, 26, 8, 6],
       doors: [[30, 26]], windows: [[27.5, 26], [32.5, 26], [26, 29], [34, 29]]}
    - {kind: building, name: Barn, rect: [26, 4, 8, 6], wooden: true,
       doors: [[30, 10]], windows: [[27.5, 10], [32.5, 10], [26, 7], [34, 7]]}
    - {kind: low-wall, line: [[22, 24], [22, 20]]}
    - {kind: low-wall, line: [[22, 16], [22, 12]]}
    - {kind: low-wall, line: [[38, 24], [38, 20]]}
    - {kind: low-wall, line: [[38, 16], [38, 12]]}
    - {kind: woods, name: Olive Grove, polygon: [[10, 26], [17, 25], [20, 29], [17, 34], [10, 33]]}
    - {kind: woods, name: Orchard, polygon: [[50, 10], [43, 11], [40, 7], [43, 2], [50, 3]]}
    - {kind: woods, name: Thicket, dense: true, polygon: [[11, 3], [17, 2], [19, 6], [16, 9], [11, 8]]}
    - {kind: woods, name: Pines, dense: true, polygon: [[49, 33], [43, 34], [41, 30], [44, 27], [49, 28]]}
    - {kind: fence, line: [[13, 21], [13, 24]]}
    - {kind: fence, line: [[47, 15], [47, 12]]}
    - {kind: rock, rect: [12.3, 13, 1.4, 1.2]}
    - {kind: rock, rect: [46.3, 21.8, 1.4, 1.2]}

places:
  - {id: british-cart, name: British Cart, rect: [0, 15, 4, 6]}
  - {id: french-cart, name: French Cart, rect: [56, 15, 4, 6]}
  - {id: yard, name: Yard, rect: [22, 10, 16, 16]}

objects:
  - {id: flour, name: the flour, at: [30, 18], public: true}

figures:
  - {id: maddox, name: Tom Maddox, side: british, player: british, at: [6, 18], facing: 90,
     class: veteran, traits: [nco, respected], weapons: [musket, bayonet]}
  - {id: quill, name: Ned Quill, side: british, player: british, at: [5, 23], facing: 90,
     class: skilled, weapons: [musket, bayonet]}
  - {id: rourke, name: Dan Rourke, side: british, player: british, at: [5, 13], facing: 90,
     class: skilled, weapons: [musket, bayonet]}
  - {id: pascoe, name: Jem Pascoe, side: british, player: british, at: [4, 27], facing: 90,
     class: skilled, weapons: [rifle, knife]}
  - {id: wren, name: Billy Wren, side: british, player: british, at: [4, 10], facing: 90,
     class: raw, weapons: [musket, bayonet]}
  - {id: gaspard, name: Luc Gaspard, side: french, player: french, at: [54, 18], facing: 270,
     class: veteran, traits: [nco, respected], weapons: [musket, bayonet]}
  - {id: morel, name: Henri Morel, side: french, player: french, at: [55, 13], facing: 270,
     class: skilled, weapons: [musket, bayonet]}
  - {id: fabre, name: Jules Fabre, side: french, player: french, at: [55, 23], facing: 270,
     class: skilled, weapons: [musket, bayonet]}
  - {id: kessler, name: Otto Kessler, side: french, player: french, at: [56, 9], facing: 270,
     class: skilled, weapons: [rifle, knife]}
  - {id: pinot, name: Remy Pinot, side: french, player: french, at: [56, 26], facing: 270,
     class: raw, weapons: [musket, bayonet]}
  - {id: inacio, name: Old Inacio, nickname: Inacio, side: locals, at: [30, 30], facing: 180,
     class: raw, weapons: [axe], stays_in: Quinta}

victory:
  - {side: british, object: flour, in: british-cart, public: true,
     text: There was bread in the British camp that night.}
  - {side: french, object: flour, in: french-cart, public: true,
     text: There was bread in the French camp that night.}
  - {side: british, after_turn: 14, public: true,
     text: 'The patrol came down the road, and the French went hungry.'}
