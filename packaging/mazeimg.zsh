#compdef mazeimg
# Made by `make docs` from the table of options.
if ((CURRENT == 2)); then
    local -a choices=(
        '--help:list the commands'
        '--version:print the version'
        'solve:find and draw the route through a picture or a maze file'
        'generate:make a maze, as a maze file or a picture'
        'render:draw a maze file as pictures or text art'
        'check:hold a maze file against the A-Maze-ing rules'
        'extract:read a picture of a square maze back into a maze file'
        'animate:film a maze being carved and searched, as a GIF or frames'
        'batch:make many mazes, with answers and a manifest'
        'grade:grade moves through a maze, or the answers to a batch'
        'book:make a book of mazes to print, with the answers at the back'
        'play:watch, pause and edit mazes and searches in the terminal'
    )
    _describe command choices
    return
fi
shift words
((CURRENT--))
case $words[1] in
solve)
    _arguments -S \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '*--via=[a point to pass; repeat it for several, in order]:X,Y: ' \
        '*--goal=[an end; repeat it, and the route takes the nearest]:X,Y: ' \
        '--diagonal[eight moves between pixels or blocks, by astar]' \
        '--clearance=[keep the route this far from every wall]:PX: ' \
        '--solver=[how to search (bfs, or with weights dijkstra)]:solver:(bfs astar dijkstra dfs greedy bidirectional wall-follower dead-end-fill)' \
        '--weights=[a maze'\''s cells cost from 1 on its white to 9 on black]:PICTURE:_files' \
        '--threshold=[luma, 0..255, from which a pixel is light]:N: ' \
        '--ink=[which pixels are the walls]:ink:(dark light)' \
        '--crop=[look only at this part]:X,Y,W,H: ' \
        '--maze=[take only this maze of several, from 1]:N: ' \
        '--raw[no cleaning, no outline\: all light pixels are floor]' \
        '--weighted[the darker the floor, the more a step costs]' \
        '--walls=[the signs that are a typed maze'\''s walls]:SIGNS: ' \
        '--path-color=[#rrggbb or a basic CSS name (red)]:COLOR: ' \
        '--path-width=[the route'\''s width (a third of a corridor)]:PX: ' \
        '--hint=[draw only the start of the route, such as 25%]:SHARE: ' \
        '--title=[above the maze, in Latin, Greek or Cyrillic]:TEXT: ' \
        '--fit=[make the picture exactly this many pixels]:WxH: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--cell=[from one cell to the next (by the maze'\''s size)]:PX: ' \
        '--wall-width=[(by the cell and the theme)]:PX: ' \
        '--margin=[round the maze (by the cell)]:PX: ' \
        '--wall-color=[in place of the theme'\''s]:COLOR: ' \
        '--floor-color=[in place of the theme'\''s; none is transparent]:COLOR: ' \
        '--heat[colour the floor by its distance from the start]' \
        '--blocks[walls and floors as equal squares, each a cell (1 px)]' \
        '--marks=[at the ends (arrows in a PDF, otherwise none)]:marks:(none arrows dots words)' \
        '--caption=[a sentence below the maze]:TEXT: ' \
        '--start-image=[stands at the start]:PICTURE:_files' \
        '--end-image=[stands at the end]:PICTURE:_files' \
        '--closed[no gaps in the outer wall; the ends are dots]' \
        '--paper=[of a PDF\: a3, a4, a5, letter, legal, WxHmm, WxHin (a4)]:SIZE: ' \
        '--page-margin=[on every side, in mm or in (15mm)]:LENGTH: ' \
        '--into=[solve every IN, and write NAME-solved.png here]:DIR: ' \
        '--queries=[solve each start and end of this CSV or MovingAI .scen]:FILE:_files' \
        '--page=[take only this page of a PDF or TIFF, from 1]:N: ' \
        '--explain=[draw what was seen, also when solving fails]:FILE:_files' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--format=[the output'\''s type (by its extension)]:format:(png jpg bmp gif svg hex text pdf json csv route blocks)' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
