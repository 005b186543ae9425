/* The viewer's loop: wait for input, a signal or the next frame; obey; draw. */
#include "viewer/play.h"

#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <time.h>

#include "viewer/terminal/console.h"

enum { FRAME_MILLISECONDS = 33, LONGEST_TICK = 250 };

static volatile sig_atomic_t was_resized, was_stopped;

static void note_signal(int number)
{
    if (number == SIGTSTP) was_stopped = true;
    was_resized = true; /* which may also happen while the program is stopped */
}

/* Before ncurses starts, which then leaves these signals alone. */
static void catch_signals(void)
{
    struct sigaction before, action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGWINCH, &action, NULL);
    if (sigaction(SIGTSTP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGTSTP, &action, NULL);
}

static int64_t now_in_milliseconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Signals are held back from the look at their flags until the wait begins, so none is slept
 * through. Returns false if the terminal has gone. */
static bool wait_for_event(const terminal_screen *screen, const play_request *request, bool running)
{
    static const struct timespec frame = {0, FRAME_MILLISECONDS * 1000000L};
    const int keys = fileno(screen->keys);
    sigset_t all, usual;
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keys, &readable);
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    if (!was_resized && !request->interrupted())
        pselect(keys + 1, &readable, NULL, NULL, running ? &frame : NULL, &usual);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    struct pollfd state = {.fd = keys};
    return poll(&state, 1, 0) <= 0;
}

static void follow_signals(viewer *self)
{
    if (was_stopped) {
        was_stopped = false;
        screen_suspend();
    }
    if (was_resized) {
        was_resized = false;
        const point size = screen_size();
        resizeterm(size.y, size.x);
        clearok(curscr, TRUE);
        viewer_obey(self, (viewer_command){.kind = DO_RESIZE, .at = size});
    }
}

/* Only the time spent drawing and waiting counts, and not that of preparing a run. */
static void run_loop(const terminal_screen *screen, viewer *self, const play_request *request)
{
    while (!self->has_quit && !request->interrupted()) {
        const int64_t began = now_in_milliseconds();
        draw_viewer(screen, self);
        if (!wait_for_event(screen, request, self->state == STATE_RUNNING)) return;
        const int64_t passed = now_in_milliseconds() - began;
        viewer_command order = {.kind = DO_TICK,
                                .number = passed < LONGEST_TICK ? (int32_t)passed : LONGEST_TICK};
        follow_signals(self);
        do
            viewer_obey(self, order);
        while (!self->has_quit && !request->interrupted() && read_command(&order));
    }
}

mazeimg_status play(mazeimg_context *context, const play_request *request)
{
    viewer self;
    terminal_screen screen = {0};
    mazeimg_status status =
        viewer_open(context, &self, request, (board_view){.screen = screen_size()});
    if (status == MAZEIMG_OK) {
        catch_signals();
        status = screen_open(context, &screen);
    }
    if (status == MAZEIMG_OK) {
        listen_for_mouse();
        self.view.has_halves = screen.has_unicode && screen.has_color;
        view_reveal(&self.view, self.cursor);
        run_loop(&screen, &self, request);
    }
    screen_close(&screen);
    viewer_release(&self);
    return status;
}
