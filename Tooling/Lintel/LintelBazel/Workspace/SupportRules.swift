import LintelManifest

/// The text of lintel.bzl: the compiler's flags, and the few rules that rules_swift lacks.
enum SupportRules {
  static let fileName: String = "lintel.bzl"
  static let copts: RuleCall.Symbol = .lintel("SWIFT_COPTS")

  static func text(for manifest: Manifest, withResources: Bool) -> String {
    let packageFlags = manifest.generation.package?.compilerFlags ?? []
    let flags = StarlarkExpression.list(packageFlags + manifest.bazel.copts)
    var sections = [
      "\"\"\"What the exported BUILD files share.\"\"\"",
      "\(copts.name) = \(flags.text())",
      checkRule,
    ]
    if withResources { sections.append(resourceRules) }
    return sections.joined(separator: "\n\n") + "\n"
  }

  /// The call that runs `lintel check`.
  ///
  /// - Parameter program: The label of `lintel`, in a repository that builds it.
  static func checkCall(program: String?) -> RuleCall {
    var call = RuleCall(.lintel("lintel_check_test"), name: "lintel_check", in: "")
    call.comment = "It reads the whole checkout and today's date, so it runs on this machine and is never cached."
    call.attributes["lintel"] = program.map(StarlarkExpression.string)
    call.set("srcs", to: [Manifest.fileName])
    call.set("tags", to: ["external", "local"])
    return call
  }

  private static let checkRule: String = #"""
    def _lintel_check_test_impl(ctx):
        script = ctx.actions.declare_file(ctx.label.name + ".sh")
        runfiles = ctx.runfiles(files = ctx.files.srcs)
        program = "${LINTEL:-lintel}"
        if ctx.attr.lintel:
            program = ctx.executable.lintel.short_path
            runfiles = runfiles.merge(ctx.attr.lintel[DefaultInfo].default_runfiles)

        # The test's modules.yaml is a link into the checkout.
        root = '$(dirname "$(readlink -f {})")'.format(ctx.files.srcs[0].short_path)
        command = '#!/bin/sh\nexec "{}" check --root "{}" "$@"\n'.format(program, root)
        ctx.actions.write(script, command, is_executable = True)
        return [
            DefaultInfo(executable = script, runfiles = runfiles),
            RunEnvironmentInfo(inherited_environment = ["LINTEL", "PATH", "XDG_CACHE_HOME"]),
        ]

    lintel_check_test = rule(
        implementation = _lintel_check_test_impl,
        doc = "Runs `lintel check` on the checkout.",
        attrs = {
            "lintel": attr.label(cfg = "target", doc = "By default, $LINTEL or the one on the PATH.", executable = True),
            "srcs": attr.label_list(allow_files = ["modules.yaml"], allow_empty = False),
        },
        test = True,
    )
    """#

  private static let resourceRules: String = #"""
    _KEPT_FOLDERS = (".bundle", ".lproj", ".mlpackage", ".scnassets", ".xcassets", ".xcdatamodeld")

    def _path_in_bundle(path, copied):
        for item in copied:
            if path == item or path.startswith(item + "/"):
                return path[item.rfind("/") + 1:]

        # Processing drops plain folders, and keeps those such as en.lproj and Icons.xcassets.
        names = path.split("/")
        kept = [index for index, name in enumerate(names[:-1]) if name.endswith(_KEPT_FOLDERS)]
        return "/".join(names[kept[0] if kept else -1:])

    def _resource_bundle_impl(ctx):
        files = []
        for source in ctx.files.srcs:
            path = _path_in_bundle(source.owner.name, ctx.attr.copied)
            file = ctx.actions.declare_file(ctx.label.name + "/" + path)
            ctx.actions.symlink(output = file, target_file = source)
            files.append(file)
        return [DefaultInfo(files = depset(files), runfiles = ctx.runfiles(files = files))]

    resource_bundle = rule(
        implementation = _resource_bundle_impl,
        doc = "Lays files out in one folder, as SwiftPM's `process` and `copy` do.",
        attrs = {
            "copied": attr.string_list(doc = "The files and folders that keep their shape."),
            "srcs": attr.label_list(allow_files = True),
        },
    )

    _ACCESSOR = """\
    import Foundation

    extension Foundation.Bundle {
      /// The resources in the program's runfiles. In an app they are in the main bundle.
      nonisolated static let module: Bundle = {
        let runfiles = ProcessInfo.processInfo.environment["RUNFILES_DIR"] ?? Bundle.main.executablePath?.appending(".runfiles")
        return runfiles.flatMap { Bundle(path: $0 + %s) } ?? Bundle.main
      }()
    }
    """

    def _resource_accessor_impl(ctx):
        bundle = ctx.attr.bundle.label
        folder = "/".join(["", bundle.repo_name or ctx.workspace_name, bundle.package, bundle.name])
        source = ctx.actions.declare_file(ctx.label.name + ".swift")
        ctx.actions.write(source, _ACCESSOR % json.encode(folder))
        return [DefaultInfo(files = depset([source]))]

    resource_accessor = rule(
        implementation = _resource_accessor_impl,
        doc = "Writes the Swift file that declares `Bundle.module`.",
        attrs = {"bundle": attr.label(mandatory = True)},
    )
    """#
}
