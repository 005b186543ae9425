/* The files that people have: documents, odd pictures, and many at once. */
#include "support/shell.h"

/* Fails unless the two pictures have the same pixels. Solving with equal ends changes one. */
#define SAME_PIXELS                                                                                \
    "same() { mazeimg solve $1 1.png --raw --start 0,0 --end 0,0 --threshold 0 && "                \
    "mazeimg solve $2 2.png --raw --start 0,0 --end 0,0 --threshold 0 && "                         \
    "compare -metric AE 1.png 2.png null:; }; "

static void odd_pictures_have_all_their_pixels(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate a.png --size 5x4 --seed 1 --cell 9 --theme blueprint");
    assert_exits(0, SAME_PIXELS
                 "for kind in BMP2: BMP3: '-type truecolor BMP:' '-interlace line GIF:' "
                 "'( +clone -negate ) -define webp:lossless=true WEBP:'; do "
                 "convert a.png ${kind}odd && same a.png odd || exit; done");
    assert_exits(0, SAME_PIXELS "head -c -12 a.png >odd && same a.png odd");
    assert_exits(0,
                 SAME_PIXELS "for order in none line; do convert a.png -interlace $order a.jpg && "
                             "head -c -2 a.jpg >odd && same a.jpg odd || exit; done");
    assert_exits(0,
                 SAME_PIXELS "convert a.png -repage 90x70+20+10 odd.gif && "
                             "convert -size 90x70 xc:none a.png -geometry +20+10 -composite b.png"
                             " && same odd.gif b.png");
}

static void documents_are_converted_and_leave_nothing_behind(void **state)
{
    (void)state;
    assert_exits(0, "mkdir tmp && export TMPDIR=$PWD/tmp && mazeimg generate m.png m.hex "
                    "'./-$(it); s.svg' --size 6x5 --seed 1 && convert m.png m.tif && "
                    "heif-enc m.png -o m.heic >/dev/null && rsvg-convert -f pdf ./-*.svg >m.pdf && "
                    "for f in m.tif m.heic m.pdf -*.svg; do mazeimg extract -- \"$f\" | "
                    "cmp - m.hex || exit; done && rmdir tmp");
    assert_exits(3, "PATH=${MAZEIMG%/*} mazeimg solve m.pdf");
    assert_contains(complained(), "install the package poppler-utils");
    assert_exits(3, "head -c 300 m.pdf >cut.pdf; mazeimg solve cut.pdf");
    assert_contains(complained(), "could not read this PDF file");
    assert_exits(3, "mazeimg solve m.tif --max-pixels 100");
    assert_contains(complained(), "m.tif: converted from TIFF: ");
    assert_exits(
        0, "mazeimg solve m.pdf --max-pixels 160000 --json | jq -e '.width | 0 < . and . <= 400'");
}

static void an_interrupted_converter_is_stopped(void **state)
{
    (void)state;
    write_text("rsvg-convert", "#!/bin/sh\ntouch started; exec sleep 50\n");
    assert_exits(143, "mkdir slow; chmod +x rsvg-convert; echo '<svg/>' >s.svg; "
                      "TMPDIR=$PWD/slow PATH=$PWD:$PATH mazeimg solve s.svg & "
                      "until ls slow/*/started; do :; done; kill $!; wait $!");
    assert_exits(0, "rmdir slow && rm rsvg-convert");
}

static void every_page_is_solved_or_skipped(void **state)
{
    (void)state;
    write_text("cover.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'/>");
    assert_exits(0, "mazeimg generate p.svg --size 6x5 --seed 2 && "
                    "rsvg-convert -f pdf cover.svg p.svg p.svg >book.pdf && "
                    "mazeimg solve book.pdf --into pages --max-pixels 490000 && ls pages");
    assert_string_equal(printed(), "book-2-solved.png\nbook-3-solved.png\n");
    assert_contains(complained(), "skipped: book.pdf, page 1: no maze");
    assert_exits(
        0, "mazeimg solve book.pdf --max-pixels 490000 --json | jq -c '[.page, .warnings[].code]'");
    assert_string_equal(printed(), "[2,\"page_skipped\",\"more_pages\"]\n");
    assert_exits(1, "mazeimg solve book.pdf --page 1 --max-pixels 490000");
    assert_exits(2, "mazeimg solve book.pdf --page 4");
    assert_exits(1, "rsvg-convert -f pdf cover.svg cover.svg >none.pdf && "
                    "mazeimg solve none.pdf --into pages --max-pixels 10000");
}

