# The plain voice, and the words that every voice shares. See docs/templates.md.
events:
  other: ["{{actor}}: {{kind}}{{#target}} ({{target}}){{/target}}."]
  other heard: ["There was a noise to the {{direction}}."]

  move: &move
    - "{{actor}} moved {{length}} {{direction}}{{#reached}} to {{reached}}{{/reached}}."
    - "{{actor}} went {{length}} {{direction}}{{#reached}}, reaching {{reached}}{{/reached}}."
    - "{{actor}} moved {{direction}}{{#toward}} toward {{toward}}{{/toward}}."
    - "{{actor}} headed {{direction}}{{#reached}}, as far as {{reached}}{{/reached}}."
  move inside entered: &enter
    - "{{actor}} went into {{entered}}."
    - "{{actor}} entered {{entered}}."
    - "{{actor}} moved {{direction}} into {{entered}}."
    - "{{actor}} went inside {{entered}}."
  move left: &leave
    - "{{actor}} came out of {{left}}."
    - "{{actor}} left {{left}}, going {{direction}}."
    - "{{actor}} moved {{direction}} out of {{left}}."
    - "{{actor}} stepped out of {{left}}."
  move stairs inside place: ["{{actor}} went {{stairs}} the stairs of {{inside}}."]
  move repeated: *move
  move repeated inside entered: *enter
  move repeated left: *leave
  move several:
    - "{{actor}} moved {{direction}}{{#entered}} into {{entered}}{{/entered}}."
    - "{{actor}} went {{direction}}{{#entered}} into {{entered}}{{/entered}}."
    - "{{actor}} made their way {{direction}}{{#entered}} into {{entered}}{{/entered}}."
    - "{{actor}} headed {{direction}}{{#entered}} into {{entered}}{{/entered}}."
  move ride: &ride
    - "{{actor}} rode {{length}} {{direction}}."
    - "{{actor}} rode {{direction}}{{#toward}} toward {{toward}}{{/toward}}."
    - "{{actor}} went {{direction}} on horseback."
    - "{{actor}} rode on{{#reached}} to {{reached}}{{/reached}}."
  move ride repeated: *ride
  move ride several:
    - "{{actor}} rode {{direction}}."
    - "{{actor}} went {{direction}} on horseback."
    - "{{actor}} rode on to the {{direction}}."
    - "{{actor}} moved {{direction}}, mounted."
  move drive: &drive ["{{actor}} drove {{length}} {{direction}}.", "{{actor}} drove {{direction}}."]
  move drive repeated: *drive
  move crawl: &crawl ["{{actor}} crawled {{length}} {{direction}}.", "{{actor}} crawled {{direction}}."]
  move crawl repeated: *crawl
  move carry: &carry
    - "{{actor}} carried {{#thing}}{{thing}}{{/thing}}{{^thing}}a load{{/thing}} {{length}} {{direction}}."
    - "{{actor}} moved {{direction}} with {{#thing}}{{thing}}{{/thing}}{{^thing}}a load{{/thing}}."
    - "{{actor}} took {{#thing}}{{thing}}{{/thing}}{{^thing}}a load{{/thing}} {{direction}}."
    - "{{actor}} went {{length}} {{direction}}, carrying {{#thing}}{{thing}}{{/thing}}{{^thing}}a load{{/thing}}."
  move carry repeated: *carry
  move drag: &drag
    - "{{actor}} dragged {{#thing}}{{thing}}{{/thing}}{{^thing}}a load{{/thing}} {{length}} {{direction}}."
  move drag repeated: *drag
  move lead: &lead
    - "{{actor}} led {{#thing}}{{thing}}{{/thing}}{{^thing}}a horse{{/thing}} {{length}} {{direction}}."
    - "{{actor}} led {{#thing}}{{thing}}{{/thing}}{{^thing}}a horse{{/thing}} {{direction}}."
    - "{{actor}} went {{direction}}, leading {{#thing}}{{thing}}{{/thing}}{{^thing}}a horse{{/thing}}."
    - "{{actor}} moved {{length}} {{direction}} with {{#thing}}{{thing}}{{/thing}}{{^thing}}a horse{{/thing}} on the rein."
  move lead repeated: *lead
  move run: &run ["{{actor}} ran {{length}} {{direction}}.", "{{actor}} ran {{direction}}."]
  move run repeated: *run
  move barely: ["{{actor}} hardly moved."]
  move appears:
    - "{{actor}} came into view{{#place}} {{at_place}}{{/place}}."
    - "{{actor}} appeared, moving {{direction}}."
    - "{{actor}} moved into sight{{#place}} {{at_place}}{{/place}}."
    - "{{actor}} {{was}} seen moving {{direction}}."
  move vanishes:
    - "{{actor}} moved out of sight{{#place}} {{at_place}}{{/place}}."
    - "{{actor}} went {{direction}} and out of view."
    - "{{actor}} {{was}} lost to sight, moving {{direction}}."
    - "{{actor}} passed out of view."
  stray: &stray ["{{thing}} strayed {{direction}}.", "{{thing}} moved with no rider."]
  stray repeated: *stray

  shot: ["{{actor}} fired at {{target}}.", "{{actor}} shot at {{target}}."]
  shot hit:
    - "{{actor}} fired at {{target}} and hit."
    - "{{actor}} shot {{target}} at {{range}}."
    - "{{actor}} hit {{target}} with {{his}} {{weapon}}."
    - "{{actor}}'s shot hit {{target}}."
  shot miss:
    - "{{actor}} fired at {{target}} and missed."
    - "{{actor}} missed {{target}} at {{range}}."
    - "{{actor}} shot at {{target}} without hitting."
    - "{{actor}}'s shot missed {{target}}."
  shot miss repeated:
    - "{{actor}} fired at {{target}} {{times}} and missed."
    - "{{actor}} missed {{target}} {{times}}."
    - "{{actor}} shot at {{target}} {{times}} without hitting."
    - "{{count_words}} shots from {{actor}} missed {{target}}."
  shot cover:
    - "{{actor}} fired at {{target}} and hit {{target_his}} cover."
    - "{{target}}'s cover stopped a shot from {{actor}}."
    - "{{actor}}'s shot at {{target}} struck cover."
    - "{{actor}} shot at {{target}}, whose cover stopped it."
  shot no-target: &wasted
    - "{{actor}} fired with no target."
    - "{{actor}} fired, but had no target."
    - "{{actor}}'s shot had no target."
    - "{{actor}} wasted a round."
  shot no-target unseen-target: *wasted
  shot empty: &click
    - "{{actor}} tried to fire, but {{his}} gun was empty."
    - "{{actor}}'s gun was empty when {{he}} tried to fire."
    - "{{actor}} had no round to fire."
    - "{{actor}} pulled the trigger of an empty gun."
  shot empty unseen-target: *click
  shot unseen-actor: ["Somebody out of sight fired at {{target}}."]
  shot hit unseen-actor: ["Somebody out of sight shot {{target}}."]
  shot unseen-target: ["{{actor}} fired at a target out of sight."]
  shot unseen-target repeated: ["{{actor}} fired {{times}} at a target out of sight."]
  shot heard:
    - "A shot was heard to the {{direction}}."
    - "There was a shot to the {{direction}}."
    - "A gun was fired to the {{direction}}."
    - "The sound of a shot came from the {{direction}}."
  shot heard repeated:
    - "{{count_words}} shots were heard to the {{direction}}."
    - "There were {{count_words}} shots to the {{direction}}."
    - "A gun was fired {{times}} to the {{direction}}."
    - "The sound of {{count_words}} shots came from the {{direction}}."

  wound: ["{{actor}} {{was}} wounded."]
  wound graze: ["{{actor}} {{was}} grazed.", "{{actor}} took a graze."]
  wound light:
    - "{{actor}} {{was}} lightly wounded."
    - "{{actor}} took a light wound."
    - "It left {{actor}} lightly wounded."
    - "{{actor}}'s wound was light."
  wound severe:
    - "{{actor}} {{was}} badly wounded."
    - "{{actor}} took a severe wound."
    - "It left {{actor}} badly wounded."
    - "{{actor}}'s wound was severe."
  wound down:
    - "{{actor}} {{was}} knocked down."
    - "{{actor}} went down."
    - "{{actor}} fell to the ground."
    - "The hit knocked {{actor}} down."
  wound knocked-out: ["{{actor}} {{was}} knocked out.", "{{actor}} fell unconscious."]
  wound killed:
    - "{{actor}} {{was}} killed."
    - "{{actor}} fell dead."
    - "{{actor}} died."
    - "The wound killed {{actor}}."

  aim:
    - "{{actor}} aimed at {{target}}."
    - "{{actor}} took aim at {{target}}."
    - "{{actor}} aimed {{his}} {{weapon}} at {{target}}."
    - "{{actor}} sighted on {{target}}."
  aim unseen-target: ["{{actor}} took aim."]
  aim several:
    - "{{actor}} aimed at {{target}}."
    - "{{actor}} took aim at {{target}}."
    - "{{actor}} sighted on {{target}}."
    - "{{actor}} aimed their weapons at {{target}}."
  reload:
    - "{{actor}} reloaded."
    - "{{actor}} reloaded {{his}} {{weapon}}."
    - "{{actor}} stopped to reload."
    - "{{actor}} loaded {{his}} gun."
  reload several:
    - "{{actor}} reloaded."
    - "{{actor}} loaded their guns."
    - "{{actor}} stopped to reload."
    - "{{actor}} reloaded their weapons."
  reload done repeated:
    - "{{actor}} loaded {{count_words}} rounds."
    - "{{actor}} reloaded {{count_words}} rounds."
    - "{{actor}} put {{count_words}} rounds in {{his}} gun."
    - "{{actor}} spent time loading {{count_words}} rounds."
  reload fumbled: ["{{actor}} failed to reload."]
  face: ["{{actor}} faced {{direction}}.", "{{actor}} turned {{direction}}."]
  duck:
    - "{{actor}} ducked{{#cover}} behind the {{cover}}{{/cover}}."
    - "{{actor}} got down{{#cover}} behind the {{cover}}{{/cover}}."
    - "{{actor}} ducked down."
    - "{{actor}} put {{his}} head down."
  duck several: ["{{actor}} ducked."]
  look:
    - "{{actor}} looked out from cover."
    - "{{actor}} raised {{his}} head."
    - "{{actor}} looked up."
    - "{{actor}} came up to look."
  posture standing:
    - "{{actor}} stood up."
    - "{{actor}} got up."
    - "{{actor}} got to {{his}} feet."
    - "{{actor}} rose."
  posture kneeling: ["{{actor}} knelt."]
  posture prone: ["{{actor}} lay down."]
  posture on-back: ["{{actor}} lay on {{his}} back."]
  draw:
    - "{{actor}} drew {{his}} {{weapon}}."
    - "{{actor}} drew."
    - "{{actor}} took out {{his}} {{weapon}}."
    - "{{actor}} readied {{his}} weapon."
  draw several: ["{{actor}} drew their weapons."]
  holster: ["{{actor}} put {{his}} {{#weapon}}{{weapon}}{{/weapon}}{{^weapon}}weapon{{/weapon}} away."]
  holster repeated: ["{{actor}} put {{his}} weapons away."]
  draw repeated: ["{{actor}} drew {{his}} weapons."]
  mount: ["{{actor}} mounted{{#thing}} {{thing}}{{/thing}}."]
  mount fumbled: ["{{actor}} failed to mount."]
  dismount: ["{{actor}} dismounted."]
  tie: ["{{actor}} tied up {{thing}}."]
  untie: ["{{actor}} untied {{thing}}."]
  lead: ["{{actor}} took {{thing}} by the reins."]
  release: ["{{actor}} let go of the reins of {{thing}}."]
  give: ["{{actor}} handed {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}} to {{target}}."]
  give unseen-target: ["{{actor}} handed something to somebody out of sight."]
  give weapon: ["{{actor}} handed {{a_weapon}} to {{target}}."]
  take:
    - "{{actor}} picked up {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
    - "{{actor}} took {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
    - "{{actor}} lifted {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
    - "{{actor}} took up {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
  take weapon: ["{{actor}} picked up {{a_weapon}}."]
  take grips:
    - "{{actor}} took hold of {{thing}}, but more carriers were needed."
    - "{{actor}} gripped {{thing}}, but could not lift it alone."
  drop:
    - "{{actor}} dropped {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
    - "{{actor}} put down {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
    - "{{actor}} let go of {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
    - "{{actor}} set down {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}}."
  drop weapon: ["{{actor}} dropped {{his}} {{weapon}}."]
  door opened: ["{{actor}} opened a door{{#place}} {{at_place}}{{/place}}."]
  door closed: ["{{actor}} closed a door{{#place}} {{at_place}}{{/place}}."]
  door barred: ["{{actor}} barred a door{{#place}} {{at_place}}{{/place}}."]
  force held:
    - "{{actor}} tried to force a barred door{{#place}} {{at_place}}{{/place}}, but it held."
    - "{{actor}} threw {{himself}} at a barred door. It held."
  force broken: ["{{actor}} broke in a barred door{{#place}} {{at_place}}{{/place}}."]
  force heard: ["Somebody was battering at a door to the {{direction}}."]
  stow: ["{{actor}} stowed {{#thing}}{{thing}}{{/thing}}{{^thing}}something{{/thing}} in a wagon."]
  light day: ["It grew light."]
  light dusk: ["The light was now dim, and one saw half as far as by day."]
  light night: ["Night fell, and little could be seen but by firelight."]
  leave: ["{{actor}} left the board{{#thing}} with {{thing}}{{/thing}}."]
  surrender:
    - "{{actor}} surrendered."
    - "{{actor}} gave up."
    - "{{actor}} gave {{himself}} up."
    - "{{actor}} stopped fighting and surrendered."
  deploy: ["{{actor}} took up position{{#place}} {{at_place}}{{/place}}."]
  spot:
    - "{{actor}} saw {{target}}{{#place}} {{at_place}}{{/place}}."
    - "{{actor}} spotted {{target}}{{#place}} {{at_place}}{{/place}}."
    - "{{actor}} caught sight of {{target}}."
    - "{{target}} came into view{{#place}} {{at_place}}{{/place}}."
  spot again: &again
    - "{{actor}} saw {{target}} again{{#place}} {{at_place}}{{/place}}."
    - "{{actor}} spotted {{target}} again{{#place}} {{at_place}}{{/place}}."
    - "{{actor}} regained sight of {{target}}."
    - "{{actor}} had {{target}} in view again."
  spot several-targets:
    - "{{actor}} saw {{target}}."
    - "{{actor}} spotted {{target}}."
    - "{{actor}} caught sight of {{target}}."
    - "{{actor}} had {{target}} in view."
  spot again several-targets: *again
  announce: ["{{text}}"]
  arrive: ["{{actor}} arrived{{#outcome}} from the {{outcome}}{{/outcome}}{{^outcome}}{{#place}} {{at_place}}{{/place}}{{/outcome}}."]
  arrive several: ["{{actor}} arrived{{#outcome}} from the {{outcome}}{{/outcome}}{{^outcome}}{{#place}} {{at_place}}{{/place}}{{/outcome}}."]
  truce offered: ["{{speaker}} offered {{hearer}} a truce."]
  truce made: &truce-made ["{{speaker}} and {{hearer}} made a truce."]
  truce withdrawn: &truce-withdrawn ["{{speaker}} withdrew the offer of a truce to {{hearer}}."]
  truce refused: &truce-refused ["{{speaker}} refused a truce with {{hearer}}."]
  truce broken: &truce-broken ["{{speaker}} broke the truce with {{hearer}}."]
  say all: ["{{speaker}} said: \"{{text}}\""]

