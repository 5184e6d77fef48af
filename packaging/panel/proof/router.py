"""The far end of an emulated network cable. It hands out an address, tells the time, and notes
everything else that it hears. No packet leaves this process."""

import socket
import struct
import threading
from datetime import datetime

OWN_MAC = bytes.fromhex("020000000001")
OWN_IP, PANEL_IP = bytes([10, 0, 2, 1]), bytes([10, 0, 2, 2])
ARP, IPV4, UDP = 0x0806, 0x0800, 17
DHCP, NTP = 67, 123
# NTP counts seconds from 1900.
NTP_EPOCH = -2208988800


def lease(request: bytes) -> bytes:
    """Answers a DHCP discovery with an offer, and a request with an acknowledgement."""
    kind = 2 if bytes([53, 1, 1]) in request[240:243] else 5
    header = b"\x02" + request[1:16] + PANEL_IP + bytes(8) + request[28:240]
    # The kind, this server, a day's lease, the netmask, the router and the time server.
    options = {53: bytes([kind]), 54: OWN_IP, 51: struct.pack("!I", 86400), 1: b"\xff\xff\xff\0", 3: OWN_IP, 42: OWN_IP}
    return header + b"".join(bytes([code, len(value)]) + value for code, value in options.items()) + b"\xff"


def time_answer(request: bytes, now: datetime) -> bytes:
    stamp = struct.pack("!II", int(now.timestamp()) - NTP_EPOCH, 0)
    return bytes([0x24, 1, 4, 0xEC]) + bytes(12) + stamp + request[40:48] + stamp + stamp


def datagram(ports: tuple[int, int], payload: bytes) -> bytes:
    header = struct.pack("!BBHIBBH4s4s", 0x45, 0, 28 + len(payload), 0, 64, UDP, 0, OWN_IP, PANEL_IP)
    checksum = 0xFFFF - sum(struct.unpack("!10H", header)) % 0xFFFF
    return header[:10] + struct.pack("!H", checksum) + header[12:] + struct.pack("!4H", *ports, 8 + len(payload), 0) + payload


class Router:
    def __init__(self, now: datetime, is_up: bool = True) -> None:
        self.now, self.is_up = now, is_up
        self.heard: set[str] = set()
        self.socket, self.cable = socket.socketpair()
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self) -> None:
        stream = self.socket.makefile("rb")
        while length := stream.read(4):
            frame = stream.read(int.from_bytes(length))
            if self.is_up and (answer := self.answer(int.from_bytes(frame[12:14]), frame[14:])):
                reply = (frame[6:12] + OWN_MAC + frame[12:14] + answer).ljust(60, b"\0")
                self.socket.sendall(len(reply).to_bytes(4) + reply)

    def answer(self, kind: int, packet: bytes) -> bytes | None:
        if kind == ARP:
            self.heard.add("ARP")
            is_asked = packet[7] == 1 and packet[24:28] == OWN_IP
            return packet[:6] + b"\0\x02" + OWN_MAC + OWN_IP + packet[8:18] if is_asked else None
        source, port = struct.unpack("!HH", packet[20:24]) if kind == IPV4 and packet[9] == UDP else (0, 0)
        self.heard.add({DHCP: "DHCP", NTP: "NTP"}.get(port, packet[:40].hex()))
        if port == DHCP:
            return datagram((port, source), lease(packet[28:]))
        return datagram((port, source), time_answer(packet[28:], self.now)) if port == NTP else None
