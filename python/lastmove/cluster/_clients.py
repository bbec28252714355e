"""Reaching a cluster, or starting one that only this machine can reach."""

from __future__ import annotations

import contextlib
import logging
from collections.abc import Iterator
from typing import Any, Union

try:
    from dask.system import CPU_COUNT
    from distributed import Client, LocalCluster
except ImportError as error:
    raise ImportError('lastmove.cluster needs Dask: pip install "lastmove[cluster]"') from error

Scheduler = Union[str, Client, None]
_LOOPBACK = "127.0.0.1"


@contextlib.contextmanager
def _started(**shape: Any) -> Iterator[Client]:
    # Even with no dashboard, Dask serves pages about itself, and on every interface unless it is given an address.
    with LocalCluster(
        host=_LOOPBACK,
        protocol="tcp",
        dashboard_address=None,
        worker_dashboard_address=f"{_LOOPBACK}:0",
        scheduler_kwargs={"dashboard_address": f"{_LOOPBACK}:0"},
        silence_logs=logging.ERROR,
        **shape,
    ) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


def local(workers: int = 2, threads: int = 1) -> contextlib.AbstractContextManager[Client]:
    """Worker processes on this machine, listening on loopback only: `with local(4) as client: ...`."""
    return _started(n_workers=workers, threads_per_worker=threads)


def client_for(scheduler: Scheduler) -> contextlib.AbstractContextManager[Client]:
    if scheduler is None:
        # Threads that share a table beat processes that do not.
        return _started(n_workers=1, threads_per_worker=CPU_COUNT, processes=False)
    if isinstance(scheduler, Client):
        return contextlib.nullcontext(scheduler)
    return contextlib.closing(Client(scheduler, set_as_default=False))
