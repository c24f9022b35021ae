# What the Pontoon rules add to the plain voice. See docs/templates.md.
events:
  counter: []
  activation: []
  reserve: ["{{actor}} went into reserve."]
  break-in reserve: ["{{actor}} broke in from reserve."]
  break-in panic: ["{{actor}} panicked and acted out of turn."]
  shot hit:
    - "{{actor}} fired at {{target}} and made 21."
    - "{{actor}} made 21 and hit {{target}}."
    - "{{actor}} hit {{target}}, on 21."
    - "{{actor}}'s shot at {{target}} made 21."
  shot hit burst:
    - "{{actor}} fired {{rounds_words}} shots at {{target}} and made 21."
    - "{{actor}} made 21 on {{target}} with {{rounds_words}} shots."
    - "{{actor}} hit {{target}}, on 21, after {{rounds_words}} shots."
    - "{{actor}} took {{rounds_words}} shots to make 21 on {{target}}."
  shot hit duel: ["{{actor}} made 21 and shot {{target}}."]
  shot miss:
    - "{{actor}} fired at {{target}} and missed{{#total}}, on {{total}}{{/total}}."
    - "{{actor}} missed {{target}}{{#total}}, on {{total}}{{/total}}."
    - "{{actor}}'s shot at {{target}} missed{{#total}}, on {{total}}{{/total}}."
    - "{{actor}} shot at {{target}} without hitting{{#total}}, on {{total}}{{/total}}."
  shot miss burst:
    - "{{actor}} fired {{rounds_words}} shots at {{target}} and missed{{#total}}, on {{total}}{{/total}}."
    - "{{actor}} missed {{target}} with {{rounds_words}} shots{{#total}}, on {{total}}{{/total}}."
    - "{{actor}}'s {{rounds_words}} shots at {{target}} missed{{#total}}, on {{total}}{{/total}}."
    - "{{actor}} spent {{rounds_words}} rounds on {{target}} without hitting{{#total}}, on {{total}}{{/total}}."
  shot bust:
    - "{{actor}} fired at {{target}} and went bust."
    - "{{actor}} went bust shooting at {{target}}."
    - "{{actor}}'s shot at {{target}} went over 21."
    - "{{actor}} passed 21, and missed {{target}}."
  shot bust burst:
    - "{{actor}} fired {{rounds_words}} shots at {{target}} and went bust."
    - "{{actor}} went bust with {{rounds_words}} shots at {{target}}."
    - "{{actor}}'s {{rounds_words}} shots at {{target}} went over 21."
    - "{{actor}} passed 21 in {{rounds_words}} shots, and missed {{target}}."
  spread: ["{{target}} was in the spread of {{actor}}'s shot and was not hit."]
  spread hit: ["{{target}} was in the spread of {{actor}}'s shot and was hit."]
  spread unseen-target: []
  throw: ["{{actor}} threw {{a_weapon}} at {{target}} and missed."]
  throw hit: ["{{actor}} threw {{a_weapon}} at {{target}} and hit."]
  flinch:
    - "{{actor}} had to duck, at a cost of {{points}} points."
    - "{{actor}} {{was}} made to duck, and lost {{points}} points."
    - "{{actor}} lost {{points}} points by ducking."
    - "Ducking cost {{actor}} {{points}} points."
  move jump: ["{{actor}} jumped over."]
  move climb: ["{{actor}} climbed across."]
  challenge waits: ["{{actor}} called out {{target}} and waited."]
  challenge unanswered: ["{{actor}} called out {{target}}, who did not answer."]
  challenge off: ["The duel between {{actor}} and {{target}} did not take place."]
  duel: ["{{actor}} and {{target}} fought a duel."]
  outdrawn slow: ["{{actor}} did not make 21."]
  outdrawn stand-off: ["{{actor}} ran out of cards without making 21."]
  fight: ["{{actor}} fought {{target}} hand to hand."]
  blow hit: ["{{actor}} made 21 and struck {{target}}."]
  blow miss: ["{{actor}} did not make 21, and missed {{target}}."]

words:
  purpose: {counter: counter, shot: "", duel: "", fight: ""}
  result: {void: no count, hit: makes 21, discarded: thrown back}
  band: {point-blank: point blank, close: close range, medium: medium range, long: long range}
  cover: {ground: ground}
  bar: {needs-aim: too far for a snap shot}
  cost: {point: [point, points]}
  failed:
    blocked: an enemy stood in the way
    ducked: the target had ducked behind cover
    needs-aim: it was too far for a snap shot
    no-obstacle: there was nothing to cross
    out-of-range: the target was out of range
    too-weak: it takes more points than a whole turn gives
    wrong-class: only a gunfighter or a hired gun may do that
  why:
    blocked: an enemy stood in the way
    duel: the duel took the rest of the turn
    points: the action points ran out

