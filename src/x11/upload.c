#include "x11/upload.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>
#include <xcb/shm.h>

#include "base/scalar.h"
#include "surface/native_window.h"

enum {
    RUN = 16, // pixels; a loop of fixed length becomes vector code
    // What one request may carry to any server: 16 bits count its words, a few of which are its header.
    MOST_PIXELS_IN_REQUEST = UINT16_MAX - sizeof(xcb_put_image_request_t),
};

// Memory is shared as a descriptor, which only a local socket can carry. A System V id would name some other memory
// when the server is on another machine, as over ssh.
static bool can_share_memory(xcb_connection_t *xcb) {
    int domain = AF_UNSPEC;
    getsockopt(xcb_get_file_descriptor(xcb), SOL_SOCKET, SO_DOMAIN, &domain, &(socklen_t){sizeof domain});
    if (domain != AF_UNIX || !extension_opcode(xcb, "MIT-SHM")) return false;
    xcb_shm_query_version_reply_t *version = xcb_shm_query_version_reply(xcb, xcb_shm_query_version(xcb), NULL);
    bool takes_descriptors = version && (version->major_version > 1 || version->minor_version >= 2);
    free(version);
    return takes_descriptors;
}

void uploader_init(uploader *u, const connection *c, xcb_window_t window) {
    *u = (uploader){.connection = c, .context = xcb_generate_id(c->xcb), .shares_memory = can_share_memory(c->xcb)};
    xcb_create_gc(c->xcb, u->context, window, 0, NULL);
}

void uploader_finish(uploader *u) {
    if (u->segment) {
        xcb_shm_detach(u->connection->xcb, u->segment);
        munmap(u->pixels, u->capacity * sizeof *u->pixels);
    } else {
        free(u->pixels);
    }
    u->segment = XCB_NONE;
    u->pixels = NULL;
    u->capacity = 0;
}

static bool share(uploader *u, size_t size) {
    int fd = memfd_create("lilt frame", MFD_CLOEXEC);
    if (fd < 0) return false;
    void *memory =
        ftruncate(fd, (off_t)size) == 0 ? mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0) : MAP_FAILED;
    if (memory == MAP_FAILED) {
        close(fd);
        return false;
    }
    xcb_connection_t *xcb = u->connection->xcb;
    xcb_shm_seg_t segment = xcb_generate_id(xcb);
    if (!connection_confirm(u->connection, xcb_shm_attach_fd_checked(xcb, segment, fd, true))) { // xcb closes `fd`
        munmap(memory, size);
        return false;
    }
    u->segment = segment;
    u->pixels = memory;
    return true;
}

// With room to spare, so that a window being dragged larger does not need new memory for each frame.
static bool reserve(uploader *u, size_t pixel_count) {
    if (pixel_count <= u->capacity) return true;
    uploader_finish(u);
    size_t capacity = pixel_count + pixel_count / 2;
    u->shares_memory = u->shares_memory && share(u, capacity * sizeof *u->pixels);
    if (!u->shares_memory) u->pixels = malloc(capacity * sizeof *u->pixels);
    if (u->pixels) u->capacity = capacity;
    return u->pixels != NULL;
}

static inline void copy_run(const uint32_t *restrict from, uint32_t *restrict to, int count) {
    for (int i = 0; i < count; i++) to[i] = color_over_white(from[i]);
}

static void pack(const lilt_frame *frame, lilt_pixel_rect r, uint32_t *to) {
    for (int32_t y = r.y; y < r.y + r.height; y++, to += r.width) {
        const uint32_t *from = frame->pixels + y * (frame->stride / sizeof *from) + r.x;
        int32_t x = 0;
        for (; x + RUN <= r.width; x += RUN) copy_run(from + x, to + x, RUN);
        copy_run(from + x, to + x, r.width - x);
    }
}

static void put(const uploader *u, lilt_pixel_rect r, const uint32_t *pixels, xcb_drawable_t target) {
    xcb_connection_t *xcb = u->connection->xcb;
    if (u->segment) {
        xcb_shm_put_image(xcb, target, u->context, r.width, r.height, 0, 0, r.width, r.height, r.x, r.y, WINDOW_DEPTH,
                          XCB_IMAGE_FORMAT_Z_PIXMAP, false, u->segment, (pixels - u->pixels) * sizeof *pixels);
        return;
    }
    for (int32_t y = 0, rows; y < r.height; y += rows) {
        rows = min_int(MOST_PIXELS_IN_REQUEST / r.width, r.height - y);
        xcb_put_image(xcb, XCB_IMAGE_FORMAT_Z_PIXMAP, target, u->context, r.width, rows, r.x, r.y + y, 0, WINDOW_DEPTH,
                      r.width * rows * sizeof *pixels, (const uint8_t *)(pixels + y * r.width));
    }
}

bool uploader_send(uploader *u, const lilt_frame *frame, const lilt_pixel_rect *rects, size_t count,
                   xcb_drawable_t target, lilt_error *error) {
    if (!reserve(u, (size_t)frame->width * frame->height)) return error_no_memory(error);
    uint32_t *pixels = u->pixels;
    for (const lilt_pixel_rect *r = rects; r < rects + count; r++) {
        pack(frame, *r, pixels);
        put(u, *r, pixels, target);
        pixels += r->width * r->height;
    }
    return true;
}
