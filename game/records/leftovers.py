"""The stored keys that can go without any loss: caches, and frames in which nobody played."""

KEPT_IDLE_FRAMES = 20
# All that a frame stores by merely being shown.
WRITTEN_ON_SIGHT = (
    "game:", "current:", "cache:", "snapshot:", "setting:game", "setting:followed-link",
)  # fmt: skip


def leftovers(keys: list[str], site: str, own: str, *, is_urgent: bool) -> list[str]:
    """`site` is the prefix of all our keys, and `own` that of this page's."""
    caches = ("snapshot:", "cache:") if is_urgent else ("snapshot:",)  # version 1 wrote snapshots
    found: list[str] = []
    frames: dict[str, list[str]] = {}
    for key in keys:
        prefix = site
        if key.startswith(f"{site}frame:"):
            prefix = ":".join(key.split(":")[:3]) + ":"
            frames.setdefault(prefix, []).append(key)
        if key.startswith(prefix) and key.startswith(caches, len(prefix)):
            found.append(key)
    # A first move writes a result and turns the tip off, so such a frame is never idle.
    idle = [
        held
        for prefix, held in frames.items()
        if prefix != own and all(key.startswith(WRITTEN_ON_SIGHT, len(prefix)) for key in held)
    ]
    return found + [key for held in idle[0 if is_urgent else KEPT_IDLE_FRAMES :] for key in held]
