// Lines as people type them, and what each is taken to mean.
#include <string.h>

#include "base/text.h"
#include "support/street.h"

typedef struct {
    const char *typed;
    const char *meant; // NULL if it is just as typed
} Case;

static const Case grammar[] = {
    {"kid: aim pete / shoot", "kid: aim pete / shoot pete"},
    {"kid: move to 12,8 then shoot nearest", "kid: move to 12,8 / shoot nearest"},
    {"kid: duck; reload; look", "kid: duck / reload / look"},
    {"blue: go to Stage Office", "blue: go to stage-office"},
    {"blue: go to saloon upstairs"},
    {"blue: follow kid"},
    {"kid: shoot", "kid: shoot nearest"},
    {"kid: shoot pete 2 with pistol"},
    {"kid: throw knife at pete", "kid: throw pete with knife"},
    {"kid: drag gold to 12,8"},
    {"kid: face north-east / face 100 degrees / face pete"},
    {"kid: take cover from pete / leave west"},
    {"kid: aim pete / shoot pete / repeat"},
    {"kid: wait until pete within 6 of Stage Office / draw / shoot",
     "kid: hold until pete within 6 of stage-office / draw / shoot pete"},
    {"kid when red armed and red within 6: shoot red 2"},
    {"kid once when sees enemy: shoot nearest"},
    {"kid when no enemy within 6.5 and not wounded: reload"},
    {"kid when pete has gold and pete not at saloon: shoot pete"},
    {"kid when under fire: panic / take cover"},
    {"kid when enemy fires at blue: shoot nearest such"},
    {"standing kid when empty: reload"},
    {"standing kid: aim nearest / shoot nearest"},
    {"kid: clear"},
    {"kid: auto"},
    {"say all: This town isn't big enough."},
    {"say gang: We're #1 # a comment", "say gang: We're #1"},
    {"say to Bob: Howdy: partner", "say bob: Howdy: partner"},
    {"game lucky-shoe\nturn 3\npassword a-b-c\nkid: hold\nend\nnonsense", "kid: hold"},
    {"kid: hold\nkid: wait", "kid: hold"},
    {"kid:\nblue: # nothing yet", ""},
};

// Each reads back as it is written.
static const Case wider_steps[] = {
    {"kid: move 8 north / move 2.5 toward pete / move 3 toward 100 degrees"},
    {"kid: move away from pete / move 4 away from saloon"},
    {"kid: go to within 10 of pete / go behind saloon / go outside saloon / go outside"},
    {"kid: go to saloon door / take cover behind nearest trough / leave by saloon"},
    {"kid: watch saloon / watch blue / watch 12,8 / watch north"},
    {"kid: watch"},
    {"kid: shoot pete or red or nearest 2 / shoot whoever has gold"},
    {"kid: take gold / give gold to blue / give pistol to blue / untie"},
    {"kid when pete moves and badly wounded and turn 6: duck"},
    {"kid: drag gold 4 north / drag gold behind saloon"},
    {"kid: move north 4", "kid: move 4 north"},
    {"kid: get up", "kid: look"},
    {"kid: take out pete, then take out his pistol",
     "kid: shoot pete until pete out / draw pistol"},
    {"kid: hold fire and go to the saloon", "kid: go to saloon"},
    {"kid: wait in the saloon until he sees pete", "kid: go to saloon / hold until sees pete"},
    {"kid: advance 5", "kid: move 5 toward nearest"},
    {"kid: run from pete", "kid: move away from pete"},
    {"kid: leave the saloon", "kid: go outside saloon"},
    {"kid: cover the saloon", "kid: watch saloon"},
    {"kid: guard 12,8", "kid: watch 12,8"},
    {"kid: wait 2 turns, then duck", "kid: hold until turn 5 / duck"},
    {"kid: aim / shoot pete if loaded", "kid when loaded: aim pete / shoot pete"},
    {"kid: shoot pete unless he is armed", "kid when pete not armed: shoot pete"},
    {"If Pete comes within 6, the Kid shoots him", "kid when pete within 6: shoot pete"},
    {"kid: go to the saloon and shoot if pete appears",
     "kid: go to saloon / hold until sees pete / shoot pete"},
    {"kid: reload if empty, otherwise shoot pete", "kid: shoot pete\nkid when empty: reload"},
    {"kid: hide behind the trough", "kid: take cover behind nearest trough"},
    {"kid: take the gold to the saloon", "kid: take gold / go to saloon"},
    {"kid: run off with the gold", "kid: take gold / leave"},
    {"kid: shoot pete and red", "kid: shoot pete / shoot red"},
    {"Kid shouts \"Reach!\" and aims at Pete", "kid: aim pete\nsay all: Reach!"},
};

static const Case colour[] = {
    {"Kid to the saloon", "kid: go to saloon"},
    {"Kid: 4 in east, then saloon", "kid: move 4 east / go to saloon"},
    {"Could Sgt Kid shoot Pete, please?", "kid: shoot pete"},
    {"Kid: Pete, aimed", "kid: aim pete / shoot pete"},
    {"Kid nervously scuttles into the saloon, eyes gleaming", "kid: go to saloon"},
    {"Kid reloads so he can shoot Pete", "kid: reload / shoot pete"},
    {"Kid shoots Pete before he can get inside", "kid: shoot pete"},
    {"Kid grins. \"Drop it, Pete!\"", "say all: Drop it, Pete!"},
    {"Kid cries \"Fire!\" and Blue shoots Pete", "blue: shoot pete\nsay all: Fire!"},
    {"kid: shoot \"Lead Fingered Pete.\"", "kid: shoot pete"},
    {"kid: \"move to 12,8 and shoot pete.\"", "kid: move to 12,8 / shoot pete"},
    {"kid: blast the first one through the door", "kid: watch nearest door"},
    {"kid: shoot anyone within 6", "kid when enemy within 6: shoot nearest"},
    {"kid: shoot pete if he is not at the saloon", "kid when pete not at saloon: shoot pete"},
    {"kid: cancel standing orders", "kid: clear"},
};

