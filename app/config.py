"""Settings, read from the environment. docs/hosting.md lists them."""

from platformdirs import user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import SetupError


def _embedded_database() -> str:
    return f"sqlite:///{user_data_path('dorehami', appauthor=False) / 'dorehami.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DOREHAMI_", env_ignore_empty=True, validate_by_name=True)

    database_url: str = Field(default_factory=_embedded_database, validation_alias="DATABASE_URL", repr=False)
    bot_delay: float = Field(default=1.8, ge=0, le=3600)
    cdn: str = Field(default="https://cdn.jsdelivr.net/npm", pattern=r"^(none|https?://[\w.:/@-]+)$")

    @property
    def cdn_base(self) -> str | None:
        return None if self.cdn == "none" else self.cdn.rstrip("/")


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        raise SetupError(f"DOREHAMI_{str(problem['loc'][0]).upper()} is not valid: {problem['msg']}.") from None
