"""Imports the game a layer at a time, so that taps are answered in between."""

import gc
from importlib import import_module

from js import cairnBoot

# The module to import in each stage, chosen so that each brings about as many new ones with it.
STAGES = ("game.deals.deal", "game.play.table", "game.session.session", "game.web.main")


async def start_in_stages() -> None:
    for name in STAGES:
        await cairnBoot.nextTurn()
        module = import_module(name)
    await module.start()
    gc.freeze()  # so that no collection in mid-game walks through all the code
    gc.enable()