generate)
    _arguments -S \
        '--config=[an A-Maze-ing config, which other options override]:FILE:_files' \
        '--size=[in cells (20x15), or N; a circle'\''s rings (10)]:WxH: ' \
        '--difficulty=[from 1 to 10, which picks the size]:N: ' \
        '--seed=[a number or any text (a fresh one, reported)]:N: ' \
        '--grid=[the cells'\'' shape (square)]:grid:(square hexagon triangle circle)' \
        '--generator=[the algorithm (dfs); the last four need squares]:generator:(dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division)' \
        '--mask=[keep the cells on its dark parts]:PICTURE:_files' \
        '--shape=[a built-in mask]:shape:(heart star circle diamond hexagon triangle)' \
        '--text=[a maze in the shape of these letters]:WORD: ' \
        '--ends=[where the ends go unless they are given (corners)]:ends:(corners farthest random inside)' \
        '--rooms[clear a room round each end within the maze]' \
        '--pattern=[closed cells in the middle (42 with a config)]:pattern:(none 42)' \
        '--perfect[no loops (the default)]' \
        '--pacman[a Pac-Man board\: loops and no dead ends]' \
        '--braid=[open this share, 0..1, of the dead ends]:SHARE: ' \
        '--weave=[bridges\: this share, 0..1, of those that fit (0)]:SHARE: ' \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '--path-color=[#rrggbb or a basic CSS name (red)]:COLOR: ' \
        '--path-width=[the route'\''s width (a third of a corridor)]:PX: ' \
        '--hint=[draw only the start of the route, such as 25%]:SHARE: ' \
        '--title=[above the maze, in Latin, Greek or Cyrillic]:TEXT: ' \
        '--fit=[make the picture exactly this many pixels]:WxH: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--cell=[from one cell to the next (by the maze'\''s size)]:PX: ' \
        '--wall-width=[(by the cell and the theme)]:PX: ' \
        '--margin=[round the maze (by the cell)]:PX: ' \
        '--wall-color=[in place of the theme'\''s]:COLOR: ' \
        '--floor-color=[in place of the theme'\''s; none is transparent]:COLOR: ' \
        '--heat[colour the floor by its distance from the start]' \
        '--blocks[walls and floors as equal squares, each a cell (1 px)]' \
        '--marks=[at the ends (arrows in a PDF, otherwise none)]:marks:(none arrows dots words)' \
        '--caption=[a sentence below the maze]:TEXT: ' \
        '--start-image=[stands at the start]:PICTURE:_files' \
        '--end-image=[stands at the end]:PICTURE:_files' \
        '--closed[no gaps in the outer wall; the ends are dots]' \
        '--paper=[of a PDF\: a3, a4, a5, letter, legal, WxHmm, WxHin (a4)]:SIZE: ' \
        '--page-margin=[on every side, in mm or in (15mm)]:LENGTH: ' \
        '--solved[draw the route]' \
        '--answer[also write NAME-solved.EXT, with the route]' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--format=[the output'\''s type (by its extension)]:format:(png jpg bmp gif svg hex text pdf json csv route blocks)' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
render)
    _arguments -S \
        '--path-color=[#rrggbb or a basic CSS name (red)]:COLOR: ' \
        '--path-width=[the route'\''s width (a third of a corridor)]:PX: ' \
        '--hint=[draw only the start of the route, such as 25%]:SHARE: ' \
        '--title=[above the maze, in Latin, Greek or Cyrillic]:TEXT: ' \
        '--fit=[make the picture exactly this many pixels]:WxH: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--cell=[from one cell to the next (by the maze'\''s size)]:PX: ' \
        '--wall-width=[(by the cell and the theme)]:PX: ' \
        '--margin=[round the maze (by the cell)]:PX: ' \
        '--wall-color=[in place of the theme'\''s]:COLOR: ' \
        '--floor-color=[in place of the theme'\''s; none is transparent]:COLOR: ' \
        '--heat[colour the floor by its distance from the start]' \
        '--blocks[walls and floors as equal squares, each a cell (1 px)]' \
        '--marks=[at the ends (arrows in a PDF, otherwise none)]:marks:(none arrows dots words)' \
        '--caption=[a sentence below the maze]:TEXT: ' \
        '--start-image=[stands at the start]:PICTURE:_files' \
        '--end-image=[stands at the end]:PICTURE:_files' \
        '--closed[no gaps in the outer wall; the ends are dots]' \
        '--paper=[of a PDF\: a3, a4, a5, letter, legal, WxHmm, WxHin (a4)]:SIZE: ' \
        '--page-margin=[on every side, in mm or in (15mm)]:LENGTH: ' \
        '--solved[draw the route]' \
        '--answer[also write NAME-solved.EXT, with the route]' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--format=[the output'\''s type (by its extension)]:format:(png jpg bmp gif svg hex text pdf json csv route blocks)' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
