#include <string.h>

#include "motion/motions.h"
#include "wire/batch.h"

enum { MOST_VALUES = 4, IMAGE_SIDE = 3 };

// A command with what it borrows.
typedef struct {
    command command;
    value values[MOST_VALUES];
    motion motion;
    uint32_t pixels[IMAGE_SIDE * IMAGE_SIDE];
} sample;

static void make_sample(sample *s, dice *d, curve_set *curves) {
    *s = (sample){.command = {.kind = dice_index(d, COMMAND_DROP_RESOURCE + 1)}};
    command *c = &s->command;
    c->id = c->kind == COMMAND_SET_VIEWPORT ? 0 : 1 + dice_index(d, 1000);
    for (size_t i = 0; i < MOST_VALUES; i++) s->values[i] = random_value(d, random_property(d));
    switch (c->kind) {
    case COMMAND_SET_VIEWPORT:
        c->as.viewport.width = dice_between(d, 1, 900);
        c->as.viewport.height = dice_between(d, 1, 900);
        c->as.viewport.density = dice_between(d, 1, 3);
        c->as.viewport.background = dice_bits(d);
        break;
    case COMMAND_INSERT_NODE:
    case COMMAND_MOVE_NODE:
        if (c->kind == COMMAND_INSERT_NODE) c->as.place.type = dice_index(d, LILT_NODE_TYPE_COUNT);
        c->as.place.parent = dice_index(d, 3);
        c->as.place.before = dice_index(d, 3);
        break;
    case COMMAND_SET_PROPERTIES:
        c->as.properties.values = s->values;
        c->as.properties.count = dice_index(d, MOST_VALUES + 1);
        break;
    case COMMAND_SET_LAYOUT: c->as.layout = (box_layout){1, 2, 3, 4, {5, 6, 7, 8}, {9, 8, 7, 6}, {-5, -4, 3, 2}}; break;
    case COMMAND_SET_MOTION:
        s->motion = random_motion(d, curves);
        c->as.motion = &s->motion;
        break;
    case COMMAND_SET_OVERLAY: c->as.overlay = s->values[0]; break;
    case COMMAND_ADD_IMAGE:
        for (size_t i = 0; i < COUNT_OF(s->pixels); i++) s->pixels[i] = dice_bits(d) | 0xff000000;
        c->as.image.width = IMAGE_SIDE;
        c->as.image.height = 1 + dice_index(d, IMAGE_SIDE);
        c->as.image.pixels = s->pixels;
        break;
    case COMMAND_ADD_GLYPH:
        value_release(s->values[0]);
        s->values[0] = imported(LILT_D, lilt_string("M0 0Q1 2 3 4Z"));
        c->as.glyph = s->values[0].compound;
        break;
    default: break;
    }
}

static void finish_sample(sample *s) {
    for (size_t i = 0; i < MOST_VALUES; i++) value_release(s->values[i]);
    motion_finish(&s->motion);
}

static void assert_same_value(value a, value b) {
    assert_int_equal(a.property, b.property);
    assert_true(value_equal(a, b));
}

static void assert_same_motion(const motion *a, const motion *b) {
    assert_true(a->property == b->property && a->plain == b->plain && a->end == b->end);
    value first = {0}, second = {0};
    for (int time = 900; time < 3000; time += 97) {
        assert_int_equal(motion_sample(a, time, &first), motion_sample(b, time, &second));
        assert_same_value(first, second);
    }
    value_release(first);
    value_release(second);
}

// Makes the same commands again from the same seed, and compares.
typedef struct {
    dice dice;
    curve_set *curves;
    size_t count;
} replay;

static bool compare(void *user, const command *c, lilt_error *error) {
    (void)error;
    replay *r = user;
    sample s;
    make_sample(&s, &r->dice, r->curves);
    const command *sent = &s.command;
    assert_true(c->kind == sent->kind && c->id == sent->id);
    switch (c->kind) {
    case COMMAND_SET_VIEWPORT: assert_memory_equal(&c->as, &sent->as, 3 * sizeof(double) + sizeof(uint32_t)); break;
    case COMMAND_INSERT_NODE:
    case COMMAND_MOVE_NODE: assert_memory_equal(&c->as.place, &sent->as.place, sizeof c->as.place); break;
    case COMMAND_SET_LAYOUT: assert_memory_equal(&c->as.layout, &sent->as.layout, sizeof c->as.layout); break;
    case COMMAND_SET_PROPERTIES:
        assert_int_equal(c->as.properties.count, sent->as.properties.count);
        for (size_t i = 0; i < c->as.properties.count; i++) assert_same_value(c->as.properties.values[i], s.values[i]);
        break;
    case COMMAND_SET_MOTION: assert_same_motion(c->as.motion, &s.motion); break;
    case COMMAND_SET_OVERLAY: assert_same_value(c->as.overlay, s.values[0]); break;
    case COMMAND_ADD_IMAGE:
        assert_true(c->as.image.width == IMAGE_SIDE && c->as.image.height == sent->as.image.height);
        assert_memory_equal(c->as.image.pixels, s.pixels, sizeof *s.pixels * IMAGE_SIDE * c->as.image.height);
        break;
    case COMMAND_ADD_GLYPH:
        assert_true(value_equal((value){VALUE_COMPOUND, .compound = c->as.glyph}, s.values[0]));
        break;
    default: break;
    }
    finish_sample(&s);
    r->count++;
    return true;
}

