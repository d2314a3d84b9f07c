from tests.support.ring import library

__all__ = ["library"]
