"""numpy and Pillow, in and out."""

import io
import pickle

import pytest

import mazeimg

np = pytest.importorskip("numpy")
Image = pytest.importorskip("PIL.Image")

MAZE = mazeimg.generate(size=(9, 6), seed=5)


def test_every_form_of_a_picture_gives_the_same_route():
    data = MAZE.to_bytes("png")
    image = Image.open(io.BytesIO(data))
    grey = np.asarray(image.convert("L"))
    turned = image.convert("RGB").rotate(90, expand=True)
    turned.getexif()[0x0112] = 6
    forms = [
        bytearray(data),
        MAZE.render(),
        image,
        turned,
        grey,
        grey > 128,
        grey / 255,
        grey // 255,
        grey.astype(int),
        grey.astype(np.uint16) * 257,
        np.asfortranarray(grey),
        np.asarray(MAZE.render()),
        np.dstack([grey] * 3),
        Image.fromarray(grey.astype(np.int32)),
        *(image.convert(mode) for mode in ("1", "L", "LA", "RGB", "CMYK")),
    ]
    for form in forms:
        assert mazeimg.solve(form) == mazeimg.solve(data)


def test_pixels_and_walls_come_back():
    drawn = MAZE.solve().render(blocks=True)
    assert np.array_equal(drawn.to_array(), np.asarray(drawn.to_pil()))
    assert (drawn.to_array() == (255, 0, 0, 255)).all(axis=2).sum() == 2 * MAZE.steps + 3
    heart = mazeimg.generate(shape="heart")
    assert heart.to_array().tolist() == [list(row) for row in heart.walls]
    assert np.asarray(heart)[0, 0] == -1 and np.asarray(MAZE).shape == (6, 9)


def test_every_maze_of_a_page_is_solved():
    one = np.pad(MAZE.render().to_array()[..., 0], 30, constant_values=255)
    with pytest.warns(mazeimg.MazeWarning, match="2 mazes"):
        solution = mazeimg.solve(np.hstack([one, one]))
    assert [route.box[0] // one.shape[1] for route in solution.mazes] == [0, 1]
    assert pickle.loads(pickle.dumps(solution)).render().to_bytes() == solution.render().to_bytes()


def test_weights_and_masks_may_be_arrays():
    board = mazeimg.generate(size=(3, 2), mask=np.zeros((2, 3)), perfect=False, seed=np.int64(1))
    solution = board.solve(weights=np.array([[1, 0, 1], [1, 1, 1]]), end=np.array([2, 0]))
    assert (solution.path, solution.cost) == ("SEEN", 4)


@pytest.mark.parametrize(
    "array",
    [
        np.zeros(5),
        np.zeros((0, 4)),
        np.zeros((4, 4, 5)),
        np.full((4, 4), np.nan),
        np.full((4, 4), -1),
        np.full((4, 4), 300),
        np.full((4, 4), "a"),
    ],
)
def test_an_array_that_is_no_picture_is_refused(array):
    with pytest.raises(mazeimg.BadArgument, match="source="):
        mazeimg.solve(array)
