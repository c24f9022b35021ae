# What Horse & Musket adds to the plain voice. See docs/templates.md.
events:
  fate: []
  fate reload:
    - "The Reload card came up."
    - "The Reload card was drawn."
    - "Next came the Reload card."
    - "The Reload card turned up."
  character-card: []
  guard: []
  firing-card: []
  firing-card loaded:
    - "{{actor}} finished loading {{his}} {{weapon}}."
    - "{{actor}}'s {{weapon}} was loaded."
    - "{{actor}} completed {{his}} loading."
    - "{{actor}} had {{his}} {{weapon}} loaded again."
  firing-card moving:
    - "{{actor}} missed a chance to load by being on the move."
    - "{{actor}} could not load, being on the move."
    - "{{actor}}'s move cost {{him}} a chance to load."
    - "{{actor}} had just moved, and so did not load."
  loading: &loading
    - "{{actor}} stood loading {{his}} {{weapon}}."
    - "{{actor}} went on loading."
    - "{{actor}} spent the time loading."
    - "{{actor}} worked at loading {{his}} {{weapon}}."
  loading repeated: *loading
  action-card: []
  action-card held: ["{{actor}} won the {{card}} action card, and it was kept for an interrupt."]
  action-card free-turn:
    - "{{actor}} took a free turn with the {{card}} action card."
    - "The {{card}} action card gave {{actor}} a free turn."
    - "{{actor}} had a free turn, from the {{card}} action card."
    - "{{actor}} acted again on the {{card}} action card."
  interrupt: ["{{actor}} interrupted."]
  ruling: ["The gamesmaster gave a ruling."]
  ruling test: ["The gamesmaster called a fortitude test{{#actor}} for {{actor}}{{/actor}}."]
  ruling adjust: ["The gamesmaster adjusted the dice{{#actor}} of {{actor}}{{/actor}} by {{by}}."]
  ruling shelter: ["The gamesmaster ruled that {{actor}} had {{shelter}}."]

  move charge:
    - "{{actor}} charged {{length}} {{direction}}."
    - "{{actor}} came {{length}} {{direction}} at the charge."
    - "{{actor}}'s charge covered {{length}} to the {{direction}}."
    - "{{actor}} charged on {{direction}}."
  move flee:
    - "{{actor}} fled {{length}} {{direction}}."
    - "{{actor}} retreated {{length}} {{direction}}."
    - "{{actor}} fell back {{direction}}."
    - "{{actor}} ran away to the {{direction}}."
  fall: ["{{actor}} fell over."]
  charge begun:
    - "{{actor}} began a charge{{#target}} at {{target}}{{/target}}."
    - "{{actor}} started to charge{{#target}} {{target}}{{/target}}."
    - "{{actor}} charged{{#target}} {{target}}{{/target}}."
    - "{{actor}} declared a charge{{#target}} on {{target}}{{/target}}."
  charge halted: ["{{actor}} halted {{his}} charge."]
  charge spent: ["{{actor}} had nobody left to charge."]

  no-clear-shot: ["{{actor}} had no clear shot at {{target}} through the foliage."]
  shot hit:
    - "{{actor}} fired at {{target}}, needing {{needed}}, and hit."
    - "{{actor}} needed {{needed}} and hit {{target}}."
    - "{{actor}} hit {{target}}, needing {{needed}}."
    - "{{actor}}'s shot at {{target}} needed {{needed}}, and hit."
  shot miss:
    - "{{actor}} fired at {{target}}, needing {{needed}}, and missed."
    - "{{actor}} needed {{needed}} and missed {{target}}."
    - "{{actor}} missed {{target}}, needing {{needed}}."
    - "{{actor}}'s shot at {{target}} needed {{needed}}, and missed."
  shot hit hasty: ["{{actor}} took a hasty shot at {{target}}, needing {{needed}}, and hit."]
  shot miss hasty: ["{{actor}} took a hasty shot at {{target}}, needing {{needed}}, and missed."]
  shot hit hasty provoked: ["As {{target}} moved, {{actor}} took a hasty shot, needing {{needed}}, and hit."]
  shot miss hasty provoked:
    - "As {{target}} moved, {{actor}} took a hasty shot, needing {{needed}}, and missed."
    - "{{actor}} fired hastily when {{target}} moved, needing {{needed}}, and missed."
    - "{{actor}} needed {{needed}} for a hasty shot at the moving {{target}}, and missed."
    - "{{target}}'s move drew a hasty shot from {{actor}}, which needed {{needed}} and missed."
  shot tree: ["{{actor}} fired at {{target}} and hit a tree."]
  shot pinned: ["{{actor}} fired into {{target}}'s cover to keep {{target_him}} down."]
  duck-back:
    - "{{actor}} ducked back."
    - "{{actor}} ducked back into cover."
    - "{{actor}} {{was}} forced to duck back."
    - "{{actor}} ducked out of sight."

  wound graze:
    - "{{actor}} {{was}} grazed in the {{part}}{{#felled}} and knocked down{{/felled}}."
    - "{{actor}} took a graze in the {{part}}{{#felled}} and fell{{/felled}}."
    - "It grazed {{actor}}'s {{part}}{{#felled}} and knocked {{him}} down{{/felled}}."
    - "{{actor}}'s {{part}} was grazed{{#felled}}, and {{he}} fell{{/felled}}."
  wound light:
    - "{{actor}} took a flesh wound in the {{part}}{{#felled}} and fell{{/felled}}."
    - "{{actor}} {{was}} lightly wounded in the {{part}}{{#felled}} and knocked down{{/felled}}."
    - "It gave {{actor}} a flesh wound in the {{part}}{{#felled}} and knocked {{him}} down{{/felled}}."
    - "{{actor}}'s {{part}} took a flesh wound{{#felled}}, and {{he}} fell{{/felled}}."
  wound severe:
    - "{{actor}} took a serious wound in the {{part}}{{#felled}} and fell{{/felled}}."
    - "{{actor}} {{was}} seriously wounded in the {{part}}{{#felled}} and knocked down{{/felled}}."
    - "It gave {{actor}} a serious wound in the {{part}}{{#felled}} and knocked {{him}} down{{/felled}}."
    - "{{actor}}'s {{part}} took a serious wound{{#felled}}, and {{he}} fell{{/felled}}."
  wound severe severed: ["{{actor}} lost {{his}} {{part}}{{#felled}} and fell{{/felled}}."]
  wound knocked-out: ["{{actor}} {{was}} hit in the {{part}} and knocked out."]
  wound knocked-out severed: ["{{actor}} lost {{his}} {{part}} and {{was}} knocked out."]
  wound killed:
    - "{{actor}} {{was}} hit in the {{part}} and killed."
    - "{{actor}} died of a wound in the {{part}}."
    - "A hit in the {{part}} killed {{actor}}."
    - "{{actor}} {{was}} killed by a hit in the {{part}}."
  senseless: []
  recover looks: ["{{actor}} recovered and came up from cover."]
  recover steadies:
    - "{{actor}} recovered."
    - "{{actor}} spent an action recovering."
    - "{{actor}} got over the shock."
    - "{{actor}} steadied {{himself}}."
  recover wakes: ["{{actor}} came round."]
  recover rises:
    - "{{actor}} got up."
    - "{{actor}} stood up."
    - "{{actor}} got back on {{his}} feet."
    - "{{actor}} rose."
  recover props: ["{{actor}} could not stand, and fought on from the ground."]

  fortitude passed:
    - "{{actor}} passed a fortitude test{{#for}} {{for}}{{/for}}."
    - "{{actor}} kept {{his}} nerve in a fortitude test{{#for}} {{for}}{{/for}}."
    - "{{actor}}'s fortitude held when tested{{#for}} {{for}}{{/for}}."
    - "{{actor}} took a fortitude test{{#for}} {{for}}{{/for}}, and passed."
  fortitude failed:
    - "{{actor}} failed a fortitude test{{#for}} {{for}}{{/for}}, and {{was}} {{nerve}}."
    - "{{actor}} lost {{his}} nerve in a fortitude test{{#for}} {{for}}{{/for}}, and {{was}} {{nerve}}."
    - "A failed fortitude test{{#for}} {{for}}{{/for}} left {{actor}} {{nerve}}."
    - "{{actor}} did not pass a fortitude test{{#for}} {{for}}{{/for}}, and {{was}} {{nerve}}."
  nerve hiding:
    - "{{actor}} went into hiding."
    - "{{actor}} hid."
    - "{{actor}} began to hide."
    - "{{actor}} stayed in cover, hiding."
  nerve running: ["{{actor}} found no cover behind {{him}}, and ran."]

  melee: ["{{actor}} fought hand to hand."]
  melee begun:
    - "{{actor}} attacked {{target}}{{#weapon}} with {{his}} {{weapon}}{{/weapon}}."
    - "{{actor}} fought {{target}}{{#weapon}} with {{a_weapon}}{{/weapon}}."
    - "{{actor}} began a melee with {{target}}{{#weapon}}, using {{his}} {{weapon}}{{/weapon}}."
    - "{{actor}} engaged {{target}}{{#weapon}} with {{his}} {{weapon}}{{/weapon}}."
  melee undecided:
    - "Neither struck a blow."
    - "No blow was struck."
    - "The melee ended with no blow."
    - "Neither won the melee."
  melee-round: []
  melee-round tied:
    - "The {{round}} was tied at {{score}}."
    - "Both had {{score}} in the {{round}}."
    - "The {{round}} was even, at {{score}} each."
    - "Neither won the {{round}}, at {{score}} all."
  melee-round wins:
    - "{{actor}} won the {{round}} from {{target}}, {{score}} to {{against}}."
    - "The {{round}} went to {{actor}} over {{target}}, {{score}} to {{against}}."
    - "{{actor}} took the {{round}} from {{target}} by {{score}} to {{against}}."
    - "{{actor}} beat {{target}} in the {{round}}, {{score}} to {{against}}."
  melee-round disarms:
    - "{{actor}} won the {{round}}, {{score}} to {{against}}, and {{target}} lost {{target_his}} {{lost}}."
    - "{{actor}} took the {{round}} by {{score}} to {{against}}, and {{target}}'s {{lost}} with it."
    - "{{actor}} beat {{target}} in the {{round}}, {{score}} to {{against}}, and knocked away {{target_his}} {{lost}}."
    - "The {{round}} went to {{actor}}, {{score}} to {{against}}, and {{target}} dropped {{target_his}} {{lost}}."
  melee-round overwhelms:
    - "{{actor}} won the {{round}} from {{target}} outright, {{score}} to {{against}}."
    - "The {{round}} went outright to {{actor}} over {{target}}, {{score}} to {{against}}."
    - "{{actor}} took the {{round}} from {{target}} outright, by {{score}} to {{against}}."
    - "{{actor}} overwhelmed {{target}} in the {{round}}, {{score}} to {{against}}."
  blow:
    - "{{actor}} struck {{target}}."
    - "{{actor}} hit {{target}}."
    - "{{actor}} landed a blow on {{target}}."
    - "{{actor}}'s blow hit {{target}}."

