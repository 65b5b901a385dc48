"""The links that pages hand out."""


def invitation_link(room_link: str, secret: str | None) -> str:
    """Someone who came by the code alone passes on no more than they had."""
    return f"{room_link}?key={secret}" if secret else room_link


def private_path(secret: str) -> str:
    """It says what it is, so that nobody takes it for an invitation."""
    return f"/me/private/{secret}"
