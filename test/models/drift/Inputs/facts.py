"""Reads what a header says of numbers: parameters, results, fields, typedefs and constants."""

import re
from collections import defaultdict
from typing import NamedTuple

NUMBER = re.compile(r"((un)?signed |long |short )*(char|short|int|long|float|double)")
DEPENDENT = re.compile(r"decltype.*|auto|.*type-parameter.*::\w+|typename .*\w|(std::)?enable_if_t<.*>")
FUNCTIONS = {"FunctionDecl", "FunctionTemplate", "CXXMethod", "CXXConstructor"}
CLASSES = {"StructDecl", "ClassDecl", "UnionDecl", "ClassTemplate"}
# What a type is, if it is no number. UNKNOWN depends on a template's arguments,
# and REST is a parameter pack or `...`.
DEDUCED, UNKNOWN, REST, OTHER = "deduced", "unknown", "...", "other"


class Parameter(NamedTuple):
    kind: str
    name: str = ""
    optional: bool = True
    written: str = ""


def is_number(kind):
    return kind not in (DEDUCED, UNKNOWN, REST, OTHER)


class Facts:
    """Maps "function:cub::DeviceSelect::If" and the like to a set with an entry for each overload.

    As in the models, inner namespaces are no part of a name.
    """

    def __init__(self, clang, root, is_c, takes):
        """`takes(cursor, name)` picks among the declarations at file scope."""
        self.clang, self.is_c = clang, is_c
        self.found = defaultdict(set)
        for cursor in self.members(root):
            is_namespace = clang.getCursorKindSpelling(cursor.kind) == "Namespace"
            if is_namespace != is_c and takes(cursor, clang.getCursorSpelling(cursor)):
                self.read(cursor, "")

    def members(self, scope):
        for cursor in self.clang.children(scope):
            if self.clang.getCursorKindSpelling(cursor.kind) == "LinkageSpec":
                yield from self.members(cursor)
            elif self.clang.isDeclaration(cursor.kind):
                yield cursor

    def kind_of(self, written):
        text = self.clang.getTypeSpelling(self.clang.getCanonicalType(written))
        text = re.sub(r"^const | &&?$", "", text)
        if text.endswith("..."):
            return REST
        if NUMBER.fullmatch(text):
            return text
        if re.fullmatch(r"type-parameter-\d+-\d+", text):
            return DEDUCED
        return UNKNOWN if DEPENDENT.fullmatch(text) else OTHER

    def parameters(self, cursor):
        clang = self.clang
        signature = clang.getCursorType(cursor)
        types = [clang.getArgType(signature, i) for i in range(clang.getNumArgTypes(signature))]
        declared = [c for c in clang.children(cursor) if clang.getCursorKindSpelling(c.kind) == "ParmDecl"]
        for index, written in enumerate(types):
            name, optional = "", False
            if len(declared) == len(types):  # Not so for a function that a typedef declares.
                name = clang.getCursorSpelling(declared[index])
                optional = any(clang.isExpression(c.kind) for c in clang.children(declared[index]))
            yield Parameter(self.kind_of(written), name, optional, clang.getTypeSpelling(written))
        if clang.isFunctionTypeVariadic(signature):
            yield Parameter(REST)

    def read(self, cursor, scope):
        clang = self.clang
        what, name = clang.getCursorKindSpelling(cursor.kind), clang.getCursorSpelling(cursor)
        if what in FUNCTIONS:
            name = re.sub(r"_v[23](?=(_64)?$)" if self.is_c else r"(?<=\w)<.*", "", name)
        if clang.isInvalidDeclaration(cursor):
            # Its types are Clang's guesses, so as an overload it may be any.
            if what in FUNCTIONS:
                self.found[f"function:{scope}{name}"].add((Parameter(REST),))
        elif what == "Namespace":
            for member in self.members(cursor):
                self.read(member, scope or f"{name}::")
        elif what in CLASSES or what == "EnumDecl":
            inner = scope if what == "EnumDecl" else f"{scope}{name}::"
            for member in self.members(cursor):
                self.read(member, inner)
        elif what in FUNCTIONS:
            self.found[f"function:{scope}{name}"].add(tuple(self.parameters(cursor)))
            self.add(f"result:{scope}{name}", clang.getResultType(clang.getCursorType(cursor)))
        elif what == "FieldDecl":
            self.add(f"field:{scope}{name}", clang.getCursorType(cursor))
        elif what in ("TypedefDecl", "TypeAliasDecl"):
            self.add(f"type:{scope}{name}", clang.getTypedefDeclUnderlyingType(cursor))
        elif what == "EnumConstantDecl" and self.is_c:
            self.found[f"value:{name}"].add(str(clang.getEnumConstantDeclValue(cursor)))

    def add(self, fact, written):
        self.found[fact].add(self.kind_of(written))
