"""Writes Swift that relies on a type as a whole, such as on an enum's cases or a protocol's requirements."""

import re

from members import ACCESSORS, accessors_of
from symbols import Symbol, SymbolGraphs

# What the standard library's protocols require, where the compiler does not write it.
STANDARD_REQUIREMENTS = {
    "Comparable": ["static func < (left: Self, right: Self) -> Bool { true }"],
    "CustomStringConvertible": ["nonisolated var description: String { fatalError() }"],
    "Identifiable": ["nonisolated var id: String { fatalError() }"],
    "RawRepresentable": ["var rawValue: String { fatalError() }", "init?(rawValue: String) { nil }"],
}
# The compiler writes these only for a type whose stored properties have them too.
SYNTHESIZED_PROTOCOLS = {"Decodable", "Encodable", "Equatable", "Hashable"}


def type_use(symbol: Symbol) -> str:
    """Names the type under its earlier constraints alone, and a class as a class."""
    own_type = symbol.full_name + symbol.generic_list
    metatype = "AnyClass" if symbol.is_reference_type else "Any.Type"
    function = f"func name() -> {metatype} {{ {own_type}.self }}"
    where = symbol.generic_where_clause if symbol.generic_parameters else ""
    return f"enum §Type{symbol.generic_list}{where} {{ {function} }}"


def subclass(symbol: Symbol, open_members: list[Symbol]) -> str:
    overrides = "; ".join(stub(member, overrides=True) for member in open_members)
    generics = symbol.generic_list
    return f"class §Type{generics}: {symbol.full_name}{generics}{symbol.generic_where_clause} {{ {overrides} }}"


def enum_use(cases: list[Symbol]) -> str:
    """Converts to and from a copy of the enum, which fails if a case has been added, removed or changed."""
    declarations = "; ".join(f"case {case.name}{case.signature}" for case in cases)
    conversions = "; ".join(case_conversion(case) for case in cases)
    return (
        f"indirect enum §Copy {{ {declarations} }}; "
        f"func §(_ value: Self) -> §Copy {{ switch value {{ {conversions} }} }}; "
        f"func §(_ value: §Copy) -> Self {{ switch value {{ {conversions} }} }}"
    )


def case_conversion(case: Symbol) -> str:
    if not case.labels:
        return f"case .{case.name}: .{case.name}"
    values = [f"value{index}" if label == "_" else f"{label}: value{index}" for index, label in enumerate(case.labels)]
    pattern = f".{case.name}({', '.join(values)})"
    return f"case let {pattern}: {pattern}"


def requirements_of(protocol: Symbol, module: str, graphs: SymbolGraphs) -> list[Symbol]:
    """What a conforming type had to declare, if it imported this module."""
    protocols = graphs.inherited_protocols(protocol.identifier)

    def has_default(requirement: Symbol) -> bool:
        offered = graphs.modules[module].intersection(graphs.default_implementations[requirement.identifier])
        # A graph pairs them by name alone, so an overload would count too.
        return any(
            graphs.parent_of(default) in protocols and default.parameters == requirement.parameters
            for default in (graphs.symbols[identifier] for identifier in offered)
        )

    members = [member for each in sorted(protocols) for member in graphs.members_of(each)]
    return [member for member in members if member.identifier in graphs.requirements and not has_default(member)]


def conforming_type(protocol: Symbol, requirements: list[Symbol], graphs: SymbolGraphs) -> str:
    """A type that declares only what the protocol required, which fails if the protocol now asks for more."""
    inherited = {graphs.type_names[each] for each in graphs.inherited_protocols(protocol.identifier)}
    generics = []
    members = [line for name in sorted(inherited) for line in STANDARD_REQUIREMENTS.get(name, [])]
    # An empty type would be Sendable, Hashable and Codable for free.
    if not inherited & SYNTHESIZED_PROTOCOLS:
        members.append(f"let storedClosure: {'@Sendable ' if 'Sendable' in inherited else ''}() -> Void = {{}}")
    for requirement in requirements:
        if requirement.kind != "associatedtype":
            members.append(stub(requirement))
        elif " = " not in requirement.signature:
            generics.append(requirement.name + requirement.signature)
    generic_list = f"<{', '.join(generics)}>" if generics else ""
    keyword = "final class" if protocol.is_reference_type else "struct"
    return f"{keyword} §Type{generic_list}: {protocol.full_name} {{ {'; '.join(members)} }}"


def stub(member: Symbol, overrides: bool = False) -> str:
    attributes = [word for word in member.modifiers.split() if word.startswith("@")]
    keywords = [word for word in member.modifiers.split() if not word.startswith("@")]
    head = " ".join([*attributes, "override" if overrides else "", *keywords, member.name])
    signature = re.sub(r"\bSelf\.", "", ACCESSORS.sub("", member.signature))
    body = "get { fatalError() } set {}" if accessors_of(member).is_settable else "fatalError()"
    return f"{head}{signature} {{ {body} }}"
