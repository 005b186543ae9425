#include "viewer/terminal/screen.h"

#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Clicks, drags and plain movement, each as an SGR report where the terminal has those. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l\033[?1000l"

/* Long enough for a key's sequence to cross a slow link, and short enough not to be felt. */
enum { ESCAPE_MILLISECONDS = 100 };

point screen_size(void)
{
    struct winsize size = {0};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    return known ? (point){size.ws_col, size.ws_row} : (point){80, 24};
}

static bool terminal_can(const char *capability)
{
    return tigetstr(capability) != NULL;
}

static void report_mouse(const char *modes)
{
    if (!terminal_can("kmous")) return;
    fputs(modes, stdout);
    fflush(stdout);
}

static mazeimg_status start_curses(mazeimg_context *context, terminal_screen *screen)
{
    if (isatty(STDOUT_FILENO))
        screen->keys = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "rb");
    if (!screen->keys)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "play needs a terminal, and has none; over SSH use 'ssh -t', and for a file "
                    "use {animate()}");
    unsetenv("LINES"); /* ncurses would keep to these through every resize */
    unsetenv("COLUMNS");
    screen->curses = newterm(NULL, stdout, screen->keys);
    if (screen->curses && terminal_can("cup")) return MAZEIMG_OK;
    const char *name = getenv("TERM");
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "the terminal type '%s' is unknown or cannot place its cursor; try TERM=xterm",
                name ? name : "");
}

mazeimg_status screen_open(mazeimg_context *context, terminal_screen *screen)
{
    setlocale(LC_CTYPE, "");
    const mazeimg_status status = start_curses(context, screen);
    if (status != MAZEIMG_OK) return status;
    const char *no_color = getenv("NO_COLOR");
    screen->has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    screen->has_color = !(no_color && *no_color) && has_colors() && start_color() == OK;
    if (screen->has_color) use_default_colors();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    report_mouse(MOUSE_ON);
    return MAZEIMG_OK;
}

static void leave_screen(void)
{
    report_mouse(MOUSE_OFF);
    flushinp(); /* or the shell would be typed the last reports */
    endwin();
}

void screen_close(terminal_screen *screen)
{
    if (screen->curses) {
        leave_screen();
        delscreen(screen->curses);
    }
    if (screen->keys && screen->keys != stdin) fclose(screen->keys);
}

void screen_suspend(void)
{
    struct sigaction ours, usual = {.sa_handler = SIG_DFL};
    leave_screen();
    sigaction(SIGTSTP, &usual, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    refresh();
    report_mouse(MOUSE_ON);
}
