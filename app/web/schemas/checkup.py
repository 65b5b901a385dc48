"""What the site tells `dorehami doctor` of itself, and of the request that asked."""

from pydantic import BaseModel

from app.service.admin.health import FreeSpace


class Checkup(BaseModel):
    release: str
    address: str
    """What the site's links begin with."""
    caller: str
    """The address that the request counts against."""
    is_caller_from_proxy: bool
    """Whether a trusted proxy gave that address."""
    is_forwarded: bool
    """Whether any proxy gave an address."""
    is_https: bool
    days_since_backup: int | None
    free_space: FreeSpace
