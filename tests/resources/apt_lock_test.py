"""The set-up scripts wait for another apt. The real apt-get runs here, on lists of its own."""

import fcntl
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SETUP = Path(__file__).resolve().parents[2] / ".cmake/setup.sh"


class AptLockTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "lists/partial").mkdir(parents=True)
        (self.folder / "apt.conf").write_text(
            f'Dir::State::lists "{self.folder}/lists"; Dir::Cache "{self.folder}";'
            'Dir::Etc::sourcelist "/dev/null"; Dir::Etc::sourceparts "-"; Dir::Etc::parts "-";'
        )

    def start(self, arguments):
        script = f'set -euo pipefail; source "$0"; as_root() {{ "$@"; }}; apt_get {arguments}'
        environment = {**os.environ, "APT_CONFIG": str(self.folder / "apt.conf")}
        return subprocess.Popen(
            ["bash", "-c", script, SETUP], env=environment, stderr=subprocess.PIPE, text=True
        )

    def test_it_waits_for_a_lock_and_then_goes_on(self):
        with open(self.folder / "lists/lock", "w") as lock:
            fcntl.lockf(lock, fcntl.LOCK_EX)
            apt = self.start("-qq update")
            self.assertIn("Waiting for it", apt.stderr.readline())
            self.assertIsNone(apt.poll())
        self.assertNotIn("lock", apt.communicate()[1])
        self.assertEqual(apt.returncode, 0)

    def test_another_failure_is_told_at_once(self):
        apt = self.start("no-such-operation")
        self.assertIn("Invalid operation", apt.communicate()[1])
        self.assertEqual(apt.returncode, 100)


if __name__ == "__main__":
    unittest.main()
