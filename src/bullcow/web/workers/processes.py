"""The life and death of the server's child processes."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress

import psutil

from bullcow.processes import kill_tree


def start_engine_worker(gives_way: bool) -> None:
    """Set a new worker up: it ignores Ctrl-C, may lower its priority, and dies with the server."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if gives_way:
        with suppress(psutil.Error):
            psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    die_with_parent()


def die_with_parent() -> None:
    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            kill_tree(psutil.Process())

    threading.Thread(target=follow, daemon=True).start()
