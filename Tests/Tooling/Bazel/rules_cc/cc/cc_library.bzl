"""A stand-in for a `cc_library` that compiles nothing."""

HeadersInfo = provider(doc = "A system library.", fields = ["headers", "linkopts"])

def _cc_library_impl(ctx):
    return [HeadersInfo(headers = ctx.files.hdrs, linkopts = ctx.attr.linkopts)]

cc_library = rule(
    implementation = _cc_library_impl,
    attrs = {
        "hdrs": attr.label_list(allow_files = [".h"]),
        "linkopts": attr.string_list(),
    },
)
