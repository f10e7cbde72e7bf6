"""Random size expressions, and their exact values under C's typing rules."""

import random
from dataclasses import dataclass, field

LIMITS = {
    "int": (-(2**31), 2**31 - 1),
    "unsigned": (0, 2**32 - 1),
    "size_t": (0, 2**63 - 1),
}
VARIABLES = {"a": "int", "b": "int", "c": "int", "u": "unsigned", "v": "unsigned"}


class Unpromised(Exception):
    """An input on which a fix promises nothing, such as a division by zero."""


@dataclass
class Run:
    inputs: dict
    overflowed: bool = False
    went_negative: bool = False


@dataclass
class Node:
    op: str
    parts: list = field(default_factory=list)
    type: str = "int"

    def text(self, outer=0):
        if not self.parts:
            return self.op
        if self.op in ("min", "max"):
            left, right = (part.text() for part in self.parts)
            return f"std::{self.op}({left}, {right})"
        if self.op == "?":
            return f"(a > b ? {self.parts[0].text()} : {self.parts[1].text()})"
        if self.op == "cast":
            return f"({self.type})({self.parts[0].text()})"
        rank = {"<<": 1, ">>": 1, "+": 2, "-": 2}.get(self.op, 3)
        text = f"{self.parts[0].text(rank)} {self.op} {self.parts[1].text(rank + 1)}"
        return f"({text})" if rank < outer else text

    def has_product(self):
        grows = self.op in ("*", "<<") and self.has_variable()
        return grows or any(part.has_product() for part in self.parts)

    def has_variable(self):
        return self.op in VARIABLES or any(part.has_variable() for part in self.parts)

    def value(self, run):
        if not self.parts:
            sizes = {"sizeof(float)": 4, "sizeof(char)": 1, **run.inputs}
            return sizes[self.op] if self.op in sizes else int(self.op)
        if self.op == "?":
            values = [self.parts[run.inputs["a"] <= run.inputs["b"]].value(run)]
        else:
            values = [part.value(run) for part in self.parts]
        if self.type != "int" and min(values) < 0:
            raise Unpromised  # converted to an unsigned type
        result = apply(self.op, *values)
        low, high = LIMITS[self.type]
        if abs(result) >= 2**63 or result < 0 <= low:
            raise Unpromised
        if not low <= result <= high:
            if not self.has_product():
                raise Unpromised  # product-free sums are left alone
            run.overflowed = True
        run.went_negative |= result < 0
        return result


def apply(op, x, y=0):
    if op in ("/", "%"):
        if y == 0 or (y == -1 and x == -(2**31)):
            raise Unpromised
        quotient = abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)
        return quotient if op == "/" else x - quotient * y
    if op == "<<" and x < 0:
        raise Unpromised
    return {
        "+": lambda: x + y,
        "-": lambda: x - y,
        "*": lambda: x * y,
        "<<": lambda: x << y,
        ">>": lambda: x >> y,
        "min": lambda: min(x, y),
        "max": lambda: max(x, y),
    }.get(op, lambda: x)()


def combine(op, left, right):
    order = list(LIMITS)
    common = max(left.type, right.type, key=order.index)
    return Node(op, [left, right], left.type if op in ("<<", ">>") else common)


def narrow(rng: random.Random, depth, names):
    """An expression in 32 bits over the named variables."""
    if depth == 0:
        name = rng.choice(names)
        return Node(name, type=VARIABLES[name])
    op = rng.choice([*"*****++--//%?", "<<", ">>", "min", "max"])
    left = narrow(rng, depth - 1, names)
    if op in ("<<", ">>"):
        return combine(op, left, Node(str(rng.randint(1, 12))))
    if op in "*+-/" and rng.random() < 0.3:
        return combine(op, left, Node(str(rng.choice([2, 3, 29, 256]))))
    right = narrow(rng, rng.randrange(depth), names)
    if op in ("min", "max") and left.type != right.type:
        op = "*"
    return combine(op, left, right)


def count(rng: random.Random):
    """An element count with a product of two variables in it."""
    names = rng.choice(["abc", "abc", "abc", "uv", "abcuv"])
    product = combine("*", narrow(rng, rng.randint(0, 2), names), narrow(rng, 0, names))
    if rng.random() < 0.3:
        return product
    parts = [product, narrow(rng, rng.randint(0, 2), names)]
    rng.shuffle(parts)
    return combine(rng.choice("*++--//?"), *parts)


def inputs(rng: random.Random):
    def one(kind):
        size = rng.randint(1, 2 ** rng.choice([3, 8, 14, 17, 17, 21]))
        return -size if kind == "int" and rng.random() < 0.25 else size

    return {name: one(kind) for name, kind in VARIABLES.items()}