static const Case roundabout[] = {
    {"kid n blue fwd 4", "kid: move 4 toward nearest\nblue: move 4 toward nearest"},
    {"Kid: two shots, one at Pete and one at Red", "kid: shoot pete / shoot red"},
    {"Blue uses his rifle on Pete", "blue: shoot pete with rifle"},
    {"Blue empties his rifle at Pete", "blue: shoot pete with rifle until empty"},
    {"Send Blue into the saloon", "blue: go to saloon"},
    {"Blue is slow, so he can stay back and guard the saloon", "blue: watch saloon"},
    {"Pete worries me, so the Kid shoots him", "kid: shoot pete"},
    {"Evening! Kid ducks, it's too far for a pistol", "kid: duck"},
    {"The rifleman goes for the gold", "blue: take gold"},
    {"Blue shoots the man with the pistol", "blue: shoot pete"},
    {"Blue joins the Kid and they both duck", "blue: go to kid / duck\nkid: duck"},
    {"Kid gives Pete three rounds", "kid: shoot pete 3"},
    {"Kid shoots Pete if he can see him, otherwise Red", "kid: shoot pete or red"},
    {"Kid shoots Pete until he drops, then moves on to Red",
     "kid: shoot pete until pete out / shoot red"},
    {"Kid shoots Pete and moves on to Red once he is down",
     "kid: shoot pete until pete out / shoot red"},
    {"Kid keeps aiming and firing at Pete until he drops",
     "kid: aim pete / shoot pete / repeat until pete out"},
    {"Kid keeps firing at Pete, reloading as needed",
     "kid: shoot pete until pete out\nstanding kid when empty: reload"},
    {"Kid closes to about 6 inches from Pete", "kid: go to within 6 of pete"},
    {"Kid sidesteps three inches south", "kid: move 3 south"},
    {"Kid holds his fire until Pete is in range", "kid: hold until pete in range / shoot pete"},
    {"Kid shoots whoever picks up the gold", "kid when enemy has gold: shoot whoever has gold"},
    {"If anyone takes the gold, Kid shoots him", "kid when enemy has gold: shoot whoever has gold"},
    {"If Pete or Red comes within 6, Kid shoots him",
     "kid when pete within 6: shoot pete\nkid when red within 6: shoot red"},
    {"If anyone shoots at Blue he ducks", "blue when under fire: duck"},
    {"Kid shoots the first man to come within 8", "kid when enemy within 8: shoot nearest"},
    {"Kid follows Blue and keeps his eyes peeled",
     "kid: follow blue\nkid when enemy in range: move toward blue / shoot nearest"},
    {"Kid takes the gold and runs for the east edge", "kid: take gold / leave east"},
    {"Kid runs to the east edge", "kid: move to 36,8"},
    {"If Blue is wounded, Kid skedaddles on the bay", "kid when blue wounded: mount bay / leave"},
    {"Kid shouts: this is our town", "say all: this is our town"},
};

