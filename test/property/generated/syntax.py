"""The tree of a program, and its text: as written, or as the twin with 64-bit integers."""

from dataclasses import dataclass


class Code:
    """A template whose `{}` are filled with strings, other nodes, or lists of lines."""

    def __init__(self, template, *parts):
        self.template, self.parts = template, parts

    def text(self, twin):
        return self.template.format(*(render(part, twin) for part in self.parts))


@dataclass(frozen=True)
class Spelling:
    """A leaf that the twin spells in another way."""

    written: str
    wide: str

    def text(self, twin):
        return self.wide if twin else self.written


@dataclass(frozen=True)
class Type:
    name: str
    rank: int
    signed: bool
    format: str

    def text(self, twin):
        # host.h defines these two.
        return ("Signed" if self.signed else "Unsigned") if twin else self.name

    def conversion(self):
        return Spelling(self.format, "%lld" if self.signed else "%llu")


SHORT = Type("short", 0, True, "%d")
INT = Type("int", 1, True, "%d")
UNSIGNED = Type("unsigned", 1, False, "%u")
SIZE = Type("size_t", 2, False, "%zu")
LONG = Type("long long", 3, True, "%lld")
ULONG = Type("unsigned long long", 3, False, "%llu")


def common(*types):
    """C++'s usual arithmetic conversions."""
    if SIZE in types and LONG in types:
        return ULONG
    return max(INT, *types, key=lambda each: (each.rank, not each.signed))


def render(node, twin):
    if isinstance(node, list):
        return "\n".join(render(line, twin) for line in node)
    return node if isinstance(node, str) else node.text(twin)


def listed(parts):
    return Code(", ".join(["{}"] * len(parts)), *parts)


class Block:
    """A head, and indented lines in braces."""

    def __init__(self, head, body):
        self.head, self.body = head, body

    def text(self, twin):
        lines = [f"  {line}" for line in render(self.body, twin).splitlines()]
        return "\n".join([render(self.head, twin) + " {", *lines, "}"])


PRIMARY, UNARY, CONDITIONAL = 0, 1, 12
LEVELS = ["* / %", "+ -", "<< >>", "< <= > >=", "== !=", "&", "^", "|", "&&", "||"]
PRECEDENCE = {op: level for level, ops in enumerate(LEVELS, UNARY + 1) for op in ops.split()}


@dataclass
class Value:
    """An expression. Its bounds are estimates that steer the grammar, and no oracle reads them."""

    code: object
    type: Type
    low: int
    high: int
    precedence: int = PRIMARY

    def text(self, twin):
        return render(self.code, twin)

    def within(self, precedence):
        """Only the parentheses that are needed, so that a fix has to add its own."""
        return self if self.precedence <= precedence else Code("({})", self)


def literal(number, signed=True):
    code = Spelling(f"{number}", f"Signed({number})")
    if not signed:
        code = Spelling(f"{number}u", f"Unsigned({number})")
    return Value(code, INT if signed else UNSIGNED, number, number)


def cast(type, value):
    return Value(Code("({}){}", type, value.within(UNARY)), type, value.low, value.high, UNARY)


def bounds(op, a, b):
    corners = [(x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    exact = {
        "+": lambda x, y: x + y,
        "-": lambda x, y: x - y,
        "*": lambda x, y: x * y,
        "/": lambda x, y: x // max(y, 1),
        "<<": lambda x, y: x << min(max(y, 0), 63),
        ">>": lambda x, y: x >> max(y, 0),
        "min": min,
        "max": max,
    }
    if op in exact:
        results = [exact[op](x, y) for x, y in corners]
        return min(results), max(results)
    if op == "%":
        return (0 if a.low >= 0 else -b.high), min(a.high, b.high)
    if op == "&" and min(a.low, b.low) >= 0:
        return 0, min(a.high, b.high)
    if op in ("&", "|", "^"):
        return min(a.low, b.low, 0), 2 * max(a.high, b.high, 0)
    return 0, 1


def binary(a, op, b):
    level = PRECEDENCE[op]
    if op in ("<<", ">>"):
        type = common(a.type)
    else:
        type = common(a.type, b.type) if op in "+ - * / % & | ^".split() else INT
    # Clang refuses `a < b < c`.
    chains = level in (PRECEDENCE["<"], PRECEDENCE["=="])
    code = Code("{} {} {}", a.within(level - chains), op, b.within(level - 1))
    return Value(code, type, *bounds(op, a, b), level)


def unary(op, a):
    shift = op == "~"
    code = Code("{}{}", op, a.within(PRIMARY))
    return Value(code, common(a.type), -a.high - shift, -a.low - shift, UNARY)


def extreme(name, a, b):
    """CUDA overloads min and max only for two operands of one rank."""
    type = common(a.type, b.type)
    a, b = (each if common(each.type).rank == type.rank else cast(type, each) for each in (a, b))
    return Value(Code("{}({}, {})", name, a, b), type, *bounds(name, a, b))


def conditional(test, a, b):
    code = Code("{} ? {} : {}", *(each.within(CONDITIONAL - 1) for each in (test, a, b)))
    return Value(code, common(a.type, b.type), min(a.low, b.low), max(a.high, b.high), CONDITIONAL)
