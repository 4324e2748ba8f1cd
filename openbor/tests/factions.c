/* "Can damage" by faction groups. */

#include "check.h"
#include "mock_engine.h"

enum { HEROES = 1, GANG = 2 };

static struct entity *hero, *ally, *foe, *turncoat;

static struct entity *spawn_member(uint32_t type, float x, uint32_t groups)
{
    struct entity *entity = mock_spawn(type, x);
    entity->body.groups = groups;
    entity->body.can_damage = UINT32_MAX;
    entity->body.can_damage_groups = (HEROES | GANG) & ~groups;
    return entity;
}

/* By types alone, the hero would push the ally and the foe, and miss the turncoat. */
static void set_up_cast(void)
{
    mock_push_plainly();
    hero = spawn_member(MOCK_PLAYER, 200, HEROES);
    ally = spawn_member(MOCK_ENEMY, 210, HEROES);
    foe = spawn_member(MOCK_ENEMY, 210, GANG);
    turncoat = spawn_member(MOCK_ENEMY << 1, 210, GANG);
    mock_give_box(hero, 1);
}

static void an_attack_box_pushes_foes_alone_in_every_mode(void)
{
    set_up_cast();
    mock_tick();
    CALL(config_push_mode, I(DC_SPACE_PUSH_MODE_PER_ACTOR));
    mock_tick();
    CALL(config_push_mode, I(DC_SPACE_PUSH_MODE_MANUAL));
    CALL(update, P(hero));
    CHECK_FLOAT(ally->body.x, 210);
    CHECK_FLOAT(foe->body.x, 213);
    CHECK_FLOAT(turncoat->body.x, 213);
    CHECK(CALL(explain, P(hero), P(ally), I(0), T("detail")) == DC_SPACE_TARGET_CANNOT_DAMAGE);
    CHECK(!mock.log[0]);
}

static void type_filters_see_a_foes_real_type(void)
{
    set_up_cast();
    CALL(start, I(0), I(DC_SPACE_RESET));
    CALL(setup_bounds, I(-30), I(30), I(0), I(40), I(-10), I(10));
    CALL(setup_attempt_x, I(1), I(1), I(1));
    CALL(setup_type_exclude, I(~MOCK_ENEMY));
    CALL0(end);
    mock_tick();
    CHECK_FLOAT(foe->body.x, 211);
    CHECK_FLOAT(turncoat->body.x, 210);
}

static void a_foe_of_the_actors_type_needs_the_same_type_permission(void)
{
    set_up_cast();
    foe->body.type = MOCK_PLAYER;
    mock_tick();
    CHECK_FLOAT(foe->body.x, 210);
    CALL(start, I(0), I(DC_SPACE_RESET));
    CALL(setup_bounds, I(-30), I(30), I(0), I(40), I(-10), I(10));
    CALL(setup_attempt_x, I(1), I(1), I(1));
    CALL(setup_target, I(DC_SPACE_TARGET_PRESET_ATTACK | DC_SPACE_TARGET_SAME_TYPE));
    CALL0(end);
    mock_tick();
    CHECK_FLOAT(foe->body.x, 211);
    struct entity *rival = spawn_member(MOCK_PLAYER, 210, GANG);
    foe->body.groups = HEROES;
    mock_tick();
    CHECK_FLOAT(foe->body.x, 211);
    CHECK_FLOAT(rival->body.x, 211);
}

static void solid_attack_boxes_part_foes_alone(void)
{
    set_up_cast();
    struct entity *cast[] = {hero, ally, foe};
    foe->body.x = 190;
    for (int at = 0; at < 3; at++) {
        mock.self = P(cast[at]);
        CALL(start, I(0), I(DC_SPACE_RESET));
        CALL(setup_bounds, I(-6), I(6), I(0), I(40), I(-6), I(6), I(DC_SPACE_TEMPLATE_ATTACK));
        CALL(setup_solid, I(DC_SPACE_SOLID_X));
        CALL0(end);
    }
    mock_tick();
    CHECK_FLOAT(hero->body.x - foe->body.x, 12);
    CHECK_FLOAT(ally->body.x, 210);
}

static void firm_ones_do_too(void)
{
    CALL(config_options, I(DC_SPACE_OPTION_FIRM_SOLIDS));
    solid_attack_boxes_part_foes_alone();
}

static void a_pass_reads_each_body_once(void)
{
    set_up_cast();
    mock_give_box(foe, 1);
    mock.bodies_read = 0;
    mock_tick();
    CHECK(mock.bodies_read == 4);
}

int main(void)
{
    PLAY(an_attack_box_pushes_foes_alone_in_every_mode);
    PLAY(type_filters_see_a_foes_real_type);
    PLAY(a_foe_of_the_actors_type_needs_the_same_type_permission);
    PLAY(solid_attack_boxes_part_foes_alone);
    PLAY(firm_ones_do_too);
    PLAY(a_pass_reads_each_body_once);
    return finish();
}
