"""The load generator: many tables on real sockets, in a process of its own."""
