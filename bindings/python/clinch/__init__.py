"""Entity binding and push boxes for 2.5D brawlers and fighters.

The names are those of clinch.h without their prefix, and a call on a world is a method of World.
"""

from ._constants import *
from ._hooks import Hooks as Hooks
from ._library import Error as Error
from ._numbers import BoxSet as BoxSet
from ._numbers import Entity as Entity
from ._numbers import Owner as Owner
from ._structs import *
from ._version import __version__ as __version__
from ._world import Pointers as Pointers
from ._world import World as World
from ._world import explanation_text as explanation_text
from ._world import library_version as library_version
from ._world import status_name as status_name