static void many_inputs_get_an_answer_each(void **state)
{
    (void)state;
    assert_exits(3,
                 "mkdir in other && mazeimg generate in/a.png in/A.jpg other/a.png in/z.gif --size "
                 "6x5 --seed 1 && echo milk >in/b.png && echo notes >in/notes.txt && "
                 "mazeimg solve in other/a.png --into out --jobs 3 --json >report");
    assert_contains(complained(), "refused: in/b.png");
    assert_contains(complained(), "solved 4 of 5 (0 doubtful), 1 refused");
    assert_exits(0, "jq -r '.results[] | .output // .error.code' report");
    assert_string_equal(printed(), "out/A-solved.png\nout/a-png-solved.png\nbad_input\n"
                                   "out/z-solved.png\nout/a-png-5-solved.png\n");
    assert_exits(
        0, "mazeimg solve other --into other && mazeimg solve other --into other && ls other");
    assert_string_equal(printed(), "a-solved.png\na.png\n");
    assert_exits(0, "cp other/a.png other/a-solved.png && mazeimg solve other/* --into other && "
                    "cmp other/a.png other/a-solved.png");
}

static void what_would_be_missed_is_kept(void **state)
{
    (void)state;
    assert_exits(
        0, "mkdir keep; cd keep; mazeimg generate a.png --size 6x5 --seed 1 && "
           "mazeimg generate b.png --size 6x5 --seed 2 && cp b.png one && mazeimg solve *.png");
    assert_contains(complained(), "kept as b.png~");
    assert_exits(
        0, "cd keep; echo two >b.png; mazeimg extract *.png && cmp one b.png~1 && grep two b.png~");
    assert_exits(0,
                 "cd keep; for e in png jpg bmp gif svg; do : >o.$e; mazeimg solve a.png o.$e && "
                 "mazeimg solve one o.$e && identify o.$e || exit; done; "
                 "mazeimg extract one o.hex && mazeimg extract one o.hex && ! ls o.*~");
    assert_exits(0,
                 "cd keep; echo milk >n.txt; mazeimg generate n.txt && mazeimg generate n.txt && "
                 "cat n.txt~*");
    assert_string_equal(printed(), "milk\n");
    assert_exits(0, "cd keep; chown 1000:1000 a.png || exit 0; mazeimg generate a.png && "
                    "[ $(stat -c %u:%g a.png) = 1000:1000 ]");
}

static void a_large_answer_as_svg_opens(void **state)
{
    (void)state;
    assert_exits(0, "convert -size 2000x1500 xc: +noise random -depth 8 noise.ppm && mazeimg solve "
                    "noise.ppm noise.svg --raw --threshold 0 --start 0,0 --end 1,0 && "
                    "rsvg-convert -w 20 noise.svg >small.png");
}

static void the_first_minute_is_forgiven(void **state)
{
    (void)state;
    assert_exits(
        0, "mazeimg generate -o h.png --size 7 --grid hex --json | jq -e '.height == 7' && "
           "mazeimg solve -o h2.png h.png --solver 'a*' && test -s h2.png && mazeimg help solve");
    assert_contains(printed(), "Usage: mazeimg solve");
    static const char *const cases[][2] = {
        {"mazeimg sovle", "did you mean solve?"},
        {"mazeimg h.png", "mazeimg solve h.png"},
        {"mazeimg solve h.png --strat 1,1", "did you mean --start?"},
        {"mazeimg generate --generator kruskall", "did you mean kruskal?"},
        {"mazeimg generate --size 99999999999x2", "99999999999x2"},
        {"printf 'D53\\n93A\\n\\nEC6\\n\\n0,0\\n' | mazeimg check -",
         "an empty line has ended the rows"},
        {"printf '2024\\n\\nD53\\n93A\\nEC6\\n' | mazeimg check -", "a title of digits"},
        {"printf 'D53\\n93A\\nEC2\\n\\n0,0\\n0,2\\n' | mazeimg solve -",
         "not a valid maze file: cell 2,2"},
        {"sed 's/^SEED.*/SEED=42 ; note/' \"$MAZEIMG_SOURCE/samples/config.txt\" | "
         "mazeimg generate --config - -",
         "hashed as text"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("line", cases[i][0]);
        assert_exits(0, "sh line; true");
        assert_contains(complained(), cases[i][1]);
    }
    assert_exits(0, "script -qec 'mazeimg generate --size 3x2' /dev/null");
    assert_contains(printed(), "───");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_pictures_have_all_their_pixels),
        cmocka_unit_test(documents_are_converted_and_leave_nothing_behind),
        cmocka_unit_test(an_interrupted_converter_is_stopped),
        cmocka_unit_test(every_page_is_solved_or_skipped),
        cmocka_unit_test(many_inputs_get_an_answer_each),
        cmocka_unit_test(what_would_be_missed_is_kept),
        cmocka_unit_test(a_large_answer_as_svg_opens),
        cmocka_unit_test(the_first_minute_is_forgiven),
    };
    return RUN_TESTS(tests);
}
