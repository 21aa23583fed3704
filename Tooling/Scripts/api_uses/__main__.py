"""Writes Swift that uses every public declaration of a module, as a program written against it could."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from members import alias_uses, function_uses, initializer_uses, operator_uses, storage_uses
from symbols import Symbol, SymbolGraphs
from whole_types import conforming_type, enum_use, requirements_of, subclass, type_use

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
    """One line of Swift, in which § stands for a name of its own, and the types that it needs imported."""

    code: str
    types: set[str]


def mentioned_by(symbols: Iterable[Symbol]) -> set[str]:
    return {each for symbol in symbols for each in symbol.mentioned_types}


def beside(symbol: Symbol, code: str) -> str:
    """Puts code in the scope that a symbol is declared in."""
    return f"extension {symbol.parent_name}{symbol.extension_where_clause} {{ {code} }}" if symbol.parent_name else code


def uses_of(symbol: Symbol, module: str, graphs: SymbolGraphs) -> Iterator[Use]:
    parent = graphs.parent_of(symbol)
    types = symbol.mentioned_types | {parent}
    if symbol.kind in MEMBER_USES:
        for code in MEMBER_USES[symbol.kind](symbol, graphs.symbols.get(parent)):
            yield Use(beside(symbol, code), types)
    elif symbol.kind == "protocol":
        requirements = requirements_of(symbol, module, graphs)
        yield Use(conforming_type(symbol, requirements, graphs), types | mentioned_by(requirements))
    elif symbol.kind in ("struct", "class", "enum"):
        yield Use(beside(symbol, type_use(symbol)), types)
        members = graphs.members_of(symbol.identifier)
        if cases := [member for member in members if member.kind == "enum.case"]:
            yield Use(f"extension {symbol.full_name} {{ {enum_use(cases)} }}", types | mentioned_by(cases))
        if symbol.is_open:
            open_members = [member for member in members if member.is_open]
            yield Use(beside(symbol, subclass(symbol, open_members)), types | mentioned_by(open_members))
    elif symbol.kind not in ("enum.case", "associatedtype"):
        raise CannotUse(f"{symbol.full_name} is a {symbol.kind}, and no use is written for that kind")


def supertype_uses(module: str, graphs: SymbolGraphs) -> Iterator[Use]:
    for relation in graphs.supertypes:
        if relation.module != module:
            continue
        if relation.subtype not in graphs.type_names:
            raise CannotUse(f"the graphs do not name the type {relation.subtype}")
        supertype = ("" if relation.is_class else "any ") + graphs.type_names[relation.supertype]
        conversion = f"func §() {{ let _: {supertype} = self }}"
        code = f"extension {graphs.type_names[relation.subtype]}{relation.where_clause} {{ {conversion} }}"
        yield Use(code, {relation.subtype, relation.supertype})


def write_uses(graphs: SymbolGraphs, module: str, output: Path) -> int:
    """A use imports only what its own declaration needs. Another import could hide a missing re-export."""
    if module not in graphs.modules:
        raise CannotUse("it has no symbol graph")
    symbols = [graphs.symbols[identifier] for identifier in sorted(graphs.modules[module])]
    uses = [use for symbol in symbols for use in uses_of(symbol, module, graphs)]
    uses += supertype_uses(module, graphs)
    files: dict[tuple[str, ...], list[str]] = {(module,): []}
    for number, use in enumerate(uses):
        foreign_types = (use.types & graphs.type_modules.keys()) - graphs.modules[module]
        imports = {module} | {graphs.type_modules[each] for each in foreign_types}
        files.setdefault(tuple(sorted(imports)), []).append(use.code.replace("§", f"use{number}"))
    output.mkdir(parents=True)
    for number, (modules, lines) in enumerate(files.items()):
        import_lines = [f"import {each}" for each in ("Foundation", *modules)]
        (output / f"Uses{number}.swift").write_text("\n".join(import_lines + lines) + "\n")
    return len(uses)


def main() -> None:
    parser = argparse.ArgumentParser(prog="api_uses", description=__doc__)
    parser.add_argument("graphs", type=Path, help="a folder of symbol graphs")
    parser.add_argument("module")
    parser.add_argument("output", type=Path, help="a new folder for the Swift")
    options = parser.parse_args()
    try:
        print(write_uses(SymbolGraphs(options.graphs), options.module, options.output))
    except CannotUse as error:
        sys.exit(f"api_uses: {options.module}: {error}.")


main()
