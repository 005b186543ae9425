#!/usr/bin/python3
"""peer_queries.py MAP SCEN: answers a MovingAI scenario with scikit-image, and prints each length.

MCP_Geometric may cut a wall's corner, so its routes are a little shorter than the published ones.
"""

import sys
from pathlib import Path

import numpy as np
from skimage.graph import MCP_Geometric


def main() -> None:
    rows, queries = (Path(path).read_text().splitlines() for path in sys.argv[1:3])
    search = MCP_Geometric(np.where(np.array([list(row) for row in rows[4:]]) == ".", 1.0, -1.0))
    for query in queries[1:]:
        x1, y1, x2, y2 = map(int, query.split()[-5:-1])
        costs, _ = search.find_costs([(y1, x1)], [(y2, x2)])
        search.traceback((y2, x2))
        print(costs[y2, x2])


if __name__ == "__main__":
    main()
