"""Arguments, results and refusals."""

import copy
import math
import pickle

import clinch
import pytest
from clinch import Entity, World


def test_a_refusal_has_the_status_and_the_message(world: World) -> None:
    with pytest.raises(clinch.Error, match=r"^clinch_limits_set: ") as refusal:
        world.limits_set(math.nan, 1, 0, 1)
    assert (refusal.value.status, str(refusal.value)) == (clinch.ERROR_NOT_FINITE, world.message)
    with pytest.raises(clinch.Error, match="CLINCH_ERROR_UNKNOWN_CONSTANT"):
        clinch.Box(99)


def test_a_fault_is_returned_and_not_raised(world: World, follower: Entity) -> None:
    assert world.tick(0) == clinch.OK
    world.entity_body(follower).x = math.inf
    assert world.tick(1) == clinch.FAULTS


def test_a_bad_argument_never_reaches_the_library(world: World, target: Entity) -> None:
    with pytest.raises(OverflowError):
        world.entity_remove(target + 2**64)
    with pytest.raises(OverflowError):
        world.tick(-1)
    with pytest.raises(TypeError, match="expected a Body"):
        world.entity_add(clinch.Shove(), key=5)
    with pytest.raises(TypeError, match="expected a Body"):
        clinch.Body().assign(clinch.Shove())
    assert world.order_get() == [target]


def test_a_misspelt_member_is_refused() -> None:
    with pytest.raises(AttributeError, match="xx"):
        clinch.Body(xx=1)
    with pytest.raises(AttributeError, match="minx"):
        clinch.Box(clinch.BOX_PRESET_BODY).minx = 1


def test_a_handle_keeps_every_bit(world: World, target: Entity, follower: Entity) -> None:
    assert int(float(follower)) != follower
    world.bind_set_property(target, clinch.BIND_PROPERTY_TARGET, follower)
    assert world.bind_get(target).target == follower
    assert world.bind_get_property(target, clinch.BIND_PROPERTY_TARGET) == follower
    world.order_set([follower, target])
    assert world.order_get() == [follower, target]
    with pytest.raises(TypeError):
        world.entity_get(float(follower))
    with pytest.raises(TypeError):
        clinch.Bind(target=float(follower))


def test_lists_and_texts_come_whole(world: World) -> None:
    entities = [world.entity_add(clinch.Body(x=key), key=key) for key in range(100)]
    assert world.order_get() == entities
    for slot in range(20):
        world.box_declare(entities[0], clinch.Box(clinch.BOX_PRESET_PLAIN, slot=slot, max_x=slot))
    assert [box.max[clinch.AXIS_X] for box in world.boxes_active(entities[0])] == list(range(20))
    assert world.boxes_dump(entities[0]).endswith("\n")
    explanation = world.explain(entities[0], entities[50], 0)[19]
    assert (explanation.verdict, explanation.distance) == (clinch.VERDICT_OUTSIDE, 31)
    assert "31" in clinch.explanation_text(explanation)


def test_outputs_are_returned(world: World) -> None:
    world.solid_tuning_set(2, 3)
    assert world.solid_tuning_get() == (2, 3)
    world.walls_set([clinch.Footprint(z=5, upper_right=9, lower_right=9, depth=9, height=4)])
    assert world.floor_under(1, 10, 0).height == 4


def test_a_struct_can_be_pickled_and_a_world_cannot(world: World) -> None:
    body = clinch.Body(x=3, frame=4)
    assert repr(pickle.loads(pickle.dumps(body))) == repr(body) != repr(clinch.Body())
    with pytest.raises(TypeError, match="save a snapshot"):
        copy.copy(world)
