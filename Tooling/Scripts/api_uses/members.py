"""Writes Swift that uses one function, initializer, property, subscript or type alias as it was declared.

In that Swift, § stands for a name that no other use has. `func pay(to: IBAN, now: Bool = true)` gets two uses:

    func §(value0: IBAN, value1: Bool) { return pay(to: value0, now: value1) }
    func §(value0: IBAN, value1: Bool) { return pay(to: value0) }
"""

import re
from typing import NamedTuple

from symbols import Parameter, Symbol

ACCESSORS = re.compile(r" \{ (?P<mutating>mutating )?get(?P<effects>[^{}]*?)(?P<setter> (nonmutating )?set)? \}$")


class Accessors(NamedTuple):
    effects: str
    is_settable: bool
    mutates: bool


def accessors_of(symbol: Symbol) -> Accessors:
    """Reads a list such as `{ get async throws }`. A stored property has none."""
    match = ACCESSORS.search(symbol.signature)
    if match is None:
        is_settable = "var " in symbol.modifiers and not symbol.hides_setter
        return Accessors("", is_settable, mutates=is_settable)
    is_settable = bool(match["setter"]) and not symbol.hides_setter
    mutates = bool(match["mutating"]) or (is_settable and "nonmutating" not in match["setter"])
    return Accessors(match["effects"], is_settable, mutates)


def function_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    """Functions with the same signature, which pass their arguments on."""
    head = f"{use_modifiers(symbol, parent, mutates='mutating ' in symbol.modifiers)}func §{use_signature(symbol)}"
    uses = []
    for arguments in argument_lists(symbol):
        call = f"{effect_markers(effects_of(symbol))}{receiver(symbol)}{symbol.name}({arguments})"
        ignored_call = f"{call}; " if "@discardableResult" in symbol.modifiers else ""
        # A generic function may take its result's type from the caller, so there the type can only be asked for.
        body = f"return {call}" if symbol.generic_parameters else returning(call, result_type(symbol))
        uses.append(f"{head} {{ {ignored_call}{body} }}")
    return uses


def operator_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    operands = [argument(parameter) for parameter in symbol.parameters]
    operands[0] = operands[0].removeprefix("&")
    if len(operands) == 2:
        expression = f" {symbol.name} ".join(operands)
    elif "postfix " in symbol.modifiers:
        expression = operands[0] + symbol.name
    else:
        expression = symbol.name + operands[0]
    markers = effect_markers(effects_of(symbol))
    return [f"{use_modifiers(symbol, parent)}func §{use_signature(symbol)} {{ {markers}{expression} }}"]


def initializer_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    is_protocol = parent is not None and parent.kind == "protocol"
    type_name = "Self" if is_protocol else symbol.parent_name
    own_type = type_name + parent.generic_list if parent and not is_protocol else type_name
    result = f"{own_type}?" if symbol.signature.startswith("?") else own_type
    head = f"{use_modifiers(symbol, parent)}func §{use_signature(symbol).removeprefix('?')}"
    calls = [f"{effect_markers(effects_of(symbol))}{own_type}({arguments})" for arguments in argument_lists(symbol)]
    return [f"{head} {{ {both_ways(call, result)}; let _: {result} = values[0] }}" for call in calls]


def storage_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    """Reads a property or a subscript, and writes the value back if it has a setter."""
    signature = ACCESSORS.sub("", symbol.signature)
    if symbol.name == "subscript":
        accesses = [f"{receiver(symbol).removesuffix('.')}[{arguments}]" for arguments in argument_lists(symbol)]
        parameters = parameter_clause(symbol)
        result = after_parameters(signature).removeprefix(" -> ")
    else:
        accesses = [receiver(symbol) + symbol.name]
        parameters = "()"
        result = signature.removeprefix(": ")
    accessors = accessors_of(symbol)
    head = f"{use_modifiers(symbol, parent, accessors.mutates)}func §{parameters}{accessors.effects} -> {result}"
    uses = []
    for access in accesses:
        read = effect_markers(accessors.effects) + access
        write = f"let stored = {read}; {access} = stored; " if accessors.is_settable else ""
        uses.append(f"{head} {{ {write}{returning(read, result.partition(' where ')[0])} }}")
    return uses


