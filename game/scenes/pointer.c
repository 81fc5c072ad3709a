#include "scenes/pointer.h"

#include "controls.h"

void pointer_mark(Pointer *pointer, const LedgeDrawList *list, Target target) {
    target.area.x += list->origin.x;
    target.area.y += list->origin.y;
    if (pointer->count < TARGET_LIMIT) {
        pointer->targets[pointer->count++] = target;
    }
}

void pointer_mark_all(Pointer *pointer, const LedgeDrawList *list, uint32_t control) {
    pointer_mark(pointer, list, (Target){.area = ledge_draw_visible(list), .control = control});
}

static const Target *target_at(const Pointer *pointer, LedgePoint place) {
    for (size_t index = pointer->count; index-- > 0;) {
        if (ledge_rectangle_overlaps(pointer->targets[index].area,
                                     (LedgeRectangle){place.x, place.y, 1, 1})) {
            return &pointer->targets[index];
        }
    }
    return NULL;
}

static void press(LedgeControls *controls, uint32_t control) {
    controls->pressed |= control;
    controls->repeated |= control;
}

static int32_t notch_at(const Target *slider, int32_t x) {
    return ledge_clamp((x - slider->area.x) * (slider->notches + 1) / slider->area.width, 0, slider->notches);
}

const Target *pointer_step(Pointer *pointer, LedgeMouse mouse, LedgeControls *controls) {
    const Target *target = controls->mouse_inside ? target_at(pointer, controls->mouse) : NULL;
    pointer->wheel = mouse.wheel;
    pointer->notch = LEDGE_NONE;
    if (mouse.pressed & LEDGE_MOUSE_RIGHT) {
        press(controls, CONTROL_BACK | CONTROL_PAUSE); /* as Escape does */
    }
    if (controls->clicked) {
        pointer->grabbed = target ? *target : (Target){0};
        press(controls, pointer->grabbed.control);
    } else if (!(mouse.held & LEDGE_MOUSE_LEFT)) {
        pointer->grabbed = (Target){0};
    }
    /* A pointer that rests leaves the cursor to the keys. */
    if (!mouse.moved && !controls->clicked) {
        return NULL;
    }
    if (pointer->grabbed.notches > 0) {
        target = &pointer->grabbed;
        pointer->notch = notch_at(target, controls->mouse.x);
    }
    return target && target->selects ? target : NULL;
}
