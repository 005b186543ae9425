#!/usr/bin/python3
"""peer.py LIBRARY IN OUT X,Y X,Y: solves a picture as a script would, and prints the steps.

It is handed the ends, and looks only at the rows between them, which keeps it inside the maze.
"""

import sys

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floor = NDArray[np.bool_]
Nodes = NDArray[np.int32]


def neighbour_pairs(floor: Floor) -> tuple[Nodes, Nodes]:
    """Floor pixels that share a side, each as row * width + column."""
    nodes = np.arange(floor.size, dtype=np.int32).reshape(floor.shape)
    left = nodes[:, :-1][floor[:, :-1] & floor[:, 1:]]
    upper = nodes[:-1][floor[:-1] & floor[1:]]
    return np.concatenate([left, upper]), np.concatenate([left + 1, upper + floor.shape[1]])


def with_scipy(floor: Floor, start: int, end: int) -> list[int]:
    from scipy.sparse import csgraph, csr_matrix

    pairs = neighbour_pairs(floor)
    graph = csr_matrix((np.ones(len(pairs[0])), pairs), shape=(floor.size, floor.size))
    _, before = csgraph.breadth_first_order(graph, start, directed=False)
    route = [end]
    while route[-1] != start:
        route.append(before[route[-1]])
    return route


def with_skimage(floor: Floor, start: int, end: int) -> list[int]:
    from skimage.graph import route_through_array

    width = floor.shape[1]
    pixels, _ = route_through_array(
        np.where(floor, 1, -1), divmod(start, width), divmod(end, width), fully_connected=False
    )
    return [row * width + column for row, column in pixels]


def with_networkx(floor: Floor, start: int, end: int) -> list[int]:
    import networkx

    firsts, seconds = neighbour_pairs(floor)
    graph = networkx.Graph(zip(firsts.tolist(), seconds.tolist()))
    return list(networkx.shortest_path(graph, start, end))


def main() -> None:
    library, source, target, *ends = sys.argv[1:]
    (start_x, top), (end_x, bottom) = sorted(
        ([int(n) for n in end.split(",")] for end in ends), key=lambda point: point[1]
    )
    picture = Image.open(source).convert("RGB")
    floor = np.asarray(picture.convert("L"))[top:bottom + 1] >= 128
    solver = {"scipy": with_scipy, "skimage": with_skimage, "networkx": with_networkx}[library]
    route = solver(floor, start_x, (bottom - top) * picture.width + end_x)
    pixels = np.array(picture)
    pixels[top:].reshape(-1, 3)[route] = (255, 0, 0)
    Image.fromarray(pixels).save(target, compress_level=1)
    print(len(route) - 1)


if __name__ == "__main__":
    main()