def alias_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    """Passes a value of the type that the alias stood for as a value of the alias."""
    generics = symbol.generic_list
    return [
        f"typealias §Alias{symbol.signature}; "
        f"func §{generics}(_ values: [§Alias{generics}]) -> [{symbol.name}{generics}] {{ values }}"
    ]


def returning(expression: str, value_type: str) -> str:
    if not value_type or "some " in value_type:
        return f"return {expression}"
    return f"{both_ways(expression, value_type)}; return values[0]"


def both_ways(expression: str, value_type: str) -> str:
    """An `Int` passes for an `Int?`, but `var values = [1]; values += Array<Int?>()` does not compile."""
    return f"var values = [{expression}]; values += Array<{value_type}>()"


def argument_lists(symbol: Symbol) -> list[str]:
    """Every argument, and then only those with no default."""
    labelled = [
        (parameter, argument(parameter) if label == "_" else f"{label}: {argument(parameter)}")
        for label, parameter in zip(symbol.labels, symbol.parameters, strict=True)
    ]
    every = ", ".join(text for _, text in labelled)
    required = ", ".join(text for parameter, text in labelled if not parameter.has_default)
    return [every] if every == required else [every, required]


def argument(parameter: Parameter) -> str:
    if parameter.type.startswith("inout "):
        return f"&{parameter.name}"
    if "@autoclosure" in parameter.type:
        return f"{effect_markers(parameter.type.partition('->')[0])}{parameter.name}()"
    if parameter.type.endswith("..."):
        return f"{parameter.name}[0], {parameter.name}[1]"
    return parameter.name


def use_signature(symbol: Symbol) -> str:
    return parameter_clause(symbol) + after_parameters(symbol.signature)


def parameter_clause(symbol: Symbol) -> str:
    """The generic parameters and the parameters. Each has a name, and no default."""
    parameters = ", ".join(f"{parameter.name}: {parameter.type}" for parameter in symbol.parameters)
    return f"{symbol.signature.partition('(')[0]}({parameters})"


def after_parameters(signature: str) -> str:
    """The effects, the result and the `where` clause."""
    depth = 0
    for index, character in enumerate(signature):
        depth += (character == "(") - (character == ")")
        if character == ")" and depth == 0:
            return signature[index + 1 :]
    return ""


def effects_of(symbol: Symbol) -> str:
    return re.split(" -> | where ", after_parameters(symbol.signature))[0]


def result_type(symbol: Symbol) -> str:
    return after_parameters(symbol.signature).partition(" where ")[0].partition(" -> ")[2]


def effect_markers(effects: str) -> str:
    return ("try " if "throws" in effects else "") + ("await " if "async" in effects else "")


def is_static(symbol: Symbol) -> bool:
    return symbol.name == "init" or bool(re.search(r"\b(static|class) ", symbol.modifiers))


def receiver(symbol: Symbol) -> str:
    if len(symbol.path) == 1:
        return ""
    return "Self." if is_static(symbol) else "self."


def use_modifiers(symbol: Symbol, parent: Symbol | None, mutates: bool = False) -> str:
    """The use has the isolation that the declaration had. It must not inherit one that its type has gained since."""
    is_actor = parent is not None and "actor " in parent.modifiers
    if "@MainActor" in symbol.modifiers:
        isolation = "@MainActor "
    elif is_actor and "nonisolated" not in symbol.modifiers:
        isolation = ""
    else:
        isolation = "nonisolated "
    if is_static(symbol):
        return isolation + "static "
    is_value_member = len(symbol.path) > 1 and not (parent and parent.is_reference_type)
    return isolation + ("mutating " if mutates and is_value_member else "")
