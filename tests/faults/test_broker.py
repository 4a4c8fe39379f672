"""A broker that crashes while a worker holds tasks that it has not acknowledged."""

from tests.faults.servers import own_servers, require
from tests.support.service.uploads import numbered_logs, once, send
from tests.support.serving import eventually

MATCHES = 6000


def test_a_busy_worker_outlives_crashes_of_redis_and_finishes_its_work(start):
    require("initdb", "redis-server")
    with own_servers() as (postgresql, redis):
        shared = {"CAISHEN_DATABASE_URL": postgresql.url, "CAISHEN_BROKER_URL": redis.url}
        server, worker = start("serve", **shared), start("worker", **shared)
        location = send(server, numbered_logs(MATCHES))
        once(server, location, lambda shown: shown["match_count"])
        redis.crash()
        eventually(lambda: "Connection to broker lost" in worker.output)
        redis.start()
        assert len(once(server, location, seconds=25)["matches"]) == MATCHES
        assert worker.process.poll() is None
