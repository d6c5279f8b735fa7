#include "gl/schedule.h"

#include <string.h>

#include "gl/pass.h"

// An item adds a few records, so the texture that holds them stays far below the 2,048 rows that ES 3.0 promises.
enum { MOST_RECORDS = 256 * RECORDS_IN_A_ROW, MOST_INSTANCES = 1 << 18, MOST_PASSES = 256 };

int32_t schedule_record(schedule *s, const record *records, size_t count) {
    size_t first = s->records.count;
    // The last row is uploaded whole.
    if (!gpu_check_memory(s->gpu, array_reserve(&s->records, first + count + RECORDS_IN_A_ROW))) return 0;
    memcpy(s->records.items + first, records, count * sizeof *records);
    s->records.count += count;
    return (int32_t)first;
}

static pass *add_pass(schedule *s, uint64_t key, uint64_t round, sheet *target) {
    if (s->pass_count == s->passes.count) {
        pass *spare = array_reserve(&s->passes, s->passes.count + 1) ? calloc(1, sizeof *spare) : NULL;
        if (!spare) return NULL;
        s->passes.items[s->passes.count++] = spare;
    }
    pass *p = s->passes.items[s->pass_count];
    if (!map_put(&s->by_round_and_sheet, key, p)) return NULL;
    s->pass_count++;
    if (round > s->last_round) s->last_round = round;
    p->round = round;
    p->key = key;
    p->sheet = target;
    p->touched = (pixel_rect){0};
    p->clears.count = p->instances.count = p->calls.count = 0;
    return p;
}

static pass *pass_for(schedule *s, uint64_t round, sheet *target) {
    if (s->gpu->failed) return NULL;
    if (s->recent && s->recent->round == round && s->recent->sheet == target) return s->recent;
    uint64_t key = (round - s->base) << 32 | target->serial;
    s->recent = map_get(&s->by_round_and_sheet, key);
    if (!s->recent) s->recent = add_pass(s, key, round, target);
    gpu_check_memory(s->gpu, s->recent);
    return s->recent;
}

// Leaves the call as it was if the quad needs another program, or another sheet in some slot.
static bool join_call(draw_call *call, const quad *q) {
    if (call->program != q->program) return false;
    draw_call joined = *call;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const sheet *wanted = q->reads[slot] ? q->reads[slot]->sheet : NULL;
        if (!wanted) continue;
        if (joined.sheets[slot] && joined.sheets[slot] != wanted) return false;
        joined.sheets[slot] = wanted;
    }
    joined.count++;
    *call = joined;
    return true;
}

void schedule_quad(schedule *s, patch *target, first_round start, const quad *q) {
    if (pixel_rect_is_empty(q->area)) return;
    if (target->round < s->base + start) target->round = s->base + start;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const patch *read = q->reads[slot];
        if (read && read->round >= target->round) target->round = read->round + 1;
    }
    pass *p = pass_for(s, target->round, target->sheet);
    if (!p) return;
    if (!p->calls.count || !join_call(&p->calls.items[p->calls.count - 1], q)) {
        draw_call fresh = {.program = q->program};
        join_call(&fresh, q);
        if (!gpu_check_memory(s->gpu, array_push(&p->calls, fresh))) return;
    }
    pixel_rect area = pixel_rect_move(q->area, target->x, target->y);
    instance added = {.area = {(uint16_t)area.left, (uint16_t)area.top, (uint16_t)area.right, (uint16_t)area.bottom},
                      .x = target->x,
                      .y = target->y,
                      .record = q->record,
                      .code = q->code};
    memcpy(added.places, q->places, sizeof added.places);
    gpu_check_memory(s->gpu, array_push(&p->instances, added));
    p->touched = pixel_rect_union(p->touched, area);
    s->instance_count++;
}

void schedule_clear(schedule *s, const patch *target, first_round start, pixel_rect area, uint32_t color) {
    pass *p = pass_for(s, s->base + start, target->sheet);
    if (!p) return;
    area = pixel_rect_move(area, target->x, target->y);
    p->clear_color = color;
    p->touched = pixel_rect_union(p->touched, area);
    gpu_check_memory(s->gpu, array_push(&p->clears, area));
}

bool schedule_is_full(const schedule *s) {
    return s->records.count > MOST_RECORDS || s->instance_count > MOST_INSTANCES || s->pass_count > MOST_PASSES;
}

static int compare_passes(const void *a, const void *b) {
    uint64_t first = (*(pass *const *)a)->key, second = (*(pass *const *)b)->key;
    return (first > second) - (first < second);
}

void schedule_flush(schedule *s) {
    if (s->pass_count && !s->gpu->failed) {
        qsort(s->passes.items, s->pass_count, sizeof *s->passes.items, compare_passes);
        submit_passes(s);
    }
    for (size_t i = 0; i < s->pass_count; i++) map_remove(&s->by_round_and_sheet, s->passes.items[i]->key);
    s->pass_count = s->instance_count = s->records.count = 0;
    s->recent = NULL;
    s->base = ++s->last_round;
}

void schedule_finish(schedule *s) {
    submit_finish(s);
    for (size_t i = 0; i < s->passes.count; i++) {
        pass *p = s->passes.items[i];
        array_finish(&p->clears);
        array_finish(&p->instances);
        array_finish(&p->calls);
        free(p);
    }
    array_finish(&s->passes);
    array_finish(&s->records);
    map_finish(&s->by_round_and_sheet);
    *s = (schedule){.gpu = s->gpu, .base = 1, .last_round = 1};
}
