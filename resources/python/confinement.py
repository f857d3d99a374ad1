"""Keeps code to one folder: it may change nothing outside.

It may read anything, unless it is given a home. Its run is then shown to its author, so it may read
only that folder and Python's own.

Two things see to that. Python calls an audit hook before it opens a file, starts a program or
uses the network, on every system. That stops accidents, but a C library goes round it. On Linux,
the kernel's Landlock also refuses to read, write or run a file, whoever asks.
"""

from __future__ import annotations

import errno
import os
import shutil
import struct
import sys
from typing import Any, Callable

WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
CHANGES_ONE_PATH = """os.chflags os.chmod os.chown os.mkdir os.remove os.removexattr os.rmdir
    os.setxattr os.truncate os.utime shutil.rmtree sqlite3.connect""".split()
CHANGES_TWO_PATHS = "os.link os.rename os.symlink".split()
REACHES_OUTSIDE = """os.exec os.fork os.forkpty os.kill os.killpg os.posix_spawn os.spawn
    os.startfile os.system subprocess.Popen _posixsubprocess.fork_exec _winapi.CreateProcess
    socket.bind socket.connect socket.getaddrinfo socket.gethostbyaddr socket.gethostbyname
    socket.sendmsg socket.sendto winreg.CreateKey winreg.DeleteKey winreg.DeleteValue
    winreg.SetValue""".split()
READS_ONE_PATH = "open os.listdir os.scandir".split()
WATCHED = {*READS_ONE_PATH, *CHANGES_ONE_PATH, *CHANGES_TWO_PATHS, *REACHES_OUTSIDE}
# Where the C libraries and their settings are.
SYSTEM_FOLDERS = "/usr /lib /lib64 /etc /nix /sys /proc /dev".split()
HARMLESS_VARIABLES = "LANG", "LC_", "PATH", "SYSTEMROOT", "OPENBLAS_", "OMP_", "MKL_"

# From linux/landlock.h and linux/prctl.h.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR, TRUNCATE = 1, 2, 4, 8, 1 << 14
RIGHTS_IN_VERSION = {1: 13, 2: 14}  # Later ones have at least 15.
ASK_FOR_VERSION = PATH_BENEATH = 1
NO_NEW_PRIVILEGES = 38


def is_within(path: Any, folders: list[str]) -> bool:
    if isinstance(path, int) or os.fsdecode(path or ".") == os.devnull:
        return True  # A number is a file that is open already.
    whole = os.path.join(os.path.realpath(os.fsdecode(path or ".")), "")
    return any(whole.startswith(os.path.join(folder, "")) for folder in folders)


def confine_to(folder: str, home: str, libraries: list[str]) -> None:
    """For good. Call it before any other thread starts."""
    folder = os.path.realpath(folder)
    os.chdir(folder)
    readable = []
    if home:
        pythons = [sys.prefix, sys.base_prefix, sys.exec_prefix, *sys.path, *libraries]
        readable = [os.path.realpath(path) for path in [folder, home, *pythons]]
        for name in [name for name in os.environ if not name.startswith(HARMLESS_VARIABLES)]:
            del os.environ[name]
    os.environ.update(TMPDIR=folder, TEMP=folder, TMP=folder)
    if sys.platform == "linux":
        ask_landlock(folder, readable + SYSTEM_FOLDERS if home else ["/"])

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in WATCHED:
            return
        if event in REACHES_OUTSIDE:
            raise PermissionError(errno.EACCES, f"This code may not use {event}")
        if event in READS_ONE_PATH and not (event == "open" and arguments[2] & WRITING_FLAGS):
            if home and not is_within(arguments[0], readable):
                raise PermissionError(errno.EACCES, "This code may read only what was handed in")
            return
        for path in arguments[: 2 if event in CHANGES_TWO_PATHS else 1]:
            if not is_within(path, [folder]):
                raise PermissionError(errno.EACCES, "This code may not change", os.fsdecode(path))

    sys.addaudithook(audit)


def copy_when_opened(folder: str, original_of: Callable[[str], str]) -> None:
    """So that code finds its levels and scores in the copy, and may write over them there."""
    tried: set[str] = set()

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or isinstance(arguments[0], int):
            return
        path = os.path.abspath(os.fsdecode(arguments[0]))
        if path.startswith(folder + os.sep) and path not in tried:
            tried.add(path)
            original = original_of(path)
            if os.path.isdir(os.path.dirname(original)):
                os.makedirs(os.path.dirname(path), exist_ok=True)
            if not os.path.exists(path) and os.path.isfile(original):
                shutil.copyfile(original, path)

    sys.addaudithook(audit)


def ask_landlock(folder: str, readable: list[str]) -> None:
    """Does nothing where the kernel has no Landlock."""
    try:
        import ctypes
    except ImportError:
        return
    libc = ctypes.CDLL(None)

    def call(function: Any, *arguments: int | bytes | None) -> int:
        return int(function(*[ctypes.c_long(a) if isinstance(a, int) else a for a in arguments]))

    version = call(libc.syscall, CREATE_RULESET, None, 0, ASK_FOR_VERSION)
    if version < 1:
        return
    guarded = (1 << RIGHTS_IN_VERSION.get(version, 15)) - 1
    ruleset = call(libc.syscall, CREATE_RULESET, struct.pack("=Q", guarded), 8, 0)
    rules = [(folder, ~EXECUTE), (os.devnull, WRITE_FILE | TRUNCATE)]
    for path in filter(os.path.exists, readable):
        rules.append((path, READ_FILE | READ_DIR if os.path.isdir(path) else READ_FILE))
    for path, rights in rules:
        handle = os.open(path, os.O_PATH)
        rule = struct.pack("=Qi", rights & guarded, handle)
        call(libc.syscall, ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
        os.close(handle)
    call(libc.prctl, NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    call(libc.syscall, RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
