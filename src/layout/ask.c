// Questions about a box's content, and the memory of their answers.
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

static const answer *recall(const layout_box *box, answer question) {
    bool any_height = question.kind <= ASK_MIN_WIDTH && !box->needs_height;
    for (const answer *a = box->answers; a < box->answers + box->answer_count; a++) {
        if (a->kind != question.kind || a->width != question.width) continue;
        if (any_height || (a->height == question.height && a->height_known == question.height_known &&
                           a->definite == question.definite))
            return a;
    }
    return NULL;
}

static void remember(layout_box *box, answer a) {
    if (box->answer_count < ANSWER_LIMIT) {
        box->answers[box->answer_count++] = a;
        return;
    }
    box->answers[box->oldest_answer] = a;
    box->oldest_answer = (uint8_t)((box->oldest_answer + 1) % ANSWER_LIMIT);
    box->lost_answer = true;
}

float box_ask(layout_tree *tree, layout_box *box, question_kind kind, room r) {
    if (!box->first && !box->style.inner.is_text) return empty_answer(box, kind);
    answer question = question_of(kind, r);
    const answer *known = recall(box, question);
    if (known) return known->result;
    question.result = work_out(tree, box, kind, r);
    remember(box, question);
    return question.result;
}

bool box_revise(layout_tree *tree, layout_box *box) {
    bool needed_height = box->needs_height;
    bool changed = box->lost_answer;
    box->needs_height = false;
    for (const answer *a = box->answers; !changed && a < box->answers + box->answer_count; a++)
        changed = work_out(tree, box, a->kind, room_of(a)) != a->result;
    // One width stood for every height, and now may not.
    changed |= box->needs_height && !needed_height;
    if (changed) {
        box->answer_count = box->oldest_answer = 0;
        box->lost_answer = false;
    }
    return changed;
}
