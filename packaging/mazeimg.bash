# shellcheck shell=bash
# Made by `make docs` from the table of options.
_mazeimg() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local words='' files=true
    [[ $current == = ]] && current=''
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    ((COMP_CWORD == 1)) && files=false words='--help --version solve generate render check extract animate batch grade book play'
    case ${COMP_WORDS[1]} in
    solve)
        case $previous in
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --via) files=false words='' ;;
        --goal) files=false words='' ;;
        --clearance) files=false words='' ;;
        --solver) files=false words='bfs astar dijkstra dfs greedy bidirectional wall-follower dead-end-fill' ;;
        --threshold) files=false words='' ;;
        --ink) files=false words='dark light' ;;
        --crop) files=false words='' ;;
        --maze) files=false words='' ;;
        --walls) files=false words='' ;;
        --path-color) files=false words='' ;;
        --path-width) files=false words='' ;;
        --hint) files=false words='' ;;
        --title) files=false words='' ;;
        --fit) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --cell) files=false words='' ;;
        --wall-width) files=false words='' ;;
        --margin) files=false words='' ;;
        --wall-color) files=false words='' ;;
        --floor-color) files=false words='' ;;
        --marks) files=false words='none arrows dots words' ;;
        --caption) files=false words='' ;;
        --paper) files=false words='' ;;
        --page-margin) files=false words='' ;;
        --into) files=false words='' ;;
        --page) files=false words='' ;;
        --format) files=false words='png jpg bmp gif svg hex text pdf json csv route blocks' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --start --end --via --goal --diagonal --clearance --solver --weights --threshold --ink --crop --maze --raw --weighted --walls --path-color --path-width --hint --title --fit --theme --cell --wall-width --margin --wall-color --floor-color --heat --blocks --marks --caption --start-image --end-image --closed --paper --page-margin --into --queries --page --explain --output --format --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    generate)
        case $previous in
        --size) files=false words='' ;;
        --difficulty) files=false words='' ;;
        --seed) files=false words='' ;;
        --grid) files=false words='square hexagon triangle circle' ;;
        --generator) files=false words='dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division' ;;
        --shape) files=false words='heart star circle diamond hexagon triangle' ;;
        --text) files=false words='' ;;
        --ends) files=false words='corners farthest random inside' ;;
        --pattern) files=false words='none 42' ;;
        --braid) files=false words='' ;;
        --weave) files=false words='' ;;
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --path-color) files=false words='' ;;
        --path-width) files=false words='' ;;
        --hint) files=false words='' ;;
        --title) files=false words='' ;;
        --fit) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --cell) files=false words='' ;;
        --wall-width) files=false words='' ;;
        --margin) files=false words='' ;;
        --wall-color) files=false words='' ;;
        --floor-color) files=false words='' ;;
        --marks) files=false words='none arrows dots words' ;;
        --caption) files=false words='' ;;
        --paper) files=false words='' ;;
        --page-margin) files=false words='' ;;
        --format) files=false words='png jpg bmp gif svg hex text pdf json csv route blocks' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --config --size --difficulty --seed --grid --generator --mask --shape --text --ends --rooms --pattern --perfect --pacman --braid --weave --start --end --path-color --path-width --hint --title --fit --theme --cell --wall-width --margin --wall-color --floor-color --heat --blocks --marks --caption --start-image --end-image --closed --paper --page-margin --solved --answer --output --format --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    render)
        case $previous in
        --path-color) files=false words='' ;;
        --path-width) files=false words='' ;;
        --hint) files=false words='' ;;
        --title) files=false words='' ;;
        --fit) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --cell) files=false words='' ;;
        --wall-width) files=false words='' ;;
        --margin) files=false words='' ;;
        --wall-color) files=false words='' ;;
        --floor-color) files=false words='' ;;
        --marks) files=false words='none arrows dots words' ;;
        --caption) files=false words='' ;;
        --paper) files=false words='' ;;
        --page-margin) files=false words='' ;;
        --format) files=false words='png jpg bmp gif svg hex text pdf json csv route blocks' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --path-color --path-width --hint --title --fit --theme --cell --wall-width --margin --wall-color --floor-color --heat --blocks --marks --caption --start-image --end-image --closed --paper --page-margin --solved --answer --output --format --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    check)
        case $previous in
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --config --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    extract)
        case $previous in
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --threshold) files=false words='' ;;
        --ink) files=false words='dark light' ;;
        --crop) files=false words='' ;;
        --maze) files=false words='' ;;
        --walls) files=false words='' ;;
        --page) files=false words='' ;;
        --format) files=false words='png jpg bmp gif svg hex text pdf json csv route blocks' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --start --end --threshold --ink --crop --maze --raw --weighted --walls --page --explain --output --format --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    animate)
        case $previous in
        --show) files=false words='' ;;
        --duration) files=false words='' ;;
        --frames) files=false words='' ;;
        --fps) files=false words='' ;;
        --hold) files=false words='' ;;
        --size) files=false words='' ;;
        --difficulty) files=false words='' ;;
        --seed) files=false words='' ;;
        --grid) files=false words='square hexagon triangle circle' ;;
        --generator) files=false words='dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division' ;;
        --shape) files=false words='heart star circle diamond hexagon triangle' ;;
        --text) files=false words='' ;;
        --ends) files=false words='corners farthest random inside' ;;
        --pattern) files=false words='none 42' ;;
        --braid) files=false words='' ;;
        --weave) files=false words='' ;;
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --via) files=false words='' ;;
        --goal) files=false words='' ;;
        --clearance) files=false words='' ;;
        --solver) files=false words='bfs astar dijkstra dfs greedy bidirectional wall-follower dead-end-fill' ;;
        --threshold) files=false words='' ;;
        --ink) files=false words='dark light' ;;
        --crop) files=false words='' ;;
        --maze) files=false words='' ;;
        --walls) files=false words='' ;;
        --path-color) files=false words='' ;;
        --path-width) files=false words='' ;;
        --hint) files=false words='' ;;
        --title) files=false words='' ;;
        --fit) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --cell) files=false words='' ;;
        --wall-width) files=false words='' ;;
        --margin) files=false words='' ;;
        --wall-color) files=false words='' ;;
        --floor-color) files=false words='' ;;
        --marks) files=false words='none arrows dots words' ;;
        --caption) files=false words='' ;;
        --page) files=false words='' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --show --duration --frames --fps --hold --once --config --size --difficulty --seed --grid --generator --mask --shape --text --ends --rooms --pattern --perfect --pacman --braid --weave --start --end --via --goal --diagonal --clearance --solver --weights --threshold --ink --crop --maze --raw --weighted --walls --path-color --path-width --hint --title --fit --theme --cell --wall-width --margin --wall-color --floor-color --heat --blocks --marks --caption --start-image --end-image --closed --from --page --explain --output --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    batch)
        case $previous in
        --count) files=false words='' ;;
        --min-steps) files=false words='' ;;
        --size) files=false words='' ;;
        --difficulty) files=false words='' ;;
        --seed) files=false words='' ;;
        --grid) files=false words='square hexagon triangle circle' ;;
        --generator) files=false words='dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division' ;;
        --shape) files=false words='heart star circle diamond hexagon triangle' ;;
        --text) files=false words='' ;;
        --ends) files=false words='corners farthest random inside' ;;
        --pattern) files=false words='none 42' ;;
        --braid) files=false words='' ;;
        --weave) files=false words='' ;;
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --path-color) files=false words='' ;;
        --path-width) files=false words='' ;;
        --hint) files=false words='' ;;
        --title) files=false words='' ;;
        --fit) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --cell) files=false words='' ;;
        --wall-width) files=false words='' ;;
        --margin) files=false words='' ;;
        --wall-color) files=false words='' ;;
        --floor-color) files=false words='' ;;
        --marks) files=false words='none arrows dots words' ;;
        --caption) files=false words='' ;;
        --paper) files=false words='' ;;
        --page-margin) files=false words='' ;;
        --format) files=false words='png jpg bmp gif svg hex text pdf json csv route blocks' ;;
        --shard) files=false words='' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --count --unique --min-steps --config --size --difficulty --seed --grid --generator --mask --shape --text --ends --rooms --pattern --perfect --pacman --braid --weave --start --end --path-color --path-width --hint --title --fit --theme --cell --wall-width --margin --wall-color --floor-color --heat --blocks --marks --caption --start-image --end-image --closed --paper --page-margin --format --shard --exclude --solved --answer --output --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    grade)
        case $previous in
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --walls) files=false words='' ;;
        --path-color) files=false words='' ;;
        --path-width) files=false words='' ;;
        --title) files=false words='' ;;
        --fit) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --cell) files=false words='' ;;
        --wall-width) files=false words='' ;;
        --margin) files=false words='' ;;
        --wall-color) files=false words='' ;;
        --floor-color) files=false words='' ;;
        --marks) files=false words='none arrows dots words' ;;
        --caption) files=false words='' ;;
        --paper) files=false words='' ;;
        --page-margin) files=false words='' ;;
        --moves) files=false words='' ;;
        --unit) files=false words='cell block' ;;
        --format) files=false words='png jpg bmp gif svg hex text pdf json csv route blocks' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --start --end --walls --path-color --path-width --title --fit --theme --cell --wall-width --margin --wall-color --floor-color --heat --blocks --marks --caption --start-image --end-image --closed --paper --page-margin --moves --answers --unit --output --format --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    book)
        case $previous in
        --per-page) files=false words='' ;;
        --answers-per-page) files=false words='' ;;
        --gutter) files=false words='' ;;
        --first-page) files=false words='' ;;
        --count) files=false words='' ;;
        --min-steps) files=false words='' ;;
        --size) files=false words='' ;;
        --difficulty) files=false words='' ;;
        --seed) files=false words='' ;;
        --grid) files=false words='square hexagon triangle circle' ;;
        --generator) files=false words='dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division' ;;
        --shape) files=false words='heart star circle diamond hexagon triangle' ;;
        --text) files=false words='' ;;
        --ends) files=false words='corners farthest random inside' ;;
        --pattern) files=false words='none 42' ;;
        --braid) files=false words='' ;;
        --weave) files=false words='' ;;
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --path-color) files=false words='' ;;
        --path-width) files=false words='' ;;
        --hint) files=false words='' ;;
        --title) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --cell) files=false words='' ;;
        --wall-width) files=false words='' ;;
        --margin) files=false words='' ;;
        --wall-color) files=false words='' ;;
        --floor-color) files=false words='' ;;
        --marks) files=false words='none arrows dots words' ;;
        --caption) files=false words='' ;;
        --paper) files=false words='' ;;
        --page-margin) files=false words='' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --per-page --answers-per-page --gutter --first-page --no-answers --count --min-steps --config --size --difficulty --seed --grid --generator --mask --shape --text --ends --rooms --pattern --perfect --pacman --braid --weave --start --end --path-color --path-width --hint --title --theme --cell --wall-width --margin --wall-color --floor-color --heat --blocks --marks --caption --start-image --end-image --closed --paper --page-margin --from --exclude --output --jobs --max-pixels --max-cells --json --quiet --help' ;;
        esac
        ;;
    play)
        case $previous in
        --size) files=false words='' ;;
        --difficulty) files=false words='' ;;
        --seed) files=false words='' ;;
        --grid) files=false words='square hexagon triangle circle' ;;
        --generator) files=false words='dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division' ;;
        --shape) files=false words='heart star circle diamond hexagon triangle' ;;
        --text) files=false words='' ;;
        --ends) files=false words='corners farthest random inside' ;;
        --pattern) files=false words='none 42' ;;
        --braid) files=false words='' ;;
        --weave) files=false words='' ;;
        --start) files=false words='' ;;
        --end) files=false words='' ;;
        --theme) files=false words='light dark blueprint contrast' ;;
        --jobs) files=false words='' ;;
        --max-pixels) files=false words='' ;;
        --max-cells) files=false words='' ;;
        *) [[ $current == -* ]] && words=' --config --size --difficulty --seed --grid --generator --mask --shape --text --ends --rooms --pattern --perfect --pacman --braid --weave --start --end --theme --jobs --max-pixels --max-cells --quiet --help' ;;
        esac
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    if $files; then compopt -o default; fi
}
complete -F _mazeimg mazeimg
