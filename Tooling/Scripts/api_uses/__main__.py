"""Writes Swift that uses every public declaration of a module, as a program written against it could.

Usage: python3 api_uses GRAPHS MODULE OUTPUT   GRAPHS is a folder of symbol graphs, and OUTPUT a folder for the Swift.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from members import alias_uses, function_uses, initializer_uses, operator_uses, storage_uses
from symbols import Symbol, SymbolGraphs
from whole_types import conforming_type, enum_uses, requirements_of

MEMBER_USES: dict[str, Callable[[Symbol, Symbol | None], list[str]]] = {
    "func": function_uses,
    "method": function_uses,
    "type.method": function_uses,
    "func.op": operator_uses,
    "init": initializer_uses,
    "var": storage_uses,
    "property": storage_uses,
    "type.property": storage_uses,
    "subscript": storage_uses,
    "type.subscript": storage_uses,
    "typealias": alias_uses,
}


class CannotUse(Exception):
    pass


class Use(NamedTuple):
    """One line of Swift, in which USE stands for a name of its own, and the types that it needs imported."""

    code: str
    types: set[str]


def mentioned_by(symbols: Iterable[Symbol]) -> set[str]:
    return {each for symbol in symbols for each in symbol.mentioned_types}


def uses_of(symbol: Symbol, graphs: SymbolGraphs) -> Iterator[Use]:
    name = ".".join(symbol.path)
    if symbol.is_open:
        raise CannotUse(f"{name} is open, and no subclass is written to prove it")
    if symbol.kind in MEMBER_USES:
        parent = graphs.parents.get(symbol.identifier, "")
        for code in MEMBER_USES[symbol.kind](symbol, graphs.symbols.get(parent)):
            in_extension = f"extension {'.'.join(symbol.path[:-1])}{symbol.where_clause} {{ {code} }}"
            yield Use(in_extension if len(symbol.path) > 1 else code, symbol.mentioned_types | {parent})
    elif symbol.kind == "enum":
        cases = [member for member in graphs.members_of(symbol.identifier) if member.kind == "enum.case"]
        yield Use(f"extension {name} {{ {''.join(enum_uses(symbol, graphs))} }}", mentioned_by(cases))
    elif symbol.kind == "protocol":
        yield Use(conforming_type(symbol, graphs), mentioned_by([symbol, *requirements_of(symbol, graphs)]))
    elif symbol.kind in ("struct", "class"):
        yield Use(f"extension {name} {{}}", {graphs.parents.get(symbol.identifier, "")})
    elif symbol.kind not in ("enum.case", "associatedtype"):
        raise CannotUse(f"{name} is a {symbol.kind}, and no use is written for that kind")


def supertype_uses(module: str, graphs: SymbolGraphs) -> Iterator[Use]:
    for relation in graphs.supertypes:
        if relation.module != module:
            continue
        if relation.subtype not in graphs.type_names:
            raise CannotUse(f"the graphs do not name the type {relation.subtype}")
        supertype = ("" if relation.is_class else "any ") + graphs.type_names[relation.supertype]
        conversion = f"func USE() {{ let _: {supertype} = self }}"
        code = f"extension {graphs.type_names[relation.subtype]}{relation.where_clause} {{ {conversion} }}"
        yield Use(code, {relation.subtype, relation.supertype})


def write_uses(graphs: SymbolGraphs, module: str, output: Path) -> int:
    """A use imports only what its own declaration needs. Another import could hide a missing re-export."""
    if module not in graphs.modules:
        raise CannotUse("it has no symbol graph")
    symbols = sorted((each for each in graphs.symbols.values() if each.module == module), key=lambda each: each.path)
    uses = [use for symbol in symbols for use in uses_of(symbol, graphs)]
    uses += supertype_uses(module, graphs)
    files: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for number, use in enumerate(uses):
        imports = {module} | {graphs.type_modules[each] for each in use.types if each in graphs.type_modules}
        files[tuple(sorted(imports))].append(use.code.replace("USE", f"use{number}"))
    output.mkdir(parents=True)
    for number, (modules, lines) in enumerate(files.items()):
        import_lines = [f"import {each}" for each in ("Foundation", *modules)]
        (output / f"Uses{number}.swift").write_text("\n".join(import_lines + lines) + "\n")
    return len(uses)


def main() -> None:
    graphs, module, output = sys.argv[1:]
    try:
        print(write_uses(SymbolGraphs(Path(graphs)), module, Path(output)))
    except CannotUse as error:
        sys.exit(f"api_uses: {module}: {error}.")


main()
