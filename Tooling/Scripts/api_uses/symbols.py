"""Reads the public declarations of modules from the compiler's symbol graphs."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlparse

JSONObject = dict[str, Any]
NAMED_TYPES = ("struct", "class", "enum", "protocol", "typealias")


class Parameter(NamedTuple):
    name: str
    type: str
    has_default: bool


class Supertype(NamedTuple):
    """A type's superclass, or a protocol that it conforms to. Both are named by their identifiers in the graph."""

    module: str
    subtype: str
    supertype: str
    is_class: bool
    where_clause: str


@dataclass
class Symbol:
    identifier: str
    kind: str
    path: list[str]
    is_open: bool
    hides_setter: bool
    # The declaration in three parts: `@MainActor static func `, `fetch` and `<Reply>(_ path: String) -> Reply`.
    modifiers: str
    name: str
    signature: str
    parameters: list[Parameter]
    generic_parameters: list[str]
    generic_where_clause: str
    extension_where_clause: str
    mentioned_types: set[str]
    # Whether this is a class, an actor, or a protocol that only they can conform to.
    is_reference_type: bool = False

    @property
    def labels(self) -> list[str]:
        """The argument labels, with `_` for an argument that has none."""
        return self.path[-1].partition("(")[2].split(":")[:-1]

    @property
    def full_name(self) -> str:
        return ".".join(self.path)

    @property
    def parent_name(self) -> str:
        return ".".join(self.path[:-1])

    @property
    def generic_list(self) -> str:
        return f"<{', '.join(self.generic_parameters)}>" if self.generic_parameters else ""


