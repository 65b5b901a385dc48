"""Settings, read from the environment. docs/settings.md lists them."""

import ipaddress
import os
from difflib import get_close_matches
from functools import cache
from typing import Literal
from urllib.parse import quote, urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import SetupError
from app.origins import origin_of

DATA_FOLDER = user_data_path("dorehami", appauthor=False)


@cache
def _networks_in(listed: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    return [ipaddress.ip_network(network) for network in listed.replace(" ", "").split(",") if network]


def web_address(typed: str) -> str:
    parts, origin = urlsplit(typed.strip()), origin_of(typed.strip())
    if not origin or not parts.netloc or parts.query or parts.fragment or parts.username:
        raise ValueError("it must look like https://example.org or https://example.org/path")
    return origin + quote(parts.path.rstrip("/"), "/@%")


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
        return web_address(value)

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
        listed = value.replace(",", " ").split()
        if not all(origin_of(one) and urlsplit(one).netloc and not urlsplit(one).path.strip("/") for one in listed):
            raise ValueError("it must be none, or origins like https://push.example.org with commas between")
        return " ".join(filter(None, map(origin_of, listed)))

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


def _looks_like_ours(name: str) -> bool:
    return name.startswith("DOR") or bool(get_close_matches(name.partition("_")[0], ["DOREHAMI"], 1, 0.75))


def load_settings() -> Settings:
    # A misspelt password setting would leave the site open, with no word. Names far from ours belong to others.
    names = [str(field.validation_alias or f"DOREHAMI_{name.upper()}") for name, field in Settings.model_fields.items()]
    for name in (name.upper() for name in os.environ if _looks_like_ours(name.upper()) and name.upper() not in names):
        meant = get_close_matches(name.partition("_")[2], [one.removeprefix("DOREHAMI_") for one in names], 1, 0.7)
        if meant:
            raise SetupError(
                f"{name} is no setting. Did you mean {next(one for one in names if one.endswith(meant[0]))}?"
            )
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        raise SetupError(f"DOREHAMI_{str(problem['loc'][0]).upper()} is not valid: {reason}.") from None
