"""The secrets that a session draws. A room stores only a token's hash, which it calls a key."""

import secrets
from hashlib import sha256


def new_seed() -> str:
    return secrets.token_hex(32)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    return sha256(token.encode()).hexdigest()