check)
    _arguments -S \
        '--config=[an A-Maze-ing config, which other options override]:FILE:_files' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
extract)
    _arguments -S \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '--threshold=[luma, 0..255, from which a pixel is light]:N: ' \
        '--ink=[which pixels are the walls]:ink:(dark light)' \
        '--crop=[look only at this part]:X,Y,W,H: ' \
        '--maze=[take only this maze of several, from 1]:N: ' \
        '--raw[no cleaning, no outline\: all light pixels are floor]' \
        '--weighted[the darker the floor, the more a step costs]' \
        '--walls=[the signs that are a typed maze'\''s walls]:SIGNS: ' \
        '--page=[take only this page of a PDF or TIFF, from 1]:N: ' \
        '--explain=[draw what was seen, also when solving fails]:FILE:_files' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--format=[the output'\''s type (by its extension)]:format:(png jpg bmp gif svg hex text pdf json csv route blocks)' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
animate)
    _arguments -S \
        '--show=[generate, solve or generate,solve (both)]:PHASES: ' \
        '--duration=[of the whole, the hold included (10)]:SECONDS: ' \
        '--frames=[exactly this many, in place of a duration]:N: ' \
        '--fps=[frames a second (25); a GIF has at most 50]:N: ' \
        '--hold=[how long the finished picture stays (1.5)]:SECONDS: ' \
        '--once[the GIF does not loop]' \
        '--config=[an A-Maze-ing config, which other options override]:FILE:_files' \
        '--size=[in cells (20x15), or N; a circle'\''s rings (10)]:WxH: ' \
        '--difficulty=[from 1 to 10, which picks the size]:N: ' \
        '--seed=[a number or any text (a fresh one, reported)]:N: ' \
        '--grid=[the cells'\'' shape (square)]:grid:(square hexagon triangle circle)' \
        '--generator=[the algorithm (dfs); the last four need squares]:generator:(dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division)' \
        '--mask=[keep the cells on its dark parts]:PICTURE:_files' \
        '--shape=[a built-in mask]:shape:(heart star circle diamond hexagon triangle)' \
        '--text=[a maze in the shape of these letters]:WORD: ' \
        '--ends=[where the ends go unless they are given (corners)]:ends:(corners farthest random inside)' \
        '--rooms[clear a room round each end within the maze]' \
        '--pattern=[closed cells in the middle (42 with a config)]:pattern:(none 42)' \
        '--perfect[no loops (the default)]' \
        '--pacman[a Pac-Man board\: loops and no dead ends]' \
        '--braid=[open this share, 0..1, of the dead ends]:SHARE: ' \
        '--weave=[bridges\: this share, 0..1, of those that fit (0)]:SHARE: ' \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '*--via=[a point to pass; repeat it for several, in order]:X,Y: ' \
        '*--goal=[an end; repeat it, and the route takes the nearest]:X,Y: ' \
        '--diagonal[eight moves between pixels or blocks, by astar]' \
        '--clearance=[keep the route this far from every wall]:PX: ' \
        '--solver=[how to search (bfs, or with weights dijkstra)]:solver:(bfs astar dijkstra dfs greedy bidirectional wall-follower dead-end-fill)' \
        '--weights=[a maze'\''s cells cost from 1 on its white to 9 on black]:PICTURE:_files' \
        '--threshold=[luma, 0..255, from which a pixel is light]:N: ' \
        '--ink=[which pixels are the walls]:ink:(dark light)' \
        '--crop=[look only at this part]:X,Y,W,H: ' \
        '--maze=[take only this maze of several, from 1]:N: ' \
        '--raw[no cleaning, no outline\: all light pixels are floor]' \
        '--weighted[the darker the floor, the more a step costs]' \
        '--walls=[the signs that are a typed maze'\''s walls]:SIGNS: ' \
        '--path-color=[#rrggbb or a basic CSS name (red)]:COLOR: ' \
        '--path-width=[the route'\''s width (a third of a corridor)]:PX: ' \
        '--hint=[draw only the start of the route, such as 25%]:SHARE: ' \
        '--title=[above the maze, in Latin, Greek or Cyrillic]:TEXT: ' \
        '--fit=[make the picture exactly this many pixels]:WxH: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--cell=[from one cell to the next (by the maze'\''s size)]:PX: ' \
        '--wall-width=[(by the cell and the theme)]:PX: ' \
        '--margin=[round the maze (by the cell)]:PX: ' \
        '--wall-color=[in place of the theme'\''s]:COLOR: ' \
        '--floor-color=[in place of the theme'\''s; none is transparent]:COLOR: ' \
        '--heat[colour the floor by its distance from the start]' \
        '--blocks[walls and floors as equal squares, each a cell (1 px)]' \
        '--marks=[at the ends (arrows in a PDF, otherwise none)]:marks:(none arrows dots words)' \
        '--caption=[a sentence below the maze]:TEXT: ' \
        '--start-image=[stands at the start]:PICTURE:_files' \
        '--end-image=[stands at the end]:PICTURE:_files' \
        '--closed[no gaps in the outer wall; the ends are dots]' \
        '--from=[search this maze file or picture]:FILE:_files' \
        '--page=[take only this page of a PDF or TIFF, from 1]:N: ' \
        '--explain=[draw what was seen, also when solving fails]:FILE:_files' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