headlines:
  charge: ["{{actor}} charges"]
  melee: ["{{actor}} fights hand to hand"]
  melee-round: ["{{actor}} fights hand to hand"]
  fall: ["{{actor}} falls over"]
  fortitude failed: ["{{actor}} gives way"]
  nerve running: ["{{actor}} runs"]
  wound light:
    - "{{actor}} is wounded"
    - "A flesh wound for {{actor}}"
    - "{{target}} wounds {{actor}}"
    - "{{actor}} is hit"
  wound graze:
    - "{{actor}} is grazed"
    - "A graze for {{actor}}"
    - "{{target}} grazes {{actor}}"
    - "{{actor}} is slightly hurt"
  ruling: ["The gamesmaster rules"]

words:
  purpose:
    fate: ""
    move: to move
    hit: to hit
    clear-shot: to see
    tree: for trees
    pierce: on wood
    location: hits where
    effect: effect
    chit: ""
    sever: to sever
    come-round: to wake
    fortitude: for nerve
    combat-points: for melee
  result:
    too-soon: too soon
    flesh-down: flesh, down
    flesh-out: flesh, out
    serious-down: serious, down
    serious-out: serious, out
  part: {legs: leg}
  traits: {nco: NCO}
  nerve: {steady: ""}
  shelter: {none: no cover, low: low cover, high: high cover, full: cover up to the chin}
  for:
    wounded: on being wounded
    friend-killed: on seeing a friend killed
    friend-fled: on seeing a friend run
    half-lost: on the loss of half the side
    halting: to halt the charge
    rallying: to rally
    gamesmaster: for the gamesmaster
  band: {close: close range, medium: medium range, long: long range, extreme: extreme range}
  bar:
    arm-wound: a wounded arm
    woods: the woods are too thick
    covering-fire: covering fire only keeps him down
  modifier:
    after-moving: after moving
    target-prone: target prone
    target-charging: target charging
  wound: {light: flesh wound, severe: serious wound}
  health: {light: flesh-wounded, severe: seriously wounded}
  cost: {action: [action, actions]}
  failed:
    arm-wound: a wounded arm would not allow it
    cannot-move: wounds made it impossible to move
    enemy-in-way: an enemy stood in the way, to be fought or walked round
    no-leader: no hero, officer or NCO was charging nearby
    no-pistol: only a pistol can be fired on the move
    no-throwing: nothing is thrown under these rules
    out-of-arc: the target was outside the arc of fire, so the action went on turning
    out-of-range: the target was out of range
    raw: a raw man may not aim
    woods: the woods were too thick to fire through
  why:
    charging: the charge came first
    recovering: recovering came first
    nerve: courage had failed

