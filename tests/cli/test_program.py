"""The program as a process: its streams, exit status, signals and memory."""

import json
import os
import pty
import select
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import PATIENCE, PROGRAM, OnTerminal, run


class ProgramTest(unittest.TestCase):
    def start(self, *arguments, stderr=subprocess.DEVNULL):
        pipe = subprocess.PIPE
        process = subprocess.Popen([PROGRAM, *arguments], stdin=pipe, stdout=pipe, stderr=stderr, encoding="utf-8")
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_json_is_the_batch_answer(self):
        request = {"command": "solve", "position": "cram(3,4) + *2", "play": "misere", "all_moves": True}
        answers = [
            json.loads(run("solve", "cram(3,4)", "+", "*2", "--misere", "--all-moves", "--json").stdout),
            json.loads(run("batch", input=json.dumps(request)).stdout),
        ]
        for answer in answers:
            del answer["seconds"]
        self.assertEqual(answers[0], answers[1])
        self.assertTrue(answers[0]["complete"])

    def test_a_position_may_start_with_a_minus(self):
        for words in (["-*"], ["-nim(1)"], ["nim(3)", "-", "*2"], ["nim(3)", "-*2"]):
            self.assertEqual(json.loads(run("value", "--json", *words).stdout)["nimber"], "1")

    def test_a_position_may_come_from_standard_input(self):
        self.assertEqual(json.loads(run("value", "-", "--json", input="nim(3,\n5)\n").stdout)["nimber"], "6")

    def test_a_sequence_is_written_while_it_is_computed(self):
        process = self.start("sequence", "grundy(n)", "--to", "10^8", "--b-file")
        self.assertEqual([process.stdout.readline() for _ in range(4)], ["0 0\n", "1 0\n", "2 0\n", "3 1\n"])
        self.assertIsNone(process.poll())

    def test_the_calculator_completes_and_recalls_lines_on_a_terminal(self):
        terminal = OnTerminal(self)
        terminal.type("", "help")
        terminal.type("domi\t2,2)\n", "+-1")
        terminal.type("\x10+5\n", "{6|4}")
        self.assertEqual(terminal.quit(), 0)

    def test_bad_input_exits_with_2_and_says_why(self):
        for arguments, cause in (
            (["solve", "nim(3,x)"], "column 7"),
            (["solve", "cram(17,16)"], "at most 256 cells"),
            (["solve"], "a position is needed"),
            (["slove", "*"], "did you mean 'solve'"),
            (["solve", "*", "--misere", "--normal"], "excludes"),
            (["solve", "*", "--time", "-1"], "more than 0"),
            (["solve", "*", "--time", "nan"], "more than 0"),
            (["solve", "*", "--memory", "lots"], "amount of memory"),
            (["value", "*", "--all-moves"], "--all-moves"),
            (["sequence", "kayles(n)"], "--to is required"),
            (["sequence", "kayles(n)", "--to", "1.5"], "whole number"),
            (["sequence", "kayles(n)", "--to", "9", "--csv", "--b-file"], "excludes"),
            (["solve", "*", "--players", "1"], "at least 2"),
            (["batch", "--threads", "0"], "at least 1"),
        ):
            with self.subTest(arguments):
                result = run(*arguments, input="")
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(cause, result.stderr)

    def test_a_refusal_is_json_when_json_was_asked_for(self):
        result = run("solve", "cram(17,16)", "--json")
        self.assertEqual((result.returncode, json.loads(result.stdout)["error"]["kind"]), (2, "limit"))

    def test_running_out_of_time_exits_with_3_and_shows_no_progress_in_a_pipe(self):
        result = run("value", "cram(11,11)", "--time", "1.5")
        self.assertEqual((result.returncode, result.stderr), (3, ""))
        self.assertIn("The time ran out", result.stdout)

    def test_a_full_disk_exits_with_1(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([PROGRAM, "solve", "*"], stdout=full, stderr=subprocess.PIPE, encoding="utf-8")
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot write", result.stderr)

    def test_the_winner_comes_before_the_move_and_an_interrupt_keeps_it(self):
        for stop in (signal.SIGINT, signal.SIGTERM):
            process = self.start("solve", "chomp(40,57)")
            self.assertIn("by strategy stealing", process.stdout.readline())
            process.send_signal(stop)
            self.assertIn("interrupted before a winning move was found", process.stdout.read())
            self.assertEqual(process.wait(PATIENCE), 3)

    def test_long_work_shows_progress_on_a_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        process = self.start("value", "cram(11,11)", "--json", stderr=theirs)
        self.assertTrue(select.select([ours], [], [], PATIENCE)[0])
        self.assertRegex(os.read(ours, 1000).decode(), r"\d s, [\d,]+ positions, \d+ MB: .*cram\(11,11\)")
        process.send_signal(signal.SIGINT)
        self.assertEqual(json.loads(process.stdout.read())["stopped_by"], "interrupt")

    def test_batch_answers_each_line_at_once_and_goes_on_after_a_bad_one(self):
        process = self.start("batch", "--misere")
        for line, field, expected in (
            ('{"command": "solve", "position": "*"}', "outcome", "P"),
            ("\n{oops", "error", {"kind": "input", "message": "the request is not valid JSON (byte 2)"}),
            ('{"command": "solve", "position": "*", "play": "normal"}\r', "outcome", "N"),
        ):
            print(line, file=process.stdin, flush=True)
            self.assertEqual(json.loads(process.stdout.readline())[field], expected)
        process.stdin.close()
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_gtp_reads_an_interrupt_while_it_thinks(self):
        process = self.start("gtp", "--time", "1000")

        def ask(lines):
            print(lines, file=process.stdin, flush=True)
            return "".join(iter(process.stdout.readline, "\n"))

        self.assertEqual(ask("play black a1"), "= \n")
        self.assertEqual(ask("dfpn-solve-state white\n# interrupt"), "= unknown\n")
        self.assertRegex(ask("7 genmove white\n# interrupt"), r"\A=7 [a-k]\d+\n\Z")
        self.assertEqual(ask("boardsize 4 4"), "= \n")
        self.assertEqual(ask("dfpn-solver-find-winning black"), "= d1 c2 b3 a4\n")
        self.assertEqual(ask("quit"), "= \n")
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_a_game_record_is_read_from_its_file(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "game.sgf"
            self.assertEqual(run("solve", path).returncode, 2)
            path.write_text("nim(3)")
            self.assertEqual(run("solve", path).returncode, 2)
            path.write_text("(;GM[11]SZ[3];B[a1](;W[b2])(;W[c3];B[b2]))")
            answer = json.loads(run("solve", path, "--variation", "2", "--move-number", "2", "--json").stdout)
        self.assertEqual(answer["position"], 'hex(3, black="a1", white="c3")')
        self.assertEqual((answer["to_move"], answer["wins"]), ("left", True))

    def test_memory_stays_within_the_limit(self):
        for arguments in (
            {"command": "value", "position": "cram(7,9)"},
            {"command": "solve", "position": "chomp(13,15)"},
            {"command": "solve", "position": "cram(5,6) + chomp(5,6) + nim(5,6)", "play": "misere"},
            {"command": "value", "position": "grundy(5000000)"},
            {"command": "sequence", "position": "kayles(n)", "to": 50000000},
            {"command": "solve", "position": "candy_nim(700,800,900,1000)"},
            {"command": "solve", "position": "kayles(90)", "players": 3},
            {"command": "moves", "position": "chomp(300,300)"},
            {"command": "solve", "position": "domineering(9,9)"},
            {"command": "value", "position": "cram(6,7)", "play": "misere"},
            {"command": "solve", "position": "cram(4,8)", "length": True},
            {"command": "quotient", "position": "dawson_kayles(n)", "to": 40},
            {"command": "solve", "position": "hex(6)", "play": "misere"},
            {"command": "suggest", "position": "hex(19)", "to_move": "left"},
        ):
            with self.subTest(arguments):
                process = self.start("batch", "--memory", "24MB", "--time", "3", "--threads", "2")
                print(json.dumps(arguments), file=process.stdin, flush=True)
                self.assertIn("complete", json.loads(process.stdout.readline()))
                with open(f"/proc/{process.pid}/status") as status:
                    peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
                self.assertLessEqual(peak, 24 * 1024)

    def test_the_benchmark_has_the_signature_that_the_manual_gives(self):
        result = json.loads(run("bench", "--json").stdout)
        self.assertTrue(result["complete"])
        page = Path(__file__).parents[2] / "docs" / "benchmarks.md"
        self.assertIn(f"total of {result['nodes']:,} nodes", page.read_text(encoding="utf-8"))
