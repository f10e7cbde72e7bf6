"""Whole programs: inputs, buffers, kernels and files, around what the grammar produces."""

from dataclasses import dataclass, replace
from functools import reduce
from random import Random

from grammar import NAMES, ONE, ZERO, Buffer, Grammar, Scope
from syntax import (
    INT,
    SIZE,
    UNSIGNED,
    Block,
    Code,
    Spelling,
    Value,
    binary,
    extreme,
    listed,
    literal,
    render,
)

INCLUDES = ["#include <cuda_runtime.h>", "#include <stdio.h>", "#include <stdlib.h>"]


@dataclass(frozen=True)
class Layout:
    """How the inputs size a buffer."""

    names: str
    # The input behind each axis. The inputs of one axis are added.
    axes: tuple
    small: int
    large: tuple


LAYOUTS = {
    Layout("n", ((0,),), 1000, (600_000_000, 2_147_483_647)): 3,
    Layout("count", ((0,),), 1000, (2_147_483_000, 5_000_000_000)): 1,
    Layout("side", ((0,), (0,)), 100, (40_000, 75_000)): 2,
    Layout("na nb", ((0, 1),), 40, (900_000_000, 2_147_483_647)): 1,
    Layout("w h", ((0,), (1,)), 40, (40_000, 75_000)): 6,
    Layout("cols rows", ((0,), (1,)), 40, (25_000, 60_000)): 2,
    Layout("nx ny nz", ((0,), (1,), (2,)), 24, (1200, 1900)): 4,
}


@dataclass
class Program:
    seed: int
    files: dict
    twin: dict
    inputs: list
    small: list
    large: tuple


