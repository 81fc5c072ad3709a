/* The action that speaks. It only raises events, which the view shows. */
#include "platformer/behaviour/interpreter.h"
#include "platformer/vocabulary/words.h"

static void run_say(const LedgeFiring *firing, const void *arguments) {
    LedgeWorld *world = firing->world;
    LedgeSaying saying = *(const LedgeSaying *)arguments;
    if (firing->owner) {
        const LedgeSaying *own = &settings_of(world, firing->owner)->saying;
        saying.text = saying.text ? saying.text : own->text;
        /* Another speaker does not wear its face. */
        saying.portrait = saying.portrait || saying.speaker ? saying.portrait : own->portrait;
        saying.speaker = saying.speaker ? saying.speaker : own->speaker;
    }
    const LedgeEvent events[] = {
        {.type = LEDGE_EVENT_SAY, .name = saying.text},
        {.type = LEDGE_EVENT_SPEAKER, .name = saying.speaker},
        {.type = LEDGE_EVENT_PORTRAIT, .name = saying.portrait},
    };
    for (size_t index = 0; saying.text && *saying.text && index < LEDGE_COUNT(events); index++) {
        LedgeEvent event = events[index];
        event.value = firing->owner ? (int32_t)firing->owner->id : 0;
        event.place = (LedgePlace){world->state.area, ledge_firing_spot(firing)};
        if (event.name && *event.name) {
            ledge_world_emit(world, event);
        }
    }
}

static const LedgeParameter parameters[] = {LEDGE_SAYING_PARAMETERS(0), {0}};

const LedgeAction ledge_action_say = {
    .name = "say",
    .description =
        "Shows words. In an entity's rule, what it leaves out is the entity's own, so {} says its `text`.",
    LEDGE_TAKES(LedgeSaying, parameters),
    .run = run_say,
    .effects = LEDGE_NO_EFFECT,
};