batch)
    _arguments -S \
        '--count=[how many mazes (10)]:N: ' \
        '--unique[skip a maze that equals an earlier one]' \
        '--min-steps=[skip a maze whose route is shorter]:N: ' \
        '--config=[an A-Maze-ing config, which other options override]:FILE:_files' \
        '--size=[in cells (20x15), or N; a circle'\''s rings (10)]:WxH: ' \
        '--difficulty=[from 1 to 10, which picks the size]:N: ' \
        '--seed=[a number or any text (a fresh one, reported)]:N: ' \
        '--grid=[the cells'\'' shape (square)]:grid:(square hexagon triangle circle)' \
        '--generator=[the algorithm (dfs); the last four need squares]:generator:(dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division)' \
        '--mask=[keep the cells on its dark parts]:PICTURE:_files' \
        '--shape=[a built-in mask]:shape:(heart star circle diamond hexagon triangle)' \
        '--text=[a maze in the shape of these letters]:WORD: ' \
        '--ends=[where the ends go unless they are given (corners)]:ends:(corners farthest random inside)' \
        '--rooms[clear a room round each end within the maze]' \
        '--pattern=[closed cells in the middle (42 with a config)]:pattern:(none 42)' \
        '--perfect[no loops (the default)]' \
        '--pacman[a Pac-Man board\: loops and no dead ends]' \
        '--braid=[open this share, 0..1, of the dead ends]:SHARE: ' \
        '--weave=[bridges\: this share, 0..1, of those that fit (0)]:SHARE: ' \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '--path-color=[#rrggbb or a basic CSS name (red)]:COLOR: ' \
        '--path-width=[the route'\''s width (a third of a corridor)]:PX: ' \
        '--hint=[draw only the start of the route, such as 25%]:SHARE: ' \
        '--title=[above the maze, in Latin, Greek or Cyrillic]:TEXT: ' \
        '--fit=[make the picture exactly this many pixels]:WxH: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--cell=[from one cell to the next (by the maze'\''s size)]:PX: ' \
        '--wall-width=[(by the cell and the theme)]:PX: ' \
        '--margin=[round the maze (by the cell)]:PX: ' \
        '--wall-color=[in place of the theme'\''s]:COLOR: ' \
        '--floor-color=[in place of the theme'\''s; none is transparent]:COLOR: ' \
        '--heat[colour the floor by its distance from the start]' \
        '--blocks[walls and floors as equal squares, each a cell (1 px)]' \
        '--marks=[at the ends (arrows in a PDF, otherwise none)]:marks:(none arrows dots words)' \
        '--caption=[a sentence below the maze]:TEXT: ' \
        '--start-image=[stands at the start]:PICTURE:_files' \
        '--end-image=[stands at the end]:PICTURE:_files' \
        '--closed[no gaps in the outer wall; the ends are dots]' \
        '--paper=[of a PDF\: a3, a4, a5, letter, legal, WxHmm, WxHin (a4)]:SIZE: ' \
        '--page-margin=[on every side, in mm or in (15mm)]:LENGTH: ' \
        '--format=[such as png,hex,json,route; a gif is animated (png)]:format:(png jpg bmp gif svg hex text pdf json csv route blocks)' \
        '--shard=[write only the mazes whose number mod N is I]:I/N: ' \
        '*--exclude=[skip the mazes of this manifest; may be repeated]:FILE:_files' \
        '--solved[draw the route]' \
        '--answer[also write NAME-solved.EXT, with the route]' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
