"""These tests run on the installed wheel. .ci/bindings sets that up."""

from collections.abc import Iterator

import clinch
import pytest


@pytest.fixture
def world() -> Iterator[clinch.World]:
    """With this tag, a handle does not fit a double."""
    with clinch.World(tag=65535) as made:
        yield made


@pytest.fixture
def target(world: clinch.World) -> clinch.Entity:
    return world.entity_add(clinch.Body(x=50, animation=3, frame=2), key=1, user=-11)


@pytest.fixture
def follower(world: clinch.World, target: clinch.Entity) -> clinch.Entity:
    """It is bound to the target's X."""
    entity = world.entity_add(clinch.Body(), key=2, user=22)
    world.bind_set(entity, clinch.Bind(target=target, config=clinch.BIND_X_TARGET))
    return entity
