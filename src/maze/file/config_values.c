#include "maze/file/config_values.h"

#include <ctype.h>

#include "base/spelling.h"

enum { LONGEST_NAME = 40, MOST_SLIPS = 2 };

span bare_value(span written, bool free_text)
{
    span inside, after;
    written = trim(written);
    if (split_quoted(written, &inside, &after) && (after.length == 0 || after.at[0] == '#'))
        return trim(inside);
    if (!free_text) return without_comment(written);
    for (size_t i = 0; i < written.length; i++)
        if (written.at[i] == '#' && (i == 0 || trim((span){written.at, i}).length < i))
            return trim((span){written.at, i});
    return written;
}

bool parse_truth(span text, bool *truth)
{
    *truth = span_among(text, "true|yes|on|1|t|y");
    return *truth || span_among(text, "false|no|off|0|f|n");
}

bool parse_generator(span text, mazeimg_generator *generator)
{
    static const char *const names[] = {
        [MAZEIMG_GENERATOR_DFS] =
            ("dfs|backtracker|backtracking|backtrack|recursivebacktracker|"
             "recursivebacktracking|iterativebacktracker|depthfirst|depthfirstsearch"),
        [MAZEIMG_GENERATOR_PRIM] = "prim|prims",
        [MAZEIMG_GENERATOR_KRUSKAL] = "kruskal|kruskals",
        [MAZEIMG_GENERATOR_WILSON] = "wilson|wilsons",
        [MAZEIMG_GENERATOR_ALDOUS_BRODER] = "aldousbroder",
        [MAZEIMG_GENERATOR_HUNT_AND_KILL] = "huntandkill|huntkill",
        [MAZEIMG_GENERATOR_GROWING_TREE] = "growingtree",
        [MAZEIMG_GENERATOR_ELLER] = "eller|ellers",
        [MAZEIMG_GENERATOR_SIDEWINDER] = "sidewinder",
        [MAZEIMG_GENERATOR_BINARY_TREE] = "binarytree",
        [MAZEIMG_GENERATOR_DIVISION] = "division|recursivedivision",
    };
    char letters[LONGEST_NAME];
    size_t count = 0;
    for (size_t i = 0; i < text.length && count < LONGEST_NAME; i++)
        if (isalnum((unsigned char)text.at[i])) letters[count++] = text.at[i];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!span_among((span){letters, count}, names[i])) continue;
        *generator = (mazeimg_generator)i;
        return true;
    }
    return false;
}

bool is_misspelling(span text, const char *word)
{
    return count_slips(text.at, text.length, word) <= MOST_SLIPS;
}

bool looks_like_config(span text)
{
    line_reader lines = {text, 0};
    for (span line; next_line(&lines, &line);) {
        const size_t equals = span_find(line, "=");
        if (equals < line.length &&
            span_among(trim((span){line.at, equals}), "WIDTH|HEIGHT|OUTPUT_FILE|PERFECT"))
            return true;
    }
    return false;
}
