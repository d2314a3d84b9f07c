"""Spares each test the work that proves nothing: slow copies, idle waits and waits for the disk."""

import copy
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

from simcord import Env, components, gateway, results
from simcord.backend import serializers
from simcord.http import router

_SCALARS = frozenset({str, int, float, bool, type(None)})
_MEMORY = Path("/dev/shm")
_ROOM = 2**30
_IDLE_SECONDS = 0.005


def copy_payload(value):
    """Copy JSON as `deepcopy` does, several times as fast."""
    if type(value) is dict:
        return {k: v if type(v) in _SCALARS else copy_payload(v) for k, v in value.items()}
    if type(value) is list:
        return [each if type(each) in _SCALARS else copy_payload(each) for each in value]
    return copy.deepcopy(value)


def hurry_simcord(patch):
    for module in (components, results, serializers):
        patch.setattr(module, "deepcopy", copy_payload)
    for module in (gateway, router):
        patch.setattr(module, "copy", SimpleNamespace(copy=copy.copy, deepcopy=copy_payload))
    # simcord sees that a task has gone to sleep only when it next looks, by default after 50 ms.
    patch.setattr(Env, "_validate_idle", staticmethod(lambda _: _IDLE_SECONDS))


def keep_files_in_memory(patch):
    """Put `tmp_path` where syncing a commit costs nothing, if the machine has such a place."""
    if os.access(_MEMORY, os.W_OK) and shutil.disk_usage(_MEMORY).free > _ROOM:
        patch.setenv("PYTEST_DEBUG_TEMPROOT", str(_MEMORY))
