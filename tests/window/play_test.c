// lilt play, as a user runs it.
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "window/display.h"

#define RED 0xffff0000u
#define GREEN 0xff00ff00u
#define BLUE 0xff0000ffu
#define BLACK 0xff000000u
#define ERROR_BANNER 0xffb91c1cu
#define METER_BANNER 0xff1e293bu

typedef struct {
    display display;
    pid_t process;
    xcb_window_t window;
} session;

// What it prints goes to the file "log".
static void play(session *s, const char *input, const char *option) {
    s->process = fork();
    if (s->process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(creat("log", 0600), STDERR_FILENO);
        execl(BUILD_FOLDER "/lilt", "lilt", "play", input, "--backend=cpu", option, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    assert_true(s->process > 0);
    await(NULL, (s->window = display_find(&s->display, input)));
}

static int status_of(const session *s) {
    int status = 0;
    await(NULL, waitpid(s->process, &status, WNOHANG) == s->process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

#define await_pixel(s, x, y, color) await(NULL, display_pixel(&(s)->display, (s)->window, x, y) == (color))

static void save(const char *name, int width, const char *color) {
    char json[256];
    snprintf(json, sizeof json,
             "{'width': %d, 'height': 200, 'root': {'type': 'box', 'style': {'backgroundColor': '%s',"
             " ':hover': {'backgroundColor': 'black'}}}}",
             width, color);
    scratch_write_json(name, json);
}

static void it_reloads_on_any_kind_of_save_and_keeps_the_last_good_scene(void **state) {
    (void)state;
    session s = {.display = display_start(NULL)};
    save("a.json", 300, "red");
    play(&s, "a.json", NULL);
    await_pixel(&s, 150, 150, RED);
    save("a.json", 300, "lime");
    await_pixel(&s, 150, 150, GREEN);
    save("a.json.new", 400, "blue");
    rename("a.json.new", "a.json");
    await_pixel(&s, 350, 150, BLUE);

    save("a.json", 400, "bleu");
    await_pixel(&s, 398, 1, ERROR_BANNER);
    await_pixel(&s, 150, 150, BLUE);
    assert_shell(0, "a.json: root.style.backgroundColor: ", "cat log");
    xdotool("mousemove 150 150");
    await_pixel(&s, 150, 150, BLACK);

    rename("a.json", "a.json~");
    save("a.json", 400, "red");
    await_pixel(&s, 398, 1, BLACK); // the new scene knows where the pointer is
    xdotool("key F12");
    await_pixel(&s, 1, 1, METER_BANNER);
    await(NULL, display_pixel(&s.display, s.window, 150, 150) != BLACK);
    xdotool("key F12 mousemove 900 900");
    await_pixel(&s, 1, 1, RED);

    display_ask_to_close(&s.display, s.window);
    assert_int_equal(status_of(&s), 0);
    display_stop(&s.display);
}

static void a_recorded_session_replays_to_what_the_window_showed(void **state) {
    (void)state;
    session s = {.display = display_start(NULL)};
    save("a.json", 300, "red");
    play(&s, "a.json", "--record=a.lilt");
    await_pixel(&s, 150, 150, RED);
    assert_shell(0, "", "lilt render '" SOURCE_FOLDER "/tests/cli/film.json' -o picture.png");
    scratch_write_json(
        "a.json",
        "{'width': 330, 'height': 220, 'root': {'type': 'box', 'style': {'backgroundColor': 'lime'}, 'children':"
        " [{'type': 'text', 'text': 'Live'}, {'type': 'image', 'src': 'picture.png',"
        " 'style': {'width': 100, 'height': 100}}]}}");
    await_pixel(&s, 329, 219, GREEN);
    lilt_frame live = display_shoot(&s.display, s.window);
    await(NULL, shell_run("lilt dump a.lilt | grep AddImage").status == 0);
    kill(s.process, SIGKILL);
    assert_int_equal(status_of(&s), -SIGKILL);
    await(NULL, !display_find(&s.display, "a.json"));
    assert_shell(0, "", "rm a.json picture.png");

    play(&s, "a.lilt", NULL);
    await(NULL, display_shows(&s.display, s.window, &live));
    free((void *)live.pixels);
    assert_shell(0, "warning: the recording is cut short", "cat log");
    kill(s.process, SIGTERM);
    assert_int_equal(status_of(&s), -SIGTERM);
    display_stop(&s.display);
    assert_shell(0, "", "lilt render a.lilt -o f%%04d.png --fps 10"); // though its size changes
}

static void it_fails_clearly_with_no_display_or_a_lost_one(void **state) {
    (void)state;
    session s = {.display = display_start(NULL)};
    scratch_write(
        "a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><rect width='50' height='50'/></svg>");
    play(&s, "a.svg", NULL);
    await_pixel(&s, 10, 10, BLACK);
    await_pixel(&s, 80, 80, 0xffffffff);
    display_stop(&s.display);
    assert_int_equal(status_of(&s), 1);
    assert_shell(0, "lilt: the ", "cat log");
    assert_shell(1, "there is no display", "DISPLAY= lilt play a.svg --record a.lilt");
    assert_shell(1, "missing.json: cannot open it", "DISPLAY= lilt play missing.json");
    assert_files("a.svg log ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_reloads_on_any_kind_of_save_and_keeps_the_last_good_scene),
        scratch_test(a_recorded_session_replays_to_what_the_window_showed),
        scratch_test(it_fails_clearly_with_no_display_or_a_lost_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
