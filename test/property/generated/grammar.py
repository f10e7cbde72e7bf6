"""Random expressions and statements, which nest in each other and in the helpers that they call."""

from dataclasses import dataclass, field, replace
from functools import reduce

from syntax import (
    INT,
    LONG,
    PRIMARY,
    SHORT,
    SIZE,
    UNSIGNED,
    Block,
    Code,
    Value,
    binary,
    cast,
    conditional,
    extreme,
    listed,
    literal,
    unary,
)

NAMES = "a b c d e f j k m p q r s t u v len off pos step span part base edge total".split()
NUMBERS = [1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 7, 8, 16, 29, 32, 100, 255, 1024]
MULTIPLIERS = [2654435761, 1664525, 16777619, 73856093, 65599]
ZERO, ONE = literal(0), literal(1)


@dataclass
class Buffer:
    name: str
    element: object
    count: Value
    # Expressions that are in range by construction.
    indices: list = field(default_factory=list)
    # The coordinates of the current element and the lengths of their axes, if it has any.
    place: list = field(default_factory=list)
    sides: list = field(default_factory=list)


@dataclass
class Scope:
    """What the code at one place can name and do."""

    device: bool
    values: list = field(default_factory=list)
    assignable: list = field(default_factory=list)
    buffers: list = field(default_factory=list)
    names: set = field(default_factory=set)
    # Nothing prints, and no long loop starts, in code that runs many times.
    repeated: bool = False

    def inner(self, **changes):
        copies = {name: list(getattr(self, name)) for name in ("values", "assignable", "buffers")}
        return replace(self, **copies, names=set(self.names), **changes)


@dataclass
class Definition:
    """Something at file scope. Without a declaration, it belongs in the header."""

    code: object
    declaration: object = None


