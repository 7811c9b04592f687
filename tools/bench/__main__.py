"""Runs the benchmarks that are named, or all of them, and prints their tables."""

import os
import platform
import sys

from tools.bench import (
    challenges,
    command_line,
    early_dialogs,
    early_links,
    features,
    levels,
    memory,
    reader,
    records,
    response,
    review,
    solver,
    stand_ins,
    start,
    taps,
    worst_cases,
)

PARTS = {
    "solver": solver.report,
    "worst-cases": worst_cases.report,
    "levels": levels.report,
    "challenges": challenges.report,
    "reader": reader.report,
    "review": review.report,
    "command-line": command_line.report,
    "records": records.report,
    "start": start.report,
    "stand-ins": stand_ins.report,
    "taps": taps.report,
    "early-links": early_links.report,
    "early-dialogs": early_dialogs.report,
    "dealing": response.report_dealing,
    "drag": response.report_drag,
    "features": features.report,
    "memory": memory.report,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No benchmark is called {unknown.pop()}. They are: {', '.join(PARTS)}.")
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in sys.argv[1:] or PARTS:
    print(f"\n## {name}", flush=True)
    PARTS[name]()
