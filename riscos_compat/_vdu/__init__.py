"""The RISC OS 3.10 VDU driver: bytes in, pixels out. It knows no clock, keyboard or window."""
