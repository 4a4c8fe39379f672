import os
import sys

import psutil
import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps threads together")
def test_request_threads_keep_to_one_core_but_verifying_may_use_them_all(server):
    assert server.http.get("/healthz").is_success
    process, every = psutil.Process(server.process.pid), os.sched_getaffinity(0)
    cores = [psutil.Process(thread.id).cpu_affinity() for thread in process.threads()]
    assert (min(map(len, cores)), set(process.cpu_affinity())) == (1, every)
    assert {frozenset(child.cpu_affinity()) for child in process.children()} == {frozenset(every)}
