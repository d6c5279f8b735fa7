#include "watch.h"

#include <errno.h>
#include <libgen.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli.h"

static bool add_place(watch *w, size_t index, const char *path) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    snprintf(w->places[index].name, sizeof w->places[index].name, "%s", basename(copy));
    w->places[index].folder = inotify_add_watch(w->fd, dirname(copy), IN_CLOSE_WRITE | IN_MOVED_TO);
    return w->places[index].folder >= 0;
}

void watch_init(watch *w, const char *path) {
    *w = (watch){.fd = -1};
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return;
    char real_path[PATH_MAX];
    w->fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (w->fd < 0 || !realpath(path, real_path) || !add_place(w, 0, path) || !add_place(w, 1, real_path))
        complain("%s: warning: it will not be reloaded, since it cannot be watched: %s", path, strerror(errno));
}

void watch_finish(watch *w) {
    if (w->fd >= 0) close(w->fd);
}

static bool is_about_file(const watch *w, const struct inotify_event *event) {
    for (size_t i = 0; event->len > 0 && i < COUNT_OF(w->places); i++)
        if (event->wd == w->places[i].folder && strcmp(event->name, w->places[i].name) == 0) return true;
    return event->mask & IN_Q_OVERFLOW;
}

bool watch_take_news(watch *w) {
    alignas(struct inotify_event) char events[4096];
    bool saved = false;
    for (ssize_t size; w->fd >= 0 && (size = read(w->fd, events, sizeof events)) > 0;) {
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            saved |= is_about_file(w, event);
            at += sizeof *event + event->len;
        }
    }
    return saved;
}
