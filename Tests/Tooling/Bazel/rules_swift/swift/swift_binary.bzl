"""A stand-in for `swift_binary`."""

load(":compiling.bzl", "COMMON_ATTRIBUTES", "compile_module", "link_program")

def _swift_binary_impl(ctx):
    module = compile_module(ctx)
    return [module, link_program(ctx, module)]

swift_binary = rule(implementation = _swift_binary_impl, attrs = COMMON_ATTRIBUTES, executable = True)
