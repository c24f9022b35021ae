format: 1
name: picket-line
title: The Picket Line
rules: wetgulch
briefing: >-
  Spain, 1811, at first light. A courier died in the night at the mill between the outposts, and
  his despatch box is still there. Each army has sent a picket of five to bring it back to camp.
  The French advance guard will be up at the end of turn 10, and then it is theirs unless a
  redcoat has it in his hands.
  A musket takes five cards: powder, ball, prime, present, fire. Everybody starts loaded, and in
  this game a ball does three times the harm of a revolver's bullet.

# A game file can change a stock weapon, as here, or add its own.
weapons:
  - {id: musket, like: musket, harm: 3}

sides:
  - id: british
    name: The British Picket
    briefing: >-
      Bring the despatches to the British Camp, hold them at the end of turn 10, or
      drive off the French. Their carrier moves at
      half pace and cannot fire, so cover him. Walls take 30 from the chance to hit. To begin:
      "hart: carry despatches to British Camp", and for the others
      "standing NAME when empty: reload".
  - id: french
    name: The French Picket
    briefing: >-
      Bring the despatches to the French Camp, keep them from the British to the end of turn 10, or
      drive the British off. Their carrier moves at
      half pace and cannot fire, so cover him. Walls take 30 from the chance to hit. To begin:
      "roux: carry despatches to French Camp", and for the others
      "standing NAME when empty: reload".

players:
  - {id: british, name: The British, side: british}
  - {id: french, name: The French, side: french}

board:
  size: [48, 30]
  terrain:
    - {kind: building, name: Mill, rect: [21, 12, 6, 6], floors: 2,
       doors: [[21, 13.5], [27, 16.5]], windows: [[21, 16.5], [27, 13.5], [24, 12], [24, 18]]}
    - {kind: low-wall, name: Sheepfold, line: [[10, 26], [15, 26], [15, 19], [12, 19]]}
    - {kind: low-wall, name: Graveyard, line: [[38, 4], [33, 4], [33, 11], [36, 11]]}
    - {kind: low-wall, line: [[14, 4], [14, 10]]}
    - {kind: low-wall, line: [[34, 26], [34, 20]]}
    - {kind: woods, name: Olive Grove, polygon: [[19, 1], [28, 1], [29, 4], [25, 6], [20, 5]]}
    - {kind: woods, name: Cork Oaks, polygon: [[29, 29], [20, 29], [19, 26], [23, 24], [28, 25]]}
    - {kind: rough, name: Vineyard, rect: [2, 1, 7, 5]}
    - {kind: rough, name: Marsh, rect: [39, 24, 7, 5]}
    - {kind: rock, rect: [8, 14.4, 1.4, 1.2]}
    - {kind: rock, rect: [38.6, 14.4, 1.4, 1.2]}
places:
  - {id: british-camp, name: British Camp, rect: [0, 9, 2, 12]}
  - {id: french-camp, name: French Camp, rect: [46, 9, 2, 12]}
objects:
  - {id: despatches, name: the despatches, at: [24, 15], public: true}

figures:
  - {id: hart, name: Sergeant Hart, nickname: Hart, side: british, player: british,
     at: [3, 15], facing: 90, cards: 6, weapons: [musket]}
  - {id: doyle, name: Corporal Doyle, nickname: Doyle, side: british, player: british,
     at: [4, 22], facing: 90, cards: 5, weapons: [musket]}
  - {id: finch, name: Private Finch, nickname: Finch, side: british, player: british,
     at: [3, 19], facing: 90, cards: 4, weapons: [musket]}
  - {id: moss, name: Private Moss, nickname: Moss, side: british, player: british,
     at: [3, 11], facing: 90, cards: 4, weapons: [musket]}
  - {id: tibbs, name: Young Tibbs, nickname: Tibbs, side: british, player: british,
     at: [4, 8], facing: 90, cards: 4, weapons: [musket]}
  - {id: roux, name: Sergent Roux, nickname: Roux, side: french, player: french,
     at: [45, 15], facing: 270, cards: 6, weapons: [musket]}
  - {id: vidal, name: Caporal Vidal, nickname: Vidal, side: french, player: french,
     at: [44, 8], facing: 270, cards: 5, weapons: [musket]}
  - {id: blanc, name: Voltigeur Blanc, nickname: Blanc, side: french, player: french,
     at: [45, 11], facing: 270, cards: 4, weapons: [musket]}
  - {id: garnier, name: Voltigeur Garnier, nickname: Garnier, side: french, player: french,
     at: [45, 19], facing: 270, cards: 4, weapons: [musket]}
  - {id: petit, name: Conscrit Petit, nickname: Petit, side: french, player: french,
     at: [44, 22], facing: 270, cards: 3, weapons: [musket]}

victory:
  - {side: british, object: despatches, in: British Camp, public: true,
     text: Wellington read the despatches at breakfast.}
  - {side: french, object: despatches, in: French Camp, public: true,
     text: The Marshal had his despatches after all.}
  - {side: british, defeats: french, public: true, text: The British held the mill.}
  - {side: french, defeats: british, public: true, text: The French held the mill.}
  - {side: british, holds: despatches, after_turn: 10, public: true,
     text: 'The picket fell back before the advance guard, and took the box with it.'}
  - {side: french, after_turn: 10, public: true,
     text: 'The advance guard came over the hill, and the British went home empty-handed.'}
