/* Builds and installs from the tarball and from a clone, as a packager and a user would. */
#include <unistd.h>

#include "support/shell.h"

/* Without the settings of the make that runs this test, whose folders may be the system's. */
#define MAKE                                                                                       \
    "env -u MAKEFLAGS -u MAKELEVEL -u BUILD -u DESTDIR -u BINDIR -u LIBDIR -u INCLUDEDIR -u "      \
    "DATADIR "                                                                                     \
    "-u LDFLAGS CFLAGS=-O0 make >&2 -j2 "
#define WITH_PREFIX "export PKG_CONFIG_PATH=\"$PWD/a prefix/lib/pkgconfig\"; "
#define STRICT " -Wall -Wextra -Wpedantic -Werror "

static void the_tarball_installs_and_needs_no_source(void **state)
{
    (void)state;
    assert_exits(0, MAKE "-C \"$MAZEIMG_SOURCE\" dist BUILD=\"$PWD\" && "
                         "tar xzf mazeimg-" MAZEIMG_VERSION ".tar.gz && " MAKE
                         "-C mazeimg-" MAZEIMG_VERSION " install PREFIX=\"$PWD/a prefix\" && "
                         "mv mazeimg-*/samples . && rm -r mazeimg-*");
    assert_exits(
        0, "cp -r 'a prefix' moved && env -i moved/bin/mazeimg solve samples/square.png a.png");
    assert_contains(complained(), "solved: ");
    assert_exits(0, "cd moved && find . ! -type d | LC_ALL=C sort");
    assert_string_equal(printed(), "./bin/mazeimg\n"
                                   "./include/mazeimg.h\n"
                                   "./lib/libmazeimg.a\n"
                                   "./lib/libmazeimg.so\n"
                                   "./lib/libmazeimg.so.1\n"
                                   "./lib/libmazeimg.so." MAZEIMG_VERSION "\n"
                                   "./lib/pkgconfig/mazeimg-static.pc\n"
                                   "./lib/pkgconfig/mazeimg.pc\n"
                                   "./share/bash-completion/completions/mazeimg\n"
                                   "./share/doc/mazeimg/FONT-LICENSE\n"
                                   "./share/man/man1/mazeimg.1\n"
                                   "./share/zsh/site-functions/_mazeimg\n");
}

static void both_libraries_export_the_header_and_nothing_else(void **state)
{
    (void)state;
    assert_exits(
        0,
        "cd moved && cc -E -P include/mazeimg.h | grep -v typedef | "
        "grep -o 'mazeimg_[a-z_]*(' | tr -d '(' | sort >declared && "
        "nm -D --defined-only lib/libmazeimg.so | awk '{ print $3 }' | sort | diff - declared && "
        "nm -g --defined-only lib/libmazeimg.a | awk 'NF == 3 { print $3 }' | sort | diff - "
        "declared && "
        "cat declared && readelf -d lib/libmazeimg.so");
    assert_contains(printed(), "mazeimg_picture_solve\n");
    assert_contains(printed(), "[libmazeimg.so.1]");
    assert_exits(1, "readelf -d moved/lib/libmazeimg.so | grep -E 'curses|tinfo'");
    assert_exits(1, "nm -u moved/lib/libmazeimg.a | grep -E ' (exit|printf|puts|stderr|rand)$'");
}

static void the_samples_build_against_the_installed_library(void **state)
{
    (void)state;
    assert_exits(0, WITH_PREFIX
                 "for name in solve walk; do eval cc -std=c99" STRICT
                 "samples/$name.c $(pkg-config --cflags --libs mazeimg) -o $name || exit; done");
    assert_exits(0, ALIKE
                 "LD_LIBRARY_PATH=moved/lib ./solve samples/square.png b.png && alike a.png b.png");
    assert_exits(
        0, "LD_LIBRARY_PATH=moved/lib ./walk >walked && mazeimg generate --size 11x7 --seed 7 "
           "--pacman --pattern 42 | tail -n 1 >path && head -n 1 walked | cmp - path");
    assert_contains(read_text("walked"), "|###|###|###|");
    assert_exits(0, WITH_PREFIX "eval cc samples/solve.c "
                                "$(pkg-config --cflags --libs mazeimg-static) -o static && "
                                "./static samples/square.png c.png && cmp b.png c.png");
    assert_exits(1, "readelf -d static | grep libmazeimg");
}

static void the_library_page_can_be_followed(void **state)
{
    (void)state;
    assert_exits(0, "rm walk && sed -i 's|=.*prefix|=moved|' moved/lib/pkgconfig/*.pc && "
                    "sed -n '/^```sh/,/^```$/{/```/!p}' \"$MAZEIMG_SOURCE/docs/library.md\" | "
                    "PKG_CONFIG_PATH=moved/lib/pkgconfig LD_LIBRARY_PATH=moved/lib sh -e");
    assert_contains(printed(), "+---+");
}

static void the_header_serves_cplusplus(void **state)
{
    (void)state;
    write_text("a.cpp", "#include <cstdio>\n#include <mazeimg.h>\n"
                        "int main() { return std::puts(mazeimg_version()) < 0; }\n");
    assert_exits(0, "c++ -std=c++11" STRICT "-Imoved/include a.cpp -Lmoved/lib -lmazeimg && "
                    "LD_LIBRARY_PATH=moved/lib ./a.out");
    assert_string_equal(printed(), MAZEIMG_VERSION "\n");
}

static void a_clone_installs_into_a_stage_and_uninstalls(void **state)
{
    (void)state;
    char repository[4096];
    snprintf(repository, sizeof repository, "%s/.git", getenv("MAZEIMG_SOURCE"));
    if (access(repository, F_OK) != 0) skip(); /* this is the tarball */
    assert_exits(
        0, "git clone -q \"$MAZEIMG_SOURCE\" clone && " MAKE
           "-C clone install PREFIX=/opt/maze DESTDIR=\"$PWD/stage\" && cp -r stage kept && " MAKE
           "-C clone uninstall PREFIX=/opt/maze DESTDIR=\"$PWD/stage\" && "
           "mv clone/samples/hexagons.jpg . && rm -rf clone && find stage ! -type d");
    assert_string_equal(printed(), "");
    assert_contains(read_text("kept/opt/maze/lib/pkgconfig/mazeimg.pc"), "libdir=/opt/maze/lib\n");
    assert_exits(0, "env -i kept/opt/maze/bin/mazeimg solve hexagons.jpg solved.png");
}

/* In this order: the first installs what the next four use. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tarball_installs_and_needs_no_source),
        cmocka_unit_test(both_libraries_export_the_header_and_nothing_else),
        cmocka_unit_test(the_samples_build_against_the_installed_library),
        cmocka_unit_test(the_library_page_can_be_followed),
        cmocka_unit_test(the_header_serves_cplusplus),
        cmocka_unit_test(a_clone_installs_into_a_stage_and_uninstalls),
    };
    return RUN_TESTS(tests);
}