labels:
  card loaded: &firing-card "{{Figure}} to load: {{result}}"
  card moving: *firing-card
  card too-soon: *firing-card
  card unable: *firing-card

log:
  guard: "Combat points: {{step}}"
  firing-card loaded: "The firing card came after the Reload card: loaded"
  firing-card too-soon: "The firing card came before the Reload card: still empty"
  firing-card moving: "The firing card came just after a move: still empty"
  action-card held: "Won the {{card}} action card, kept for an interrupt"
  action-card free-turn: "Had a free turn with the {{card}} action card"
  action-card interrupt: "Interrupted with the {{card}} action card"
  action-card hasty: "Spent the {{card}} action card on a hasty shot"

verbs:
  aim word=only: "aim at {{target}}, and hold fire if the target moves"
  move and fire: "move toward {{target}} on two dice and fire a pistol"
  skirt: "go to {{target}}, following the edges of the terrain"
  charge: "charge {{target}}"
  halt: try to halt the charge
  recover: recover
  reload: stand still until loaded
  pin: "lay covering fire on {{target}}"
  hasty: "take a hasty shot at {{target}} with an action card"
  interrupt: spend an action card on a free turn
  guard: "split combat points {{numbers}}"
  test: take a fortitude test
  adjust: "adjust the dice by {{number}}"
  shelter: ["count as in {{word}} cover", "count as in low cover"]

