"""Benchmarks. They measure, and are not tests."""
