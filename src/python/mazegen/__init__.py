"""The maze generator of A-Maze-ing, the 42 school's project, for a game to import.

    maze = MazeGenerator(width=20, height=15, seed=42, perfect=True)
    maze.generate()
    maze.solve()             # "EESSE..."
    maze.grid[y][x] & NORTH  # whether that wall is closed
"""

import os

import mazeimg

__all__ = ["EAST", "NORTH", "SOUTH", "WEST", "MazeGenerator"]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8


class MazeGenerator:
    """Makes the maze that a config with these values gives, with a 42 if there is room for one.

    `perfect=False` makes a Pac-Man board. `entry` and `exit` are (x, y), and default to the first
    and last cells. Whatever needs the maze generates it if that has not been done. Bad values raise
    `mazeimg.BadArgument`, which is a ValueError, when it is generated.
    """

    def __init__(
        self,
        width: int,
        height: int,
        seed: int | str | None = None,
        perfect: bool = True,
        entry: tuple[int, int] | None = None,
        exit: tuple[int, int] | None = None,
    ) -> None:
        self.width, self.height, self.seed, self.perfect = width, height, seed, perfect
        self._ends = [entry, exit]
        self._maze: mazeimg.Maze | None = None
        self._grid: list[list[int]] = []

    def generate(self) -> list[list[int]]:
        """Makes the maze from the present attributes, a new one each time if there is no seed, and
        returns its `grid`."""
        self._maze = mazeimg.generate(
            width=self.width,
            height=self.height,
            seed=self.seed,
            perfect=self.perfect,
            start=self._ends[0],
            end=self._ends[1],
            pattern="42",
        )
        self._grid = [list(row) for row in self._maze.walls]
        return self._grid

    @property
    def entry(self) -> tuple[int, int]:
        """As (x, y)."""
        return (0, 0) if self._ends[0] is None else self._ends[0]

    @entry.setter
    def entry(self, cell: tuple[int, int]) -> None:
        self._ends[0] = cell

    @property
    def exit(self) -> tuple[int, int]:
        """As (x, y)."""
        return (self.width - 1, self.height - 1) if self._ends[1] is None else self._ends[1]

    @exit.setter
    def exit(self, cell: tuple[int, int]) -> None:
        self._ends[1] = cell

    @property
    def maze(self) -> mazeimg.Maze:
        """The same maze, with all that mazeimg can do: drawing it, or solving between any cells."""
        while self._maze is None:
            self.generate()
        return self._maze

    @property
    def grid(self) -> list[list[int]]:
        """grid[y][x] is the sum of a cell's closed walls: NORTH, EAST, SOUTH and WEST."""
        return self._grid or self.generate()

    @property
    def pattern_cells(self) -> frozenset[tuple[int, int]]:
        """The (x, y) of the fully closed cells that spell 42."""
        closed = NORTH | EAST | SOUTH | WEST
        rows = enumerate(self.maze.walls)
        return frozenset((x, y) for y, row in rows for x, each in enumerate(row) if each == closed)

    def solve(self) -> str:
        """A shortest way from the entry to the exit, in the letters N, E, S and W."""
        return self.maze.path or ""

    def to_text(self) -> str:
        """The output file: rows of hexadecimal digits, the entry, the exit and the path."""
        return self.maze.to_bytes("hex").decode()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the output file, whatever the path's extension."""
        self.maze.save(path, format="hex")
