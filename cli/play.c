// lilt play: a document in a window. Each save opens the file afresh and, if that works, hands it the window.
#include <math.h>
#include <poll.h>
#include <string.h>

#include "banner.h"
#include "cli.h"
#include "signals.h"
#include "watch.h"

enum {
    SETTLING_MS = 30, // after a save, for an editor that saves in several steps
    METER_MS = 500,   // between readings of the frame times
    LONGEST_WAIT_MS = 1000 * 1000,
};

#define METER_KEY "F12"

typedef struct {
    const options *options;
    const char *path;
    lilt_document *document;
    lilt_window *window;
    lilt_rect declared; // the file's own size
    watch watch;
    double reload_time; // like the others, on the system's clock, and INFINITY if none is due

    banner banner;
    bool banner_is_stale;
    char problem[sizeof(lilt_error) + PATH_MAX]; // with the file as last saved; may be empty

    bool wants_meter;
    double reading_time;      // of the next
    lilt_window_stats before; // at the last
    char reading[128];
} player;

static lilt_scene *scene_of(const player *p) {
    return lilt_document_scene(p->document);
}

static void note_key(lilt_scene *scene, lilt_event *event, void *user) {
    (void)scene;
    player *p = user;
    if (event->type == LILT_EVENT_KEY_DOWN && strcmp(event->key, METER_KEY) == 0) p->wants_meter = !p->wants_meter;
}

static void note_window_event(lilt_window *window, lilt_window_event *event, void *user) {
    (void)window;
    player *p = user;
    if (event->type == LILT_WINDOW_RESIZE) p->banner_is_stale = true;
    if (event->type == LILT_WINDOW_LOST) complain("%s", event->message);
}

static lilt_document_desc describe(player *p) {
    lilt_document_desc desc = describe_input(p->options, p->path);
    desc.live = desc.steady_size = true;
    desc.observer = note_key;
    desc.user = p;
    return desc;
}

static void report_problem(player *p, const lilt_error *error) {
    complain_of(p->path, error);
    snprintf(p->problem, sizeof p->problem, "%s: %s%s%s", p->path, error->place, error->place[0] ? ": " : "",
             error->message);
    p->banner_is_stale = true;
}

static void restart_meter(player *p) {
    lilt_scene_show_damage(scene_of(p), p->wants_meter);
    p->reading_time = p->wants_meter ? wall_time() + METER_MS : INFINITY;
    p->before = lilt_window_get_stats(p->window);
    snprintf(p->reading, sizeof p->reading, "%s", p->wants_meter ? "measuring" : "");
    p->banner_is_stale = true;
}

static void read_meter(player *p, double now) {
    lilt_window_stats stats = lilt_window_get_stats(p->window);
    lilt_window_state size = lilt_window_get_state(p->window);
    double frames = (double)(stats.frames - p->before.frames), seconds = (now - p->reading_time + METER_MS) / 1000;
    double share = 1 / fmax(frames, 1), area = size.width * size.height * size.density * size.density;
    snprintf(p->reading, sizeof p->reading, "%3.0f fps  %6.2f ms a frame  %5.1f%% sent", frames / seconds,
             (stats.draw_time - p->before.draw_time) * share,
             100 * (double)(stats.pixels_sent - p->before.pixels_sent) * share / area);
    p->before = stats;
    p->reading_time = now + METER_MS;
    p->banner_is_stale = true;
}

static lilt_rect declared_size(const lilt_document *document) {
    const lilt_replay_info *recorded = lilt_replay_get_info(lilt_document_replay(document));
    lilt_rect size = {.width = recorded ? recorded->width : 0, .height = recorded ? recorded->height : 0};
    lilt_scene *scene = lilt_document_scene(document);
    if (!recorded) lilt_node_layout(scene, lilt_scene_root(scene), &size);
    return size;
}

// The window keeps the size that the user gave it, unless the file now asks for another.
static void reload(player *p) {
    p->reload_time = INFINITY;
    lilt_error error;
    lilt_document_desc desc = describe(p);
    lilt_document *fresh = lilt_document_open(&desc, &error);
    lilt_rect size = fresh ? declared_size(fresh) : p->declared;
    if (!fresh || !lilt_window_set_scene(p->window, lilt_document_scene(fresh), &error)) {
        lilt_document_destroy(fresh);
        report_problem(p, &error);
        return;
    }
    if (!lilt_scene_pass_recording(scene_of(p), lilt_document_scene(fresh), &error))
        complain_of(p->options->record, &error);
    lilt_document_destroy(p->document);
    p->document = fresh;
    if (size.width != p->declared.width || size.height != p->declared.height)
        lilt_scene_resize(scene_of(p), size.width, size.height, 0);
    p->declared = size;
    p->problem[0] = '\0';
    restart_meter(p);
}

