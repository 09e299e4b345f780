"""HTTP and WebSocket: the only sockets and the only clock."""
