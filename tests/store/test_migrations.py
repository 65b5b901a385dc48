import asyncio

from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from app.store.database.connection import Database
from app.store.database.migrate import migrate
from app.store.database.schema import metadata


async def test_migrations_that_start_together_build_the_schema_that_the_code_expects(database_url):
    first = Database(database_url)
    if first.file:
        first.file.create()
    await first.ping()
    databases = [first, Database(database_url), Database(database_url)]
    await asyncio.gather(*map(migrate, databases))
    async with first.reading() as connection:
        assert (
            await connection.run_sync(lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)) == []
        )
    for database in databases:
        await database.close()
