"""Compiles a module with one call of swiftc, and links a program with another."""

load("@installed_swift//:environment.bzl", "ENVIRONMENT")
load("@rules_cc//cc:cc_library.bzl", "HeadersInfo")
load(":swift_interop_hint.bzl", "ModuleMapInfo")

ModuleInfo = provider(
    doc = "A module, with all that it depends on.",
    fields = ["swiftmodules", "module_maps", "headers", "objects", "linkopts"],
)

def _system_module_impl(target, ctx):
    if HeadersInfo not in target:
        return []
    return [ModuleInfo(
        swiftmodules = depset(),
        module_maps = depset([hint[ModuleMapInfo].module_map for hint in ctx.rule.attr.aspect_hints]),
        headers = depset(target[HeadersInfo].headers),
        objects = depset(),
        linkopts = depset(target[HeadersInfo].linkopts),
    )]

# Only an aspect may read a target's `aspect_hints`.
_system_module = aspect(implementation = _system_module_impl)

COMMON_ATTRIBUTES = {
    "copts": attr.string_list(),
    "data": attr.label_list(allow_files = True),
    "deps": attr.label_list(aspects = [_system_module], providers = [[ModuleInfo], [HeadersInfo]]),
    "linkopts": attr.string_list(),
    "module_name": attr.string(mandatory = True),
    "package_name": attr.string(),
    "srcs": attr.label_list(allow_files = [".swift"], allow_empty = False),
}

def compile_module(ctx, more_sources = []):
    """Compiles the target's sources. Its `main`, if it has one, is named after the module, so that tests can link it.

    Args:
        ctx: The rule's context.
        more_sources: Files to compile beside `srcs`.

    Returns:
        The `ModuleInfo` of the target.
    """
    name = ctx.attr.module_name
    sources = ctx.files.srcs + more_sources
    dependencies = [dependency[ModuleInfo] for dependency in ctx.attr.deps]
    swiftmodules = depset(transitive = [module.swiftmodules for module in dependencies])
    module_maps = depset(transitive = [module.module_maps for module in dependencies])
    headers = depset(transitive = [module.headers for module in dependencies])
    swiftmodule = ctx.actions.declare_file(name + ".swiftmodule")
    object_file = ctx.actions.declare_file(name + ".o")

    arguments = ctx.actions.args()
    arguments.add_all(["-c", "-whole-module-optimization", "-Onone", "-enable-testing", "-module-name", name])
    arguments.add_all(["-emit-module-path", swiftmodule, "-o", object_file])
    arguments.add_all(["-Xfrontend", "-entry-point-function-name", "-Xfrontend", name + "_main"])

    # With no path of this run in an output, the same inputs give the same bytes.
    arguments.add_all(["-module-cache-path", "module-cache", "-avoid-emit-module-source-info"])
    arguments.add_all(["-Xfrontend", "-no-serialize-debugging-options"])
    if ctx.attr.package_name:
        arguments.add("-package-name", ctx.attr.package_name)
    if "main.swift" not in [source.basename for source in sources]:
        arguments.add("-parse-as-library")
    arguments.add_all(swiftmodules, map_each = _folder_of, format_each = "-I%s", uniquify = True)
    arguments.add_all(module_maps, before_each = "-Xcc", format_each = "-fmodule-map-file=%s")
    arguments.add_all(ctx.attr.copts)
    arguments.add_all(sources)
    _run_swiftc(
        ctx,
        arguments,
        inputs = depset(sources, transitive = [swiftmodules, module_maps, headers]),
        outputs = [swiftmodule, object_file],
        mnemonic = "SwiftCompile",
    )
    return ModuleInfo(
        swiftmodules = depset([swiftmodule], transitive = [swiftmodules]),
        module_maps = module_maps,
        headers = headers,
        objects = depset([object_file], transitive = [module.objects for module in dependencies]),
        linkopts = depset(ctx.attr.linkopts, transitive = [module.linkopts for module in dependencies]),
    )

def link_program(ctx, module):
    """Links a module that has a `main`.

    Args:
        ctx: The rule's context.
        module: What `compile_module` returned.

    Returns:
        The `DefaultInfo` of the program.
    """
    program = ctx.actions.declare_file(ctx.label.name)
    arguments = ctx.actions.args()
    arguments.add_all(["-emit-executable", "-use-ld=lld", "-o", program])
    arguments.add_all(["-Xlinker", "--defsym=main=%s_main" % ctx.attr.module_name])
    arguments.add_all(module.objects)
    arguments.add_all(module.linkopts)
    _run_swiftc(ctx, arguments, inputs = module.objects, outputs = [program], mnemonic = "SwiftLink")
    return DefaultInfo(executable = program, runfiles = runfiles_of(ctx))

def runfiles_of(ctx):
    reached = [target[DefaultInfo].default_runfiles for target in ctx.attr.deps + ctx.attr.data]
    return ctx.runfiles(files = ctx.files.data).merge_all(reached)

def _folder_of(file):
    return file.dirname

def _run_swiftc(ctx, arguments, **action):
    ctx.actions.run_shell(command = 'exec swiftc "$@"', arguments = [arguments], env = ENVIRONMENT, **action)
