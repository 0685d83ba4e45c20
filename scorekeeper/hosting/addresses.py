"""The addresses at which phones can reach this machine, found with no traffic."""

import re
import shutil
import socket
import subprocess
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

import psutil

from scorekeeper.hosting import datafolder

# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi can't reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vbox|u?tun|tap|wg|bridge|zt|ppp|ipsec|feth|ham\d)"
    r"|vmware|virtualbox|host-only|tailscale|nordlynx|zerotier|wireguard|hamachi|mullvad|warp|vpn",
    re.IGNORECASE,
)
# Windows may call one just "Ethernet 2". These are Tailscale's range, and VirtualBox's and NordLynx's own addresses.
_VIRTUAL_NETWORKS = [ip_network(each) for each in ("100.64.0.0/10", "192.168.56.1/32", "10.5.0.2/32")]
_WIFI = re.compile(r"^wl|^en0$|wi-?fi|wireless", re.IGNORECASE)


def literal(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None


def source(remote: str) -> str:
    """Who a rate limit counts against. One IPv6 subscriber has a whole /64 to choose from."""
    address = literal(remote)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    found = literal(host)
    return found.is_loopback if found else host == "localhost"


def _host_name() -> str:
    return socket.gethostname().partition(".")[0].lower()


def _bonjour_name() -> str:
    """A Mac keeps it apart from its host name, which the router may have given it."""
    if not (scutil := shutil.which("scutil")):
        return ""
    try:
        asked = subprocess.run(
            [scutil, "--get", "LocalHostName"], capture_output=True, text=True, timeout=5, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return asked.stdout.strip().lower()


def local_name() -> str:
    return f"{_bonjour_name() or _host_name()}.local"


def own_names() -> set[str]:
    short = {_host_name(), local_name().removesuffix(".local")}
    return {"localhost", socket.gethostname().lower(), *short, *(f"{name}.local" for name in short)}


def _unlikely(adapter: str, address: str) -> tuple[bool, ...]:
    """Why it may not be the one that phones can reach, the strongest reason first."""
    wifi = bool(_WIFI.search(adapter))
    in_a_virtual_network = any(ip_address(address) in network for network in _VIRTUAL_NETWORKS)
    virtual = bool(_VIRTUAL.search(adapter)) or (in_a_virtual_network and not wifi)
    # A network in which this machine is the first host is one that it made itself.
    return virtual, not wifi, address.endswith(".1"), not address.startswith("192.168.")


def on_the_network() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the Wi-Fi first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = sorted(
        (_unlikely(name, each.address), each.address)
        for name, adapter in psutil.net_if_addrs().items()
        for each in adapter
        if name in up and each.family == socket.AF_INET and not each.address.startswith(("127.", "169.254."))
    )
    return [address for (virtual, *_), address in found if not virtual] or [address for _, address in found]


def reachable(host: str, port: int) -> list[str]:
    """The addresses of a server that listens on `host`, the best first."""
    if not is_everywhere(host):
        return [url(host, port)]
    hosts = on_the_network()
    return [url(each, port) for each in ([*hosts, local_name()] if hosts else ["127.0.0.1"])]


def remembered() -> str | None:
    with suppress(OSError, UnicodeError):
        return (datafolder.path() / "address").read_text() or None
    return None


def remember(address: str) -> str | None:
    """Returns the address of the last start."""
    before = remembered()
    with suppress(OSError):
        (datafolder.path() / "address").write_text(address)
    return before


def last_served() -> str:
    return remembered() or reachable("0.0.0.0", 8000)[0]


def for_other_phones(seen_as: str) -> str:
    """The address to put in a QR code. A page opened as "localhost" must not hand that name to a phone."""
    return (remembered() or seen_as) if is_loopback(seen_as) else seen_as
