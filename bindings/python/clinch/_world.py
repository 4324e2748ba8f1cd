"""The calls that concern memory which the world points to: bodies, hooks and snapshots."""

import ctypes
import weakref
from collections.abc import Callable
from typing import Any, NamedTuple

from . import _structs
from ._calls import text_of
from ._constants import SLOTS
from ._functions import SIGNATURES
from ._hooks import ADAPTERS, Hooks
from ._library import call_without_world, library
from ._methods import Methods
from ._numbers import Entity, int64, uint32, uint64
from ._structs import Body, Explanation


class Pointers(NamedTuple):
    """What an entity has that no snapshot holds."""

    body: Body | None
    user: int = 0
    meta_data: int = 0


class World(Methods):
    """A set of entities, with their binds, boxes and stage. A refused call raises Error."""

    def __init__(self, tag: int = 0) -> None:
        """Makes an empty world. Worlds with different tags refuse each other's handles."""
        super().__init__(tag)
        self._hooks = Hooks()
        self._bodies: dict[int, Body | None] = {}
        self._prune_at = 0
        _WORLDS[id(self)] = self

    def entity_add(self, body: Body | None, *, key: int, user: int = 0) -> Entity:
        """Adds an entity, and keeps its body alive. With a read_body hook, `body` is None.

        `key` names it in snapshots and settles ties: any number that is the same on every machine.
        `user` is handed to hooks and events.
        """
        entity = ctypes.c_uint64()
        with self.lock:
            # Binds and restores remove entities too.
            if len(self._bodies) > self._prune_at:
                self._prune()
            self._call("clinch_entity_add", _body(body), int64(user), uint64(key), entity)
            self._bodies[entity.value] = body
        return Entity(entity.value)

    def entity_remove(self, entity: Entity) -> None:
        """Removes an entity with its boxes, and clears the target of each of its followers."""
        with self.lock:
            self._call("clinch_entity_remove", uint64(entity))
            self._bodies.pop(entity, None)

    def entity_set_user(self, entity: Entity, user: int) -> None:
        """Changes the number that hooks and events give for an entity."""
        self._call("clinch_entity_set_user", uint64(entity), int64(user))

    def entity_set_body(self, entity: Entity, body: Body) -> None:
        """Gives an entity another body, as clinch_bodies_moved() does."""
        with self.lock:
            entities = ctypes.c_uint64(uint64(entity))
            self._call("clinch_bodies_moved", entities, 1, _body(body), ctypes.sizeof(Body))
            self._bodies[entity] = body

    def entity_body(self, entity: Entity) -> Body | None:
        """Returns the body that an entity was given."""
        with self.lock:
            self.entity_get(entity)
            return self._bodies[entity]

    def clear(self) -> None:
        """Removes every entity. Settings, the stage, defaults and shared box sets stay."""
        with self.lock:
            self._call("clinch_world_clear")
            self._bodies.clear()

    def set_hooks(self, hooks: Hooks) -> None:
        """Replaces all of the hooks."""
        native = _structs.Hooks(context=id(self))
        for member, (name, _, _) in ADAPTERS.items():
            if getattr(hooks, name) is not None:
                setattr(native, member, _CALLBACKS[member])
        with self.lock:
            self._call("clinch_world_set_hooks", native)
            self._hooks = hooks

    def explain(self, actor: Entity, target: Entity, step: int) -> list[Explanation]:
        """Says what each of the actor's slots would do to the target at this step."""
        slots = (Explanation * SLOTS)()
        question = map(uint64, (actor, target, step))
        self._call("clinch_explain", *question, slots, ctypes.sizeof(Explanation), SLOTS)
        return list(slots)

    def snapshot_save(self) -> bytes:
        """Saves all that affects later results but the bodies, which the host saves."""
        with self.lock:
            room = ctypes.create_string_buffer(self.snapshot_size())
            size = ctypes.c_uint32()
            self._call("clinch_snapshot_save", ctypes.addressof(room), len(room), size)
        return room.raw[: size.value]

    def snapshot_restore(
        self, snapshot: bytes, find: Callable[[int, Entity], Pointers | None] | None = None
    ) -> None:
        """Puts the world back as it was saved.

        `find` is asked about each saved key and entity, and may refuse with None. Without it, each
        entity keeps its body and its user, so none may have been removed since.
        """
        found: dict[int, Body | None] = {}

        def fill_in(key: int, entity: Entity, native: Any) -> int:
            pointers = find(key, entity) if find else None
            if pointers is None:
                return 0
            found[entity] = _body(pointers.body)
            native[0].body = None if pointers.body is None else ctypes.pointer(pointers.body)
            native[0].user = int64(pointers.user)
            native[0].meta_data = int64(pointers.meta_data)
            return 1

        room = (ctypes.c_char * len(snapshot)).from_buffer_copy(snapshot)
        callback = _Find(lambda _, *given: self._guard(0, fill_in, *given)) if find else _Find()
        with self.lock:
            bytes_given = ctypes.addressof(room), uint32(len(room))
            self._call("clinch_snapshot_restore", *bytes_given, callback, 0)
            if find:
                self._bodies = found

    def _prune(self) -> None:
        self._bodies = {entity: self._bodies[entity] for entity in self.order_get()}
        self._prune_at = 2 * len(self._bodies)

    def _guard(self, fallback: object, hook: Callable[..., object], *arguments: object) -> object:
        """Runs a hook, and keeps what it raises until the library has returned."""
        if self._failure is None:
            try:
                return hook(*arguments)
            except BaseException as failure:  # noqa: BLE001
                self._failure = failure
        return fallback


def explanation_text(explanation: Explanation) -> str:
    """Puts an explanation into one line of words."""
    return text_of(call_without_world, "clinch_explanation_text", explanation)


def status_name(status: int) -> str:
    """Returns the name of a status in C, such as "CLINCH_ERROR_NULL"."""
    name: bytes = library.clinch_status_name(status)
    return name.decode()


def library_version() -> int:
    """Returns the loaded library's version, as major * 10000 + minor * 100 + patch."""
    version: int = library.clinch_version()
    return version


def _body(body: Body | None) -> Body | None:
    # ctypes would also take a pointer, whose target nothing keeps alive.
    if body is not None and not isinstance(body, Body):
        raise TypeError(f"expected a Body, not {body!r}")
    return body


def _callback(member: str) -> object:
    name, adapter, fallback = ADAPTERS[member]

    def run(context: int, *arguments: object) -> object:
        world = _WORLDS[context]
        hook = getattr(world._hooks, name)
        return world._guard(fallback, adapter, hook, *arguments) if hook is not None else fallback

    return type(getattr(_structs.Hooks(), member))(run)


# The callbacks serve all worlds, and are never freed: a hook may replace itself while it runs.
_CALLBACKS = {member: _callback(member) for member in ADAPTERS}
_WORLDS: weakref.WeakValueDictionary[int, World] = weakref.WeakValueDictionary()
_Find = SIGNATURES["clinch_snapshot_restore"][4]