grade)
    _arguments -S \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '--walls=[the signs that are a typed maze'\''s walls]:SIGNS: ' \
        '--path-color=[#rrggbb or a basic CSS name (red)]:COLOR: ' \
        '--path-width=[the route'\''s width (a third of a corridor)]:PX: ' \
        '--title=[above the maze, in Latin, Greek or Cyrillic]:TEXT: ' \
        '--fit=[make the picture exactly this many pixels]:WxH: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--cell=[from one cell to the next (by the maze'\''s size)]:PX: ' \
        '--wall-width=[(by the cell and the theme)]:PX: ' \
        '--margin=[round the maze (by the cell)]:PX: ' \
        '--wall-color=[in place of the theme'\''s]:COLOR: ' \
        '--floor-color=[in place of the theme'\''s; none is transparent]:COLOR: ' \
        '--heat[colour the floor by its distance from the start]' \
        '--blocks[walls and floors as equal squares, each a cell (1 px)]' \
        '--marks=[at the ends (arrows in a PDF, otherwise none)]:marks:(none arrows dots words)' \
        '--caption=[a sentence below the maze]:TEXT: ' \
        '--start-image=[stands at the start]:PICTURE:_files' \
        '--end-image=[stands at the end]:PICTURE:_files' \
        '--closed[no gaps in the outer wall; the ends are dots]' \
        '--paper=[of a PDF\: a3, a4, a5, letter, legal, WxHmm, WxHin (a4)]:SIZE: ' \
        '--page-margin=[on every side, in mm or in (15mm)]:LENGTH: ' \
        '--moves=[NESW, UDLR or their words, with any separators]:TEXT: ' \
        '--answers=[JSON lines, each the answer to a maze of DIR]:FILE:_files' \
        '--unit=[what a move covers (a cell; among blocks, either)]:unit:(cell block)' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--format=[the output'\''s type (by its extension)]:format:(png jpg bmp gif svg hex text pdf json csv route blocks)' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
