/* The words that people write as a config's keys and values. */
#ifndef MAZE_FILE_CONFIG_VALUES_H
#define MAZE_FILE_CONFIG_VALUES_H

#include "core/text.h"

/* What follows the '=', less its quotes and comment. In free text such as a file name, only a '#'
 * after a blank starts a comment. */
span bare_value(span written, bool free_text);

bool parse_truth(span text, bool *truth);
bool parse_generator(span text, mazeimg_generator *generator);

/* Whether `text` is `word` with a slip or two of the fingers. */
bool is_misspelling(span text, const char *word);

/* Whether the start of a file sets keys that only a config has. */
bool looks_like_config(span text);

#endif
