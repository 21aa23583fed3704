"""Writes Swift that relies on a type as a whole: on all cases of an enum, or all requirements of a protocol."""

import re

from members import ACCESSORS
from symbols import Symbol, SymbolGraphs

# What the standard library's protocols require, where the compiler does not write it.
STANDARD_REQUIREMENTS = {
    "Comparable": ["static func < (left: Self, right: Self) -> Bool { true }"],
    "CustomStringConvertible": ["nonisolated var description: String { fatalError() }"],
    "Identifiable": ["nonisolated var id: String { fatalError() }"],
    "RawRepresentable": ["var rawValue: String { fatalError() }", "init?(rawValue: String) { nil }"],
}


def enum_uses(enum: Symbol, graphs: SymbolGraphs) -> list[str]:
    """Converts to and from a copy of the enum, which fails if a case has been added, removed or changed."""
    cases = [member for member in graphs.members_of(enum.identifier) if member.kind == "enum.case"]
    if not cases:
        return []
    declarations = "; ".join(f"case {case.name}{case.signature}" for case in cases)
    conversions = "; ".join(case_conversion(case) for case in cases)
    return [
        f"indirect enum USECopy {{ {declarations} }}; "
        f"func USE(_ value: Self) -> USECopy {{ switch value {{ {conversions} }} }}; "
        f"func USE(_ value: USECopy) -> Self {{ switch value {{ {conversions} }} }}"
    ]


def case_conversion(case: Symbol) -> str:
    if not case.labels:
        return f"case .{case.name}: .{case.name}"
    values = [f"value{index}" if label == "_" else f"{label}: value{index}" for index, label in enumerate(case.labels)]
    pattern = f".{case.name}({', '.join(values)})"
    return f"case let {pattern}: {pattern}"


def requirements_of(protocol: Symbol, graphs: SymbolGraphs) -> list[Symbol]:
    """What a conforming type had to declare."""
    required = graphs.requirements - graphs.defaulted_requirements
    protocols = sorted(graphs.inherited_protocols(protocol.identifier))
    return [member for each in protocols for member in graphs.members_of(each) if member.identifier in required]


def conforming_type(protocol: Symbol, graphs: SymbolGraphs) -> str:
    """A type that declares only what the protocol required, which fails if the protocol now asks for more."""
    inherited = sorted(graphs.inherited_protocols(protocol.identifier))
    generics = []
    members = [line for each in inherited for line in STANDARD_REQUIREMENTS.get(graphs.type_names[each], [])]
    for requirement in requirements_of(protocol, graphs):
        if requirement.kind != "associatedtype":
            members.append(witness(requirement))
        elif " = " not in requirement.signature:
            generics.append(requirement.name + requirement.signature)
    generic_list = f"<{', '.join(generics)}>" if generics else ""
    keyword = "final class" if protocol.is_reference_type else "struct"
    return f"{keyword} USEType{generic_list}: {'.'.join(protocol.path)} {{ {'; '.join(members)} }}"


def witness(requirement: Symbol) -> str:
    signature = re.sub(r"\bSelf\.", "", ACCESSORS.sub("", requirement.signature))
    body = "get { fatalError() } set {}" if requirement.signature.endswith(" set }") else "fatalError()"
    return f"{requirement.modifiers}{requirement.name}{signature} {{ {body} }}"