# Only a counter has a word for its purpose. It may go to another of the same player's figures.
labels:
  card: "{{#purpose}}{{draw}}'s {{purpose}}: {{figure}}{{/purpose}}{{^purpose}}{{draw}}{{#figure}} {{figure}}{{/figure}}{{#result}}: {{result}}{{/result}}{{/purpose}}"
  calls: "Counters: {{draw}}"

log:
  activation: "Had {{#points}}{{points}}{{/points}}{{^points}}no{{/points}} AP to spend{{#flinched}}, after being made to duck{{/flinched}}."
  activation reserve: "Broke in from reserve with {{points}} AP."
  activation panic: "Panicked, with {{points}} AP."
  activation last: "Came out of reserve at the end of the turn, with {{#points}}{{points}}{{/points}}{{^points}}no{{/points}} AP."

verbs:
  shoot:
    - "fire {{number}} shots at {{target}}{{#weapon}} with the {{weapon}}{{/weapon}}"
    - "fire at {{target}}{{#weapon}} with the {{weapon}}{{/weapon}}"
  shoot number=1: "fire {{number}} shot at {{target}}{{#weapon}} with the {{weapon}}{{/weapon}}"
  shoot word=all: "fire all that the points allow at {{target}}{{#weapon}} with the {{weapon}}{{/weapon}}"
  shoot word: "fire {{word}} at {{target}}"
  reserve: hold half the points in reserve
  panic: panic, and act at once
  duel: "call out {{target}} to a duel"
  jump: ["jump across to {{target}}", "jump the obstacle"]
  climb: ["climb across to {{target}}", "climb over or through"]

facts:
  - "{{class}}"
  - "{{ap}} AP"
  - "{{#flinched}}made to duck{{/flinched}}"
  - "aiming at {{aiming}}"

likely:
  target: ["shoot {{enemy}} all / auto", "aim {{enemy}} / shoot all / auto", "take cover / auto"]
  far: ["take cover / auto", "go to within {{range}} of {{enemy}} / auto"]
  adjacent: ["shoot {{enemy}} all / auto", "fight {{enemy}} / auto"]
  empty: ["reload / auto", "take cover / reload / auto"]
  ducked: ["look / shoot nearest all / auto"]
  prone: ["stand / take cover / auto"]

crib: |
  Each figure acts once a turn and spends action points on its plan.
  Your figures act in the order of your lines. Reactions come first
  whenever they hold, and what is not finished carries over.

    tex: move to 30,22 / aim zeb / shoot zeb 4
    standing tex when empty: reload

  Points: 1 a cm (2 indoors or on rough, 4 in woods), aim 4, a shot 1
  to 3, reload 2 and then 1 a round, a door 2, a fence 3, stairs 4,
  duck or look 2, fight 6.

  Shots at one man build a hand: two cards, then one a shot. Exactly 21
  hits; less makes him duck and lose 4 points. The nearer you are, the
  more suits count, and aiming adds one. Get close and fire several:
  "shoot bob all" spends all it can. The odds above are for one shot.

  A gunfighter or hired gun can keep half his points to break in with:
    tex: reserve
    tex when enemy within 20: shoot nearest 6
  A gunfighter can act before his turn, with 3 points and no more:
    tex when enemy within 6: panic / shoot nearest 3
  "duel zeb" is a quick draw, if Zeb orders one too.

  Here Tex stands for a figure of yours, and Zeb for an enemy.

cautions:
  may-not-reserve: "only a gunfighter or a hired gun may reserve; for overwatch, write 'watch'"
  may-not-panic: "only a gunfighter may panic; leave 'panic' out, and the reaction is judged when the figure's counter comes"
  aim-alone: "an aim fires nothing by itself; add '/ shoot'"
  aim-spoilt: "the next step spoils this aim; aim just before shooting"
  no-snap-shot: "a snap shot cannot be fired at this range; put 'aim' before it, or move closer"
  in-the-cone: "{{other}} now stands in the cone of this shot, and may be hit too"
  volley-cut rounds: "the rounds will run out after {{shots}} of these {{wanted}} shots; the rest will not be fired"
  volley-cut points: "the points will run out after {{shots}} of these {{wanted}} shots; the rest will not be fired"
  nothing-to-throw: "only a knife or the like can be thrown; take one first"
  nothing-to-cross: "there is nothing here to cross; move up to it first, or just move to the far side, which pays for the crossing on the way"
  too-weak-to-cross: "{{actor}} is too weak to cross what lies on this way, and will stop there; move round it in short legs"
  duel-too-far: "this gun does not carry far enough for the duel; move closer first"
  no-horse: "no horse will be within reach; name one, to walk to it first"
  idle-posture: "this posture changes no card; to be safe from fire, 'duck' in cover"
  too-dear: "this takes {{needed}} points at once and {{actor}} has only {{allowance}} a turn; it will be passed over"
  panic-too-short: "a panic gives only {{points}} points, too few for this step; try 'reserve'"
