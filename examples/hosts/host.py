"""A host in Python, on the package that `make wheel` builds.

A thrower holds a victim, who is drawn closer on each update by a hook, and a bystander is pushed
away.
"""

import clinch


def play(world: clinch.World) -> None:
    bodies = [clinch.Body(x=100, type=1), clinch.Body(x=0, type=1), clinch.Body(x=95, type=2)]
    thrower, victim, _ = (world.entity_add(body, key=key) for key, body in enumerate(bodies))

    def draw_closer(follower: clinch.Entity, *_others: int) -> None:
        bind = world.bind_get(follower)
        bind.offset_x -= 10
        world.bind_set(follower, bind)

    world.set_hooks(clinch.Hooks(self_to_other=draw_closer))
    world.setting_set(clinch.SETTING_PUSH_WINDOW, 0)
    world.bind_set(victim, clinch.Bind(target=thrower, config=clinch.BIND_XYZ_TARGET, offset_x=40))
    world.box_start(thrower, animation=0, frame=0, slot=0, flags=0)
    world.box_bounds(thrower, -20, 20, 0, 60, -5, 5, clinch.TEMPLATE_PASSIVE)
    world.box_attempt(thrower, clinch.AXIS_X, less=-2, same=2, greater=2)
    world.box_end(thrower)
    for step in range(3):
        world.tick(step)
        print(f"victim at {bodies[1].x:g}, bystander at {bodies[2].x:g}")
    try:
        world.box_end(thrower)
    except clinch.Error as error:
        print(error)


if __name__ == "__main__":
    with clinch.World() as world:
        play(world)
