"""Writes Swift that uses one function, initializer, property, subscript or type alias as it was declared."""

import re

from symbols import Parameter, Symbol

ACCESSORS = re.compile(r" \{ ([a-z ]*get[^{}]*) \}$")


def function_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    """Functions with the same signature, which pass their arguments on."""
    head = f"{use_modifiers(symbol, parent, mutates='mutating ' in symbol.modifiers)}func USE{use_signature(symbol)}"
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
    return [f"{use_modifiers(symbol, parent)}func USE{use_signature(symbol)} {{ {markers}{expression} }}"]


def initializer_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    is_protocol = parent is not None and parent.kind == "protocol"
    type_name = "Self" if is_protocol else ".".join(symbol.path[:-1])
    result = f"{type_name}?" if symbol.signature.startswith("?") else type_name
    head = f"{use_modifiers(symbol, parent)}func USE{use_signature(symbol).removeprefix('?')}"
    markers = effect_markers(effects_of(symbol))
    return [f"{head} {{ let _: {result} = {markers}{type_name}({arguments}) }}" for arguments in argument_lists(symbol)]


def storage_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    """Reads a property or a subscript, and writes the value back if it has a setter."""
    signature = ACCESSORS.sub("", symbol.signature)
    accessors = symbol.signature.removeprefix(signature)
    if symbol.name == "subscript":
        access = f"{receiver(symbol).removesuffix('.')}[{argument_lists(symbol)[0]}]"
        parameters = parameter_clause(symbol)
        value_type = after_parameters(signature).removeprefix(" -> ")
    else:
        access = receiver(symbol) + symbol.name
        parameters = "()"
        value_type = signature.removeprefix(": ")
    has_setter = " set" in accessors if accessors else "var " in symbol.modifiers
    is_settable = has_setter and not symbol.hides_setter
    effects = accessors.partition("get")[2].removesuffix(" }").partition(" set")[0].removesuffix(" nonmutating")
    mutates = "mutating get" in accessors or (is_settable and "nonmutating" not in accessors)
    read = effect_markers(effects) + access
    write = f"let stored = {read}; {access} = stored; " if is_settable else ""
    return [
        f"{use_modifiers(symbol, parent, mutates)}func USE{parameters}{effects} -> {value_type}"
        f" {{ {write}{returning(read, value_type.partition(' where ')[0])} }}"
    ]


def alias_uses(symbol: Symbol, parent: Symbol | None) -> list[str]:
    """Passes a value of the type that the alias stood for as a value of the alias."""
    generics = f"<{', '.join(symbol.generic_parameters)}>" if symbol.generic_parameters else ""
    return [
        f"typealias USEAlias{symbol.signature}; "
        f"func USE{generics}(_ values: [USEAlias{generics}]) -> [{symbol.name}{generics}] {{ values }}"
    ]


def returning(expression: str, value_type: str) -> str:
    """Converts both ways, since a value that is no longer optional would still pass for an optional one."""
    if not value_type or "some " in value_type:
        return f"return {expression}"
    return f"var values = [{expression}]; values += Array<{value_type}>(); return values[0]"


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