headlines:
  force broken: ["A door is broken in"]
  light day: ["Daybreak"]
  light dusk: ["Half light"]
  light night: ["Night falls"]
  quiet: ["Nothing to report"]
  no-news: ["No public news"]
  deaths: ["{{count_words}} killed"]
  move:
    - "Movement"
    - "Changes of position"
    - "Figures on the move"
    - "{{actor}} moves"
  deploy: ["Set-up"]
  announce: ["A turn of events"]
  arrive: ["{{actor}} arrive{{s}}"]
  truce: ["Talk of a truce"]
  truce made: ["A truce"]
  truce broken: ["A truce is broken"]
  spot: ["{{target}} sighted"]
  shot:
    - "Shots fired"
    - "{{actor}} fires"
    - "{{target}} under fire"
    - "Shooting, but no wounds"
  shot heard: ["Shots heard"]
  wound:
    - "{{actor}} wounded"
    - "{{actor}} is hit"
    - "{{target}} wounds {{actor}}"
    - "A wound for {{actor}}"
  wound knocked-out: ["{{actor}} knocked out"]
  wound killed:
    - "{{actor}} killed"
    - "{{actor}} dies"
    - "{{target}} kills {{actor}}"
    - "{{actor}} is dead"
  take: ["{{actor}} takes {{thing}}"]
  give: ["{{actor}} hands over {{thing}}"]
  leave: ["{{actor}} leaves{{#thing}} with {{thing}}{{/thing}}"]
  surrender: ["{{actor}} surrenders"]