class Builder(Grammar):
    def extent(self, scope, lines, inputs):
        """The length of an axis. It grows with its inputs, so that each of them sizes a buffer."""
        value = reduce(lambda a, b: binary(a, "+", b), inputs)
        if self.chance(0.6 if value.high > 10**6 else 0.25):
            factor = literal(self.random.randint(2, 4))
            extra = self.operand(Scope(False, list(inputs)), 2)
            forms = [binary(value, "*", factor)]
            forms += [binary(value, "+", extra)] * (0 <= extra.low and extra.high <= value.high)
            value = self.random.choice(forms)
        return value if value in inputs else self.declare(scope, lines, value)

    def allocate(self, scope, lines, extents):
        count = self.product(extents)
        if len(extents) > 1 and self.chance(0.6):
            count = self.declare(scope, lines, count, "total")
        element = self.pick({"float": 6, "double": 2, "unsigned char": 1, INT: 1})
        buffer = Buffer(self.unique("data"), element, count)
        lines.append(Code("{} *{};", element, buffer.name))
        if self.chance(0.25):
            inner, name = Scope(False), self.unique("allocate")
            sides = [self.variable(inner, each) for each in extents]
            body = [Code("{} *memory;", element)]
            body += [self.allocation("memory", element, self.product(sides)), "return memory;"]
            self.function(Code("{} *{}({})", element, name, self.signature(sides)), body)
            lines.append(Code("{} = {}({});", buffer.name, name, listed(extents)))
        else:
            lines.append(self.allocation(buffer.name, element, count))
        buffer.indices.append(replace(binary(count, "-", ONE), low=0))
        scope.buffers.append(buffer)
        return buffer

    def allocation(self, name, element, count):
        size = Value(Code("sizeof({})", element), SIZE, 1, 8)
        bytes = binary(count, "*", size) if self.chance(0.7) else binary(size, "*", count)
        return Code("cudaMallocManaged(&{}, {});", name, bytes)

    def hand_over(self, scope, lines, inner, values):
        """Makes values known in a function. Returns its parameters, the arguments, and them."""
        wishes = [each.code if each.code in [*NAMES, *self.inputs] else None for each in values]
        way = self.pick({"parameters": 7, "structure": 2, "globals": 1})
        if way == "globals":
            prefix = "__managed__ " * inner.device
            seen = [self.new_global(scope, lines, each, prefix) for each in values]
            inner.values += seen
            return [], [], seen
        if way == "structure":
            structure = self.structure(values, wishes)
            if self.chance(0.5):
                self.instance(scope, lines, structure, [self.number() for _ in values])
            name, fields = self.instance(scope, lines, structure, values)
            seen = [replace(each, code=each.code.replace(name, "shape")) for each in fields]
            inner.values += seen
            return [f"{structure[0]} shape"], [name], seen
        seen = [self.variable(inner, value, wish) for value, wish in zip(values, wishes)]
        return [Code("{} {}", each.type, each) for each in seen], values, seen

    def builtin(self, name, axis, low, high):
        return Value(f"{name}.{axis}", UNSIGNED, low, high)

    def position(self, axis, extent, threads, halo=0.15):
        block = self.builtin("blockIdx", axis, 0, extent.high // threads)
        start = self.product([block, self.builtin("blockDim", axis, threads, threads)])
        thread = self.builtin("threadIdx", axis, 0, threads - 1)
        if self.chance(halo):
            thread = binary(thread, "-", literal(self.random.randint(1, 3)))
        return binary(start, "+", thread) if self.chance(0.8) else binary(thread, "+", start)

    def blocks(self, extent, threads):
        if self.chance(0.25):
            return binary(binary(binary(extent, "-", ONE), "/", literal(threads)), "+", ONE)
        return binary(binary(extent, "+", literal(threads - 1)), "/", literal(threads))

    def work(self, scope, buffer, place, sides):
        """What a thread does with its own element."""
        lines, index = [], self.flattened(place, sides)
        if not isinstance(index.code, str) and self.chance(0.6):
            index = self.declare(scope, lines, index, "at")
        scope.buffers = [Buffer("out", buffer.element, self.product(sides), [index], place, sides)]
        lines += self.statements(scope, self.pick({0: 3, 1: 4, 2: 2, 3: 1}), self.depth())
        return [*lines, self.store(scope, scope.buffers[0], index, self.depth())]

    def depth(self):
        return self.pick({0: 2, 1: 5, 2: 2, 3: 10 * self.wildness})

    def guarded(self, coordinates, extents, body):
        leaves = self.chance(0.5)
        tests = [binary(a, ">=" if leaves else "<", b) for a, b in zip(coordinates, extents)]
        dipping = [each for each in coordinates if each.low < 0 and each.type.signed]
        tests += [binary(each, "<" if leaves else ">=", ZERO) for each in dipping]
        test = reduce(lambda a, b: binary(a, "||" if leaves else "&&", b), tests)
        if leaves:
            return [Code("if ({}) return;", test), *body]
        return [Block(Code("if ({})", test), body)]

    def launch(self, scope, lines, buffer, extents):
        inner, body = Scope(True, repeated=True), []
        form = self.pick({"flat": 4, "stride": 1, "tiles": 4 * (len(extents) > 1)})
        passed = [buffer.count] if form != "tiles" and self.chance(0.7) else list(extents)
        extra = [self.operand(scope, 1) for _ in range(self.chance(0.3))]
        parameters, arguments, seen = self.hand_over(scope, lines, inner, passed + extra)
        sides = seen[: len(passed)]
        count = self.product(sides)
        if form == "tiles":
            shape = self.random.choice([(16, 16, 1), (32, 4, 2), (8, 8, 4)])[: len(sides)]
            place = [
                self.declare(inner, body, self.position(axis, side, threads), axis)
                for axis, side, threads in zip("xyz", sides, shape)
            ]
            work = self.work(inner, buffer, place, sides)
            body += self.guarded(place, sides, work)
            grid = Code("dim3({})", listed([self.blocks(*each) for each in zip(extents, shape)]))
            block = f"dim3({', '.join(map(str, shape))})"
        else:
            threads = self.random.choice([32, 128, 256])
            grid, block = self.blocks(buffer.count, threads), str(threads)
            start = self.position("x", count, threads, halo=0.15 * (form == "flat"))
            if form == "flat":
                index = self.declare(inner, body, start, "i")
                body += self.guarded([index], [count], self.work(inner, buffer, [index], [count]))
            else:
                grid = extreme("min", grid, literal(2**28 // threads))
                index = self.variable(inner, start, "i")
                step = [self.builtin(name, "x", 1, 2**14) for name in ("gridDim", "blockDim")]
                test, step = binary(index, "<", count), self.product(step)
                head = Code(
                    "for ({0} {1} = {2}; {3}; {1} += {4})", index.type, index, start, test, step
                )
                body.append(Block(head, self.work(inner, buffer, [index], [count])))
        name, first = self.unique("kernel"), Code("{} *out", buffer.element)
        self.function(Code("__global__ void {}({})", name, listed([first, *parameters])), body)
        lines.append(
            Code("{}<<<{}, {}>>>({});", name, grid, block, listed([buffer.name, *arguments]))
        )
        lines.append("cudaDeviceSynchronize();")

    def visit(self, scope, lines, buffer, extents):
        """A host function that works on the last element."""
        inner, name = Scope(False), self.unique("visit")
        parameters, arguments, sides = self.hand_over(scope, lines, inner, extents)
        body = self.work(inner, buffer, [binary(side, "-", ONE) for side in sides], sides)
        first = Code("{} *out", buffer.element)
        self.function(Code("void {}({})", name, listed([first, *parameters])), body)
        lines.append(Code("{}({});", name, listed([buffer.name, *arguments])))

    def main(self, layout, large):
        scope, lines, inputs = Scope(False, names=set(self.inputs)), [], []
        for place, (name, size) in enumerate(zip(self.inputs, large), 1):
            inputs.append(Value(name, self.pick(self.types), 1, size))
            narrow = inputs[-1].type.rank == 1 or self.chance(0.3)
            reader = Spelling("atoi" if narrow else "atoll", "atoll")
            lines.append(Code("{} {} = {}(argv[{}]);", inputs[-1].type, name, reader, str(place)))
        scope.values += inputs
        for _ in range(self.pick({1: 8, 2: 2})):
            lines += self.statements(scope, self.pick({0: 6, 1: 3, 2: 1}), self.depth())
            extents = [self.extent(scope, lines, [inputs[i] for i in axis]) for axis in layout.axes]
            buffer = self.allocate(scope, lines, extents)
            for _ in range(self.pick({1: 8, 2: 2})):
                self.pick({self.launch: 5, self.visit: 1})(scope, lines, buffer, extents)
            lines += self.statements(scope, self.pick({0: 5, 1: 3, 2: 2}), self.depth())
            for index in ZERO, buffer.indices[0]:
                lines.append(Code('printf("%g\\n", (double){}[{}]);', buffer.name, index))
        if scope.assignable:
            self.print(lines, self.random.choice(scope.assignable))
        return Block("int main(int argc, char **argv)", [*lines, "return 0;"])

    def files(self, main):
        """The header comes first, which is the order in which they are compiled together."""
        if self.chance(0.75):
            return {"main.cu": [*INCLUDES, *(each.code for each in self.definitions), main]}
        files = {"common.h": ["#pragma once", *INCLUDES]}
        files.update({name: ['#include "common.h"'] for name in ("main.cu", "parts.cu")})
        for each in self.definitions:
            files["common.h"].append(each.declaration or each.code)
            if each.declaration:
                files[self.pick({"parts.cu": 3, "main.cu": 1})].append(each.code)
        files["main.cu"].append(main)
        return files


def generate(seed):
    random = Random(seed)
    layout = random.choices(list(LAYOUTS), list(LAYOUTS.values()))[0]
    names = layout.names.split()
    large = tuple(random.randint(*layout.large) for _ in names)
    spans = [(1, 4), (5, layout.small // 2), (layout.small // 2, layout.small)]
    small = [tuple(random.randint(*span) for _ in names) for span in spans]
    builder = Builder(random, names)
    files = builder.files(builder.main(layout, large))
    written, twin = (
        {name: render(lines, twin) + "\n" for name, lines in files.items()}
        for twin in (False, True)
    )
    return Program(seed, written, twin, names, small, large)
