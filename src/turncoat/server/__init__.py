"""HTTP and WebSocket, the limits on them, and the real clock."""