endings:
  ending: ["The winner: {{winner}}.{{#score}} The score is {{score}}.{{/score}}"]
  ending text: ["{{text}}{{#winner}} The winner: {{winner}}.{{/winner}}{{#score}} The score is {{score}}.{{/score}}"]
  ending last-standing: ["The winner: {{winner}}, as the last side standing."]
  ending points: ["The winner on points: {{winner}}."]
  ending draw: ["{{#text}}{{text}} {{/text}}It is a draw between {{winner}}."]
  ending draw-agreed: ["The players agreed to a draw, so nobody won."]
  ending nobody-standing: ["No side was left standing, so nobody won."]

account:
  span: ["The fight lasted {{turns_words}} turns."]
  span turns=1: ["The fight lasted one turn."]
  bloodless: ["Nobody was hurt."]
  first-blood: ["{{actor}} was the first to be wounded, in turn {{turn}}."]
  wound: ["{{#same_turn}}Then{{/same_turn}}{{^same_turn}}In turn {{turn}}{{/same_turn}} {{actor}} was wounded{{#target}} by {{target}}{{/target}}."]
  wound severe: ["{{#same_turn}}Then{{/same_turn}}{{^same_turn}}In turn {{turn}}{{/same_turn}} {{actor}} was badly hurt{{#target}} by {{target}}{{/target}}."]
  wound killed: ["{{#same_turn}}Then{{/same_turn}}{{^same_turn}}In turn {{turn}}{{/same_turn}} {{actor}} was killed{{#target}} by {{target}}{{/target}}."]
  wound knocked-out: ["{{#same_turn}}Then{{/same_turn}}{{^same_turn}}In turn {{turn}}{{/same_turn}} {{actor}} was knocked out{{#target}} by {{target}}{{/target}}."]
  surrender: ["{{#same_turn}}Then{{/same_turn}}{{^same_turn}}In turn {{turn}}{{/same_turn}} {{actor}} surrendered."]
  take done: ["{{#same_turn}}Then{{/same_turn}}{{^same_turn}}In turn {{turn}}{{/same_turn}} {{actor}} picked up {{thing}}."]
  leave: ["{{#same_turn}}Then{{/same_turn}}{{^same_turn}}In turn {{turn}}{{/same_turn}} {{actor}} left{{#thing}} with {{thing}}{{/thing}}."]
  and-so-on: ["More fell after them."]
  toll: ["{{side}}: {{clauses}}."]
  toll alone: ["{{clauses}}."]
  fate active: ["{{actor}} {{was}} still in the fight"]
  fate knocked-out: ["{{actor}} {{was}} knocked out"]
  fate killed: ["{{actor}} {{was}} killed"]
  fate surrendered: ["{{actor}} surrendered"]
  fate fled: ["{{actor}} left the board"]
  best-gun: ["{{actor}} had the most kills, {{count_words}}."]

