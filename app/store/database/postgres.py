"""What can be said of Postgres without its driver, which a site on SQLite never loads."""

from typing import TYPE_CHECKING

from app.errors import SetupError

if TYPE_CHECKING:
    from app.store.database.postgres_driver import Postgres

# It lasts for one transaction. `remote_apply` is the only setting that promises more than `on`.
DURABLE = """set_config('synchronous_commit',
    CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, true)"""


def is_postgres(url: str) -> bool:
    return url.strip().partition("://")[0].partition("+")[0].lower() in ("postgres", "postgresql")


def postgres_at(url: str, patience: float | None) -> "Postgres":
    try:
        from app.store.database.postgres_driver import Postgres
    except ImportError:
        raise SetupError(
            "DATABASE_URL names Postgres, and its library libpq is not on this machine. "
            "Run `apt install libpq5` or `pip install psycopg[binary]`, or use SQLite."
        ) from None
    return Postgres(f"postgresql://{url.strip().partition('://')[2]}", patience)
