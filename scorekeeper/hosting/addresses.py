"""The addresses at which phones can reach this machine, found with no traffic."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

import psutil

from scorekeeper.hosting import datafolder

# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi can't reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "virtualbox", "tun", "utun", "wg", "bridge")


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


def local_name() -> str:
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def own_names() -> set[str]:
    return {"localhost", socket.gethostname().lower(), local_name(), local_name().removesuffix(".local")}


def on_the_network() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the Wi-Fi first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = sorted(
        (name.lower().startswith(_VIRTUAL), not each.address.startswith("192.168."), each.address)
        for name, adapter in psutil.net_if_addrs().items()
        for each in adapter
        if name in up and each.family == socket.AF_INET and not each.address.startswith(("127.", "169.254."))
    )
    return [address for virtual, _, address in found if not virtual] or [address for *_, address in found]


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