// Each has words that are easily lost, or a target that is easily guessed wrong.
static const Case subtleties[] = {
    {"Kid goes in the saloon door", "kid: go to saloon door / go to saloon"},
    {"Kid stands near the saloon and yells \"Out!\"", "kid: go outside saloon\nsay all: Out!"},
    {"Kid takes the gold back inside the saloon", "kid: take gold / go to saloon"},
    {"Kid comes at the saloon from behind", "kid: go behind saloon / go to saloon"},
    {"Kid has a look in the saloon", "kid: go to saloon / look"},
    {"Kid shoots through the saloon door at Pete", "kid: shoot pete"},
    {"Kid takes the gold. If Pete comes close he drops them",
     "kid: take gold\nkid when pete within 6: drop gold"},
    {"Kid keeps loading and firing at Pete", "kid: reload / shoot pete / repeat"},
    {"Kid advances until he is 10 from Red", "kid: move toward red until within 10 of red"},
    {"Kid advances 2 and shoots Red", "kid: move 2 toward red / shoot red"},
    {"kid: advance 2 / shoot red", "kid: move 2 toward nearest / shoot red"},
    {"Kid fires, reloads, and repeats until Red is down",
     "kid: shoot red / reload / repeat until red out"},
    {"Kid shoots Pete and turns on Red", "kid: shoot pete / shoot red"},
    {"Kid shoots Pete if he's still up, and Red if not", "kid: shoot pete or red"},
    {"Kid aims at Pete and takes a careful shot", "kid: aim pete / shoot pete"},
    {"Kid aims at Red as soon as he shows, and fires", "kid when sees red: aim red / shoot red"},
    {"Kid empties his gun at the first man into the saloon",
     "kid when enemy at saloon: shoot nearest such until empty"},
    {"Kid goes into the saloon and fights anyone who gets inside",
     "kid: go to saloon\nkid when enemy at saloon: fight nearest such"},
    {"If Red fires at him, Kid shoots", "kid when red fires at kid: shoot red"},
    {"If the shooting starts, Kid ducks", "kid when enemy fires: duck"},
    {"Once Blue is in the saddle, Kid leaves", "standing kid once when blue mounted: leave"},
    {"Kid covers the saloon and fires at anyone within 6",
     "kid: hold\nkid when enemy within 6: shoot nearest"},
    {"Kid runs to the saloon, firing at Red as he goes",
     "kid: move toward saloon / shoot red / repeat until at saloon"},
    {"Kid fires at Red and reloads until Red is out",
     "kid: shoot red / reload / repeat until red out"},
    {"Kid kills Red and takes the gold", "kid: shoot red until red out / take gold"},
    {"Kid takes cover and returns fire", "kid: take cover / shoot nearest"},
    {"Kid carries the gold into cover", "kid: take gold / take cover"},
    {"Kid watches east, Blue north", "kid: watch east\nblue: watch north"},
    {"Kid gives the gold to Blue, who runs to the saloon",
     "kid: give gold to blue\nblue: hold until has gold / move to saloon"},
    {"Kid runs to the saloon without stopping to shoot", "kid: move to saloon"},
    {"Kid surrenders if he gets shot", "kid when wounded: surrender"},
    {"Kid shoots the nearer of the two", "kid: shoot nearest"},
    {"Kid holds the saloon until turn 6, then leaves",
     "kid: go to saloon / watch until turn 6 / leave"},
    {"If Red hits Blue, Kid ducks", "kid when red fires at blue and blue wounded: duck"},
    {"Kid waits until someone enters the saloon, then shoots him",
     "kid: hold until enemy at saloon / shoot nearest such"},
    {"if red gets close kid shoots him", "kid when red within 6: shoot red"},
    {"kid go 2 the saloon", "kid: go to saloon"},
    {"Kid falls back to the saloon on turn 6", "standing kid once when turn 6: move to saloon"},
    {"Take cover, Kid and Blue, and reload", "kid: take cover / reload\nblue: take cover / reload"},
    {"Kid runs to the saloon to keep watch", "kid: move to saloon / watch"},
    {"Kid reloads when he has to", "standing kid when empty: reload"},
    {"Kid keeps more than 3 inches from Pete", "kid when pete within 3: move away from pete"},
    {"Kid fires at Red when he can, then reloads", "kid when red in range: shoot red / reload"},
    {"Kid follows Blue and shoots Red",
     "kid: follow blue\nkid when red in range: move toward blue / shoot red"},
    {"If Kid is hit, everyone else ducks",
     "blue when kid wounded: duck\njose when kid wounded: duck\nivan when kid wounded: duck"},
    {"Kid goes to the saloon, followed by Blue", "kid: go to saloon\nblue: follow kid"},
    {"Kid enters the stage office by the door",
     "kid: go to stage-office door / go to stage-office"},
    {"Kid enters the saloon from the back", "kid: go behind saloon / go to saloon"},
    {"Kid follows Blue and ducks if shot at", "kid: follow blue\nkid when under fire: duck"},
    {"kid 12,8 then shoot pete", "kid: go to 12,8 / shoot pete"},
    {"Kid goes to the bay and rides for the saloon", "kid: go to bay / mount bay / move to saloon"},
    {"Kid goes at Pete with his fists", "kid: fight pete"},
    {"Kid keeps picking at Pete", "kid: shoot pete until pete out"},
    {"If Pete moves, Kid ducks and Blue shoots him",
     "kid when pete moves: duck\nblue when pete moves: shoot pete"},
    {"Kid closes on Pete and holds his fire until he is within 4",
     "kid: move toward pete until pete within 4 / shoot pete"},
    {"Kid keeps moving east", "kid: move toward east / repeat"},
    {"Kid glares at Red and fires", "kid: shoot red"},
    {"Kid shoots at Pete, Blue at Red, Ivan at Pete",
     "kid: shoot pete\nblue: shoot red\nivan: shoot pete"},
    {"Kid saves his shot for whoever picks up the gold",
     "kid when enemy has gold: shoot whoever has gold"},
    {"Kid waits till he sees them", "kid: hold until sees enemy"},
    {"Kid draws back", "kid: move away from nearest"},
    {"Kid looks for cover", "kid: take cover"},
    {"Kid ducks out of the saloon", "kid: go outside saloon"},
    {"Kid takes the gold and gets off by the nearest edge", "kid: take gold / leave"},
    {"If Red fires at Kid, he fires back at him", "kid when red fires at kid: shoot red"},
    {"Kid waits a turn", "kid: hold until turn 4"},
    {"Kid sticks by Blue", "kid: follow blue"},
    {"Kid stands guard next to the bay", "kid: go to bay / watch bay"},
    {"Kid uses the trough for cover", "kid: take cover behind nearest trough"},
    {"Kid stands guard outside the saloon", "kid: go outside saloon / watch"},
    {"Kid lies in wait in the saloon", "kid: go to saloon / watch"},
    {"Kid takes the gold out of the saloon", "kid: take gold / go outside saloon"},
    {"Kid only returns fire", "kid when enemy fires at kid: shoot nearest such"},
    {"Kid goes to the trough and shoots Pete if he moves",
     "kid: go to nearest trough\nkid when pete moves: shoot pete"},
    {"Kid takes cover behind the trough to reload when empty",
     "standing kid when empty: take cover behind nearest trough / reload"},
    {"Kid keeps Pete's head down", "kid: shoot pete until pete out"},
    {"Kid goes to the saloon, and once there shoots anyone within 10",
     "kid: go to saloon\nkid when enemy within 10 and at saloon: shoot nearest"},
    {"Hold your fire, Kid, until Pete is within 5", "kid: hold until pete within 5 / shoot pete"},
    {"Kid goes behind the saloon to get a shot at Red", "kid: go behind saloon / shoot red"},
    {"Kid shoots Pete; if he has no shot at Pete, then Red", "kid: shoot pete or red"},
    {"Kid runs to the saloon while Blue covers him", "kid: move to saloon\nblue: watch"},
    {"Kid shoots anyone who lays a hand on the gold",
     "kid when enemy has gold: shoot whoever has gold"},
    {"Kid takes aimed shots at Pete", "kid: aim pete / shoot pete / repeat until pete out"},
    {"Forget Kid's earlier orders; he takes cover", "kid: clear\nkid: take cover"},
    {"When the pistol is empty Kid drops it", "kid when empty: drop pistol"},
    {"Kid picks off Pete first, then Red",
     "kid: shoot pete until pete out / shoot red until red out"},
    {"Kid shoots Pete, and once Pete is down he shoots Red",
     "kid: shoot pete until pete out / shoot red"},
    {"Kid takes his time and shoots Pete", "kid: aim pete / shoot pete"},
    {"Kid advances on the saloon", "kid: go to saloon"},
    {"Kid reloads whenever he is empty", "standing kid when empty: reload"},
    {"kid whenever empty: reload", "kid when empty: reload"},
    {"Kid ducks and reloads when empty", "standing kid when empty: duck / reload"},
    {"Kid shoots Pete, reloading after each shot", "kid: shoot pete / reload / repeat"},
    {"If Pete comes within 3 of Kid, Kid backs away from him",
     "kid when pete within 3 of kid: move away from pete"},
    {"Once he is mounted, Kid gallops off the board", "standing kid once when mounted: leave"},
    {"Kid rides the bay off the north edge", "kid: mount bay / leave north"},
    {"All duck except Kid, who shoots Pete", "blue: duck\njose: duck\nivan: duck\nkid: shoot pete"},
    {"Kid says to Pete: \"Leave Red to me.\"", "say gang: Leave Red to me."},
    {"Kid advances on Red, and fires when he is within 8",
     "kid: go to within 8 of red / shoot red"},
    {"Kid shoots Pete until he drops, then at Red",
     "kid: shoot pete until pete out / shoot red until red out"},
    {"Kid reloads when he has fewer than three rounds left", "kid when down to 2: reload"},
    {"Kid stays put and shoots anyone who comes within 4",
     "kid: hold\nkid when enemy within 4: shoot nearest"},
    {"Kid shoots the first rider to come within 4",
     "kid when enemy within 4 and enemy mounted: shoot nearest such"},
    {"If Pete reaches the saloon, Kid runs back there", "kid when pete at saloon: move to saloon"},
    {"Kid takes the gold over to Blue", "kid: take gold / give gold to blue"},
    {"Kid stands in front of the saloon door", "kid: go to saloon door"},
    {"Kid tells Pete: \"Go home.\"", "say gang: Go home."},
    {"Kid aims at Pete and fires if he moves",
     "kid: aim pete / hold\nkid when pete moves: shoot pete"},
    {"Kid keeps his gun on Pete", "kid: aim pete / hold"},
    {"Kid moves 2 north, ducks, and fires if he can see Pete",
     "kid: move 2 north / duck / hold until sees pete / shoot pete"},
    {"Kid guards the bay and shoots anyone who comes within 4",
     "kid: go to bay\nkid when enemy within 4: shoot nearest"},
    {"Kid gives Pete the pistol", "kid: shoot pete with pistol"},
    {"Kid goes after Pete and punches him", "kid: fight pete"},
    {"Kid gets down behind the trough and shoots Pete",
     "kid: take cover behind nearest trough / shoot pete"},
    {"Kid keeps at least 5 inches from Pete",
     "standing kid when pete within 5: move away from pete"},
    {"Kid shoots Pete if he has a shot, and if not at Red", "kid: shoot pete or red"},
    {"Kid covers Blue, firing at whoever is nearest", "kid: watch"},
    {"Kid goes after the gold", "kid: take gold"},
    {"When Pete is down, Kid moves on to Red", "standing kid when pete out: shoot red"},
    {"Kid aims at Pete and keeps at it until Pete is dead",
     "kid: aim pete / shoot pete / repeat until pete out"},
    {"Kid and Blue wait until Blue is at the saloon", "kid: hold until blue at saloon"},
    {"Kid goes to the saloon and waits outside", "kid: go outside saloon"},
    {"Kid goes up to Blue and stays with him", "kid: go to blue / follow blue"},
    {"Keep Kid shooting at Pete", "kid: shoot pete until pete out"},
    {"Kid stays with Blue and shoots anyone who comes near him",
     "kid: follow blue\nkid when enemy within 6 of blue: shoot nearest such"},
    {"Kid keeps Pete covered", "kid: aim pete / hold"},
    {"Kid keeps shooting at Pete, and when he's down he switches to Red",
     "kid: shoot pete until pete out / shoot red"},
    {"Kid goes to the middle of the saloon", "kid: go to 14,19"},
    {"Kid closes in on the saloon and shoots anyone he sees",
     "kid: move toward saloon / shoot nearest / repeat until at saloon"},
    {"Kid guns down Pete, then turns on Red", "kid: shoot pete until pete out / shoot red"},
    {"Kid holds his fire until Pete shoots first", "kid: hold until pete fires / shoot pete"},
    {"If someone is within 4, Kid shoots that man", "kid when enemy within 4: shoot nearest"},
    {"Kid, as soon as you've got the gold, go to the saloon",
     "standing kid once when has gold: go to saloon"},
    {"If Kid is hit he moves 3 north", "kid once when kid wounded: move 3 north"},
    {"Kid keeps up a steady fire on the nearest man", "kid: shoot nearest until not sees enemy"},
    {"Kid keeps Lead Fingered Pete's head down", "kid: shoot pete until pete out"},
    {"Send Kid back to guard the saloon", "kid: go to saloon / watch saloon"},
    {"Kid shoots Pete, and if Pete is still standing, punches him",
     "kid: shoot pete / hold until pete not out / fight pete"},
    {"Kid ducks and fires from there at Red", "kid: duck / shoot red"},
    {"Kid stays put and shoots Pete, or Red if Pete is down", "kid: shoot pete or red"},
    {"Kid takes the gold and gets out on the bay", "kid: take gold / mount bay / leave"},
    {"all: watch kid", "blue: watch kid\njose: watch kid\nivan: watch kid"},
    {"Kid hides until he has reloaded", "kid: take cover / reload until loaded"},
    {"Kid ducks behind the cover at 6,3", "kid: duck 6,3"},
    {"If they shoot back at Blue he ducks", "blue when under fire: duck"},
    {"Kid shoots Pete if he runs", "kid when pete moves: shoot pete"},
    {"If Pete comes within 6 and hasn't drawn, Kid ducks",
     "kid when pete within 6 and pete not armed: duck"},
    {"If Pete comes any closer, Kid shoots him", "kid when pete within 7: shoot pete"},
    {"Kid watches the saloon, two shots at anybody who shows up there",
     "kid: watch saloon\nkid when enemy at saloon: shoot nearest such 2"},
    {"Kid and Blue go to the saloon, Kid first", "kid: go to saloon\nblue: go to saloon"},
    {"Kid and Blue wait until Blue fires", "kid: hold until blue fires"},
    {"Kid aims at Red and waits until he's in range", "kid: aim red / watch red"},
    {"Kid heads for the saloon, taking cover if he gets shot at",
     "kid: go to saloon\nkid when under fire: take cover"},
    {"Kid waits by the trough for the gang", "kid: go to nearest trough / watch"},
    {"Kid waits outside the saloon for Blue, then leaves",
     "kid: go outside saloon / hold until blue within 2 / leave"},
    {"Kid goes to the saloon, Blue behind him", "kid: go to saloon\nblue: follow kid"},
    {"Kid goes to the saloon and Blue follows", "kid: go to saloon\nblue: follow kid"},
    {"Kid goes with Blue to the saloon", "kid: go to saloon"},
    {"Kid and Blue go to the trough, Blue in front",
     "kid: go to nearest trough\nblue: go to nearest trough"},
    {"Kid shoots Pete, and so does Blue", "kid: shoot pete\nblue: shoot pete"},
    {"Jose ducks, Kid moves 3 north, Blue does the same",
     "jose: duck\nkid: move 3 north\nblue: move 3 north"},
    {"If Pete comes within 6 and draws, Kid shoots him",
     "kid when pete within 6 and pete armed: shoot pete"},
    {"If Pete moves and fires, Kid ducks", "kid when pete moves and pete fires: duck"},
    {"Blue waits with his rifle ready", "blue: watch"},
    {"Kid goes to the saloon and Blue meets him there", "kid: go to saloon\nblue: go to saloon"},
    {"Kid goes to the stage office and Blue covers the door",
     "kid: go to stage-office\nblue: watch stage-office door"},
    {"Kid covers Blue while he goes for the gold", "kid: watch blue\nblue: take gold"},
    {"Kid makes a dash for the gold", "kid: take gold"},
    {"kid: reload whenever empty", "standing kid when empty: reload"},
    {"Kid shouts: Give up, Pete, and nobody gets hurt!",
     "say all: Give up, Pete, and nobody gets hurt!"},
    {"Kid advances into range of Red", "kid: move toward red until red in range"},
    {"Kid goes to the saloon, watching for the gang", "kid: go to saloon / watch"},
    {"Kid shoots anyone who comes closer", "kid when enemy within 7: shoot nearest"},
    {"Kid reloads when he runs dry", "standing kid when empty: reload"},
    {"If Kid is hurt he gets away from the trough",
     "kid once when kid wounded: move away from nearest trough"},
    {"Kid gets within 6 of Red, then aims and shoots until he's down",
     "kid: go to within 6 of red / aim red / shoot red / repeat until red out"},
    {"Kid drops the gold, draws, and fires at Red as soon as he moves",
     "kid: drop gold\nkid when red moves: draw / shoot red"},
    {"Kid stands his ground and reloads when he's empty",
     "kid: hold\nstanding kid when empty: reload"},
    {"Kid trades shots with Pete until one of them drops", "kid: shoot pete until pete out"},
    {"Kid shoots Pete until he drops, then goes on to Red",
     "kid: shoot pete until pete out / shoot red"},
    {"Kid runs for the bay", "kid: move to bay"},
    {"Kid falls back 3 west, keeping his face to Pete", "kid: move 3 west / face pete"},
    {"Kid holds fire unless Pete gets within 3, then two shots",
     "kid when pete within 3: shoot pete 2"},
};

