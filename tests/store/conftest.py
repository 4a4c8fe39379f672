from tests.databases import database, database_url, postgresql_url  # noqa: F401
