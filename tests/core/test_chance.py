from collections import Counter
from hashlib import blake2b

from turncoat.core.chance import Chance


def test_a_draw_is_a_hash_of_the_seed_and_its_purpose():
    key = blake2b(blake2b(b"seed").digest() + b"king\x1f1").digest()
    assert Chance("seed").of("king", 1).below(10**9) == int.from_bytes(key[:16]) % 10**9


def test_purposes_that_run_together_are_different_keys():
    assert Chance("seed").of(1, 23).below(2**64) != Chance("seed").of(12, 3).below(2**64)


def test_every_order_of_a_shuffle_is_about_as_likely():
    orders = Counter("".join(Chance("seed").of(n).shuffled("abc")) for n in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


def test_a_weighted_pick_follows_its_weights():
    picks = Counter(Chance("seed").of(n).weighted("abc", [3, 0, 1]) for n in range(4000))
    assert 2900 < picks["a"] < 3100
    assert picks["b"] == 0
