"""Settings, read from the environment. docs/settings.md lists them."""

import ipaddress
import re
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import SetupError

_WEB_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w.@/-]*)?", re.ASCII)


def _embedded_database() -> str:
    return f"sqlite:///{user_data_path('dorehami', appauthor=False) / 'dorehami.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DOREHAMI_", env_ignore_empty=True)

    database_url: str = Field(default_factory=_embedded_database, validation_alias="DATABASE_URL", repr=False)
    public_url: str | None = None
    trusted_proxies: str = ""
    create_password: SecretStr | None = None
    rate_limits: bool = True
    bot_delay: float = Field(default=1.8, ge=0, le=3600)
    cdn: str = "https://cdn.jsdelivr.net/npm"
    metrics: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("public_url", "cdn")
    @classmethod
    def _web_address(cls, value: str | None, info: ValidationInfo) -> str | None:
        if value is not None and (info.field_name, value) != ("cdn", "none") and not _WEB_ADDRESS.fullmatch(value):
            raise ValueError("it must look like https://example.org or https://example.org/path")
        return value and value.rstrip("/")

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, value: str) -> str:
        for network in filter(None, value.replace(" ", "").split(",")):
            ipaddress.ip_network(network)
        return value

    @property
    def cdn_base(self) -> str | None:
        return None if self.cdn == "none" else self.cdn

    @property
    def base_path(self) -> str:
        """What every path starts with, such as `/games`. Empty at the root."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.base_path).lower()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        raise SetupError(f"DOREHAMI_{str(problem['loc'][0]).upper()} is not valid: {reason}.") from None