static const Case groups[] = {
    {"kid, blue: duck", "kid: duck\nblue: duck"},
    {"Kid and Blue shoot Pete", "kid: shoot pete\nblue: shoot pete"},
    {"standing kid and blue when empty: reload",
     "standing kid when empty: reload\nstanding blue when empty: reload"},
    {"all: duck\nkid: hold", "blue: duck\njose: duck\nivan: duck\nkid: hold"},
    {"kid: hold\neveryone: duck", "kid: hold\nblue: duck\njose: duck\nivan: duck"},
    {"kid, blue: hold\nblue: look\nthe rest: duck",
     "kid: hold\nblue: look\njose: duck\nivan: duck"},
    {"kid, blue, jose: hold\nthe rest when empty: reload",
     "kid: hold\nblue: hold\njose: hold\nivan when empty: reload"},
    {"everybody but jose and ivan: follow kid", "blue: follow kid"},
    {"Kid shoots Pete. Blue ducks.", "kid: shoot pete\nblue: duck"},
};

static const Case names[] = {
    {"The Cisco Kid: shoot Lead Fingered Pete", "kid: shoot pete"},
    {"cisco: shoot fingered", "kid: shoot pete"},
    {"billy: hold", "blue: hold"},
    {"Jos\u00e9: hold", "jose: hold"},
    {"o\u2019munoz: hold", "jose: hold"},
    {"\u0418\u0412\u0410\u041d: hold", "ivan: hold"},
    {"kid: pick up the gold box", "kid: take gold"},
    {"kid: run to the gold box, pick it up", "kid: move to gold / take gold"},
    {"kid: pick the gold box up", "kid: take gold"},
    {"blue: reload repeater", "blue: reload rifle"},
};

