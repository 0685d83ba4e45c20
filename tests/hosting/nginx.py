"""A real nginx on 127.0.0.1, with the configuration that docs/hosting.md gives."""

import re
import shutil
import signal
import subprocess
from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha256

from tests.hosting.programs import PATIENCE, NotInstalled, documented, running

HOST = "scores.test"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def program():
    found = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (found and shutil.which("openssl")):
        raise NotInstalled("nginx or openssl is not installed (on Debian: apt install nginx openssl)")
    return found


def _site(folder, https, http, apps):
    """Only names, ports and paths differ from the docs."""
    site = documented("nginx")
    changes = {
        "listen 443 ": f"listen 127.0.0.1:{https} ",
        "listen 80;": f"listen 127.0.0.1:{http};",
        "127.0.0.1:8001": f"127.0.0.1:{apps[0]}",
        "127.0.0.1:8002": f"127.0.0.1:{apps[1]}",
        "/etc/ssl/scorekeeper/": f"{folder}/",
        "/var/log/nginx/": f"{folder}/",
        "scores.example.org": HOST,
    }
    assert all(each in site for each in changes)
    site = re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], site)
    assert all(address.startswith("127.0.0.1:") for address in re.findall(r"listen (\S+)", site))
    return site


def certify(folder):
    """Makes the folder, with a key and a certificate, fullchain.pem. Gives the hash that Chromium knows the key by."""
    folder.mkdir()
    certificate = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -keyout privkey.pem -out fullchain.pem"
        f" -subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
    )
    for command in (certificate, "openssl pkey -in privkey.pem -pubout -outform der"):
        done = subprocess.run(command.split(), cwd=folder, check=True, capture_output=True, timeout=PATIENCE)
    return b64encode(sha256(done.stdout).digest()).decode()


@contextmanager
def proxy(folder, *, https, http, apps):
    """Serves with the folder's certificate, and leaves its logs, *.log, there."""
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _TEMPORARY)
    # The two logs here stand for a distribution's own, which the site must keep its links out of.
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/error.log; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {temporary}\n{_site(folder, https, http, apps)}}}"
    )
    command = [program(), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with running(command, log=folder / "output.log", ready=(folder / "pid").exists, stop=signal.SIGTERM):
        yield
