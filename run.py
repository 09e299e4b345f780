"""Set Turncoat up in this folder and start it. It needs only Python: python run.py [COMMAND]"""

import sys

if __name__ == "__main__":
    # The project's own modules would not even parse on an older one.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Turncoat needs Python 3.11 or newer, from https://www.python.org/downloads/")

    from tools.environment import install_turncoat, start_turncoat

    install_turncoat()
    start_turncoat(sys.argv[1:])
