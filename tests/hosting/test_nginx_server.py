"""`deploy/install` on a new server whose host has set nginx up first."""

import re

import pytest

from tests.hosting.hosting_page import commands_with
from tests.hosting.machine import new_machine


@pytest.mark.xdist_group("systemd")
def test_the_pages_commands_end_in_a_site_at_a_path_and_caddy_is_never_installed():
    # The certificate is there already.
    script = re.sub(r" python3-certbot-nginx|certbot certonly.*", "", commands_with("worker_connections"))
    with new_machine() as machine:
        machine.run("mv /etc/pip.conf .")
        from_a_folder = "export PIP_NO_INDEX=1 PIP_FIND_LINKS=/srv/wheels"
        said = machine.run(f"cd new; {from_a_folder}\n{script.replace('=example.org', '=localhost')}")
        assert "ok     The page opens at https://localhost/games." in said
        assert "Kept" not in said

        # Under another name, the set-up is the host's own.
        machine.run("cd /etc/nginx/conf.d; mv dorehami.conf own.conf")
        said = machine.run(f"{from_a_folder}; new/deploy/install https://localhost/games/")
        assert "a web server of its own, which is left alone" in said
        machine.run("command -v caddy", status=1)
