#!/usr/bin/env bash
# The layer check passes a sound tree, and fails each kind of breach with its file and line.
set -euo pipefail
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

put() {
    mkdir -p "$(dirname "$tree/$1")"
    echo "$2" >"$tree/$1"
}

# FILE TEXT MESSAGE [PLACE, if not the first line of the file]
refused() {
    put "$1" "$2"
    if tools/check-layers.sh "$tree" 2>"$tree/said" || ! grep -q "^${4:-$1:1}: .*$3" "$tree/said"; then
        echo "$1 with $2 should be refused with: $3"
        cat "$tree/said"
        exit 1
    fi
    rm "$tree/$1"
}

put include/world/game.h '#include "base/arena.h"'
put src/board/private.h '#include <sys/stat.h>'
put src/cli/main.c '#include "chance/chance.h"'
put src/rules/referee/progress.h '#include "world/game.h"'
put src/rules/deeds/walk.c '#include "../referee/progress.h"'
put src/rules/musket/ruleset.c '#include "play/play.h"'
put src/rules/musket/play/play.h '#include "world/game.h"'
put src/rules/musket/play/turn.c '#include "../player/tables.h"'
put src/rules/musket/player/tables.h '#include "view/view.h"'
put src/rules/musket/player/system.c 'const RuleSystem musket_system = {'
tools/check-layers.sh "$tree"

refused src/report/a.c '#include "world/game.h"' 'report may not use world'
refused src/orders/a.c ' # include <world/game.h>' 'orders may not use world'
refused src/view/a.c '#include "../../include/world/game.h"' 'view may not use world'
refused src/view/a.c '#include "../board/private.h"' 'is private'
refused src/host/a.c '// only under Pontoon' 'names a rule system'
refused src/rules/pontoon/play/a.c '#include "../../musket/player/tables.h"' 'may not include another'
refused src/rules/musket/player/a.c '#include "sight/sight.h"' 'reaches include/sight'
refused src/rules/musket/player/a.c '#include "../play/play.h"' 'reaches src/rules/musket/play'
refused src/rules/musket/play/a.c '#include "../../referee/progress.h"' 'is private'
refused src/rules/musket/play/a.c 'static const RuleSystem musket = {' 'in its player/ folder'
refused src/rules/musket/odds.c '' 'belongs in' src/rules/musket/odds.c
refused src/rules/odds.c '' 'belongs in' src/rules/odds.c
refused src/rules/pontoon/ruleset.c '' 'add play$' src/rules/pontoon
refused src/rules/pontoon/play/a.c '' 'add player$' src/rules/pontoon
refused src/rules/pontoon/player/a.c '' 'add ruleset.c$' src/rules/pontoon

for number in $(seq 35); do put "src/board/a$number.c" ''; done
refused src/board/z.c '' 'over 36 source files' src/board
