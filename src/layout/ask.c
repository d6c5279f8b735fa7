// Questions about a box's content, and the memory of their answers.
#include "base/hash.h"
#include "layout/box.h"

static float text_answer(layout_tree *tree, const layout_box *box, question_kind kind, room r) {
    const layout_host *host = &tree->host;
    if (kind <= ASK_MIN_WIDTH) return host->text_width(host->context, box->owner, kind == ASK_MIN_WIDTH);
    float baseline = 0;
    float height = host->text_height(host->context, box->owner, r.size[AXIS_X], &baseline);
    return kind == ASK_HEIGHT ? height : baseline;
}

static float empty_answer(const layout_box *box, question_kind kind) {
    if (kind == ASK_BASELINE) return NO_BASELINE;
    return kind == ASK_HEIGHT ? box->style.inner.natural_size.y : box->style.inner.natural_size.x;
}

static float work_out(layout_tree *tree, layout_box *box, question_kind kind, room r) {
    tree->worked = true;
    if (box->style.inner.is_text) return text_answer(tree, box, kind, r);
    return box->first ? flex_answer(tree, box, kind, r) : empty_answer(box, kind);
}

static answer question_of(question_kind kind, room r) {
    bool height_known = is_known(r.size[AXIS_Y]);
    return (answer){.width = r.size[AXIS_X],
                    .height = height_known ? r.size[AXIS_Y] : r.limit,
                    .kind = (uint8_t)kind,
                    .height_known = height_known,
                    .definite = r.definite};
}

static room room_of(const answer *a) {
    return (room){{a->width, a->height_known ? a->height : UNKNOWN}, a->height, a->definite};
}

static bool holds_at_any_height(const layout_box *box, const answer *a) {
    return a->kind <= ASK_MIN_WIDTH && !box->needs_height;
}

static bool settles(const layout_box *box, const answer *a, const answer *question) {
    if (a->kind != question->kind || a->width != question->width) return false;
    return holds_at_any_height(box, a) || (a->height == question->height && a->height_known == question->height_known &&
                                           a->definite == question->definite);
}

// An answer that its box had no space for, kept until the update ends.
typedef struct {
    const layout_box *box;
    answer answer;
} spilled_answer;

static uint64_t spill_key(const layout_box *box, const answer *a) {
    float numbers[] = {a->kind, a->width, 0, 0};
    if (!holds_at_any_height(box, a)) {
        numbers[2] = a->height;
        numbers[3] = (float)(a->height_known + a->definite);
    }
    return hash_bytes((uintptr_t)box, numbers, sizeof numbers);
}

static const answer *recall(const layout_tree *tree, const layout_box *box, const answer *question) {
    for (int i = 0; i < box->answer_count; i++)
        if (settles(box, &box->answers[i], question)) return &box->answers[i];
    const spilled_answer *spilled = box->lost_answer ? map_get(&tree->spilled, spill_key(box, question)) : NULL;
    return spilled && spilled->box == box && settles(box, &spilled->answer, question) ? &spilled->answer : NULL;
}

// Without memory the answer is dropped, which costs only time.
static void spill(layout_tree *tree, const layout_box *box, const answer *a) {
    spilled_answer *spilled = arena_allocate(&tree->spilled_memory, sizeof *spilled);
    if (!spilled) return;
    *spilled = (spilled_answer){box, *a};
    (void)map_put(&tree->spilled, spill_key(box, a), spilled);
}

static void remember(layout_tree *tree, layout_box *box, answer a) {
    if (!box->answers) {
        slab_block block = slab_allocate(&tree->answers, ANSWER_LIMIT * sizeof a);
        box->answers = block.memory;
        box->answers_offset = block.offset;
    }
    if (!box->answers) {
        spill(tree, box, &a);
        box->lost_answer = true;
        return;
    }
    if (box->answer_count < ANSWER_LIMIT) {
        box->answers[box->answer_count++] = a;
        return;
    }
    // One from an earlier update, as while a window is resized, is not worth keeping.
    if (box->answers[box->oldest_answer].update == tree->update) spill(tree, box, &box->answers[box->oldest_answer]);
    box->answers[box->oldest_answer] = a;
    box->oldest_answer = (uint8_t)((box->oldest_answer + 1) % ANSWER_LIMIT);
    box->lost_answer = true;
}

float box_ask(layout_tree *tree, layout_box *box, question_kind kind, room r) {
    if (!box->first && !box->style.inner.is_text) return empty_answer(box, kind);
    answer question = question_of(kind, r);
    const answer *known = recall(tree, box, &question);
    if (known) return known->result;
    question.result = work_out(tree, box, kind, r);
    question.update = tree->update;
    remember(tree, box, question);
    return question.result;
}

bool box_revise(layout_tree *tree, layout_box *box) {
    bool needed_height = box->needs_height;
    bool changed = box->lost_answer;
    box->needs_height = false;
    for (int i = 0; !changed && i < box->answer_count; i++) {
        const answer *a = &box->answers[i];
        changed = work_out(tree, box, a->kind, room_of(a)) != a->result;
    }
    // One width stood for every height, and now may not.
    changed |= box->needs_height && !needed_height;
    if (changed) {
        box->answer_count = box->oldest_answer = 0;
        box->lost_answer = false;
    }
    return changed;
}
