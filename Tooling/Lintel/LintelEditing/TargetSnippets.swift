import LintelManifest
import LintelSupport

/// Writes the declaration of a target in the syntax of each build system.
struct TargetSnippets {
  let manifest: Manifest

  func swiftPM(_ target: ModuleEntry, in packageFolder: String) -> String {
    let function =
      switch target.type {
      case .test: "testTarget"
      case .executable: "executableTarget"
      default: "target"
      }
    let name = JSON.quote(target.name)
    let dependencies = JSON(target.dependencies).inline
    let path = JSON.quote(Path.relativePath(from: packageFolder, to: target.path))
    return ".\(function)(name: \(name), dependencies: \(dependencies), path: \(path)),"
  }

  func tuist(_ target: ModuleEntry) -> String {
    let product =
      switch target.type {
      case .test: "unitTests"
      case .executable: "app"
      default: "framework"
      }
    let dependencies = target.dependencies.map { ".target(name: \(JSON.quote($0)))" }
    let arguments = [
      "name: \(JSON.quote(target.name))",
      "destinations: .iOS",
      "product: .\(product)",
      "bundleId: \"com.example.\(target.name)\"",
      "sources: [.glob(.relativeToRoot(\(JSON.quote(target.path + "/**"))))]",
      "dependencies: [\(dependencies.joined(separator: ", "))]",
    ]
    return ".target(\(arguments.joined(separator: ", "))),"
  }

  func xcodeGen(_ target: ModuleEntry, path: String) -> [String] {
    let type =
      switch target.type {
      case .test: "bundle.unit-test"
      case .executable: "application"
      default: "framework"
      }
    let dependencies = target.dependencies.map { module in
      let targetName = manifest.module(named: module)?.build?.name ?? module
      return "{target: \(YAML.scalar(targetName))}"
    }
    return [
      target.name + ":",
      "  type: " + type,
      "  platform: iOS",
      "  sources: [\(path)]",
      "  dependencies: [\(dependencies.joined(separator: ", "))]",
    ]
  }

  func bazel(_ target: ModuleEntry) -> [String] {
    let rule =
      switch target.type {
      case .test: "swift_test"
      case .executable: "swift_binary"
      default: "swift_library"
      }
    let dependencies = target.dependencies.compactMap(manifest.module(named:))
    let labels = JSON(dependencies.map(bazelLabel)).inline
    let name = JSON.quote(target.name)
    return [
      "# \(target.path)/BUILD.bazel",
      "load(\"@rules_swift//swift:swift.bzl\", \"\(rule)\")",
      "\(rule)(name = \(name), module_name = \(name), srcs = glob([\"**/*.swift\"]), deps = \(labels))",
    ]
  }

  /// Describes the target for a build that has no text to paste into, such as an Xcode project.
  func plainText(_ target: ModuleEntry) -> String {
    let description = "\(target.name): \(target.path)"
    if target.dependencies.isEmpty { return description }
    return "\(description), depending on \(target.dependencies.listed())"
  }

  private func bazelLabel(of module: Module) -> String {
    guard let build = module.build, build.system == .bazel else {
      return "//\(module.path):\(module.name)"
    }
    return "//\(build.project):\(build.name)"
  }
}
