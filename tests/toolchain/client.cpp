// Uses each public macro as a C++ program would, and exits with 0 if all is right.
#include <ledge/ledge.h>

#include <cstdlib>

namespace {

struct Tip {
    int32_t coins;
};

// C++ takes designators only in the order of the fields.
const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Tip, coins, LEDGE_INTEGER), .description = "How many.", .maximum = 9, .initial = 1},
    {},
};

const LedgeAction tip = {
    "tip", "Gives coins.", parameters, sizeof(Tip), [](const LedgeFiring *firing, const void *arguments) {
        ledge_player_add_coins(firing->world, static_cast<const Tip *>(arguments)->coins, {});
    }};
const LedgeAction *const actions[] = {&tip, nullptr};

const LedgeState states[] = {{.name = "rest"}};
const LedgeEntityType rock = {.name = "rock", .width = 8, .height = 8, LEDGE_STATES(states)};
const LedgeEntityType *const entity_types[] = {&rock, nullptr};

const char level_text[] = R"({
    "tiles": ["P.r", "t##"], "legend": {"t": "till", "r": "rock"},
    "blocks": {"till": {"extends": "ground", "rules": [{"on": "stand", "do": [{"tip": 3}]}]}}})";

static_assert(LEDGE_FIXED(0.5) == LEDGE_ONE / 2 && LEDGE_RGB(0x102030) == 0x102030ff);

bool plays() {
    const LedgeExtension *const extensions[] = {&ledge_plugin, nullptr};
    LedgeLoadOptions options = {.extensions = extensions};
    LedgeDiagnostics diagnostics = {};
    LedgeLevel *level = ledge_level_load_string("a.json", level_text, &options, &diagnostics);
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    LedgeReplay script = LEDGE_EMPTY_SCRIPT;
    ledge_replay_append(&script, LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RUN, 2);
    ledge_replay_run(&script, world);
    LedgeBoxes boxes = LEDGE_BOXES(world->entities.items, body.box, world->entities.count);
    return script.start.form == LEDGE_NONE && ledge_player(world)->progress.checkpoint == LEDGE_NONE &&
           ledge_player(world)->progress.coins == 6 && boxes.count == 2 &&
           ledge_cell_at(ledge_box_centre(*boxes.first)).column == 0;
}

bool reads_json() {
    LedgeDiagnostics diagnostics = {};
    LedgeDocument document;
    ledge_document_from_string(&document, "a.json", "[4, 5]", &diagnostics);
    LEDGE_LIST(LedgeCell) cells = {};
    LEDGE_JSON_EACH(item, document.root) {
        if (!LEDGE_LIST_APPEND(cells, LedgeCell{static_cast<int32_t>(ledge_json_number(item)), 0})) {
            return false;
        }
    }
    return cells.count == 2 && cells.items[1].column == 5;
}

} // namespace

const LedgeExtension ledge_plugin = {
    .api_version = LEDGE_API_VERSION, .name = "tips", .actions = actions, .entity_types = entity_types};

int main() {
    return plays() && reads_json() ? EXIT_SUCCESS : EXIT_FAILURE;
}
