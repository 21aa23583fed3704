"""A stand-in for `swift_test`. It runs Swift Testing, which fails if it finds no test."""

load(":compiling.bzl", "COMMON_ATTRIBUTES", "compile_module", "link_program")

def _swift_test_impl(ctx):
    main = ctx.actions.declare_file(ctx.label.name + "_main.swift")
    ctx.actions.expand_template(template = ctx.file._main, output = main)
    environment = {name: ctx.expand_location(value, ctx.attr.data) for name, value in ctx.attr.env.items()}
    return [link_program(ctx, compile_module(ctx, [main])), RunEnvironmentInfo(environment = environment)]

swift_test = rule(
    implementation = _swift_test_impl,
    attrs = COMMON_ATTRIBUTES | {
        "env": attr.string_dict(),
        "_main": attr.label(allow_single_file = True, default = ":TestMain.swift.template"),
    },
    test = True,
)