facts:
  - "{{class}}"
  - "{{traits}}"
  - "{{#nerve}}{{nerve}}{{/nerve}}"
  - "{{#target}}{{^charging}}aiming at {{target}}{{/charging}}{{/target}}"
  - "{{#charging}}charging{{/charging}}"
  - "{{#recovering}}must recover{{/recovering}}"

likely:
  prize: ["skirt to {{prize}} / take {{prize}} / {{#home}}skirt to {{home}}{{/home}}{{^home}}{{#leave}}leave{{/leave}}{{^leave}}auto{{/leave}}{{/home}}"]
  at-prize: ["take {{prize}} / {{#home}}skirt to {{home}}{{/home}}{{^home}}{{#leave}}leave{{/leave}}{{^leave}}auto{{/leave}}{{/home}}"]
  steed: ["skirt to {{prize}} / mount {{prize}} / auto"]
  escaping: [leave]
  laden: ["skirt to {{home}} / auto"]
  bound: ["skirt to {{home}} / auto"]
  aim-helps: ["aim {{enemy}} / shoot / auto"]
  far: ["move toward {{enemy}} / auto"]
  adjacent: ["fight {{enemy}} / auto"]
  empty: ["reload until enemy within 16 / auto", "take cover / reload / auto"]
  defend: ["take cover until enemy within 27 / auto"]
  ducked: ["recover / auto"]
  prone: ["stand / auto"]
  quiet: ["skirt to {{place}} until sees enemy / auto"]

