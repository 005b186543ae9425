/* What printers ask of a book, and what a worksheet has besides its maze. */
#include "render/style.h"
#include "render/write/page.h"
#include "support/fixtures.h"
#include "support/shell.h"

static const rgba magenta = {0xFF, 0, 0xFF, OPAQUE}, cyan = {0, 0xFF, 0xFF, OPAQUE};

#define TWO_PICTURES                                                                               \
    "convert -size 9x9 xc:magenta s.png && convert -size 6x9 xc:cyan e.png && "                    \
    "set -- --start-image s.png --end-image e.png --seed 1 && "

/* Of the pixels that are, or are not, of this colour. */
static rect bounds_of(const char *path, rgba color, bool is_alike)
{
    image *picture = loaded(path);
    plane found;
    require(plane_create(&found, picture->width, picture->height));
    for (point p = {0, 0}; p.y < picture->height; p.y++)
        for (p.x = 0; p.x < picture->width; p.x++)
            if (same_color(image_color(picture, p.x, p.y), color) == is_alike)
                plane_set(&found, p.x, p.y);
    require(plane_count(&found) > 0);
    const rect box = plane_bounds(&found);
    plane_release(&found);
    mazeimg_picture_free(picture);
    return box;
}

static void the_gutter_is_at_the_spine_of_the_page_s_own_number(void **state)
{
    (void)state;
    assert_exits(
        0, "mazeimg book b.pdf --count 2 --size 20x12 --paper 6x9in --page-margin 0.4in "
           "--gutter 0.5in --first-page 8 --title Él --no-answers && pdftoppm -r 100 b.pdf p");
    const rect even = bounds_of("p-1.ppm", white, false), odd = bounds_of("p-2.ppm", white, false);
    require(abs(even.x - 40) <= 1 && abs(even.x + even.width - 510) <= 1);
    require(abs(odd.x - 90) <= 1 && abs(odd.x + odd.width - 560) <= 1);
    require(odd.y >= 40 && odd.y + odd.height <= 860);
    assert_exits(2, "mazeimg book b.pdf --gutter 9in");
    assert_contains(complained(), "leaves no room");
    assert_exits(2, "mazeimg generate b.pdf --page-margin 5in");
    assert_contains(complained(), "from 0 to 95 mm");
}

/* More mazes than are printed at a time. */
static void pages_and_descriptions_are_in_order(void **state)
{
    (void)state;
    assert_exits(
        0, "set -- --count 40 --size 5 --seed 1; b() { mazeimg book \"$@\" --per-page 6; }; "
           "b a.pdf \"$@\" --answers-per-page 9 --json >a.json && qpdf --check a.pdf >&2 && "
           "b b.pdf \"$@\" --no-answers && mazeimg batch m \"$@\" --unique --format hex && "
           "b c.pdf $(printf -- '--from %s ' m/*.hex) --answers-per-page 9 && cmp a.pdf c.pdf && "
           "pdftoppm -r 20 -l 7 a.pdf >a.ppm && pdftoppm -r 20 b.pdf | cmp - a.ppm && "
           "qpdf --show-npages a.pdf && jq --slurpfile m m/manifest.jsonl "
           "'.pages, (.mazes | map(.hash)) == ($m | map(.hash))' a.json");
    assert_string_equal(printed(), "12\n12\ntrue\n");
    assert_exits(2, "mazeimg book c.pdf --from m/maze-000000.hex --count 3");
    assert_contains(complained(), "--count does not apply");
    write_text("shut.hex", "FF\n\n0,0\n1,0\nE\n");
    assert_exits(1, "mazeimg book c.pdf --from m/maze-000000.hex --from shut.hex");
    assert_contains(complained(), "maze 2 of the book has no route");
    assert_exits(0, "cmp a.pdf c.pdf");
}

static void no_line_is_too_thin_to_print(void **state)
{
    (void)state;
    assert_exits(
        0,
        "mazeimg book b.pdf --count 8 --difficulty 1..8 --grid square,hexagon,triangle,circle "
        "--paper 6x9in --heat --seed 1 && qpdf --qdf b.pdf - | awk '/^q .* cm$/ { scale = $2 } "
        "$2 == \"w\" { lines++; thin += $1 * scale < 0.7499 } END { print (lines > 40), thin }'");
    assert_string_equal(printed(), "1 0\n");
}

static void type_is_large_enough_and_an_answer_is_plain_in_grey(void **state)
{
    (void)state;
    mazeimg_style style = default_style();
    style.marks = MAZEIMG_MARKS_WORDS;
    style.title = style.caption = "A sentence that is far too long for one line of so small a room";
    suit_style_to_print(&style);
    for (int32_t size = 3; size < 200; size *= 3) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, size, size, 1);
        maze *board = generated(&recipe);
        mazeimg_route *route = NULL;
        scene view;
        stroke strokes[STROKE_COUNT];
        assert_ok(mazeimg_maze_solve(test_context, board, NULL, &route));
        assert_ok(scene_create(test_context, &view, board, route, &style));
        const page_box box = fit_scene(&view, (page_box){.size = {150, 220}});
        const double scale = box.size.x / view.size.x;
        require(view.caption_count >= 6);
        for (const caption *each = view.captions; each < view.captions + view.caption_count; each++)
            require(each->size * scale >= 7 && each->at.x >= 0 &&
                    each->at.x + each->size * words_width(each->text, each->length) <= view.size.x);
        list_printed_strokes(&view, scale, strokes);
        require(view.route_width >= 1.9 * strokes[WALL_STROKE].width &&
                rgba_luma(strokes[WALL_STROKE].color) > rgba_luma(view.look.route) + 70);
        scene_release(&view);
        mazeimg_route_free(route);
        mazeimg_maze_free(board);
    }
}

