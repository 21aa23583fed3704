"""A stand-in for `swift_interop_hint`."""

ModuleMapInfo = provider(doc = "The module map of a C library.", fields = ["module_map"])

def _swift_interop_hint_impl(ctx):
    return [ModuleMapInfo(module_map = ctx.file.module_map)]

swift_interop_hint = rule(
    implementation = _swift_interop_hint_impl,
    attrs = {
        "module_map": attr.label(allow_single_file = True, mandatory = True),
        "module_name": attr.string(mandatory = True),
    },
)
