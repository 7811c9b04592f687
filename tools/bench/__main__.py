import os
import platform
import sys

from tools.bench import (
    challenges,
    early_dialogs,
    early_links,
    endurance,
    levels,
    reader,
    response,
    review,
    solver,
    stand_ins,
    start,
    worst_cases,
)

PARTS = {
    "solver": solver.report,
    "worst-cases": worst_cases.report,
    "levels": levels.report,
    "challenges": challenges.report,
    "reader": reader.report,
    "review": review.report,
    "start": start.report,
    "stand-ins": stand_ins.report,
    "taps": start.report_taps,
    "early-links": early_links.report,
    "early-dialogs": early_dialogs.report,
    "dealing": response.report_dealing,
    "input": response.report_input,
    "history": endurance.report_history,
    "soak": endurance.report_soak,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No benchmark is called {unknown.pop()}. They are: {', '.join(PARTS)}.")
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in sys.argv[1:] or PARTS:
    print(f"\n## {name}", flush=True)
    PARTS[name]()
