// The scene that every language plays, to the hash that this prints. A thrower walks into a victim,
// holds him and throws him at a bystander, whom a hook stops. Part of it is rolled back and replayed.

#include "clinch.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THROWER, VICTIM, BYSTANDER, FIGHTERS };
enum { GRAB_STEP = 20, SAVE_STEP = 25, ROLLBACK_STEP = 40, END_STEP = 60 };

static clinch_world *world;
static clinch_body bodies[FIGHTERS];
static clinch_entity fighters[FIGHTERS];
static uint32_t hash, kinds_seen;

static void check(clinch_status status)
{
  if (status == CLINCH_OK) return;
  fprintf(stderr, "%s: %s\n", clinch_status_name(status), clinch_world_message(world));
  exit(1);
}

static void mix(uint32_t word)
{
  hash = hash * 31 + word;
}

static void mix_wide(uint64_t wide)
{
  mix((uint32_t)wide);
  mix((uint32_t)(wide >> 32));
}

static void mix_float(float number)
{
  uint32_t bits;
  memcpy(&bits, &number, sizeof bits);
  mix(bits);
}

static float stop_at_post(void *context, const clinch_move *move, uint64_t *blocker)
{
  (void)context;
  if (move->to[CLINCH_AXIS_X] <= 110) return 1;
  *blocker = move->entity;
  return 0;
}

static void struggle(void *context, clinch_entity follower, void *follower_user, clinch_entity target,
                     void *target_user)
{
  clinch_body *body = follower_user;
  (void)context;
  (void)target_user;
  body->frame += 1;
  mix_wide(follower);
  mix_wide(target);
}

static void set_up(void)
{
  static const float start[FIGHTERS] = {-60, 0, 90};
  clinch_hooks hooks;
  clinch_box body_box, wind;
  clinch_point hand;
  // With this tag a handle does not fit a double.
  check(clinch_world_create(65535, &world));
  check(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
  check(clinch_setting_set(world, CLINCH_SETTING_EVENTS,
                           CLINCH_EVENT_BLOCKED | CLINCH_EVENT_BIND_BROKEN | CLINCH_EVENT_SHOVE_ENDED));
  check(clinch_hooks_init(&hooks, sizeof hooks));
  hooks.blocking = stop_at_post;
  hooks.self_to_other = struggle;
  check(clinch_world_set_hooks(world, &hooks));

  check(clinch_box_init(&body_box, sizeof body_box, CLINCH_BOX_PRESET_BODY));
  body_box.min_x = -12.5f;
  body_box.max_x = 12.5f;
  body_box.max_y = 60;
  for (int i = 0; i < FIGHTERS; i++) {
    check(clinch_body_init(&bodies[i], sizeof bodies[i]));
    bodies[i].x = start[i];
    check(clinch_entity_add(world, &bodies[i], &bodies[i], (uint64_t)i, &fighters[i]));
    check(clinch_box_declare(world, fighters[i], &body_box));
  }

  check(clinch_box_init(&wind, sizeof wind, CLINCH_BOX_PRESET_PLAIN));
  wind.slot = 1;
  wind.max_x = 200;
  wind.attempt[CLINCH_AXIS_X][2] = 0.3f;
  check(clinch_box_declare(world, fighters[THROWER], &wind));

  check(clinch_point_init(&hand, sizeof hand));
  hand.x = 30;
  hand.y = 20;
  check(clinch_point_declare(world, fighters[THROWER], &hand));
}

static void grab(void)
{
  clinch_bind hold;
  check(clinch_bind_init(&hold, sizeof hold));
  hold.target = fighters[THROWER];
  hold.config = CLINCH_BIND_XYZ_TARGET;
  hold.target_point = 1;
  hold.ease_steps = 3;
  hold.duration = 10;
  check(clinch_bind_set(world, fighters[VICTIM], &hold));
}

static void hurl(clinch_entity victim, clinch_entity thrower)
{
  clinch_shove shove;
  check(clinch_shove_init(&shove, sizeof shove));
  shove.speed[CLINCH_AXIS_X] = 12;
  shove.decay = 0.9f;
  shove.steps = 15;
  shove.source = thrower;
  check(clinch_shove_set(world, victim, &shove));
}

static void play(uint64_t first, uint64_t end)
{
  for (uint64_t step = first; step < end; step++) {
    clinch_event events[64];
    uint32_t count;
    uint64_t checksum;
    if (step < GRAB_STEP) bodies[THROWER].x += 3;
    if (step == GRAB_STEP) grab();
    check(clinch_tick(world, step));
    check(clinch_events_get(world, 0, events, sizeof *events, 64, &count));
    if (count > 64) check(CLINCH_ERROR_BUFFER_TOO_SMALL);
    for (uint32_t i = 0; i < count; i++) {
      kinds_seen |= events[i].kind;
      mix(events[i].kind);
      mix_wide(events[i].entity);
      mix_wide(events[i].blocker);
      if (events[i].kind == CLINCH_EVENT_BIND_BROKEN) hurl(events[i].entity, events[i].other);
    }
    for (int i = 0; i < FIGHTERS; i++) {
      mix_float(bodies[i].x);
      mix_float(bodies[i].y);
      mix((uint32_t)bodies[i].frame);
    }
    check(clinch_snapshot_checksum(world, &checksum));
    mix_wide(checksum);
  }
}

int main(void)
{
  static char snapshot[1 << 16];
  clinch_body saved[FIGHTERS];
  uint32_t size, kinds_listed;
  set_up();
  play(0, SAVE_STEP);
  check(clinch_snapshot_save(world, snapshot, sizeof snapshot, &size));
  memcpy(saved, bodies, sizeof bodies);
  play(SAVE_STEP, ROLLBACK_STEP);
  check(clinch_snapshot_restore(world, snapshot, size, NULL, NULL));
  memcpy(bodies, saved, sizeof bodies);
  play(SAVE_STEP, END_STEP);
  printf("%08x\n", (unsigned)hash);

  // The ports leave this out. It shows that the scene still does all that it is meant to.
  check(clinch_setting_get(world, CLINCH_SETTING_EVENTS, &kinds_listed));
  clinch_world_destroy(world);
  return kinds_seen == kinds_listed && bodies[VICTIM].frame > 0 ? 0 : 1;
}
