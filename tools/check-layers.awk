# Reads the paths of the source files, one a line, and reports what breaks the layering.
# `system_names` is given: a pattern that matches the name of any rule system.

BEGIN {
    # A layer may also use whatever these may use. Each comes after those that it names.
    layer("base", "")
    layer("schema", "base")
    layer("chance", "base")
    layer("board", "schema")
    layer("system", "board")
    layer("view", "system")
    layer("report", "view")
    layer("orders", "report")
    layer("tactics", "orders chance")
    layer("world", "system")
    layer("sight", "world view")
    layer("rules", "sight tactics")
    layer("adviser", "rules")
    layer("store", "schema")
    layer("mail", "base")
    layer("host", "adviser store mail")
    layer("campaign", "world chance")
    layer("post", "host campaign")
    layer("sim", "adviser")
    layer("cli", "post sim")

    # The folder of src/rules that is no system, and that any system may include.
    shared_folder = "phases"
    # The rest of src/rules, but for the systems.
    common_folders = "^src/rules/(referee|deeds)/"
}

function layer(name, uses,    used, count, i, other) {
    layers[name] = 1
    may_use[name, name] = 1
    count = split(uses, used, " ")
    for (i = 1; i <= count; i++) {
        for (other in layers) {
            if ((used[i], other) in may_use) {
                may_use[name, other] = 1
            }
        }
    }
}

function fail(place, message) {
    print place ": error: " message
    failed = 1
}

function part(path, number,    parts) {
    split(path, parts, "/")
    return parts[number]
}

function system_of(path) {
    return path ~ /^src\/rules\/[^\/]+\// && path !~ common_folders ? part(path, 3) : ""
}

function is_players_side(path) {
    return system_of(path) != "" && part(path, 4) == "player"
}

function without_dots(path,    parts, kept, count, depth, i) {
    count = split(path, parts, "/")
    for (i = 1; i <= count; i++) {
        if (parts[i] == "..") {
            depth--
        } else if (parts[i] != "." && parts[i] != "") {
            kept[++depth] = parts[i]
        }
    }
    path = kept[1]
    for (i = 2; i <= depth; i++) {
        path = path "/" kept[i]
    }
    return path
}

# The project's file that an include names, or "" for a library's.
function resolve(file, name,    beside, public) {
    sub(/[^\/]*$/, "", file)
    beside = without_dots(file name)
    public = without_dots("include/" name)
    if (beside in exists) {
        return beside
    }
    return public in exists || part(public, 2) in layers ? public : ""
}

function read_file(file,    line, number, target) {
    while ((getline line < file) > 0) {
        number++
        if (file !~ /^src\/rules\// && tolower(line) ~ system_names) {
            fail(file ":" number, "this names a rule system; only src/rules may")
        }
        if (system_of(file) != "" && !is_players_side(file) && line ~ /System [a-z_0-9]+ = \{/) {
            fail(file ":" number, "a system is described in its player/ folder; move this there")
        }
        if (sub(/^[ \t]*#[ \t]*include[ \t]*["<]/, "", line)) {
            sub(/[">].*/, "", line)
            target = resolve(file, line)
            if (target != "") {
                included[file, ++include_count[file]] = target
                line_of[file, include_count[file]] = number
            }
        }
    }
    close(file)
}

function is_open_to_players(header) {
    return is_players_side(header) || ("tactics", part(header, 2)) in may_use
}

function check_include(file, target, place,    from, to) {
    from = part(file, 2)
    to = part(target, 2)
    if (!((from, to) in may_use)) {
        fail(place, from " may not use " to "; see the table in tools/check-layers.awk")
    } else if (target ~ /^src\// && (from != to || file ~ /^include\//)) {
        fail(place, target " is private; move what is shared to include/" to)
    } else if (system_of(file) != "" && system_of(target) != "" &&
               system_of(file) != system_of(target) && system_of(target) != shared_folder) {
        fail(place, "one rule system may not include another; share a helper in src/rules/deeds")
    } else if (is_players_side(file) && !is_open_to_players(target)) {
        fail(place, "the player's side reaches " target "; use only player/ and what tactics may")
    } else if (system_of(file) != "" && target ~ common_folders) {
        fail(place, target " is private; a system uses include/rules")
    }
}

# Notes which of a system's three parts the file belongs to.
function check_place(file,    name) {
    name = system_of(file)
    if (file ~ /^src\/rules\/[^\/]+\/(ruleset\.c$|play\/|player\/)/ && name != "") {
        systems[name] = 1
        has_part[name, part(file, 4)] = 1
    } else if (file ~ /^src\/rules\// && file !~ common_folders) {
        fail(file, "this belongs in referee/, deeds/, or a system's play/ or player/")
    }
}

function check_crowding(file,    folder) {
    folder = file
    sub(/\/[^\/]*$/, "", folder)
    if (++files_in[folder] == 37) {
        fail(folder, "this holds over 36 source files; part them into folders by their jobs")
    }
}

function require_part(name, wanted) {
    if (!((name, wanted) in has_part)) {
        fail("src/rules/" name, "a rule system has ruleset.c, play and player; add " wanted)
    }
}

{
    files[NR] = $0
    exists[$0] = 1
}

END {
    for (f = 1; f <= NR; f++) {
        read_file(files[f])
    }
    for (f = 1; f <= NR; f++) {
        if (!(part(files[f], 2) in layers)) {
            fail(files[f], "this is in no layer; see the table in tools/check-layers.awk")
        }
        check_place(files[f])
        check_crowding(files[f])
        for (n = 1; n <= include_count[files[f]]; n++) {
            check_include(files[f], included[files[f], n], files[f] ":" line_of[files[f], n])
        }
    }
    for (name in systems) {
        if (name != shared_folder) {
            require_part(name, "ruleset.c")
        }
        require_part(name, "play")
        require_part(name, "player")
    }
    exit failed
}
