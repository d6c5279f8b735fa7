// What the manual's fragments of C take for granted: the headers, and the reader's own variables and functions.
#pragma once

#include <lilt/lilt.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

extern lilt_scene *scene;
extern lilt_error error;
extern lilt_clock *clock;
extern lilt_node node, card, button, view;
extern void *bytes, *pixels, *rgba, *host, *layers;
extern size_t size;
extern int width, height, stride, sensor;
extern double next_refresh;

void show_reading(lilt_scene *scene, int sensor);
void present(const void *pixels, const lilt_pixel_rect *damage, size_t damage_count);
bool take_free_buffer(void *host, lilt_buffer *buffer);
void queue_for_display(void *host, const lilt_buffer *buffer, const lilt_pixel_rect *damage, size_t damage_count);
uint8_t *archive_read(void *archive, const char *name, size_t *size);
void fade_layer(void *layers, lilt_scene *scene, lilt_node node, const lilt_motion *entry);
void cancel(lilt_scene *scene, lilt_node node, lilt_property property, void *layers);