static void pictures_stand_outside_the_gaps_in_every_format(void **state)
{
    (void)state;
    assert_exits(
        0, TWO_PICTURES
        "mazeimg generate a.png a.svg a.pdf \"$@\" --json >a.json && rsvg-convert a.svg "
        ">b.png && pdftoppm -r 70 -singlefile a.pdf c && mazeimg solve a.png --json | "
        "jq --slurpfile a a.json '[.start, .end] | sort | [., [$a[0] | .start_px, .end_px]] | "
        "map(flatten) | transpose | all(.[0] - .[1] | fabs < 80)'");
    assert_string_equal(printed(), "true\n");
    static const char *const paths[] = {"a.png", "b.png", "c.ppm"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const rect start = bounds_of(paths[i], magenta, true),
                   end = bounds_of(paths[i], cyan, true);
        require(abs(start.width - start.height) <= 2 && abs(3 * end.width - 2 * end.height) <= 6);
        require(start.width > 50 && end.y - start.y > 5 * start.height);
    }
    assert_exits(2, "mazeimg animate a.gif --start-image s.png");
}

static void a_picture_in_a_room_hides_no_wall(void **state)
{
    (void)state;
    assert_exits(0, TWO_PICTURES "mazeimg generate a.png a.hex --start 9,7 --end 15,3 \"$@\" && "
                                 "mazeimg render a.hex b.png");
    image *with = loaded("a.png"), *without = loaded("b.png");
    assert_int_equal(count_color(with, black), count_color(without, black));
    require(bounds_of("a.png", magenta, true).width > 64 && count_color(with, red) == 0);
    mazeimg_picture_free(with);
    mazeimg_picture_free(without);
}

static void a_floor_can_be_transparent(void **state)
{
    (void)state;
    assert_exits(
        0, "mazeimg generate a.png a.svg a.jpg --floor-color none && rsvg-convert a.svg >b.png");
    static const char *const paths[] = {"a.png", "b.png", "a.jpg"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        image *picture = loaded(paths[i]);
        const rgba corner = image_color(picture, 0, 0);
        require(i < 2 ? corner.a == 0 && count_color(picture, black) > 0
                      : same_color(corner, white));
        mazeimg_picture_free(picture);
    }
}

static void a_batch_keeps_its_pictures_and_its_transparent_floor(void **state)
{
    (void)state;
    assert_exits(
        0, TWO_PICTURES
        "mazeimg batch a --count 1 \"$@\" && mazeimg batch b --count 1 --floor-color none");
    image *with_pictures = loaded("a/maze-000000.png"), *clear = loaded("b/maze-000000.png");
    require(count_color(with_pictures, magenta) > 0 && image_color(clear, 0, 0).a == 0);
    mazeimg_picture_free(with_pictures);
    mazeimg_picture_free(clear);
}

static void invisible_characters_are_dropped(void **state)
{
    (void)state;
    assert_exits(
        0, "g() { mazeimg generate $1.svg $1.pdf --seed 1 --title \"$2\" --caption \"$2\"; }; "
           "g a 'I \xE2\x9D\xA4\xEF\xB8\x8F ma\xE2\x80\x8Dzes' && g b 'I \xE2\x9D\xA4 mazes' && "
           "cmp a.svg b.svg && cmp a.pdf b.pdf");
}

static void a_wide_word_turns_paper_that_has_only_a_name(void **state)
{
    (void)state;
    assert_exits(
        0,
        "for paper in letter 8.5x11in; do mazeimg generate a.pdf --text Olivia --paper $paper && "
        "pdfinfo a.pdf | grep -o '[0-9]* x [0-9]*'; done");
    assert_string_equal(printed(), "792 x 612\n612 x 792\n");
}

/* A Pac-Man board may have posts that no wall reaches, and a perfect maze has none. */
static void blocks_have_each_wall_once(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate a.svg --blocks --cell 2 --size 9x7 && grep 'stroke=' a.svg | "
                    "sed 's/.* d=//' | tr -cd HV | wc -c");
    assert_string_equal(printed(), "78\n"); /* 9 x 8 + 10 x 7 sides, less 62 passages and 2 gaps */
    assert_exits(
        0,
        "mazeimg generate a.png a.csv --blocks --pacman --size 12x9 --seed 1 && "
        "awk -F, 'NR % 2 { for (x = 1; x <= NF; x += 2) posts += $x } END { print posts }' a.csv");
    assert_string_equal(printed(), "130\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gutter_is_at_the_spine_of_the_page_s_own_number),
        cmocka_unit_test(pages_and_descriptions_are_in_order),
        cmocka_unit_test(no_line_is_too_thin_to_print),
        cmocka_unit_test(type_is_large_enough_and_an_answer_is_plain_in_grey),
        cmocka_unit_test(pictures_stand_outside_the_gaps_in_every_format),
        cmocka_unit_test(a_picture_in_a_room_hides_no_wall),
        cmocka_unit_test(a_floor_can_be_transparent),
        cmocka_unit_test(a_batch_keeps_its_pictures_and_its_transparent_floor),
        cmocka_unit_test(invisible_characters_are_dropped),
        cmocka_unit_test(a_wide_word_turns_paper_that_has_only_a_name),
        cmocka_unit_test(blocks_have_each_wall_once),
    };
    return RUN_TESTS(tests);
}
