"""A stand-in for `swift_library`."""

load(":compiling.bzl", "COMMON_ATTRIBUTES", "compile_module", "runfiles_of")

def _swift_library_impl(ctx):
    module = compile_module(ctx)
    return [module, DefaultInfo(files = module.swiftmodules, runfiles = runfiles_of(ctx))]

swift_library = rule(implementation = _swift_library_impl, attrs = COMMON_ATTRIBUTES)
