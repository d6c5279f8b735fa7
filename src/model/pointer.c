// Pointer input, with the DOM's targets. Hover and the enters and leaves follow what is under the pointer; from a press
// until the last release, the pointer's other events go to the node that was pressed.
#include "model/box_state.h"
#include "model/events.h"

bool input_emit(lilt_scene *scene, lilt_event event) {
    const node *target = scene_find_node(scene, event.target);
    if (!target || !scene_wants_event(scene, target, event.type)) return true;
    if (!scene->committing) return scene_send_event(scene, &event);
    scene_queue_event(scene, &event);
    return true;
}

// `event` has its type, time and target; this adds where the pointer is.
static bool emit_at_pointer(lilt_scene *scene, lilt_event event) {
    const pointer_state *pointer = &scene->boxes->pointer;
    node *target = scene_find_node(scene, event.target);
    if (!target || !scene_wants_event(scene, target, event.type)) return true;
    event.at = event.local = pointer->at;
    event.buttons = pointer->buttons;
    event.modifiers = pointer->modifiers;
    if (!place_unmap(place_on_surface(scene, target, event.time), &event.local)) event.local = (lilt_point){0, 0};
    return input_emit(scene, event);
}

static void chain_set(lilt_scene *scene, node_chain *chain, const node *n) {
    chain->count = n ? n->depth + 1 : 0;
    for (; n; n = n->parent) chain->nodes[n->depth] = node_handle(scene, n);
}

static lilt_node chain_end(const node_chain *chain) {
    return chain->count ? chain->nodes[chain->count - 1] : 0;
}

// By the node's depth now, so that one which has been moved is still found.
static bool chain_holds(const lilt_scene *scene, const node_chain *chain, const node *n) {
    return n->depth < chain->count && chain->nodes[n->depth] == node_handle(scene, n);
}

// Makes a state hold for `n` and its ancestors alone. `left` and `joined` get the nodes that changed, outermost first.
static void move_state(lilt_scene *scene, node_chain *chain, lilt_state state, const node *n, node_chain *left,
                       node_chain *joined) {
    int count = chain->count;
    for (int i = 0; i < count; i++) left->nodes[i] = chain->nodes[i];
    chain_set(scene, chain, n);
    left->count = joined->count = 0;
    for (int i = 0; i < count; i++) {
        node *member = scene_find_node(scene, left->nodes[i]);
        if (!member || chain_holds(scene, chain, member)) continue;
        node_set_in_state(scene, member, state, false);
        left->nodes[left->count++] = left->nodes[i];
    }
    for (int i = 0; i < chain->count; i++) {
        node *member = scene_find_node(scene, chain->nodes[i]);
        if (node_is_in_state(member, state)) continue;
        node_set_in_state(scene, member, state, true);
        joined->nodes[joined->count++] = chain->nodes[i];
    }
}

static void set_active(lilt_scene *scene, const node *n) {
    node_chain left, joined;
    move_state(scene, &scene->boxes->pointer.active, LILT_ACTIVE, n, &left, &joined);
}

static node *node_in_tree(const lilt_scene *scene, lilt_node handle) {
    node *n = scene_find_node(scene, handle);
    return n && node_has(n, NODE_IN_TREE) ? n : NULL;
}

// The pressed node or, if that has gone, the nearest of its ancestors that has not.
static node *pressed_node(const lilt_scene *scene) {
    const node_chain *active = &scene->boxes->pointer.active;
    node *n = NULL;
    for (int i = active->count; !n && i-- > 0;) n = node_in_tree(scene, active->nodes[i]);
    return n;
}

void pointer_update_hover(lilt_scene *scene, double time) {
    pointer_state *pointer = &scene->boxes->pointer;
    if (pointer->active.count) set_active(scene, pressed_node(scene));
    node_chain left, joined;
    const node *hit = pointer->inside ? hit_test(scene, pointer->at, time) : NULL;
    move_state(scene, &pointer->hovered, LILT_HOVER, hit, &left, &joined);
    for (int i = left.count; i-- > 0;)
        emit_at_pointer(scene, (lilt_event){.type = LILT_EVENT_POINTER_LEAVE, .time = time, .target = left.nodes[i]});
    for (int i = 0; i < joined.count; i++)
        emit_at_pointer(scene, (lilt_event){.type = LILT_EVENT_POINTER_ENTER, .time = time, .target = joined.nodes[i]});
}

static lilt_node pointer_target(const lilt_scene *scene) {
    const pointer_state *pointer = &scene->boxes->pointer;
    return node_in_tree(scene, pointer->captor) ? pointer->captor : chain_end(&pointer->hovered);
}