#define SHOT "kid: move to 12,8 / shoot pete"

static const Case typing[] = {
    {"KID: MOVE TO 12,8 / SHOOT PETE", SHOT},
    {"  kid\t:move to\t12 , 8/shoot   pete  ", SHOT},
    {"Kid: Move to (12 8). Shoot Pete.", SHOT},
    {"Kid - move to 12, 8, then fire at Pete!", SHOT},
    {"Kid \u2013 move to 12\u201d, 8\u201d and shoot \u201cPete\u201d\u2026", SHOT},
    {"kid:\u00a0move to 12 in, 8 in / sho\u200bot pete", SHOT},
    {"kid move to 12,8 -> shoot pete", SHOT},
    {"kid: move to 12,8 => shoot pete", SHOT},
    {"kid: move to 12,8 > shoot pete", SHOT},
    {"kid: move to 12,8 \\ shoot pete", SHOT},
    {"kid: move to 12,8 | shoot pete", SHOT},
    {"kid\uff1amove to \uff11\uff12\uff0c8\uff0fshoot pete\u3002", SHOT},
    {"kid: move to 12\u30018\u3002shoot pete", SHOT},
    {"kid: move to \u0661\u0662\u060c\u0668 / shoot pete", SHOT},
    {"The Kid moves to 12,8 and shoots Pete", SHOT},
    {"Kid will move to 12,8 and then he shoots at Pete", SHOT},
    {"kid: move to 12,8 / shoot pete \U0001F920\U0001F44D\U0001F3FD", SHOT},
    {"\u2022 " SHOT, SHOT},
    {"1. " SHOT, SHOT},
    {"2) " SHOT, SHOT},
    {"**kid:** move to 12,8 / shoot pete", SHOT},
    {"\"" SHOT "\"", SHOT},
    {"// my plan\n" SHOT "\n______\n~~~", SHOT},
    {"kid: aim and fire at red", "kid: aim red / shoot red"},
    {"kid: aim nearest / shoot red", "kid: aim nearest / shoot red"},
    {"kid: move closer to pete", "kid: move toward pete"},
    {"kid: shoot pete twice", "kid: shoot pete 2"},
    {"kid: shoot pete x2", "kid: shoot pete 2"},
    {"kid: goes to the Saloon", "kid: go to saloon"},
    {"Kid: if Pete is within 6\" then shoot him", "kid when pete within 6: shoot pete"},
    {"kid: shoot pete until he's dead", "kid: shoot pete until pete out"},
    {"kid: shoot pete until he is empty", "kid: shoot pete until empty"},
    {"kid when sees red and he is armed: shoot", "kid when sees red and red armed: shoot red"},
    {"kid when pete can see me: duck", "kid when pete sees me: duck"},
    {"Kid's orders: shoot anyone", "kid: shoot nearest"},
    {"kid when he can\u2019t see pete: hold", "kid when not sees pete: hold"},
    {"kid when pete's in sight: shoot", "kid when sees pete: shoot pete"},
    {"kid when my gun's empty: reload", "kid when empty: reload"},
};

static const Case headings[] = {
    {"Game: Lucky Shoe\nTurn: 03.\n" SHOT, SHOT},
    {"Game lucky-shoe, turn 3\n" SHOT, SHOT},
    {"Turn 3 orders\n" SHOT, SHOT},
    {"Turn #3\n" SHOT, SHOT},
    {"turn3\n" SHOT, SHOT},
    {"game\nturn:\n" SHOT, SHOT},
    {"Orders\n======\n" SHOT, SHOT},
    {"Ann\u2019s orders for turn 3:\n" SHOT, SHOT},
    {"My orders for Trouble at the Lucky Shoe\n" SHOT, SHOT},
    {"Lucky Shoe - Turn 3 - Ann\n" SHOT, SHOT},
    {"Player: Ann\n" SHOT, SHOT},
};