notices:
  supplied-draws: The moderator supplied cards or dice for this turn by hand.
  rerun: "This turn was undone and played again. This report replaces the earlier one."
  undo-reason: "The moderator's reason for the undo: {{words}}"
  amended: "{{name}}'s orders were changed after the undo, and not by a mail from that player."
  ruling: "The moderator has ruled: {{words}}"
  campaign: "This is game {{number}} of the campaign {{name}}."
  campaign-news: "After the last game: {{words}}"
  campaign-goes-on: "The campaign goes on. The next game starts in {{number}} days, and you will be sent its briefing. If you dispute this ending, write to the moderator before then."
  site-delay: "This game is watched. Its site shows everything, to your enemies too, {{number}} turn{{^single}}s{{/single}} late. Private messages are never shown."
  redealt: The cards and dice were dealt afresh for this turn.
  hand-edit: The moderator edited the game file by hand before this turn.
  new-seal:
    - "The deal key has been changed, so the seal is not the one you had before. Keep the new one: {{seal}}"
    - The deal key has been changed, so the seal is not the one you had before.
  misdirected: Your orders were for another game or turn, so none of them counted.
  dropped-line: "Line {{line}} of your orders was left out: {{problem}}{{^question}}.{{/question}}"
  no-usable-orders: None of your orders could be used, so the turn was played without them.
  no-orders: No orders came from you in time, so the turn was played without them.
  automatic: The rules are playing your figures for now. Send orders to take them back.
  missing-orders: "The turn was played without orders from {{player}}."

news:
  hit: "{{actor}} {{was}} hit{{#state}}, and {{is}} {{state}}{{/state}}."
  state: "{{actor}} {{is}} {{state}}."
  state active: "{{actor}} {{is}} up and in the fight again."
  state surrendered: "{{actor}} {{has}} surrendered."
  state fled: "{{actor}} {{has}} left the board."
  thing held: "{{actor}} {{has}} hold of {{thing}}."
  thing loose: "{{actor}} no longer {{has}} {{thing}}, which is at {{at}}."
  thing gone: "{{thing}} has been taken off the board."
  announce: "{{text}}"
  arrived: "{{actor}} {{has}} arrived."
  truce made: *truce-made
  truce withdrawn: *truce-withdrawn
  truce refused: *truce-refused
  truce broken: *truce-broken
  offer: "A truce is on offer from {{side}}. To take it, write \"accept truce from {{id}}\"."
  event: "Do your plans hold after this turn of events?"
  sighted: "{{actor}} {{has}} come into sight."
  lost: "{{actor}} {{has}} gone out of sight."
  enemy-in-sight: "What will you do about {{actor}}?"
  wounded: "Should {{actor}} carry on, after being hit?"
  out-of-fight: "Do your plans hold with {{actor}} out of the fight?"
  prize: "What is to be done about {{thing}}?"
  plan-failed: "{{actor}} could not {{#step}}\"{{step}}\"{{/step}}{{^step}}fire{{/step}}: {{failed}}."
  idle: "{{actor}} need{{s}} orders for turn {{turn}}."
  busy: "Your figures' orders stay in force unless you change them."
  stopped: "Nothing new. Play stopped after turn {{played}}."
  playing-on: "You are still playing on, so you need not answer, though you may send new orders."

