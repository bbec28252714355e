"""Values as canonical forms: their arithmetic, options, memory and threads."""

import itertools
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from unittest import mock

import lastmove
from lastmove import InputError, LimitError, Value, domineering, nim, parse, star, up

TEXTS = ["*", "*3", "^", "vv*", "1/2^", "+-1", "+-(1*)", "{2|-1/2}", "{2|1||0}", "Tiny(2)", "^[2]", "{1,{2|0}|-3}"]


def value(text):
    return parse(text).value()


def switches(count, offset=0):
    """Their sum has about 2^count followers."""
    return [value(f"+-{2**power + offset}") for power in range(count)]


def fill_the_store():
    """With enough unused numbers that it is compacted."""
    for n in range(300):
        star() + (n << 800_000)


class ValueTest(unittest.TestCase):
    def test_operators_agree_with_the_notation(self):
        for a, b in itertools.product(TEXTS, [*TEXTS, "0", "-3/4"]):
            x, y = value(a), value(b)
            for found, text in [(x + y, f"({a}) + ({b})"), (x - y, f"({a}) - ({b})"), (y - x, f"({b}) - ({a})")]:
                self.assertEqual((found, hash(found), type(found)), (value(text), hash(value(text)), type(value(text))))
            relation = parse(a).compare(parse(b))
            self.assertEqual(parse(a).compare(y), relation)
            self.assertEqual(
                (x < y, x == y, x > y, x.is_confused_with(y)), tuple(relation == each for each in ("<", "=", ">", "||"))
            )

    def test_properties_agree_with_the_notation(self):
        for text in TEXTS:
            for name in ["left_stop", "right_stop", "mean", "temperature", "birthday"]:
                self.assertEqual(getattr(value(text), name), value(f"{name}({text})"))
            self.assertEqual(value(text).cooled(Fraction(1, 2)), value(f"cool({text}, 1/2)"))
            self.assertEqual(value(text).heated(star()), value(f"heat({text}, *)"))
        self.assertEqual((up(3) + star()).atomic_weight, 3)

    def test_arithmetic_neither_prints_nor_reads(self):
        board = domineering(2, 3)
        refuse = mock.Mock(side_effect=AssertionError)
        with mock.patch.multiple(lastmove._engine, read=refuse, ask=refuse):
            with mock.patch.object(Value, "__repr__", refuse):
                switch = board.value()
                self.assertTrue(-switch + up() - 5 < switch.left_options[0] + switch.mean and switch in {switch})

    def test_numbers_come_back_at_any_size(self):
        for whole in [0, 1, 2**63 - 1, 2**63, 2**64, 10**9000]:
            for number in [whole, -whole, Fraction(2 * whole + 1, 2**70), Fraction(-2 * whole - 1, 2)]:
                found = number + star() + star()
                self.assertEqual((found, type(found)), (number, type(number)))
        self.assertEqual(star(2**100) + star(2**100 + 1), star())
        self.assertEqual(up(-(10**30)).atomic_weight, -(10**30))

    def test_refusals(self):
        self.assertRaisesRegex(InputError, "power of 2", lambda: star() + Fraction(1, 3))
        self.assertRaisesRegex(InputError, "power of 2", lambda: star() < Fraction(1, 3))
        self.assertRaisesRegex(InputError, "all-small", lambda: value("+-1").atomic_weight)
        self.assertRaisesRegex(InputError, "temperature", star().cooled, -1)
        self.assertRaisesRegex(InputError, "has no value", lastmove.hex(2).value)
        self.assertRaises(InputError, up, Fraction(1, 2))
        self.assertRaises(LimitError, lambda: star(10**6) + value("+-1"))
        self.assertRaises(LimitError, lambda: star(10**6).left_options)
        self.assertRaises(TypeError, lambda: star() + 0.5)
        self.assertRaises(TypeError, lambda: star() < "0")
        with self.assertRaises(lastmove.Incomplete) as caught:
            domineering(8, 8).value(time=0.05)
        self.assertEqual(caught.exception.reason, "time")

    def test_options_are_those_of_the_canonical_form(self):
        self.assertEqual(star(3).right_options, (0, star(), star(2)))
        self.assertEqual((up().left_options, up().right_options), ((0,), (star(),)))
        game = value("{0, 1, {2|0} | -7/2, 5}")
        self.assertEqual((game.left_options, game.right_options), ((1, value("{2|0}")), (Fraction(-7, 2),)))
        tangled = value("{ {5|-2}, {4|-1}, {3|0} | -9}")
        self.assertEqual(str(tangled).count("|"), 1 + len(tangled.left_options))
        places = [str(tangled).index(str(option)) for option in tangled.left_options]
        self.assertEqual((len(places), places), (3, sorted(places)))
        for game in map(value, TEXTS):
            sides = [",".join(map(str, side)) for side in (game.left_options, game.right_options)]
            self.assertEqual(value("{%s|%s}" % tuple(sides)), game)

    def test_the_order_of_options_does_not_depend_on_which_was_made_first(self):
        for shift, order in [(1000, 1), (2000, -1)]:
            made = [value(text) + shift for text in ["{3|-1}", "{4|-2}", "{5|-3}"][::order]][::order]
            game = parse("{a,b,c|-99}", a=made[0], b=made[1], c=made[2]).value()
            self.assertEqual(game.left_options, tuple(made))

    def test_a_sum_with_a_position_is_written_as_if_it_were_typed(self):
        for text in [*TEXTS, "0", "-3/4"]:
            position = nim(2) - value(text)
            self.assertEqual(position, parse(f"nim(2) - ({value(text)})"))
            self.assertEqual(pickle.loads(pickle.dumps(position)).value(), star(2) - value(text))
        self.assertTrue((nim(2) + star(3) + 0).is_impartial)

    def test_values_from_everywhere_are_one_key(self):
        checkpoint = Path(self.enterContext(tempfile.TemporaryDirectory())) / "checkpoint"
        values = [
            domineering(2, 3).value(),
            domineering(2, 3).value(checkpoint=checkpoint),
            lastmove.table("domineering(2,n)", n=[3])[3],
            value("{5/2|0}") - Fraction(1, 2),
            # As version 0.1.0 wrote it.
            pickle.loads(b"clastmove.values\nevaluate\np0\n(V{2|-1/2}\np1\ntp2\nRp3\n."),
        ]
        self.assertEqual(len(set(values)), 1)

    def test_values_outlast_compaction(self):
        held = {value(text): text for text in TEXTS}
        position = nim(1) + up()
        fill_the_store()
        self.assertEqual([held[value(text)] for text in TEXTS], TEXTS)
        self.assertEqual([repr(game) for game in held], [repr(value(text)) for text in TEXTS])
        self.assertEqual(position.value(), up() + star())

    def test_a_long_session_does_not_grow(self):
        # Keeping all that it works out would take 2GB.
        script = (
            "import psutil; from lastmove import star, up; kept = []\n"
            "for n in range(10_000): star() + (n << 800_000); kept.append(up(n))\n"
            "print(psutil.Process().memory_info().rss)"
        )
        self.assertLess(int(subprocess.check_output([sys.executable, "-c", script])), 200 << 20)

    def test_threads_share_values(self):
        def work(offset):
            terms = switches(13, offset)
            total = sum(terms)
            fill_the_store()
            return total == sum(reversed(terms)) and total.left_options == (terms[-1].left_stop + sum(terms[:-1]),)

        with ThreadPoolExecutor(3) as pool:
            self.assertEqual(list(pool.map(work, range(3))), [True] * 3)

    def test_a_huge_sum_lets_other_threads_run_and_obeys_ctrl_c(self):
        terms = switches(32)
        first, second = sum(terms[::2]), sum(terms[1::2])
        sums = []

        def add_and_interrupt():
            sums.append(up() + up())
            os.kill(os.getpid(), signal.SIGINT)

        timer = threading.Timer(0.2, add_and_interrupt)
        with self.assertRaises(KeyboardInterrupt):
            timer.start()
            first + second
        timer.join()
        self.assertEqual((sums, first + 1 - 1), ([up(2)], first))
