"""The same rooms inside a browser, for one device and with no server.

`web/src/pocket/` runs this in Pyodide, and hands it the browser's storage.
"""