class Grammar:
    def __init__(self, random, inputs):
        self.random, self.inputs = random, inputs
        self.definitions, self.helpers, self.serial = [], [], 0
        # Most programs are tame, so that a fair share can be repaired and proved.
        self.wildness = self.pick({0: 6, 0.1: 2, 0.4: 2})
        self.types = random.choice(
            [
                {INT: 1},
                {INT: 8, SIZE: 1, LONG: 1},
                {INT: 6, UNSIGNED: 2, SIZE: 1, LONG: 1},
                {INT: 3, UNSIGNED: 3, SIZE: 2, LONG: 2},
                {UNSIGNED: 4, INT: 1},
                {SIZE: 3, LONG: 3, INT: 2},
            ]
        )

    def pick(self, weights):
        return self.random.choices(list(weights), list(weights.values()))[0]

    def chance(self, share):
        return self.random.random() < share

    def wild(self):
        return self.chance(self.wildness)

    def unique(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def name(self, scope, wish=None):
        """A free name, often an input's, because an assumption must not bind its namesakes."""
        wishes = [wish] if wish and self.chance(0.7) else []
        wishes += self.inputs if self.chance(0.3) else []
        free = [name for name in wishes if name not in scope.names]
        free = free or [name for name in NAMES if name not in scope.names] or [self.unique("v")]
        name = wish if wish in free else self.random.choice(free)
        scope.names.add(name)
        return name

    def type_for(self, value):
        if self.chance(0.1 if 0 <= value.low and value.high < 2**15 else self.wildness / 8):
            return SHORT
        type = self.pick(self.types)
        return type if type.signed or value.low >= 0 or self.wild() else INT

    def variable(self, scope, value, wish=None, type=None):
        new = Value(self.name(scope, wish), type or self.type_for(value), value.low, value.high)
        scope.values.append(new)
        return new

    def declare(self, scope, lines, value, wish=None, constant=True):
        new = self.variable(scope, value, wish)
        prefix = "const " if constant and self.chance(0.15) else ""
        lines.append(Code("{}{} {} = {};", prefix, new.type, new, value))
        return new

    # Expressions

    def number(self):
        number = literal(
            self.random.choice(NUMBERS), UNSIGNED not in self.types or self.chance(0.8)
        )
        if self.chance(0.9):
            return number
        name = self.unique("K")
        forms = [Code("#define {} {}", name, number)]
        forms.append(Code("const {} {} = {};", number.type, name, number))
        self.definitions.append(Definition(self.random.choice(forms)))
        return replace(number, code=name)

    def leaf(self, scope):
        if not scope.values or self.chance(0.25):
            return self.number()
        # Recent values are likelier, so that computations form chains.
        weights = range(2, len(scope.values) + 2)
        return replace(self.random.choices(scope.values, weights)[0])

    def expression(self, scope, depth, least=0):
        """Unless the program is wild, the value is at least `least` and seldom huge."""
        if depth <= 0:
            rules = {lambda scope, _: self.leaf(scope): 1}
        else:
            rules = {
                self.arithmetic: 12,
                self.division: 4,
                self.bitwise: 3,
                self.choice: 3,
                self.conversion: 2,
                self.negation: 1,
                self.dip: 1,
                self.call: 2,
                self.macro: 1,
                self.load: 0.3,
                self.hash: 12 * self.wildness,
            }
        for _ in range(8):
            kept = len(self.definitions), len(self.helpers)
            value = self.pick(rules)(scope, depth - 1)
            if value.low >= least and value.high < 2**40 or least <= 0 and self.wild():
                return value
            del self.definitions[kept[0] :], self.helpers[kept[1] :]
        return self.number()

    def operand(self, scope, depth, least=0):
        return self.expression(scope, self.random.randint(0, max(depth, 0)), least)

    def arithmetic(self, scope, depth):
        a, op = self.operand(scope, depth), self.pick({"+": 4, "*": 4, "-": 2})
        return binary(a, op, self.operand(scope, depth))

    def product(self, factors):
        first, *rest = factors
        if rest and self.chance(0.2):
            first = cast(self.random.choice([SIZE, LONG]), first)
        return reduce(lambda a, b: binary(a, "*", b), rest, first)

    def flattened(self, coordinates, extents):
        index = coordinates[-1]
        for coordinate, extent in zip(coordinates[-2::-1], extents[-2::-1]):
            index = binary(self.product([index, extent]), "+", coordinate)
        return index

    def division(self, scope, depth):
        a = self.operand(scope, depth)
        return binary(a, self.random.choice("/%"), self.operand(scope, depth, 1))

    def bitwise(self, scope, depth):
        a, op = self.operand(scope, depth), self.random.choice(["<<", ">>", "&", "|", "^"])
        if op in "&|^":
            return binary(a, op, self.operand(scope, depth))
        if self.chance(0.15):
            return binary(a, op, binary(self.operand(scope, depth), "&", literal(3)))
        return binary(a, op, literal(self.random.randint(1, 24 if self.wild() else 4)))

    def test(self, scope, depth):
        if depth > 0 and self.chance(0.25):
            a, op = self.test(scope, depth - 1), self.random.choice(["&&", "||"])
            return binary(a, op, self.test(scope, depth - 1))
        op = self.random.choice(["<", "<", "<=", ">", ">=", "==", "!="])
        return binary(self.operand(scope, depth), op, self.operand(scope, depth))

    def choice(self, scope, depth):
        form = self.pick({"min": 2, "max": 2, "?": 3, "test": 1})
        if form == "test":
            return self.test(scope, depth)
        a, b = self.operand(scope, depth), self.operand(scope, depth)
        return conditional(self.test(scope, depth), a, b) if form == "?" else extreme(form, a, b)

    def conversion(self, scope, depth):
        value = self.operand(scope, depth)
        return cast(self.random.choice([self.type_for(value), SIZE, LONG]), value)

    def negation(self, scope, depth):
        a, b = self.operand(scope, depth), self.operand(scope, depth)
        form = self.pick({"-": 1, "~": 1, "round": 2})
        if form == "round":
            mask = literal(self.random.choice([3, 7, 31]))
            return replace(
                binary(binary(a, "+", mask), "&", unary("~", mask)), low=a.low, high=a.high + 31
            )
        return binary(a, self.random.choice("+-"), unary(form, b))

    def dip(self, scope, depth):
        """Goes below zero and comes back, which is exact at any one unsigned width."""
        a, b, by = self.operand(scope, depth), self.operand(scope, depth), self.number()
        below = binary(cast(UNSIGNED, a) if self.chance(0.2) else a, "-", by)
        if self.chance(0.5):
            return binary(below, "+", binary(b, "+", by))
        back = binary(binary(below, "*", b), "+", binary(by, "*", b))
        return replace(back, low=a.low * b.low, high=a.high * b.high)

    def hash(self, scope, depth):
        mixed = self.operand(scope, depth)
        # Without a cast, widening the operand changes the hash.
        mixed = cast(UNSIGNED, mixed) if mixed.type.rank > 1 or self.chance(0.2) else mixed
        mixed = binary(mixed, "*", literal(self.random.choice(MULTIPLIERS), signed=False))
        mixed = binary(mixed, self.random.choice("+^"), self.operand(scope, depth))
        mixed = replace(mixed, low=0, high=2**32)
        op, by = self.random.choice([(">>", 16), ("%", 97), ("&", 255), ("/", 4096)])
        return binary(mixed, op, literal(by))

    def load(self, scope, _):
        buffers = [each for each in scope.buffers if each.indices]
        if not buffers:
            return self.leaf(scope)
        buffer = self.random.choice(buffers)
        code = Code("{}[{}]", buffer.name, self.random.choice(buffer.indices))
        return cast(self.pick(self.types), Value(code, INT, 0, 1000))

    def macro(self, scope, depth):
        arguments = [self.operand(scope, depth) for _ in range(self.random.randint(1, 2))]
        names, name = ["A", "B"][: len(arguments)], self.unique("CALC")
        values = [
            replace(value, code=f"({each})", precedence=PRIMARY)
            for each, value in zip(names, arguments)
        ]
        body = self.expression(Scope(True, values), depth + 1)
        self.definitions.append(Definition(Code("#define {}({}) ({})", name, listed(names), body)))
        return replace(body, code=Code("{}({})", name, listed(arguments)), precedence=PRIMARY)

    def call(self, scope, depth):
        known = [each for each in self.helpers if each[0] or not scope.device]
        if known and self.chance(0.4):
            _, name, count, result = self.random.choice(known)
            arguments = [self.operand(scope, depth, 1) for _ in range(count)]
        else:
            arguments = [self.operand(scope, depth) for _ in range(self.random.randint(1, 3))]
            inner = Scope(scope.device or self.chance(0.3), repeated=True)
            parameters = [self.variable(inner, each) for each in arguments]
            body = self.statements(inner, self.random.randint(0, 2), depth)
            name, value = self.unique("calc"), self.expression(inner, depth + 1)
            result = replace(value, type=self.type_for(value))
            body.append(Code("return {};", value))
            prefix = "inline __host__ __device__ " if inner.device else ""
            head = Code("{}{} {}({})", prefix, result.type, name, self.signature(parameters))
            self.function(head, body, inline=inner.device)
            self.helpers.append((inner.device, name, len(arguments), result))
        return replace(result, code=Code("{}({})", name, listed(arguments)), precedence=PRIMARY)

    def signature(self, parameters, *first):
        return listed([*first, *(Code("{} {}", each.type, each) for each in parameters)])

    def function(self, head, body, inline=False):
        self.definitions.append(
            Definition(Block(head, body), None if inline else Code("{};", head))
        )

    # Statements

    def statements(self, scope, count, depth):
        lines = []
        for _ in range(count):
            nests = depth > 0
            rules = {
                self.local: 4,
                self.assignment: 3 * bool(scope.assignable),
                self.access: 5 * bool(scope.buffers),
                self.show: 2 * (not scope.repeated),
                self.objects: 0.7 * nests,
                self.set_global: 0.7 * (not scope.repeated),
                self.update_by_reference: 0.5 * nests * bool(scope.assignable),
                self.branch: 2 * nests,
                self.counted_loop: 1.5 * nests,
                self.uncounted_loop: 0.7 * nests,
            }
            self.pick(rules)(scope, lines, depth)
        return lines

    def nested(self, scope, depth):
        lines = self.statements(scope, self.random.randint(1, 2), depth - 1)
        if scope.assignable and self.chance(0.5):
            self.assignment(scope, lines, depth - 1)
        return lines

    def local(self, scope, lines, depth):
        value = self.expression(
            scope, self.random.randint(1, depth + 1), self.pick({0: 4, -9999: 1})
        )
        scope.assignable.append(self.declare(scope, lines, value, constant=False))

    def assignment(self, scope, lines, depth):
        target = self.random.choice(scope.assignable)
        op = self.pick({"+": 8, "": 3, "++": 3, **dict.fromkeys("* / % & | ^ << >>".split(), 1)})
        if op in ("+", "++") and (target.low > 0 or self.wild()) and self.chance(0.4):
            op = op.replace("+", "-")
        if op in ("++", "--"):
            lines.append(Code(self.random.choice(["{0}{1};", "{1}{0};"]), target, op))
            result = binary(target, op[0], ONE)
        else:
            if op in ("*", "-", "<<", ">>") and not self.wild():
                value = literal(self.random.randint(1, 3))
            else:
                value = self.operand(scope, depth, int(op in ("/", "%")))
            lines.append(Code("{} {}= {};", target, op, value))
            result = binary(target, op, value) if op else value
        target.low, target.high = min(target.low, result.low), max(target.high, result.high)

    def store(self, scope, buffer, index, depth):
        value = self.operand(scope, depth) if self.chance(0.5) else self.number()
        if buffer.element not in ("float", "double") and not self.wild():
            value = binary(value, "%", literal(100))
        if self.chance(0.2):
            return Code("*({} + {}) = {};", buffer.name, index.within(2), value)
        return Code("{}[{}] {} {};", buffer.name, index, self.pick({"=": 3, "+=": 1}), value)

    def near(self, scope, index, depth):
        return binary(index, self.random.choice("+-"), self.operand(scope, depth - 1))

    def access(self, scope, lines, depth):
        """A store at a random index, which a remainder, a clamp or a guard keeps in range."""
        buffer, index = self.random.choice(scope.buffers), self.operand(scope, depth + 1)
        if buffer.place and self.chance(0.6):
            place = [
                self.near(scope, each, depth) if self.chance(0.6) else each for each in buffer.place
            ]
            index = self.flattened(place, buffer.sides)
        elif buffer.indices and self.chance(0.6):
            index = self.near(scope, self.random.choice(buffer.indices), depth)
        form = self.pick({"guard": 3, "remainder": index.low >= 0, "clamp": index.low >= 0})
        if form == "remainder":
            lines.append(self.store(scope, buffer, binary(index, "%", buffer.count), depth))
        elif form == "clamp":
            index = extreme("min", index, binary(buffer.count, "-", ONE))
            lines.append(self.store(scope, buffer, index, depth))
        else:
            if self.chance(0.7):
                index = self.declare(scope, lines, index)
            test = binary(index, "<", buffer.count)
            if index.type.signed:
                test = binary(binary(index, ">=", ZERO), "&&", test)
            lines.append(Block(Code("if ({})", test), [self.store(scope, buffer, index, depth)]))

    def show(self, scope, lines, depth):
        self.print(lines, self.operand(scope, depth + 1, -(2**40)))

    def print(self, lines, value):
        lines.append(Code('printf("{}\\n", {});', value.type.conversion(), value))

    def structure(self, values, wishes=()):
        """Defines a type that can hold the values, and returns its name and members."""
        inner, name = Scope(False), self.unique("Shape")
        wishes = wishes or [None] * len(values)
        members = [self.variable(inner, value, wish) for value, wish in zip(values, wishes)]
        block = Block(f"struct {name}", [Code("{} {};", each.type, each) for each in members])
        self.definitions.append(Definition(Code("{};", block)))
        return name, members

    def instance(self, scope, lines, structure, values):
        (type, members), name = structure, self.unique("box")
        fields = [
            Value(f"{name}.{member.code}", member.type, value.low, value.high)
            for member, value in zip(members, values)
        ]
        if self.chance(0.3):
            # Braces forbid narrowing, here and in the twin.
            values = [
                value
                if isinstance(value.code, str) and value.type == to.type
                else cast(to.type, value)
                for to, value in zip(members, values)
            ]
            lines.append(Code("{} {} = {{{}}};", type, name, listed(values)))
        else:
            lines.append(f"{type} {name};")
            lines += [Code("{} = {};", *pair) for pair in zip(fields, values)]
        scope.values += fields
        return name, fields

    def objects(self, scope, lines, depth):
        """Two objects of one type, whose members must not be taken for each other."""
        first, second = ([self.operand(scope, depth) for _ in range(2)] for _ in range(2))
        structure = self.structure(first)
        for values in first, second:
            scope.assignable += self.instance(scope, lines, structure, values)[1]

    def new_global(self, scope, lines, value, prefix=""):
        new = Value(self.unique("g"), self.type_for(value), value.low, value.high)
        code = Code("{}{} {};", prefix, new.type, new)
        self.definitions.append(Definition(code, Code("extern {}", code)))
        lines.append(Code("{} = {};", new, value))
        scope.values.append(new)
        return new

    def set_global(self, scope, lines, depth):
        scope.assignable.append(self.new_global(scope, lines, self.operand(scope, depth)))

    def update_by_reference(self, scope, lines, depth):
        target, argument = self.random.choice(scope.assignable), self.operand(scope, depth - 1)
        inner, body, name = Scope(scope.device, repeated=True), [], self.unique("update")
        parameter = self.variable(inner, argument)
        alias = self.variable(inner, target, type=target.type)
        inner.assignable.append(alias)
        self.assignment(inner, body, depth)
        signature = self.signature([parameter], Code("{} &{}", alias.type, alias))
        prefix = "inline __host__ __device__ " if scope.device else ""
        self.function(Code("{}void {}({})", prefix, name, signature), body, inline=scope.device)
        lines.append(Code("{}({}, {});", name, target, argument))
        target.low, target.high = alias.low, alias.high

    def branch(self, scope, lines, depth):
        head = Code("if ({})", self.test(scope, depth - 1))
        lines.append(Block(head, self.nested(scope.inner(), depth)))
        if self.chance(0.3):
            lines.append(Block("else", self.nested(scope.inner(), depth)))

    def counted_loop(self, scope, lines, depth):
        end = self.operand(scope, depth - 1, 1)
        if end.high > (5 if scope.repeated else 10**5):
            end = literal(self.random.randint(2, 4))
        inner = scope.inner(repeated=True)
        # The stores of a long loop would touch too many pages.
        inner.buffers = inner.buffers if end.high < 2000 else []
        counter = self.variable(inner, replace(end, low=0))
        forms = ["{1} = 0; {1} < {2}; ++{1}", "{1} = 1; {1} <= {2}; {1} += 2"]
        forms += [forms[0], "{1} = {2}; {1} > 0; {1}--", "{1} = {2}; {1}-- > 0;"]
        head = Code(
            "for ({0} " + self.random.choice(forms) + ")", counter.type, counter, end.within(4)
        )
        lines.append(Block(head, self.nested(inner, depth)))

    def uncounted_loop(self, scope, lines, depth):
        """Doubles, halves or strides, so that it ends soon at any size."""
        end = self.operand(scope, depth - 1, 1)
        form = self.random.choice(["double", "halve", "stride"])
        start = end if form == "halve" else replace(ONE, high=2 * end.high)
        counter = self.declare(scope, lines, replace(start, low=0), constant=False)
        test = binary(counter, ">", ONE) if form == "halve" else binary(counter, "<", end)
        body = self.nested(scope.inner(repeated=True), depth)
        if form == "stride":
            body.append(Code("{} += {};", counter, binary(binary(end, "/", literal(3)), "+", ONE)))
        else:
            steps = ["{} /= 2;", "{} >>= 1;"] if form == "halve" else ["{} *= 2;", "{} <<= 1;"]
            body.append(Code(self.random.choice(steps), counter))
        lines.append(Block(Code("while ({})", test), body))
