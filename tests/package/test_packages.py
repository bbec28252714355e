"""Installs the build that LASTMOVE_BUILD names, and uses it from outside."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["LASTMOVE_BUILD"])
ROOT = Path(__file__).parents[2]
USER = Path(__file__).parent / "user"


class PackagesTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *command):
        result = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result

    def check_user(self, *options):
        self.call("cmake", "-S", USER, "-B", "user", "-G", "Ninja", *options)
        self.call("cmake", "--build", "user", "-j", str(os.cpu_count()))
        value, *moves = self.call("user/user").stdout.splitlines()
        self.assertEqual(value, "nim(3,7) + cram(3,4) is *5")
        self.assertCountEqual(moves, ["take 5 from heap 2 in part 1", "cover a2-b2 in part 2", "cover c2-d2 in part 2"])

    def test_a_project_finds_the_installed_library(self):
        self.call("cmake", "--install", BUILD, "--prefix", "first")
        (self.folder / "first").rename(self.folder / "moved")
        self.check_user(f"-DCMAKE_PREFIX_PATH={self.folder / 'moved'}")

    def test_a_project_fetches_the_library_from_git(self):
        for name in ("src", "cmake"):
            shutil.copytree(ROOT / name, self.folder / "origin" / name)
        shutil.copy(ROOT / "CMakeLists.txt", self.folder / "origin")
        git = ["git", "-C", "origin", "-c", "user.name=test", "-c", "user.email=test@localhost"]
        for arguments in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "The library"]):
            self.call(*git, *arguments)
        unity = ["-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0"]
        self.check_user(f"-DLASTMOVE_URL=file://{self.folder / 'origin'}", *unity)

    def test_the_deb_has_the_program_its_man_page_and_its_completion(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake")
        (deb,) = self.folder.glob("lastmove_*.deb")
        self.assertRegex(self.call("dpkg-deb", "--field", deb, "Depends").stdout, "libedit.*libfmt")
        self.call("dpkg-deb", "--extract", deb, ".")
        self.assertIn("is *2", self.call("usr/bin/lastmove", "value", "kayles", "7").stdout)

        page = self.call("groff", "-man", "-ww", "-Tutf8", "-P-cbou", "usr/share/man/man1/lastmove.1")
        self.assertEqual(page.stderr, "")
        for text in ("--checkpoint FILE", "--memory SIZE", "hackenbush("):
            self.assertIn(text, page.stdout)

        script = (
            'source usr/share/bash-completion/completions/lastmove; COMP_WORDS=(lastmove "$@"); COMP_CWORD=$#; '
            '_lastmove; echo "${COMPREPLY[@]}"'
        )
        for typed, offered in [
            ("s", "solve suggest sequence sgf"),
            ("value ch", "chalkboard chomp"),
            ("value --check", "--checkpoint --checkpoint-interval"),
            ("solve --to-move r", "right"),
            ("solve --certificate ch", ""),
        ]:
            self.assertEqual(self.call("bash", "-c", script, "bash", *typed.split()).stdout.strip(), offered)