crib: |
  A man takes one action each time that his card is drawn: once or
  twice a turn, as a rule. Give him a plan, and reactions that come
  first whenever they hold. What he does not finish carries over.

    tex: go to Barn / aim nearest / shoot / reload
    standing tex when empty: reload
    tex when enemy within 4: interrupt / shoot nearest
    tex: guard 3 2 3

  A move is three dice in a straight line; "skirt to Barn" bends round
  corners and woods. He fires within 45 degrees of straight ahead.
  "aim" gives +3 and turns him, but a raw man may not. "pin zeb" keeps
  a man in cover ducked. "move and fire zeb" is for pistols.

  A gun is loaded by its own card, drawn after the Reload card while he
  is standing still. The enemy is never told which guns are loaded.

  "charge zeb" runs on every Joker too, until he arrives or you "halt"
  him; raw and skilled men need a leader charging within 9 inches.
  "fight zeb" walks up instead. "guard" splits his combat points, in
  secret, between assault, fight and grapple.

  An action card is a free turn at once, unless an "interrupt" reaction
  keeps it for later or "hasty zeb" spends it on a shot.

  Here Tex stands for a figure of yours, and Zeb for an enemy.

cautions:
  raw-aims: "a raw soldier may not aim; write 'shoot'"
  raw-aims pronoun=he: "a raw man may not aim; write 'shoot'"
  no-throwing: "nothing is thrown under these rules; write 'fight' or 'charge'"
  late-hasty: "'hasty' can only open a reaction; put it first, or write 'shoot'"
  no-pistol: "only a pistol can be fired on the move; write 'move to ... / shoot'"
  raw-overshoots: "a raw soldier goes the whole of {{his}} throw, and may run past a point in the open; send {{him}} to cover or to a place if {{he}} must stop there"
  raw-overshoots pronoun=he: "a raw man goes the whole of {{his}} throw, and may run past a point in the open; send {{him}} to cover or to a place if {{he}} must stop there"
  short-move: "this is under the shortest move, so {{he}} will run past it; pick a point further off"
  cannot-move: "{{his}} wounds keep {{him}} from moving; give {{him}} something else to do"
  arm-wound: "{{his}} wounded arm keeps {{him}} from firing it; use a pistol or fight"
  bluff: "the gun will be empty, so this is only a bluff; reload to make it good"
  outside-arc: "the target is outside {{his}} arc of fire, so {{he}} will spend an action on turning; 'aim' turns {{him}} as well"
  raw-guards: "a raw soldier throws dice for {{his}} combat points; this changes nothing"
  raw-guards pronoun=he: "a raw man throws dice for {{his}} combat points; this changes nothing"
  guard-too-high: "{{he}} {{has}} {{points}} combat points, so this will be fought as {{guard}}"
  needs-a-lead: "{{he}} will charge only once a hero, officer or NCO is charging nearby; 'fight' walks up without one"
  charging: "{{he}} {{is}} charging, so this waits until the charge ends; put 'halt' first"
