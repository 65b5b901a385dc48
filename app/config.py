"""Settings, read from the environment. docs/settings.md lists them."""

import ipaddress
import os
import re
from difflib import get_close_matches
from functools import cache
from typing import Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import SetupError

DATA_FOLDER = user_data_path("dorehami", appauthor=False)

_WEB_ADDRESS = re.compile(r"(https?://[\w.:\[\]-]+)(/[\w.@/-]*)?", re.ASCII | re.IGNORECASE)


def plain_origin(origin: str) -> str:
    """As browsers write one: in lower case, and without its scheme's own port."""
    origin = origin.lower()
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


@cache
def _networks_in(listed: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    return [ipaddress.ip_network(network) for network in listed.replace(" ", "").split(",") if network]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="DOREHAMI_", env_ignore_empty=True)

    database_url: str = Field(
        default=f"sqlite:///{DATA_FOLDER / 'dorehami.db'}", validation_alias="DATABASE_URL", repr=False
    )
    public_url: str | None = None
    trusted_proxies: str = ""
    create_password: SecretStr | None = None
    admin_password: SecretStr | None = None
    rate_limits: bool = True
    bot_delay: float = Field(default=1.8, ge=0, le=3600)
    cdn: str = "https://cdn.jsdelivr.net/npm"
    push_origins: str | None = None
    metrics: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("log_level", "rate_limits", "metrics", mode="before")
    @classmethod
    def _as_a_word(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("public_url", "cdn")
    @classmethod
    def _web_address(cls, value: str | None, info: ValidationInfo) -> str | None:
        if value is None:
            return None
        if (info.field_name, value.strip().lower()) == ("cdn", "none"):
            return "none"
        if not (parts := _WEB_ADDRESS.fullmatch(value.strip())):
            raise ValueError("it must look like https://example.org or https://example.org/path")
        return plain_origin(parts[1]) + (parts[2] or "").rstrip("/")

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, value: str) -> str:
        _networks_in(value)
        return value

    @field_validator("push_origins")
    @classmethod
    def _origins(cls, value: str | None) -> str | None:
        if value is None or value.strip().lower() == "none":
            return value and ""
        found = [_WEB_ADDRESS.fullmatch(origin.rstrip("/")) for origin in value.replace(",", " ").split()]
        if not all(parts and not parts[2] for parts in found):
            raise ValueError("it must be none, or origins like https://push.example.org with commas between")
        return " ".join(plain_origin(parts[1]) for parts in found if parts)

    @property
    def allowed_push_origins(self) -> list[str] | None:
        """None for the browsers' own services, and empty if push is off."""
        return None if self.push_origins is None else self.push_origins.split()

    def trusts(self, host: str) -> bool:
        """Whether a connection from this address comes through one of the site's own proxies."""
        try:
            networks = _networks_in(self.trusted_proxies)
            return any(ipaddress.ip_address(host.removeprefix("::ffff:")) in network for network in networks)
        except ValueError:
            return False

    @property
    def cdn_base(self) -> str | None:
        return None if self.cdn == "none" else self.cdn

    @property
    def base_path(self) -> str:
        """What every path starts with, such as `/games`. Empty at the root."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.base_path)


def load_settings() -> Settings:
    # A misspelt password setting would leave the site open, with no word. Names far from ours belong to others.
    for name in (name.upper().removeprefix("DOREHAMI_") for name in os.environ if name.upper().startswith("DOREHAMI_")):
        meant = get_close_matches(name.lower(), Settings.model_fields, 1, 0.85)
        if meant == ["database_url"]:
            raise SetupError(f"DOREHAMI_{name} is no setting. Did you mean DATABASE_URL?")
        if meant and meant != [name.lower()]:
            raise SetupError(f"DOREHAMI_{name} is no setting. Did you mean DOREHAMI_{meant[0].upper()}?")
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        raise SetupError(f"DOREHAMI_{str(problem['loc'][0]).upper()} is not valid: {reason}.") from None
