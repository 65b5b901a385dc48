"""Alembic runs this inside the locked transaction that `app.store.database.migrate` opens."""

from alembic import context

from app.store.database.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True)
context.run_migrations()