goals:
  goal: "The game goes to {{side}}{{#score}}, with a score of {{score}},{{/score}} if {{clauses}}."
  goal own: "You win{{#score}}, with a score of {{score}},{{/score}} if {{clauses}}."
  escapes-with: "they take {{thing}} off the board"
  escapes-with own: "you take {{thing}} off the board"
  escapes: ["{{figure}} gets off the board", "{{count_words}} of them get off the board", "one of them gets off the board"]
  escapes own: ["{{figure}} gets off the board", "{{count_words}} of your side get off the board", "one of your side gets off the board"]
  object-in: "a turn ends with {{thing}} {{at_place}}"
  in: ["{{figure}} is {{at_place}}", "{{count_words}} of them are {{at_place}}", "one of them is {{at_place}}"]
  in own: ["{{figure}} is {{at_place}}", "{{count_words}} of your side are {{at_place}}", "one of your side is {{at_place}}"]
  holds: "they have {{thing}}"
  holds own: "you have {{thing}}"
  kills: "they kill {{victim}} themselves"
  kills own: "you kill {{victim}} by your own hand"
  fells: "{{victim}} is {{status}} at their hands"
  fells own: "{{victim}} is {{status}} at your hands"
  controls: "{{#count}}{{count_words}} of them{{/count}}{{^count}}they{{/count}} are {{at_place}} with no enemy there"
  controls own: "{{#count}}{{count_words}} of your side{{/count}}{{^count}}you{{/count}} are {{at_place}} with no enemy there"
  when: "\"{{when}}\" holds"
  for-turns: "{{clauses}}, for {{turns_words}} turns running"
  status: "{{figure}} is {{status}}"
  defeats: "nobody is left standing for {{loser}}"
  after-turn: "they are still standing after turn {{turn}}"
  after-turn own: "your side is still standing after turn {{turn}}"
  goal gain: "{{points}} point{{^single}}s{{/single}} to {{side}} if {{clauses}}."
  goal gain own: "You score {{points}} point{{^single}}s{{/single}} if {{clauses}}.{{#secret}} (Secret.){{/secret}}"
  goal loss: "{{points}} point{{^single}}s{{/single}} from {{side}} if {{clauses}}."
  goal loss own: "You lose {{points}} point{{^single}}s{{/single}} if {{clauses}}.{{#secret}} (Secret.){{/secret}}"
  ends: "The game ends after turn {{turn}} at the latest."
  ends points: "The game ends {{#turn}}after turn {{turn}}, or sooner {{/turn}}if only one side is left. The most points then win. They go by how things stand at the end."
  allies: "You are allied with {{side}}. You know where their figures are, and win together."
  truces: "You have a truce with {{side}}."
  may-parley: "You may write \"offer truce to SIDE\", \"accept truce from SIDE\" and \"break truce with SIDE\". Only the two sides learn of it."
  expected: "Due on turn {{turn}}, {{#edge}}from the {{edge}}{{/edge}}{{^edge}}at {{at}}{{/edge}}: {{figure}}."
  expected event: "Waiting for an event, to come on at {{at}}: {{figure}}."
  total: "{{side}}: {{points}} point{{^single}}s{{/single}}."
  met: "Scored {{points}}: {{clauses}}."
  met loss: "Lost {{points}}: {{clauses}}."
  unmet: "Missed {{points}}, due if {{clauses}}."
  unmet loss: "Kept {{points}}, forfeit if {{clauses}}."
  last-standing: The last side standing wins.
  last-standing otherwise: Failing any other result, the last side standing wins.

labels:
  diagram: "{{actor}} at {{target}}"
  card:
    - "{{Figure}}{{#purpose}} {{purpose}}{{/purpose}}: {{draw}}{{#result}}, {{result}}{{/result}}"
    - "{{#purpose}}{{Purpose}}: {{/purpose}}{{draw}}{{#result}}, {{result}}{{/result}}"
  calls: "Drawn: {{draw}}"
  elsewhere: "Farther off there was more than can be told here. Moves: {{moves}}. Shots: {{shots}}. Wounds: {{wounds}}. Deaths: {{deaths}}. The JSON report has it all."
  more-draws: (the rest are in the JSON report)
  only-cards: Cards were drawn, but nothing was seen to come of them.
  no-draws: none
  turns: "{{#last}}Turns {{first}} to {{last}}{{/last}}{{^last}}Turn {{first}}{{/last}}"
  lull: Nothing was seen to happen.
  in-turn: "Turn {{turn}}: {{text}}"
  weapon: "{{name}}{{#drawn}} in hand{{/drawn}}{{#capacity}} ({{rounds}} of {{capacity}} loaded){{/capacity}}"
  unarmed: unarmed
  upstairs: "upstairs{{#where}} {{where}}{{/where}}"
  mounted: "riding {{thing}}"
  carrying: "carrying {{thing}}"
  aboard: "in {{thing}}"
  held: "held by {{figure}}"
  heavy: "takes {{count_words}} to carry"
  step: "{{step}}{{#until}}, until {{until}}{{/until}}"

log:
  order: "{{first}}{{#last}}-{{last}}{{/last}}. {{step}}{{#failed}}: {{failed}}{{/failed}}"
  order reaction: "{{first}}{{#last}}-{{last}}{{/last}}. {{step}} (reacting: \"{{reaction}}\"){{#failed}}: {{failed}}{{/failed}}"
  order goal: "{{first}}{{#last}}-{{last}}{{/last}}. {{step}} (goal){{#failed}}: {{failed}}{{/failed}}"
  order auto: "{{first}}{{#last}}-{{last}}{{/last}}. {{step}} (automatic){{#failed}}: {{failed}}{{/failed}}"
  failed: ["{{step}}: {{failed}}", "A step came to nothing: {{failed}}"]
  finished: []
  unreached: "Dropped, as {{why}}: {{step}}"
  unreached carried: "Left for next turn, as {{why}}: {{step}}"
  unreached carried step=repeat: []

verbs:
  bar: "bar the door{{#target}} at {{target}}{{/target}}"
  force: "force the door{{#target}} at {{target}}{{/target}}"
  stow: "stow {{#load}}{{load}}{{/load}}{{^load}}the load{{/load}} in {{#target}}{{target}}{{/target}}{{^target}}the wagon{{/target}}"
  hold: wait
  auto: leave it to the rules
  repeat: start the plan again
  deploy to: "set up at {{target}}{{#word}}, {{word}}{{/word}}"
  aim: ["aim{{#weapon}} the {{weapon}}{{/weapon}} at {{target}}", take aim]
  shoot: "shoot at {{target}}{{#weapon}} with the {{weapon}}{{/weapon}}"
  leave: "leave the board{{#target}} by {{target}}{{/target}}"
  watch: ["watch {{target}}, and fire at the first enemy seen there", "watch, and fire at the first enemy seen"]
  take: "pick up {{target}}"
  lie: lie down
  stand: stand up
  upstairs: go upstairs
  downstairs: go downstairs

