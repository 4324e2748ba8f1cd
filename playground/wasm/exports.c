/* What the page calls. An instance of the module opens one game, once. */
#include "playable.h"
#include "trial/trial.h"

#define EXPORT(type, name) __attribute__((export_name(#name))) type name
#define COUNT(array) (sizeof(array) / sizeof *(array))

static const playable *game;
static pad pads[MOST_PADS], bot_pads[MOST_PADS];

/* The bots' dice are the page's. */
__attribute__((import_module("page"), import_name("roll"))) uint32_t page_roll(uint32_t bound);

uint32_t roll(uint32_t bound)
{
    return page_roll(bound);
}

EXPORT(clinch_world *, game_open)(bool brawls)
{
    game = brawls ? &playable_brawler : &playable_versus;
    return game->open();
}

EXPORT(void, game_tick)(void) { game->tick(pads); }
EXPORT(pad *, game_pads)(void) { return pads; }
EXPORT(int, game_pad_count)(void) { return MOST_PADS; }

EXPORT(pad *, game_bots_press)(void)
{
    game->bots_press(game->state, bot_pads);
    return bot_pads;
}

EXPORT(void *, game_state)(void) { return game->state; }
EXPORT(size_t, game_state_size)(void) { return game->state_size; }
EXPORT(uint32_t, game_step)(void) { return *game->step; }

EXPORT(float, stage_width)(void) { return game->width; }
EXPORT(float, stage_depth)(void) { return game->depth; }
EXPORT(const clinch_footprint *, stage_walls)(void) { return game->walls; }
EXPORT(int, stage_wall_count)(void) { return game->wall_count; }
EXPORT(const clinch_footprint *, stage_holes)(void) { return game->holes; }
EXPORT(int, stage_hole_count)(void) { return game->hole_count; }

EXPORT(int, actor_count)(void) { return game->members; }
EXPORT(clinch_body *, actor_body)(int index) { return &game->member(index).who->body; }
EXPORT(clinch_entity, actor_entity)(int index) { return game->member(index).who->id; }
EXPORT(const char *, actor_role)(int index) { return game->member(index).role; }
EXPORT(int32_t, actor_age)(int index) { return game->member(index).who->age; }

EXPORT(float, actor_weight)(int index)
{
    const model *shape = game->member(index).shape;
    return shape ? shape->weight : 0;
}

/* NULL after the last. */
EXPORT(const char *, animation_name)(uint32_t animation)
{
    static const char *const names[] = {
        [STAND] = "stand", [WALK] = "walk", [JUMP] = "jump", [PUNCH] = "punch", [CAST] = "cast", [THROW] = "throw",
        [CARRY] = "carry", [HURT] = "hurt", [HELD] = "held", [FLUNG] = "flung", [FALL] = "fall",
    };
    return animation < COUNT(names) ? names[animation] : NULL;
}

/* In the order of BUTTONS in src/game.ts. */
EXPORT(pad, button_flag)(uint32_t button)
{
    static const pad flags[] = {PAD_LEFT, PAD_RIGHT, PAD_UP, PAD_DOWN, PAD_JUMP, PAD_PUNCH, PAD_GRAB, PAD_CAST};
    return flags[button];
}
