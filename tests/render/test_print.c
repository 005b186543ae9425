/* What is printed: books, pages, marks and titles. Whatever we draw, we read. */
#include "search/route.h"
#include "support/fixtures.h"
#include "support/shell.h"

static bool is_red(rgba color)
{
    return color.r > 200 && color.g < 120 && color.b < 120;
}

/* The pixels within `reach` of one that is red. */
static plane near_red(const image *picture, int32_t reach)
{
    plane near;
    require(plane_create(&near, picture->width, picture->height));
    for (point p = {0, 0}; p.y < picture->height; p.y++)
        for (p.x = 0; p.x < picture->width; p.x++) {
            if (!is_red(image_color(picture, p.x, p.y))) continue;
            const rect box =
                rect_overlap(rect_grown((rect){p.x, p.y, 1, 1}, reach), image_rect(picture));
            for (int32_t i = 0; i < box.width * box.height; i++)
                plane_set(&near, box.x + i % box.width, box.y + i / box.width);
        }
    return near;
}

static double share_near(const image *picture, const image *other, int32_t reach)
{
    plane reds = near_red(picture, 0), near = near_red(other, reach);
    const double share = (double)plane_count_shared(&reds, &near) / (double)plane_count(&reds);
    plane_release(&reds);
    plane_release(&near);
    return share;
}

/* Each line keeps to the other, but for a little at its ends. */
static void assert_same_routes(const char *solved, const char *answer, const char *label)
{
    image *ours = loaded(solved), *printed_answer = loaded(answer);
    const double there = share_near(ours, printed_answer, 9),
                 back = share_near(printed_answer, ours, 9);
    if (!(there > 0.96 && back > 0.96))
        give_up("%s: the routes share %.2f and %.2f", label, there, back);
    mazeimg_picture_free(ours);
    mazeimg_picture_free(printed_answer);
}

static void a_book_is_solved_as_its_answers_show(void **state)
{
    (void)state;
    assert_exits(0,
                 "mazeimg book b.pdf --count 8 --size 10x10..16x16 --grid square,hexagon,circle "
                 "--title Mazes --seed 1 --per-page 4 && qpdf --check b.pdf && pdftoppm -r 150 "
                 "b.pdf page && mazeimg solve page-1.ppm 1.png && mazeimg solve page-2.ppm 2.png");
    assert_same_routes("1.png", "page-3.ppm", "page 1");
    assert_same_routes("2.png", "page-4.ppm", "page 2");
}

static void marks_titles_and_shapes_are_read(void **state)
{
    (void)state;
    static const char *const looks[] = {
        "--size 18 --marks words --title 'Λαβύρινθος' --paper letter",
        "--size 18 --marks dots --closed --ends farthest",
        "--size 18 --marks none --grid hexagon --title 'Find the way'",
        "--size 30x18 --grid triangle --ends random",
        "--size 9 --grid circle --marks words",
        "--size 26 --shape heart --title 'Для тебя'",
        "--size 30 --shape star --marks words",
        "--size 24 --shape diamond --grid hexagon",
        "--size 22 --shape circle --marks dots",
        "--size 50 --text Al --paper 297x210mm"};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        char line[400];
        snprintf(
            line, sizeof line,
            "mazeimg generate m.pdf --answer --seed 5 %s && for name in m m-solved; do pdftoppm "
            "-r 90 -singlefile $name.pdf $name; done && mazeimg solve m.ppm m.png",
            looks[i]);
        assert_exits(0, line);
        assert_same_routes("m.png", "m-solved.ppm", looks[i]);
    }
}

static void a_book_has_its_pages_and_always_the_same_bytes(void **state)
{
    (void)state;
    assert_exits(0, "book() { mazeimg book \"$@\" --count 13 --seed 2 && qpdf --show-npages $1; }; "
                    "book a.pdf; book b.pdf; book c.pdf --per-page 6; "
                    "book d.pdf --per-page 2 --no-answers --paper a5; cmp a.pdf b.pdf");
    assert_string_equal(printed(), "17\n17\n7\n7\n");
    assert_exits(0, "pdfinfo d.pdf | grep 'Page size: *419.5[0-9]* x 595.2'");
    assert_exits(
        1,
        "mazeimg book few.pdf --count 9 --size 2x2; status=$?; test ! -e few.pdf && exit $status");
    assert_contains(complained(), "rejected");
}

static void any_title_stays_text(void **state)
{
    (void)state;
    assert_exits(0,
                 "title='<b>&amp; ) Tj \\ ]]> \"é\"'; mazeimg generate t.svg t.pdf t.png --title "
                 "\"$title\" && rsvg-convert t.svg >/dev/null && qpdf --check t.pdf && "
                 "mazeimg book b.pdf --title \"$title\" && pdfinfo b.pdf | grep -F \"$title\"");
    assert_exits(2, "mazeimg generate t.png --title 'a 迷 b'");
    assert_contains(complained(), "U+8FF7");
}

static void a_fit_is_exact(void **state)
{
    (void)state;
    assert_exits(
        0, "for grid in square hexagon triangle circle; do set -- --grid $grid --fit 641x360 "
           "--marks words --title Fit; mazeimg generate f.png f.svg \"$@\" && mazeimg animate "
           "f.gif --frames 1 \"$@\" && rsvg-convert f.svg >s.png && identify -format '%wx%h\\n' "
           "f.png s.png f.gif || exit; done >sizes && sort -u sizes");
    assert_string_equal(printed(), "641x360\n");
    assert_exits(2, "mazeimg generate f.png --size 200 --fit 100x100");
    assert_contains(complained(), "does not fit in 100x100");
}

static void a_closed_maze_has_no_gap_in_its_wall(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate c.png --size 6x5 --pacman --closed --margin 0");
    image *picture = loaded("c.png");
    for (int32_t x = 0; x < picture->width; x++)
        require(same_color(image_color(picture, x, 0), black) &&
                same_color(image_color(picture, x, picture->height - 1), black));
    require(count_color(picture, red) > 0);
    mazeimg_picture_free(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_book_is_solved_as_its_answers_show),
        cmocka_unit_test(marks_titles_and_shapes_are_read),
        cmocka_unit_test(a_book_has_its_pages_and_always_the_same_bytes),
        cmocka_unit_test(any_title_stays_text),
        cmocka_unit_test(a_fit_is_exact),
        cmocka_unit_test(a_closed_maze_has_no_gap_in_its_wall),
    };
    return RUN_TESTS(tests);
}
