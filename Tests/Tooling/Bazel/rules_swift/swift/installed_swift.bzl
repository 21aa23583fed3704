"""Finds the Swift compiler on the PATH."""

def _installed_swift_impl(repository_ctx):
    compiler = repository_ctx.which("swiftc")
    if not compiler:
        fail("swiftc is not on the PATH. Install a Swift toolchain.")

    # The version is in each action's key, so that another compiler gets no result of this one.
    version = repository_ctx.execute([compiler, "--version"]).stdout
    environment = {"PATH": "%s:/usr/bin:/bin" % compiler.realpath.dirname, "COMPILER_VERSION": version}
    repository_ctx.file("BUILD.bazel")
    repository_ctx.file("environment.bzl", "ENVIRONMENT = %r\n" % environment)

installed_swift = repository_rule(implementation = _installed_swift_impl, environ = ["PATH"], local = True)