class SymbolGraphs:
    """Every graph in a folder, since a declaration may mention any module's types."""

    def __init__(self, folder: Path) -> None:
        graphs = [json.loads(file.read_text()) for file in sorted(folder.glob("*.symbols.json"))]
        # The identifiers of what each module offers. That includes what it re-exports.
        self.modules: defaultdict[str, set[str]] = defaultdict(set)
        self.type_names: dict[str, str] = {}
        self.type_modules: dict[str, str] = {}
        self.symbols: dict[str, Symbol] = {}
        self.parents: dict[str, str] = {}
        self.members: defaultdict[str, list[str]] = defaultdict(list)
        self.requirements: set[str] = set()
        self.default_implementations: defaultdict[str, list[str]] = defaultdict(list)
        self.supertypes: list[Supertype] = []
        for graph in graphs:
            self.add_type_names(graph)
        for graph in graphs:
            self.add(graph)
        for each in self.symbols.values():
            each.is_reference_type = each.kind == "class" or (each.kind == "protocol" and self.is_class_bound(each))

    def add_type_names(self, graph: JSONObject) -> None:
        module = graph["module"]["name"]
        for symbol in graph["symbols"]:
            if kind_of(symbol) not in NAMED_TYPES:
                continue
            identifier = symbol["identifier"]["precise"]
            self.type_names[identifier] = ".".join(symbol["pathComponents"])
            if is_declared_in(module, symbol) or identifier not in self.type_modules:
                self.type_modules[identifier] = module

    def add(self, graph: JSONObject) -> None:
        module = graph["module"]["name"]
        offered = self.modules[module]
        for symbol in graph["symbols"]:
            identifier = symbol["identifier"]["precise"]
            if is_inherited(identifier):
                continue
            offered.add(identifier)
            if is_declared_in(module, symbol) or identifier not in self.symbols:
                self.symbols[identifier] = self.read_symbol(symbol)
        for relationship in graph["relationships"]:
            if not is_inherited(relationship["source"]):
                self.add_relationship(relationship, module)

    def add_relationship(self, relationship: JSONObject, module: str) -> None:
        kind, source, target = relationship["kind"], relationship["source"], relationship["target"]
        if "targetFallback" in relationship:
            target_module, _, target_name = relationship["targetFallback"].partition(".")
            self.type_names.setdefault(target, target_name)
            self.type_modules.setdefault(target, target_module)
        if kind in ("memberOf", "requirementOf"):
            self.parents[source] = target
            self.members[target].append(source)
        if kind == "requirementOf":
            self.requirements.add(source)
        if kind == "defaultImplementationOf":
            self.default_implementations[target].append(source)
        if kind in ("conformsTo", "inheritsFrom"):
            where = where_clause(relationship.get("swiftConstraints", []))
            self.supertypes.append(Supertype(module, source, target, kind == "inheritsFrom", where))

    def read_symbol(self, symbol: JSONObject) -> Symbol:
        fragments = symbol["declarationFragments"]
        name_index = next(index for index, fragment in enumerate(fragments) if is_name(fragment))
        signature = self.text_of(fragments[name_index + 1 :])
        parameters = []
        for index, parameter in enumerate(symbol.get("functionSignature", {}).get("parameters", [])):
            text = self.text_of(parameter["declarationFragments"])
            has_default = f"{text} = " in signature
            parameters.append(Parameter(f"value{index}", text.partition(": ")[2], has_default))
        generic_constraints = symbol.get("swiftGenerics", {}).get("constraints", [])
        extension_constraints = symbol.get("swiftExtension", {}).get("constraints", [])
        return Symbol(
            identifier=symbol["identifier"]["precise"],
            kind=kind_of(symbol),
            path=symbol["pathComponents"],
            is_open=symbol["accessLevel"] == "open",
            hides_setter="(set)" in source_line(symbol),
            modifiers=self.text_of(fragments[:name_index]),
            name=fragments[name_index]["spelling"].strip(),
            signature=signature,
            parameters=parameters,
            generic_parameters=[part["spelling"] for part in fragments if part["kind"] == "genericParameter"],
            generic_where_clause=where_clause(generic_constraints),
            extension_where_clause=where_clause(extension_constraints),
            mentioned_types={part.get("preciseIdentifier", "") for part in fragments}
            | {constraint.get("rhsPrecise", "") for constraint in generic_constraints + extension_constraints},
        )

    def text_of(self, fragments: list[JSONObject]) -> str:
        """Names nested types in full, since an extension does not see the types around the one that it extends."""
        text = ""
        for fragment in fragments:
            full_name = self.type_names.get(fragment.get("preciseIdentifier", ""))
            text += full_name if full_name and not text.endswith(".") else fragment["spelling"]
        return text

    def inherited_protocols(self, protocol: str) -> set[str]:
        """The protocol itself, and all that it inherits."""
        direct = [relation.supertype for relation in self.supertypes if relation.subtype == protocol]
        return {protocol}.union(*(self.inherited_protocols(inherited) for inherited in direct))

    def is_class_bound(self, protocol: Symbol) -> bool:
        declared_here = self.inherited_protocols(protocol.identifier) & self.symbols.keys()
        return any("AnyObject" in self.symbols[each].signature for each in declared_here)

    def parent_of(self, symbol: Symbol) -> str:
        """A default implementation names only its requirement, so its protocol is found by name."""
        namesakes = (identifier for identifier, name in self.type_names.items() if name == symbol.parent_name)
        return self.parents.get(symbol.identifier) or next(namesakes, "")

    def members_of(self, parent: str) -> list[Symbol]:
        return [self.symbols[member] for member in sorted(set(self.members[parent]))]


def kind_of(symbol: JSONObject) -> str:
    return str(symbol["kind"]["identifier"]).removeprefix("swift.")


def is_declared_in(module: str, symbol: JSONObject) -> bool:
    """A module that re-exports a symbol lists it too, but without the `inout` or `@escaping` of its parameters."""
    return f"/{module}/" in symbol.get("location", {}).get("uri", "")


def source_line(symbol: JSONObject) -> str:
    """The line that declares a symbol. A graph does not say whether a setter is public."""
    if "location" not in symbol:
        return ""
    file = Path(unquote(urlparse(symbol["location"]["uri"]).path))
    return file.read_text().split("\n")[int(symbol["location"]["position"]["line"])]


def is_inherited(identifier: str) -> bool:
    """A graph repeats a protocol's members for each type that conforms. The conformance stands for them."""
    return "::SYNTHESIZED::" in identifier


def is_name(fragment: JSONObject) -> bool:
    return fragment["kind"] == "identifier" or fragment["spelling"] in ("init", "subscript")


def where_clause(constraints: list[JSONObject]) -> str:
    parts = [f"{each['lhs']} {'==' if each['kind'] == 'sameType' else ':'} {each['rhs']}" for each in constraints]
    return " where " + ", ".join(parts) if parts else ""