static const Case mistakes[] = {
    {"kid: shot pete", "did you mean 'shoot'?"},
    {"kid: sohot pete", "did you mean 'shoot'?"},
    {"kid: shoot ptee", "did you mean 'pete'?"},
    {"kdi: hold", "did you mean 'kid'?"},
    {"kid: go to Stage Ofice", "did you mean 'stage-office'?"},
    {"kid wehn empty: reload", "did you mean 'when'?"},
    {"kid when emtpy: reload", "did you mean 'empty'?"},
    {"kid when pete withn 6: duck", "did you mean 'within'?"},
    {"pasword a-b-c", "did you mean 'password'?"},
    {"say gnag: hello", "did you mean 'gang'?"},
    {"say hello there", "who is to hear"},
    {"kid: say all: hello", "a line of its own"},
    {"kid: shoot billy", "could mean blue or red"},
    {"kid: move to 12,5,8", "could mean two things"},
    {"kid: move to 12,5 8", "could mean two things"},
    {"kid when pete within 6,5: duck", "write a half as 6.5"},
    {"kid: move to x=12 y=8", "is not a point"},
    {"kid: move to 12x8", "is not a point"},
    {"kid: shoot pete until he is wounded", "could mean kid or the other figure"},
    {"kid when out: reload", "who is meant"},
    {"Sent from my telephone", "put '#' before a title or remark"},
    {"Turn #2", "now due for turn 3"},
    {"kid: move to 12.8", "only one number"},
    {"kid: move to 40,8", "off the board"},
    {"kid: move to 99999999999999999999,8", "too large"},
    {"kid: move to 12 cm, 8 cm", "measured in inches"},
    {"kid: move", "which way to go"},
    {"kid: shoot pete 7", "from 1 to 6"},
    {"kid: take cover behind blue", "'take cover from pete'"},
    {"kid: shoot pete at 10", "a range or a number of shots"},
    {"kid: get pete", "'shoot pete' or 'fight pete'"},
    {"kid: drop", "nothing to drop"},
    {"kid: move 10", "which way"},
    {"kid: go back", "which way"},
    {"kid: cease", "'cease' is not an order; write a step such as 'kid: go to Saloon'"},
    {"kid: shoot pete for the saloon", "takes a figure"},
    {"kid: go to the saloon and duck if shot at", "which steps hang on this condition"},
    {"kid ducks, then blue shoots", "cannot be told to go after another"},
    {"kid tells blue \"go left\"", "a line of its own"},
    {"kid and pete: hold", "pete is not yours"},
    {"all: sohot pete", "did you mean 'shoot'?"},
    {"kid: \"Drop your guns!\"", "talk is not a step"},
    {"kid: before shooting, reload", "in the order in which they are done"},
    {"kid: deploy to 4,4 / repeat", "nothing to repeat"},
    {"kid: duck, relaod", "did you mean 'reload'?"},
    {"kid: advance to the yard", "'yard'"},
    {"Kid whispers \"Go round the back!\"", "talk is not a step"},
    {"Kid shouts to Blue \"Go round the back!\"", "talk is not a step"},
    {"Kid waves, and they advance", "who 'they' are"},
    {"kid: move the gold 4 inches", "which way"},
    {"kid: go for pete", "several things"},
    {"accept truce", "which side"},
    {"Kid keeps the two gunmen busy", "'two'"},
    {"Kid and Blue shoot Pete and Red", "a step for each"},
    {"Kid shoots Pete and Red twice", "a step for each"},
    {"Kid follows Blue and then reloads", "goes on until it is replaced"},
    {"Kid stays with Blue, and if he is hit runs away", "could mean kid"},
    {"Kid gallops to the saloon", "is on foot"},
    {"Kid shoots Pete and gets him", "could mean several things"},
    {"Kid goes at Pete", "could mean several things"},
    {"Kid pushes Pete", "could mean several things"},
    {"Kid circles the saloon", "could mean several things"},
    {"Kid shoots Pete with his fists", "what part 'fists' has"},
    {"Kid shoots Pete point blank", "what part 'point blank' has"},
    {"kid: shoot pete if he leaves the saloon", "which is so already"},
    {"Kid stops shooting at Red", "not what to leave undone"},
    {"Kid runs to the saloon without stopping to pick up the gold", "not what to leave undone"},
    {"Kid, keep their heads down", "could mean several things"},
    {"Kid runs away if he is hit", "off the board for good"},
    {"If we have the gold, Kid leaves", "who is meant"},
    {"Once the outlaws are down, Kid leaves", "who is meant"},
    {"Kid goes to the saloon, picking up the gold on the way", "one thing at a time"},
    {"Kid drops the gold if Red appears and leaves", "which steps hang"},
    {"Kid keeps firing while Blue is reloading", "what follows 'while'"},
    {"Kid takes the gold but shoots Pete first", "in the order in which they are done"},
    {"Kid takes the gold, goes to the saloon and guards it", "who or what 'it' is"},
    {"Kid: in, gold, then north", "a verb is wanted"},
    {"Kid shoots Pete and Blue shoots Red, if they show", "which figures this condition is for"},
    {"If wounded, Kid ducks and Blue shoots", "which figures this condition is for"},
    {"Kid reloads so he can run in and shoot Pete", "'so'"},
    {"Kid ducks so he can reload when empty", "'so'"},
    {"Kid grins as he shoots Pete", "'grins'"},
    {"Kid shoots Pete on my signal", "'signal'"},
    {"Kid shoots Pete, if necessary", "not a condition"},
    {"Kid takes the back", "cannot take"},
    {"Kid shoots Pete if he comes within 8 with a gun drawn", "which steps hang"},
    {"Kid aims, and puts the rest into Red", "'puts the rest into Red'"},
    {"Kid stays on Pete", "could mean several things"},
    {"Kid fires for Blue", "could mean several things"},
    {"Kid shoots anyone in the open", "'open'"},
    {"Kid moves off with the gold", "could mean several things"},
    {"Kid takes cover outside", "cannot take 'outside'"},
    {"Kid turns back to the saloon", "could mean several things"},
    {"Kid, if Pete moves, ducks and Blue shoots him", "which figures this condition is for"},
    {"Kid shoots Pete, but first he reloads", "in the order in which they are done"},
    {"Kid shoots Pete, aiming first", "in the order in which they are done"},
    {"Kid ducks next turn, this turn he shoots", "in the order in which they are done"},
    {"Kid shoots Pete, having reloaded", "'having'"},
    {"Kid aims at the saloon but holds his fire", "on watch fires"},
    {"Kid goes to the trough across the saloon", "'across the saloon'"},
    {"Kid runs to Pete and gets to him", "could mean several things"},
    {"Kid ducks if anyone is hit", "who is meant"},
    {"Kid shoots Pete if he gets down", "could mean kid"},
    {"Kid shoots the first man he sees twice", "'twice'"},
    {"Kid goes to the saloon trying to hit Pete", "'trying'"},
    {"Kid keeps it on Pete and waits", "not an order"},
    {"Kid stands and fights", "could mean two things"},
    {"All three duck", "no figure called"},
    {"Kdi shoots nearest, Blue ducks", "did you mean 'kid'?"},
    {"Kid shouts: shoot Pete", "talk is not a step"},
    {"kid: go to the east one", "'one'"},
    {"kid: duck after every shot", "'after'"},
    {"Kid shoots Pete next turn", "'next turn'"},
    {"Kid shoots Pete, or the foreman", "a second figure"},
    {"Kid shoots Pete in self defence", "'self'"},
    {"Kid shoots them both", "'them both'"},
    {"Kid shoots anyone trying to climb up", "'trying'"},
    {"Kid surrenders if he must", "not a condition"},
    {"Kid shoots Pete unless Red is closer", "not a condition"},
    {"Kid ducks if Pete heads for the saloon", "not a condition"},
    {"Kid watches the horses", "one horse at a time"},
    {"If Pete is down Kid shoots Red, otherwise Pete", "a second figure"},
    {"Kid and Blue shoot Pete and Red respectively", "'respectively'"},
    {"Kid ducks so Blue shoots Pete", "'so'"},
    {"Kid wants to shoot Pete but reloads instead", "says what to do"},
    {"Kid watches Pete but doesn't shoot", "on watch fires"},
    {"Kid stops watching the saloon", "'watching'"},
    {"Kid watches. Kid goes to the saloon, Blue ducks.", "goes on until it is replaced"},
    {"Kid gives his pistol to Blue and he runs north", "whether 'he' is kid"},
    {"Kid gives the gold to Blue to take to the saloon", "'take'"},
    {"Kid follows Blue until they reach the saloon", "who 'they' are"},
    {"Kid goes north, staying clear of Pete", "one thing at a time"},
    {"Kid goes to the saloon by the alley", "'alley'"},
    {"Kid sees to the saloon door", "'sees'"},
    {"Kid runs Pete down", "cannot take"},
    {"Kid drops the bay horse", "nothing to drop"},
    {"Kid unties the bay and leads them off", "'them'"},
    {"Kid, don't stop for anything", "says what to do"},
    {"Kid whips up the team for the saloon", "'whips'"},
    {"kid: reload then cover", "could mean two things"},
    {"Kid fires, then Blue", "your own blue"},
    {"Kid fights with Blue", "cannot take 'with Blue'"},
    {"Kid follows Blue once he has the gold", "could mean kid"},
    {"Those who are empty reload, the rest fire", "no figure called"},
    {"Kid goes in the back of the saloon", "'in the back of'"},
    {"Kid shoots at Pete through the trough", "takes a figure"},
    {"Kid shoots Pete or Red if they move", "which steps hang"},
    {"Kid watches behind him", "'him'"},
    {"play on 21", "up to 20"},
    {"kid: shoot kid", "his own target"},
    {"kid: shoot saloon", "takes a figure"},
    {"kid: aim pete reload", "put '/' before it"},
    {"kid when empty or wounded: duck", "once for each"},
    {"kid when empty:", "no step is given"},
    {"kid once: duck", "belongs to a reaction"},
    {"kid: repeat", "nothing to repeat"},
    {"kid: aim / repeat / shoot", "nothing after 'repeat'"},
    {"Kid reloads when empty, but takes cover first", "in the order in which"},
    {"Kid shoots Pete and Blue shoots Red, two shots apiece", "apiece"},
    {"If Blue holds her, Kid ducks", "condition"},
    {"Kid shoots the nearest man, but leave Pete alone", "leave undone"},
    {"Kid runs for the east edge", "'leave east'"},
    {"Kid shoots Pete first, then Red", "'shoot pete until pete out'"},
    {"Kid goes after Pete", "'fight pete'"},
    {"Kid goes to Blue, then they both shoot", "who 'they' are"},
    {"Kid forces the saloon door, and once inside he shoots Pete", "which way"},
    {"kid: panic", "can only begin a reaction"},
    {"kid: holster", "not an order under toy"},
    {"kid: deploy to 3,3", "only for a set-up turn"},
    {"adjust pete +1", "for the moderator alone"},
    {"shoot pete", "whose order it is"},
    {"pete: surrender", "not yours to command"},
    {"slim: hold", "out of the fight (killed)"},
    {"kid: hold\nkid: duck", "already has a plan, on line 1"},
    {"> kid: hold", "quoted"},
    {"game other\nkid: hold", "none of them counts"},
    {"game other, turn 3\nkid: hold", "none of them counts"},
    {"turn 2\nkid: hold", "now due for turn 3"},
    {"Orders for turn 2\nkid: hold", "now due for turn 3"},
    {"Jose goes for his gun", "no weapon to draw"},
    {"Kid and Blue go to the trough, Kid", "a verb is wanted"},
    {"Everyone advances with Kid", "which way to go"},
    {"Kid goes north to the trough", "cannot take"},
    {"Kid on Pete, Blue on Red, fire until they are down", "not clear who"},
    {"Kid gives his pistol to Blue when he gets there", "not understood"},
    {"Kid shoots nearest, not Red", "not what to leave undone"},
    {"Kid fires all but one round at Pete", "not what to leave undone"},
    {"and Kid yells \"Reach for the sky!\"", "talk is not a step"},
    {"Kid keeps aiming and firing at whoever within 8", "which steps hang"},
    {"Kid takes cover by the saloon", "cover is taken behind scenery"},
    {"kid: shoot pete at gun", "is not understood"},
};

