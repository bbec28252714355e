"""What runs in a Dask worker: one engine, whose tables last from task to task."""

from __future__ import annotations

import json
import threading
import time
from typing import Any, Protocol

from distributed import Worker, WorkerPlugin, get_worker

from .. import _engine
from ..errors import Error
from ._journal import Entry


class Task(Protocol):
    @property
    def key(self) -> str:
        ...

    def run(self, engine: _engine.Worker, seconds: float) -> Entry | None:
        ...


class Engine(WorkerPlugin):  # type: ignore[misc]
    """Dask cannot stop a task that is running, but it tells a plugin when nobody wants one any more."""

    name = "lastmove"

    def __init__(self) -> None:
        self._version = _engine.version

    def setup(self, worker: Worker) -> None:
        self._worker = worker
        self._turn = threading.Lock()
        self._cancelling = threading.Lock()
        self._question: tuple[str, str] | None = None
        self._engine: _engine.Worker | None = None
        self._running: str | None = None
        self._reported = 0

    def transition(self, key: str, start: str, finish: str, **details: Any) -> None:
        with self._cancelling:
            if finish == "cancelled" and key == self._running and self._engine is not None:
                self._engine.set_cancelled(True)

    def run(self, key: str, question: tuple[str, str], task: Task, seconds: float) -> Entry | None:
        if self._version != _engine.version:
            raise Error(f"the driver has lastmove {self._version}, and a worker {_engine.version}")
        with self._turn:
            with self._cancelling:
                if self._engine is None or question != self._question:
                    self._engine = None
                    self._engine = _engine.Worker(json.dumps(self._limits() | json.loads(question[1])))
                    self._question, self._reported = question, 0
                engine = self._engine
                engine.set_cancelled(False)
                self._running = key
            start = time.monotonic()
            entry = task.run(engine, seconds)
            if entry is None:
                return None
            # This counts in the nodes of any cancelled tasks before it.
            nodes, self._reported = engine.nodes() - self._reported, engine.nodes()
            return {"key": task.key, **entry, "seconds": round(time.monotonic() - start, 6), "nodes": nodes}

    def release(self, subject: str) -> int:
        """Frees the tables, and gives the nodes that no result has counted."""
        with self._cancelling:
            if self._engine is None or self._question is None or self._question[0] != subject:
                return 0
            self._engine.set_cancelled(True)
            engine, self._engine = self._engine, None
            return engine.nodes() - self._reported

    def _limits(self) -> dict[str, object]:
        # Dask pauses a worker at four fifths of its memory, and kills it soon after.
        memory = self._worker.memory_manager.memory_limit
        return {"threads": self._worker.state.nthreads, "memory": f"{memory >> 21}MB" if memory else None}


def run_task(key: str, question: tuple[str, str], task: Task, seconds: float) -> Entry | None:
    engine: Engine = get_worker().plugins[Engine.name]
    return engine.run(key, question, task, seconds)


def release_tables(subject: str, dask_worker: Worker) -> int:
    engine: Engine = dask_worker.plugins[Engine.name]
    return engine.release(subject)
