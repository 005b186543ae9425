/* Mouse reports are read here and not by getmouse, which with tmux's terminal description stops at
 * column 222. */
#include "viewer/terminal/console.h"

#include <curses.h>

enum { ESCAPE = 27, KEY_SGR_MOUSE = KEY_MAX + 1000, KEY_OLD_MOUSE };
enum { SEQUENCE_CAPACITY = 32, SEQUENCE_MILLISECONDS = 200 };

static const struct {
    int key;
    viewer_command order;
} special_keys[] = {
    {KEY_UP, {DO_MOVE, 0, {0, -1}}},   {KEY_DOWN, {DO_MOVE, 0, {0, 1}}},
    {KEY_LEFT, {DO_MOVE, 0, {-1, 0}}}, {KEY_RIGHT, {DO_MOVE, 0, {1, 0}}},
    {KEY_SR, {DO_PAN, 0, {0, -1}}},    {KEY_SF, {DO_PAN, 0, {0, 1}}},
    {KEY_PPAGE, {DO_PAN, 0, {0, -1}}}, {KEY_NPAGE, {DO_PAN, 0, {0, 1}}},
    {KEY_SLEFT, {DO_PAN, 0, {-1, 0}}}, {KEY_SRIGHT, {DO_PAN, 0, {1, 0}}},
    {KEY_ENTER, {.kind = DO_PAINT}},   {KEY_BACKSPACE, {.kind = DO_ERASE}},
    {KEY_DC, {.kind = DO_ERASE}},
};

static void redefine_key(const char *sequence, int key)
{
    define_key(sequence, 0);
    define_key(sequence, key);
}

void listen_for_mouse(void)
{
    redefine_key("\033[<", KEY_SGR_MOUSE);
    redefine_key("\033[M", KEY_OLD_MOUSE);
}

/* The next byte of a sequence that has begun, or ERR. */
static int next_byte(void)
{
    timeout(SEQUENCE_MILLISECONDS);
    const int byte = getch();
    timeout(0);
    return byte;
}

/* Reads a control sequence up to the letter that ends it. */
static void read_sequence(char text[SEQUENCE_CAPACITY])
{
    size_t length = 0;
    for (int byte = 0; byte < '@' && length + 1 < SEQUENCE_CAPACITY;) {
        byte = next_byte();
        if (byte == ERR) break;
        text[length++] = (char)byte;
    }
    text[length] = '\0';
}

static viewer_command read_old_report(void)
{
    const int code = next_byte() - ' ', column = next_byte() - ' ', row = next_byte() - ' ';
    if (code < 0 || column < 1 || row < 1) return (viewer_command){.kind = DO_NOTHING};
    return command_of_mouse(code, (point){column, row}, false);
}

/* An unknown key, or one pressed with Alt, also begins with an escape, and must not quit. */
static viewer_command read_escape(void)
{
    char ignored[SEQUENCE_CAPACITY];
    const int next = getch();
    if (next == ESCAPE || next > KEY_MIN) ungetch(next);
    if (next == ERR || next == ESCAPE || next > KEY_MAX) return command_of_character(ESCAPE);
    if (next == '[' || next == 'O') read_sequence(ignored);
    return (viewer_command){.kind = DO_NOTHING};
}

static viewer_command command_of_key(int key)
{
    char report[SEQUENCE_CAPACITY];
    if (key == ESCAPE) return read_escape();
    if (key == KEY_OLD_MOUSE) return read_old_report();
    if (key == KEY_SGR_MOUSE) {
        read_sequence(report);
        return command_of_report(report);
    }
    for (size_t i = 0; i < COUNT_OF(special_keys); i++)
        if (special_keys[i].key == key) return special_keys[i].order;
    return command_of_character(key);
}

bool read_command(viewer_command *order)
{
    const int key = getch();
    if (key != ERR) *order = command_of_key(key);
    return key != ERR;
}
