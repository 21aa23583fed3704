import LintelSupport

/// Runs `swift package dump-package`, also from an Xcode build phase or a SwiftPM plugin.
enum DumpCommand {
  /// The variables that SwiftPM does not get.
  ///
  /// Xcode sets the SDK and the deployment targets for the app, and a manifest is compiled for the Mac itself.
  /// `SWIFTPM_BUILD_DIR` would override the scratch folder. `LINTEL_ONLY` would narrow a generated manifest.
  static let withheldVariables: [String] = [
    "SDKROOT", "DRIVERKIT_DEPLOYMENT_TARGET", "IPHONEOS_DEPLOYMENT_TARGET",
    "MACOSX_DEPLOYMENT_TARGET", "TVOS_DEPLOYMENT_TARGET", "WATCHOS_DEPLOYMENT_TARGET",
    "XROS_DEPLOYMENT_TARGET", "SWIFTPM_BUILD_DIR", "LINTEL_ONLY",
  ]

  /// SwiftPM runs a manifest in a sandbox, which macOS refuses to start inside another one, such as a plugin's.
  /// Only then is the manifest run again with no sandbox of its own. The outer one still holds it.
  static func run(in folder: String, scratch: String) throws -> Subprocess {
    let environment = ["env"] + withheldVariables.flatMap { ["-u", $0] }
    let options = ["--package-path", folder, "--scratch-path", scratch]
    let swiftPackage = environment + ["swift", "package"] + options
    let result = try Subprocess.run(swiftPackage + ["dump-package"])
    let blamesSandbox = result.status != 0 && result.errors.contains("sandbox_apply")
    // A manifest can print that error itself, so the system is asked too.
    guard blamesSandbox, try !canStartSandbox() else { return result }
    return try Subprocess.run(swiftPackage + ["--disable-sandbox", "dump-package"])
  }

  private static func canStartSandbox() throws -> Bool {
    // SwiftPM uses the one in /usr/bin, whatever the PATH has.
    let path = "PATH=" + (Host.variable("PATH") ?? "/bin") + ":/usr/bin"
    let probe = ["sandbox-exec", "-p", "(version 1) (allow default)", "/usr/bin/true"]
    return try Subprocess.run(["env", path] + probe).status == 0
  }
}