book)
    _arguments -S \
        '--per-page=[1, 2, 4 or 6 mazes (1)]:N: ' \
        '--answers-per-page=[1, 2, 4, 6, 9 or 12 (4)]:N: ' \
        '--gutter=[more margin at the spine, in mm or in (0mm)]:LENGTH: ' \
        '--first-page=[the first page'\''s number (1)]:N: ' \
        '--no-answers[leave out the answers at the back]' \
        '--count=[how many mazes (10)]:N: ' \
        '--min-steps=[skip a maze whose route is shorter]:N: ' \
        '--config=[an A-Maze-ing config, which other options override]:FILE:_files' \
        '--size=[in cells (20x15), or N; a circle'\''s rings (10)]:WxH: ' \
        '--difficulty=[from 1 to 10, which picks the size]:N: ' \
        '--seed=[a number or any text (a fresh one, reported)]:N: ' \
        '--grid=[the cells'\'' shape (square)]:grid:(square hexagon triangle circle)' \
        '--generator=[the algorithm (dfs); the last four need squares]:generator:(dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division)' \
        '--mask=[keep the cells on its dark parts]:PICTURE:_files' \
        '--shape=[a built-in mask]:shape:(heart star circle diamond hexagon triangle)' \
        '--text=[a maze in the shape of these letters]:WORD: ' \
        '--ends=[where the ends go unless they are given (corners)]:ends:(corners farthest random inside)' \
        '--rooms[clear a room round each end within the maze]' \
        '--pattern=[closed cells in the middle (42 with a config)]:pattern:(none 42)' \
        '--perfect[no loops (the default)]' \
        '--pacman[a Pac-Man board\: loops and no dead ends]' \
        '--braid=[open this share, 0..1, of the dead ends]:SHARE: ' \
        '--weave=[bridges\: this share, 0..1, of those that fit (0)]:SHARE: ' \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '--path-color=[#rrggbb or a basic CSS name (red)]:COLOR: ' \
        '--path-width=[the route'\''s width (a third of a corridor)]:PX: ' \
        '--hint=[draw only the start of the route, such as 25%]:SHARE: ' \
        '--title=[above the maze, in Latin, Greek or Cyrillic]:TEXT: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--cell=[from one cell to the next (by the maze'\''s size)]:PX: ' \
        '--wall-width=[(by the cell and the theme)]:PX: ' \
        '--margin=[round the maze (by the cell)]:PX: ' \
        '--wall-color=[in place of the theme'\''s]:COLOR: ' \
        '--floor-color=[in place of the theme'\''s; none is transparent]:COLOR: ' \
        '--heat[colour the floor by its distance from the start]' \
        '--blocks[walls and floors as equal squares, each a cell (1 px)]' \
        '--marks=[at the ends (arrows in a PDF, otherwise none)]:marks:(none arrows dots words)' \
        '--caption=[a sentence below the maze]:TEXT: ' \
        '--start-image=[stands at the start]:PICTURE:_files' \
        '--end-image=[stands at the end]:PICTURE:_files' \
        '--closed[no gaps in the outer wall; the ends are dots]' \
        '--paper=[of a PDF\: a3, a4, a5, letter, legal, WxHmm, WxHin (a4)]:SIZE: ' \
        '--page-margin=[on every side, in mm or in (15mm)]:LENGTH: ' \
        '*--from=[print this maze file; repeat it for several]:MAZE:_files' \
        '*--exclude=[skip the mazes of this manifest; may be repeated]:FILE:_files' \
        '*--output=[another way to name the output; also -o FILE]:FILE:_files' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--json[report as one JSON object on standard output]' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
play)
    _arguments -S \
        '--config=[an A-Maze-ing config, which other options override]:FILE:_files' \
        '--size=[in cells (20x15), or N; a circle'\''s rings (10)]:WxH: ' \
        '--difficulty=[from 1 to 10, which picks the size]:N: ' \
        '--seed=[a number or any text (a fresh one, reported)]:N: ' \
        '--grid=[the cells'\'' shape (square)]:grid:(square hexagon triangle circle)' \
        '--generator=[the algorithm (dfs); the last four need squares]:generator:(dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division)' \
        '--mask=[keep the cells on its dark parts]:PICTURE:_files' \
        '--shape=[a built-in mask]:shape:(heart star circle diamond hexagon triangle)' \
        '--text=[a maze in the shape of these letters]:WORD: ' \
        '--ends=[where the ends go unless they are given (corners)]:ends:(corners farthest random inside)' \
        '--rooms[clear a room round each end within the maze]' \
        '--pattern=[closed cells in the middle (42 with a config)]:pattern:(none 42)' \
        '--perfect[no loops (the default)]' \
        '--pacman[a Pac-Man board\: loops and no dead ends]' \
        '--braid=[open this share, 0..1, of the dead ends]:SHARE: ' \
        '--weave=[bridges\: this share, 0..1, of those that fit (0)]:SHARE: ' \
        '--start=[where the route starts, from 0,0 at the top left]:X,Y: ' \
        '--end=[where the route ends]:X,Y: ' \
        '--theme=[the colours (light)]:theme:(light dark blueprint contrast)' \
        '--jobs=[threads (one for each core)]:N: ' \
        '--max-pixels=[the largest picture, in or out (268435456)]:N: ' \
        '--max-cells=[the largest maze (67108864)]:N: ' \
        '--quiet[print errors only]' \
        '--help[show this help]' \
        '*:file:_files'
    ;;
esac