likely:
  prize: ["take {{prize}} / {{#home}}go to {{home}}{{/home}}{{^home}}{{#horse}}mount {{horse}} / {{/horse}}{{#leave}}leave{{/leave}}{{^leave}}auto{{/leave}}{{/home}}"]
  at-prize: ["take {{prize}} / {{#home}}go to {{home}}{{/home}}{{^home}}{{#horse}}mount {{horse}} / {{/horse}}{{#leave}}leave{{/leave}}{{^leave}}auto{{/leave}}{{/home}}"]
  ride-to-prize: ["go to within 2 of {{prize}} / dismount / auto"]
  steed: ["mount {{prize}} / {{#home}}go to {{home}}{{/home}}{{^home}}{{#leave}}leave{{/leave}}{{^leave}}auto{{/leave}}{{/home}}"]
  laden: ["go to {{home}} / auto"]
  escaping: ["{{#horse}}mount {{horse}} / {{/horse}}leave"]
  bound: ["go to {{home}} / auto"]
  thief: ["go to within {{range}} of {{thief}} / shoot {{thief}} / auto"]
  goal: [auto]
  target: ["shoot {{enemy}} / auto"]
  far: ["go to within {{range}} of {{enemy}} / auto"]
  guard: ["go to within {{range}} of {{prize}} / auto"]
  defend: ["take cover / auto"]
  empty: ["reload / auto"]
  quiet: ["go to {{place}} until sees enemy / auto"]
  deploy: ["deploy to {{point}}"]
  any: [auto, hold]

words:
  phase: {plot: As the next turn begins}
  unit: {in: [inch, inches], cm: [centimetre, centimetres]}
  band: {short: short range, close: close range, medium: medium range, long: long range}
  cost: {phase: [phase, phases], card: [card, cards], point: [point, points]}
  status: {active: in the fight, down: knocked down, killed: dead, fled: off the board}
  health: {light: lightly wounded, severe: badly wounded}
  posture: {prone: lying down, on-back: lying face up}
  thing: {down: shot down, tied: tied up}
  bar:
    ducked: ducked behind cover
    out-of-range: out of range
    out-of-sight: no line of sight
    unarmed: no gun to fire
  failed:
    already: there was no need
    barred: the door was barred on the other side
    broken: the door had been broken in
    guarded: an enemy was aboard the wagon
    no-wagon: there was no wagon within reach
    passenger: only the driver can move a wagon
    wrong-side: a door is barred from inside
    empty: the gun was empty
    full: the gun was already full
    hands-full: there was no hand free
    lost: no way could be found in time
    mounted: it cannot be done from the saddle
    no-cover: there was no cover to be had
    no-door: there was no door within reach
    no-horse: there was no such horse within reach
    no-mount: there was nothing to mount within reach
    no-scenery: there was nothing of that kind there
    no-stairs: there were no stairs
    no-taker: there was no friend there to take it
    no-target: there was no target
    no-thing: it was not there
    no-way: there was no way through
    not-held: it was not in hand
    not-mounted: it can be done only from the saddle
    occupied: somebody else already had it
    too-far: it was too far away
    unarmed: there was no weapon for it
  why:
    out: the figure was out of the fight
    reacting: reactions took the time
    time: the turn ran out
    waiting: the wait was not over

crib: |
  Give each figure a line: its name, a colon, and its steps.

    tex: move to 12,8 / shoot nearest
    tex when under fire: take cover

  Here Tex stands for a figure of yours.

