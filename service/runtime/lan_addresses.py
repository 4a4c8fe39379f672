"""The addresses at which phones in the room can reach this machine. Finding them sends nothing."""

import re
from ipaddress import ip_address
from socket import AF_INET

import psutil
from msgspec import Struct

_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|wsl|u?tun|tap|wg|tailscale|zerotier", re.I
)


class RoomAddress(Struct):
    url: str
    network: str | None


class Room(Struct):
    """`addresses` has the likeliest first, and is empty if the service is `loopback_only`.

    With `has_switch`, the director can change that from a page.
    """

    loopback_only: bool
    addresses: list[RoomAddress]
    has_switch: bool = False


def room(host: str, port: int) -> Room:
    """`host` is the IP address that the service listens on."""
    listening = ip_address(host)
    if listening.is_loopback:
        return Room(True, [])
    if not listening.is_unspecified:
        own = f"[{host}]" if listening.version == 6 else host
        return Room(False, [RoomAddress(f"http://{own}:{port}", None)])
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name, ip_address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == AF_INET
    ]
    usable = [(name, ip) for name, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda pair: (bool(_VIRTUAL.match(pair[0])), not pair[1].is_private))
    return Room(False, [RoomAddress(f"http://{ip}:{port}", name) for name, ip in usable])