static void update_banner(player *p) {
    if (p->banner_is_stale) {
        char text[sizeof p->problem + sizeof p->reading];
        snprintf(text, sizeof text, "%s%s%s", p->problem, p->problem[0] && p->reading[0] ? "\n" : "", p->reading);
        p->banner_is_stale = false;
        if (text[0])
            banner_show(&p->banner, p->window, text, p->problem[0]);
        else
            banner_hide(&p->banner);
    }
    if (p->banner.scene) lilt_scene_dispatch(p->banner.scene, NULL);
}

static void wait_for_work(player *p, const sigset_t *stopping) {
    double next = fmin(fmin(lilt_scene_deadline(scene_of(p)), lilt_scene_deadline(p->banner.scene)),
                       fmin(lilt_document_next_step(p->document), fmin(p->reload_time, p->reading_time)));
    long long nanoseconds = (long long)ceil(fmin(fmax(next - wall_time(), 0), LONGEST_WAIT_MS) * 1e6);
    struct timespec span = {nanoseconds / 1000000000, nanoseconds % 1000000000};
    struct pollfd fds[] = {{.fd = p->watch.fd, .events = POLLIN},
                           {.fd = lilt_scene_fd(scene_of(p)), .events = POLLIN},
                           {.fd = lilt_scene_fd(p->banner.scene), .events = POLLIN}};
    // Held back until the sleep begins, so that no signal can come just after the look for one.
    sigset_t usual;
    pthread_sigmask(SIG_BLOCK, stopping, &usual);
    if (!signal_was_caught()) ppoll(fds, COUNT_OF(fds), next < INFINITY ? &span : NULL, &usual);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (fds[0].revents && watch_take_news(&p->watch)) p->reload_time = wall_time() + SETTLING_MS;
}

static void run_loop(player *p) {
    sigset_t stopping = catch_signals();
    while (!signal_was_caught()) {
        double now = wall_time();
        if (now >= p->reload_time) reload(p);
        if (now >= p->reading_time) read_meter(p, now);
        lilt_error error;
        if (!lilt_document_advance(p->document, wall_time(), &error) && !p->problem[0]) report_problem(p, &error);
        if (!lilt_scene_dispatch(scene_of(p), &error) && !p->problem[0]) report_problem(p, &error);
        if (!lilt_window_get_state(p->window).is_open) break;
        update_banner(p);
        if (p->wants_meter != (p->reading_time < INFINITY))
            restart_meter(p);
        else
            wait_for_work(p, &stopping);
    }
}

// A recording keeps the size that it was made at.
static bool open_window(player *p) {
    const lilt_replay_info *recorded = lilt_replay_get_info(lilt_document_replay(p->document));
    const lilt_document_desc *given = &p->options->document;
    lilt_window_desc desc = {.title = name_in_folder(p->path),
                             .density = recorded ? recorded->density : given->scene.density,
                             .fixed_size = recorded != NULL,
                             .motion = given->reduced_motion ? LILT_MOTION_REDUCED : LILT_MOTION_AS_DESKTOP,
                             .on_event = note_window_event,
                             .user = p};
    p->declared = declared_size(p->document);
    lilt_error error;
    p->window = lilt_window_open(scene_of(p), &desc, &error);
    return p->window || complain("%s", error.message);
}

static exit_status play(const options *o) {
    player p = {.options = o, .path = o->inputs[0], .reload_time = INFINITY, .reading_time = INFINITY};
    p.banner = (banner){.on_key = note_key, .user = &p};
    watch_init(&p.watch, p.path); // before the file is read, so that no save is missed
    lilt_document_desc desc = describe(&p);
    p.document = open_input(&desc);
    bool ok = p.document && open_window(&p) && record_input(o, p.document);
    if (ok) run_loop(&p);
    ok = ok && !lilt_window_get_state(p.window).is_lost;
    banner_hide(&p.banner);
    ok = p.document && close_input(o, p.document) && ok;
    watch_finish(&p.watch);
    pass_signal_on();
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const command play_command = {
    .name = "play",
    .arguments = "IN",
    .summary = "Show a scene, an SVG or a recording in a window",
    .details = "The window reacts to the pointer and the keyboard, and reloads IN whenever it is saved. If IN\n"
               "then has an error, the last good scene stays, under the message. " METER_KEY " shows frame times,\n"
               "and tints what each frame repaints.\n",
    .option_set = FOR_PLAY,
    .run = play,
};
