// A scene inside a program that has its own window and loop. SDL's window surface is the buffer: Lilt writes what has
// changed into it, and SDL presents only that.
#include <SDL.h>
#include <lilt/lilt.h>
#include <math.h>
#include <stdio.h>

enum { WIDTH = 560, HEIGHT = 280, TILES = 4, FRAME_MS = 16 };

static void add_tiles(lilt_scene *scene) {
    static const uint32_t colors[TILES] = {0xff38bdf8, 0xff818cf8, 0xfff472b6, 0xfffbbf24};
    lilt_node root = lilt_scene_root(scene);
    lilt_node_set(scene, root,
                  LILT_STYLE(lilt_flex_direction("row"), lilt_justify_content("center"), lilt_align_items("center"),
                             lilt_gap(28)));
    for (int i = 0; i < TILES; i++) {
        lilt_node tile = lilt_node_create(scene, LILT_BOX, root);
        lilt_node_set(
            scene, tile,
            LILT_STYLE(lilt_width(84), lilt_height(84), lilt_border_radius(18), lilt_background_color(colors[i])));
        lilt_node_set_state(scene, tile, LILT_HOVER, LILT_STYLE(lilt_rotate(45), lilt_border_radius(32)));
        lilt_node_set_state(scene, tile, LILT_ACTIVE, LILT_STYLE(lilt_background_color(0xffffffff)));
        lilt_node_transition(scene, tile, LILT_ALL, &(lilt_transition){.duration = 250});
        lilt_timeline rise = {.from = lilt_number(200),
                              .duration = 600,
                              .delay = 90 * i,
                              .repeat = 1,
                              .easing.type = LILT_EASING_EASE_OUT};
        lilt_node_animate(scene, tile, LILT_TRANSLATE_Y, &rise);
    }
}

typedef struct {
    SDL_Window *window;
    lilt_scene *scene;
    bool surface_is_current; // it holds the last frame
    bool wants_to_quit;
} host;

static void take_event(host *h, const SDL_Event *event) {
    lilt_input input = {.type = LILT_EVENT_POINTER_LEAVE};
    switch (event->type) {
    case SDL_QUIT: h->wants_to_quit = true; return;
    case SDL_MOUSEMOTION:
        input = (lilt_input){LILT_EVENT_POINTER_MOVE, .x = event->motion.x, .y = event->motion.y};
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button != SDL_BUTTON_LEFT) return;
        input = (lilt_input){event->button.state == SDL_PRESSED ? LILT_EVENT_POINTER_DOWN : LILT_EVENT_POINTER_UP,
                             .x = event->button.x, .y = event->button.y};
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE) break;
        if (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
            lilt_scene_resize(h->scene, event->window.data1, event->window.data2, 1);
        h->surface_is_current = false;
        return;
    default: return;
    }
    lilt_scene_input(h->scene, &input);
}

static bool fail_with_sdl(lilt_error *error) {
    *error = (lilt_error){.code = LILT_ERROR_SYSTEM, .place = "SDL"};
    snprintf(error->message, sizeof error->message, "%s", SDL_GetError());
    return false;
}

static bool draw(host *h, lilt_error *error) {
    SDL_Surface *surface = SDL_GetWindowSurface(h->window);
    if (surface && surface->format->BytesPerPixel != 4) SDL_SetError("the display does not have 32-bit pixels");
    if (!surface || surface->format->BytesPerPixel != 4) return fail_with_sdl(error);
    lilt_buffer buffer = {.pixels = surface->pixels,
                          .width = surface->w,
                          .height = surface->h,
                          .stride = surface->pitch,
                          .format = surface->format->Rshift == 0 ? LILT_BUFFER_RGBA : LILT_BUFFER_BGRA,
                          .age = h->surface_is_current};
    lilt_embed_frame frame;
    if (!lilt_embed_draw(h->scene, &buffer, lilt_scene_now(h->scene), &frame, error)) return false;
    h->surface_is_current = true;
    // The two kinds of rectangle have the same members.
    return SDL_UpdateWindowSurfaceRects(h->window, (const SDL_Rect *)frame.written, (int)frame.written_count) == 0 ||
           fail_with_sdl(error);
}

// It sleeps until there is input, the scene has an event due, or the picture changes. A scene that loads images would
// need lilt_scene_fd watched as well.
static bool run(host *h, lilt_error *error) {
    add_tiles(h->scene);
    if (!lilt_embed_start(h->scene, NULL, error)) return false;
    while (!h->wants_to_quit) {
        if (!lilt_scene_dispatch(h->scene, error) || !draw(h, error)) return false;
        double wait = fmin(lilt_scene_deadline(h->scene), lilt_embed_next_change(h->scene)) - lilt_scene_now(h->scene);
        SDL_Event event;
        if (!SDL_WaitEventTimeout(&event, wait > INT32_MAX ? -1 : (int)fmax(wait, FRAME_MS))) continue;
        do take_event(h, &event);
        while (SDL_PollEvent(&event));
    }
    return true;
}

int main(void) {
    lilt_error error;
    host h = {0};
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        h.window = SDL_CreateWindow("Lilt in SDL", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, WIDTH, HEIGHT,
                                    SDL_WINDOW_RESIZABLE);
    if (h.window || fail_with_sdl(&error))
        h.scene =
            lilt_scene_create(&(lilt_scene_desc){.width = WIDTH, .height = HEIGHT, .background = 0xff0f172a}, &error);
    bool ok = h.scene && run(&h, &error);
    if (!ok) fprintf(stderr, "%s: %s\n", *error.place ? error.place : "sdl2", error.message);
    lilt_scene_destroy(h.scene);
    if (h.window) SDL_DestroyWindow(h.window);
    SDL_Quit();
    return !ok;
}
