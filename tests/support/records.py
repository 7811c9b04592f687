"""Backups made and restored in one call."""

from game.records import backup
from tools.harness.searches import finish


def make_backup(store):
    return finish(backup.make_backup(store))


def restore(store, data):
    return finish(backup.restore(store, data)).text()
