"""`make bench-quick`: 500 paced rooms, beside the peer. Its last line is the ratios, as JSON."""

import json

from bench import tables
from bench.load.generator import Load
from bench.trials import trial


def main() -> None:
    ours, peer = trial([Load("ours", 500), Load("peer", 500)], seconds=3, flat_out=False)
    tables.heading("500 rooms, paced", "Server", *tables.COLUMNS)
    tables.row("Turncoat", *tables.cells(ours, paced=True))
    tables.row("boardgame.io", *tables.cells(peer, paced=True))
    ratios = {
        "cpu_ratio": ours.paced.cpu / peer.paced.cpu,
        "memory_ratio": ours.paced.memory / peer.paced.memory,
        "bytes_ratio": ours.paced.bytes / peer.paced.bytes,
    }
    print(json.dumps({name: round(ratio, 3) for name, ratio in ratios.items()}))


if __name__ == "__main__":
    main()
