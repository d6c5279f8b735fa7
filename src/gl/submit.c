// Hands a schedule to GL. The instances and the records go into fresh storage each time, so the driver never has to
// wait for the GPU to finish with the last lot.
#include <string.h>

#include "gl/pass.h"

enum { ATTRIBUTES = 3, CORNERS = 4, QUAD_INDICES = 6 };

static bool make_objects(schedule *s) {
    if (s->vertex_array) return true;
    static const uint16_t quad_indices[QUAD_INDICES] = {0, 1, 2, 2, 1, 3};
    uint16_t indices[EDGES_IN_AN_INSTANCE * QUAD_INDICES];
    for (size_t i = 0; i < COUNT_OF(indices); i++)
        indices[i] = (uint16_t)(i / QUAD_INDICES * CORNERS + quad_indices[i % QUAD_INDICES]);
    glGenVertexArrays(1, &s->vertex_array);
    glGenBuffers(1, &s->instance_buffer);
    glGenBuffers(1, &s->index_buffer);
    glBindVertexArray(s->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, s->index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    for (GLuint i = 0; i < ATTRIBUTES; i++) glVertexAttribDivisor(i, 1);

    glGenTextures(1, &s->record_texture);
    glBindTexture(GL_TEXTURE_2D, s->record_texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return sheet_init(s->gpu, &s->blank, FORMAT_PIXELS, 1, 1);
}

static void upload(schedule *s) {
    size_t rows = (s->records.count + RECORDS_IN_A_ROW - 1) / RECORDS_IN_A_ROW, offset = 0;
    memset(s->records.items + s->records.count, 0, (rows * RECORDS_IN_A_ROW - s->records.count) * sizeof(record));
    glActiveTexture(GL_TEXTURE0 + RECORDS_UNIT);
    glBindTexture(GL_TEXTURE_2D, s->record_texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, RECORDS_IN_A_ROW, (GLsizei)rows, 0, GL_RGBA, GL_FLOAT, s->records.items);

    glBindBuffer(GL_ARRAY_BUFFER, s->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(s->instance_count * sizeof(instance)), NULL, GL_STREAM_DRAW);
    for (size_t i = 0; i < s->pass_count; i++) {
        const pass *p = s->passes.items[i];
        size_t size = p->instances.count * sizeof(instance);
        if (size) glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)size, p->instances.items);
        offset += size;
    }
}

// Every slot is bound afresh, so that a sheet left in one by an earlier call can never be the target's.
static bool use(schedule *s, const draw_call *call, pixel_rect tile) {
    const sheet *sheets[SLOT_COUNT];
    for (int slot = 0; slot < SLOT_COUNT; slot++) sheets[slot] = call->sheets[slot] ? call->sheets[slot] : &s->blank;
    s->gpu->info.draw_calls++;
    return program_use(s->gpu, s->programs, call->program, tile, sheets);
}

// ES 3.0 has no base instance, so the attributes are moved instead.
static void run_call(schedule *s, const draw_call *call, size_t first, pixel_rect tile) {
    if (!use(s, call, tile)) return;
    size_t at = first * sizeof(instance);
    glVertexAttribIPointer(0, 4, GL_UNSIGNED_SHORT, sizeof(instance), (void *)(at + offsetof(instance, area)));
    glVertexAttribIPointer(1, 4, GL_UNSIGNED_SHORT, sizeof(instance), (void *)(at + offsetof(instance, places)));
    glVertexAttribIPointer(2, 4, GL_INT, sizeof(instance), (void *)(at + offsetof(instance, x)));
    int quads = call->program == PROGRAM_EDGES ? EDGES_IN_AN_INSTANCE : 1;
    glDrawElementsInstanced(GL_TRIANGLES, quads * QUAD_INDICES, GL_UNSIGNED_SHORT, NULL, (GLsizei)call->count);
}

static bool scissor_to(pixel_rect area, pixel_rect tile) {
    area = pixel_rect_intersect(area, tile);
    if (pixel_rect_is_empty(area)) return false;
    glScissor(area.left - tile.left, area.top - tile.top, area.right - area.left, area.bottom - area.top);
    return true;
}

static void run_pass(schedule *s, const pass *p, size_t first, int tile_index) {
    pixel_rect tile = sheet_tile(s->gpu, p->sheet, tile_index);
    if (pixel_rect_is_empty(pixel_rect_intersect(p->touched, tile)) || !sheet_target(s->gpu, p->sheet, tile_index))
        return;
    s->gpu->info.passes++;
    glViewport(0, 0, tile.right - tile.left, tile.bottom - tile.top);
    record color = record_of_color(p->clear_color);
    const GLfloat blue_first[] = {color.of[2], color.of[1], color.of[0], color.of[3]};
    for (size_t i = 0; i < p->clears.count; i++)
        if (scissor_to(p->clears.items[i], tile)) glClearBufferfv(GL_COLOR, 0, blue_first);
    // This tells a tiling GPU how little of the target it must load and store.
    scissor_to(p->touched, tile);
    for (size_t i = 0; i < p->calls.count; first += p->calls.items[i++].count)
        run_call(s, &p->calls.items[i], first, tile);
}

void submit_passes(schedule *s) {
    if (!make_objects(s)) return;
    glBindVertexArray(s->vertex_array);
    for (GLuint i = 0; i < ATTRIBUTES; i++) glEnableVertexAttribArray(i);
    if (s->instance_count) upload(s);
    glEnable(GL_SCISSOR_TEST);
    size_t first = 0;
    for (size_t i = 0; i < s->pass_count && !s->gpu->failed; i++) {
        const pass *p = s->passes.items[i];
        for (int tile = 0; tile < p->sheet->tile_count; tile++) run_pass(s, p, first, tile);
        first += p->instances.count;
    }
    glDisable(GL_SCISSOR_TEST);
}

void schedule_show(schedule *s, const sheet *frame, pixel_rect placement, bool over) {
    if (!make_objects(s) || !use(s, &(draw_call){PROGRAM_SHOW, {[SLOT_SOURCE] = frame}, 1}, placement)) return;
    glBindVertexArray(s->vertex_array);
    for (GLuint i = 0; i < ATTRIBUTES; i++) glDisableVertexAttribArray(i);
    if (over) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void submit_finish(schedule *s) {
    programs_finish(s->gpu, s->programs);
    sheet_finish(s->gpu, &s->blank);
    if (!s->vertex_array || s->gpu->abandoned) return;
    glDeleteVertexArrays(1, &s->vertex_array);
    glDeleteBuffers(1, &s->instance_buffer);
    glDeleteBuffers(1, &s->index_buffer);
    glDeleteTextures(1, &s->record_texture);
}
