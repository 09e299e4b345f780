"""`turncoat serve`."""

import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from ipaddress import ip_network
from typing import Annotated

from typer import Option
from yarl import URL

from turncoat.cli.adventure_folder import Folder, catalog_with
from turncoat.cli.banner import announce
from turncoat.cli.data_folder import Data, data_folder
from turncoat.cli.output import fail
from turncoat.server.addresses import find_addresses
from turncoat.server.client import Client, ClientMissingError
from turncoat.session.ports import StoreError
from turncoat.store.sqlite import SqliteDatabase


def serve(
    host: Annotated[
        str, Option(envvar="TURNCOAT_HOST", help="The address to listen on.")
    ] = "0.0.0.0",
    port: Annotated[
        int, Option(envvar="TURNCOAT_PORT", min=0, max=65535, help="The port; 0 picks a free one.")
    ] = 1307,
    data: Data = None,
    public_url: Annotated[
        str | None,
        Option(
            envvar="TURNCOAT_PUBLIC_URL",
            metavar="URL",
            help="The address of your tunnel or proxy, for links and QR codes.",
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(
            envvar="TURNCOAT_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="A proxy whose X-Forwarded-For is believed. May be a network, and be repeated.",
        ),
    ] = None,
    adventures: Folder = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="TURNCOAT_NO_BROWSER", help="Do not open a browser.")
    ] = False,
) -> None:
    """Serve games to the phones on this network."""
    # Imported here so that the other commands start without aiohttp.
    from turncoat.server.app import make_app
    from turncoat.server.run import listen, run

    if public_url:
        _check_public_url(public_url)
    try:
        proxies = [ip_network(each, strict=False) for each in trusted_proxy or ()]
    except ValueError as error:
        fail(f"--trusted-proxy must be an address like 127.0.0.1: {error}")
    catalog = catalog_with(adventures)
    folder = data_folder(data)
    try:
        client = Client()
        listener = listen(host, port)
        database = SqliteDatabase(folder)
    except ClientMissingError as error:
        fail(str(error))
    except StoreError as error:
        fail(f"{error} Or choose another folder with --data.")
    except (OSError, UnicodeError) as error:
        fail(_cannot_listen(host, port, error))
    addresses = find_addresses(host, listener.getsockname()[1], public_url)

    def on_ready() -> None:
        announce(addresses, folder)
        if not no_browser and _has_a_screen():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[addresses.local], daemon=True).start()

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    app = make_app(catalog, database, addresses, client, proxies)
    run(app, listener, on_ready, lambda: announce(addresses, folder, "The network has changed."))


def _check_public_url(typed: str) -> None:
    try:
        url = URL(typed)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.query_string or url.fragment:
        fail(f"--public-url must be a whole address, like https://games.example.org, not {typed}")


def _cannot_listen(host: str, port: int, error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError) or error.errno == errno.EADDRNOTAVAIL:
        return f"{host} is not an address of this computer. Choose another with --host."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use, perhaps by another Turncoat. Choose another with --port."
    return f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."


def _has_a_screen() -> bool:
    """Whether there is a desktop. With none, Python would start a text browser in the terminal."""
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform != "linux" or any(os.environ.get(name) for name in wanted)
