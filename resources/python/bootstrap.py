"""Given to `python -c`. Builds the helper from the modules that arrive on standard input.

They lie in no folder, and their names are freed again, so the user's files may have any name.
"""

import os
import sys

# Somebody's random.py may lie in the working folder, which is "", or in one of PYTHONPATH.
# Those of PYTHONPATH come back once the helper has all that it needs.
NAMED = {os.path.abspath(name) for name in os.environ.get("PYTHONPATH", "").split(os.pathsep)}
STANDARD = os.path.dirname(os.__file__)
USERS_FOLDERS = [name for name in sys.path if name in NAMED and not name.startswith(STANDARD)]
sys.path[:] = [name for name in sys.path if name and name not in USERS_FOLDERS]


def build_and_serve() -> None:
    import json
    import types

    sources = json.loads(sys.stdin.buffer.readline())
    for name, text in sources:
        module = sys.modules[name] = types.ModuleType(name)
        exec(compile(text, f"<combosheet {name}>", "exec"), vars(module))
    modules = [sys.modules.pop(name) for name, _ in sources]
    modules[-1].serve(USERS_FOLDERS)


build_and_serve()
