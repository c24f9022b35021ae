# What the Pontoon rules add to the default voice. See docs/templates.md.
events:
  reserve:
    - "{{actor}} hung back and bided {{his}} time."
    - "{{actor}} stood easy and let the others show their hands."
    - "{{actor}} waited, watching for an opening."
    - "{{actor}} kept still, thumb on the hammer."
  break-in reserve:
    - "It was the moment that {{actor}} had been waiting for."
    - "{{actor}} saw {{his}} chance."
    - "That was when {{actor}} took a hand."
    - "{{actor}} had waited long enough."
  break-in panic:
    - "{{actor}} moved on pure nerve, ahead of all thought."
    - "Instinct took hold of {{actor}}."
    - "{{actor}} had no time to think, and did not try."
    - "Something snapped in {{actor}}."

  shot hit burst:
    - "{{actor}} fired {{rounds_words}} times, and the last shot found {{target}}."
    - "{{actor}} walked {{rounds_words}} shots up to {{target}}, and one struck home."
    - "It took {{actor}} {{rounds_words}} tries, but {{he}} put lead into {{target}}."
    - "{{rounds_words}} shots rolled from {{actor}}'s {{weapon}}, and {{target}} stopped one."
    - "{{actor}} kept the hammer going until {{target}} jerked."
    - "{{actor}} poured it on, and one of {{rounds_words}} bullets caught {{target}}."
    - "{{actor}} hunted {{target}} with {{rounds_words}} shots, and the last ran {{target_him}} down."
    - "{{actor}} would not be denied, and hit {{target}} on the last of {{rounds_words}} tries."
  shot hit burst rounds=2:
    - "{{actor}} missed {{target}} once, but not twice."
    - "{{actor}} fired a quick pair, and the second found {{target}}."
    - "{{actor}}'s first shot got the range, and the next got {{target}}."
    - "Twice {{actor}}'s {{weapon}} spoke, and {{target}} stopped one."
    - "{{actor}} fired, corrected, and hit {{target}}."
    - "One shot from {{actor}} went by {{target}}. The next did not."
  shot miss burst: &burst
    - "{{actor}} sent {{rounds_words}} shots at {{target}} and drew no blood."
    - "{{rounds_words}} slugs from {{actor}}'s {{weapon}} went hunting {{target}}, and came up empty."
    - "{{actor}} burned {{rounds_words}} cartridges on {{target}}, with only smoke to show for it."
    - "{{actor}} spent {{rounds_words}} rounds on {{target}} and the {{cover}}, mostly the {{cover}}."
    - "{{actor}} let go {{rounds_words}} rounds, and {{target}} came through them whole."
    - "{{actor}} stitched {{rounds_words}} holes in the air around {{target}}."
    - "Dust jumped about {{target}}'s boots as {{actor}} fired {{rounds_words}} rounds."
    - "{{actor}} tried {{target}} with {{rounds_words}} shots, and never quite found the range."
    - "{{actor}} put {{rounds_words}} bullets near {{target}}, and near was all."
    - "{{actor}} worked {{his}} {{weapon}} fast, and {{target}} heard {{rounds_words}} bullets go by."
    - "{{actor}} threw {{rounds_words}} shots across {{range}} at {{target}}, and none struck.{{afar}}"
    - "{{actor}} cracked off {{rounds_words}} shots, but {{target}} was never where they went."
    - "{{actor}} felt for {{target}} with {{rounds_words}} shots, and found only the {{cover}}."
    - "{{actor}} bracketed {{target}} with {{rounds_words}} rounds."
    - "{{actor}} kept {{target}} hopping with {{rounds_words}} shots, but could not connect."
    - "{{actor}} slammed {{rounds_words}} bullets past {{target}}'s head."
    - "{{actor}} gave {{target}} {{rounds_words}} reasons to leave, none of them final."
    - "{{actor}} fogged the air with {{rounds_words}} shots, and {{target}} was still there behind it."
    - "{{actor}} pecked at {{target}} with {{rounds_words}} rounds, always a little off."
    - "{{actor}} rattled off {{rounds_words}} shots that did no more than worry {{target}}."
    - "{{actor}} hammered the {{cover}} with {{rounds_words}} slugs meant for {{target}}."
    - "{{actor}} spent {{rounds_words}} cartridges learning where {{target}} was not."
    - "{{actor}} laid {{rounds_words}} shots close about {{target}}, like a knife thrower at a fair."
    - "{{actor}}'s {{weapon}} bucked through {{rounds_words}} rounds, and left {{target}} untouched."
  shot miss burst aimed: *burst
  shot miss total=20: &whisker
    - "{{actor}} came within a hair of {{target}}."
    - "Lead from {{actor}}'s {{weapon}} went through {{target}}'s hat."
    - "{{actor}} fired, and an inch to the left would have drawn {{target}}'s blood."
    - "{{actor}} shot a button off {{target}}'s coat."
    - "{{actor}} clipped a lock of {{target}}'s hair."
    - "{{actor}}'s bullet burned the cloth on {{target}}'s shoulder."
    - "{{actor}} missed {{target}} by the thickness of a playing card."
  shot miss aimed total=20: *whisker
  shot bust:
    - "{{actor}} jerked the trigger, and the shot flew wild of {{target}}."
    - "{{actor}} tried too hard, and shot clean over {{target}}."
    - "{{actor}}'s {{weapon}} bucked, and {{target}} was in no danger at all."
    - "{{actor}} snatched at the shot, and it went nowhere near {{target}}."
    - "Wherever {{actor}}'s bullet went, {{target}} never heard it."
    - "{{actor}} fired in {{target}}'s general direction, and that was the best to be said for it."
    - "{{actor}} yanked the gun off {{target}} just as it fired."
    - "{{actor}} overdid it, and missed {{target}} by a wagon's length."
  shot bust burst:
    - "{{actor}} loosed {{rounds_words}} shots at {{target}}, wilder as {{he}} went."
    - "{{actor}} got greedy, and after {{rounds_words}} shots {{his}} aim had climbed clean off {{target}}."
    - "{{actor}} sprayed {{rounds_words}} rounds everywhere but at {{target}}."
    - "After {{rounds_words}} shots {{actor}} could not see {{target}} for the smoke."
    - "{{actor}} fired {{rounds_words}} shots too fast, and {{target}} hardly troubled to look."
    - "{{actor}} let the {{weapon}} run away with {{him}}, and {{rounds_words}} shots went wide of {{target}}."
    - "{{actor}} began well on {{target}}, but the last of {{rounds_words}} shots spoiled it."
    - "{{actor}} scattered {{rounds_words}} bullets over the county, and none on {{target}}."
    - "{{actor}} lost {{his}} temper with {{target}}, and {{rounds_words}} cartridges with it."
    - "{{actor}} blazed off {{rounds_words}} rounds at {{target}}, and mostly endangered the birds.{{outdoors}}"
    - "{{actor}} flung {{rounds_words}} shots at {{target}} as if lead were free."
    - "{{actor}} went for speed, and {{target}} had {{rounds_words}} wild shots to laugh at."
    - "{{actor}} chased {{target}} with {{rounds_words}} bullets and overshot by a mile."
    - "{{actor}} made a fine racket with {{rounds_words}} rounds, none of them near {{target}}."
    - "{{actor}} slapped out {{rounds_words}} shots at {{target}}, and the recoil did the aiming."
    - "{{actor}} squandered {{rounds_words}} shells on the air above {{target}}."
    - "{{actor}}'s {{weapon}} jumped in {{his}} hand, and {{rounds_words}} shots strayed far from {{target}}."
    - "{{actor}} rushed {{rounds_words}} shots at {{target}}, and lost the mark altogether."
  shot hit weapon=scattergun:
    - "{{actor}}'s scattergun boomed, and {{target}} took the charge."
    - "{{actor}} gave {{target}} a barrel of buckshot."
    - "{{actor}} touched off a barrel, and it caught {{target}} full."
    - "Buckshot from {{actor}}'s gun tore into {{target}}."
  shot miss weapon=scattergun:
    - "{{actor}}'s scattergun boomed, and buckshot rattled all round {{target}}."
    - "{{actor}} let off a barrel at {{target}} and raised a great deal of dust."
    - "{{actor}} filled the air with buckshot, but {{target}} was between the pellets."
    - "A charge from {{actor}}'s scattergun howled past {{target}}."
  spread:
    - "Stray pellets hissed past {{target}}."
    - "The spread came near to taking {{target}} as well."
    - "Spent buckshot pattered down around {{target}}."
    - "{{target}} felt the wind from the edge of the blast."
    - "A few wild pellets sang by {{target}}."
    - "{{target}} was on the fringe of the pattern, and lucky."
  spread hit:
    - "The spread caught {{target}}."
    - "{{target}} was standing too near, and got a share."
    - "Buckshot is not particular, and some found {{target}}."
    - "The edge of the charge ripped into {{target}}."
  throw:
    - "{{actor}} flung {{a_weapon}} at {{target}}, and it fell in the dirt."
    - "{{actor}}'s {{weapon}} spun past {{target}}."
    - "Steel flashed from {{actor}}'s hand and missed {{target}}."
    - "{{actor}} threw {{a_weapon}} at {{target}}, and only lost it."
  throw hit:
    - "{{actor}}'s {{weapon}} turned once in the air and stuck in {{target}}."
    - "{{actor}} whipped {{a_weapon}} into {{target}}."
    - "Steel flashed from {{actor}}'s hand and found {{target}}."
    - "{{actor}} threw {{a_weapon}}, and {{target}} never heard it coming."
  flinch:
    - "{{actor}} lost a beat, wondering if {{he}} had been hit."
    - "It is hard to mind your work with lead that close, as {{actor}} found."
    - "{{actor}}'s shoulders came up around {{his}} ears."
    - "So much attention made {{actor}} blink."
    - "The near miss gave {{actor}} something to think about."
    - "{{actor}} flinched in spite of {{himself}}."
    - "The whine of lead set {{actor}}'s teeth on edge."
    - "Being shot at put {{actor}} off {{his}} stroke."
    - "For a moment all {{actor}} wanted was to be smaller."
    - "The wind of the shooting made {{actor}} shrink."
    - "Whatever {{actor}} had been about to do, {{he}} ducked first."
    - "Grit stung {{actor}}'s cheek, and {{he}} jerked away."
    - "Nobody stands tall under fire, and {{actor}} did not."
    - "The lead had come near enough to make {{actor}} pull in {{his}} head."
    - "{{actor}} shied like a colt."
    - "{{actor}} cringed, ears ringing."
    - "{{actor}} hunched low, rattled."
    - "{{actor}} spent a moment counting {{his}} limbs."
    - "The narrowness of the escape shook {{actor}}."
    - "{{actor}} winced, and lost time that {{he}} could not spare."
    - "It took {{actor}} a second to trust {{his}} luck."
    - "{{actor}} ducked before {{he}} knew it."

  move jump:
    - "{{actor}} vaulted across."
    - "{{actor}} went over in one bound."
    - "{{actor}} put a hand on the top and swung over."
    - "{{actor}} took the jump."
  move climb:
    - "{{actor}} clambered {{#entered}}into {{entered}}{{/entered}}{{^entered}}across{{/entered}}."
    - "{{actor}} threw a leg over and climbed {{#left}}out of {{left}}{{/left}}{{^left}}through{{/left}}."
    - "{{actor}} hauled {{himself}} over."
    - "{{actor}} scrambled to the other side."

  challenge waits:
    - "{{actor}} called {{target}} out, and stood waiting."
    - "{{actor}} named {{target}} for all to hear, and let {{target_him}} come."
    - "{{actor}} planted {{his}} feet and waited for {{target}}."
    - "{{actor}} invited {{target}} to step out and settle it."
  challenge unanswered:
    - "{{actor}} called {{target}} out, and got no answer."
    - "{{actor}} offered {{target}} a fair fight. {{Target}} had other plans."
    - "{{actor}}'s challenge to {{target}} hung in the air and died there."
    - "{{actor}} dared {{target}} to draw, in vain."
  challenge off: ["The reckoning between {{actor}} and {{target}} would have to wait."]
  duel:
    - "{{actor}} and {{target}} faced each other, hands hovering. Then both moved."
    - "Nothing stirred but the dust between {{actor}} and {{target}}. They went for their guns."
    - "{{actor}} looked {{target}} in the eye, and two hands dropped as one."
    - "It had come down to {{actor}} and {{target}}, and which was the quicker."
  outdrawn slow:
    - "{{actor}}'s gun had barely cleared leather."
    - "{{actor}} never got the hammer back."
    - "{{actor}} {{was}} a heartbeat slow."
    - "{{actor}} {{was}} fast, but not fast enough."
  outdrawn stand-off: ["{{actor}} could not get off a shot."]
  shot hit duel:
    - "{{actor}}'s {{weapon}} came up blazing, and {{target}} took the bullet."
    - "{{actor}} shot {{target}} from the hip."
    - "{{actor}}'s hand was a blur, and the shot struck {{target}}."
    - "{{actor}} needed only one shot to hit {{target}}."
  fight:
    - "{{actor}} closed with {{target}}."
    - "{{actor}} went for {{target}}, tooth and nail."
    - "{{actor}} and {{target}} came to grips."
    - "{{actor}} waded into {{target}}."
  blow miss:
    - "{{actor}} swung and found only air."
    - "{{actor}} lunged too far."
    - "{{actor}} could not get a blow in."
    - "{{actor}} left {{himself}} wide open."
  blow hit:
    - "{{actor}} landed one that {{target}} felt to the boot heels."
    - "{{actor}} got under {{target}}'s guard."
    - "{{actor}} caught {{target}} a fearful blow."
    - "{{actor}} laid into {{target}} with {{his}} {{weapon}}."
  blow hit weapon=knife:
    - "{{actor}}'s knife found {{target}}."
    - "{{actor}} slipped the blade past {{target}}'s guard."
    - "{{actor}} slashed, and {{target}} was too slow."
    - "Steel glinted, and {{actor}} had cut {{target}}."

headlines:
  duel: ["{{actor}} meets {{target}}", "High noon"]
  challenge: ["{{actor}} calls out {{target}}"]
  outdrawn: ["High noon"]
  fight: ["{{actor}} and {{target}} come to blows"]
  blow: ["Hand to hand"]
  throw: ["Cold steel"]
  spread: ["Buckshot flies"]
