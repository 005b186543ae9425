/* The docs, the manual page and the completions against the program. */
#include <glob.h>
#include <string.h>

#include "support/terminal.h"

#define SOURCE "\"$MAZEIMG_SOURCE\""

/* What the make lines do is done round this test and by test_install.c, which also runs the
 * library's page, as that needs an installed library. */
static void run_example(const char *line)
{
    if (strncmp(line, "make ", 5) == 0 || strncmp(line, "sudo make ", 10) == 0) {
        write_text("line", line);
        assert_exits(0, "for target in $(sed 's/#.*//; s/.*make //; s/[^ ]*=.*//' line); do "
                        "grep -q \"^$target:.*##\" " SOURCE "/Makefile || exit; done");
    } else if (strncmp(line, "mazeimg play", 12) == 0) {
        start_terminal((point){80, 24}, line);
        await_text("Ready");
        stop_terminal(NULL);
    } else {
        assert_exits(0, line);
    }
}

static size_t run_examples(const char *path)
{
    char *text = strdup(read_text(path)), *rest = NULL;
    size_t count = 0;
    bool in_example = false;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, "```", 3) == 0) {
            in_example = strcmp(line, "```sh") == 0;
        } else if (in_example && line[0] != '#') {
            run_example(line);
            count++;
        }
    }
    free(text);
    return count;
}

static void every_command_in_the_docs_runs(void **state)
{
    (void)state;
    assert_exits(0, "for name in README.md docs samples; do cp -r " SOURCE "/$name .; done");
    size_t count = run_examples("README.md");
    glob_t pages;
    require(glob("docs/*.md", 0, NULL, &pages) == 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        if (strcmp(pages.gl_pathv[i], "docs/library.md") == 0) continue;
        count += run_examples(pages.gl_pathv[i]);
    }
    globfree(&pages);
    assert_true(count >= 20);
}

static void every_link_and_option_in_the_docs_exists(void **state)
{
    (void)state;
    assert_exits(
        0, "cd " SOURCE " && for page in README.md docs/*.md; do "
           "grep -oE '(\\]\\(|src=\")[^)\"#]+' $page | sed 's/^](//; s/^src=\"//' | "
           "while read -r link; do test -e $(dirname $page)/$link || echo $page $link; done; done");
    assert_string_equal(printed(), "");
    assert_exits(
        0, "for name in $(mazeimg --help | sed -n 's/^  \\([a-z]*\\) .*/\\1/p'); do "
           "mazeimg $name --help; done | grep -o '^  --[a-z-]*' | tr -d ' ' | sort -u >options && "
           "cat " SOURCE "/docs/*.md | grep -oE '`--[a-z-]+' | tr -d '`' | sort -u | "
           "grep -vE 'version|name|static' | diff - options");
}

/* A heading's anchor is its text in lower case, with hyphens for spaces and no punctuation. */
static void every_link_to_a_heading_finds_it(void **state)
{
    (void)state;
    assert_exits(0, "cd " SOURCE " && for page in README.md CHANGELOG.md docs/*.md; do "
                    "grep -oE '\\]\\([^):]*#[^)]+' $page | cut -c3- | while read -r link; do "
                    "file=${link%%#*}; sed -n 's/^##* //p' $(dirname $page)/${file:-${page##*/}} | "
                    "tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\\n-' | grep -qx \"${link#*#}\" || "
                    "echo $page $link; done; done");
    assert_string_equal(printed(), "");
}

/* `make docs` makes them again. */
static void the_manual_page_and_completions_match_the_table(void **state)
{
    (void)state;
    assert_exits(0, "tools=${MAZEIMG%/*}/tools; cd " SOURCE "/packaging && "
                    "$tools/write_manual | cmp - mazeimg.1 && "
                    "$tools/write_completions bash | cmp - mazeimg.bash && "
                    "$tools/write_completions zsh | cmp - mazeimg.zsh");
}

static void complete(const char *typed, const char *wanted)
{
    tmux("send-keys C-u \\; send-keys -l 'mazeimg %s' \\; send-keys Tab", typed);
    await_text(wanted);
}

static void try_completions(const char *shell)
{
    write_text("picture-of-a-maze.png", "");
    start_terminal((point){100, 24}, shell);
    await_text("shell:");
    complete("ext", "mazeimg extract");
    complete("generate --gene", "generate --generator");
    complete("batch out --grid hex", "out --grid hexagon");
    complete("play --theme=blu", "--theme=blueprint");
    complete("solve --raw picture-of", "--raw picture-of-a-maze.png");
    complete("generate --mask picture-of", "--mask picture-of-a-maze.png");
}

static void bash_completes(void **state)
{
    (void)state;
    write_text("bashrc", ". " SOURCE "/packaging/mazeimg.bash; PS1='shell: '\n");
    try_completions("bash --rcfile bashrc");
}

static void zsh_completes(void **state)
{
    (void)state;
    assert_exits(0, "cp " SOURCE "/packaging/mazeimg.zsh _mazeimg");
    write_text(
        ".zshrc",
        "fpath=($PWD $fpath); autoload compinit; compinit -u -D; bindkey -e; PS1='shell: '\n");
    try_completions("ZDOTDIR=$PWD zsh -d");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_command_in_the_docs_runs, stop_terminal),
        cmocka_unit_test_teardown(every_link_and_option_in_the_docs_exists, stop_terminal),
        cmocka_unit_test_teardown(every_link_to_a_heading_finds_it, stop_terminal),
        cmocka_unit_test_teardown(the_manual_page_and_completions_match_the_table, stop_terminal),
        cmocka_unit_test_teardown(bash_completes, stop_terminal),
        cmocka_unit_test_teardown(zsh_completes, stop_terminal),
    };
    return RUN_TESTS(tests);
}
