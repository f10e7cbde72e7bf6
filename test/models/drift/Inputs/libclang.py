"""The little of libclang's C interface that reading declarations takes."""

from ctypes import CDLL, CFUNCTYPE, Structure, byref, c_char_p, c_int, c_longlong, c_uint, c_void_p


class Cursor(Structure):
    _fields_ = (("kind", c_int), ("extra", c_int), ("data", c_void_p * 3))


class Type(Structure):
    _fields_ = (("kind", c_int), ("data", c_void_p * 2))


class Text(Structure):
    _fields_ = (("data", c_void_p), ("flags", c_uint))


class Location(Structure):
    _fields_ = (("data", c_void_p * 2), ("offset", c_uint))


VISITOR = CFUNCTYPE(c_int, Cursor, Cursor, c_void_p)
RESULTS = {
    Text: "getCursorSpelling getTypeSpelling getFileName getCursorKindSpelling getDiagnosticSpelling",
    Type: "getCursorType getCanonicalType getArgType getResultType getTypedefDeclUnderlyingType",
    Cursor: "getTranslationUnitCursor",
    Location: "getCursorLocation",
    c_void_p: "createIndex parseTranslationUnit getDiagnostic",
    c_longlong: "getEnumConstantDeclValue",
    c_char_p: "getCString",
}
SKIP_BODIES, KEEP_GOING, ERROR = 0x40, 0x200, 3


class Clang:
    """`clang.name(...)` calls `clang_name(...)`, and turns its text into a str."""

    def __init__(self, library):
        self.library = CDLL(library)
        for result, names in RESULTS.items():
            for name in names.split():
                getattr(self.library, f"clang_{name}").restype = result

    def __getattr__(self, name):
        function = getattr(self.library, f"clang_{name}")
        if function.restype is c_void_p:
            return lambda *arguments: c_void_p(function(*arguments))
        if function.restype is Text:
            return lambda *arguments: (self.getCString(function(*arguments)) or b"").decode()
        return function

    def parse(self, arguments):
        """The unit's cursor, and its errors."""
        words = (c_char_p * len(arguments))(*(word.encode() for word in arguments))
        index = self.createIndex(0, 0)
        unit = self.parseTranslationUnit(index, None, words, len(words), None, 0, SKIP_BODIES | KEEP_GOING)
        assert unit, f"libclang rejects {arguments}"
        said = [self.getDiagnostic(unit, i) for i in range(self.getNumDiagnostics(unit))]
        errors = [self.getDiagnosticSpelling(d) for d in said if self.getDiagnosticSeverity(d) >= ERROR]
        return self.getTranslationUnitCursor(unit), errors

    def children(self, cursor):
        found = []

        def visit(child, _parent, _data):
            found.append(Cursor.from_buffer_copy(child))
            return 1

        self.visitChildren(cursor, VISITOR(visit), None)
        return found

    def file_of(self, cursor):
        file = c_void_p()
        self.getExpansionLocation(self.getCursorLocation(cursor), byref(file), None, None, None)
        return self.getFileName(file)