static batch finished(batch_writer *writer, uint64_t version) {
    batch b;
    assert_true(batch_writer_finish(writer, (batch_header){version, 12.5}, &b, NULL));
    assert_true(batch_writer_is_empty(writer));
    return b;
}

static batch random_batch(batch_writer *writer, uint64_t seed, size_t count, curve_set *curves) {
    dice d = {seed};
    for (size_t i = 0; i < count; i++) {
        sample s;
        make_sample(&s, &d, curves);
        batch_writer_add(writer, &s.command);
        finish_sample(&s);
    }
    return finished(writer, seed);
}

static void random_commands_come_back_the_same(void **state) {
    batch_writer *writer = batch_writer_create();
    for (uint64_t seed = 0; seed < 150; seed++) {
        batch b = random_batch(writer, seed, seed, *state);
        lilt_error error;
        if (!batch_verify(b.bytes, b.size, &error)) fail_msg("%s: %s", error.place, error.message);
        replay r = {{seed}, *state, 0};
        batch_header header;
        assert_true(batch_read(b.bytes, b.size, *state, &header, compare, &r, NULL));
        assert_true(r.count == seed && header.version == seed && header.time == 12.5);
        free(b.memory);
    }
    batch_writer_destroy(writer);
}

static bool sample_motion(void *user, const command *c, lilt_error *error) {
    (void)user;
    (void)error;
    value v = {0};
    for (int time = 900; c->kind == COMMAND_SET_MOTION && time < 3000; time += 300)
        if (motion_sample(c->as.motion, time, &v) != MOTION_ENDED)
            assert_true(value_is_valid(c->as.motion->property, v));
    value_release(v);
    return true;
}

static void a_damaged_batch_is_refused_or_is_safe(void **state) {
    enum { BATCHES = 60, TRIES = 400 };
    batch_writer *writer = batch_writer_create();
    dice d = {7};
    size_t refused = 0;
    for (uint64_t seed = 0; seed < BATCHES; seed++) {
        batch b = random_batch(writer, seed, 8, *state);
        for (int i = 0; i < TRIES; i++) {
            size_t size = dice_chance(&d, 0.1) ? (size_t)(1 + dice_index(&d, (int)b.size)) : b.size;
            uint8_t *bytes = malloc(size);
            assert_non_null(bytes);
            memcpy(bytes, b.bytes, size);
            for (int hits = 1 + dice_index(&d, 3); hits > 0; hits--)
                bytes[dice_index(&d, (int)size)] = dice_chance(&d, 0.3) ? 0x7f : (uint8_t)dice_bits(&d);
            if (batch_verify(bytes, size, NULL))
                assert_true(batch_read(bytes, size, *state, NULL, sample_motion, NULL, NULL));
            else
                refused++;
            free(bytes);
        }
        free(b.memory);
    }
    assert_in_range(refused, BATCHES * TRIES / 4, BATCHES * TRIES - 1);
    batch_writer_destroy(writer);
}

static void a_value_that_does_not_fit_its_property_is_named(void **state) {
    (void)state;
    batch_writer *writer = batch_writer_create();
    value wrong = {VALUE_KEYWORD, .property = LILT_STROKE_LINECAP, .keyword = 3};
    batch_writer_add(writer, &(command){COMMAND_REMOVE_NODE, .id = 1});
    batch_writer_add(writer, &(command){COMMAND_SET_PROPERTIES, 2, .as.properties = {&wrong, 1}});
    batch b = finished(writer, 1);
    lilt_error error;
    assert_false(batch_verify(b.bytes, b.size, &error));
    assert_string_equal(error.place, "commands[1]");
    free(b.memory);
    batch_writer_destroy(writer);
}

static void a_vast_batch_verifies_and_the_next_is_small(void **state) {
    (void)state;
    batch_writer *writer = batch_writer_create();
    for (uint32_t id = 1; id <= 1100000; id++) batch_writer_add(writer, &(command){COMMAND_REMOVE_NODE, .id = id});
    batch vast = finished(writer, 1);
    assert_true(batch_verify(vast.bytes, vast.size, NULL));
    batch_writer_add(writer, &(command){COMMAND_REMOVE_NODE, .id = 1});
    batch small = finished(writer, 2);
    assert_in_range(small.bytes + small.size - small.memory, 1, 1024);
    free(vast.memory);
    free(small.memory);
    batch_writer_destroy(writer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_commands_come_back_the_same),
        cmocka_unit_test(a_damaged_batch_is_refused_or_is_safe),
        cmocka_unit_test(a_value_that_does_not_fit_its_property_is_named),
        cmocka_unit_test(a_vast_batch_verifies_and_the_next_is_small),
    };
    return cmocka_run_group_tests(tests, curves_setup, curves_teardown);
}
