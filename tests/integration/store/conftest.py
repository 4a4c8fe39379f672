from tests.support.databases import database, database_url, postgresql_url  # noqa: F401
