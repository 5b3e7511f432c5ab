"""Modules that were released at the top of `press`, and still answer to that name."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

_ROOMS = {
    "browser": ("assets", "bundling", "browser_tables", "toolbox", "link_settings"),
    "art": ("attachments", "branding", "drawing"),
    "web": ("render", "templating", "lookup", "links", "publishing"),
    "serving": ("preview", "watching", "memory"),
    "paper": ("printables",),
}
_HOMES = {f"{__package__}.{name}": f"{__package__}.{room}.{name}" for room, names in _ROOMS.items() for name in names}


class Forwarder(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _HOMES else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_HOMES[module.__name__])
