"""scene.c, in Python."""

import struct

import clinch

THROWER, VICTIM, BYSTANDER = range(3)
GRAB_STEP, SAVE_STEP, ROLLBACK_STEP, END_STEP = 20, 25, 40, 60


def stop_at_post(move: clinch.Move) -> float | tuple[float, int]:
    return 1 if move.to[clinch.AXIS_X] <= 110 else (0, move.entity)


class Scene:
    def __init__(self, world: clinch.World) -> None:
        self.world = world
        self.hash = 0
        world.preset(clinch.PRESET_VERSUS)
        kinds = clinch.EVENT_BLOCKED | clinch.EVENT_BIND_BROKEN | clinch.EVENT_SHOVE_ENDED
        world.setting_set(clinch.SETTING_EVENTS, kinds)
        world.set_hooks(clinch.Hooks(blocking=stop_at_post, self_to_other=self.struggle))

        body_box = clinch.Box(clinch.BOX_PRESET_BODY, min_x=-12.5, max_x=12.5, max_y=60)
        self.bodies = [clinch.Body(x=x) for x in (-60, 0, 90)]
        self.fighters: list[clinch.Entity] = []
        for index, body in enumerate(self.bodies):
            self.fighters.append(world.entity_add(body, key=index, user=index))
            world.box_declare(self.fighters[index], body_box)

        wind = clinch.Box(clinch.BOX_PRESET_PLAIN, slot=1, max_x=200)
        wind.attempt[clinch.AXIS_X][2] = 0.3
        world.box_declare(self.fighters[THROWER], wind)
        world.point_declare(self.fighters[THROWER], clinch.Point(x=30, y=20))

    def mix(self, layout: str, *values: float) -> None:
        for (word,) in struct.iter_unpack("<I", struct.pack(f"<{layout}", *values)):
            self.hash = (self.hash * 31 + word) % 2**32

    def struggle(self, follower: clinch.Entity, user: int, target: clinch.Entity, _: int) -> None:
        self.bodies[user].frame += 1
        self.mix("QQ", follower, target)

    def grab(self) -> None:
        hold = clinch.Bind(target=self.fighters[THROWER], config=clinch.BIND_XYZ_TARGET)
        hold.target_point = 1
        hold.ease_steps = 3
        hold.duration = 10
        self.world.bind_set(self.fighters[VICTIM], hold)

    def play(self, first: int, end: int) -> None:
        for step in range(first, end):
            if step < GRAB_STEP:
                self.bodies[THROWER].x += 3
            if step == GRAB_STEP:
                self.grab()
            self.world.tick(step)
            for event in self.world.events_get(0):
                self.mix("IQQ", event.kind, event.entity, event.blocker)
                if event.kind == clinch.EVENT_BIND_BROKEN:
                    shove = clinch.Shove(speed=(12, 0, 0), decay=0.9, steps=15, source=event.other)
                    self.world.shove_set(event.entity, shove)
            for body in self.bodies:
                self.mix("ffi", body.x, body.y, body.frame)
            self.mix("Q", self.world.snapshot_checksum())


def main() -> None:
    with clinch.World(tag=65535) as world:
        scene = Scene(world)
        scene.play(0, SAVE_STEP)
        snapshot = world.snapshot_save()
        saved = [body.copy() for body in scene.bodies]
        scene.play(SAVE_STEP, ROLLBACK_STEP)
        world.snapshot_restore(snapshot)
        for body, earlier in zip(scene.bodies, saved, strict=True):
            body.assign(earlier)
        scene.play(SAVE_STEP, END_STEP)
    print(f"{scene.hash:08x}")


if __name__ == "__main__":
    main()
