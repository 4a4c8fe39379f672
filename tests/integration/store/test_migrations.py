import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text
from sqlmodel import SQLModel

from service.db import schema
from service.db.database import open_database
from service.db.errors import NewerDatabaseError

ROOT = Path(__file__).parents[3]


def test_the_migrations_build_exactly_the_tables_of_the_models(database):
    for path in [*ROOT.glob("events/**/*.py"), *ROOT.glob("service/**/*.py")]:
        if "table=True" in path.read_text(encoding="utf-8"):
            import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    with database.read() as session:
        differences = compare_metadata(
            MigrationContext.configure(session.connection()), SQLModel.metadata
        )
    assert not differences, "\n".join(map(str, differences))


def test_revisions_form_one_line_and_are_named_as_the_quick_check_expects():
    scripts = ScriptDirectory(schema.MIGRATIONS)
    revisions = list(scripts.walk_revisions())
    assert scripts.get_heads() == [max(script.revision for script in revisions)]
    assert all(Path(script.path).name.startswith(f"{script.revision}_") for script in revisions)


def test_processes_that_start_together_migrate_once_and_a_later_start_skips_alembic(database_url):
    script = (
        "import sys; from service.db.database import open_database; print(flush=True); input();"
        "open_database(sys.argv[1]).close(); print('alembic' in sys.modules)"
    )
    command = [sys.executable, "-c", script, database_url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    processes = [subprocess.Popen(command, **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    assert b"True" in [process.communicate()[0].strip() for process in processes]
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert subprocess.check_output(command, input=b"\n").strip() == b"False"


def test_a_migration_that_fails_leaves_nothing_half_done(database_url, monkeypatch):
    upgrade = schema.upgrade

    def interrupted(connection):
        upgrade(connection)
        raise InterruptedError

    monkeypatch.setattr(schema, "upgrade", interrupted)
    with pytest.raises(InterruptedError):
        open_database(database_url)
    monkeypatch.setattr(schema, "upgrade", lambda connection: None)
    with closing(open_database(database_url)) as database, database.read() as session:
        assert inspect(session.connection()).get_table_names() == []


def test_a_database_from_a_newer_release_is_refused(database, database_url):
    with database.write() as session:
        session.connection().execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(NewerDatabaseError, match="newer release"):
        open_database(database_url)
