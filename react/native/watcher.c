#include "watcher.h"

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct watcher {
    int descriptor;
    int bell; // rung when the function has run, and to stop
    atomic_bool stopping;
    pthread_t thread;
    napi_threadsafe_function function; // NULL once Node has finalised it
    int owners;                        // the creator and `function`; a worker that is terminated drops either first
};

static void *watch(void *argument) {
    watcher *w = argument;
    struct pollfd waits[] = {{.fd = w->bell, .events = POLLIN}, {.fd = w->descriptor, .events = POLLIN}};
    while (!w->stopping) {
        if (poll(waits, COUNT_OF(waits), -1) <= 0) continue;
        if (waits[0].revents) {
            eventfd_read(w->bell, &(eventfd_t){0});
            waits[1].fd = w->descriptor;
        } else {
            waits[1].fd = -1;
            if (napi_call_threadsafe_function(w->function, NULL, napi_tsfn_nonblocking) != napi_ok) break;
        }
    }
    return NULL;
}

static void call_function(napi_env env, napi_value function, void *context, void *data) {
    (void)data;
    if (!env) return; // Node is emptying the queue, and the watcher may be gone
    watcher *w = context;
    if (w->stopping) return;
    napi_value receiver = NULL;
    napi_get_undefined(env, &receiver);
    napi_call_function(env, receiver, function, 0, NULL, NULL);
    eventfd_write(w->bell, 1);
}

static void disown(watcher *w) {
    if (--w->owners > 0) return;
    close(w->bell);
    free(w);
}

static void stop_thread(watcher *w) {
    if (atomic_exchange(&w->stopping, true)) return;
    eventfd_write(w->bell, 1);
    pthread_join(w->thread, NULL);
}

static void finalize_function(napi_env env, void *data, void *hint) {
    (void)env, (void)hint;
    watcher *w = data;
    stop_thread(w);
    w->function = NULL;
    disown(w);
}

watcher *watcher_create(napi_env env, int descriptor, napi_value on_readable) {
    watcher *w = calloc(1, sizeof *w);
    if (!w) return NULL;
    w->descriptor = descriptor;
    w->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    w->owners = 1;
    if (w->bell >= 0 && napi_create_threadsafe_function(env, on_readable, NULL, js_string(env, "LiltWindow"), 0, 1, w,
                                                        finalize_function, w, call_function, &w->function) == napi_ok) {
        w->owners++;
        if (pthread_create(&w->thread, NULL, watch, w) == 0) return w;
    }
    w->stopping = true; // there is no thread to wait for
    watcher_destroy(w);
    return NULL;
}

void watcher_destroy(watcher *w) {
    if (!w) return;
    stop_thread(w);
    if (w->function) napi_release_threadsafe_function(w->function, napi_tsfn_abort);
    disown(w);
}
