"""Spreads tasks over processes, without changing their order or their results."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from townforge.errors import UserError

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS = 60
QUEUED_PER_WORKER = 3


def cores() -> int:
    return min(MOST_JOBS, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle; and a worker whose parent is killed goes with it."""
    from multiprocessing import parent_process

    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def spread(work: Callable[[T], R], tasks: Iterable[T], jobs: int) -> Iterator[R]:
    """`map`, in so many processes. `work` and the tasks must pickle. Only a few results wait in memory at once."""
    if jobs <= 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import active_children

    others = set(active_children())
    pending: deque[Future[R]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_start_worker) as pool:
        try:
            for task in tasks:
                pending.append(pool.submit(work, task))
                if len(pending) >= jobs * QUEUED_PER_WORKER:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BaseException as error:
            for worker in set(active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenProcessPool):
                raise UserError("A worker process died, perhaps for want of memory. Try again with --jobs 1.") from None
            raise
