"""A sparse linear programme, built a row at a time and solved by HiGHS."""

from collections.abc import Iterable, Mapping

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import csr_array


class Programme:
    """Every variable is at least 0. Variable 0 is `ONE`, and is fixed at 1."""

    ONE = 0

    def __init__(self) -> None:
        self._variables = 1
        self._columns: list[int] = []
        self._values: list[float] = []
        self._row_starts = [0]

    def variable(self) -> int:
        self._variables += 1
        return self._variables - 1

    def at_most(self, less: Iterable[int], more: Iterable[int], times: float = 1) -> int:
        """Add, and number, the row: the sum of `less` is at most `times` the sum of `more`."""
        for side, value in ((less, 1), (more, -times)):
            self._columns += side
            self._values += [value] * (len(self._columns) - len(self._values))
        self._row_starts.append(len(self._columns))
        return len(self._row_starts) - 2

    def maximise(self, gains: Mapping[int, float]) -> tuple[list[float], list[float]]:
        """Each variable's value, and each row's dual."""
        shape = (len(self._row_starts) - 1, self._variables)
        rows = csr_array((self._values, self._columns, self._row_starts), shape)
        costs = np.zeros(self._variables)
        costs[list(gains)] = [-gain for gain in gains.values()]
        bounds = [(1, 1), *[(0, None)] * (self._variables - 1)]
        result = linprog(costs, rows, np.zeros(shape[0]), bounds=bounds, method="highs")
        if not result.success:
            raise ArithmeticError(result.message)
        return result.x.tolist(), (-result.ineqlin.marginals).tolist()
