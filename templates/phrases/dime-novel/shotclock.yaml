# What the Shot Clock adds to the default voice and to phases.yaml. See docs/templates.md.
events:
  shot hit part: &hit
    - "{{actor}} fired, and the shot took {{target}} in the {{part}}."
    - "{{actor}}'s {{weapon}} spoke, and {{target}}'s {{part}} was in the way."
    - "{{actor}} put one into {{target}}'s {{part}}."
    - "A shot from {{actor}} thudded into {{target}}'s {{part}}."
    - "{{actor}} let {{target}} have it in the {{part}}."
    - "{{actor}} touched the trigger, and lead struck {{target}}'s {{part}}."
    - "{{actor}} scored on {{target}}, in the {{part}}."
    - "Dust puffed from {{target}}'s {{part}} as {{actor}} fired."
    - "{{actor}}'s bullet found {{target}}'s {{part}}."
    - "{{actor}} cut loose and caught {{target}} in the {{part}}."
  shot hit part aimed: *hit
  shot hit part spot astray: &astray
    - "{{actor}} tried for {{target}}'s {{spot}}, pulled the shot, and hit the {{part}}."
    - "{{actor}} aimed for the {{spot}}, but the shot strayed into {{target}}'s {{part}}."
    - "{{actor}}'s shot wandered off its mark and found {{target}}'s {{part}}."
    - "It was {{target}}'s {{spot}} that {{actor}} aimed for, and the {{part}} that {{he}} got."
    - "{{actor}} missed {{target}}'s {{spot}}, but not {{target_his}} {{part}}."
    - "{{actor}}'s shot, meant for the {{spot}}, took {{target}} in the {{part}}."
  shot hit part damage bullseye:
    - "{{actor}} put a bullet just where {{he}} {{was}} looking: in {{target}}'s {{part}}."
    - "{{actor}} fired, and hit the very spot that {{he}} had picked on {{target}}'s {{part}}."
    - "{{actor}} picked a spot on {{target}}'s {{part}}, and drilled it."
    - "Steady as a rock, {{actor}} shot {{target}} in the {{part}}."
    - "{{actor}} called {{his}} shot, and put it in {{target}}'s {{part}}."
  shot hit part damage roll part=gun:
    - "{{actor}} fired, and lead rang on the iron in {{target}}'s fist."
    - "{{actor}}'s shot struck sparks from the weapon in {{target}}'s hand."
    - "It was a shot to tell grandchildren about: {{actor}} hit {{target}}'s weapon."
    - "{{actor}} spared {{target}}'s hide and hit {{target_his}} hardware."
  shot miss strayed strayed=high:
    - "{{actor}} fired high, and {{target}} felt only the wind of it."
    - "{{actor}}'s shot climbed, and sang away past {{target}}."
    - "{{actor}}'s {{weapon}} kicked up, and the shot cleared {{target}}."
    - "{{actor}} held a shade high, and the shot only stirred {{target}}'s hair."
  shot miss strayed strayed=low:
    - "{{actor}} fired low, and the dust jumped behind {{target}}."
    - "{{actor}} jerked the shot down, and {{target}} was spared."
    - "{{actor}} held a shade low and sprayed {{target}} with grit."
    - "{{actor}}'s shot dropped under its mark and left {{target}} whole."
  shot miss strayed strayed=left: &wide
    - "{{actor}} pulled {{his}} shot {{strayed}}, and {{target}} heard it go by."
    - "{{actor}}'s shot went by {{target}}, a little to the {{strayed}}."
    - "{{actor}} had {{target}} lined up, and threw the shot {{strayed}}."
    - "{{actor}} shot a hole in the air just {{strayed}} of {{target}}."
    - "{{actor}}'s lead slid by {{target}} on the {{strayed}}."
    - "{{actor}}'s muzzle twitched {{strayed}}, and {{target}} was spared."
  shot miss strayed strayed=right: *wide
  shot miss roll: &wild
    - "{{actor}} blazed away at {{target}} and hit nothing but air."
    - "{{actor}} burned powder at {{target}} with nothing to show for it."
    - "{{actor}} fired, peered through the smoke, and found {{target}} untouched."
    - "{{actor}} let fly at {{target}}. It went wild."
    - "{{actor}} tried {{target}} at {{range}}, and never came close.{{afar}}"
    - "{{actor}}'s shot at {{target}} went off toward the next county.{{outdoors}}"
    - "{{actor}} jerked the trigger, and {{target}} was none the worse."
    - "{{actor}} took a crack at {{target}}, and might as well have thrown a rock."
    - "{{actor}} made a deal of noise at {{target}}, to no purpose."
    - "{{actor}} missed {{target}} by more than {{he}} would ever admit."
    - "{{actor}}'s {{weapon}} barked, and {{target}} did not even turn {{target_his}} head."
    - "{{actor}} wasted good lead a long way from {{target}}."
    - "{{actor}} fired at {{target}} more in hope than in earnest."
    - "{{actor}} shot wide of {{target}}."
    - "{{actor}}'s bullet passed a long way over {{target}}."
    - "{{actor}} rushed the shot, and {{target}} was never in danger."
    - "{{actor}} banged away at {{target}}, and missed."
  shot miss roll bullseye: ["{{actor}}'s shot went just where it was sent, and {{target}} was not there."]
  shot horse:
    - "{{actor}} fired at {{target}}, and the horse took the bullet."
    - "{{actor}}'s shot went into the horse under {{target}}."
    - "{{actor}} fired on {{target}}, and it was the horse that screamed."
    - "{{actor}} spared {{target}} and hit a thousand pounds of horse."

  wound light part:
    - "{{actor}} swore and clapped a hand to the place."
    - "{{actor}} flinched, bloodied but far from finished."
    - "The wound hurt {{actor}}, but it did not stop {{him}}."
    - "{{actor}} hissed through {{his}} teeth and carried on."
    - "The hit cost {{actor}} some blood and a good deal of temper."
    - "The hit stung like fury, but {{actor}} could still fight."
    - "The hurt was small enough for {{actor}} to ignore."
    - "That one would leave {{actor}} a scar to talk about."
    - "The hit made {{actor}} gasp, and then it made {{him}} angry."
  wound light part delayed:
    - "{{actor}}'s own wound was slight."
    - "{{actor}} had been hit too, though not badly."
    - "Only then did {{actor}} feel the sting of {{target}}'s shot."
    - "{{actor}} came out of the exchange a little bloodied."
  wound severe part delayed:
    - "{{actor}}'s own wound was a bad one, and {{he}} knew it."
    - "Then the pain of {{target}}'s shot caught up with {{actor}}."
    - "{{actor}} had paid dearly in that exchange."
    - "Only now did {{actor}} feel how hard {{he}} had been hit."
  wound severe part:
    - "The wound was a bad one, and {{actor}} knew it."
    - "{{actor}} reeled, and the color drained from {{his}} face."
    - "{{actor}} sagged, and the world swam."
    - "{{actor}} had not much more of that left in {{him}}."
    - "The pain tore a groan out of {{actor}}."
    - "The wound took the starch out of {{actor}}."
    - "One more like that would finish {{actor}}."
  wound light part lamed: &lamed
    - "The leg buckled under {{actor}}, and would not bear {{him}} far again."
    - "{{actor}} would be going at a hobble from now on."
    - "That was the end of running for {{actor}}."
    - "{{actor}} tried {{his}} weight on it, and went white."
  wound severe part lamed: *lamed
  wound light part lamed delayed: *lamed
  wound severe part lamed delayed: *lamed
  lose shot:
    - "{{actor}}'s {{weapon}} spun away into the dust."
    - "{{actor}} stared at an empty, stinging hand."
    - "The {{weapon}} leapt out of {{actor}}'s grip."
    - "{{actor}}'s {{weapon}} turned over twice in the air and landed at {{his}} feet."
  lose let-go weapon:
    - "{{actor}}'s fingers went dead, and the {{weapon}} slid out of them."
    - "The {{weapon}} dropped from {{actor}}'s hand."
    - "{{actor}} could not keep hold of the {{weapon}}."
    - "{{actor}}'s arm fell useless, and the {{weapon}} fell with it."
  lose let-go thing: ["{{actor}}'s arm went dead, and {{thing}} hit the ground."]
  arrest:
    - "{{actor}} thumbed back the hammer and told {{target}} to reach."
    - "{{actor}} had the drop on {{target}}, and they both knew it."
    - "{{actor}} gave {{target}} the choice of a judge or an undertaker."
    - "{{actor}} showed {{target}} the wrong end of a gun from very close."

headlines:
  shot hit part=gun: ["{{actor}} does some fancy shooting"]
  wound lamed: ["{{actor}} takes one in the leg", "No more running for {{actor}}"]
  lose weapon: ["{{actor}} loses {{his}} iron", "An empty hand for {{actor}}"]
