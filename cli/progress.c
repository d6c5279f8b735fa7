#include "progress.h"

#include <inttypes.h>
#include <math.h>
#include <unistd.h>

#include "cli.h"

enum { UPDATE_MS = 100, BAR_WIDTH = 24 };

#define CLEAR_LINE "\r\033[K"

progress progress_start(uint64_t total) {
    double now = wall_time();
    return (progress){.total = total, .start = now, .next_update = isatty(STDERR_FILENO) ? now + UPDATE_MS : INFINITY};
}

void progress_update(progress *p, uint64_t done) {
    double now = wall_time(), share = (double)done / (double)p->total;
    if (p->total < 2 || isinf(p->next_update) || (now < p->next_update && !(p->shown && done == p->total))) return;
    p->next_update = now + UPDATE_MS;
    p->shown = true;

    char bar[BAR_WIDTH + 1] = {0}, rest[64] = "finishing";
    for (int i = 0; i < BAR_WIDTH; i++) bar[i] = i < share * BAR_WIDTH ? '#' : '-';
    long seconds = lround(ceil((now - p->start) * (1 - share) / share / 1000));
    if (done < p->total) snprintf(rest, sizeof rest, "%ld:%02ld left", seconds / 60, seconds % 60);
    fprintf(stderr, CLEAR_LINE "[%s] %3d%%  %" PRIu64 "/%" PRIu64 " frames, %s", bar, (int)(100 * share), done,
            p->total, rest);
}

void progress_clear(progress *p) {
    if (p->shown) fputs(CLEAR_LINE, stderr);
    p->shown = false;
}
