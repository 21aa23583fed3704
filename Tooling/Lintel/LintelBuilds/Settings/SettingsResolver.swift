import LintelFiles
import LintelManifest
import LintelSupport

/// What a target and its project set in one configuration, such as Debug.
struct BuildConfiguration {
  /// The settings of the target or of the project, and the xcconfig that they are based on.
  struct Layer {
    var settings: (any SettingsLevel)?
    var configFile: String?
  }

  let name: String
  let target: Layer
  let project: Layer
}

/// Resolves the build settings of one project's targets. The readers of Xcode, XcodeGen and Tuist share it.
struct SettingsResolver: Sendable {
  private let projectName: String
  private let sourceRoot: String
  private let index: FileIndex
  private let configFiles: ConfigFiles

  /// - Parameter folder: The folder that `SRCROOT` stands for, from the root.
  init(projectName: String, folder: String, index: FileIndex) {
    self.projectName = projectName
    self.index = index
    sourceRoot = Path.join(index.root, folder)
    configFiles = ConfigFiles(index: index, projectFolder: folder)
  }

  /// Gives the target its module's names, and its xcconfig files as inputs.
  ///
  /// - Parameter configurations: The default one comes first.
  /// - Returns: The settings of the default configuration, if there is one.
  @discardableResult
  func apply(
    _ configurations: [BuildConfiguration],
    to target: inout BuildTarget,
    notes: inout [BuildNote]
  ) throws -> BuildSettings? {
    let all = try configurations.map { try settings(of: &target, in: $0) }
    applyNames(from: all, to: &target, notes: &notes)
    if target.type == .library {
      notes += notesOfMissingFiles(in: configurations, at: target.location)
    }
    return all.first
  }

  func settings(
    of target: inout BuildTarget,
    in configuration: BuildConfiguration
  ) throws -> BuildSettings {
    var levels: [any SettingsLevel] = []
    for layer in [configuration.target, configuration.project] {
      if let settings = layer.settings { levels.append(settings) }
      guard let file = layer.configFile else { continue }
      let content = try configFiles.content(at: file)
      levels.append(content.table)
      let newFiles = content.files.filter { !target.inputs.contains($0) }
      target.inputs += newFiles
    }
    return BuildSettings(
      levels: levels,
      configuration: configuration.name,
      targetName: target.name,
      projectName: projectName,
      sourceRoot: sourceRoot)
  }

  /// The first name that needs no unset setting is the module's own. All the others are its aliases.
  private func applyNames(
    from configurations: [BuildSettings],
    to target: inout BuildTarget,
    notes: inout [BuildNote]
  ) {
    let values = configurations.flatMap(moduleNames)
    if let known = values.first(where: { $0.unset.isEmpty && !$0.text.isEmpty }) {
      target.moduleName = Module.importName(for: known.text)
    } else if let unset = values.flatMap(\.unset).first {
      let cause = "the module name of \(target.name) depends on $(\(unset)), which no file here sets"
      let message = "\(cause), so it is taken to be \(target.moduleName)"
      notes.append(BuildNote(location: target.location, message: message))
    }
    let names = values.map { Module.importName(for: $0.text) }
    target.aliases = names.filter { !$0.isEmpty && $0 != target.moduleName }.unique()
  }

  /// Swift may know the module by another name than Objective-C does.
  private func moduleNames(in settings: BuildSettings) -> [BuildSettings.Value] {
    let setting = settings.isSet("PRODUCT_MODULE_NAME") ? "PRODUCT_MODULE_NAME" : "PRODUCT_NAME"
    let names = settings.values(of: setting)
    guard settings.isSet("SWIFT_MODULE_NAME") else { return names }
    return settings.values(of: "SWIFT_MODULE_NAME") + names
  }

  /// A missing xcconfig could give the module another name. Those that CocoaPods generates never do.
  private func notesOfMissingFiles(
    in configurations: [BuildConfiguration],
    at location: Location
  ) -> [BuildNote] {
    let absent = configurations.compactMap(\.target.configFile).filter { index.existing($0) == nil }
    return absent.filter { !$0.contains("Target Support Files/") }.map { file in
      let message = "\(file) is not there, so a module name that it sets is not known"
      return BuildNote(location: location, message: message)
    }
  }
}