static const Orders *read_text(Arena *arena, const View *view, const char *text, Diagnostics *diags)
{
    *diags = (Diagnostics){.arena = arena};
    return orders_read(arena, view, text_decode(arena, "ann.txt", bytes_of(text), diags), diags);
}

static bool means(Arena *arena, const View *view, const char *typed, const char *meant)
{
    Diagnostics diags;
    const char *found = street_orders_text(arena, read_text(arena, view, typed, &diags));
    if (diags.errors > 0 || !str_equal(found, meant)) {
        print_error("%s\n  gave: %s\n%s", typed, found, diag_render(arena, &diags));
        return false;
    }
    return true;
}

// What is meant must read back as itself too, since carried orders are kept in that form.
static void expect_meanings(Arena *arena, const Case *cases, int count)
{
    const View *view = street_usual_view(arena);
    int wrong = 0;
    for (int i = 0; i < count; i++) {
        const char *meant = cases[i].meant != NULL ? cases[i].meant : cases[i].typed;
        wrong += !means(arena, view, cases[i].typed, meant) || !means(arena, view, meant, meant);
    }
    assert_int_equal(wrong, 0);
}

static void the_grammar_is_read(void **state)
{
    expect_meanings(*state, grammar, COUNT_OF(grammar));
}

static void the_wider_steps_are_read(void **state)
{
    expect_meanings(*state, wider_steps, COUNT_OF(wider_steps));
}

static void colour_is_passed_over(void **state)
{
    expect_meanings(*state, colour, COUNT_OF(colour));
}

static void roundabout_words_are_made_plain(void **state)
{
    expect_meanings(*state, roundabout, COUNT_OF(roundabout));
}

static void no_word_that_matters_is_lost(void **state)
{
    expect_meanings(*state, subtleties, COUNT_OF(subtleties));
}

static void a_line_may_be_for_several(void **state)
{
    expect_meanings(*state, groups, COUNT_OF(groups));
}

static void the_last_word_on_playing_on_counts(void **state)
{
    static const struct {
        const char *text;
        int turns;
    } cases[] = {
        {"kid: hold", 0},          {"play on", 5},
        {"Play on 20.", 20},       {"play on for three turns", 3},
        {"play on\nplay on 1", 0}, {"play on\nstop playing on", 0},
    };
    const View *view = street_usual_view(*state);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diags;
        assert_int_equal(read_text(*state, view, cases[i].text, &diags)->play_on, cases[i].turns);
        expect_errors(&diags, 0);
    }
}

static void any_part_of_a_name_will_do(void **state)
{
    expect_meanings(*state, names, COUNT_OF(names));
}