static void press(lilt_scene *scene, lilt_event event) {
    pointer_state *pointer = &scene->boxes->pointer;
    // A button that is down already had its release lost, and starts afresh.
    if (!(pointer->buttons & ~event.button)) pointer->captor = chain_end(&pointer->hovered);
    pointer->buttons |= event.button;
    event.target = pointer_target(scene);
    if (event.button == LILT_BUTTON_PRIMARY) set_active(scene, node_in_tree(scene, event.target));
    if (emit_at_pointer(scene, event)) focus_nearest(scene, node_in_tree(scene, event.target));
}

// A click goes to the deepest node that held both the press and the release.
static lilt_node click_target(const lilt_scene *scene) {
    const node *pressed = pressed_node(scene), *n = pressed;
    while (n && !chain_holds(scene, &scene->boxes->pointer.hovered, n)) n = n->parent;
    return n && !node_is_inert(pressed) ? node_handle(scene, n) : 0;
}

static void release(lilt_scene *scene, lilt_event event) {
    pointer_state *pointer = &scene->boxes->pointer;
    lilt_event click = event;
    click.type = LILT_EVENT_CLICK;
    if (event.button == LILT_BUTTON_PRIMARY) {
        click.target = click_target(scene);
        set_active(scene, NULL);
    }
    event.target = pointer_target(scene);
    pointer->buttons &= ~event.button;
    if (!pointer->buttons) pointer->captor = 0;
    emit_at_pointer(scene, event);
    emit_at_pointer(scene, click);
}

static void take_pointer(lilt_scene *scene, const lilt_input *input) {
    pointer_state *pointer = &scene->boxes->pointer;
    events_deliver(scene); // an enter that a commit queued comes before this input's leave
    lilt_event event = {.type = input->type, .time = lilt_scene_now(scene)};
    pointer->inside = input->type != LILT_EVENT_POINTER_LEAVE;
    if (pointer->inside) pointer->at = (lilt_point){input->x, input->y};
    pointer->modifiers = input->modifiers;
    pointer_update_hover(scene, event.time);

    if (input->type == LILT_EVENT_POINTER_MOVE) {
        event.target = pointer_target(scene);
        emit_at_pointer(scene, event);
    } else if (input->type == LILT_EVENT_WHEEL) {
        event.target = chain_end(&pointer->hovered);
        event.dx = input->dx;
        event.dy = input->dy;
        if (emit_at_pointer(scene, event))
            scroll_by_wheel(scene, node_in_tree(scene, event.target), input->dx, input->dy);
    } else if (pointer->inside) {
        event.button = input->button ? input->button : LILT_BUTTON_PRIMARY;
        if (input->type == LILT_EVENT_POINTER_DOWN)
            press(scene, event);
        else
            release(scene, event);
    }
}

bool lilt_scene_input(lilt_scene *scene, const lilt_input *input) {
    if (!scene_enter(scene, __func__)) return false;
    if (!input) return scene_fail(scene, LILT_ERROR_INVALID, "%s: the input is NULL", __func__);
    switch (input->type) {
    case LILT_EVENT_KEY_DOWN:
    case LILT_EVENT_KEY_UP:
        if (!input->key || !*input->key)
            return scene_fail(scene, LILT_ERROR_INVALID, "%s: a key needs a name", __func__);
        focus_take_key(scene, input);
        return true;
    case LILT_EVENT_POINTER_MOVE:
    case LILT_EVENT_POINTER_DOWN:
    case LILT_EVENT_POINTER_UP:
    case LILT_EVENT_POINTER_LEAVE:
    case LILT_EVENT_WHEEL:
        if (!isfinite(input->x) || !isfinite(input->y) || !isfinite(input->dx) || !isfinite(input->dy))
            return scene_fail(scene, LILT_ERROR_INVALID, "%s: x, y, dx and dy must be finite", __func__);
        if (input->button & (input->button - 1))
            return scene_fail(scene, LILT_ERROR_INVALID, "%s: button %u is more than one button", __func__,
                              input->button);
        take_pointer(scene, input);
        return true;
    default:
        return scene_fail(scene, LILT_ERROR_INVALID,
                          "%s: the type must be a pointer's move, down, up or leave, a wheel or a key", __func__);
    }
}

lilt_node lilt_scene_hovered(const lilt_scene *scene) {
    return scene_is_callers(scene) ? node_handle(scene, node_in_tree(scene, chain_end(&scene->boxes->pointer.hovered)))
                                   : 0;
}

const char *lilt_scene_cursor(lilt_scene *scene) {
    const node *n = scene_is_callers(scene) ? node_in_tree(scene, pointer_target(scene)) : NULL;
    uint32_t cursor = n ? node_value(n, LILT_CURSOR).keyword : 0;
    return cursor ? property_table[LILT_CURSOR].keywords[cursor] : "default";
}
