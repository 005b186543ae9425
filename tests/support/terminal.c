#include "terminal.h"

#include <string.h>
#include <time.h>

enum { COMMAND_CAPACITY = 1024, PATIENCE_SECONDS = 30 };

static unsigned server; /* each has a new socket, as the last may still be closing */
static bool is_running;

const char *tmux(const char *format, ...)
{
    char line[COMMAND_CAPACITY];
    const size_t used =
        (size_t)snprintf(line, sizeof line, "TMUX= tmux -u -f /dev/null -S ./tmux-%u ", server);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, sizeof line - used, format, arguments);
    va_end(arguments);
    assert_exits(0, line);
    return printed();
}

void start_terminal(point size, const char *line)
{
    server++;
    is_running = true;
    tmux("new-session -d -x %d -y %d env -u NO_COLOR LC_ALL=C.UTF-8 TERM=tmux-256color "
         "PS1='ready$ ' HISTFILE= PATH=\"$PATH\" bash --norc --noediting",
         size.x, size.y);
    await_text("ready$");
    tmux("send-keys -l '%s' \\; send-keys Enter", line);
}

int stop_terminal(void **state)
{
    (void)state;
    if (is_running) tmux("kill-server");
    is_running = false;
    return 0;
}

void press(const char *keys)
{
    tmux("send-keys -- %s", keys);
}

void send_mouse(int code, point at, char last)
{
    tmux("send-keys -l '\033[<%d;%d;%d%c'", code, at.x + 1, at.y + 1, last);
}

const char *await_output(const char *command, const char *text, bool present)
{
    const time_t began = time(NULL);
    for (;;) {
        const char *output = tmux("%s", command);
        if ((strstr(output, text) != NULL) == present) return output;
        if (time(NULL) - began <= PATIENCE_SECONDS) continue;
        fputs(output, stderr);
        give_up("'%s' never %s", text, present ? "came" : "went");
    }
}

const char *await_text(const char *text)
{
    return await_output("capture-pane -p -J", text, true);
}

void await_absence(const char *text)
{
    await_output("capture-pane -p -J", text, false);
}

point await_place(const char *text)
{
    const char *screen = await_output("capture-pane -p", text, true), *found = strstr(screen, text);
    point place = {0, 0};
    for (; screen < found; screen++) {
        if (*screen == '\n')
            place = (point){0, place.y + 1};
        else
            place.x += (*screen & 0xC0) != 0x80;
    }
    return place;
}
