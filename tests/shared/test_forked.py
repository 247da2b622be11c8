"""Each runs in a Python of its own: the test runner has threads, which forbid a fork."""

import subprocess
import sys

OPENING = "import os, threading, time\nfrom git_shared.tools.forked import forked\n"


def run(script):
    done = subprocess.run(
        [sys.executable, "-c", OPENING + script], capture_output=True, text=True, timeout=30
    )
    return done.stdout + done.stderr


def test_a_long_result_comes_from_another_process_and_nothing_is_printed_twice():
    assert run("""
print("once")
with forked(lambda: (os.getpid(), "é" * 200_000)) as result:
    worker, text = result()
print(worker != os.getpid(), text == "é" * 200_000)
""").split() == ["once", "True", "True"]


def test_a_failure_is_raised_once_where_the_result_is_asked_for():
    output = run("with forked(lambda: 1 / 0) as result:\n    result()")
    assert output.count("ZeroDivisionError") == 1


def test_leaving_early_ends_the_work():
    assert "ChildProcessError" in run("with forked(lambda: time.sleep(60)):\n    pass\nos.wait()")


def test_beside_a_thread_the_work_is_done_here():
    assert run("""
threading.Thread(target=time.sleep, args=[60], daemon=True).start()
with forked(os.getpid) as result:
    print(result() == os.getpid())
""").split() == ["True"]
