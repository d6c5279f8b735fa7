// Hears when a file is saved. It watches the file's folder, since many editors save by renaming a new file over it.
#pragma once

#include <limits.h>
#include <stdbool.h>

typedef struct {
    int fd; // readable when there is news; -1 if there will be none
    struct {
        int folder; // its watch descriptor
        char name[NAME_MAX + 1];
    } places[2]; // the path as given, and where its symbolic links lead
} watch;

// What is not a regular file is not watched. Warns if a file cannot be.
void watch_init(watch *w, const char *path);
void watch_finish(watch *w);

// Takes the news: whether the file has been saved since the last call.
bool watch_take_news(watch *w);