cautions:
  deploy too-late: "'deploy' is only for a set-up turn; write 'move to' or 'go to'"
  deploy no-zone: "this side has no set-up zone and starts where it stands; delete this step"
  deploy outside: "that is outside your set-up zone; give a point from {{from}} to {{to}}"
  deploy wall: "there is a wall at that point; give one beside it"
  deploy no-stairs: "there is no upper floor at that point; leave out 'upstairs', or give a point in a building that has one"
  blind-condition: "'empty', 'loaded' and 'under fire' are known only of your own side, so they never hold of anybody else; use another condition"
  repeat-in-reaction: "'repeat' does nothing in a reaction, which starts again whenever it holds; leave it out"
  after-watch: "this step is never reached, since a watch lasts until it is replaced; give the 'watch' an 'until', or leave this out"
  watch out-of-range: "that is beyond the range of {{his}} gun; move closer first"
  watch out-of-sight: "{{he}} cannot see that from there; {{he}} will fire only at an enemy near it who is in sight"
  hindered no-scenery: "there is nothing of that kind there; give a point, or another place"
  hindered no-taker: "only a friend who is still in the fight can take it; check the name"
  hindered not-held: "{{actor}} will not be holding that; take it first"
  after-auto: "this step is never reached; give the 'auto' before it an 'until'"
  target-out: "{{target}} is already out of the fight; pick another target"
  target-friend: "{{target}} is a friend, on your own side; check the name"
  idle-parley accept: "that side has offered no truce, so this will do nothing; write 'offer truce to {{meant}}'"
  idle-parley break: "you have no truce with {{meant}}, so this will do nothing; delete this line"
  target-ally: "{{target}} is an ally; check the name"
  target-truce: "this breaks your truce with {{target}}'s side; check the name"
  target-bystander: "{{target}} is no enemy of yours; check the name"
  held: "{{holder}} has it, and it cannot be taken from an enemy; 'shoot {{foe}}' first"
  target-unseen: "{{target}} is out of sight from there now; this will do nothing unless that changes"
  no-shot no-target: "no enemy is in sight from there now; this will do nothing unless one appears"
  no-shot out-of-range: "{{target}} is out of range now, at {{range}}; move closer first"
  no-shot ducked: "{{target}} is ducked now; a shot can hit only once that changes"
  target-unseen veiled: "darkness or undergrowth hides {{target}} from there now; this will do nothing unless that changes"
  barred-way: "a barred door is in the way; unless a friend inside lifts the bar, {{he}} will try to force it, with one chance in three each turn"
  hindered barred: "that door is barred on the other side; write 'force'"
  hindered broken: "that door has been broken in, and will not shut"
  hindered wrong-side: "a door is barred from inside; go through it first"
  hindered no-wagon: "no wagon will be within reach; go to one first"
  hindered passenger: "only the driver can move a wagon, and nobody can take cover on one; 'dismount' first, or give the order to the driver"
  falls-short: "there is no way there; the move will end as near as it can"
  falls-short mounted: "there is no way there for a rider; the move will end as near as it can"
  gun-full: "the gun will be full already; this will do nothing"
  hindered unarmed: "{{actor}} has no weapon for this; take one first"
  hindered unarmed weapon: "{{actor}} has no {{weapon}}; take one first"
  hindered unarmed fires: "{{actor}} has no gun; take one first"
  hindered empty: "the gun will be empty by then; reload first"
  hindered no-way: "there is no way there; pick somewhere else"
  hindered lost: "I could not tell whether there is a way there; give a nearer point on the way"
  hindered no-cover: "there is no cover within reach; move toward some first"
  hindered no-stairs: "there is no such floor where the figure will be; go to a building first"
  hindered no-door: "no door will be within reach; move next to one first"
  hindered no-mount: "no horse or wagon will be within reach; go to one first"
  hindered no-thing: "nothing that you know of will be within reach; go to it first"
  hindered too-far: "that will be out of reach; go to it first"
  hindered no-target: "your side does not know where that is now; this may do nothing"
  overrun: "by the end of this step the plan needs {{needed}} {{unit}}s, and {{actor}} has {{allowance}}; the rest carries over to the next turn"
  too-much-work: "there is too much to work out beforehand, so from part of {{actor}}'s orders on I could not tell how they will go; they count all the same"
  unread whose: "this line does not say whose order it is; begin it with {{own}}, or 'all', and a colon"
  unread unknown-figure: "you know of no figure called {{words}}; begin the line with {{own}}, or 'all', and a colon"
  unread not-yours: "{{meant}} is not yours to command; begin the line with {{own}}, and a colon"
  unread out-of-fight: "{{words}} is out of the fight ({{meant}}) and takes no orders; leave that figure out"
  unread nobody: "you have no figure that this could be for; delete this line"
  unread group-too-large: "this line is too long for so many figures; shorten it"
  unread remark: "this line is not an order; put '#' before a title or remark, or begin the line with {{own}}, and a colon"
  unread quoted: "this line is quoted from a mail; take away the '>', or delete it"
  unread in-turn: "one figure cannot be told to go after another; give each a line, and make the second wait: '{{self}}: wait until CONDITION / ...'"
  unread same-again: "an unfinished plan carries on with no new order; to keep one from turn to turn, write 'standing {{self}}: shoot {{foe}}'"
  unread play-on: "write 'play on' alone, or with a number of turns up to {{meant}}"
  unread slip: "{{words}} is not understood; did you mean '{{meant}}'?"
  unread misnamed: "you know of no {{kinds}} called {{words}}; did you mean '{{meant}}'?"
  unread no-name: "{{words}} is not understood here, where a name is wanted; write it like '{{#example}}{{.}}{{/example}}{{^example}}{{self}}: shoot {{foe}}{{/example}}'"
  unread unknown-name: "you know of no {{kinds}} called {{words}}; {{#example}}write it like '{{.}}'{{/example}}{{^example}}use a name from your report{{/example}}"
  unread unknown-verb: "{{words}} is not an order; write a step such as '{{self}}: go to {{place}}', 'shoot {{foe}}', 'take cover' or 'watch {{place}}'"
  unread verb-wanted: "a verb is wanted before {{words}}; write it like '{{self}}: go to {{place}} / shoot {{foe}}'"
  unread other-rules: "{{words}} is not an order under {{meant}}; leave it out"
  unread tense: "{{words}} tells what is past; give the order itself, as in '{{self}}: shoot {{foe}}'"
  unread talk: "talk is not a step; give it a line of its own: 'say all: WORDS'"
  unread capture: "no order takes a prisoner; write '{{self}}: aim {{foe}}', and call for a surrender with 'say all: WORDS'"
  unread stand-and-fight: "{{words}} could mean two things; write '{{self}}: shoot {{foe}}', or 'fight {{foe}}' for hand to hand"
  unread feint: "a figure cannot be ordered to trick the enemy; say what he does, as in '{{self}}: move toward {{foe}}'"
  unread one-horse: "a figure handles one horse at a time; name it, as in 'lead HORSE to {{place}}'"
  unread sequence: "give the steps in the order in which they are done, as in '{{self}}: reload / shoot {{foe}}'"
  unread truce-with: "it is not clear which side the truce is with; end the line with {{meant}}"
  unread no-truce: "you have no enemy side to make a truce with; delete this line"
  unread half-condition: "the condition is not finished; write one such as 'sees {{foe}}', '{{foe}} within 6' or 'under fire'"
  unread they: "it is not clear who {{words}} are; begin the line with their names, or 'all'"
  unread out: "'out' means out of the fight; for a place, write '{{meant}} not at {{place}}'"
  unread go-for: "{{words}} could mean several things; write 'shoot {{foe}}', 'fight {{foe}}' or 'go to {{foe}}'"
  unread bare-cover: "{{words}} could mean two things; write 'take cover', or 'watch' to fire at whoever shows"
  unread at-the-same-time: "a figure does one thing at a time, so {{words}} cannot go with the step before; leave it out, or put 'then' before it"
  unread lost: "it is not clear what part {{words}} has in this order; write plain steps, as in '{{self}}: go to {{place}} / shoot {{foe}}'"
  unread way-round: "it is not clear which way round {{words}} to go; give a point on the way, or only where the move ends"
  unread not-mounted: "{{words}} needs a horse or wagon, and {{self}} is on foot; put 'mount' first, or write 'go to {{place}}'"
  unread whose-condition: "it is not clear which figures this condition is for; give each a line of his own"
  unread two-senses: "{{words}} could mean several things; write a plain step, such as '{{self}}: go to {{place}}' or 'fight {{foe}}'"
  unread edge: "it is not clear whether he stops at the {{words}}; write 'leave {{meant}}' to go off the board for good, or else 'go to the {{meant}} edge'"
  unread how-long: "{{words}} may be one shot or many; write 'shoot {{meant}} until {{meant}} out', or else leave out 'first'"
  unread how-far: "{{words}} could mean two things; write 'leave' to go off the board for good, or else 'go outside' or 'move away from {{foe}}'"
  unread at-friend: "{{words}} would be an attack on your own {{meant}}; name an enemy whom you have seen, or write '{{self}}: shoot nearest'"
  unread own-mount: "{{self}} is on {{meant}} already; name the horse or wagon that is meant"
  unread while: "what follows {{words}} is not understood; if it is an order, give it a line of its own, and else leave it out"
  unread doer: "it is not clear whether {{words}} is {{self}}; write the name"
  unread watch-fires: "a figure on watch fires at the first enemy that he sees; leave out {{words}}, or write '{{self}}: face {{foe}}'"
  unread shot: "{{words}} is not an order; did you mean 'shoot'?"
  too-much-to-read: "this is past the limit of work for one file, so the rest is not read; send fewer lines, or plainer ones"
  unread too-involved: "this line is too involved to read; use fewer words"
  unread needless: "{{words}} needs no order; leave it out"
  unread negative: "an order says what to do, not what to leave undone; write '{{self}}: hold', or name the target, as in 'shoot {{foe}}'"
  unread clear: "'clear' cannot be a step; give it a line of its own: '{{self}}: clear'"
  unread moderators: "'{{verb}}' is for the moderator alone; leave it out"
  unread ruling: "this takes one figure and a line of its own; write it like '{{example}}'"
  unread no-step: "no step is given; write one, such as '{{self}}: hold'"
  unread new-step: "{{words}} begins a new step; put '/' before it"
  unread after-step: "{{words}} is not understood here; put '/' between steps, as in '{{self}}: go to {{place}} / shoot {{foe}}'"
  unread unknown-word: "{{words}} is not understood after '{{verb}}'; write it like '{{example}}'"
  unread link: "'{{verb}}' cannot take {{words}}; write it like '{{example}}'"
  unread second-target: "'{{verb}}' has its target already, and cannot take {{words}} too; write a step for each, with '/' between them"
  unread figures-only: "'{{verb}}' takes a figure, not {{words}}; write '{{example}}', or 'watch {{place}}' to fire at whoever shows there"
  unread alternative: "'or' gives a second figure to attack, as in 'shoot {{foe}} or nearest'; here, choose one"
  unread pronoun: "it is not clear who or what {{words}} is; write the name, as in '{{example}}'"
  unread no-target: "'{{verb}}' needs a target; write it like '{{example}}'"
  unread unfinished: "{{words}} is not all that '{{verb}}' needs; write it like '{{example}}'"
  unread own-target: "a figure cannot be his own target; name somebody else after '{{verb}}'"
  unread which-way: "{{words}} does not say which way to go; write 'go to {{place}}', 'move 4 north' or 'move away from {{foe}}'"
  unread cover: "cover is taken behind scenery, or from an enemy; write 'take cover', 'take cover from {{foe}}' or 'go behind {{place}}'"
  unread wait-for: "this does not say what to wait for; write 'wait until {{meant}} within 3' or 'wait until sees {{meant}}'"
  unread take-figure: "{{words}} could mean several things; write 'shoot {{meant}}' or 'fight {{meant}}', or 'take from {{meant}}' for a fallen man's weapon"
  unread take-mount: "{{words}} could mean two things; write 'mount {{meant}}' or 'lead {{meant}} to {{place}}'"
  unread drop-what: "{{self}} carries nothing to drop; write 'duck' to get down, or 'drop gun'"
  unread no-such-scenery: "there is no {{words}} on this board; give a place or a point, as in 'go to {{place}}'"
  unread no-such-door: "it is not clear which door {{words}} is; name the building, as in 'go to {{place}} door', or give the door's point"
  unread which-piece: "{{words}} could be the one at {{meant}}; write its point"
  unread which-gun: "{{self}} has no weapon to draw; to fetch one, write 'take' and its name in your report"
  unread crash-where: "he would be inside already; write '{{self}}: crash to' and a point beyond the door or window"
  unread no-point: "{{words}} is not a point; write two numbers, east then north, as in 12,8"
  unread no-spot: "{{words}} is not understood here; aim at {{meant}}"
  unread no-aim-point: "under these rules a shot is at the whole figure; write '{{self}}: shoot {{foe}}'"
  unread no-number: "'{{verb}}' cannot take {{words}} here; write it like '{{example}}'"
  unread bad-number: "{{words}} is not a number that this step takes; give one from {{meant}}"
  unread range: "{{words}} could be a range or a number of shots; for a range, write '{{self}}: shoot {{foe}} if {{foe}} within {{meant}}'"
  unread turns: "turns are counted only for a plan's first step; write 'until turn 6', with the turn's own number"
  unread only-once: "'{{verb}}' is done only once; leave out the 'until'"
  unread too-many-steps: "this is past the limit of {{meant}} steps a line; use fewer"
  unread after-repeat: "nothing after 'repeat' can be reached; make 'repeat' the last step"
  unread nothing-to-repeat: "there is nothing to repeat; write it like '{{self}}: aim {{foe}} / shoot / repeat'"
  unread breaks-in: "'{{verb}}' can only begin a reaction; write '{{self}} when CONDITION: {{verb}} / ...'"
  unread at-once: "this is done as the turn opens, not in a reaction; write '{{self}}: {{meant}}'"
  unread never-ends: "'{{verb}}' goes on until it is replaced, so the steps after it would never be done; give it an end, as in 'until sees {{foe}}', or make them a reaction"
  unread once: "'once' belongs to a reaction; write '{{self}} once when CONDITION: STEPS'"
  unread no-when: "a reaction begins with 'when'; write it like 'when empty: reload'"
  unread scope: "it is not clear which steps hang on this condition; give those a line of their own: '{{self}} when {{meant}}: STEPS'"
  unread condition: "{{words}} is not a condition; write one such as 'sees {{foe}}', '{{foe}} within 6', '{{foe}} at {{place}}', '{{foe}} moves', 'under fire', 'wounded' or 'empty'"
  unread holds-already: "{{words}} would be read as '{{meant}}', which is so already; name what will be new, as in '{{foe}} moves' or '{{foe}} at {{place}}', or write 'watch {{place}}'"
  unread after-condition: "{{words}} is not understood here; put 'and' between conditions, and ':' before the steps"
  unread after-conditions: "{{words}} is not understood here; put 'and' between conditions"
  unread either: "conditions cannot be joined with 'or'; write the whole thing once for each"
  unread unless-and: "'unless' takes one condition; write 'if', with 'not' in each"
  unread who: "this does not say who is meant; name him, as in '{{foe}} within 6' or '{{foe}} out'"
  unread stays-put: "he would wait for ever to get there; say who moves, as in 'go within 6 of {{foe}} / shoot {{foe}}' or 'hold until {{foe}} within 6 / shoot {{foe}}'"
  unread he: "{{words}} could mean {{self}} or the other figure; write the name"
  unread lifeless: "this can be asked only of a figure; of a thing, ask 'within' or 'at'"