static void the_typing_changes_nothing(void **state)
{
    expect_meanings(*state, typing, COUNT_OF(typing));
}

static void headings_and_titles_are_passed_over(void **state)
{
    expect_meanings(*state, headings, COUNT_OF(headings));
}

static void each_mistake_is_explained(void **state)
{
    const View *view = street_usual_view(*state);
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Diagnostics diags;
        const Orders *orders = read_text(*state, view, mistakes[i].typed, &diags);
        if (diags.errors != 1 || !strstr(orders->faults.items[0].problem, mistakes[i].meant)) {
            print_error("%s\n%s", mistakes[i].typed, diag_render(*state, &diags));
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

static void an_error_points_at_its_word_and_spares_other_lines(void **state)
{
    Diagnostics diags;
    const Orders *orders = read_text(*state, street_usual_view(*state),
                                     "Jos\u00e9: follow ptee\nkid: hold\nblue: dcuk\n", &diags);
    expect_errors(&diags, 2);
    expect_message(&diags, 1, 14, "'ptee'");
    expect_message(&diags, 3, 7, "'duck'");
    assert_string_equal(street_orders_text(*state, orders), "kid: hold");
}

static void a_hidden_man_is_like_nobody(void **state)
{
    static const char *const lines[] = {
        "kid: shoot %s", "%s: hold", "kid when sees %s: duck", "kid: hold / %s: hold", "say %s: hi",
    };
    static const char *const hidden[] = {"snake", "snaek", "Snake Eyes"};
    const View *view = street_usual_view(*state);

    for (int i = 0; i < COUNT_OF(lines) * COUNT_OF(hidden); i++) {
        const char *line = lines[i / COUNT_OF(hidden)];
        const char *gap = strstr(line, "%s");
        const char *problems[2];
        for (int j = 0; j < 2; j++) {
            const char *name = j == 0 ? hidden[i % COUNT_OF(hidden)] : "quuxx";
            Diagnostics diags;
            read_text(*state, view,
                      str_format(*state, "%.*s%s%s", (int)(gap - line), line, name, gap + 2),
                      &diags);
            expect_errors(&diags, 1);
            TextList pieces = str_split(*state, diags.list.items[0].message, '\'');
            if (pieces.count > 1) {
                VEC_REMOVE(pieces, 1);
            }
            problems[j] = str_join(*state, &pieces, "'", "'");
        }
        assert_string_equal(problems[0], problems[1]);
    }
}

static void a_password_is_never_passed_on(void **state)
{
    Diagnostics diags;
    const Orders *orders =
        read_text(*state, street_usual_view(*state),
                  "Password: Tumble weed Canyon.\nsay all: tumble-weed-canyon!\n", &diags);
    assert_string_equal(orders->password, "tumble-weed-canyon");
    assert_string_equal(street_orders_text(*state, orders), "say all: [password]!");
}

static const char *repeated(Arena *arena, const char *start, const char *piece, int times)
{
    Buffer out = {.arena = arena};
    buffer_add(&out, start);
    for (int i = 0; i < times; i++) {
        buffer_add(&out, piece);
    }
    return buffer_text(&out);
}

static void each_limit_is_named(void **state)
{
    Arena *arena = *state;
    const View *view = street_usual_view(arena);
    Diagnostics diags;
    read_text(arena, view, repeated(arena, "kid: hold", "/hold", 63), &diags);
    expect_errors(&diags, 0);
    read_text(arena, view, repeated(arena, "kid: hold", "/hold", 64), &diags);
    expect_message(&diags, 1, 0, "limit of 64 steps");

    read_text(arena, view, repeated(arena, "kid: hold", " ", 4087), &diags);
    expect_errors(&diags, 0);
    read_text(arena, view, repeated(arena, "kid: hold", " ", 4088), &diags);
    expect_message(&diags, 1, 0, "limit of 4096 bytes");

    read_text(arena, view, repeated(arena, "\n", "\n\n\n\n", 1024 * 1024), &diags);
    expect_message(&diags, 0, 0, "limit of 4 MiB");

    Buffer reactions = {.arena = arena};
    for (int i = 1; i <= 9; i++) {
        buffer_format(&reactions, "kid when pete within %d: duck\n", i);
    }
    read_text(arena, view, buffer_text(&reactions), &diags);
    expect_errors(&diags, 1);
    expect_message(&diags, 9, 0, "limit of 8 reactions");
}

// Whatever is accepted of a jumble of words must read back as the same orders.
static void jumbles_are_refused_or_read_back(void **state)
{
    static const char *const words[] = {
        "shoot", "move",   "to",   "pete",  "12",    "8",       ",",      "/",       "until",
        "when",  ":",      "not",  "sees",  "enemy", "within",  "of",     "gold",    "north",
        "and",   "saloon", "drag", "has",   "take",  "nearest", "out",    "knife",   "face",
        "empty", "at",     "him",  "go",    "away",  "from",    "behind", "outside", "door",
        "or",    "watch",  "if",   "leave", "give",  "toward",  "turn",   "moves",   "by",
    };
    const View *view = street_usual_view(*state);
    uint32_t seed = 1;
    int wrong = 0;
    for (int i = 0; i < 12000; i++) {
        Buffer line = {.arena = *state};
        buffer_add(&line, i % 2 ? (i % 6 == 1 ? "if pete" : "kid when") : "kid:");
        for (int j = 0; j < 2 + i % 5; j++) {
            seed = seed * 1664525 + 1013904223;
            buffer_format(&line, " %s", words[(seed >> 16) % COUNT_OF(words)]);
        }
        buffer_add(&line, i % 2 ? (i % 6 == 1 ? ", kid holds" : ": hold") : "");

        Diagnostics diags;
        const char *text =
            street_orders_text(*state, read_text(*state, view, buffer_text(&line), &diags));
        wrong += diags.errors == 0 && !means(*state, view, text, text);
    }
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_grammar_is_read),
        ARENA_TEST(the_wider_steps_are_read),
        ARENA_TEST(colour_is_passed_over),
        ARENA_TEST(roundabout_words_are_made_plain),
        ARENA_TEST(no_word_that_matters_is_lost),
        ARENA_TEST(a_line_may_be_for_several),
        ARENA_TEST(the_last_word_on_playing_on_counts),
        ARENA_TEST(any_part_of_a_name_will_do),
        ARENA_TEST(the_typing_changes_nothing),
        ARENA_TEST(headings_and_titles_are_passed_over),
        ARENA_TEST(each_mistake_is_explained),
        ARENA_TEST(an_error_points_at_its_word_and_spares_other_lines),
        ARENA_TEST(a_hidden_man_is_like_nobody),
        ARENA_TEST(a_password_is_never_passed_on),
        ARENA_TEST(each_limit_is_named),
        ARENA_TEST(jumbles_are_refused_or_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
